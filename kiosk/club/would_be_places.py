"""The place that someone who plays a finished game at home would have had in it."""

from collections import Counter
from typing import NamedTuple

from kiosk.club.people import People
from kiosk.club.results import Result


class WouldBePlace(NamedTuple):
    lowest_total: int
    best: int
    worst: int


def would_be_places(result: Result, people: People) -> list[WouldBePlace]:
    """Returns the places from the highest total down. The first one that a total reaches applies.

    The totals of players who are kept off the website are not used, since they could be read from
    the list. Next to such a player the place is therefore a range.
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
