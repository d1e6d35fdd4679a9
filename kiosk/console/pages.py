"""The page itself, logging in, and what can be downloaded."""

from flask import Blueprint, Response, redirect, render_template, request, send_file, session
from flask.typing import ResponseReturnValue

from kiosk import fonts
from kiosk.console.guards import is_logged_in
from kiosk.console.services import Services
from kiosk.errors import KioskError
from kiosk.i18n import _
from kiosk.paper.game_export import game_tsv, slips_csv
from kiosk.paper.slips_pdf import slips_pdf
from kiosk.slips.batch import slip_codes


def page_routes(services: Services) -> Blueprint:
    pages = Blueprint("pages", __name__)

    @pages.get("/")
    def home() -> str:
        return render_template("console.html" if is_logged_in() else "login.html")

    @pages.route("/login", methods=["GET", "POST"])
    def log_in() -> ResponseReturnValue:
        if request.method == "POST":
            try:
                services.access.check(request.form.get("pin", ""), request.remote_addr or "")
            except KioskError as error:
                return render_template("login.html", problem=str(error)), 401
            session["jury"] = session.permanent = True
        return redirect("/", 303)

    @pages.post("/logout")
    def log_out() -> ResponseReturnValue:
        session.clear()
        return redirect("/", 303)

    @pages.get("/fonts/<any(regular, bold):weight>.ttf")
    def font(weight: str) -> Response:
        return send_file(fonts.BOLD if weight == "bold" else fonts.REGULAR)

    @pages.get("/wall.png")
    def wall_picture() -> Response:
        return Response(services.wall_picture(), mimetype="image/png")

    @pages.get("/print/slips.pdf")
    def slips() -> Response:
        codes = slip_codes(request.args.get("players", ""), request.args.get("turns", ""))
        pdf = services.worker.submit(slips_pdf, codes).result()
        return Response(pdf, mimetype="application/pdf")

    @pages.get("/export/<any('game.tsv', 'slips.csv'):name>")
    def export(name: str) -> Response:
        game = services.hall.game
        if game is None:
            raise KioskError(_("No game is being played."))
        text = game_tsv(game) if name == "game.tsv" else slips_csv(game)
        headers = {"Content-Disposition": f"attachment; filename={name}"}
        return Response(text, mimetype="text/plain", headers=headers)

    return pages
