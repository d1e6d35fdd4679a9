"""Small things that many tests need."""

import time
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all, replay
from kiosk.engine.board import Board
from kiosk.engine.classic.commands import PlayWord
from kiosk.engine.classic.decide import opening
from kiosk.engine.decide import decide
from kiosk.engine.game import ANY_LENGTH, Phase, PinnedList
from kiosk.engine.judging import parse_slip
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.notation import parse_move
from kiosk.engine.rulesets import CLASSIC, DUPLICATE, LARGE_LAYOUT
from kiosk.engine.standings import standings
from kiosk.store.database import Database
from kiosk.store.log import EventLog

ROOT = Path(__file__).parent.parent
OUTSIDE = ROOT.parent / "shared" / "data"
WORDS = ["TAFEL", "TAFELS", "FLETS", "LAST", "SLA", "EN", "ES", "TE", "AF", "KAT", "TAK", "RAK"]
LEXICON = Lexicon.of(WORDS)


def outside(name):
    """A file of outside cases, or a skip."""
    path = OUTSIDE / name
    if not path.exists():
        pytest.skip(f"the outside cases are absent: {name}")
    return path


@contextmanager
def open_log(path):
    with closing(Database(path)) as database:
        yield EventLog(database)


def eventually(condition, seconds=60):
    """The condition's value once it is true. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return value


def board_with(*moves, size=15):
    board = Board.empty(size)
    for move in moves:
        board = board.with_letters(parse_move(move).letters())
    return board


def slip(text, **fields):
    return parse_slip(*(text.split() or ["", "", ""]), **fields)


class Table:
    """A game played straight on the engine."""

    def __init__(self, rules=DUPLICATE, binding=False, words=LEXICON, **changes):
        pin = PinnedList("test", "digest", ANY_LENGTH if binding else 0)
        self.history = [events.GameStarted(replace(rules, **changes), pin)]
        self.game = replay(self.history)
        self.words = words

    @property
    def turn(self):
        return self.game.turns[-1]

    def do(self, command):
        happened = decide(self.game, command, self.words)
        self.history += happened
        self.game = apply_all(self.game, happened)

    def draw(self, rack):
        while self.game.phase in (Phase.LAID, Phase.BREAK):
            self.do(commands.MoveOn())
        self.do(commands.DrawRack(self.game.next_number, rack))

    def collect(self, rack):
        self.draw(rack)
        self.do(commands.StartClock(self.turn.id))
        self.do(commands.EndTime(self.turn.id))

    def enter(self, player, text, number=None, **fields):
        turn = self.game.turn_numbered(number) if number else self.turn
        self.do(commands.EnterSlip(turn.id, player, slip(text, **fields)))
        return self.game.turn(turn.id).verdicts[player]

    def lay(self, move):
        self.do(commands.LayWord(self.turn.id, parse_move(move), accepts_unlisted=True))

    def play(self, rack, move):
        self.collect(rack)
        self.lay(move)


LARGE_CLASSIC = replace(CLASSIC, layout=LARGE_LAYOUT, tiles=CLASSIC.tiles.doubled())


class ClassicTable(Table):
    """With these house rules."""

    def __init__(self, names=("A", "B"), rules=CLASSIC, binding=True, **house):
        super().__init__(rules, binding, classic=replace(rules.classic, **house))
        self.history += opening(names)
        self.game = replay(self.history)

    @property
    def totals(self):
        return [each.total for each in sorted(standings(self.game), key=lambda each: each.player)]

    def play(self, move, rack=""):
        self.do(PlayWord(parse_move(move), rack))
