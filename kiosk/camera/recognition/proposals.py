"""Lists the possible readings of a slip, likeliest first.

Each reading has a cost: the lower, the likelier (see odds.py). A move that scores zero gets a fixed
extra cost. So of two characters that look alike, the one that makes a valid move wins. The extra
cost is too small to overrule a clear letter, so a misspelt word is proposed as written.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from kiosk.camera.alphabet import DIGITS, EMPTY, LETTERS
from kiosk.camera.recognition.odds import Odds, Spelling
from kiosk.camera.recognition.reading import Doubt, Reading
from kiosk.camera.recognition.referee import Opinion
from kiosk.engine.board import Direction
from kiosk.slips.layout import ACROSS, CLAIMED, DOWN, SQUARE, Box

# A camera slip has a row of boxes for a word across, and a column of boxes for a word down. These
# are its two *arms*.
ARMS = {Direction.ACROSS: ACROSS, Direction.DOWN: DOWN}

# The costs below are added to a reading to make it less likely (see odds.py).
# The cost added if the move scores zero (ZERO), or if the list lacks its word (UNLISTED).
_OBJECTION = {Doubt.ZERO: 6.0, Doubt.UNLISTED: 3.5}
# The cost added if the claimed points differ from the move's score.
_WRONG_SUM = 3.0
# The cost added for each oddity in the square, such as having the number first or lying off the
# board.
_ODD_SQUARE = 4.0
# The cost added if a word or a number has an empty box in its middle.
_GAP = 3.0
# A proposal is dropped if its cost exceeds the best proposal's by this much.
CLEAR_LEAD = 4.0
# At most this many readings of a slip are judged, since judging runs in the kiosk's main process.
_MOST_JUDGED = 60

_LETTER_FIRST = re.compile(r" ?([A-Z]) ?0?([1-9][0-9]?) ?")
_NUMBER_FIRST = re.compile(r" ?0?([1-9][0-9]?) ?([A-Z]) ?")
_ON_THE_BOARD = re.compile(r"[A-O](1[0-5]|[1-9])")


@dataclass(frozen=True)
class Proposal:
    cost: float
    reading: Reading
    opinion: Opinion
    # The character that was read in each box of the slip.
    characters: dict[Box, str]

    @property
    def sum_agrees(self) -> bool:
        return self.opinion.score is not None and self.opinion.score == self.reading.claimed


def proposals(odds: Odds, arm: Direction, ask: Callable[[Reading], Opinion]) -> list[Proposal]:
    """The best proposal, followed by those that are nearly as likely."""
    words = [_with_gap_cost(word) for word in odds.spellings(ARMS[arm], LETTERS)]
    claims = _claims(odds)
    moves = sorted(product(words, _squares(odds)), key=lambda pair: pair[0].cost + pair[1][0].cost)
    found: list[Proposal] = []
    best = float("inf")
    for word, (square, name) in moves[:_MOST_JUDGED]:
        if word.cost + square.cost > best + CLEAR_LEAD:
            break
        reading = Reading(word.text.replace(EMPTY, ""), name, arm)
        opinion = ask(reading)
        cost = word.cost + square.cost + _OBJECTION.get(opinion.objection or Doubt.UNCLEAR, 0)
        for points, claim in _likely_claims(claims, opinion):
            boxes, text = (*ARMS[arm], *SQUARE, *CLAIMED), word.text + square.text + claim.text
            characters = dict(zip(boxes, text, strict=True))
            whole = replace(reading, claimed=points)
            found.append(Proposal(cost + claim.cost, whole, opinion, characters))
            best = min(best, cost + claim.cost)
    close = (each for each in found if each.cost < best + CLEAR_LEAD)
    return sorted(close, key=lambda each: each.cost)


def _squares(odds: Odds) -> list[tuple[Spelling, str]]:
    """Returns the likeliest readings of the board square that the player wrote.

    Each comes with a name such as "H8", or "" if the reading is not a letter and a number.
    """
    by_name: dict[str, Spelling] = {}
    for cost, text in odds.spellings(SQUARE, LETTERS + DIGITS):
        name, oddness = "", 1.5 if text.strip() else 0
        if written := _LETTER_FIRST.fullmatch(text):
            name, oddness = written[1] + written[2], 0
        elif written := _NUMBER_FIRST.fullmatch(text):
            name, oddness = written[2] + written[1], 1
        oddness += not _ON_THE_BOARD.fullmatch(name)
        spelling = Spelling(cost + oddness * _ODD_SQUARE, text)
        by_name[name] = min(spelling, by_name.get(name, spelling))
    return sorted((spelling, name) for name, spelling in by_name.items())[:8]


def _claims(odds: Odds) -> dict[int | None, Spelling]:
    claims: dict[int | None, Spelling] = {}
    for claim in sorted(map(_with_gap_cost, odds.spellings(CLAIMED, DIGITS))):
        digits = claim.text.replace(EMPTY, "")
        claims.setdefault(int(digits) if digits else None, claim)
    return claims


def _likely_claims(
    claims: dict[int | None, Spelling], opinion: Opinion
) -> Iterator[tuple[int | None, Spelling]]:
    """Yields the two likeliest readings of the points that the player wrote.

    A less likely reading is yielded too if it equals the move's real score, because most players
    add up correctly.
    """
    can_be_checked = opinion.score is not None and opinion.objection is not Doubt.ZERO
    for place, (points, claim) in enumerate(claims.items()):
        if can_be_checked and points == opinion.score:
            yield points, claim
        elif place < 2:
            yield points, claim._replace(cost=claim.cost + _WRONG_SUM * can_be_checked)


def _with_gap_cost(spelling: Spelling) -> Spelling:
    return spelling._replace(cost=spelling.cost + _GAP * (EMPTY in spelling.text.strip()))
