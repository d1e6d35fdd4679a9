"""The home page, the wall's picture, and logging in and out."""

import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from flask import Blueprint, Response, current_app, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from kiosk.console.access import Access
from kiosk.console.access.guards import is_logged_in, login_token
from kiosk.console.access.logins import LOGIN_SECONDS
from kiosk.console.services import Services
from kiosk.support import fonts
from kiosk.support.errors import KioskError


def page_routes(services: Services) -> Blueprint:
    access = services.access
    pages = login_routes(access, lambda problem: render_template("login.html", problem=problem))

    pages.add_app_template_global(page_asked_for)

    @pages.get("/")
    def home() -> str:
        return render_template("desk/page.html" if is_logged_in(access) else "login.html")

    @pages.post("/logout")
    def log_out() -> ResponseReturnValue:
        access.logins.end(login_token(access))
        response = redirect("/", 303)
        response.delete_cookie(access.cookie_name)
        return response

    @pages.get("/wall.png")
    def wall_picture() -> Response:
        return Response(services.picture_of(services.hall.wall()), mimetype="image/png")

    return pages


def login_routes(access: Access, ask_again: Callable[[str], str]) -> Blueprint:
    """The routes for the login and the fonts. They are also used when the kiosk cannot start.

    After a refused PIN, `ask_again` is called with the reason. It returns the page to show.
    """
    pages = Blueprint("pages", __name__)

    @pages.route("/login", methods=["GET", "POST"])
    def log_in() -> ResponseReturnValue:
        response = redirect(_own_page(request.form.get("next", "")), 303)
        if request.method == "POST":
            try:
                access.check(request.form.get("pin", ""), request.remote_addr or "")
            except KioskError as error:
                return ask_again(str(error)), 401
            # End this browser's previous login. Otherwise it would stay valid after the user logs
            # out.
            access.logins.end(login_token(access))
            token = access.logins.begin()
            # Use Max-Age rather than Expires. Expires would be computed from the Pi's clock, which
            # may be wrong.
            response.set_cookie(
                access.cookie_name, token, LOGIN_SECONDS, httponly=True, samesite="Strict"
            )
        return response

    @pages.get("/fonts/<any(regular, bold):weight>.ttf")
    def font(weight: str) -> Response:
        return send_file(fonts.BOLD if weight == "bold" else fonts.REGULAR)

    return pages


def page_asked_for() -> str:
    """Returns the address to go to after logging in, for a request that lacked a login."""
    if request.endpoint == "pages.log_in":
        return _own_page(request.form.get("next", ""))
    if request.method == "GET":
        query = request.query_string.decode(errors="replace")
        return _own_page(f"{quote(request.path)}?{query}".removesuffix("?"))
    # A form was sent. Go back to the page that it was on.
    return _own_page((request.referrer or "").removeprefix(request.host_url.rstrip("/")))


def _own_page(address: str) -> str:
    """Returns `address` if it is the path of one of the console's pages, and "/" otherwise."""
    # Browsers take an address that starts with two slashes for another site.
    is_path = re.fullmatch(r"/\w[!-~]*", address)
    routes = current_app.url_map.bind("")
    return address if is_path and routes.test(unquote(address.partition("?")[0]), "GET") else "/"
