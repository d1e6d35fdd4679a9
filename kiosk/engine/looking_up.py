"""Looks words up in the word list. The answers become events, so a replay needs no list."""

from collections.abc import Container, Iterable

from kiosk.engine import events
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Slip, judge_words, place_slip
from kiosk.engine.messages import RefusedError, UnlistedWordError
from kiosk.engine.moves import Move, Placement


def look_up(game: Game, words: Iterable[str], word_list: Container[str]) -> list[events.Event]:
    vocabulary = game.vocabulary(word_list)
    listed = {word: vocabulary.is_listed(word) for word in words if word not in game.listed}
    return [events.WordsLookedUp(listed)] if listed else []


def check_layable(
    game: Game, turn: Turn, move: Move, word_list: Container[str], accepts_unlisted: bool
) -> tuple[Placement, list[events.Event]]:
    """Checks a move to be laid, and returns its placement and the look-up events.

    Raises if it would score zero on a slip, or if it forms an unlisted word that nobody has
    accepted.
    """
    slip = Slip(*move)
    placement = place_slip(slip, turn.board, turn.rack, game.rules)
    verdict = judge_words(slip, placement, game.vocabulary(word_list).status)
    if verdict.outcome is Outcome.ZERO:
        raise RefusedError("The word cannot be laid. {reason}", reason=verdict.reason)
    if verdict.outcome is Outcome.DOUBTFUL and not accepts_unlisted:
        raise UnlistedWordError(
            "Not in the word list: {words}. Is that a good word?",
            words=", ".join(verdict.words_at_fault),
        )
    return placement, look_up(game, placement.words, word_list)
