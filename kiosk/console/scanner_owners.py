"""Which desk each scanner belongs to, so that no two jurors get the same slip."""

import threading
import time
from collections.abc import Callable

_AWAY_AFTER_SECONDS = 3
# A tablet that dozes off or loses its Wi-Fi for a moment keeps its scanner.
_GONE_AFTER_SECONDS = 120


class ScannerOwners:
    """A desk that is alone gets every free scanner. With more desks, a juror takes their own."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._lock = threading.Lock()
        self._seen_at: dict[str, float] = {}
        self._owners: dict[str, str] = {}

    def note(self, desk: str) -> None:
        """This desk is open."""
        with self._lock:
            self._seen_at = {each: self._seen_at[each] for each in self._seen(_GONE_AFTER_SECONDS)}
            self._seen_at[desk] = self._now()

    def belongs_to(self, scanner: str, desk: str) -> bool:
        with self._lock:
            is_free = self._owners.get(scanner) not in self._seen_at
            if is_free and self._seen(_AWAY_AFTER_SECONDS) == {desk}:
                self._owners[scanner] = desk
            return self._owners.get(scanner) == desk

    def take(self, scanner: str, desk: str) -> None:
        with self._lock:
            self._owners[scanner] = desk

    def _seen(self, seconds: float) -> set[str]:
        return {desk for desk, at in self._seen_at.items() if self._now() - at < seconds}
