"""The API routes that serve the wall view and receive all commands."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import TypeAdapter

from kiosk.console.envelopes import console_request, wall_request
from kiosk.console.services import Services
from kiosk.engine import commands
from kiosk.engine.corrections import Signed
from kiosk.engine.messages import SecondSlipError, UnlistedWordError
from kiosk.hall.requests import Answer, Reply
from kiosk.support.errors import explain
from kiosk.views.wall import WallView


def api_routes(services: Services) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    hall, wall_json = services.hall, TypeAdapter(WallView).dump_json

    @api.get("/wall")
    def wall() -> Response:
        return Response(wall_json(hall.wall()), mimetype="application/json")

    @api.post("/commands")
    def command() -> tuple[Response, int]:
        return _answer(hall.submit(console_request(json_body(), hall)))

    @api.post("/preview")
    def preview() -> Response:
        """Returns HTML that shows what a correction would change.

        If the hall has a question about the correction, that question is returned instead.
        """
        asked = console_request(json_body(), hall)
        command = asked.command
        if not (isinstance(command, commands.Command) and isinstance(command, Signed)):
            abort(400)
        if not command.by:
            abort(400)
        try:
            view = hall.jury.preview(asked.game or 0, command)
        except SecondSlipError as error:
            return jsonify(answer=Answer.SECOND_SLIP, text=explain(error))
        except UnlistedWordError as error:
            return jsonify(answer=Answer.UNLISTED_WORD, text=explain(error))
        html = render_template("preview.html", preview=view)
        return jsonify(answer=Answer.DONE, html=html, is_finished=view.is_after_check)

    @api.post("/keys")
    def keys() -> tuple[Response, int]:
        return _answer(hall.submit(wall_request(json_body(), hall)))

    return api


def json_body() -> bytes:
    # Require JSON, which a form on another site cannot send. This prevents cross-site requests.
    if not request.is_json:
        abort(415)
    return request.get_data()


def _answer(reply: Reply) -> tuple[Response, int]:
    return jsonify(asdict(reply)), 200 if reply.answer is Answer.DONE else 409
