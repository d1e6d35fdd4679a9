"""Places in a ranking, and means of percentages."""

from collections.abc import Sequence


def places(values: Sequence[float]) -> list[int]:
    """For values that are sorted best first. Equal ones share a place: 1, 2, 2, 4."""
    first: dict[float, int] = {}
    return [first.setdefault(value, place) for place, value in enumerate(values, 1)]


def mean_percent(percentages: Sequence[float]) -> float:
    """To two decimals, half up: in whole numbers, since floats round some halves down."""
    hundredths, count = sum(round(100 * each) for each in percentages), len(percentages)
    return (2 * hundredths + count) // (2 * count) / 100 if count else 0.0
