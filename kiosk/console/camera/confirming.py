"""The queue: a screenful of slips, each beside its proposal."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import BaseModel, ValidationError

from kiosk.camera.recognition.referee import Referee
from kiosk.console.camera.slip_row import row_of
from kiosk.console.services import Services
from kiosk.hall.camera.requests import ConfirmSlip, LeaveOutSlip
from kiosk.hall.camera.waiting import most_urgent_first
from kiosk.hall.requests import Answer, Request
from kiosk.slips.layout import SLIP
from kiosk.support.i18n import ngettext

SCREENFUL = 6


class _Decision(BaseModel):
    id: str
    # None leaves the slip out.
    text: str | None


def add_routes(blueprint: Blueprint, services: Services) -> None:
    hall = services.hall

    @blueprint.get("/")
    def page() -> str:
        return render_template("camera/queue.html")

    @blueprint.get("/api/queue")
    def screenful() -> Response:
        """The page names the slips that it shows, and gets others only when those are done."""
        snapshot, shown = hall.snapshot, request.args.getlist("shown")
        game, rows = snapshot.in_play, []
        if game and snapshot.waiting_slips:
            waiting = most_urgent_first(snapshot.waiting_slips, game)
            referee = Referee(hall.jury.lexicon(game), game)
            for slip in [each for each in waiting if each.id in shown] or waiting[:SCREENFUL]:
                highest = max(each.points for each in waiting if each.turn_id == slip.turn_id)
                row = row_of(slip, game, referee, is_highest=slip.points == highest)
                html = render_template("camera/row.html", row=row, paper=SLIP)
                rows.append({"id": slip.id, "html": html})
        count = ngettext("{count} slip waits", "{count} slips wait", len(snapshot.waiting_slips))
        return jsonify(rows=rows, count=count, is_playing=game is not None)

    @blueprint.post("/api/decide")
    def decide() -> tuple[Response, int]:
        if not request.is_json:
            abort(415)
        try:
            decision = _Decision.model_validate_json(request.get_data())
        except ValidationError:
            abort(400)
        if decision.text is None:
            reply = hall.submit(Request(LeaveOutSlip(decision.id)))
        else:
            reply = hall.submit(Request(ConfirmSlip(decision.id, decision.text)))
        return jsonify(asdict(reply)), 200 if reply.answer is Answer.DONE else 409

    @blueprint.get("/waiting/<slip_id>.jpg")
    def waiting_picture(slip_id: str) -> Response:
        for slip in hall.snapshot.waiting_slips:
            if slip.id == slip_id:
                return _jpeg(slip.sighting.picture)
        return abort(404)

    @blueprint.get("/pictures/<id:game_id>/<int(max=9999):turn_id>/<int(max=9999):player>.jpg")
    def picture(game_id: int, turn_id: int, player: int) -> Response:
        """The picture of a slip that has been judged, or else of one that waits."""
        hall.jury.game(game_id)  # Refuses a game that is not there.
        snapshot = hall.snapshot
        if kept := hall.camera_records.pictures_of(game_id).picture(turn_id, player):
            return _jpeg(kept.read_bytes())
        for slip in snapshot.waiting_slips:
            if snapshot.game_id == game_id and slip.key == (turn_id, player):
                return _jpeg(slip.sighting.picture)
        return abort(404)


def _jpeg(content: bytes) -> Response:
    return Response(content, mimetype="image/jpeg")
