"""The mean of percentages."""

from collections.abc import Sequence

from kiosk.engine.standings import percentage


def mean_percent(percentages: Sequence[float]) -> float:
    """Returns the mean, rounded like a game's percentage: to two decimals, half up."""
    hundredths = sum(round(100 * percent) for percent in percentages)
    return percentage(hundredths, 10_000 * len(percentages))
