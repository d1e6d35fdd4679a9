"""The JSON routes."""

from dataclasses import asdict, replace

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import TypeAdapter

from kiosk.console.forms import console_request, wall_request
from kiosk.console.services import Services
from kiosk.errors import KioskError
from kiosk.hall.requests import Answer, Reply
from kiosk.i18n import _
from kiosk.slips.code import SlipCode
from kiosk.views.wall import ClockView, WallView

PANELS = (
    "controls",
    "leader",
    "scans",
    "rulings",
    "turns",
    "slips",
    "standings",
    "games",
    "devices",
)


def api_routes(services: Services) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    hall, wall_json = services.hall, TypeAdapter(WallView).dump_json

    @api.get("/wall")
    def wall() -> Response:
        return Response(wall_json(hall.wall()), mimetype="application/json")

    @api.get("/console")
    def console() -> Response:
        """The parts of the page as HTML, and what its script must know."""
        view = hall.jury(request.args.get("turn", type=int))
        panels = {
            name: render_template(f"panels/{name}.html", view=view, devices=services.devices)
            for name in PANELS
        }
        clock = view.wall.clock
        # The picture follows the clock in steps, to spare a Pi the work.
        coarse = ClockView(clock.seconds_left // 5, clock.paused)
        return jsonify(
            game=view.game,
            step=view.step,
            scene=view.wall.scene,
            clock=f"{clock.seconds_left // 60}:{clock.seconds_left % 60:02}"
            if view.wall.rack
            else "",
            notice=view.wall.notice,
            picture=str(hash(replace(view.wall, clock=coarse))),
            last_collected=view.last_collected,
            incomplete=[turn.id for turn in view.turns if turn.missing],
            scans=[asdict(scan) for scan in view.scans],
            panels=panels,
        )

    @api.get("/slip-number")
    def slip_number() -> Response:
        code = SlipCode.parse(request.args.get("text", ""))
        if hall.game is None:
            raise KioskError(_("No game is being played."))
        return jsonify(player=code.player, turn=hall.game.turn_numbered(code.turn).id)

    @api.post("/commands")
    def command() -> tuple[Response, int]:
        return _answer(hall.submit(console_request(_json_body())))

    @api.post("/keys")
    def keys() -> tuple[Response, int]:
        return _answer(hall.submit(wall_request(_json_body())))

    return api


def _json_body() -> bytes:
    # No form on another site can send this type.
    if not request.is_json:
        abort(415)
    return request.get_data()


def _answer(reply: Reply) -> tuple[Response, int]:
    return jsonify(asdict(reply)), 200 if reply.answer is Answer.DONE else 409
