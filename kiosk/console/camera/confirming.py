"""The queue: a screenful of slips, each beside its proposal."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import BaseModel, ValidationError

from kiosk.console.camera.slip_row import row_of
from kiosk.console.services import Services
from kiosk.hall.requests import Answer, Reply
from kiosk.slips.layout import SLIP
from kiosk.support.i18n import ngettext

SCREENFUL = 6


class _Decision(BaseModel):
    id: str
    # None leaves the slip out.
    text: str | None


def add_routes(blueprint: Blueprint, services: Services) -> None:
    @blueprint.get("/")
    def page() -> str:
        return render_template("camera/queue.html")

    @blueprint.get("/api/queue")
    def screenful() -> Response:
        """The page names the slips that it shows, and gets others only when those are done."""
        queue = services.lookout.queue
        game, waiting = queue.waiting()
        shown = request.args.getlist("shown")
        slips = [slip for slip in waiting if slip.id in shown] or waiting[:SCREENFUL]
        rows = []
        for slip in slips if game else ():
            assert game
            highest = max(each.points for each in waiting if each.turn_id == slip.turn_id)
            row = row_of(slip, game, queue.referee(game), slip.points == highest)
            html = render_template("camera/row.html", row=row, paper=SLIP)
            rows.append({"id": slip.id, "html": html})
        count = ngettext("{count} slip waits", "{count} slips wait", len(waiting))
        return jsonify(rows=rows, count=count, is_playing=game is not None)

    @blueprint.post("/api/decide")
    def decide() -> tuple[Response, int]:
        if not request.is_json:
            abort(415)
        try:
            decision = _Decision.model_validate_json(request.get_data())
        except ValidationError:
            abort(400)
        queue, reply = services.lookout.queue, Reply(Answer.DONE)
        if decision.text is None:
            queue.dismiss(decision.id)
        else:
            reply = queue.confirm(decision.id, decision.text)
        return jsonify(asdict(reply)), 200 if reply.answer is Answer.DONE else 409

    @blueprint.get("/waiting/<slip_id>.jpg")
    def waiting_picture(slip_id: str) -> Response:
        slip = services.lookout.queue.find(slip_id) or abort(404)
        return Response(slip.sighting.picture, mimetype="image/jpeg")

    @blueprint.get("/pictures/<id:game_id>/<int(max=9999):turn_id>/<int(max=9999):player>.jpg")
    def picture(game_id: int, turn_id: int, player: int) -> Response:
        found = services.lookout.queue.picture(game_id, turn_id, player) or abort(404)
        return Response(found, mimetype="image/jpeg")
