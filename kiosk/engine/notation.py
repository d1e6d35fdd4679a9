"""Reading squares, words, racks and boards as people write them."""

import re
import unicodedata
from collections.abc import Sequence

from kiosk.engine.board import EMPTY, Axis, Board, Direction, Square
from kiosk.engine.messages import UnreadableError, quoted
from kiosk.engine.moves import Move
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import BLANK, IJ

LONGEST_WORD = 40

_SQUARE = re.compile(r"([A-Z])[ -]?0?([1-9][0-9]?)|0?([1-9][0-9]?)[ -]?([A-Z])")
_LETTER = rf"[A-Z{IJ}]|\([A-Z{IJ}]\)"
_WORD = re.compile(rf"(?:{_LETTER})(?:{_LETTER}|['-])*")
_IJ_TILE = re.compile(rf"{IJ}|\[IJ\]|(?<=\()IJ(?=\))", re.IGNORECASE)
_MOVE = re.compile(r"(\S+) ([A-Z] ?[0-9]+|[0-9]+ ?[A-Z]) ?([A-Z]+)", re.IGNORECASE)
_DIRECTIONS = {
    **dict.fromkeys(("H", "HOR", "HORIZONTAAL", "HORIZONTAL", "ACROSS"), Direction.ACROSS),
    **dict.fromkeys(
        ("V", "VER", "VERT", "VERTICAAL", "VERTIKAAL", "VERTICAL", "DOWN"), Direction.DOWN
    ),
}
_ACCENTS = re.compile("[\u0300-\u036f]")
_UNDECOMPOSED = str.maketrans({"\u2019": "'", "œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"})


def drop_accents(text: str) -> str:
    """Replaces accented letters and ligatures by plain letters: ``reünie`` becomes ``reunie``."""
    if text.isascii():
        return text
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(_UNDECOMPOSED)


def _as_tiles(text: str) -> str:
    return IJ.join(drop_accents(part).upper() for part in _IJ_TILE.split(text))


def parse_square(text: str, axis: Axis = Axis.COLUMNS) -> Square:
    """Parses ``D8`` or ``8D``. Both mean the same square, and neither implies a direction."""
    found = _SQUARE.fullmatch(text.strip().upper())
    if not found:
        raise UnreadableError(
            "{text} is no square; write a letter and a number, such as H8.", text=quoted(text)
        )
    letter, number = found[1] or found[4], found[2] or found[3]
    row, column = axis.turn(Square(int(number) - 1, ord(letter) - ord("A")))
    # A slip may name a column far off the board, such as 40 on a board with numbered columns. Files
    # store a column as one letter, so use Z for anything beyond it. Z is off the board too.
    return Square(row, min(column, ord("Z") - ord("A")))


def parse_direction(text: str) -> Direction:
    try:
        return _DIRECTIONS[text.strip().upper()]
    except KeyError:
        raise UnreadableError("{text} is no direction; write H or V.", text=quoted(text)) from None


def parse_word(text: str) -> str:
    """Parses a word into capitals. A blank, written as ``(T)``, becomes a lower-case ``t``.

    ``[IJ]`` means the IJ tile of older sets. Hyphens and apostrophes are kept and raise no error,
    so that the slip can be entered and judged.
    """
    written = _as_tiles(text.strip())
    if not _WORD.fullmatch(written):
        raise UnreadableError("{text} is no word; use letters only.", text=quoted(text))
    word = re.sub(r"\((.)\)", lambda marked: marked[1].lower(), written)
    if len(word) > LONGEST_WORD:
        raise UnreadableError("{text} is too long for a word.", text=quoted(text))
    return word


def format_word(word: str) -> str:
    """The reverse of `parse_word`."""
    return "".join(f"({letter.upper()})" if letter.islower() else letter for letter in word)


def parse_move(text: str, axis: Axis = Axis.COLUMNS) -> Move:
    """Parses a word, a square and a direction from one line, such as ``hoentje d8 h``."""
    found = _MOVE.fullmatch(" ".join(text.replace(",", " ").split()))
    if not found:
        raise UnreadableError("Type the word, the square and the direction, such as TAFEL H8 V.")
    return Move(parse_word(found[1]), parse_square(found[2], axis), parse_direction(found[3]))


def format_move(move: Move, axis: Axis = Axis.COLUMNS) -> str:
    """The reverse of `parse_move`."""
    return f"{format_word(move.word)} {axis.name_of(move.square)} {move.direction}"


def parse_rack(text: str, rules: Rules) -> str:
    """Parses a rack in any case, with or without spaces. ``?``, ``*`` or ``_`` is a blank."""
    rack = re.sub(r"[\s,]", "", re.sub(r"[*_]", BLANK, _as_tiles(text)))
    if IJ in rules.tiles.letters:
        rack = rack.replace("IJ", IJ, max(0, len(rack) - rules.rack_size))
    for tile in rack:
        if tile != BLANK and tile not in rules.tiles.letters:
            raise UnreadableError(
                "{tile} is no tile; use letters, and ? for a blank.", tile=quoted(tile)
            )
    if len(rack) > rules.rack_size:
        raise UnreadableError(
            "A rack has {size} tiles, not {count}.", size=rules.rack_size, count=len(rack)
        )
    return rack


def parse_board(rows: Sequence[str], rules: Rules) -> Board:
    size = rules.layout.size
    if {len(rows), *map(len, rows)} != {size}:
        raise UnreadableError("A board has {size} rows of {size} squares.", size=size)
    if strange := set("".join(rows)) - {EMPTY} - (rules.tiles.values.keys() - {BLANK}):
        raise UnreadableError(
            "{mark} cannot lie on a board; use letters, and a dot for an empty square.",
            mark=quoted(min(strange)),
        )
    return Board(tuple(rows))
