"""Someone at the console, without a browser. The tests use it too."""

import json
import urllib.error
import urllib.request
import uuid
from typing import Any


class Client:
    def __init__(self, url: str) -> None:
        self.url = url
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )

    def fetch(self, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        try:
            response = self._opener.open(urllib.request.Request(self.url + path, body, headers))
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read()

    def json(self, path: str) -> Any:
        return json.loads(self.fetch(path)[1])

    def log_in(self, pin: str) -> int:
        return self.fetch("login", f"pin={pin}".encode())[0]

    def send(self, **command: object) -> Any:
        return self.send_from(self.json("api/desk"), uuid.uuid4().hex, command)

    def send_from(self, desk: Any, request: str, command: dict[str, object], **more: object) -> Any:
        """Sends a command for the game and the step that `desk` shows."""
        body = {"id": request, "game": desk["game"], "step": desk["step"], "command": command}
        content = json.dumps(body | more).encode()
        return json.loads(self.fetch("api/commands", content, Content_Type="application/json")[1])
