from contextlib import ExitStack
from random import Random

import pytest

from kiosk.engine import commands
from kiosk.hall.opening import open_evening
from kiosk.hall.requests import Request, Scanned, Typed
from kiosk.hall.surroundings import Surroundings
from kiosk.hall.views.wall.view import static_wall, wall_at
from kiosk.settings import Settings
from kiosk.settings.game import GameSettings
from kiosk.slips.card import card_code
from kiosk.slips.code import SlipCode
from kiosk.store.log import EventLog
from kiosk.support.presses import HOLD_SECONDS, Button, Keys, Press
from tests.shortcuts import quick_hall
from tests.support import slip


class Club:
    """An evening on the real store, with time in the test's hand."""

    def __init__(self, data, opened):
        self.data, self._opened = data, opened
        self.now = 1000.0
        self.signals = []
        self.jobs, self.chimes = [], []

    def boot(self, words=None, **game):
        """Without `words` the default list is cut short; see `quick_hall`."""
        self._opened.enter_context(quick_hall(short_list=words is None))
        around = Surroundings(
            lambda: self.now,
            Random(1),
            False,
            lambda signal: self.signals.append((signal.name, self.now)),
            start_job=self.jobs.append,
            chime=self.chimes.append,
        )
        settings = Settings(game=GameSettings(words=str(words or "default"), **game))
        self.evening = self._opened.enter_context(open_evening(self.data, settings, around))
        self.database = self.evening._recorder._database
        # A simulated second is saved too, and waiting for the disk would be most of a test.
        self.database._db.execute("PRAGMA synchronous = OFF")
        self.log = EventLog(self.database)
        return self

    @property
    def game(self):
        return self.evening.snapshot().game

    @property
    def wall(self):
        snapshot = self.evening.snapshot()
        return wall_at(static_wall(snapshot), snapshot, self.now)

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

    def type(self, keys):
        """On the wall's keyboard. Gives what the wall then shows of the box."""
        self.ask(Keys(keys))
        return self.wall.box

    def card(self, *codes):
        for code in codes:
            self.now += 1
            self.ask(Scanned(card_code(code), "1"))
        return self.wall.box

    def scan(self, player, turn=None, scanner="1"):
        self.ask(Scanned(str(SlipCode(player, turn or len(self.game.turns))), scanner))
        return self.wall.box

    def give(self, player, line, turn=None):
        self.scan(player, turn)
        return self.type(f"{line}\n")

    def insist(self):
        self.wait(1)
        return self.type("\n")

    def points(self, turn=1):
        verdicts = self.game.turn_numbered(turn).verdicts
        return {player: verdict.points for player, verdict in verdicts.items()}

    def choose(self, *labels):
        """In the menu, which is opened if need be, with the four buttons."""
        if not self.wall.box.menu:
            self.hold(Button.VIEW)
        for label in labels:
            menu = self.wall.box.menu
            wanted = [item.label for item in menu.items].index(label)
            for _step in range((wanted - menu.selected) % len(menu.items)):
                self.press(Button.VIEW, after=0.2)
            self.press()

    def confirm(self):
        self.ask(commands.ConfirmHighest(self.game.turns[-1].id))


@pytest.fixture
def club(data):
    with ExitStack() as opened:
        yield Club(data, opened).boot()
