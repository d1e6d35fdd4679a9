"""The pages on which the jury reviews and corrects a game, during play or afterwards."""

from flask import Blueprint, Response, abort, jsonify, redirect, render_template
from flask.typing import ResponseReturnValue

from kiosk.console.services import Services
from kiosk.engine.game import Phase
from kiosk.hall.views.jury.record import Record
from kiosk.views.jury import RecordView, TurnView

_GAME = "/<id:game>"


def record_routes(services: Services) -> Blueprint:
    records = Blueprint("records", __name__, url_prefix="/games")
    hall = services.hall

    def page(template: str, record: Record, game: RecordView, **shown: object) -> str:
        return render_template(f"records/{template}.html", record=record, game=game, **shown)

    @records.get("/")
    def latest() -> ResponseReturnValue:
        game = hall.snapshot.game_id
        return redirect(f"{game}/") if game else render_template("records/none.html")

    @records.get(f"{_GAME}/<any(grid, words, history):name>")
    @records.get(f"{_GAME}/", defaults={"name": "grid"})
    def whole_game(game: int, name: str) -> ResponseReturnValue:
        if (found := hall.jury.game(game)).rules.classic:
            return redirect(
                f"/classic/games/{game}" if found.phase is Phase.FINISHED else "/classic/"
            )
        record = hall.jury.record(game)
        return page(name, record, record.summary())

    @records.get(f"{_GAME}/api/version")
    def version(game: int) -> Response:
        record = hall.jury.record(game)
        return jsonify(
            version=record.version, step=record.step, is_being_played=record.has_a_turn_being_played
        )

    @records.get(f"{_GAME}/turns/<int:turn>/")
    def one_turn(game: int, turn: int) -> str:
        record = hall.jury.record(game)
        summary = record.summary()
        return page("turn", record, summary, turn=_turn(summary, turn))

    @records.get(f"{_GAME}/players/<int:player>/")
    def one_player(game: int, player: int) -> str:
        record = hall.jury.record(game)
        found = next((each for each in record.players() if each.player == player), None)
        return page("player", record, record.summary(), player=found or abort(404))

    @records.get(f"{_GAME}/turns/<int:turn>/players/<int:player>/")
    def one_slip(game: int, turn: int, player: int) -> str:
        record = hall.jury.record(game)
        summary = record.summary()
        shown = _turn(summary, turn)
        pictures = hall.camera_records.pictures_of(game)
        slip = record.slip(turn, player)
        return page("slip", record, summary, turn=shown, slip=slip, pictured=pictures.players(turn))

    return records


def _turn(game: RecordView, turn_id: int) -> TurnView:
    return next((turn for turn in game.turns if turn.id == turn_id), None) or abort(404)
