"""For someone who replays a finished game at home: how their total would have ranked that day."""

from collections import Counter
from typing import NamedTuple

from kiosk.club.people import People
from kiosk.club.results import Result


class WouldBePlace(NamedTuple):
    lowest_total: int
    best: int
    worst: int


def would_be_places(result: Result, people: People) -> list[WouldBePlace]:
    """Returns a look-up table from any total to the rank that it would have had in this game.

    Each item covers the totals from its `lowest_total` up to the item before it. The highest totals
    come first.

    The totals of players who are kept off the website must not show in the table. For a total near
    such a hidden one, the item therefore gives a range of ranks, from `best` to `worst`.
    """
    shown = Counter(
        (score.standing.total, score.standing.rank)
        for score in result.scores
        if people.player(score).is_shown
    )
    places, best = [], 1
    for (total, rank), players in shown.items():
        places += [WouldBePlace(total + 1, best, rank), WouldBePlace(total, rank, rank)]
        best = rank + players
    return [*places, WouldBePlace(0, best, len(result.scores) + 1)]
