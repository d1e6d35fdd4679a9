"""Serving the console from threads of the kiosk's own process.

This uses undocumented parts of waitress: its loop, channel, parser and errors. That is why
pyproject.toml pins waitress to one minor version.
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

from flask import Flask, render_template
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.utilities import RequestEntityTooLarge

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.upkeep.addresses import everywhere

# The number of server threads. Each desk that long-polls for a scan occupies one, so there must be
# more threads than such desks.
_THREADS = 20
MOST_CONNECTIONS = 300
# The server's limit on a request's size, in bytes. Each route has its own lower limit, which gives
# a friendlier error.
LARGEST_UPLOAD = 600_000_000
# The size limit in bytes for a request without a login. It is small, because waitress buffers the
# whole body before the app can refuse it.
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
    """Serves the app for the duration of the `with` block.

    `serves` takes one of the kiosk's own addresses, and returns whether to answer there.
    """
    # Silence waitress's warnings about requests that wait for a thread or are cut short by a stop.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app,
        channels,
        sockets=[listener],
        threads=_THREADS,
        # Waitress refuses all new connections at this limit, even the jury's. So the limit is set
        # above `MOST_CONNECTIONS`, at which `_close_surplus_connection` starts to make room.
        connection_limit=MOST_CONNECTIONS + 100,
        max_request_body_size=LARGEST_WITHOUT_LOGIN,
        max_request_header_size=LARGEST_WITHOUT_LOGIN,
    )
    channel = _channel_with_uploads(app)

    def take_or_hang_up(owner: Any, connection: socket.socket, *rest: Any, **named: Any) -> None:
        if serves(connection.getsockname()[0]):
            channel(owner, connection, *rest, **named)
        else:
            connection.close()

    server.channel_class = take_or_hang_up
    stopping = threading.Event()

    def serve() -> None:
        # Run the loop ourselves, since waitress's own loop cannot be stopped from another thread.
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
    """Closes one connection if there are more than `MOST_CONNECTIONS`.

    It picks the client address with the most connections, and closes the one that has been idle
    longest. One client therefore cannot lock out the jury.
    """
    if len(connections) <= MOST_CONNECTIONS:
        return
    per_address = Counter(each.addr[0] for each in connections)
    # Close only an idle connection: one with a request in progress belongs to another thread.
    idle = [each for each in connections if not each.requests]
    if idle:
        min(idle, key=lambda each: (-per_address[each.addr[0]], each.last_activity)).handle_close()


def _channel_with_uploads(app: Flask) -> type[HTTPChannel]:
    """Returns a waitress channel class that accepts a large body only from a logged-in browser."""

    class TooLarge(RequestEntityTooLarge):
        """The error for a request that is too large, shown as a normal page of the console.

        Waitress's own error page is unstyled, and in English.
        """

        def to_response(self, ident: str | None = None) -> Any:
            with app.test_request_context():
                page = render_template("problem.html", problem=self.body)
            headers = [("Content-Type", "text/html; charset=utf-8")]
            return f"{self.code} {self.reason}", headers, page.encode()

    class Parser(HTTPRequestParser):
        is_logged_in = False

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            self.is_logged_in = app.extensions["has_login_cookie"](self.headers.get("COOKIE", ""))
            if self.is_logged_in:
                self.adj = copy.copy(self.adj)
                self.adj.max_request_body_size = LARGEST_UPLOAD

        def received(self, data: bytes) -> int:
            consumed: int = super().received(data)
            if isinstance(self.error, RequestEntityTooLarge):
                self.error = TooLarge(
                    _("The file is far too large. Go back, and choose another.")
                    if self.is_logged_in
                    else _("Log in with the PIN first.")
                )
            return consumed

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel
