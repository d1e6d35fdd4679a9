"""Building what the players see. Nothing of a turn's slips is in it until the word is laid."""

import math
from dataclasses import replace

from kiosk.engine.game import IN_A_TURN, ON_THE_CLOCK, Game, Phase
from kiosk.engine.standings import is_provisional, public_standings
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.steps import next_step
from kiosk.hall.views.wall.board import board_view, missed_tops, tiles_of, word_laid
from kiosk.hall.views.wall.box import box_view
from kiosk.hall.views.wall.classic import with_classic
from kiosk.hall.views.wall.reports import reports
from kiosk.hall.views.wall.welcome import welcome
from kiosk.support import i18n
from kiosk.views.wall import ClockView, Scene, StandingView, WallView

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


def still_wall(snapshot: Snapshot) -> WallView:
    """All that does not change with time; `wall_at` adds the rest."""
    game, step, settings = snapshot.game, next_step(snapshot.game), snapshot.settings.wall
    rules = game.rules if game else snapshot.rules
    seconds = math.ceil(rules.second_signal)
    empty = WallView(
        language=i18n.language(),
        theme=settings.theme,
        margin=settings.margin,
        simulated=snapshot.simulated,
        scene="idle",
        page=snapshot.page,
        turn=0,
        board=board_view(rules, game),
        rack=(),
        alphabet=tuple(settings.call_words().items()),
        clock=ClockView(seconds, paused=False, seconds_in_all=seconds),
        last_word=None,
        follows_cancelled_turn=False,
        maximum=0,
        standings=(),
        provisional=False,
        reports=(),
        first_drawer=snapshot.first_drawer,
        welcome=welcome(snapshot),
        review=None,
        next_does=step.label,
        next_is_held=step.held,
        next_is_possible=step.command is not None,
        notice="",
    )
    if game and game.rules.classic:
        return with_classic(empty, game)
    return _with_game(empty, game, snapshot) if game else empty


def wall_at(still: WallView, snapshot: Snapshot, now: float) -> WallView:
    game, clock = snapshot.game, still.clock
    if game and game.phase is not Phase.FINISHED:
        time_is_up = game.phase in (Phase.COLLECTING, Phase.LAID)
        left = 0 if time_is_up else game.rules.second_signal - snapshot.clock.used(now)
        paused = game.phase in ON_THE_CLOCK and not snapshot.clock.is_running
        clock = replace(clock, seconds_left=max(0, math.ceil(left)), paused=paused)
    notice = snapshot.notice.text if now < snapshot.notice.until else ""
    return replace(
        still, clock=clock, notice=notice, box=box_view(snapshot.controls, snapshot.in_play)
    )


def _with_game(empty: WallView, game: Game, snapshot: Snapshot) -> WallView:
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
        provisional=not is_finished and is_provisional(game),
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
