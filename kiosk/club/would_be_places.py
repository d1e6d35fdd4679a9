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
    """Returns a list in which to look up what rank any total would have had in this game.

    The list runs from high totals to low. For a given total, use the first item whose
    `lowest_total` is not above it.

    Some players are kept off the website, and the list must not give away their totals. So for a
    total near one of theirs, the item gives a range of ranks, from `best` to `worst`.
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
