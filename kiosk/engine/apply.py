"""How each event changes a game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import TypeVar, assert_never

from kiosk.engine import events
from kiosk.engine.classic.apply import apply_classic
from kiosk.engine.classic.events import ClassicEvent
from kiosk.engine.corrections import Signed
from kiosk.engine.duplicate.unknown_turns import total_of, with_total, with_totals_kept
from kiosk.engine.game import Game, Phase, SheetCheck, Turn
from kiosk.engine.history import correction_of
from kiosk.engine.judging import Slip, Verdict, award, judge
from kiosk.engine.laying import lay, lay_again, rebuilt, rejudged

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def replay(history: Iterable[events.Event]) -> Game:
    first, *rest = history
    if not isinstance(first, events.GameStarted):
        raise ValueError("a game's history begins with GameStarted")
    game = Game(
        first.rules,
        first.word_list,
        first.simulated,
        first.day,
        first.first_drawer,
        first.script,
        rulings=first.rulings,
    )
    return apply_all(game, rest)


def apply_all(game: Game, happened: Iterable[events.Event]) -> Game:
    return reduce(apply, happened, game)


def apply(game: Game, event: events.Event) -> Game:
    after = replace(_changed(game, event), events_applied=game.events_applied + 1)
    if after.rest_of_total:
        after = with_totals_kept(game, after)
    # An event that names its author (`by`) is a correction, and goes into the game's list of
    # corrections. SheetChecked has an author too, but changes no points, so it is left out.
    if isinstance(event, Signed) and event.by and not isinstance(event, events.SheetChecked):
        correction = correction_of(event, event.by, game, after)
        return replace(after, corrections=(*game.corrections, correction))
    return after


def _changed(game: Game, event: events.Event) -> Game:
    if isinstance(event, ClassicEvent):
        return apply_classic(game, event)
    match event:
        case events.GameStarted():
            raise ValueError("a game starts only once")
        case events.DayCorrected(day):
            return replace(game, day=day)
        case events.RackDrawn(turn_id, rack):
            turns = (*game.turns, Turn(turn_id, game.next_number, game.board, rack))
            return replace(game, phase=Phase.RACK, turns=turns, racks_drawn=turn_id)
        case events.RackWithdrawn():
            return replace(game, phase=Phase.READY, turns=game.turns[:-1])
        case events.WordsLookedUp(listed):
            return replace(game, listed={**game.listed, **listed})
        case events.WordRuled(word, accepted, other_spellings):
            return _with_ruling(game, [word, *other_spellings], accepted)
        case events.MovedOn(phase):
            return replace(game, phase=phase)
        case events.GameFinished():
            return replace(game, phase=Phase.FINISHED, results=game.results + 1)
        case events.PlayerEntered(player, name, member):
            members = _set(game.members, player, member)
            return replace(game, names=_set(game.names, player, name), members=members)
        case events.PlayerRemoved(player):
            return replace(
                game,
                names=_set(game.names, player, None),
                members=_set(game.members, player, None),
                absences=_set(game.absences, player, None),
                rest_of_total=_set(game.rest_of_total, player, None),
                checked_sheets=_set(game.checked_sheets, player, None),
            )
        case events.TotalGiven(player, total):
            return with_total(game, player, total)
        case events.SheetChecked(player, written_total):
            author = event.by.author if event.by else ""
            check = SheetCheck(author, written_total, total_of(game, player))
            return replace(game, checked_sheets=_set(game.checked_sheets, player, check))
        case events.AbsenceMarked(player, absence):
            marks = (*game.absences.get(player, ()), absence)
            return replace(game, absences=_set(game.absences, player, marks))
        case _:
            return _apply_to_turn(game, game.turn(event.turn), event)


def _apply_to_turn(game: Game, turn: Turn, event: events.TurnEvent) -> Game:
    match event:
        case events.ClockStarted():
            return replace(game, phase=Phase.THINKING)
        case events.FirstSignalGiven():
            return _with_turn(game, replace(turn, signalled=True), Phase.WRITING)
        case events.TimeEnded():
            return _with_turn(game, replace(turn, signalled=True), Phase.COLLECTING)
        case events.ClockReset():
            return _with_turn(game, replace(turn, confirmed_score=None), Phase.RACK)
        case events.SlipEntered(_, player, slip):
            verdict = judge(slip, turn.board, turn.rack, game.rules, game.word_status)
            return _with_verdict(game, turn, player, verdict)
        case events.PointsAwarded(_, player, points):
            slip = turn.verdicts[player].slip if player in turn.verdicts else Slip()
            return _with_verdict(game, turn, player, award(slip, points))
        case events.SlipRemoved(_, player):
            return _with_turn(game, replace(turn, verdicts=_set(turn.verdicts, player, None)))
        case events.HighestConfirmed():
            return _with_turn(game, replace(turn, confirmed_score=turn.highest_score))
        case events.WordLaid(_, move):
            laid = lay(move, turn, game.rules)
            return rejudged(
                _with_turn(game, replace(turn, laid=laid), Phase.LAID), laid.placement.words
            )
        case events.TurnCancelled():
            return rebuilt(game, replace(turn, laid=None, cancelled=True, void=False))
        case events.TurnVoided(_, void):
            return _with_turn(game, replace(turn, void=void, judged_during=len(game.turns)))
        case events.RackCorrected(_, rack, move) if move:
            turn = replace(turn, rack=rack)
            return rebuilt(game, replace(turn, laid=lay(move, turn, game.rules), cancelled=False))
        case events.RackCorrected(_, rack):
            turn = replace(turn, rack=rack)
            relaid = turn.laid and lay_again(turn.laid.placement.move, turn, game.rules)
            return rebuilt(game, replace(turn, laid=relaid))
        case events.WordCorrected(_, move):
            return rebuilt(game, replace(turn, laid=lay(move, turn, game.rules), cancelled=False))
        case events.TurnReopened():
            reopened = replace(turn, laid=None, cancelled=False, void=False, confirmed_score=None)
            game = _with_turn(game, reopened, Phase.COLLECTING if turn.signalled else Phase.RACK)
            return rejudged(game, turn.laid.placement.words if turn.laid else [])
        case _:
            assert_never(event)


def _with_turn(game: Game, turn: Turn, phase: Phase | None = None) -> Game:
    turns = tuple(turn if other.id == turn.id else other for other in game.turns)
    return replace(game, turns=turns, phase=phase or game.phase)


def _with_ruling(game: Game, words: list[str], accepted: bool | None) -> Game:
    rulings = game.rulings
    for word in words:
        rulings = _set(rulings, word, accepted)
    return rejudged(replace(game, rulings=rulings), words)


def _with_verdict(game: Game, turn: Turn, player: int, verdict: Verdict) -> Game:
    is_known = player in game.names or any(player in each.verdicts for each in game.turns)
    newcomers = turn.newcomers if is_known else turn.newcomers | {player}
    # A replaced slip is taken out first, so that the verdicts stay in the order of entry.
    verdicts = {**_set(turn.verdicts, player, None), player: verdict}
    return _with_turn(
        game, replace(turn, verdicts=verdicts, newcomers=newcomers, judged_during=len(game.turns))
    )


def _set(mapping: Mapping[_Key, _Value], key: _Key, value: _Value | None) -> dict[_Key, _Value]:
    """Returns a copy of `mapping` with `key` set to `value`. A `value` of None removes `key`."""
    changed = dict(mapping)
    if value is None:
        changed.pop(key, None)
    else:
        changed[key] = value
    return changed
