"""Tables for a person at the terminal. They go to standard error; only JSON does not."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from kiosk.engine.game import Game
from kiosk.engine.standings import standings
from kiosk.i18n import _, percent


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], caption: str = "") -> None:
    table = Table(box=box.SIMPLE_HEAD, caption=caption, caption_justify="left")
    for title in header:
        table.add_column(title, overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(stderr=True, markup=False, emoji=False, highlight=False).print(table)


def print_turns(game: Game) -> None:
    rows = (
        (
            turn.number,
            turn.rack,
            turn.laid.placement.move if turn.laid else _("cancelled"),
            turn.score,
        )
        for turn in game.turns
    )
    header = (_("Turn"), _("Rack"), _("Word"), _("Points"))
    print_table(header, rows, _("Maximum {points}", points=game.maximum))


def print_standings(game: Game) -> None:
    rows = [(each.rank, each.player, each.total, percent(each.percent)) for each in standings(game)]
    if rows:
        print_table((_("Place"), _("Player"), _("Points"), "%"), rows)
