"""What every request passes first. Players have phones, and sit on the same network."""

import ipaddress
import secrets
import socket
from collections.abc import Mapping
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request
from werkzeug.http import parse_cookie

from kiosk.console.access import Access

_WITHOUT_LOGIN = {"static", "pages.home", "pages.log_in", "pages.font", "api.wall"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask, access: Access) -> None:
    # For the server, which must know before the body of a request comes in.
    app.extensions["is_logged_in"] = lambda cookies: _has_token(parse_cookie(cookies), access)

    @app.before_request
    def check() -> None:
        if not _is_our_name(request.host):
            abort(421)
        if request.method == "POST" and request.origin not in (None, request.host_url.rstrip("/")):
            abort(403)
        if request.endpoint == "api.keys":
            token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            if not secrets.compare_digest(token.encode(), access.wall_token.encode()):
                abort(401)
        elif request.endpoint not in (None, *_WITHOUT_LOGIN) and not is_logged_in(access):
            abort(401)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def is_logged_in(access: Access) -> bool:
    return _has_token(request.cookies, access)


def _has_token(cookies: Mapping[str, str], access: Access) -> bool:
    cookie = cookies.get(access.cookie_name, "")
    return secrets.compare_digest(cookie.encode(), access.login_token.encode())


def _is_our_name(host: str) -> bool:
    """Any other name could be a stranger's that was pointed at this machine (DNS rebinding)."""
    own = socket.gethostname().lower().partition(".")[0]
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in ("localhost", own, f"{own}.local") or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
