"""The minimal console used while the kiosk cannot start: one page, and a message for the wall."""

from collections.abc import Callable
from pathlib import Path

from flask import Blueprint, Flask, Response, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined

from kiosk.console.access import Access
from kiosk.console.access.guards import guard, is_logged_in
from kiosk.console.guides import guide_routes
from kiosk.console.pages import login_routes
from kiosk.console.typed_text import TidiedRequest
from kiosk.console.upkeep.backups import backup_named, keep_upload
from kiosk.console.upload_limits import allow_upload
from kiosk.support import i18n
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Press
from kiosk.upkeep.backups.folders import once_each
from kiosk.upkeep.backups.zip_file import LARGEST_BACKUP
from kiosk.upkeep.failed_start import FailedStart

_HERE = Path(__file__).parent


def standby_app(
    failure: FailedStart, data: DataFolder, access: Access, addresses: Callable[[], tuple[str, ...]]
) -> Flask:
    """Builds the app.

    Its endpoints are named like those of the real console, because `guard` checks them by name.
    """
    app = Flask(__name__, root_path=str(_HERE.parent))
    app.request_class = TidiedRequest
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BACKUP
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.globals.update(_=_, language=i18n.language)
    guard(app, access)
    app.register_blueprint(Blueprint("upkeep", __name__, template_folder="templates"))
    app.register_blueprint(_pages(failure, data, access))
    app.register_blueprint(guide_routes())
    app.register_blueprint(_api(failure, addresses))

    @app.errorhandler(401)
    @app.errorhandler(404)
    @app.errorhandler(405)
    def elsewhere(_error: Exception) -> ResponseReturnValue:
        if "/api/" in request.path:
            return jsonify(answer="refused", text=failure.title, outcome=""), 503
        return redirect("/", 303)

    return app


def _pages(failure: FailedStart, data: DataFolder, access: Access) -> Blueprint:
    def page(problem: str = "", asks_about_empty: bool = False) -> str:
        return render_template(
            "upkeep/failed_start.html",
            failure=failure,
            backups=once_each(failure.backups.all()),
            needs_pin=not is_logged_in(access),
            problem=problem,
            asks_about_empty=asks_about_empty,
        )

    pages = login_routes(access, page)

    @pages.get("/")
    def home() -> str:
        return page()

    @pages.post("/way-out")
    def way_out() -> ResponseReturnValue:
        allow_upload(LARGEST_BACKUP)
        match request.form.get("way", "accept"):
            case "accept":
                failure.accept()
            case "empty" if "sure" not in request.form:
                return page(asks_about_empty=True)
            case "empty":
                failure.start_empty()
            case "upload":
                failure.restore(keep_upload(data))
            case name:
                failure.restore(backup_named(failure.backups, name))
        return page()

    @pages.errorhandler(KioskError)
    @pages.errorhandler(OSError)
    def refused(error: KioskError | OSError) -> ResponseReturnValue:
        return page(explain(error)), 400

    return pages


def _api(failure: FailedStart, addresses: Callable[[], tuple[str, ...]]) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")

    @api.get("/wall")
    def wall() -> ResponseReturnValue:
        lines = [
            failure.refusal or failure.problem,
            _("Hold NEXT: {action}", action=failure.proposal),
            failure.advice,
            _("Console: {url}", url="  ".join(addresses())),
        ]
        return jsonify(title=failure.title, lines=lines), 503

    @api.post("/keys")
    def keys() -> Response:
        holding_next = {"type": "press", "button": "next", "held": True}
        if request.get_json() in (holding_next, holding_next | {"by_space_bar": True}):
            failure.hear(Press(Button.NEXT, held=True))
        return jsonify(answer="done", text="", outcome="")

    return api
