"""Simulates a person at the box, who presses buttons, scans codes, and waits for the effect."""

import time
from collections.abc import Callable

from kiosk.demo.hardware import SimulatedHardware, SkippingTime
from kiosk.engine.board import Axis
from kiosk.engine.game import Game
from kiosk.engine.moves import Move
from kiosk.engine.tiles import BLANK
from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.hall.writer import Hall
from kiosk.slips.card import CardCommand, card_code
from kiosk.slips.code import SlipCode
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import HOLD_SECONDS, Button
from kiosk.views.box import BoxView

PATIENCE_SECONDS = 60
_READING_SECONDS = 1


class BoxUser:
    def __init__(self, hall: Hall, hardware: SimulatedHardware, clock: SkippingTime) -> None:
        self.hall, self._hardware, self._clock = hall, hardware, clock
        # How many codes of the card have been scanned.
        self.card_scans = 0

    @property
    def game(self) -> Game:
        if game := self.hall.game:
            return game
        raise KioskError(_("No game is being played."))

    @property
    def box(self) -> BoxView:
        return self.hall.wall().box

    def press(self, button: Button) -> None:
        self._push(button)
        self._hardware.release(button)

    def hold(self, button: Button, until: Callable[[], object]) -> None:
        self._push(button)
        self.pass_time(HOLD_SECONDS)
        self.wait(until)
        self._hardware.release(button)

    def choose(self, label: str) -> None:
        """Goes down the menu to this item, and chooses it."""
        while (menu := self.box.menu) and menu.items[menu.selected or 0].label != label:
            if all(item.label != label for item in menu.items):
                raise _stopped()
            self.press(Button.VIEW)
        self.press(Button.NEXT)

    def scan_slip(self, player: int, turn_number: int) -> None:
        self._scan(str(SlipCode(player, turn_number)))

    def scan_for_a_desk(self, player: int, turn_number: int) -> None:
        """Scans a slip with a scanner that is assigned to a desk.

        The scan goes to that desk, not to the box.
        """
        before = self.hall.snapshot.controls.scans_seen
        self._hardware.scan(str(SlipCode(player, turn_number)))
        self.wait(lambda: self.hall.snapshot.controls.scans_seen != before)

    def scan_card(self, *codes: str | CardCommand) -> None:
        for code in codes:
            self.card_scans += 1
            self._scan(card_code(code))

    def give_points(self, points: int, asks: bool = False) -> None:
        """Enters the pending slip's points, and confirms them if the box warns about them."""
        self.scan_card(*str(points), *(BLANK if asks else ""), CardCommand.ENTER)
        if self.box.mark == "question":
            self.pass_time(_READING_SECONDS)
            self.scan_card(CardCommand.ENTER)

    def spell(self, move: Move, axis: Axis, space: str = "") -> None:
        word = "".join(BLANK + each.upper() if each.islower() else each for each in move.word)
        line = space.join((word, axis.name_of(move.square), move.direction))
        self.scan_card(*line, CardCommand.ENTER)

    def pass_time(self, seconds: float) -> None:
        self._clock.skip(seconds)
        self.hall.wake()

    def wait(self, condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                raise _stopped()
            time.sleep(0.0005)

    def _push(self, button: Button) -> None:
        self._clock.skip(2 * REPEAT_SECONDS)
        self._until_heard(lambda: self._hardware.push(button))

    def _scan(self, code: str) -> None:
        self._until_heard(lambda: self._hardware.scan(code))

    def _until_heard(self, act: Callable[[], None]) -> None:
        before = self.hall.snapshot.controls.last_input_at
        act()
        self.wait(lambda: self.hall.snapshot.controls.last_input_at != before)


def _stopped() -> KioskError:
    return KioskError(_("The demo has stopped: the kiosk did not do what it expected."))
