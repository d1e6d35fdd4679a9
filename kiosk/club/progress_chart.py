"""The chart of a member's season: their percentage in each game, and the mean of all players."""

from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from kiosk.club.documents import shown
from kiosk.club.people import People
from kiosk.club.results import Result, mean_percent
from kiosk.club.season import Performance, Season
from kiosk.support.i18n import day_and_month

# The plot area, within the 900 by 280 SVG in `paper/templates/parts.html`.
_LEFT, _WIDTH, _BOTTOM, _HEIGHT = 70, 810, 245, 230
_MOST_DATES = 8
_MOST_STEPS = 7


class Point(NamedTuple):
    x: float
    y: float
    label: str


@dataclass(frozen=True)
class Chart:
    own: list[Point]
    room: list[Point]
    # The labels of the vertical axis, which are percentages.
    levels: list[Point]
    # The labels of the horizontal axis.
    dates: list[Point]


def progress(season: Season, performance: Performance) -> Chart | None:
    if not performance.scores:
        return None
    results = season.results
    means = [_mean_of_the_room(result, season.people) for result in results]
    levels = _levels(
        [*means, *(each.percent_while_present for each in performance.scores.values())]
    )
    lowest, highest = levels[0], levels[-1]

    def point(index: int, percent: float, label: str) -> Point:
        x = _LEFT + _WIDTH * (index + 0.5) / len(results)
        y = _BOTTOM - _HEIGHT * (percent - lowest) / (highest - lowest)
        return Point(round(x, 1), round(y, 1), label)

    own, dates = [], []
    games_per_date = ceil(len(results) / _MOST_DATES)
    for index, entry in enumerate(result.entry for result in results):
        if score := performance.scores.get(entry.id):
            percent = score.percent_while_present
            own.append(point(index, percent, f"{shown(entry.day)}: {shown(percent)}"))
        if entry.day and index % games_per_date == 0:
            dates.append(point(index, lowest, day_and_month(entry.day)))
    room = [point(index, mean, "") for index, mean in enumerate(means)]
    return Chart(own, room, [point(0, level, f"{level}%") for level in levels], dates)


def _mean_of_the_room(result: Result, people: People) -> float:
    """Returns the mean percentage of a game's players.

    Players who are hidden on the website do not count. Otherwise a reader could work out their
    result from the mean.
    """
    counted = [each for each in result.scores if each.has_played and people.player(each).is_shown]
    return mean_percent([score.percent_while_present for score in counted])


def _levels(percentages: list[float]) -> range:
    """Returns the chart's grid lines: two or more multiples of ten that span the percentages."""
    spread = max(1, max(percentages) - min(percentages))
    step = 10 * ceil(spread / (10 * _MOST_STEPS))
    highest = step * max(1, ceil(max(percentages) / step))
    lowest = min(step * floor(min(percentages) / step), highest - step)
    return range(lowest, highest + 1, step)
