"""The hall's interface for other threads: they queue requests, and read views."""

import logging
import queue
import threading
from concurrent.futures import Future

from kiosk.engine.game import Game
from kiosk.hall.evening import Evening
from kiosk.hall.requests import Answer, Reply, Request
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.steps import useful_buttons
from kiosk.hall.surroundings import Surroundings
from kiosk.hall.views.jury import Jury
from kiosk.hall.views.wall.view import static_wall, wall_at
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.views.wall import WallView

_LONGEST_WAIT_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Hall:
    """Runs the writer thread, which takes the requests one at a time.

    For each request it saves the change, publishes a new snapshot, and then replies.

    reply = hall.submit(Request(Press(Button.NEXT)))
    print(hall.wall().scene)
    """

    def __init__(self, evening: Evening, around: Surroundings) -> None:
        self._evening, self._around = evening, around
        self._queue: queue.SimpleQueue[tuple[Request, Future[Reply]] | None] = queue.SimpleQueue()
        self.snapshot = evening.snapshot()
        self.jury = Jury(lambda: self.snapshot, self._wall_of, evening.archive, evening.moves)
        self.camera_records = evening.camera.records
        self._static = (self.snapshot, static_wall(self.snapshot))
        self._building = threading.Lock()
        self._scanned = threading.Condition()
        self._closing = False
        self._thread = threading.Thread(target=self._write, name="writer", daemon=True)
        self._thread.start()

    def post(self, request: Request) -> Future[Reply]:
        """Send a request without waiting for the reply."""
        reply: Future[Reply] = Future()
        self._queue.put((request, reply))
        return reply

    def submit(self, request: Request) -> Reply:
        return self.post(request).result()

    def wake(self) -> None:
        """Make the writer check the clock now. A simulation calls this after skipping time."""
        self._queue.put(None)

    @property
    def game(self) -> Game | None:
        """The latest game, whether it is in play or finished."""
        return self.snapshot.game

    def wall(self) -> WallView:
        return self._wall_of(self.snapshot)

    def useful_buttons(self) -> frozenset[Button]:
        return useful_buttons(self.game)

    def wait_for_scan(self, newest_seen: int, seconds: float) -> None:
        """Waits up to `seconds` for a scan with an id above `newest_seen`.

        It returns as soon as the scan arrives, so the juror notices no polling delay.
        """

        def has_come() -> bool:
            return any(scan.id > newest_seen for scan in self.snapshot.scans[-1:])

        with self._scanned:
            self._scanned.wait_for(has_come, seconds)

    def close(self) -> None:
        self._closing = True
        self.wake()
        self._thread.join()

    def _wall_of(self, snapshot: Snapshot) -> WallView:
        # The caller's thread builds the view, so that a burst of slips does not slow the writer.
        with self._building:
            built_from, static = self._static
            if not snapshot.has_same_static_wall(built_from):
                static = static_wall(snapshot)
                self._static = (snapshot, static)
        return wall_at(static, snapshot, self._around.now())

    def _write(self) -> None:
        while not (self._closing and self._queue.empty()):
            try:
                waiting = self._queue.get(timeout=self._keep_time())
            except queue.Empty:
                continue
            if waiting:
                request, future = waiting
                # Check the clock first. If the time is up, the turn then ends before the request is
                # handled.
                self._keep_time()
                reply = self._handle(request)
                self._publish()
                future.set_result(reply)

    # The methods below catch every error. If the writer died, nobody in the hall could restart it.

    def _keep_time(self) -> float:
        wait = _LONGEST_WAIT_SECONDS
        try:
            wait = min(wait, self._evening.keep_time())
        except Exception:
            _log.exception("keeping time failed")
        self._publish()
        self._around.beat()
        return wait

    def _publish(self) -> None:
        scans = self.snapshot.scans
        try:
            self.snapshot = self._evening.snapshot()
        except Exception:
            _log.exception("publishing failed")
        if self.snapshot.scans is not scans:
            with self._scanned:
                self._scanned.notify_all()

    def _handle(self, request: Request) -> Reply:
        try:
            return self._evening.handle(request)
        except Exception:
            _log.exception("request %s failed", request.id)
            return Reply(
                Answer.REFUSED, _("Something went wrong in the kiosk; look and try again.")
            )
