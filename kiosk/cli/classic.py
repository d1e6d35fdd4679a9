"""The `kiosk classic` commands, for stored classic games and GCG files."""

import json
from pathlib import Path

import click

from kiosk.cli.games import GAME_ID
from kiosk.cli.options import ANY_PATH, data_option, rules_option, words_option
from kiosk.cli.report import print_table, write_files
from kiosk.cli.settings import use_settings, with_words
from kiosk.club.documents import shown
from kiosk.club.records import open_records
from kiosk.exchange.gcg_import import import_gcg
from kiosk.exchange.gcg_reading import LARGEST_GCG
from kiosk.paper.classic_files import CLASSIC_FILES, classic_file, classic_games
from kiosk.settings.rule_files import load_rules
from kiosk.support.files import DataFolder, read_bytes
from kiosk.support.i18n import _


@click.group()
def classic() -> None:
    """Stored classic games, and GCG files."""


@classic.command("list")
@click.option("--json", "as_json", is_flag=True, help="Write the list to standard output.")
@data_option
def list_games(as_json: bool, data: DataFolder) -> None:
    """Show every classic game, the oldest first."""
    with open_records(data, use_settings(data)) as records:
        games = classic_games(records)[::-1]
    if as_json:
        listed = [{"id": each.id, "day": each.day, "finished": bool(each.result)} for each in games]
        click.echo(json.dumps(listed, default=str))
    else:
        print_table((_("No."), _("Date")), ((each.id, shown(each.day)) for each in games))


@classic.command()
@click.argument("game", type=GAME_ID)
@click.argument("files", nargs=-1, type=click.Choice(CLASSIC_FILES), metavar="[FILE]...")
@click.option("--out", type=ANY_PATH, required=True, metavar="DIR", help="The folder to write to.")
@data_option
def export(game: int, files: tuple[str, ...], out: Path, data: DataFolder) -> None:
    """Write a finished game's game.gcg, and its report as .pdf, .xlsx and .csv."""
    with open_records(data, use_settings(data)) as records:
        write_files(
            out, {name: classic_file(records, game, name) for name in files or CLASSIC_FILES}
        )


@classic.command("import")
@click.argument("file", type=ANY_PATH)
@rules_option
@words_option
@data_option
def import_(file: Path, rules: str | None, words: str | None, data: DataFolder) -> None:
    """Store the game in a GCG file, and write its id as JSON."""
    content, chosen = read_bytes(file, LARGEST_GCG), load_rules(rules) if rules else None
    with open_records(data, with_words(use_settings(data), words)) as records:
        game_id, objections = import_gcg(records, file, content, chosen)
    for sentence in (*objections, _("Stored as game {number}.", number=game_id)):
        click.echo(sentence, err=True)
    click.echo(json.dumps({"id": game_id}))
