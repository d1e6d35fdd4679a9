"""Serving the console from threads of the kiosk's own process.

This builds on parts of waitress that its manual does not describe: its loop, channel and parser.
That is why pyproject.toml holds waitress to one minor version.
"""

import copy
import errno
import logging
import socket
import threading
from collections import Counter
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
from kiosk.upkeep.addresses import everywhere

# A desk holds a thread while it waits for a scan, so there are more threads than waiting desks.
_THREADS = 20
MOST_CONNECTIONS = 300
# Each route has a lower limit of its own, with a friendlier answer.
LARGEST_UPLOAD = 600_000_000
# waitress saves the whole body of a request before the console sees it.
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
def serving(
    app: Flask, listener: socket.socket, serves: Callable[[str], bool] = everywhere
) -> Iterator[None]:
    """`serves` says whether to answer a connection that came in at this address of the kiosk."""
    # waitress warns of every request that waits for a thread or is cut short by a stop.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app,
        channels,
        sockets=[listener],
        threads=_THREADS,
        # At this limit waitress would stop accepting anyone, so it must never be reached.
        connection_limit=MOST_CONNECTIONS + 100,
        max_request_body_size=LARGEST_WITHOUT_LOGIN,
        max_request_header_size=LARGEST_WITHOUT_LOGIN,
    )
    channel = _channel_with_uploads(app.extensions["has_login_cookie"])

    def take_or_hang_up(owner: Any, connection: socket.socket, *rest: Any, **named: Any) -> None:
        if serves(connection.getsockname()[0]):
            channel(owner, connection, *rest, **named)
        else:
            connection.close()

    server.channel_class = take_or_hang_up
    stopping = threading.Event()

    def serve() -> None:
        # waitress's own loop has no way to be stopped from another thread.
        while not stopping.is_set():
            wasyncore.loop(timeout=1, use_poll=True, map=channels, count=1)
            _close_surplus_connection(list(server.active_channels.values()))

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


def _close_surplus_connection(connections: list[Any]) -> None:
    """Keeps room for the jury: the address with the most connections loses its quietest one."""
    if len(connections) <= MOST_CONNECTIONS:
        return
    per_address = Counter(each.addr[0] for each in connections)
    # One whose request is being answered belongs to another thread.
    idle = [each for each in connections if not each.requests]
    if idle:
        min(idle, key=lambda each: (-per_address[each.addr[0]], each.last_activity)).handle_close()


def _channel_with_uploads(has_login_cookie: Callable[[str], bool]) -> type[HTTPChannel]:
    """A connection on which only a browser that is logged in may send a large body."""

    class Parser(HTTPRequestParser):
        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if has_login_cookie(self.headers.get("COOKIE", "")):
                self.adj = copy.copy(self.adj)
                self.adj.max_request_body_size = LARGEST_UPLOAD

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel
