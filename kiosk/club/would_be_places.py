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
    """Returns ranges of totals, highest first, each with the best and worst rank that it gives.

    A total belongs to the first range whose `lowest_total` it reaches.

    The totals of players who are kept off the website are not used, since the ranges would reveal
    them. In a range that holds such a total the exact rank is unknown, so `best` and `worst`
    differ.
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
