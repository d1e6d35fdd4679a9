"""Prints messages for the user to standard error, which keeps standard output free for JSON."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table

from kiosk.club.documents import Document, shown
from kiosk.engine.game import Game, Turn
from kiosk.engine.notation import format_move
from kiosk.engine.standings import standings
from kiosk.support.files import write_whole
from kiosk.support.i18n import _, ngettext, percent


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], caption: str = "") -> None:
    table = Table(box=box.SIMPLE_HEAD, caption=caption, caption_justify="left")
    for title in header:
        table.add_column(title, overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(stderr=True, markup=False, emoji=False, highlight=False).print(table)


def print_document(document: Document) -> None:
    click.echo("\n".join(filter(None, (document.subtitle, document.warning))), err=True)
    for listing in document.listings:
        click.echo(f"\n{listing.title}", err=True)
        print_table(listing.header, ([*map(shown, row)] for row in listing.rows), listing.note)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        write_whole(folder / name, content)
    written = ngettext(
        "{count} file is in {folder}.", "{count} files are in {folder}.", len(files), folder=folder
    )
    click.echo(written, err=True)


def print_turns(game: Game) -> None:
    rows = [(turn.number, turn.rack, _word_laid(game, turn), turn.score) for turn in game.turns]
    header = (_("Turn"), _("Rack"), _("Word"), _("Points"))
    print_table(header, rows, _("Maximum {points}", points=game.maximum))


def _word_laid(game: Game, turn: Turn) -> str:
    if not turn.laid:
        return _("cancelled")
    move = format_move(turn.laid.placement.move, game.rules.axis)
    void = _("counts for nobody")
    return f"{move} ({void})" if turn.void else move


def print_standings(game: Game) -> None:
    rows = [(each.rank, each.player, each.total, percent(each.percent)) for each in standings(game)]
    if rows:
        print_table((_("Place"), _("Player"), _("Points"), "%"), rows)
