"""A game's board as documents show it."""

from dataclasses import dataclass
from typing import NamedTuple

from kiosk.engine.board import Premium, Square
from kiosk.engine.game import Game

# The colour of each kind of square. Keep these equal to the colours in templates/parts.css.
COLOURS = {
    "plain": "dcebe1",
    "double-letter": "a9d3ee",
    "triple-letter": "4d7fd0",
    "double-word": "f3b9c6",
    "triple-word": "d5484f",
    "tile": "faf0d6",
    "blank": "faf0d6",
}


class ShownSquare(NamedTuple):
    kind: str
    letter: str = ""


@dataclass(frozen=True)
class BoardPicture:
    # The labels along the top and along the side.
    columns: list[str]
    rows: list[str]
    squares: list[list[ShownSquare]]

    def as_text(self) -> list[list[str]]:
        """Returns the board as rows of text, with its labels. A blank is a lower-case letter."""
        rows = [
            [label, *(each.letter.lower() if each.kind == "blank" else each.letter for each in row)]
            for label, row in zip(self.rows, self.squares, strict=True)
        ]
        return [["", *self.columns], *rows]


def board_picture(game: Game) -> BoardPicture:
    size = game.rules.layout.size
    columns, rows = game.rules.axis.labels(size)
    squares = [[_shown(game, Square(row, column)) for column in range(size)] for row in range(size)]
    return BoardPicture(list(columns), list(rows), squares)


def kind_of(premium: Premium) -> str:
    """Returns the key in `COLOURS` for an empty square. Premiums above triple count as triple."""
    for factor, what in ((premium.word, "word"), (premium.letter, "letter")):
        if factor > 1:
            return f"double-{what}" if factor == 2 else f"triple-{what}"
    return "plain"


def _shown(game: Game, square: Square) -> ShownSquare:
    if letter := game.board.letters.get(square):
        return ShownSquare("blank" if letter.islower() else "tile", letter.upper())
    return ShownSquare(kind_of(game.rules.layout.premiums[square]))
