"""Builds what the after-check page shows: the open score sheet, and the list of all sheets."""

from collections.abc import Mapping
from dataclasses import dataclass

from kiosk.club.score_sheets import is_counted_on_wrongly
from kiosk.engine.commands import CheckSheet
from kiosk.engine.duplicate.decide_sheet import SheetTrial
from kiosk.engine.duplicate.unknown_turns import known_points, total_of
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome
from kiosk.hall.views.jury.parts import letters_of, slip_view, word_views
from kiosk.support.i18n import say
from kiosk.views.jury import SlipView, WordView


@dataclass(frozen=True)
class LineView:
    slip: SlipView
    rack: str
    counts: bool
    # The row, column and letter of each square of the line's move.
    letters: tuple[tuple[int, int, str], ...]
    # The player's total up to and including this turn. It is None from the first unknown turn on.
    running_total: int | None
    maximum: int
    running_maximum: int
    is_changed: bool
    # The line's points before the change, or None if the points do not change.
    was: int | None
    # Why the line was changed: the reason that the jury typed, or else one that the kiosk suggests.
    # If there is neither, this is empty and the jury must type a reason.
    reason: str
    # The words of this line that need a ruling.
    waiting: tuple[WordView, ...]


@dataclass(frozen=True)
class SheetView:
    player: int
    name: str
    is_new: bool
    checked_by: str
    total: int
    # The player's points, not counting the unknown turns. `total` does include those turns.
    known: int
    lines: list[LineView]


@dataclass(frozen=True)
class ListedSheet:
    player: int
    name: str
    total: int
    is_checked: bool
    # The wrong total that the player wrote on the sheet, or None if there is no adding error.
    miscounted: int | None


def sheet_view(before: Game, sheet: CheckSheet, trial: SheetTrial, name: str) -> SheetView:
    game, player = trial.game, sheet.player
    reasons = {line.turn: line.reason for line in sheet.lines}
    lines, maximum = [], 0
    total: int | None = 0
    for turn in game.turns:
        slip, verdict = slip_view(game, turn, player), turn.verdicts.get(player)
        maximum += turn.score
        total = None if total is None or game.is_unknown(player, turn) else total + slip.points
        move, usual = verdict.move if verdict else None, trial.corrected.get(turn.id)
        old = before.turn(turn.id).verdicts.get(player)
        lines.append(
            LineView(
                slip,
                turn.rack,
                counts=not turn.is_annulled and turn.laid is not None,
                letters=letters_of(move) if move else (),
                running_total=total,
                maximum=turn.score,
                running_maximum=maximum,
                is_changed=turn.id in reasons,
                was=old.points if old and turn.id in trial.corrected else None,
                reason=reasons.get(turn.id) or (say(usual) if usual else ""),
                waiting=_waiting(game, turn, player),
            )
        )
    check = before.checked_sheets.get(player)
    return SheetView(
        player,
        name,
        player not in before.players,
        check.author if check else "",
        total_of(game, player),
        known_points(game, player),
        lines,
    )


def sheets_to_check(game: Game, names: Mapping[int, str]) -> list[ListedSheet]:
    """Lists the game's players, plus the entrants in `names` who have no points yet."""
    listed = []
    for player in sorted({*game.players, *names}):
        check = game.checked_sheets.get(player)
        written = check.written_total if check else None
        miscounted = written if is_counted_on_wrongly(game, player) else None
        total = total_of(game, player)
        listed.append(ListedSheet(player, names.get(player, ""), total, bool(check), miscounted))
    return listed


def _waiting(game: Game, turn: Turn, player: int) -> tuple[WordView, ...]:
    verdict = turn.verdicts.get(player)
    if verdict is None or verdict.outcome is not Outcome.DOUBTFUL or turn.is_annulled:
        return ()
    return word_views(game, verdict.words_at_fault, [turn])
