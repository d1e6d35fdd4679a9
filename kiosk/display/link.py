"""The wall's line to the hall: it fetches the wall view and passes on what is keyed in."""

import json
import queue
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from pydantic import TypeAdapter, ValidationError

from kiosk.presses import Press
from kiosk.views.wall import WallView

_POLL_SECONDS = 0.1
_LOST_AFTER_SECONDS = 2


class HallLink:
    def __init__(self, host: str, port: int, token: str) -> None:
        self._connection = HTTPConnection(host, port, timeout=_LOST_AFTER_SECONDS)
        self._token = token
        self._parse = TypeAdapter(WallView).validate_json
        self._outbox: queue.SimpleQueue[Press | str] = queue.SimpleQueue()
        self._body = b""
        self._view: WallView | None = None
        self._heard_at = 0.0
        threading.Thread(target=self._exchange, daemon=True).start()

    @property
    def view(self) -> WallView | None:
        """None when the hall has been silent too long."""
        return self._view if time.monotonic() - self._heard_at < _LOST_AFTER_SECONDS else None

    def send(self, keyed: Press | str) -> None:
        self._outbox.put(keyed)

    def _exchange(self) -> None:
        while True:
            try:
                self._fetch()
                with suppress(queue.Empty):
                    self._post(self._outbox.get(timeout=_POLL_SECONDS))
            except (OSError, HTTPException, ValidationError):
                self._connection.close()
                time.sleep(_POLL_SECONDS)
                # A press that arrived late could land in another phase.
                while not self._outbox.empty():
                    self._outbox.get()

    def _fetch(self) -> None:
        self._connection.request("GET", "/api/wall")
        with closing(self._connection.getresponse()) as response:
            body = response.read()
        if body != self._body:
            self._view, self._body = self._parse(body), body
        self._heard_at = time.monotonic()

    def _post(self, keyed: Press | str) -> None:
        if isinstance(keyed, Press):
            fields = {"type": "press", "button": keyed.button, "held": keyed.held}
        else:
            fields = {"type": "typed", "text": keyed}
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self._token}"}
        self._connection.request("POST", "/api/keys", json.dumps(fields).encode(), headers)
        self._connection.getresponse().read()
