"""The self-test, in which buttons, scanner and keyboard can be tried without affecting the game."""

from dataclasses import replace

from kiosk.hall import requests
from kiosk.hall.controls import inputs
from kiosk.hall.controls.state import Result, SelfTest, Situation, State
from kiosk.hall.machine import TrySignals
from kiosk.hall.requests import Announce
from kiosk.slips.card import CardCommand, parse_card_code
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import ESCAPE, Button, Press

# A self-test started from the console ends once its page has been silent for this many seconds. An
# open page reports every second. Without this limit, closing the page would leave the self-test
# running, and the buttons would do nothing.
CONSOLE_SECONDS = 5
# A self-test started at the box ends after this many seconds without input.
BOX_SECONDS = 60
LONGEST_SECONDS = 300


def start_at_box(state: State, at: Situation) -> Result:
    test = SelfTest(started_at=at.now, ends_at=at.now + BOX_SECONDS)
    return Result(replace(state.without_line(), menu=None, self_test=test), TrySignals())


def from_console(state: State, asked: requests.ConsoleSelfTest, at: Situation) -> Result:
    if asked.wish == "start":
        if at.is_in_a_turn:
            raise KioskError(_("Not during a turn; lay the word or withdraw the rack first."))
        test = SelfTest(by_console=True, started_at=at.now, ends_at=at.now + CONSOLE_SECONDS)
        return Result(replace(state.without_question(), menu=None, self_test=test))
    if state.self_test is None or not state.self_test.by_console:
        return Result(state)
    if asked.wish == "stop":
        return Result(replace(state, self_test=None))
    return Result(replace(state, self_test=_prolonged(state.self_test, CONSOLE_SECONDS, at)))


def note_input(state: State, test: SelfTest, given: inputs.BoxInput, at: Situation) -> Result:
    if not test.by_console and _ends_the_test(given):
        return Result(replace(state, self_test=None))
    match given:
        case Press(button):
            test = replace(test, buttons=test.buttons | {button})
        case requests.Scanned(text, by_camera=True):
            test = replace(test, filmed=text)
        case requests.Scanned(text):
            test = replace(test, scanned=text)
        case _:
            test = replace(test, has_keys=True)
    if test.by_console:
        notice = Announce(_("Self-test: buttons and scans do not count now."))
        return Result(replace(state, self_test=test), notice)
    return Result(replace(state, self_test=_prolonged(test, BOX_SECONDS, at)))


def _prolonged(test: SelfTest, seconds: float, at: Situation) -> SelfTest:
    return replace(test, ends_at=min(at.now + seconds, test.started_at + LONGEST_SECONDS))


def _ends_the_test(given: inputs.BoxInput) -> bool:
    if isinstance(given, requests.Scanned):
        return parse_card_code(given.text) in (CardCommand.BACK, CardCommand.MENU)
    return given in (Press(Button.BACK, held=True), inputs.Key(ESCAPE))
