"""Measures how open a word leaves the board: how well players can score in the next turn.

It simulates that turn with many random racks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from kiosk.engine import events
from kiosk.engine.apply import apply
from kiosk.engine.drawing import draw_rack
from kiosk.engine.game import Game, Phase
from kiosk.engine.moves import Move, Placement
from kiosk.engine.search import Search

# The number of random racks to try for each move.
RACKS = 400
# The number of racks to try if the compiled search is missing. Plain Python is 1,000 times slower.
RACKS_WITHOUT_CORE = 20
# A board is "dead" for a rack if the rack's best move scores fewer points than this.
DEAD_BELOW = 25

# If several words have the best score, the kiosk avoids those that block the board. It measures for
# each word how often the board is dead afterwards. A word blocks if that rate is this much higher
# than for the safest word: for example 16% against 10%.
MORE_RISK = 0.05
# A word also blocks the board if it lowers the next turn's average top by more than this fraction.
LOWER_TOP = 0.10


@dataclass(frozen=True)
class Openness:
    """The best score possible in the next turn, for each random rack that was tried."""

    tops: tuple[int, ...]

    @property
    def mean_top(self) -> float:
        return fmean(self.tops)

    @property
    def dead(self) -> list[bool]:
        return [top < DEAD_BELOW for top in self.tops]

    @property
    def dead_risk(self) -> float:
        return fmean(self.dead)


def play_out(
    game: Game, move: Move, search: Search, seed: int = 0, racks: int | None = None
) -> Openness | None:
    """Lays `move`, and finds the next turn's top for many random racks from the stock.

    Returns None if no turn would follow. To compare moves, pass the same `seed` for each. The moves
    then get nearly the same racks, so a difference comes from the board and not from luck.
    """
    after = apply(game, events.WordLaid(game.turns[-1].id, move))
    if after.phase_after_turn is Phase.RESULT:
        return None
    board, stock, kept = after.board, after.stock, after.leftovers
    tops = []
    for number in range(racks or (RACKS if search.is_compiled else RACKS_WITHOUT_CORE)):
        rack = draw_rack(stock, kept, after.next_number, game.rules, Random(f"{seed} {number}"))
        found = search.tops(board, rack)
        tops.append(found[0].score if found else 0)
    return Openness(tuple(tops))


def blocking(figures: Mapping[Move, Openness | None]) -> set[Move]:
    """Returns the moves that leave the board clearly less open than another of the given moves."""
    known = {move: openness for move, openness in figures.items() if openness}
    if not known:
        return set()
    safest = min(known.values(), key=lambda openness: openness.dead_risk)
    safe = {
        move: openness
        for move, openness in known.items()
        if not _clearly_more(openness.dead, safest.dead, MORE_RISK)
    }
    richest = max(safe.values(), key=lambda openness: openness.mean_top)
    return known.keys() - {
        move
        for move, openness in safe.items()
        if not _clearly_more(richest.tops, openness.tops, LOWER_TOP * richest.mean_top)
    }


def suggest(equals: Sequence[Placement], figures: Mapping[Move, Openness | None]) -> Placement:
    """Picks the word to lay from `equals`, which all have the same score.

    It skips words that block the board. Of the rest, it picks the word with the fewest tiles. In a
    tie, it picks the word that leaves the board most open.

    `figures` holds the openness of the words that have been simulated so far. While any word is
    missing from it, openness is ignored. So the suggestion changes at most once.
    """
    known = {each.move: openness for each in equals if (openness := figures.get(each.move))}
    if any(each.move not in known for each in equals):
        return min(equals, key=lambda each: len(each.new_squares))
    blocked = blocking(known)
    return min(
        (each for each in equals if each.move not in blocked),
        key=lambda each: (len(each.new_squares), -known[each.move].mean_top),
    )


def _clearly_more(these: Sequence[int], those: Sequence[int], margin: float) -> bool:
    """Whether the mean of `these` exceeds the mean of `those` by more than `margin`.

    The difference must also exceed two standard errors, so that it is unlikely to be luck.
    """
    gaps = [this - that for this, that in zip(these, those, strict=True)]
    mean = fmean(gaps)
    variance = sum((gap - mean) ** 2 for gap in gaps) / max(1, len(gaps) - 1)
    return mean > margin and mean**2 > 4 * variance / len(gaps)
