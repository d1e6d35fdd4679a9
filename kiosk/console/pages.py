"""The page itself, and logging in and out."""

from flask import Blueprint, Response, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from kiosk import fonts
from kiosk.console.guards import is_logged_in
from kiosk.console.services import Services
from kiosk.errors import KioskError


def page_routes(services: Services) -> Blueprint:
    pages, access = Blueprint("pages", __name__), services.access

    @pages.get("/")
    def home() -> str:
        return render_template("desk/page.html" if is_logged_in(access) else "login.html")

    @pages.route("/login", methods=["GET", "POST"])
    def log_in() -> ResponseReturnValue:
        response = redirect("/", 303)
        if request.method == "POST":
            try:
                access.check(request.form.get("pin", ""), request.remote_addr or "")
            except KioskError as error:
                return render_template("login.html", problem=str(error)), 401
            access.admit(response)
        return response

    @pages.post("/logout")
    def log_out() -> ResponseReturnValue:
        response = redirect("/", 303)
        response.delete_cookie(access.cookie_name)
        return response

    @pages.get("/fonts/<any(regular, bold):weight>.ttf")
    def font(weight: str) -> Response:
        return send_file(fonts.BOLD if weight == "bold" else fonts.REGULAR)

    @pages.get("/wall.png")
    def wall_picture() -> Response:
        return Response(services.picture_of(services.hall.wall()), mimetype="image/png")

    return pages
