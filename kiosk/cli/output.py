"""Tables, messages and questions at the terminal.

What a command is asked to show goes to standard output. Remarks go to standard error, and so does
the report of a command that changes something.
"""

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from kiosk.club.documents import Cell, Document, Link, Listing, shown
from kiosk.engine.game import Game, Turn
from kiosk.engine.notation import format_move
from kiosk.engine.standings import standings
from kiosk.support.files import write_whole
from kiosk.support.i18n import _, ngettext

Row = Sequence[Cell | Link]

# Tabs, line breaks and terminal codes. Inside a cell, they would spoil the layout of a table.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def remark(*sentences: str) -> None:
    """Prints each sentence that is not empty on standard error."""
    for sentence in filter(None, sentences):
        click.echo(sentence, err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, default=str))


def print_table(header: Sequence[str], rows: Iterable[Row], err: bool = False) -> None:
    """Prints aligned columns on a terminal. A pipe or a file gets a line per row, with tabs."""
    listing = Listing("", header, list(rows))
    titles, *lines = ([_one_line(shown(cell)) for cell in row] for row in (header, *listing.rows))
    if not (sys.stderr if err else sys.stdout).isatty():
        click.echo("\n".join("\t".join(line) for line in (titles, *lines)), err=err)
        return
    # Imported late, because `kiosk run` prints no table and has little memory to spare.
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column, title in enumerate(titles):
        is_numeric = column in listing.numeric_columns
        table.add_column(title, overflow="fold", justify="right" if is_numeric else "left")
    for line in lines:
        table.add_row(*line)
    Console(stderr=err, markup=False, emoji=False, highlight=False).print(table)


def _one_line(text: str) -> str:
    return _CONTROL_CHARACTERS.sub(" ", text)


def print_list(header: Sequence[str], rows: Sequence[Row], if_empty: str) -> None:
    if rows:
        print_table(header, rows)
    else:
        remark(if_empty)


def print_document(document: Document, err: bool = False) -> None:
    """Prints a document's tables. If there are several, each gets its title."""
    remark(document.subtitle, document.warning)
    for index, listing in enumerate(document.listings):
        if index:
            click.echo(err=err)
        if len(document.listings) > 1:
            click.echo(_one_line(listing.title), err=err)
        print_table(listing.header, listing.rows, err)
        remark(listing.note)


def print_turns(game: Game, err: bool = False) -> None:
    rows: list[Row] = [
        (turn.number, turn.rack, _word_laid(game, turn), turn.score) for turn in game.turns
    ]
    rows.append((None, None, _("Maximum"), game.maximum))
    print_table((_("Turn"), _("Rack"), _("Word"), _("Points")), rows, err)


def _word_laid(game: Game, turn: Turn) -> str:
    if not turn.laid:
        return _("cancelled")
    move = format_move(turn.laid.placement.move, game.rules.axis)
    void = _("counts for nobody")
    return f"{move} ({void})" if turn.void else move


def print_standings(game: Game, err: bool = False) -> None:
    rows = [(each.rank, each.player, each.total, each.percent) for each in standings(game)]
    if rows:
        click.echo(err=err)
        print_table((_("Place"), _("Player"), _("Points"), "%"), rows, err)


def write_file(path: Path, content: bytes) -> None:
    write_whole(path, content)
    remark(_("Saved as {file}.", file=path))


def write_file_or_print(path: Path | None, content: bytes) -> None:
    if path:
        write_file(path, content)
    else:
        click.echo(content, nl=False)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        write_whole(folder / name, content)
    written = ngettext(
        "{count} file is in {folder}.", "{count} files are in {folder}.", len(files), folder=folder
    )
    remark(written)


def confirm(question: str) -> bool:
    """Asks until the answer is yes or no. `click.confirm` would refuse the Dutch "ja"."""
    yes, no = _("Yes").lower(), _("No").lower()
    while True:
        answer = click.prompt(f"{question} ({yes}/{no})", err=True).strip().lower()
        if answer in (yes, yes[0], "yes", "y"):
            return True
        if answer in (no, no[0], "no", "n"):
            return False
