"""A simulated evening on the real kiosk that can stop anywhere, for pictures and benchmarks."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from kiosk.cli.wiring import Kiosk, World, open_kiosk
from kiosk.demo.hardware import SimulatedHardware, SkippingTime
from kiosk.demo.players import SimulatedPlayers
from kiosk.drivers.device import OFF
from kiosk.engine import commands
from kiosk.engine.duplicate.best_slips import ranked_moves
from kiosk.engine.game import Game, Phase
from kiosk.engine.judging import Slip
from kiosk.engine.standings import doubtful_words
from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.hall.requests import Answer, Command, DrawAtRandom, Input, Request, StartGame
from kiosk.settings import Settings
from kiosk.settings.devices import DeviceSettings
from kiosk.support import i18n
from kiosk.support.files import DataFolder
from kiosk.support.presses import Button, Press
from kiosk.views.wall import WallView
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

_PATIENCE_SECONDS = 120


class StagedEvening:
    def __init__(self, kiosk: Kiosk, room: SimulatedPlayers, clock: SkippingTime) -> None:
        self.kiosk, self._room, self._clock = kiosk, room, clock

    @property
    def wall(self) -> WallView:
        return self.kiosk.hall.wall()

    @property
    def game(self) -> Game:
        if self.kiosk.hall.game is None:
            self.do(StartGame())
        assert self.kiosk.hall.game
        return self.kiosk.hall.game

    def do(self, command: Command | Input) -> None:
        reply = self.kiosk.hall.submit(Request(command))
        if reply.answer is not Answer.DONE:
            raise RuntimeError(reply.text)

    def play_through(self, number: int) -> None:
        """Up to that turn's word laid, or the last turn's."""
        while len(self.game.turns) < number and self.game.phase_after_turn is not Phase.RESULT:
            self.draw()
            self.start_clock()
            self.judge(self.collect())
            self.lay()

    def draw(self) -> None:
        while self.game.phase is not Phase.READY:
            self.do(commands.MoveOn())
        self.do(DrawAtRandom())

    def start_clock(self) -> None:
        self.do(commands.StartClock(self.game.turns[-1].id))

    def skip(self, seconds: float, until_scene: str) -> None:
        self._clock.skip(seconds)
        self.kiosk.hall.wake()
        wait_for(lambda: self.wall.scene == until_scene)

    def collect(self) -> list[tuple[int, Slip]]:
        """The slips, highest claim first. None goes astray."""
        self.do(commands.EndTime(self.game.turns[-1].id))
        slips = dict.fromkeys(self.game.players, Slip()) | self._room.slips(self.game)
        return sorted(slips.items(), key=lambda each: -(each[1].claimed or 0))

    def judge(self, slips: list[tuple[int, Slip]]) -> None:
        for player, slip in slips:
            self.do(commands.EnterSlip(self.game.turns[-1].id, player, slip))
        for word in doubtful_words(self.game):
            self.do(commands.RuleOnWord(word, accepted=False))

    def lay(self) -> None:
        turn = self.game.turns[-1]
        moves = ranked_moves(turn)
        self.do(commands.LayWord(turn.id, moves[0].move) if moves else commands.CancelTurn(turn.id))

    def turn_to(self, page: str) -> None:
        while self.wall.page != page:
            self._clock.skip(2 * REPEAT_SECONDS)
            self.do(Press(Button.VIEW))


@contextmanager
def staged_evening(players: int, seed: int) -> Iterator[StagedEvening]:
    clock, random, settings = SkippingTime(), Random(seed), Settings()
    i18n.use(settings.language)
    with (
        tempfile.TemporaryDirectory(prefix="kiosk-staged-") as scratch,
        closing(SimulatedHardware(settings.pins)) as hardware,
    ):
        data = DataFolder(Path(scratch))
        devices = DeviceSettings(speaker=False, scanner=hardware.scanner_port, camera=OFF)
        settings = settings.model_copy(update={"devices": devices})
        lexicon = Library(data).open(settings.game.words).lexicon
        room = SimulatedPlayers(
            players, open_search(lexicon, settings.game.as_rules(), data), random
        )
        world = World(clock.now, Random(random.random()), lambda: hardware.header, simulated=True)
        with open_kiosk(data, settings, world) as kiosk:
            yield StagedEvening(kiosk, room, clock)


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the kiosk did not do what was expected")
        time.sleep(0.01)
