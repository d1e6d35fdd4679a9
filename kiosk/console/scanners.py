"""Which desk each scanner belongs to, so that no two jurors get the same slip."""

import threading
import time
from collections.abc import Callable

_AWAY_AFTER_SECONDS = 3


class Scanners:
    """A desk that is alone gets every scanner. With more desks, a juror takes their own."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._lock = threading.Lock()
        self._seen_at: dict[str, float] = {}
        self._owners: dict[str, str] = {}

    def note(self, desk: str) -> None:
        """This desk is open."""
        with self._lock:
            since = self._now() - _AWAY_AFTER_SECONDS
            self._seen_at = {each: at for each, at in self._seen_at.items() if at > since}
            self._seen_at[desk] = self._now()

    def belongs_to(self, scanner: str, desk: str) -> bool:
        with self._lock:
            if self._seen_at.keys() == {desk}:
                self._owners[scanner] = desk
            return self._owners.get(scanner) == desk

    def take(self, scanner: str, desk: str) -> None:
        with self._lock:
            self._owners[scanner] = desk
