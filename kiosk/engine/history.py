"""Describes what a ruling or a repair changed, for the game's history."""

from kiosk.engine import events
from kiosk.engine.corrections import Correction, PointsChange, Signature
from kiosk.engine.duplicate.unknown_turns import total_of
from kiosk.engine.duplicate.usual_reasons import usual_reason
from kiosk.engine.game import Absence, Game, Turn
from kiosk.engine.messages import Message, message
from kiosk.engine.notation import format_move


def correction_of(event: events.Event, by: Signature, before: Game, after: Game) -> Correction:
    in_turns = _points_changed(before, after)
    in_totals = _totals_changed(before, after, in_turns)
    cause, adds_a_slip = _cause_of(event), False
    if isinstance(event, events.SlipEntered):
        turn = before.turn(event.turn)
        old, new = turn.verdicts.get(event.player), after.turn(turn.id).verdicts[event.player]
        if old is None and in_totals:
            cause = message("Counted on wrongly")
        elif old is None:
            adds_a_slip = True
        elif not by.reason:
            cause = usual_reason(old, new, turn, before.rules) or cause
    what = describe(event, before)
    return Correction(by, what, (*in_turns, *in_totals), before.results, cause, adds_a_slip)


def _points_changed(before: Game, after: Game) -> tuple[PointsChange, ...]:
    return tuple(
        PointsChange(new.number, player, _points(old, player), _points(new, player))
        for old, new in zip(before.turns, after.turns, strict=False)
        if old is not new
        for player in sorted(old.verdicts.keys() | new.verdicts.keys())
        if _points(old, player) != _points(new, player) and not before.is_unknown(player, old)
    )


def _totals_changed(
    before: Game, after: Game, in_turns: tuple[PointsChange, ...]
) -> tuple[PointsChange, ...]:
    """Returns the changed totals of players whose total was typed in rather than added up.

    It skips players who already have a change in `in_turns`.
    """
    explained = {change.player for change in in_turns}
    return tuple(
        PointsChange(None, player, total_of(before, player), total_of(after, player))
        for player in sorted(before.rest_of_total.keys() - explained)
        if total_of(before, player) != total_of(after, player)
    )


def _points(turn: Turn, player: int) -> int | None:
    verdict = turn.verdicts.get(player)
    if verdict is None:
        return None
    return 0 if turn.is_annulled else verdict.points


def _cause_of(event: events.Event) -> Message:
    """Returns why points changed, as a public message that names no move and no person."""
    match event:
        case events.WordRuled(_, True):
            return message("Word accepted")
        case events.WordRuled(_, False):
            return message("Word not allowed")
        case events.SlipEntered():
            return message("Slip judged again")
        case events.SlipRemoved():
            return message("Slip removed")
        case events.PointsAwarded():
            return message("Points given by hand")
        case events.TotalGiven():
            return message("Counted on wrongly")
        case events.RackCorrected():
            return message("Rack corrected")
        case events.WordCorrected():
            return message("Word laid corrected")
        case events.TurnCancelled() | events.TurnVoided(_, True):
            return message("Turn does not count")
        case events.TurnVoided():
            return message("Turn counts again")
    return message("Corrected by the jury")


def describe(event: events.Event, game: Game) -> Message:
    """Describes a change by the jury in one sentence. `game` is the game before `event`."""
    match event:
        case events.WordRuled(word, None):
            return message("The ruling on {word} is withdrawn.", word=word)
        case events.WordRuled(word, True):
            return message("{word} is accepted.", word=word)
        case events.WordRuled(word):
            return message("{word} is refused.", word=word)
        case events.PlayerEntered(player):
            # The name is left out, since the member may be anonymised later.
            return message("Player {player} is entered.", player=player)
        case events.PlayerRemoved(player):
            return message("Player {player} is removed.", player=player)
        case events.AbsenceMarked(player, absence):
            return _absence(player, absence)
        case events.TotalGiven(player, total):
            return message("Player {player} has {total} points in all.", player=player, total=total)
        case events.MovedOn():
            return message("The game is ended early.")
    if not isinstance(event, events.TurnEvent):
        raise ValueError(f"{event} cannot be signed")
    turn = game.turn(event.turn)
    return message("Turn {number}: {what}", number=turn.number, what=_in_turn(event, turn, game))


def _in_turn(event: events.TurnEvent, turn: Turn, game: Game) -> Message:
    axis = game.rules.axis
    match event:
        case events.SlipEntered(_, player, slip) if player in turn.verdicts:
            new, old = slip.text(axis), turn.verdicts[player].slip.text(axis)
            if new == old:
                return message("the slip of player {player} is entered again.", player=player)
            if turn.verdicts[player].slip.is_points_only and slip.word:
                return message(
                    "the slip of player {player} reads {new}. It had been given {old} points.",
                    player=player,
                    new=new,
                    old=turn.verdicts[player].points,
                )
            return message(
                "the slip of player {player} reads {new}, not {old}.",
                player=player,
                new=new,
                old=old,
            )
        case events.SlipEntered(_, player, slip):
            return message(
                "the slip of player {player}, {slip}, is added.",
                player=player,
                slip=slip.text(axis),
            )
        case events.SlipRemoved(_, player):
            return message(
                "the slip of player {player}, {slip}, is removed.",
                player=player,
                slip=turn.verdicts[player].slip.text(axis),
            )
        case events.PointsAwarded(_, player, points):
            return message("player {player} gets {points} by hand.", player=player, points=points)
        case events.RackCorrected(_, rack, move) if move:
            return message(
                "the rack is {new}, not {old}, and the word laid is {move}.",
                new=rack,
                old=turn.rack,
                move=format_move(move, axis),
            )
        case events.RackCorrected(_, rack):
            return message("the rack is {new}, not {old}.", new=rack, old=turn.rack)
        case events.WordCorrected(_, move):
            old = format_move(turn.laid.placement.move, axis) if turn.laid else "-"
            return message(
                "the word laid is {new}, not {old}.", new=format_move(move, axis), old=old
            )
        case events.TurnVoided(_, True):
            return message("void; it counts for nobody, and its word stays on the board.")
        case events.TurnVoided():
            return message("it counts again.")
        case events.TurnCancelled() if turn.laid:
            return message(
                "cancelled; it counts for nobody. Take {move} off the board.",
                move=format_move(turn.laid.placement.move, axis),
            )
        case events.TurnCancelled():
            return message("cancelled; it counts for nobody.")
        case _:
            return message("opened again.")


def _absence(player: int, absence: Absence) -> Message:
    first, last = absence.first, absence.last
    if last is None:
        turns = message("from turn {number} on", number=first)
    elif first == last:
        turns = message("in turn {number}", number=first)
    else:
        turns = message("in turns {first} to {last}", first=first, last=last)
    if absence.absent:
        return message("Player {player} is absent {turns}.", player=player, turns=turns)
    return message("Player {player} plays {turns}.", player=player, turns=turns)
