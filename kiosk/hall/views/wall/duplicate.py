"""Builds the wall's view of a duplicate game. A turn's slips stay secret until a word is laid."""

from dataclasses import replace

from kiosk.engine.game import IN_A_TURN, Game, Phase
from kiosk.engine.standings import doubtful_words, is_provisional, public_standings
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.views.wall.board import missed_tops, tiles_of, word_laid
from kiosk.hall.views.wall.reports import reports
from kiosk.views.wall import Scene, StandingView, WallView

_SCENES: dict[Phase, Scene] = {
    Phase.READY: "ready",
    Phase.RACK: "rack",
    Phase.THINKING: "thinking",
    Phase.WRITING: "writing",
    Phase.COLLECTING: "collecting",
    Phase.LAID: "laid",
    Phase.BREAK: "break",
    Phase.RESULT: "result",
    Phase.FINISHED: "idle",
}


def with_duplicate(empty: WallView, game: Game, snapshot: Snapshot) -> WallView:
    is_finished = game.phase is Phase.FINISHED
    rack = game.turns[-1].rack if game.phase in (*IN_A_TURN, Phase.LAID) else ""
    number = game.next_number if game.phase is Phase.READY else len(game.turns)
    is_to_be_written = game.phase in (Phase.READY, *IN_A_TURN)
    return replace(
        empty,
        scene=_SCENES[game.phase],
        turn=number,
        rack=tiles_of(rack, game.rules),
        last_word=word_laid(game.laid_turns[-1], game.rules) if game.laid_turns else None,
        follows_cancelled_turn=(
            is_to_be_written and number > 1 and game.turn_numbered(number - 1).cancelled
        ),
        maximum=game.maximum,
        standings=_standings(game),
        # In a finished game, missing slips no longer matter. Its result is provisional only if a
        # later correction added a doubtful word.
        provisional=bool(doubtful_words(game)) if is_finished else is_provisional(game),
        reports=reports(game, snapshot.settings),
        review=missed_tops(game, snapshot.review) if is_finished else None,
    )


def _standings(game: Game) -> tuple[StandingView, ...]:
    return tuple(
        StandingView(
            each.rank, each.player, game.names.get(each.player, ""), each.total, each.percent
        )
        for each in public_standings(game)
    )
