"""What lies under the camera now."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from kiosk.camera.sighting import FrameReport, PictureContents
from kiosk.hall.camera.queue import SlipQueue, Status
from kiosk.hall.requests import Scanned
from kiosk.slips.code import SlipCode

# An older picture would pass for a working camera.
_STALE_SECONDS = 5


@dataclass(frozen=True)
class Live:
    frame: FrameReport
    contents: PictureContents
    at: float


class Lookout:
    """Passes each slip and code on once, however long it is left lying."""

    def __init__(self, queue: SlipQueue, post: Callable[[Scanned], None]) -> None:
        self.queue, self._post = queue, post
        self._live: Live | None = None
        self._taken: set[SlipCode | None] = set()

    @property
    def live(self) -> Live | None:
        live = self._live
        return live if live and time.monotonic() - live.at < _STALE_SECONDS else None

    def see(self, frame: FrameReport) -> None:
        """From the camera's thread."""
        before = self._live.contents if self._live else PictureContents()
        contents = frame.contents or before
        for text in contents.other_codes:
            if text not in before.other_codes:
                self._post(Scanned(text, by_camera=True))
        self._take(contents, is_fresh=frame.contents is not None)
        self._live = Live(frame, contents, time.monotonic())
        self.queue.catch_up()

    def _take(self, contents: PictureContents, is_fresh: bool) -> None:
        """Also from an earlier look: the turn of a slip that lay ready may have opened since."""
        self._taken &= {slip.code for slip in contents.slips}
        for slip in contents.slips:
            if slip.code in self._taken:
                # One that waits may be seen better now.
                if is_fresh and self.queue.status(slip.code) is Status.UNSURE:
                    self.queue.add(slip)
            elif self.queue.status(slip.code) not in (Status.NO_CODE, Status.NO_TURN):
                self._taken.add(slip.code)
                self.queue.add(slip)
                if slip.marks is None:
                    # The desk's pick list is the quickest way to enter a compact slip.
                    self._post(Scanned(str(slip.code), by_camera=True))
