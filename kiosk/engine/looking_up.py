"""Asking the word list. Its answers become events, so that a replay needs no list."""

from collections.abc import Container, Iterable

from kiosk.engine import events
from kiosk.engine.apply import apply_all
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Slip, judge_words, place_slip
from kiosk.engine.messages import RefusedError
from kiosk.engine.moves import Move, Placement


def look_up(game: Game, words: Iterable[str], word_list: Container[str]) -> list[events.Event]:
    listed = {
        word: any(reading in word_list for reading in game.rules.tiles.readings(word))
        for word in words
        if word not in game.listed
    }
    return [events.WordsLookedUp(listed)] if listed else []


def check_layable(
    game: Game, turn: Turn, move: Move, word_list: Container[str]
) -> tuple[Placement, list[events.Event]]:
    """Refuse a move that would be a zero on a slip. A doubtful one is accepted by laying it."""
    slip = Slip(*move)
    placement = place_slip(slip, turn.board, turn.rack, game.rules)
    looked_up = look_up(game, placement.words, word_list)
    verdict = judge_words(slip, placement, apply_all(game, looked_up).word_status)
    if verdict.outcome is Outcome.ZERO:
        raise RefusedError("The word cannot be laid. {reason}", reason=verdict.reason)
    return placement, looked_up
