"""Building what the players see."""

import math
from dataclasses import replace

from kiosk.engine.game import ON_THE_CLOCK, Game, Phase
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.steps import next_step
from kiosk.hall.views.wall.board import board_view
from kiosk.hall.views.wall.box import box_view, waits_for_yes
from kiosk.hall.views.wall.classic import with_classic
from kiosk.hall.views.wall.duplicate import with_duplicate
from kiosk.hall.views.wall.tournament import with_tournament
from kiosk.hall.views.wall.welcome import welcome
from kiosk.support import i18n
from kiosk.support.i18n import _
from kiosk.views.wall import ClockView, WallView


def static_wall(snapshot: Snapshot) -> WallView:
    """Builds the part of the wall view that is slow to build and seldom changes.

    The caller caches it. `wall_at` adds the clock, the notice and the work at the box.
    """
    tournament = snapshot.tournament
    if tournament is None:
        return _wall_of(snapshot.game, snapshot)
    # Before a tournament's first game, the latest game is an ordinary club game, so do not show it.
    game = snapshot.game if tournament.results.game(snapshot.game_id) else None
    return with_tournament(_wall_of(game, snapshot), tournament, snapshot)


def _wall_of(game: Game | None, snapshot: Snapshot) -> WallView:
    step, settings = next_step(game, snapshot.tournament), snapshot.settings.wall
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
    if game is None:
        return empty
    return (
        with_classic(empty, game) if game.rules.classic else with_duplicate(empty, game, snapshot)
    )


def wall_at(static: WallView, snapshot: Snapshot, now: float) -> WallView:
    game, clock = snapshot.game, static.clock
    if game and game.phase is not Phase.FINISHED:
        time_is_up = game.phase in (Phase.COLLECTING, Phase.LAID)
        left = 0 if time_is_up else game.rules.second_signal - snapshot.clock.used(now)
        paused = game.phase in ON_THE_CLOCK and not snapshot.clock.is_running
        clock = replace(clock, seconds_left=max(0, math.ceil(left)), paused=paused)
    # The box shows the camera's waiting slips only if sure readings are entered automatically.
    # Otherwise the jury goes through those slips on a tablet.
    at_the_box = snapshot.waiting_slips if snapshot.settings.camera.accept_sure else ()
    box = box_view(snapshot.controls, snapshot.in_play, at_the_box)
    # If the jury works at the box, tell it to confirm with YES that the highest slip is in. A jury
    # with tablets has a button for that in the console.
    if game and box.count and waits_for_yes(game):
        static = replace(static, next_does=_("Highest slip in? The jury says YES"))
    notice = snapshot.notice.text if now < snapshot.notice.until else ""
    # After a game the wall stays on the result, so the leader may switch off without seeing the
    # welcome screen. Show that screen's warning, such as a missing backup, under the result too.
    if static.scene == "idle" and static.page == "standings" and not box.menu:
        notice = notice or static.welcome.warning
    return replace(static, clock=clock, notice=notice, box=box)
