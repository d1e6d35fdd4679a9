"""The hall as other threads know it: one queue in, views out."""

import logging
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future

from kiosk.engine.game import Game
from kiosk.hall.evening import Evening
from kiosk.hall.jury_view import jury_view
from kiosk.hall.requests import Answer, Reply, Request
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.wall_view import still_wall, wall_at
from kiosk.i18n import _
from kiosk.views.jury import JuryView, ScanView
from kiosk.views.wall import WallView

_LONGEST_WAIT_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Hall:
    """One thread takes each request in turn, saves it, publishes it, and only then replies.

    reply = hall.submit(Request(Press(Button.NEXT)))
    print(hall.wall().scene)
    """

    def __init__(self, evening: Evening, now: Callable[[], float]) -> None:
        self._evening, self._now = evening, now
        self._queue: queue.SimpleQueue[tuple[Request, Future[Reply]] | None] = queue.SimpleQueue()
        self._snapshot = evening.snapshot()
        self._still = (self._snapshot, still_wall(self._snapshot))
        self._closing = False
        self._thread = threading.Thread(target=self._write, name="writer", daemon=True)
        self._thread.start()

    def post(self, request: Request) -> Future[Reply]:
        """For devices, which do not wait."""
        reply: Future[Reply] = Future()
        self._queue.put((request, reply))
        return reply

    def submit(self, request: Request) -> Reply:
        return self.post(request).result()

    def wake(self) -> None:
        """Make the writer look at the time, for whoever simulates it."""
        self._queue.put(None)

    @property
    def game(self) -> Game | None:
        """The last game, also once it is finished."""
        return self._snapshot.game

    @property
    def scans(self) -> tuple[ScanView, ...]:
        return self._snapshot.scans

    def wall(self) -> WallView:
        return self._wall_of(self._snapshot)

    def jury(self, shown_turn: int | None = None) -> JuryView:
        snapshot = self._snapshot
        return jury_view(snapshot, self._wall_of(snapshot), shown_turn)

    def close(self) -> None:
        self._closing = True
        self.wake()
        self._thread.join()

    def _wall_of(self, snapshot: Snapshot) -> WallView:
        # Built by whoever asks, so that a burst of slips costs the writer nothing extra.
        built_from, still = self._still
        if built_from.game is not snapshot.game or built_from.page != snapshot.page:
            still = still_wall(snapshot)
            self._still = (snapshot, still)
        return wall_at(still, snapshot, self._now())

    def _write(self) -> None:
        while not (self._closing and self._queue.empty()):
            try:
                waiting = self._queue.get(timeout=self._keep_time())
            except queue.Empty:
                continue
            if waiting:
                request, future = waiting
                # A press that comes after the time is up must find the turn ended.
                self._keep_time()
                reply = self._handle(request)
                self._snapshot = self._evening.snapshot()
                future.set_result(reply)

    # Whatever bug is met below, the writer lives on: nobody in the hall could restart it.

    def _keep_time(self) -> float:
        wait = _LONGEST_WAIT_SECONDS
        try:
            wait = min(wait, self._evening.keep_time())
        except Exception:
            _log.exception("keeping time failed")
        self._snapshot = self._evening.snapshot()
        return wait

    def _handle(self, request: Request) -> Reply:
        try:
            return self._evening.handle(request)
        except Exception:
            _log.exception("request %s failed", request.id)
            return Reply(
                Answer.REFUSED, _("Something went wrong in the kiosk; look and try again.")
            )
