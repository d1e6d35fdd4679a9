"""Building what the players see. Nothing of a turn's slips is in it until the word is laid."""

import math
from dataclasses import replace

from kiosk import i18n
from kiosk.engine.board import Board, Square
from kiosk.engine.game import IN_A_TURN, ON_THE_CLOCK, Game, Laid, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.rules import Rules
from kiosk.engine.standings import is_provisional, standings
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.steps import next_step
from kiosk.views.wall import (
    BlankView,
    ClockView,
    Scene,
    SquareView,
    StandingView,
    TileView,
    WallView,
    WordLaidView,
    ZerosView,
)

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
    game, step = snapshot.game, next_step(snapshot.game)
    idle = WallView(
        language=i18n.language(),
        simulated=snapshot.simulated,
        scene="idle",
        page=snapshot.page,
        turn=0,
        board=_board(Board.empty(snapshot.rules.layout.size), (), snapshot.rules),
        rack=(),
        clock=ClockView(math.ceil(snapshot.rules.second_signal), paused=False),
        last_word=None,
        follows_cancelled_turn=False,
        maximum=game.maximum if game else 0,
        standings=_standings(game) if game else (),
        provisional=False,
        zeros=(),
        next_does=step.label,
        next_is_held=step.held,
        next_is_possible=step.command is not None,
        notice="",
    )
    if game is None or game.phase is Phase.FINISHED:
        return idle
    last = game.laid_turns[-1] if game.laid_turns else None
    laid = last.laid if last else None
    rack = game.turns[-1].rack if game.phase in (*IN_A_TURN, Phase.LAID) else ""
    number = game.next_number if game.phase is Phase.READY else len(game.turns)
    copying = game.phase in (Phase.LAID, Phase.BREAK, Phase.READY, Phase.RACK)
    return replace(
        idle,
        scene=_SCENES[game.phase],
        turn=number,
        follows_cancelled_turn=number > 1 and game.turn_numbered(number - 1).cancelled,
        board=_board(
            game.board, laid.placement.new_squares if laid and copying else (), game.rules
        ),
        rack=tuple(_tile(letter, game.rules) for letter in rack),
        last_word=_word_laid(last.number, laid) if last and laid else None,
        provisional=is_provisional(game),
        zeros=tuple(_zeros(turn) for turn in reversed(game.laid_turns)),
    )


def wall_at(still: WallView, snapshot: Snapshot, now: float) -> WallView:
    game, clock = snapshot.game, still.clock
    if game and game.phase is not Phase.FINISHED:
        time_is_up = game.phase in (Phase.COLLECTING, Phase.LAID)
        left = 0 if time_is_up else game.rules.second_signal - snapshot.clock.used(now)
        paused = game.phase in ON_THE_CLOCK and not snapshot.clock.is_running
        clock = ClockView(max(0, math.ceil(left)), paused)
    notice = snapshot.notice.text if now < snapshot.notice.until else ""
    return replace(still, clock=clock, notice=notice)


def _tile(letter: str, rules: Rules) -> TileView:
    return TileView(letter, rules.tiles.values[letter])


def _board(
    board: Board, new: tuple[Square, ...], rules: Rules
) -> tuple[tuple[SquareView, ...], ...]:
    def view(square: Square) -> SquareView:
        premium, letter = rules.layout.premiums[square], board.letters.get(square)
        tile = _tile(letter, rules) if letter else None
        return SquareView(premium.letter, premium.word, tile, is_new=square in new)

    size = range(rules.layout.size)
    return tuple(tuple(view(Square(row, column)) for column in size) for row in size)


def _word_laid(number: int, laid: Laid) -> WordLaidView:
    word, square, direction = laid.placement.move
    blanks = tuple(
        BlankView(letter.upper(), str(place), swapped=place in laid.swapped)
        for place, letter in laid.placement.new_letters().items()
        if letter.islower()
    )
    return WordLaidView(number, word, str(square), direction.value, laid.placement.score, blanks)


def _standings(game: Game) -> tuple[StandingView, ...]:
    return tuple(
        StandingView(
            each.rank, each.player, game.names.get(each.player, ""), each.total, each.percent
        )
        for each in standings(game)
    )


def _zeros(turn: Turn) -> ZerosView:
    zeros = {
        player: verdict
        for player, verdict in turn.verdicts.items()
        if verdict.outcome not in (Outcome.VALID, Outcome.DOUBTFUL)
    }
    refused = {word for verdict in zeros.values() for word in verdict.words_at_fault}
    return ZerosView(turn.number, tuple(sorted(zeros)), tuple(sorted(refused)))
