"""When long lists turn their page: by themselves, or for the arrow keys."""

import math

from kiosk.views.wall import WallView

LIST_SECONDS = 8
# A missed top needs time to be found on the board.
REVIEW_SECONDS = 15
# Whoever turns a page by hand wants to talk about it.
BY_HAND_SECONDS = 60


class Leaves:
    def __init__(self) -> None:
        self._showing: tuple[object, ...] = ()
        self._leaf = 0
        self._turns_at = math.inf

    def at(self, now: float, view: WallView) -> int:
        """How many pages have been turned since this scene began."""
        seconds = REVIEW_SECONDS if view.page == "review" else LIST_SECONDS
        showing = (view.scene, view.page, view.review is None)
        if showing != self._showing:
            self._showing, self._leaf, self._turns_at = showing, 0, now + seconds
        elif now >= self._turns_at:
            self._leaf, self._turns_at = self._leaf + 1, now + seconds
        return self._leaf

    def turn(self, now: float, pages: int) -> None:
        self._leaf, self._turns_at = self._leaf + pages, now + BY_HAND_SECONDS
