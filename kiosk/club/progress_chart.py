"""The chart of a member's season: a point for each game, beside the mean of the room."""

from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from kiosk.club.documents import shown
from kiosk.club.places import mean_percent
from kiosk.club.season import Performance, Season

_MOST_DATES = 8


class Point(NamedTuple):
    x: float
    y: float
    label: str


@dataclass(frozen=True)
class Chart:
    """In the units of an SVG of 900 by 280."""

    own: list[Point]
    room: list[Point]
    # The labels along the side and along the bottom.
    levels: list[Point]
    dates: list[Point]


def progress(season: Season, performance: Performance) -> Chart | None:
    if not performance.scores:
        return None
    results = season.results
    means = [
        mean_percent([score.standing.percent for score in result.scores if score.has_played])
        for result in results
    ]
    values = [*means, *(score.standing.percent for score in performance.scores.values())]
    step = 10 * ceil(max(1, max(values) - min(values)) / 70)
    highest = step * max(1, ceil(max(values) / step))
    lowest = min(step * floor(min(values) / step), highest - step)

    def point(index: int, percent: float, label: str) -> Point:
        x = 70 + 810 * (index + 0.5) / len(results)
        return Point(
            round(x, 1), round(245 - 230 * (percent - lowest) / (highest - lowest), 1), label
        )

    own, dates = [], []
    for index, entry in enumerate(result.entry for result in results):
        if score := performance.scores.get(entry.id):
            percent = score.standing.percent
            own.append(point(index, percent, f"{shown(entry.day)}: {shown(percent)}"))
        if index % ceil(len(results) / _MOST_DATES) == 0:
            dates.append(point(index, lowest, f"{entry.day:%d-%m}"))
    room = [point(index, mean, "") for index, mean in enumerate(means)]
    levels = [point(0, level, f"{level}%") for level in range(lowest, highest + 1, step)]
    return Chart(own, room, levels, dates)
