"""Works out which unconfirmed slips hold up the game, and whose slips are still missing."""

from collections.abc import Iterable, Sequence

from kiosk.engine import events
from kiosk.engine.duplicate.best_slips import best_valid_score
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.standings import missing_slips
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_MOST_NUMBERS_NAMED = 12


def check_nothing_is_passed_over(
    waiting: Sequence[WaitingSlip], is_scanning: bool, happened: Sequence[events.Event], after: Game
) -> None:
    """Raises KioskError if the events `happened` would ignore a slip that waits for the jury.

    A word cannot be laid while a waiting slip may score more. The game cannot finish while a
    waiting slip may change someone's points. Neither can happen while the sheet scanner runs. The
    error's text names no points, because the wall may show it.
    """
    for event in happened:
        lays_a_word = isinstance(event, events.WordLaid) and not after.script
        if is_scanning and (lays_a_word or isinstance(event, events.GameFinished)):
            raise KioskError(_("Wait until the whole pile has been scanned."))
        if isinstance(event, events.WordLaid) and lays_a_word:
            turn = after.turn(event.turn)
            if higher := players_above(turn.score, waiting, turn):
                raise KioskError(judge_these_first(higher))
        elif isinstance(event, events.GameFinished):
            for turn in after.turns:
                if players := {slip.player for slip in _unjudged(waiting, turn)}:
                    text = _(
                        "Turn {turn}: the slip of no. {numbers} still waits for the jury.",
                        turn=turn.number,
                        numbers=listed(players),
                    )
                    raise KioskError(text)


def judge_these_first(players: Iterable[int]) -> str:
    return _("First judge the slip of no. {numbers}: it may be highest.", numbers=listed(players))


def players_above(points: int, waiting: Iterable[WaitingSlip], turn: Turn) -> set[int]:
    """Returns the players whose unconfirmed slip may score more than `points`."""
    return {slip.player for slip in _unjudged(waiting, turn) if slip.may_score > points}


def to_judge_first(waiting: Sequence[WaitingSlip], turn: Turn) -> set[int]:
    """Returns the players whose slip a person must check before the word can be laid.

    There are two kinds:

    - The highest of the slips that the camera is sure of, if it beats the slips already entered.
    - Each waiting slip that may score more than both that slip and the entered ones.
    """
    best = best_valid_score(turn)
    sure = [slip for slip in waiting if slip.turn_id == turn.id and slip.needs_no_jury(turn)]
    highest = max(sure, key=lambda slip: (slip.points, -slip.player), default=None)
    first = set()
    if highest and highest.points > best:
        first, best = {highest.player}, highest.points
    return first | players_above(best, waiting, turn)


def for_the_jury(waiting: Sequence[WaitingSlip], turn: Turn) -> set[int]:
    """Returns the players whose slip of this turn must be checked by a person."""
    of_turn = [slip for slip in waiting if slip.turn_id == turn.id]
    players = {slip.player for slip in of_turn if not slip.needs_no_jury(turn)}
    if turn.laid:
        return players | players_above(turn.laid.placement.score, of_turn, turn)
    return players | to_judge_first(of_turn, turn)


def holding_up(waiting: Sequence[WaitingSlip], game: Game, turn: Turn) -> set[int]:
    """Returns the players whose waiting slip for `turn` holds up the game.

    Until the turn's word is laid, such a slip blocks laying it. Afterwards it blocks finishing.
    """
    if turn.laid:
        return {slip.player for slip in _unjudged(waiting, turn)}
    is_collected = game.phase is Phase.COLLECTING and not turn.is_annulled
    return to_judge_first(waiting, turn) if is_collected else set()


def lacking(waiting: Sequence[WaitingSlip], game: Game, turn: Turn) -> list[int]:
    """The players whose slip of this turn is neither judged nor waiting."""
    if turn.is_annulled:
        return []
    # Also expect a slip from new players. They are not in `game.players` until their first slip is
    # judged, so find them among the waiting slips.
    joining = {slip.player for slip in waiting}.difference(game.players)
    here = {slip.player for slip in waiting if slip.turn_id == turn.id}
    return sorted(joining.union(missing_slips(game, turn)) - here)


def listed(numbers: Iterable[int]) -> str:
    """
    >>> listed([12, 3]), listed(range(1, 151))
    ('3, 12', '1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 (+138)')
    """
    ordered = sorted(numbers)
    named = ", ".join(map(str, ordered[:_MOST_NUMBERS_NAMED]))
    more = len(ordered) - _MOST_NUMBERS_NAMED
    return f"{named} (+{more})" if more > 0 else named


def _unjudged(waiting: Iterable[WaitingSlip], turn: Turn) -> list[WaitingSlip]:
    """The turn's waiting slips that may still change a player's points."""
    of_turn = (slip for slip in waiting if slip.turn_id == turn.id and not turn.is_annulled)
    return [slip for slip in of_turn if not slip.only_adds_its_word(turn)]
