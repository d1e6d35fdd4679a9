"""The routes that grant and revoke permission for another machine's screen to show the wall."""

import re
from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.console.access.guards import screen_key
from kiosk.console.access.screens import Screens
from kiosk.console.refusals import refused_on
from kiosk.support.i18n import _
from kiosk.views.wall import Trouble


def screen_routes(screens: Screens) -> Blueprint:
    routes = Blueprint("screens", __name__)

    @routes.post("/api/screens")
    def ask_to_be_let_in() -> Response:
        """Returns the message with the code that a waiting screen must show. It needs no login."""
        if not re.fullmatch("[0-9a-f]{64}", screen_key()):
            abort(400)
        code = screens.code_for(screen_key(), request.remote_addr or "")
        spaced = f"{code[:3]} {code[3:]}"
        title = _("Code for this screen: {code}", code=spaced)
        advice = _("To let this screen in, type the code in the console, under Kiosk > Screens.")
        return jsonify(asdict(Trouble(title, (advice,))))

    @routes.get("/upkeep/screens")
    def listed() -> str:
        return render_template("screens.html", screens=screens.admitted)

    @routes.post("/upkeep/screens")
    @refused_on("screens.listed")
    def let_in() -> ResponseReturnValue:
        screens.admit(request.form.get("code", ""), request.form.get("name", ""))
        return redirect(url_for(".listed", admitted=1), 303)

    @routes.post("/upkeep/screens/throw-out")
    def throw_out() -> ResponseReturnValue:
        screens.throw_out(request.form.get("screen", ""))
        return redirect(url_for(".listed"), 303)

    return routes
