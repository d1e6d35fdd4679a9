"""How often the jury has overruled a reading that the camera was sure of."""

import json
import logging
import math
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from kiosk.support.files import write_whole

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trust:
    # The number of sure readings that a person has checked.
    checked: int = 0
    # The number of those checked readings that were wrong.
    overruled: int = 0
    unsure: int = 0
    accepted_unseen: int = 0

    @property
    def at_worst_one_in(self) -> int:
        """Returns N such that fewer than 1 in N sure readings are wrong, with 95% confidence."""
        return int(self.checked / most_expected(self.overruled))


def most_expected(seen: int) -> float:
    """Returns a pessimistic estimate of how many errors to expect, given that `seen` were counted.

    This is the 95% upper confidence limit of a Poisson mean, by Byar's formula.
    """
    count = seen + 1
    return count * (1 - 1 / (9 * count) + 1.645 / (3 * math.sqrt(count))) ** 3


class TrustCounter:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            counts = json.loads(path.read_bytes())
            self.trust = Trust(**{name: max(0, int(count)) for name, count in counts.items()})
        except (OSError, ValueError, TypeError, AttributeError, OverflowError):
            self.trust = Trust()

    def add(self, **counts: int) -> None:
        sums = {name: getattr(self.trust, name) + count for name, count in counts.items()}
        self._save(replace(self.trust, **sums))

    def reset(self) -> None:
        self._save(Trust())

    def _save(self, trust: Trust) -> None:
        self.trust = trust
        try:
            write_whole(self._path, json.dumps(asdict(trust)).encode())
        except OSError as error:
            _log.warning("the camera's counts were not saved: %s", error)
