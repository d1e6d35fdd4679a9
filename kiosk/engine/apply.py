"""How each event changes a game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import TypeVar, assert_never

from kiosk.engine import events
from kiosk.engine.game import Game, Laid, Phase, Turn
from kiosk.engine.judging import judge, judge_words
from kiosk.engine.moves import Move, place
from kiosk.engine.rules import Rules

_Value = TypeVar("_Value")


def replay(history: Iterable[events.Event]) -> Game:
    first, *rest = history
    if not isinstance(first, events.GameStarted):
        raise ValueError("a game's history begins with GameStarted")
    return apply_all(Game(first.rules, first.word_list, first.simulated), rest)


def apply_all(game: Game, happened: Iterable[events.Event]) -> Game:
    return reduce(apply, happened, game)


def apply(game: Game, event: events.Event) -> Game:
    match event:
        case events.GameStarted():
            raise ValueError("a game starts only once")
        case events.RackDrawn(turn_id, rack):
            turns = (*game.turns, Turn(turn_id, game.next_number, game.board, rack))
            return replace(game, phase=Phase.RACK, turns=turns, racks_drawn=turn_id)
        case events.RackWithdrawn():
            return replace(game, phase=Phase.READY, turns=game.turns[:-1])
        case events.WordsLookedUp(listed):
            return replace(game, listed={**game.listed, **listed})
        case events.WordRuled(word, accepted):
            return _rejudged(replace(game, rulings={**game.rulings, word: accepted}), [word])
        case events.MovedOn(phase):
            return replace(game, phase=phase)
        case events.GameFinished():
            return replace(game, phase=Phase.FINISHED)
        case events.PlayerEntered(player, name):
            return replace(game, names={**game.names, player: name})
        case events.PlayerRemoved(player):
            return replace(game, names=_without(game.names, player))
        case _:
            return _apply_to_turn(game, game.turn(event.turn), event)


def _apply_to_turn(game: Game, turn: Turn, event: events.TurnEvent) -> Game:
    match event:
        case events.ClockStarted():
            return replace(game, phase=Phase.THINKING)
        case events.FirstSignalGiven():
            return _with(game, replace(turn, signalled=True), Phase.WRITING)
        case events.TimeEnded():
            return _with(game, replace(turn, signalled=True), Phase.COLLECTING)
        case events.ClockReset():
            return _with(game, replace(turn, confirmed_score=None), Phase.RACK)
        case events.SlipEntered(_, player, slip):
            verdict = judge(slip, turn.board, turn.rack, game.rules, game.word_status)
            return _with(game, replace(turn, verdicts={**turn.verdicts, player: verdict}))
        case events.SlipRemoved(_, player):
            return _with(game, replace(turn, verdicts=_without(turn.verdicts, player)))
        case events.HighestConfirmed():
            return _with(game, replace(turn, confirmed_score=turn.highest_score))
        case events.WordLaid(_, move):
            laid = _lay(move, turn, game.rules)
            return _rejudged(
                _with(game, replace(turn, laid=laid), Phase.LAID), laid.placement.words
            )
        case events.TurnCancelled():
            return _with(game, replace(turn, cancelled=True))
        case events.TurnReopened():
            reopened = replace(turn, laid=None, cancelled=False, confirmed_score=None)
            game = _with(game, reopened, Phase.COLLECTING if turn.signalled else Phase.RACK)
            return _rejudged(game, turn.laid.placement.words if turn.laid else [])
        case _:
            assert_never(event)


def _lay(move: Move, turn: Turn, rules: Rules) -> Laid:
    """Lay the word, then swap its blanks in reading order for real letters that are in stock."""
    placement = place(move, turn.board, turn.rack, rules)
    letters = placement.new_letters()
    out_of_the_bag = Counter(turn.rack) if rules.keeps_leftovers else placement.tiles()
    bag = rules.tiles.full_bag() - turn.board.tiles() - out_of_the_bag
    swapped = []
    for square, letter in letters.items():
        if rules.swaps_blanks and letter.islower() and bag[letter.upper()]:
            bag[letter.upper()] -= 1
            letters[square] = letter.upper()
            swapped.append(square)
    return Laid(placement, tuple(swapped), turn.board.with_letters(letters))


def _rejudged(game: Game, words: Iterable[str]) -> Game:
    """Judge again every slip, of any turn, that forms one of these words."""
    changed = frozenset(words)
    turns = []
    for turn in game.turns:
        again = {
            player: judge_words(verdict.slip, verdict.placement, game.word_status)
            for player, verdict in turn.verdicts.items()
            if verdict.placement and not changed.isdisjoint(verdict.placement.words)
        }
        turns.append(replace(turn, verdicts={**turn.verdicts, **again}) if again else turn)
    return replace(game, turns=tuple(turns))


def _with(game: Game, turn: Turn, phase: Phase | None = None) -> Game:
    turns = tuple(turn if other.id == turn.id else other for other in game.turns)
    return replace(game, turns=turns, phase=phase or game.phase)


def _without(by_player: Mapping[int, _Value], player: int) -> dict[int, _Value]:
    return {other: value for other, value in by_player.items() if other != player}
