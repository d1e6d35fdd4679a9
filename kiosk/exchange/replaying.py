"""Plays a game from a file through the engine, and collects the events to store."""

from collections.abc import Container, Sequence

from kiosk.engine.apply import apply_all, replay
from kiosk.engine.commands import Command
from kiosk.engine.decide import decide
from kiosk.engine.events import Event


class Replay:
    """A game as far as it has been replayed, with the events that led to it."""

    def __init__(self, history: Sequence[Event], words: Container[str]) -> None:
        self.history, self.game = list(history), replay(history)
        self._words = words
        # One sentence for each disagreement between the file and the kiosk.
        self.objections: list[str] = []
        # Warnings about rows that were probably mistyped. These rows are still taken as written.
        self.warnings: list[str] = []

    def do(self, *commands: Command) -> None:
        for command in commands:
            self._apply(decide(self.game, command, self._words))

    def _apply(self, happened: list[Event]) -> None:
        self.history += happened
        self.game = apply_all(self.game, happened)
