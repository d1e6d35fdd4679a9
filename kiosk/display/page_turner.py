"""Turns the pages of long lists, on a timer or with the arrow keys."""

import math

from kiosk.views.wall import WallView

LIST_SECONDS = 8
# The seconds per page of the review, which shows the best moves that the players missed. They need
# time to find each move on the board.
REVIEW_SECONDS = 15
# The seconds per page of a tournament's lists. The lists are sorted, so players find their line
# quickly. At this pace 165 players are all shown within 20 seconds.
TOURNAMENT_SECONDS = {"seating": 6, "standings": 5}
# The seconds that a page stays after someone turns it by hand. They probably want to discuss it.
BY_HAND_SECONDS = 60


class PageTurner:
    def __init__(self) -> None:
        self._showing: tuple[object, ...] = ()
        self._pages_turned = 0
        self._turns_at = math.inf

    def pages_turned(self, now: float, view: WallView) -> int:
        """How many pages have been turned since this scene began."""
        seconds = _seconds_a_page(view)
        showing = (view.scene, view.page, view.review is None)
        if showing != self._showing:
            self._showing = showing
            self._pages_turned = 0
            self._turns_at = now + seconds
        elif now >= self._turns_at:
            self._pages_turned += 1
            self._turns_at = now + seconds
        return self._pages_turned

    def turn_by_hand(self, now: float, pages: int) -> None:
        self._pages_turned += pages
        self._turns_at = now + BY_HAND_SECONDS


def _seconds_a_page(view: WallView) -> int:
    if view.tournament and view.page in TOURNAMENT_SECONDS:
        return TOURNAMENT_SECONDS[view.page]
    return REVIEW_SECONDS if view.page == "review" else LIST_SECONDS
