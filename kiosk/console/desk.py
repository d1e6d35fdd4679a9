"""The routes that the jury's desk page calls while it is open."""

import threading
from dataclasses import asdict, replace
from functools import lru_cache

from flask import Blueprint, Response, jsonify, render_template, request

from kiosk.console.forms import optional_number
from kiosk.console.services import Services
from kiosk.engine.messages import UnreadableError
from kiosk.engine.moves import Move
from kiosk.engine.notation import drop_accents, parse_direction, parse_square, parse_word
from kiosk.hall.views.jury import Jury
from kiosk.support.i18n import language
from kiosk.views.jury import DeskView, PickListView, WordView
from kiosk.views.wall import ClockView

PANELS = ("controls", "leader", "turns", "slips", "scans", "alerts")
MOST_DESKS_WAITING = 12

_WAIT_SECONDS = 0.35


def desk_routes(services: Services) -> Blueprint:
    desk = Blueprint("desk", __name__, url_prefix="/api")
    hall, jury = services.hall, services.hall.jury
    waiting_places = threading.Semaphore(MOST_DESKS_WAITING)
    # Build only one desk's view at a time. Otherwise many threads would compete for the GIL, and
    # the hall's writer would have to wait for all of them after each call to SQLite.
    one_at_a_time = threading.Lock()

    @desk.get("/desk")
    def view() -> Response:
        """Returns the page's panels as HTML, and the state that its script needs.

        The optional query parameter `wait` is the id of the newest scan that the page has. If it is
        given, the request waits briefly for a newer scan (long polling). A scan thus reaches the
        page at once.
        """
        newest = request.args.get("wait", type=int)
        if newest is not None and waiting_places.acquire(blocking=False):
            try:
                hall.wait_for_scan(newest, _WAIT_SECONDS)
            finally:
                waiting_places.release()
        with one_at_a_time:
            shown = jury.desk(request.args.get("turn", type=int), request.args.get("desk", ""))
            panels = {
                panel: render_template(f"desk/{panel}.html", view=shown, services=services)
                for panel in PANELS
            }
            panels["words"] = _words_panel(shown.words, language())
            return jsonify(**_facts(shown), panels=panels)

    @desk.get("/games/<id:game>/turns/<int:turn>/picks")
    def picks(game: int, turn: int) -> Response:
        """For a slip that is being typed: returns who the player is, and which moves would fit."""
        with one_at_a_time:
            who = jury.who(game, turn, request.args.get("player", 0, int))
            return jsonify(**asdict(_picks(jury, game, turn)), who=asdict(who))

    @desk.get("/games/<id:game>/turns/<int:turn>/board")
    def board(game: int, turn: int) -> Response:
        """Returns the board on which a turn was played, as HTML. Turn 0 means the current board."""
        return jsonify(html=render_template("board.html", board=jury.record(game).board(turn)))

    @desk.get("/games/<id:game>/turns/<int:turn>/best")
    def best(game: int, turn: int) -> Response:
        return jsonify(html=render_template("best.html", moves=jury.best_moves(game, turn)))

    @desk.get("/games/<id:game>/word")
    def word(game: int) -> Response:
        found = jury.word(game, parse_word(request.args.get("word", "")).upper())
        return jsonify(html=render_template("looked_up.html", word=found))

    return desk


@lru_cache(maxsize=4)
def _words_panel(words: tuple[WordView, ...], _language: str) -> str:
    """Renders the panel of words to rule on. It is cached, as it is slow and seldom changes."""
    return render_template("desk/words.html", words=words)


def _picks(jury: Jury, game: int, turn: int) -> PickListView:
    word, square, direction = (
        request.args.get(box, "").strip() for box in ("word", "square", "direction")
    )
    if not (square or direction):
        points = optional_number(request.args.get("claimed", ""))
        return jury.picks(game, turn, points, drop_accents(word).upper())
    try:
        start = parse_square(square, jury.game(game).rules.axis)
        move = Move(parse_word(word), start, parse_direction(direction))
    except UnreadableError:  # The text is incomplete, as it is still being typed.
        return PickListView(())
    return PickListView((jury.try_move(game, turn, move),))


def _facts(view: DeskView) -> dict[str, object]:
    wall, clock = view.wall, view.wall.clock
    # The page fetches a new screenshot of the wall whenever the value "picture" below changes.
    # Round the clock to five seconds for that value, so that a Pi need not draw one every second.
    coarse = ClockView(clock.seconds_left // 5, clock.paused)
    return {
        "game": view.game,
        "step": view.step,
        "scene": wall.scene,
        "clock": f"{clock.seconds_left // 60}:{clock.seconds_left % 60:02}" if wall.rack else "",
        "notice": wall.notice,
        "picture": str(hash(replace(wall, clock=coarse))),
        "last_collected": view.last_collected,
        "scans": [asdict(scan) for scan in view.scans],
        "scanners": view.own_scanners,
        "scanners_of_others": view.scanners_of_others,
        "turns": [
            {
                "id": turn.id,
                "number": turn.number,
                "rack": turn.rack,
                "word_laid": turn.word_laid,
                "takes_slips": turn.takes_slips,
                "is_incomplete": bool(turn.missing),
            }
            for turn in view.turns
        ],
    }
