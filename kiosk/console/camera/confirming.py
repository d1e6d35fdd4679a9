"""The page on which the jury confirms the camera's slips, a screenful at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import BaseModel, Field, ValidationError

from kiosk.camera.recognition.referee import Referee
from kiosk.console.camera.stacks import Stack, stacks_of, with_notes
from kiosk.console.services import Services
from kiosk.drivers.sheet_scanner import has_sheet_scanner, is_scanning
from kiosk.hall.camera.requests import ConfirmSlip, LeaveOutSlip
from kiosk.hall.requests import Request, ScanPile
from kiosk.slips.layout import SLIP
from kiosk.support.i18n import _, ngettext

# The most slips that are sent to the page at once. The page shows as many as fit on the screen.
MOST_STRIPS = 48
# The panels of the desk page that this page shows too.
_PANELS = ("ruling", "highest")


class _Decision(BaseModel):
    id: str
    # The slip's confirmed text, or None to discard the slip.
    text: str | None

    @property
    def command(self) -> ConfirmSlip | LeaveOutSlip:
        return LeaveOutSlip(self.id) if self.text is None else ConfirmSlip(self.id, self.text)


class _Decisions(BaseModel):
    slips: list[_Decision] = Field(max_length=MOST_STRIPS)


def add_routes(blueprint: Blueprint, services: Services) -> None:
    hall = services.hall

    @blueprint.get("/")
    def page() -> str:
        return render_template("camera/queue.html")

    @blueprint.get("/api/queue")
    def screenful() -> Response:
        """Returns the slips for the page to show.

        The query parameter `shown` lists the slips now on the page. While any of those is still
        waiting, only those are returned. After that, the next slips are returned.
        """
        snapshot, shown = hall.snapshot, request.args.getlist("shown")
        game, waiting = snapshot.in_play, snapshot.waiting_slips
        heading = ngettext("{count} slip waits", "{count} slips wait", len(waiting))
        stacks = []
        if game and waiting:
            chosen = [slip for slip in waiting if slip.id in shown] or waiting
            found = stacks_of(chosen, game, Referee(hall.jury.lexicon(game), game))
            stacks = with_notes(list(_first_strips(found)), game, waiting)
        turn = game.turn(stacks[0].strips[0].slip.turn_id).number if game and stacks else 0
        desk = hall.jury.desk()
        return jsonify(
            game=desk.game,
            step=desk.step,
            panels={name: render_template(f"camera/{name}.html", view=desk) for name in _PANELS},
            stacks=[_as_json(stack) for stack in stacks],
            turn=_("Turn {number}", number=turn) if turn else "",
            count=heading,
            is_playing=game is not None,
            has_scanner=has_sheet_scanner(services.devices),
            is_scanning=is_scanning(services.devices),
            pile=services.pile.report(),
        )

    @blueprint.post("/api/decide")
    def decide() -> Response:
        """Confirms or discards slips.

        Each slip is a separate request to the hall, so a large batch cannot delay a turn's signal.
        """
        if not request.is_json:
            abort(415)
        try:
            decisions = _Decisions.model_validate_json(request.get_data())
        except ValidationError:
            abort(400)
        replies = [hall.submit(Request(decision.command)) for decision in decisions.slips]
        return jsonify(replies=[asdict(reply) for reply in replies])

    @blueprint.post("/api/scan")
    def scan() -> Response:
        return jsonify(asdict(hall.submit(Request(ScanPile()))))

    @blueprint.get("/waiting/<slip_id>.jpg")
    def waiting_picture(slip_id: str) -> Response:
        for slip in hall.snapshot.waiting_slips:
            if slip.id == slip_id:
                return _jpeg(slip.sighting.picture)
        return abort(404)

    @blueprint.get("/pictures/<id:game_id>/<int(max=9999):turn_id>/<int(max=9999):player>.jpg")
    def picture(game_id: int, turn_id: int, player: int) -> Response:
        """Returns a slip's saved picture. If none is saved, it looks among the waiting slips."""
        hall.jury.game(game_id)  # Raises if the game does not exist.
        snapshot = hall.snapshot
        if kept := hall.camera_records.pictures_of(game_id).picture(turn_id, player):
            return _jpeg(kept.read_bytes())
        for slip in snapshot.waiting_slips:
            if snapshot.game_id == game_id and slip.key == (turn_id, player):
                return _jpeg(slip.sighting.picture)
        return abort(404)


def _first_strips(stacks: Iterable[Stack]) -> Iterator[Stack]:
    room = MOST_STRIPS
    for stack in stacks:
        yield replace(stack, strips=stack.strips[:room])
        room -= len(stack.strips)
        if room <= 0:
            return


def _as_json(stack: Stack) -> dict[str, object]:
    strips = [
        {
            "id": strip.slip.id,
            "text": strip.text,
            "html": render_template("camera/strip.html", strip=strip, stack=stack, paper=SLIP),
        }
        for strip in stack.strips
    ]
    html = render_template("camera/stack.html", stack=stack)
    return {"html": html, "strips": strips, "is_highest": bool(stack.note)}


def _jpeg(content: bytes) -> Response:
    return Response(content, mimetype="image/jpeg")
