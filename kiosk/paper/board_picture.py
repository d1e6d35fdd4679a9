"""A game's board as documents show it."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from kiosk.engine.board import Axis, Square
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
    indices = range(game.rules.layout.size)
    letters, numbers = [ascii_uppercase[i] for i in indices], [str(i + 1) for i in indices]
    squares = [[_shown(game, Square(row, column)) for column in indices] for row in indices]
    if game.rules.axis is Axis.ROWS:
        return BoardPicture(numbers, letters, squares)
    return BoardPicture(letters, numbers, squares)


def _shown(game: Game, square: Square) -> ShownSquare:
    if letter := game.board.letters.get(square):
        return ShownSquare("blank" if letter.islower() else "tile", letter.upper())
    premium = game.rules.layout.premiums[square]
    for factor, what in ((premium.word, "word"), (premium.letter, "letter")):
        if factor > 1:
            return ShownSquare(f"double-{what}" if factor == 2 else f"triple-{what}")
    return ShownSquare("plain")
