"""Loads stored games and their word lists. It is thread-safe."""

import threading
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import lru_cache

from kiosk.engine.game import Game, PinnedList
from kiosk.engine.lexicon import Lexicon
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.words.library import Library

_GAMES_KEPT = 3


class Archive:
    """Loads stored games, and caches the last few, because loading a large one takes a second.

    The cache keeps the writer from waiting when the jury corrects an earlier game. The console
    shows that game first, so it is already loaded when the correction arrives.
    """

    def __init__(self, database: Database, library: Library, spare_list: str) -> None:
        self._log = EventLog(database)
        self._loading = threading.Lock()
        self._games: dict[int, Game] = {}
        self.lexicon = lru_cache(2)(lambda pin: library.pinned(pin, spare_list))

    def game(self, game_id: int) -> Game:
        """Returns an earlier, finished game. Do not use it for the hall's latest game."""
        if game := self._games.get(game_id):
            return game
        with self._loading:
            stored = self._log.load(game_id)
        if stored is None:
            raise KioskError(_("There is no game {number}.", number=game_id))
        return self._games.get(game_id) or self.keep(game_id, stored.game)

    def keep(self, game_id: int, game: Game) -> Game:
        others = [each for each in self._games.items() if each[0] != game_id]
        self._games = dict([*others, (game_id, game)][-_GAMES_KEPT:])
        return game

    def forget(self) -> None:
        self._games = {}

    def words(self, game: Game) -> Container[str]:
        """Returns the game's word list, which is opened at the first look-up.

        So if the list is lost, only commands that look up a word fail.
        """
        return _Words(game.word_list, self.lexicon)


@dataclass(frozen=True)
class _Words:
    pin: PinnedList
    open: Callable[[PinnedList], Lexicon]

    def __contains__(self, word: object) -> bool:
        return word in self.open(self.pin)
