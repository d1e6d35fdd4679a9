"""The access checks on every request. They matter because players' phones share the network."""

import ipaddress
import secrets
import socket
from urllib.parse import urlsplit

import psutil
from flask import Flask, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.http import parse_cookie

from kiosk.console.access import Access
from kiosk.support.i18n import _

_OPEN_TO_ALL = {
    "static",
    "pages.home",
    "pages.log_in",
    "pages.font",
    "screens.ask_to_be_let_in",
    "guides.file",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask, access: Access) -> None:
    def has_login_cookie(header: str) -> bool:
        return access.logins.is_live(parse_cookie(header).get(access.cookie_name, ""))

    # Only a logged-in browser may upload a large file. `server.py` calls this function to find out
    # whether a browser is logged in, before it receives the request's body.
    app.extensions["has_login_cookie"] = has_login_cookie

    @app.before_request
    def check() -> ResponseReturnValue | None:
        if not _is_our_name(request.host):
            abort(421)
        if request.method == "POST" and request.origin not in (None, request.host_url.rstrip("/")):
            abort(403)
        # A request without an endpoint needs no login: it only gets a 404 or a redirect.
        if request.endpoint is None or request.endpoint in _OPEN_TO_ALL:
            return None
        if request.endpoint == "api.wall":
            return None if _may_see_the_wall(access) else _not_let_in()
        is_keyboard = request.endpoint == "api.keys"
        if not (_has_wall_token(access) if is_keyboard else is_logged_in(access)):
            abort(401)
        return None

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def login_token(access: Access) -> str:
    return request.cookies.get(access.cookie_name, "")


def is_logged_in(access: Access) -> bool:
    return access.logins.is_live(login_token(access))


def screen_key() -> str:
    return request.headers.get("Screen-Key", "")


def is_own_machine(address: str) -> bool:
    try:
        if ipaddress.ip_address(address).is_loopback:
            return True
    except ValueError:
        return False
    interfaces = psutil.net_if_addrs().values()
    return any(own.address == address for interface in interfaces for own in interface)


def _may_see_the_wall(access: Access) -> bool:
    if is_logged_in(access) or access.screens.is_admitted(screen_key()):
        return True
    return is_own_machine(request.remote_addr or "")


def _not_let_in() -> ResponseReturnValue:
    text = _("This screen has not been let in.")
    return jsonify(answer="refused", text=text, outcome=""), 401


def _has_wall_token(access: Access) -> bool:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    return secrets.compare_digest(token.encode(), access.wall_token.encode())


def _is_our_name(host: str) -> bool:
    """Whether a Host header names this machine. Refusing other names prevents DNS rebinding."""
    own = socket.gethostname().lower().partition(".")[0]
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in ("localhost", own, f"{own}.local") or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
