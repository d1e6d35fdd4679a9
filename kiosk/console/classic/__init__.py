"""The console's pages for classic games: keeping the score, and looking at earlier games."""

from pathlib import Path

from flask import Blueprint, Response, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.documents import shown
from kiosk.console.classic.forms import PlayForm
from kiosk.console.club.fields import download
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.console.services import Services
from kiosk.console.upload_limits import allow_upload
from kiosk.engine.messages import RefusedError
from kiosk.exchange.gcg_import import import_gcg
from kiosk.exchange.gcg_reading import LARGEST_GCG
from kiosk.paper.classic_files import CLASSIC_FILES, classic_file, classic_games, report
from kiosk.paper.markup import templates
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _, ngettext

_PANELS = {
    "controls": "desk/controls.html",
    "move": "classic/move.html",
    "scores": "classic/scores.html",
}
_LONGEST_BOX = 100


def routes(services: Services) -> Blueprint:
    classic = Blueprint("classic", __name__, "static", template_folder="templates")
    jury, access = services.hall.jury, RecordsAccess(services)
    # What was wrong in the files that were imported, by game id. The game's page shows it.
    objections_to: dict[int, list[str]] = {}

    @classic.get("/")
    def sheet() -> str:
        with access.open() as records:
            games = [game for game in classic_games(records) if game.result]
        return render_template("classic/sheet.html", games=games, shown=shown)

    @classic.get("/api/sheet")
    def view() -> Response:
        hall, sheet = jury.sheet()
        minutes, seconds = divmod(hall.wall.clock.seconds_left, 60)
        return jsonify(
            game=hall.game,
            step=hall.step,
            clock=f"{minutes}:{seconds:02}" if sheet and sheet.has_clock and sheet.to_move else "",
            board=render_template("board.html", board=sheet.board) if sheet else "",
            panels={
                name: render_template(template, view=hall, sheet=sheet)
                for name, template in _PANELS.items()
            },
        )

    @classic.get("/api/games/<id:game_id>/try")
    def try_move(game_id: int) -> Response:
        move, rack = (request.args.get(box, "")[:_LONGEST_BOX] for box in ("move", "rack"))
        try:
            play = PlayForm(type="play", move=move, rack=rack).command(jury.game(game_id).rules)
            points, board = jury.try_play(game_id, play)
        except RefusedError as error:
            return jsonify(text=explain(error))
        text = ngettext("{count} point.", "{count} points.", points)
        return jsonify(text=text, board=render_template("board.html", board=board))

    @classic.get("/games/<id:game_id>")
    def game(game_id: int) -> str:
        return render_template(
            "classic/game.html",
            game_id=game_id,
            document=access.in_worker(report, game_id),
            board=jury.record(game_id).board(None),
            objections=objections_to.get(game_id) if "imported" in request.args else None,
            parts=templates().get_template("parts.html").module,
            href=lambda _link: "",
        )

    @classic.get(f"/games/<id:game_id>/<any{CLASSIC_FILES}:name>")
    def document(game_id: int, name: str) -> ResponseReturnValue:
        content = access.in_worker(classic_file, game_id, name)
        return download(content, " ".join((_("Classic game"), str(game_id))), Path(name).suffix)

    @classic.post("/games")
    @refused_on("classic.sheet")
    def upload() -> ResponseReturnValue:
        allow_upload(LARGEST_GCG)
        file = request.files.get("file")
        if file is None or not file.filename:
            raise KioskError(_("Choose a file first."))
        game_id, objections = access.in_worker(import_gcg, Path(file.filename), file.read())
        objections_to[game_id] = objections
        return redirect(f"/classic/games/{game_id}?imported", 303)

    return classic
