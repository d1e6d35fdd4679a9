"""The wall's connection to the hall: it fetches the wall view, and forwards keystrokes."""

import json
import math
import queue
import threading
import time
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from kiosk.support.i18n import _
from kiosk.support.presses import LOST, Keys, Press
from kiosk.views.wall import Trouble, WallView

LOST_AFTER_SECONDS = 2

# The seconds to wait for the hall's reply. It replies to a keystroke only after saving the effect,
# which can take seconds on a slow SD card.
_ANSWER_SECONDS = 10
# After this many seconds without a keystroke, the juror is taken to have stopped typing. See
# `HallLink._forward`.
_TYPING_PAUSE_SECONDS = 1
_POLL_SECONDS = 0.1
_SHUT_OUT_POLL_SECONDS = 0.5
_LARGEST_VIEW = 8_000_000
# The most characters sent in one request. This stays well below the hall's limit.
_MOST_KEYS_AT_ONCE = 200


class HallLink:
    """Polls the hall for the wall view, and sends it what is typed on the wall's keyboard.

    `token` is the secret that allows it to send keys, or the path of a file with that secret. The
    file need not exist yet: the kiosk may write it after the wall has started.

    A screen on another machine needs a `screen_key`, which identifies it to the kiosk.
    """

    def __init__(self, host: str, port: int, token: str | Path, screen_key: str = "") -> None:
        self._key_header = {"Screen-Key": screen_key}
        self._connection = HTTPConnection(host, port, timeout=_ANSWER_SECONDS)
        self._address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        self._token = token
        self._views, self._troubles = TypeAdapter(WallView), TypeAdapter(Trouble)
        self._outbox: queue.SimpleQueue[Press | Keys] = queue.SimpleQueue()
        self._body: bytes | None = None
        self._heard: WallView | Trouble | None = None
        self._heard_at = -math.inf
        # When input was last dropped, or None if the hall has been told of every loss.
        self._dropped_at: float | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._exchange, daemon=True)
        self._thread.start()

    def latest(self) -> tuple[WallView | Trouble, bool]:
        """Returns the latest view, and whether the hall has stopped answering."""
        is_lost = time.monotonic() - self._heard_at > LOST_AFTER_SECONDS
        heard = self._heard
        if heard is None or (is_lost and isinstance(heard, Trouble)):
            return Trouble(_("Waiting for the kiosk"), (self._address,)), True
        return heard, is_lost

    def send(self, keyed: Press | Keys) -> None:
        self._outbox.put(keyed)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        self._connection.close()

    def _exchange(self) -> None:
        while not self._closing.is_set():
            waiting = []
            try:
                self._fetch()
                waiting = self._take_waiting()
                self._forward(waiting)
            except (OSError, HTTPException, ValueError):
                self._connection.close()
                self._closing.wait(_POLL_SECONDS)
                # Drop the queued input. If a press were sent later, it could act on another phase
                # of the game.
                while not self._outbox.empty():
                    waiting.append(self._outbox.get())
                if waiting:
                    self._dropped_at = time.monotonic()

    def _forward(self, waiting: list[Press | Keys]) -> None:
        """Sends the waiting keystrokes to the hall, unless earlier ones were lost.

        After a loss, the rest of the entry is dropped too: 128 points with one key lost would
        otherwise count as 12 or 18. When the typing pauses, the hall is told of the loss. The hall
        then asks the juror to type the entry again.
        """
        if self._dropped_at is None:
            for keyed in _merged(waiting):
                self._post(keyed)
        elif waiting:
            self._dropped_at = time.monotonic()
        elif time.monotonic() - self._dropped_at >= _TYPING_PAUSE_SECONDS:
            self._post(Keys(LOST))
            self._dropped_at = None

    def _take_waiting(self) -> list[Press | Keys]:
        """Takes the queued presses and keystrokes, at most `_MOST_KEYS_AT_ONCE`.

        If the queue is empty, it waits briefly for input. That wait also serves as the pause
        between two fetches of the wall view.
        """
        waiting = []
        with suppress(queue.Empty):
            waiting.append(self._outbox.get(timeout=_POLL_SECONDS))
            while len(waiting) < _MOST_KEYS_AT_ONCE:
                waiting.append(self._outbox.get_nowait())
        return waiting

    def _fetch(self) -> None:
        status, body = self._ask("GET", "/api/wall")
        is_shut_out = status == HTTPStatus.UNAUTHORIZED
        if is_shut_out:
            # The answer holds the code that the jury must type to let this screen in.
            status, body = self._ask("POST", "/api/screens")
        if body != self._body:
            is_trouble = is_shut_out or status == HTTPStatus.SERVICE_UNAVAILABLE
            self._heard, self._body = self._parse(body, is_trouble), body
        self._heard_at = time.monotonic()
        if is_shut_out:
            self._closing.wait(_SHUT_OUT_POLL_SECONDS)

    def _ask(self, method: str, path: str) -> tuple[int, bytes]:
        self._connection.request(method, path, headers=self._key_header)
        with closing(self._connection.getresponse()) as response:
            body = response.read(_LARGEST_VIEW)
            # If the body is incomplete, report a lost connection rather than an unreadable answer.
            if response.length:
                raise HTTPException
        return response.status, body

    def _parse(self, body: bytes, is_trouble: bool) -> WallView | Trouble:
        try:
            if is_trouble:
                return self._troubles.validate_json(body)
            return self._views.validate_json(body)
        except ValidationError:
            advice = _("Check the address, and that both have the same version of the program.")
            return Trouble(_("This wall cannot read the kiosk's answer"), (self._address, advice))

    def _post(self, keyed: Press | Keys) -> None:
        if isinstance(keyed, Press):
            fields = {"type": "press", "button": keyed.button, "held": keyed.held}
            if keyed.by_space_bar:
                fields["by_space_bar"] = True
        else:
            fields = {"type": "keys", "text": keyed.text}
        token = self._token if isinstance(self._token, str) else self._token.read_text().strip()
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        self._connection.request("POST", "/api/keys", json.dumps(fields).encode(), headers)
        self._connection.getresponse().read()


def _merged(waiting: list[Press | Keys]) -> list[Press | Keys]:
    """Joins consecutive keystrokes, so that a scanner's whole code takes one request."""
    merged: list[Press | Keys] = []
    for keyed in waiting:
        if merged and isinstance(merged[-1], Keys) and isinstance(keyed, Keys):
            merged[-1] = Keys(merged[-1].text + keyed.text)
        else:
            merged.append(keyed)
    return merged
