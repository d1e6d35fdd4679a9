"""Searches each turn's moves in a worker process while the players think, and caches them."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from kiosk.engine.analysis.openness import Openness, play_out
from kiosk.engine.analysis.picks import best_moves
from kiosk.engine.analysis.written_moves import WrittenMoves
from kiosk.engine.board import Board
from kiosk.engine.game import Game, PinnedList, Turn
from kiosk.engine.moves import Move, Placement
from kiosk.engine.rules import Rules
from kiosk.engine.search import Search
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.support.jobs import Worker
from kiosk.words.built_in import DEFAULT
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

_ANSWERS_KEPT = 100
_MOST_PLAYED_OUT = 12

_Answer = TypeVar("_Answer")

_log = logging.getLogger(__name__)


class MoveFinder:
    """A thread-safe cache of searches.

    No call blocks: if a result is not ready, ask again later.
    """

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._worker = Worker()
        self._lock = threading.Lock()
        self._answers: OrderedDict[Hashable, Future[Any]] = OrderedDict()
        self._tops: tuple[Game | None, dict[int, Placement]] = (None, {})

    def legal(self, game: Game, turn: Turn) -> WrittenMoves | None:
        """Returns the turn's legal moves, or None until the search is done.

        When the jury accepts a word that the list lacks, the search runs again. Meanwhile the moves
        from the previous search are returned.
        """
        if moves := self._legal_now(game, turn):
            return moves
        with self._lock:
            earlier = self._answers.get(_position(game, turn))
        return earlier.result() if earlier else None

    def best(self, game: Game, turn: Turn, count: int = 1) -> list[Placement]:
        if legal := self._legal_now(game, turn):
            return best_moves(game, turn, legal, count)
        raise KioskError(_("The computer is still searching; try again in a moment."))

    def tops(self, game: Game) -> dict[int, Placement]:
        """Maps each turn's id to its best possible move. Empty until all of them are found."""
        if self._tops[0] is not game:
            if None in [self._legal_now(game, turn) for turn in game.laid_turns]:
                return {}
            found = {turn.id: top for turn in game.laid_turns for top in self.best(game, turn)}
            self._tops = (game, found)
        return self._tops[1]

    def openness(self, game: Game, equals: Sequence[Placement]) -> dict[Move, Openness | None]:
        """For each of the tied best moves, estimates how much can be scored in the turn after it.

        A move is left out until its estimate is ready. Nothing is estimated if there is no tie, or
        if more than `_MOST_PLAYED_OUT` moves tie.
        """
        if not 1 < len(equals) <= _MOST_PLAYED_OUT:
            return {}
        turn = game.turns[-1]
        bare = replace(
            game, turns=tuple(replace(each, verdicts={}) for each in game.turns), corrections=()
        )
        position = _position(game, turn)
        searches = {
            each.move: self._ask((position, each.move), _play_out, bare, each.move)
            for each in equals
        }
        return {move: search.result() for move, search in searches.items() if _has_answer(search)}

    def close(self) -> None:
        self._worker.close()

    def _legal_now(self, game: Game, turn: Turn) -> WrittenMoves | None:
        """Returns the turn's legal moves, or None if the search is not done.

        The search uses the whole word list, plus the words that the jury accepted. It thus also
        finds listed words that the jury refused, since a player may have written one on a slip.
        """
        vocabulary, position = game.recorded_vocabulary, _position(game, turn)
        accepted = frozenset(
            word
            for word, is_good in vocabulary.rulings.items()
            if is_good and not vocabulary.is_listed(word)
        )
        search = self._ask((position, accepted), _legal_moves, *position, accepted)
        if not _has_answer(search):
            return None
        with self._lock:
            self._keep(position, search)
        return search.result()

    def _ask(
        self, question: Hashable, job: Callable[..., _Answer], *arguments: object
    ) -> Future[_Answer]:
        with self._lock:
            answer = self._answers.get(question)
            if answer is None or (answer.done() and not _has_answer(answer)):
                answer = self._worker.submit(job, self._data, *arguments)
                answer.add_done_callback(_log_failure)
            self._keep(question, answer)
        return answer

    def _keep(self, question: Hashable, answer: Future[Any]) -> None:
        self._answers[question] = answer
        self._answers.move_to_end(question)
        if len(self._answers) > _ANSWERS_KEPT:
            self._answers.popitem(last=False)


def _position(game: Game, turn: Turn) -> tuple[PinnedList, Rules, Board, str]:
    return game.word_list, game.rules, turn.board, turn.rack


def _has_answer(search: Future[Any]) -> bool:
    return search.done() and not search.cancelled() and not search.exception()


def _log_failure(search: Future[Any]) -> None:
    if not search.cancelled() and (error := search.exception()):
        _log.warning("a search for moves failed: %r", error)


# The functions below run in the worker process.


@lru_cache(1)
def _search(data: DataFolder, pin: PinnedList, rules: Rules) -> Search:
    return open_search(Library(data).pinned(pin, DEFAULT), rules, data)


def _legal_moves(
    data: DataFolder,
    pin: PinnedList,
    rules: Rules,
    board: Board,
    rack: str,
    accepted: frozenset[str],
) -> WrittenMoves:
    search = _search(data, pin, rules).with_rulings(dict.fromkeys(accepted, True))
    return WrittenMoves.of(search.moves(board, rack), board)


def _play_out(data: DataFolder, game: Game, move: Move) -> Openness | None:
    search = _search(data, game.word_list, game.rules)
    search = search.with_rulings(game.recorded_vocabulary.overrides)
    return play_out(game, move, search, seed=game.turns[-1].id)
