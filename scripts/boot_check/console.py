"""The kiosk's console, as a tablet on the network cable sees it."""

import json
from http import HTTPStatus
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from pydantic import TypeAdapter

from kiosk.views.wall import WallView
from scripts.boot_check.disks import PIN

_ANSWER_SECONDS = 60
_VIEWS = TypeAdapter(WallView)


class Console:
    def __init__(self, port: int) -> None:
        self._url = f"http://127.0.0.1:{port}"
        self._browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def fetch(self, path: str, posted: bytes | None = None) -> bytes:
        """Logs in when the console asks for it, as it does after each start."""
        try:
            return self._open(path, posted)
        except HTTPError as error:
            if error.code != HTTPStatus.UNAUTHORIZED:
                raise
        self._open("/login", f"pin={PIN}".encode())
        return self._open(path, posted)

    def wall(self) -> WallView:
        return _VIEWS.validate_json(self.fetch("/api/wall"))

    def health(self) -> str:
        """Returns the findings of the Health page, as HTML."""
        return str(json.loads(self.fetch("/upkeep/api/health"))["findings"])

    def run_id(self) -> str:
        """Returns an id that differs after each start of the kiosk."""
        return str(json.loads(self.fetch("/upkeep/api/run"))["run_id"])

    def _open(self, path: str, posted: bytes | None) -> bytes:
        with self._browser.open(self._url + path, posted, _ANSWER_SECONDS) as response:
            return bytes(response.read())
