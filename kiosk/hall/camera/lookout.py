"""What lies under the camera now."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from kiosk.camera.sighting import Glance, Scene
from kiosk.hall.camera.queue import SlipQueue, Status
from kiosk.hall.requests import Scanned
from kiosk.slips.code import SlipCode

# An older picture would pass for a working camera.
_STALE_SECONDS = 5


@dataclass(frozen=True)
class Live:
    glance: Glance
    scene: Scene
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

    def see(self, glance: Glance) -> None:
        """From the camera's thread."""
        before = self._live.scene if self._live else Scene()
        scene = glance.scene or before
        for text in scene.other_codes:
            if text not in before.other_codes:
                self._post(Scanned(text, by_camera=True))
        self._take(scene, is_fresh=glance.scene is not None)
        self._live = Live(glance, scene, time.monotonic())
        self.queue.catch_up()

    def _take(self, scene: Scene, is_fresh: bool) -> None:
        """Also from an earlier look: the turn of a slip that lay ready may have opened since."""
        self._taken &= {slip.code for slip in scene.slips}
        for slip in scene.slips:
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
