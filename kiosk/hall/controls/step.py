"""The state machine's entry point: `step` returns the next state and at most one command."""

from dataclasses import replace

from kiosk.engine import commands
from kiosk.engine.messages import RefusedError
from kiosk.hall import requests
from kiosk.hall.controls import buttons, expiry, inputs, line, scanners, self_test
from kiosk.hall.controls.state import Result, Situation, State, refuse
from kiosk.hall.requests import Command
from kiosk.hall.steps import steps_of
from kiosk.slips.card import parse_card_code
from kiosk.slips.code import SlipCode, looks_like_a_code
from kiosk.slips.sheet_code import parse_sheet_code
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _
from kiosk.support.presses import Press

# The engine's refusal of these commands may quote a slip, so the wall shows a generic text instead.
_WITH_A_MOVE = (commands.EnterSlip, commands.LayWord, commands.RuleOnWord, commands.Several)


def step(state: State, given: inputs.Input, at: Situation) -> Result:
    state = expiry.up_to_date(state, at)
    match given:
        case inputs.Tick():
            return Result(state)
        case inputs.SlipSaved():
            return Result(scanners.after_slip_saved(state, given, at))
        case requests.ConsoleSelfTest():
            return self_test.from_console(state, given, at)
        case inputs.FromConsole():
            return _from_console(state, given.input, at)
        case Press() | inputs.Key() | requests.Typed() | requests.Scanned():
            return _from_box(state, given, at)
        case _:
            return Result(scanners.from_desk(state, given, at))


def failed(
    before: State, command: Command, error: KioskError | RefusedError | OSError, at: Situation
) -> State:
    """Returns the state to use when a command that was entered at the box has failed."""
    text = explain(error)
    if isinstance(error, RefusedError) and isinstance(command, _WITH_A_MOVE):
        text = _("That cannot be entered now. Look at the wall, and try again.")
    state = refuse(replace(before, menu=None, last_input_at=at.now), text, at.now).state
    if isinstance(command, commands.DrawRack) and at.game and before.keyed == 0:
        # The leader scanned a rack from the card, and it was refused. If it was too short, keep the
        # tiles scanned so far, so that the leader only has to scan the rest.
        is_short = len(command.rack) < at.game.rules.rack_size
        return replace(state, line=before.line if is_short else "")
    return state


def _from_box(state: State, given: inputs.BoxInput, at: Situation) -> Result:
    state = buttons.guard_back(state, at)
    if state.self_test:
        return self_test.note_input(state, state.self_test, given, at)
    if isinstance(given, requests.Scanned) and scanners.is_for_a_desk(state, given, at):
        return Result(scanners.with_scan(state, given, at))
    state = replace(state, last_input_at=at.now)
    match given:
        case Press(by_space_bar=True) if state.line:
            return Result(state) if given.held else line.key(state, " ", at)
        case Press():
            return buttons.press(state, given, at)
        case inputs.Key(character):
            return line.key(state, character, at)
        case requests.Typed(text):
            return line.whole_line(state, text, at)
        case requests.Scanned():
            return line.scan(state, given, at)


def _from_console(state: State, given: Press | requests.Typed, at: Situation) -> Result:
    """Handles input from the console. A refusal is raised, so that only the console shows it."""
    if isinstance(given, Press):
        return buttons.click(state, given, at)
    if player := parse_sheet_code(given.text):
        raise KioskError(scanners.about_sheet(player))
    if looks_like_a_code(given.text):
        scan = requests.Scanned(given.text, inputs.KEYBOARD)
        if parse_card_code(given.text) is not None or at.in_play is None:
            return line.scan(state, scan, at)
        SlipCode.parse(given.text)  # Raises if the code is not a slip's.
        return Result(scanners.with_scan(state, scan, at))
    if at.in_play is None:
        raise KioskError(_("No game is being played."))
    return Result(state, steps_of(at.in_play).typed(at.in_play, given.text, given.accepts_unlisted))
