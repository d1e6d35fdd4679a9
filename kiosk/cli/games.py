"""The `kiosk games` commands, which list, export, import, label and delete stored games."""

import json
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

import click

from kiosk.cli.check import letters_option
from kiosk.cli.options import ANY_PATH, data_option, rules_option, words_option
from kiosk.cli.report import print_table, write_files
from kiosk.cli.settings import use_settings, with_words
from kiosk.club.days import parse_day
from kiosk.club.documents import shown
from kiosk.club.records import open_records
from kiosk.club.results import Entry
from kiosk.engine.board import Axis
from kiosk.engine.notation import parse_word
from kiosk.exchange.game_import import Intake, import_game, preview_game
from kiosk.exchange.game_preview import Preview
from kiosk.paper.file_names import GAME_FILES, RECORD_FILES
from kiosk.paper.publishing import game_file
from kiosk.settings.rule_files import load_rules
from kiosk.store.database import LARGEST_ID
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile

GAME_ID = click.IntRange(1, LARGEST_ID)

day_option = click.option(
    "--day",
    callback=lambda _context, _option, text: None if text is None else parse_day(text),
    metavar="YYYY-MM-DD",
    help="The day on which it was played.",
)


@click.group()
def games() -> None:
    """Stored games: their documents, and games played on paper."""


@games.command("list")
@click.option("--json", "as_json", is_flag=True, help="Write the list to standard output.")
@data_option
def list_games(as_json: bool, data: DataFolder) -> None:
    """Show every game of duplicate, the oldest first."""
    with open_records(data, use_settings(data)) as records:
        entries = records.catalogue.entries()
    if as_json:
        click.echo(json.dumps([_entry_json(entry) for entry in entries]))
    else:
        rows = ((each.id, shown(each.day), each.name, ", ".join(each.remarks)) for each in entries)
        print_table((_("No."), _("Date"), _("Game"), _("Remark")), rows)


@games.command()
@click.argument("game", type=GAME_ID)
@click.argument("files", nargs=-1, type=click.Choice(GAME_FILES), metavar="[FILE]...")
@click.option("--out", type=ANY_PATH, required=True, metavar="DIR", help="The folder to write to.")
@data_option
def export(game: int, files: tuple[str, ...], out: Path, data: DataFolder) -> None:
    """Write a game's files: all of them, or those named.

    game.tsv, slips.csv and result.json are the record, which `check` and `games import` read.
    ranking, report and sheets come as .pdf, .xlsx and .csv.
    """
    with open_records(data, use_settings(data)) as records:
        available = GAME_FILES if records.catalogue.entry(game).finished else RECORD_FILES
        write_files(out, {name: game_file(records, game, name) for name in files or available})


@games.command("import")
@click.argument("game", type=ANY_PATH)
@click.option("--slips", type=ANY_PATH, metavar="FILE", help="The players' slips.")
@day_option
@click.option("--title", default="", help="A name for the game, such as that of a championship.")
@click.option("--accept", multiple=True, metavar="WORD", help="Rule that this word is good.")
@click.option("--refuse", multiple=True, metavar="WORD", help="Rule that this word is not.")
@click.option(
    "--replace",
    "replaced",
    type=GAME_ID,
    multiple=True,
    metavar="ID",
    help="This is a corrected copy of that stored game, which is deleted.",
)
@click.option("--keep-both", is_flag=True, help="Store it also if a stored game looks the same.")
@click.option(
    "--own-numbers/--other-numbers",
    default=None,
    help="Whether players without a name are the members who have their numbers.",
)
@click.option(
    "--tournament",
    type=GAME_ID,
    metavar="ID",
    help="It is a game of that tournament, and its player numbers are tables.",
)
@rules_option
@words_option
@letters_option
@data_option
def import_(
    game: Path,
    slips: Path | None,
    day: date | None,
    title: str,
    accept: tuple[str, ...],
    refuse: tuple[str, ...],
    replaced: tuple[int, ...],
    keep_both: bool,
    own_numbers: bool | None,
    tournament: int | None,
    rules: str | None,
    words: str | None,
    letters_on: str,
    data: DataFolder,
) -> None:
    """Store a game from the files that `check` reads, and write its id as JSON."""
    settings = with_words(use_settings(data), words)
    intake = Intake(
        TableFile.read(game),
        TableFile.read(slips) if slips else None,
        day,
        title,
        load_rules(rules) if rules else None,
        Axis(letters_on),
        {parse_word(word).upper(): word in accept for word in (*accept, *refuse)},
        frozenset(replaced),
        keep_both,
        own_numbers=own_numbers is not False,
        tournament=tournament,
    )
    with open_records(data, settings) as records:
        if own_numbers is None and not tournament and sys.stdin.isatty():
            intake = replace(intake, own_numbers=_asks_about_numbers(preview_game(records, intake)))
        game_id, preview = import_game(records, intake)
        entry = records.catalogue.entry(game_id)
    sentences = [*preview.remarks, _("Stored as game {number}.", number=game_id)]
    if preview.by_number_alone:
        sentences.append(preview.credited_by_number)
    if preview.by_number_alone and own_numbers is None:
        sentences.append(
            _(
                "If these are not the club's own numbers, import it again with --other-numbers"
                " --replace {number}.",
                number=game_id,
            )
        )
    if entry.why_not_counted and not (entry.simulated or tournament):
        sentences.append(entry.why_not_counted)
    click.echo("\n".join(sentences), err=True)
    click.echo(json.dumps({"id": game_id}))


@games.command()
@click.argument("game", type=GAME_ID)
@day_option
@click.option("--title", help="A name for the game.")
@click.option("--counts/--no-counts", default=None, help="Whether it counts for the season.")
@data_option
def label(
    game: int, day: date | None, title: str | None, counts: bool | None, data: DataFolder
) -> None:
    """Change a game's day or title, or whether it counts."""
    with open_records(data, use_settings(data)) as records:
        entry = records.catalogue.entry(game)
        records.catalogue.label(
            game,
            day or entry.day,
            entry.title if title is None else title,
            entry.chosen_to_count if counts is None else counts,
        )


@games.command()
@click.argument("game", type=GAME_ID)
@data_option
def delete(game: int, data: DataFolder) -> None:
    """Delete a finished game. Only restoring a backup brings it back."""
    with open_records(data, use_settings(data)) as records:
        records.catalogue.delete(game)
    click.echo(_("Game {number} is deleted.", number=game), err=True)


def _asks_about_numbers(preview: Preview) -> bool:
    if not preview.by_number_alone:
        return True
    click.echo(preview.credited_by_number, err=True)
    question = _("Are these the club's own numbers?")
    return click.confirm(question, default=None, err=True)


def _entry_json(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "day": entry.day.isoformat() if entry.day else None,
        "title": entry.title,
        "simulated": entry.simulated,
        "imported": entry.imported,
        "finished": entry.finished,
        "counts": entry.counts,
        "tournament": entry.tournament,
        "provisional": entry.is_provisional,
        "first_drawer": entry.first_drawer,
    }
