from contextlib import ExitStack, closing
from dataclasses import replace
from random import Random

import pytest

from kiosk.engine import commands
from kiosk.engine.rulesets import DUPLICATE
from kiosk.hall.evening import Evening
from kiosk.hall.recorder import Recorder
from kiosk.hall.requests import Request, Typed
from kiosk.hall.tops import TopFinder
from kiosk.hall.wall_view import still_wall, wall_at
from kiosk.presses import HOLD_SECONDS, Button, Press
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.words.library import Library
from tests.support import slip


class Club:
    """An evening on the real store, with time in the test's hand."""

    def __init__(self, data, opened):
        self.data, self._opened = data, opened
        self.now = 1000.0
        self.signals = []
        self._tops = opened.enter_context(closing(TopFinder(Library(data))))

    def boot(self, words="default", **rules):
        library = Library(self.data)
        self.log = EventLog(self._opened.enter_context(closing(Database(self.data.store))))
        recorder = Recorder(self.log, library, str(words), lambda: self.now)
        self.evening = Evening(
            recorder,
            replace(DUPLICATE, **rules),
            self._tops,
            lambda signal: self.signals.append((signal.name, self.now)),
            lambda: self.now,
            Random(1),
        )
        return self

    @property
    def game(self):
        return self.evening.snapshot().game

    @property
    def wall(self):
        snapshot = self.evening.snapshot()
        return wall_at(still_wall(snapshot), snapshot, self.now)

    def ask(self, command, **envelope):
        return self.evening.handle(Request(command, **envelope))

    def wait(self, seconds):
        """Wakes the evening only when it asks to be, as the writer does."""
        until = self.now + seconds
        while self.now < until:
            self.now = min(until, self.now + self.evening.keep_time())
        self.evening.keep_time()

    def press(self, button=Button.NEXT, after=1):
        self.wait(after)
        return self.ask(Press(button))

    def hold(self, button):
        self.press(button)
        self.wait(HOLD_SECONDS)
        return self.ask(Press(button, held=True))

    def start_clock(self, rack="TAFELSK"):
        while self.wall.scene != "ready":
            assert not self.press().text
        self.ask(Typed(rack))
        self.press()

    def collect(self, rack="TAFELSK"):
        self.start_clock(rack)
        self.hold(Button.NEXT)

    def enter(self, player, text, **fields):
        return self.ask(commands.EnterSlip(self.game.turns[-1].id, player, slip(text, **fields)))

    def confirm(self):
        self.ask(commands.ConfirmHighest(self.game.turns[-1].id))


@pytest.fixture
def club(data):
    with ExitStack() as opened:
        yield Club(data, opened).boot()
