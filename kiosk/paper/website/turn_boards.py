"""Draws the board of each turn of a game, with a move on it, in as few bytes of SVG as possible.

A web page defines the empty board once. It defines each turn's board as the previous board plus a
few tiles. A picture only refers to one of those boards and adds a move, so it takes some 300 bytes.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from markupsafe import Markup, escape

from kiosk.engine.board import Square
from kiosk.engine.game import Game, Turn
from kiosk.engine.moves import Placement
from kiosk.engine.notation import format_move
from kiosk.paper.board_picture import kind_of

# The width and height of a square, in SVG units. The board's letters and numbers take up one extra
# row at the top and one extra column at the left.
_SIDE = 10
# How far a letter's baseline lies below the top of its square.
_BASELINE = 8


class TurnBoards:
    def __init__(self, game: Game, tops: Mapping[int, Placement]) -> None:
        self.game = game
        self._tops = tops

    @cached_property
    def definitions(self) -> Markup:
        """The SVG that a page must have once, for its pictures to refer to."""
        groups = [f'<g id="board-0">{self._empty_board()}</g>']
        before: Mapping[Square, str] = {}
        for turn in self.game.turns:
            added = {at: letter for at, letter in turn.board.letters.items() if at not in before}
            earlier = f'<use href="#board-{turn.number - 1}"/>'
            groups.append(f'<g id="board-{turn.number}">{earlier}{_tiles(added, "lying")}</g>')
            before = turn.board.letters
        defined = "".join(groups)
        return Markup(f'<svg class="definitions" aria-hidden="true"><defs>{defined}</defs></svg>')

    def picture(self, turn: Turn, placement: Placement | None = None, kind: str = "") -> Markup:
        """Draws the board at the start of the turn, with the tiles of `placement` added.

        `kind` is the CSS class that colours those tiles: "own", "laid" or "top".
        """
        side = _SIDE * (self.game.rules.layout.size + 1)
        tiles = _tiles(placement.new_letters(), kind) if placement else ""
        board = f'<use href="#board-{turn.number}"/>'
        return Markup(f'<svg viewBox="0 0 {side} {side}" aria-hidden="true">{board}{tiles}</svg>')

    def top(self, turn: Turn) -> Placement | None:
        return self._tops.get(turn.number)

    def text(self, placement: Placement) -> str:
        return format_move(placement.move, self.game.rules.axis)

    def _empty_board(self) -> str:
        layout = self.game.rules.layout
        by_kind = defaultdict(list)
        for square, premium in layout.premiums.items():
            by_kind[kind_of(premium)].append(square)
        del by_kind["plain"]
        length = _SIDE * layout.size
        edges = range(_SIDE, length + 2 * _SIDE, _SIDE)
        lines = "".join(f"M{_SIDE} {edge}h{length}M{edge} {_SIDE}v{length}" for edge in edges)
        columns, rows = self.game.rules.axis.labels(layout.size)
        labels = {Square(-1, index): label for index, label in enumerate(columns)}
        labels |= {Square(index, -1): label for index, label in enumerate(rows)}
        return "".join(
            [
                f'<path class="plain" d="M{_SIDE} {_SIDE}h{length}v{length}H{_SIDE}z"/>',
                *(_squares(squares, kind) for kind, squares in by_kind.items()),
                f'<path class="lines" d="{lines}"/>',
                f'<g class="labels">{"".join(_text({at: labels[at]}) for at in labels)}</g>',
            ]
        )


def _tiles(letters: Mapping[Square, str], kind: str) -> str:
    real = {square: letter for square, letter in letters.items() if letter.isupper()}
    blanks = {square: letter.upper() for square, letter in letters.items() if letter.islower()}
    drawn = _squares(letters, kind) + _text(real)
    return f'{drawn}<g class="blank">{_text(blanks)}</g>' if blanks else drawn


def _squares(squares: Iterable[Square], kind: str) -> str:
    outlines = (
        f"M{_SIDE * (column + 1)} {_SIDE * (row + 1)}h{_SIDE}v{_SIDE}h-{_SIDE}z"
        for row, column in squares
    )
    return f'<path class="{kind}" d="{"".join(outlines)}"/>'


def _text(letters: Mapping[Square, str]) -> str:
    """Returns one SVG <text> element that puts each of the letters on its square."""
    if not letters:
        return ""
    x = " ".join(str(_SIDE * (square.column + 1) + _SIDE // 2) for square in letters)
    y = " ".join(str(_SIDE * (square.row + 1) + _BASELINE) for square in letters)
    return f'<text x="{x}" y="{y}">{escape("".join(letters.values()))}</text>'
