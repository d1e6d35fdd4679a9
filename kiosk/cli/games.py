"""The `kiosk games` commands, which list, export, import, label and delete stored games."""

import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

import click

from kiosk.cli.options import (
    ANY_PATH,
    data_option,
    json_option,
    letters_option,
    out_folder_option,
    rules_option,
    slips_option,
    words_option,
)
from kiosk.cli.output import Row, confirm, print_json, print_list, print_table, remark, write_files
from kiosk.cli.records import club_records, files_argument, stored_id, typed_day
from kiosk.cli.settings import use_settings
from kiosk.club.results import Entry
from kiosk.engine.board import Axis
from kiosk.engine.notation import parse_word
from kiosk.exchange.game_import import Intake, import_game, preview_game
from kiosk.exchange.game_preview import Preview
from kiosk.paper.file_names import GAME_FILES, RECORD_FILES
from kiosk.paper.publishing import game_file
from kiosk.settings.rule_files import load_rules
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile

game_argument = click.argument(
    "game", type=stored_id, metavar="NUMBER", help="The game's number in 'kiosk games list'."
)
day_option = click.option(
    "--day", type=typed_day, metavar="DATE", help="The day of the game, such as 31-12-2025."
)
title_option = click.option("--title", help="A name for the game, such as that of a championship.")


@click.group()
def games() -> None:
    """List, export, import, change and delete games of duplicate."""


@games.command("list")
@json_option
@data_option
def list_games(as_json: bool, data: DataFolder) -> None:
    """Show the games of duplicate, the oldest first."""
    with club_records(data) as records:
        entries = records.catalogue.entries()
    if as_json:
        print_json([_entry_json(entry) for entry in entries])
    else:
        none = _("No games of duplicate are stored in {folder}.", folder=data.path)
        print_list(_header(), [_row(entry) for entry in entries], none)


@games.command(
    epilog="kiosk games export 3 --out partij-3\nkiosk games export 3 ranking.pdf --out ."
)
@game_argument
@files_argument(GAME_FILES)
@out_folder_option
@data_option
def export(game: int, files: tuple[str, ...], out: Path, data: DataFolder) -> None:
    """Write a game's ranking, report and score sheets.

    They are called ranking, report and sheets, and each comes as .pdf, .xlsx and .csv. The game
    itself is in game.tsv and slips.csv, which can be imported again, and in result.json.
    """
    with club_records(data) as records:
        available = GAME_FILES if records.catalogue.entry(game).finished else RECORD_FILES
        write_files(out, {name: game_file(records, game, name) for name in files or available})


@games.command("import", epilog="kiosk games import game.tsv --slips slips.csv --day 01-10-2025")
@click.argument(
    "game", type=ANY_PATH, metavar="FILE", help="A table with each turn's rack and word."
)
@slips_option
@day_option
@title_option
@click.option("--accept", multiple=True, metavar="WORD", help="Accept this word. May be repeated.")
@click.option("--refuse", multiple=True, metavar="WORD", help="Refuse this word. May be repeated.")
@click.option(
    "--replace",
    "replaced",
    type=stored_id,
    multiple=True,
    metavar="NUMBER",
    help="This is a corrected copy of the stored game with that number, which is deleted.",
)
@click.option("--keep-both", is_flag=True, help="Store it even if a stored game looks the same.")
@click.option(
    "--own-numbers/--other-numbers",
    default=None,
    help="Whether the numbers of players without a name are the club's own member numbers.",
)
@click.option(
    "--tournament",
    type=stored_id,
    metavar="NUMBER",
    help="The game belongs to the tournament with that number. Its player numbers are tables.",
)
@rules_option
@words_option
@letters_option
@data_option
def import_(
    game: Path,
    slips: Path | None,
    day: date | None,
    title: str | None,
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
    """Store a game that was played on paper or on another kiosk.

    Give --day if the file does not name the day. Give --accept or --refuse for each word that waits
    for the jury.
    """
    use_settings(data)
    if game.suffix.lower() == ".gcg":
        raise KioskError(_("This is a classic game. Store it with 'kiosk classic import'."))
    intake = Intake(
        TableFile.read(game),
        TableFile.read(slips) if slips else None,
        day,
        title or "",
        load_rules(rules) if rules else None,
        Axis(letters_on),
        _rulings(accept, refuse),
        frozenset(replaced),
        keep_both,
        own_numbers=own_numbers is not False,
        tournament=tournament,
    )
    with club_records(data, words) as records:
        if own_numbers is None and not tournament and sys.stdin.isatty():
            intake = replace(intake, own_numbers=_are_own_numbers(preview_game(records, intake)))
        game_id, preview = import_game(records, intake)
        entry = records.catalogue.entry(game_id)
    remark(*preview.remarks, _("Stored as game {number}.", number=game_id))
    if preview.by_number_alone:
        remark(preview.credited_by_number)
    if preview.by_number_alone and own_numbers is None:
        remark(
            _(
                "If these are not the club's own numbers, import it again with --other-numbers"
                " --replace {number}.",
                number=game_id,
            )
        )
    if not (entry.simulated or tournament):
        remark(entry.why_not_counted)
    print_json({"id": game_id})


@games.command(epilog='kiosk games label 3 --title "Kersttornooi" --no-counts')
@game_argument
@day_option
@title_option
@click.option("--counts/--no-counts", default=None, help="Whether it counts for the season.")
@data_option
def label(
    game: int, day: date | None, title: str | None, counts: bool | None, data: DataFolder
) -> None:
    """Change a game's day or title, or whether it counts."""
    with club_records(data) as records:
        entry = records.catalogue.entry(game)
        records.catalogue.label(
            game,
            day or entry.day,
            entry.title if title is None else title,
            entry.chosen_to_count if counts is None else counts,
        )
        print_table(_header(), [_row(records.catalogue.entry(game))], err=True)


@games.command()
@game_argument
@data_option
def delete(game: int, data: DataFolder) -> None:
    """Delete a finished game. Only restoring a backup brings it back."""
    with club_records(data) as records:
        records.catalogue.delete(game)
    remark(_("Game {number} is deleted.", number=game))


def _rulings(accept: tuple[str, ...], refuse: tuple[str, ...]) -> dict[str, bool]:
    accepted = {parse_word(word).upper(): True for word in accept}
    refused = {parse_word(word).upper(): False for word in refuse}
    if both := sorted(accepted.keys() & refused.keys()):
        raise KioskError(_("Give --accept or --refuse for {word}, not both.", word=both[0]))
    return accepted | refused


def _are_own_numbers(preview: Preview) -> bool:
    if not preview.by_number_alone:
        return True
    remark(preview.credited_by_number)
    return confirm(_("Are these the club's own numbers?"))


def _header() -> tuple[str, ...]:
    return _("No."), _("Date"), _("Game"), _("Remark")


def _row(entry: Entry) -> Row:
    return entry.id, entry.day, entry.name, ", ".join(entry.remarks)


def _entry_json(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "day": entry.day,
        "title": entry.title,
        "simulated": entry.simulated,
        "imported": entry.imported,
        "finished": entry.finished,
        "counts": entry.counts,
        "tournament": entry.tournament,
        "provisional": entry.is_provisional,
        "first_drawer": entry.first_drawer,
    }
