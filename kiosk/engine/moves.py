"""Whether a move fits the board and the rack, and what it scores. Words are not looked up here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from kiosk.engine.board import Axis, Board, Direction, Square
from kiosk.engine.messages import IllegalMoveError
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import BLANK, IJ, spell_out, tile_of


class Move(NamedTuple):
    """A whole word, including letters already on the board, with its first square and direction."""

    word: str
    square: Square
    direction: Direction

    def letters(self) -> dict[Square, str]:
        return {
            self.square.step(self.direction, offset): letter
            for offset, letter in enumerate(self.word)
        }

    def __str__(self) -> str:
        return f"{self.word} {self.square} {self.direction}"


@dataclass(frozen=True)
class Placement:
    """A move that fits the board and the rack. Its blanks are in lower case."""

    move: Move
    new_squares: tuple[Square, ...]
    words: tuple[str, ...]
    score: int

    def new_letters(self) -> dict[Square, str]:
        letters = self.move.letters()
        return {square: letters[square] for square in self.new_squares}

    def tiles(self) -> Counter[str]:
        return Counter(map(tile_of, self.new_letters().values()))


def place(move: Move, board: Board, rack: str, rules: Rules) -> Placement:
    """Fits a move on the board and scores it, or raises IllegalMoveError with the reason.

    A lower-case letter is always laid with a blank. A capital is laid with a blank only if the rack
    lacks that letter. There may be several ways to lay the word: the blank may fit on several
    squares, and IJ may be one tile or two. The way that scores the most is chosen.
    """
    if len(board.rows) != rules.layout.size:
        raise ValueError("the board is not of this rule set")
    found: list[Placement] = []
    refusals: list[IllegalMoveError] = []
    for word in rules.tiles.ways_to_lay(move.word):
        try:
            found += _placements(move._replace(word=word), board, rack, rules)
        except IllegalMoveError as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return max(found, key=lambda placement: placement.score)


def tiles_needed(move: Move, board: Board, rules: Rules) -> str:
    """Returns the tiles that a move takes from the rack. Its blanks must be in lower case."""
    return "".join(map(tile_of, _new_letters(move, board, rules.axis).values()))


def blank_choices(letters: str, rack: str) -> Iterator[tuple[int, ...]]:
    """Yields each way to lay `letters` from the rack, as the positions that take a blank.

    The ways with the fewest blanks come first.
    """
    lacking = Counter(letters) - Counter(rack)
    for count in range(lacking.total(), rack.count(BLANK) + 1):
        for positions in combinations(range(len(letters)), count):
            covered = [letters[position] for position in positions]
            if all(covered.count(letter) >= needed for letter, needed in lacking.items()):
                yield positions


def _placements(move: Move, board: Board, rack: str, rules: Rules) -> list[Placement]:
    """Returns one placement for each way to choose which letters are blanks."""
    new = _new_letters(move, board, rules.axis)
    _check_rack("".join(new.values()), rack)
    _check_connection(move, new, board, rules)
    for letter in new.values():
        if letter not in rules.tiles.values:
            raise IllegalMoveError("This game has no {letter}.", letter=letter.upper())
    ways = [(choice, _formed(move, choice, board)) for choice in _with_blanks(new, rack)]
    _choice, formed = ways[0]
    if not rules.tiles.allows_i_and_j and any("IJ" in each.word.upper() for each in formed):
        raise IllegalMoveError("IJ must be laid with one tile.")
    if rules.one_blank_a_word:
        ways = [(choice, words) for choice, words in ways if not any(map(_has_two_blanks, words))]
        if not ways:
            raise IllegalMoveError("A word may not have two blanks.")
    return [_scored(formed, choice, rules) for choice, formed in ways]


def _has_two_blanks(word: Move) -> bool:
    return sum(letter.islower() for letter in word.word) >= 2


def _new_letters(move: Move, board: Board, axis: Axis) -> dict[Square, str]:
    if len(move.word) < 2:
        raise IllegalMoveError("A word has at least two letters.")
    if move.square not in board:
        raise IllegalMoveError(
            "Square {square} is not on the board.", square=axis.name_of(move.square)
        )
    last = move.square.step(move.direction, len(move.word) - 1)
    if last not in board:
        raise IllegalMoveError("The word runs off the board.")
    new = {}
    for square, letter in move.letters().items():
        lying = board.letters.get(square)
        if lying is None:
            new[square] = letter
        elif lying.upper() != letter.upper():
            raise IllegalMoveError(
                "Square {square} holds the {lying}, not the {letter}.",
                square=axis.name_of(square),
                lying=lying.upper(),
                letter=letter.upper(),
            )
    if not new:
        raise IllegalMoveError("The word is on the board already; no tile is added.")
    for neighbour in (move.square.step(move.direction, -1), last.step(move.direction)):
        if neighbour in board.letters:
            raise IllegalMoveError(
                "The word is not whole: the tile on {square} joins it.",
                square=axis.name_of(neighbour),
            )
    return new


def _check_rack(letters: str, rack: str) -> None:
    lacking = Counter(map(tile_of, letters)) - Counter(rack)
    if BLANK in lacking:
        raise IllegalMoveError("More blanks are marked than the rack holds.")
    spare_blanks = rack.count(BLANK) - sum(letter.islower() for letter in letters)
    if lacking.total() <= spare_blanks:
        return
    if spare_blanks:
        raise IllegalMoveError(
            "The rack lacks {letters}, and has too few blanks for that.",
            letters=", ".join(spell_out(lacking)),
        )
    raise IllegalMoveError("The rack lacks {letters}.", letters=", ".join(spell_out(lacking)))


def _check_connection(move: Move, new: dict[Square, str], board: Board, rules: Rules) -> None:
    if not board.letters:
        if rules.layout.centre not in new:
            raise IllegalMoveError(
                "The first word must cover {centre}.", centre=rules.layout.centre
            )
    elif len(new) == len(move.word) and not any(
        any(board.around(square, move.direction.crossing)) for square in new
    ):
        raise IllegalMoveError("The word touches no tile on the board.")


def _with_blanks(new: dict[Square, str], rack: str) -> Iterator[dict[Square, str]]:
    marked = {position for position, letter in enumerate(new.values()) if letter.islower()}
    letters = "".join(new.values()).upper()
    choices = [choice for choice in blank_choices(letters, rack) if marked.issubset(choice)]
    for choice in choices:
        if len(choice) == len(choices[0]):
            yield {
                square: letters[position].lower() if position in choice else letters[position]
                for position, square in enumerate(new)
            }


def _formed(move: Move, new: dict[Square, str], board: Board) -> list[Move]:
    """The main word and the cross words."""
    word = "".join(new.get(square) or board.letters[square] for square in move.letters())
    formed = [move._replace(word=word)]
    crossing = move.direction.crossing
    for square, letter in new.items():
        before, after = board.around(square, crossing)
        if before or after:
            start = square.step(crossing, -len(before))
            formed.append(Move(before + letter + after, start, crossing))
    return formed


def _scored(formed: list[Move], new: dict[Square, str], rules: Rules) -> Placement:
    score = sum(_word_score(each, new, rules) for each in formed)
    if len(new) == rules.rack_size:
        score += rules.full_rack_bonus
    words = tuple(each.word.upper().replace(IJ, "IJ") for each in formed)
    return Placement(formed[0], tuple(new), words, score)


def _word_score(word: Move, new: dict[Square, str], rules: Rules) -> int:
    points, factor = 0, 1
    for square, letter in word.letters().items():
        value = rules.tiles.values[letter]
        if square in new:
            premium = rules.layout.premiums[square]
            value *= premium.letter
            factor *= premium.word
        points += value
    return points * factor
