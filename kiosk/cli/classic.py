"""The `kiosk classic` commands, for stored classic games and GCG files."""

from pathlib import Path

import click

from kiosk.cli.options import (
    ANY_PATH,
    data_option,
    json_option,
    out_folder_option,
    rules_option,
    words_option,
)
from kiosk.cli.output import Row, print_json, print_list, remark, write_files
from kiosk.cli.records import club_records, files_argument, stored_id
from kiosk.club.records import Records
from kiosk.engine.classic.sentences import name_of
from kiosk.engine.standings import standings
from kiosk.exchange.gcg_import import import_gcg
from kiosk.exchange.gcg_reading import LARGEST_GCG
from kiosk.paper.classic_files import CLASSIC_FILES, classic_file, classic_games
from kiosk.settings.rule_files import load_rules
from kiosk.store.log import ListedGame
from kiosk.support.files import DataFolder, read_bytes
from kiosk.support.i18n import _, say


@click.group()
def classic() -> None:
    """List, export and import games of classic Scrabble."""


@classic.command("list")
@json_option
@data_option
def list_games(as_json: bool, data: DataFolder) -> None:
    """Show the classic games with their players and points, the oldest first."""
    with club_records(data) as records:
        games = classic_games(records)[::-1]
        if as_json:
            print_json(
                [{"id": each.id, "day": each.day, "finished": bool(each.result)} for each in games]
            )
        else:
            header = (_("No."), _("Date"), _("Result"), _("Turns"), _("Remark"))
            rows = [_row(records, each) for each in games]
            print_list(
                header, rows, _("No classic games are stored in {folder}.", folder=data.path)
            )


@classic.command(epilog="kiosk classic export 3 report.pdf --out partij-3")
@click.argument(
    "game", type=stored_id, metavar="NUMBER", help="The game's number in 'kiosk classic list'."
)
@files_argument(CLASSIC_FILES)
@out_folder_option
@data_option
def export(game: int, files: tuple[str, ...], out: Path, data: DataFolder) -> None:
    """Write the files of a finished classic game.

    They are game.gcg, which other Scrabble programs read, and report.pdf, report.xlsx and
    report.csv.
    """
    with club_records(data) as records:
        names = files or CLASSIC_FILES
        write_files(out, {name: classic_file(records, game, name) for name in names})


@classic.command("import", epilog="kiosk classic import game.gcg")
@click.argument("file", type=ANY_PATH, help="A .gcg file.")
@rules_option
@words_option
@data_option
def import_(file: Path, rules: str | None, words: str | None, data: DataFolder) -> None:
    """Store a classic game from a GCG file."""
    with club_records(data, words) as records:
        content, chosen = read_bytes(file, LARGEST_GCG), load_rules(rules) if rules else None
        game_id, objections = import_gcg(records, file, content, chosen)
    remark(*objections, _("Stored as game {number}.", number=game_id))
    print_json({"id": game_id})


def _row(records: Records, listed: ListedGame) -> Row:
    game = records.replay(listed.id)
    result = [f"{say(name_of(game, each.player))} {each.total}" for each in standings(game)]
    remarks = []
    if not listed.result:
        remarks.append(_("in play"))
    if listed.imported:
        remarks.append(_("imported"))
    if listed.simulated:
        remarks.append(_("simulated"))
    return listed.id, listed.day, ", ".join(result), len(game.turns), ", ".join(remarks)
