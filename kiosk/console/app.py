"""The console as a Flask application."""

from flask import Flask, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException
from werkzeug.routing import IntegerConverter, Map

from kiosk.console import after_check, camera, classic, club, upkeep, words
from kiosk.console.access.guards import guard
from kiosk.console.api import api_routes
from kiosk.console.desk import desk_routes
from kiosk.console.guides import guide_routes
from kiosk.console.pages import page_routes
from kiosk.console.records import record_routes
from kiosk.console.screens import screen_routes
from kiosk.console.services import Services
from kiosk.console.typed_text import TidiedRequest
from kiosk.engine.messages import RefusedError
from kiosk.hall.requests import Answer
from kiosk.store.database import LARGEST_ID
from kiosk.support import i18n
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _

LARGEST_REQUEST = 16_000

_PARTS = {
    "/after-check": after_check.routes,
    "/camera": camera.routes,
    "/classic": classic.routes,
    "/club": club.routes,
    "/upkeep": upkeep.routes,
    "/words": words.routes,
}


class _Id(IntegerConverter):
    def __init__(self, routes: Map) -> None:
        super().__init__(routes, max=LARGEST_ID)


def create_app(services: Services) -> Flask:
    app = Flask(__name__)
    app.request_class = TidiedRequest
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    app.url_map.converters["id"] = _Id
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.globals.update(
        _=_, ngettext=i18n.ngettext, percent=i18n.percent, language=i18n.language
    )
    guard(app, services.access)
    app.register_blueprint(api_routes(services))
    app.register_blueprint(desk_routes(services))
    app.register_blueprint(record_routes(services))
    app.register_blueprint(page_routes(services))
    app.register_blueprint(guide_routes())
    app.register_blueprint(screen_routes(services.access.screens))
    for prefix, routes in _PARTS.items():
        app.register_blueprint(routes(services), url_prefix=prefix)
    for refusal in (KioskError, RefusedError):
        app.register_error_handler(refusal, lambda error: _problem(explain(error), 400))
    app.register_error_handler(OSError, _disk_problem)
    app.register_error_handler(HTTPException, _http_problem)
    return app


def _disk_problem(error: OSError) -> ResponseReturnValue:
    """Reports a full, read-only or failing disk in a plain sentence, like any other refusal."""
    current_app.logger.warning("%s %s: %s", request.method, request.path, error)
    return _problem(explain(error), 400)


def _http_problem(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    sentences = {
        401: _("Log in with the PIN first."),
        403: _("This request came from another site."),
        404: _("This page does not exist."),
        413: _("The request is too large."),
        421: _("Open the console by the kiosk's own name or address."),
        500: _("Something went wrong in the kiosk; look and try again."),
    }
    return _problem(sentences.get(status, _("The kiosk does not understand this request.")), status)


def _problem(text: str, status: int) -> ResponseReturnValue:
    if "/api/" in request.path:
        return jsonify(answer=Answer.REFUSED, text=text, outcome=""), status
    if status == 401:
        # Someone who sent a form must learn that it was not carried out.
        return render_template("login.html", problem=text if request.method == "POST" else ""), 401
    return render_template("problem.html", problem=text), status
