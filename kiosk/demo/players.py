"""Simulated players of varying strength. About one in eight of their slips has a mistake."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from kiosk.engine.board import Direction
from kiosk.engine.game import Game
from kiosk.engine.judging import Slip
from kiosk.engine.search import ScoredMove, Search

_MOVES_IN_SIGHT = 1000
_FAULTY = 1 / 8
_ASKING = 1 / 20
_MISLAID = 1 / 150


class SimulatedPlayers:
    def __init__(self, players: int, search: Search, random: Random) -> None:
        self._search, self._random = search, random
        # Maps each player to how weak they are. A player with weakness 10 finds, on average, about
        # the tenth best move.
        self._weakness = {player: 2 ** random.uniform(0.5, 6) for player in range(1, players + 1)}

    def slips(self, game: Game) -> dict[int, Slip]:
        """Maps each player to the slip that they hand in for the turn in play."""
        turn = game.turns[-1]
        moves = list(islice(self._search.moves(turn.board, turn.rack), _MOVES_IN_SIGHT))
        return {
            player: self._slip(moves, weakness, game)
            for player, weakness in self._weakness.items()
            # Now and then a slip gets lost. That never happens in turn 1, because the kiosk learns
            # of a player from their first slip.
            if turn.number == 1 or self._random.random() > _MISLAID
        }

    def _slip(self, moves: Sequence[ScoredMove], weakness: float, game: Game) -> Slip:
        if not moves:
            return Slip()
        move, score = moves[min(len(moves) - 1, int(self._random.expovariate(1 / weakness)))]
        slip = Slip(
            move.word.upper(),
            move.square,
            move.direction,
            score,
            asks=self._random.random() < _ASKING,
        )
        if self._random.random() > _FAULTY:
            return slip
        shifted = move.square.step(self._random.choice(list(Direction)))
        mistakes = [
            Slip(),
            replace(slip, word=self._misspelt(slip.word, sorted(game.rules.tiles.letters))),
            replace(slip, word=self._transposed(slip.word)),
            replace(slip, square=shifted if shifted in game.board else game.rules.layout.centre),
            replace(slip, direction=move.direction.crossing),
            replace(slip, claimed=max(1, score + self._random.choice((-4, -2, -1, 1, 2, 10)))),
        ]
        return self._random.choice(mistakes)

    def _misspelt(self, word: str, letters: list[str]) -> str:
        index = self._random.randrange(len(word))
        return word[:index] + self._random.choice(letters) + word[index + 1 :]

    def _transposed(self, word: str) -> str:
        index = self._random.randrange(len(word) - 1)
        return word[:index] + word[index + 1] + word[index] + word[index + 2 :]
