"""Serving the console from threads of the kiosk's own process."""

import errno
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from kiosk.errors import KioskError
from kiosk.i18n import _

_THREADS = 8
# Above every route's own limit, which has the friendlier answer. waitress keeps it on disk.
_LARGEST_BODY = 600_000_000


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
        max_request_body_size=_LARGEST_BODY,
        asyncore_use_poll=True,
    )
    thread = threading.Thread(target=server.run, name="console", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()
        # The loop ends when it has no channel left, and only its own thread may close them.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))
        thread.join()
