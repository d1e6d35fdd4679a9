"""The leader's push buttons, each wired between its GPIO pin and ground."""

import logging
import queue
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import TYPE_CHECKING

from kiosk.drivers.device import Health, State
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Contacts, Press

if TYPE_CHECKING:
    from gpiozero import Factory

# lgpio reports a pin's new level only after it has been stable for this many seconds.
_DEBOUNCE_SECONDS = 0.025
_HOLD_CHECK_SECONDS = 0.05

_log = logging.getLogger(__name__)


class Buttons:
    """Watches the buttons' pins, and calls `on_press` from its own thread.

    buttons = Buttons(open_header(), {Button.NEXT: 17}, print, time.monotonic)
    """

    def __init__(
        self,
        header: "Factory",
        pins: Mapping[Button, int],
        on_press: Callable[[Press], None],
        now: Callable[[], float],
    ) -> None:
        import gpiozero

        self._pins, self._on_press, self._now = pins, on_press, now
        self._edges: queue.SimpleQueue[tuple[Button, bool, float] | None] = queue.SimpleQueue()
        self._stuck: frozenset[Button] = frozenset()
        with ExitStack() as opened:
            for button, pin in pins.items():
                switch = gpiozero.Button(pin, bounce_time=_DEBOUNCE_SECONDS, pin_factory=header)
                opened.enter_context(switch)
                if switch.is_pressed:
                    self._stuck |= {button}
                switch.when_pressed = self._edge(button, closed=True)
                switch.when_released = self._edge(button, closed=False)
            # Keep a reference to each switch: gpiozero stops reporting one that is
            # garbage-collected.
            self._switches = opened.pop_all()
        self._thread = threading.Thread(target=self._interpret, daemon=True)
        self._thread.start()

    @property
    def health(self) -> Health:
        if stuck := self._stuck:
            pins = ", ".join(str(self._pins[button]) for button in sorted(stuck))
            return Health(State.MISSING, _("The button on GPIO {pins} is stuck down.", pins=pins))
        return Health(State.OK, "GPIO " + ", ".join(map(str, self._pins.values())))

    def close(self) -> None:
        self._switches.close()
        self._edges.put(None)
        self._thread.join()

    def _edge(self, button: Button, closed: bool) -> Callable[[], None]:
        # The callback only puts the event on a queue. An exception in a callback would stop all
        # buttons.
        return lambda: self._edges.put((button, closed, self._now()))

    def _interpret(self) -> None:
        contacts = Contacts()
        while True:
            presses = []
            try:
                edge = self._edges.get(timeout=_HOLD_CHECK_SECONDS)
            except queue.Empty:
                # The queue is empty, so it is safe to look for buttons that are held down. With a
                # release still in the queue, a short press could be mistaken for a hold.
                presses = contacts.holds(self._now())
            else:
                if edge is None:
                    return
                button, closed, when = edge
                if closed:
                    presses = contacts.close(button, when)
                else:
                    contacts.open(button, when)
                    self._stuck -= {button}
            for press in presses:
                try:
                    self._on_press(press)
                except Exception:
                    _log.exception("a press was lost")
