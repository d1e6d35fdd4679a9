"""Which slips to print."""

import re
from collections.abc import Iterable

from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.engine.messages import quoted
from kiosk.slips.code import HIGHEST_TURN, SlipCode
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

MOST_SLIPS = 20_000


def slip_codes(players: str, turns: str) -> list[SlipCode]:
    """Returns the slip codes for ranges such as ``1-25,31``, grouped by player."""
    player_numbers = numbers_in(players, HIGHEST_PLAYER_NUMBER)
    turn_numbers = numbers_in(turns, HIGHEST_TURN)
    if len(player_numbers) * len(turn_numbers) > MOST_SLIPS:
        raise KioskError(_("One PDF holds at most {limit} slips.", limit=MOST_SLIPS))
    return [SlipCode(player, turn) for player in player_numbers for turn in turn_numbers]


def as_ranges(numbers: Iterable[int]) -> str:
    """The numbers as text, such as ``1-25, 31``."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def numbers_in(ranges: str, highest: int) -> list[int]:
    numbers: set[int] = set()
    for part in re.split("[,;]", ranges):
        found = re.fullmatch(r"([0-9]{1,6})(?:\s*[-\u2013]\s*([0-9]{1,6}))?", part.strip())
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= highest:
            raise KioskError(
                _(
                    "{text} is no range of numbers from 1 to {highest}, such as 1-22 or 3,7-9.",
                    text=quoted(ranges),
                    highest=highest,
                )
            )
        numbers.update(range(first, last + 1))
    return sorted(numbers)
