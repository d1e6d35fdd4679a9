"""A simulated leader and jury, who run the evening as a club does."""

import time
from collections.abc import Callable

from kiosk.demo.hardware import SimulatedHardware, SkippingTime
from kiosk.demo.players import Room
from kiosk.engine import commands
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Slip
from kiosk.engine.standings import doubtful_words, ranked_moves
from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.hall.requests import Answer, Request
from kiosk.hall.writer import Hall
from kiosk.slips.code import SlipCode
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.views.wall import WallView

# Each scene's picture is its last one up to this turn, when the board has something to show.
_PICTURED_TURN = 10
_PATIENCE_SECONDS = 60
_CLOCK_STEPS = 30


class Director:
    def __init__(
        self, hall: Hall, hardware: SimulatedHardware, time: SkippingTime, room: Room, fast: bool
    ) -> None:
        self.scenes: dict[str, WallView] = {}
        self._hall, self._hardware, self._time = hall, hardware, time
        self._room, self._fast = room, fast
        # Slips that are judged during the next turn.
        self._pile: list[tuple[Turn, int, Slip]] = []

    def play(self) -> Game:
        """From the welcome to the result."""
        if self._hall.wall().scene != "idle":
            raise KioskError(
                _("This data folder has a game in progress; the demo leaves it alone.")
            )
        self._watch(3)
        self._next()
        while self._game.phase is not Phase.RESULT:
            if self._game.phase is Phase.READY:
                self._play_turn()
            else:
                self._watch(4 if self._game.phase is Phase.LAID else 8)
                self._next()
        self._judge_pile(len(self._pile))
        self._watch(0)
        return self._game

    def finish(self) -> None:
        self._watch(20)
        self._submit(commands.FinishGame())
        for page in ("zeros", "review"):
            self._turn_page(page)
        # A slow machine's worker is still searching the turns that were played in a hurry.
        self._wait(lambda: self._hall.wall().review is not None, 10 * _PATIENCE_SECONDS)
        self._watch(12)

    @property
    def _game(self) -> Game:
        if game := self._hall.game:
            return game
        raise KioskError(_("No game is being played."))

    def _play_turn(self) -> None:
        self._watch(1)
        self._next()
        turn, rules, slips = self._game.turns[-1], self._game.rules, self._room.slips(self._game)
        self._watch(2)
        self._next()
        self._judge_pile(len(self._pile))
        self._pass_time(rules.first_signal, Phase.THINKING, watched=4)
        self._pass_time(rules.second_signal - rules.first_signal, Phase.WRITING, watched=2)
        self._watch(2)
        by_claim = sorted(slips.items(), key=lambda pair: -(pair[1].claimed or 0))
        self._pile = [(turn, player, slip) for player, slip in by_claim]
        # The highest claims are verified first, until nothing left could beat the best.
        while self._pile and self._best_score() <= (self._pile[0][2].claimed or 0) + 4:
            self._judge_pile(1)
        if ranked_moves(self._game.turns[-1]):
            self._submit(commands.ConfirmHighest(turn.id))
            self._next()
        else:
            self._submit(commands.CancelTurn(turn.id))
        if turn.number == _PICTURED_TURN - 1 and self._game.phase is Phase.LAID:
            self._show_pages()

    def _best_score(self) -> int:
        return max((move.score for move in ranked_moves(self._game.turns[-1])), default=0)

    def _judge_pile(self, count: int) -> None:
        for _slip_number in range(count):
            self._judge(*self._pile.pop(0))

    def _judge(self, turn: Turn, player: int, slip: Slip) -> None:
        self._hardware.scan(str(SlipCode(player, turn.number)))
        self._wait(
            lambda: any(
                (scan.turn_number, scan.player) == (turn.number, player)
                for scan in self._hall.snapshot.scans
            )
        )
        self._submit(commands.EnterSlip(turn.id, player, slip))
        for word in doubtful_words(self._game):
            self._submit(commands.RuleOnWord(word, accepted=False))

    def _pass_time(self, seconds: float, phase: Phase, watched: float) -> None:
        steps = 1 if self._fast else _CLOCK_STEPS
        self._watch(0)
        for _step in range(steps):
            self._pause(watched / steps)
            if self._game.phase is phase:
                self._time.skip(seconds / steps)
                self._hall.wake()
        self._wait(lambda: self._game.phase is not phase)

    def _show_pages(self) -> None:
        self._watch(4)
        for page in ("standings", "zeros", "board"):
            self._turn_page(page)
            self._watch(4)

    def _turn_page(self, page: str) -> None:
        self._press(Button.VIEW, lambda: self._hall.wall().page == page)

    def _next(self) -> None:
        scene = self._hall.wall().scene
        self._press(Button.NEXT, lambda: self._hall.wall().scene != scene)

    def _press(self, button: Button, until: Callable[[], bool]) -> None:
        self._time.skip(2 * REPEAT_SECONDS)
        self._hardware.push(button)
        self._hardware.release(button)
        self._wait(until)

    def _submit(self, command: commands.Command) -> None:
        reply = self._hall.submit(Request(command))
        if reply.answer is not Answer.DONE:
            raise KioskError(reply.text)

    def _watch(self, seconds: float) -> None:
        view = self._hall.wall()
        is_own_page = view.page == "board" or view.scene in ("break", "result")
        name = view.scene if is_own_page else view.page
        if view.turn <= _PICTURED_TURN or name not in self.scenes:
            self.scenes[name] = view
        self._pause(seconds)

    def _pause(self, seconds: float) -> None:
        if not self._fast:
            time.sleep(seconds)

    def _wait(self, condition: Callable[[], bool], seconds: float = _PATIENCE_SECONDS) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                raise KioskError(_("The demo has stopped: the kiosk did not do what it expected."))
            time.sleep(0.001)
