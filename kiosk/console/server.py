"""Serving the console from threads of the kiosk's own process."""

import copy
import errno
import logging
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# More than there are desks that may wait for a scan.
_THREADS = 20
# Above each route's own limit, which has the friendlier answer. waitress takes in a whole body
# first, on disk, so without login it must be small.
LARGEST_UPLOAD = 600_000_000
LARGEST_WITHOUT_LOGIN = 100_000


def listen(host: str, port: int) -> socket.socket:
    if not host.strip():
        raise KioskError(_("Give an address to listen on, such as 127.0.0.1 or 0.0.0.0."))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise KioskError(
                _("Port {port} is in use; choose another with --port.", port=port)
            ) from error
        raise KioskError(
            _("The console cannot listen on {host}, port {port}.", host=host, port=port)
        ) from error


@contextmanager
def serving(app: Flask, listener: socket.socket) -> Iterator[None]:
    # waitress warns of every request that waits for a thread or is cut short by a stop.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app,
        channels,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=500,
        max_request_body_size=LARGEST_WITHOUT_LOGIN,
        max_request_header_size=LARGEST_WITHOUT_LOGIN,
    )
    server.channel_class = _channel_with_uploads(app.extensions["is_logged_in"])
    stopping = threading.Event()

    def serve() -> None:
        # waitress's own loop has no way to be stopped from another thread.
        while not stopping.is_set():
            wasyncore.loop(timeout=1, use_poll=True, map=channels, count=1)

    thread = threading.Thread(target=serve, name="console", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()
        stopping.set()
        server.pull_trigger()
        thread.join()
        wasyncore.close_all(channels)


def _channel_with_uploads(is_logged_in: Callable[[str], bool]) -> type[HTTPChannel]:
    class Parser(HTTPRequestParser):
        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if is_logged_in(self.headers.get("COOKIE", "")):
                self.adj = copy.copy(self.adj)
                self.adj.max_request_body_size = LARGEST_UPLOAD

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel
