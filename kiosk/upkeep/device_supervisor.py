"""Supervises the devices: it forwards their input, sets the lamps, and reopens lost ones."""

from kiosk.drivers.devices import Devices
from kiosk.drivers.lamps import Lamps
from kiosk.drivers.sound_outputs import find_outputs
from kiosk.drivers.speaker import Speaker
from kiosk.hall.machine import SoundChoice
from kiosk.hall.requests import Input, Request
from kiosk.hall.writer import Hall
from kiosk.settings.saving import LiveSettings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.support.signals import Signal


class DeviceSupervisor:
    def __init__(self, hall: Hall, devices: Devices, settings: LiveSettings) -> None:
        self._hall, self._devices, self._settings = hall, devices, settings

    def hear(self, given: Input) -> None:
        """Pass a press or a scan on to the hall.

        This waits for the hall's reply, so that a faulty device cannot fill the hall's queue.
        """
        self._hall.submit(Request(given))

    def try_signal(self, signal: Signal) -> None:
        self._refuse_during_a_turn()
        self._devices.sound(signal)

    def sound_choices(self) -> tuple[SoundChoice, ...]:
        speaker = self._devices.find(Speaker)
        in_use = speaker.output if speaker else None
        outputs = (output for output in find_outputs() if output.card)
        return tuple(SoundChoice(each.card, each.label, each == in_use) for each in outputs)

    def choose_sound(self, card: str) -> str:
        """Switches the sound output, and returns a sentence for the user.

        It plays a test signal on the speaker only, because the buzzer would drown it out.
        """
        self._refuse_during_a_turn()
        if card not in (choice.card for choice in self.sound_choices()):
            raise KioskError(_("That sound output is no longer there."))
        self._settings.change({"devices.speaker": True, "devices.sound_output": card})
        self._devices.heal()
        speaker = self._devices.find(Speaker)
        if speaker is None or speaker.output.card != card:
            raise KioskError(_("That sound output does not work; choose another."))
        speaker.sound(Signal.SECOND)
        return _(
            "The signals now go to: {output}. If you heard nothing, choose another.",
            output=speaker.output.label,
        )

    def reopen_missing(self) -> None:
        # Reopen devices only while the turn's clock is stopped. Opening a sound card holds the GIL,
        # which would delay a signal.
        if not self._hall.snapshot.clock.is_running:
            self._devices.heal()

    def light_lamps(self) -> None:
        if self._devices.find(Lamps) is None:
            return
        if test := self._hall.snapshot.controls.self_test:
            # During the self-test, each lamp goes out once its button has been pressed.
            self._devices.light(frozenset(Button) - test.buttons)
        else:
            self._devices.light(self._hall.useful_buttons())

    def _refuse_during_a_turn(self) -> None:
        if self._hall.snapshot.is_in_a_turn:
            raise KioskError(_("Not during a turn; lay the word or withdraw the rack first."))
