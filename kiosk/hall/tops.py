"""The computer's top for the turn in play, searched in a worker while the room thinks."""

from concurrent.futures import Future
from pathlib import Path

from kiosk.engine.board import Board
from kiosk.engine.game import Game
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.moves import Placement, place
from kiosk.engine.rules import Rules
from kiosk.engine.search import find_moves
from kiosk.engine.standings import preference
from kiosk.errors import KioskError
from kiosk.i18n import _
from kiosk.processes import Worker
from kiosk.words.library import Library


class TopFinder:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._worker = Worker()
        self._question: object = None
        self._answer: Future[Placement | None] = Future()

    def prepare(self, game: Game) -> None:
        turn = game.turns[-1]
        refused = frozenset(word for word, accepted in game.rulings.items() if not accepted)
        index = self._library.path_of(game.word_list)
        question = (index, turn.board, turn.rack, game.rules, refused)
        if question != self._question:
            self._answer.cancel()
            self._question, self._answer = question, self._worker.submit(find_top, *question)

    def top(self, game: Game) -> Placement | None:
        """None if no word can be laid. The writer never waits for a search."""
        self.prepare(game)
        if not self._answer.done():
            raise KioskError(_("The computer is still searching; press again in a moment."))
        if self._answer.exception():
            self._question = None
            self.prepare(game)
            raise KioskError(_("The search failed; press again, or type the word to lay."))
        return self._answer.result()

    def close(self) -> None:
        self._worker.close()


def find_top(
    index: Path, board: Board, rack: str, rules: Rules, refused: frozenset[str]
) -> Placement | None:
    """The best move without a refused word; among equals, the one with the fewest tiles."""
    moves = find_moves(board, rack, rules, Lexicon(index.read_bytes()))
    tops: list[Placement] = []
    for move, score in sorted(moves, key=lambda found: -found.score):
        if tops and score < tops[0].score:
            break
        placement = place(move, board, rack, rules)
        if refused.isdisjoint(placement.words):
            tops.append(placement)
    return min(tops, key=preference, default=None)
