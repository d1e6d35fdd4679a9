"""The whole console while the kiosk cannot start: one page, and a message for the wall."""

from collections.abc import Callable
from pathlib import Path

from flask import Blueprint, Flask, Response, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined

from kiosk.console.access import Access
from kiosk.console.guards import guard, is_logged_in
from kiosk.console.pages import entrance
from kiosk.console.upkeep.backups import backup_named, keep_upload
from kiosk.support import i18n
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Press
from kiosk.upkeep.backup_file import LARGEST_BACKUP
from kiosk.upkeep.backups import once_each
from kiosk.upkeep.rescue import Rescue

_HERE = Path(__file__).parent


def rescue_app(
    rescue: Rescue, data: DataFolder, access: Access, addresses: Callable[[], tuple[str, ...]]
) -> Flask:
    """Its endpoints have the names that the guard knows from the real console."""
    app = Flask(__name__, root_path=str(_HERE.parent))
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BACKUP
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.globals.update(_=_, language=i18n.language)
    guard(app, access)
    app.register_blueprint(Blueprint("upkeep", __name__, template_folder="templates"))
    app.register_blueprint(_pages(rescue, data, access))
    app.register_blueprint(_api(rescue, addresses))

    @app.errorhandler(401)
    @app.errorhandler(404)
    @app.errorhandler(405)
    def elsewhere(_error: Exception) -> ResponseReturnValue:
        if "/api/" in request.path:
            return jsonify(answer="refused", text=rescue.title, outcome=""), 503
        return redirect("/", 303)

    return app


def _pages(rescue: Rescue, data: DataFolder, access: Access) -> Blueprint:
    def page(problem: str = "") -> str:
        return render_template(
            "upkeep/rescue.html",
            rescue=rescue,
            backups=once_each(rescue.backups.all()),
            needs_pin=not is_logged_in(access),
            problem=problem,
        )

    pages = entrance(access, page)

    @pages.get("/")
    def home() -> str:
        return page()

    @pages.post("/way-out")
    def way_out() -> ResponseReturnValue:
        match request.form.get("way", "accept"):
            case "accept":
                rescue.accept()
            case "empty":
                rescue.start_empty()
            case "upload":
                rescue.restore(keep_upload(data))
            case name:
                rescue.restore(backup_named(rescue.backups, name))
        return page()

    @pages.errorhandler(KioskError)
    @pages.errorhandler(OSError)
    def refused(error: KioskError | OSError) -> ResponseReturnValue:
        return page(explain(error)), 400

    return pages


def _api(rescue: Rescue, addresses: Callable[[], tuple[str, ...]]) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")

    @api.get("/wall")
    def wall() -> ResponseReturnValue:
        lines = [
            rescue.refusal or rescue.problem,
            _("Hold NEXT: {action}", action=rescue.proposal),
            rescue.advice,
            _("Console: {url}", url="  ".join(addresses())),
        ]
        return jsonify(title=rescue.title, lines=lines), 503

    @api.post("/keys")
    def keys() -> Response:
        if request.get_json() == {"type": "press", "button": "next", "held": True}:
            rescue.hear(Press(Button.NEXT, held=True))
        return jsonify(answer="done", text="", outcome="")

    return api
