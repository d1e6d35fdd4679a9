"""Decides whether a rule set is within the limits of the C extension."""

from math import comb, prod

from kiosk.engine.board import Square
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import BLANK

# These must match core/tiles.h and core/search.h.
MAX_SIZE = 32
MAX_LETTERS = 62
MAX_RACK = 15
MAX_PREMIUM = 9
MAX_VALUE = 255
MAX_SCORE = 2**31 - 1
# The C extension tries every combination of letters for a rack's blanks. Rules that could need more
# combinations than this use the Python search. Seven blanks and 26 letters are within it.
MOST_BLANK_CHOICES = 1_000_000


def core_can_take(rules: Rules) -> bool:
    values, premiums = rules.tiles.values.values(), rules.layout.premiums.values()
    return (
        rules.layout.size <= MAX_SIZE
        and 1 <= len(rules.tiles.letters) <= MAX_LETTERS
        and rules.rack_size <= MAX_RACK
        and all(0 <= value <= MAX_VALUE for value in values)
        and all(1 <= factor <= MAX_PREMIUM for premium in premiums for factor in premium)
        and rules.full_rack_bonus >= 0
        and _score_ceiling(rules) <= MAX_SCORE
        and _blank_choices(rules) <= MOST_BLANK_CHOICES
    )


def _score_ceiling(rules: Rules) -> int:
    """Returns a score that no move can exceed.

    It assumes that the row or column with the best premiums is filled with the most valuable tile.
    """
    size, premiums = rules.layout.size, rules.layout.premiums
    rows = [[premiums[Square(row, column)].word for column in range(size)] for row in range(size)]
    lines = [*map(sorted, rows), *map(sorted, zip(*rows, strict=True))]
    factor = max(prod(line[-rules.rack_size :]) for line in lines)
    tile = max(1, *rules.tiles.values.values()) * max(each.letter for each in premiums.values())
    return size * tile * (factor + rules.rack_size * MAX_PREMIUM) + rules.full_rack_bonus


def _blank_choices(rules: Rules) -> int:
    tried = max(0, min(rules.tiles.full_bag()[BLANK], rules.rack_size) - 1)
    return comb(len(rules.tiles.letters) + tried - 1, tried)
