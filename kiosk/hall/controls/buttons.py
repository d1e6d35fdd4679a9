"""Handles the four buttons, which answer a question, operate the menu, or advance the game."""

import math
from dataclasses import replace

from kiosk.engine.game import Phase
from kiosk.hall.controls import menu, questions, racks
from kiosk.hall.controls.state import Result, Situation, State
from kiosk.hall.machine import SwitchOff
from kiosk.hall.requests import ScanPile, ToggleClock
from kiosk.hall.steps import back_step, next_page, next_step
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Press

# A second press of the same button within this many seconds is ignored.
REPEAT_SECONDS = 0.6
# PAUSE and VIEW count as held together if the two holds are at most this many seconds apart.
_TOGETHER_SECONDS = 1.0
# For this many seconds after a menu, a question or the self-test was used, scanning BACK does not
# undo a step of the game. People close those by scanning BACK, and easily scan it once too often.
BACK_GUARD_SECONDS = 10


def press(state: State, given: Press, at: Situation) -> Result:
    """Handles a physical button, or the keyboard key that stands for it.

    Holding a button causes two calls: first a plain press, and then one with `held` set.
    """
    button = given.button
    if given.held and button in (Button.PAUSE, Button.VIEW):
        return _hold_pause_or_view(state, button, at)
    pressed_in = dict(state.pressed_in)
    went_down_in = pressed_in.pop(button, None)
    state = replace(state, pressed_in=pressed_in)
    if given.held:
        # Ignore a hold if the game moved on since the button went down. Otherwise one long press of
        # NEXT would start the clock and then end the turn. A hold also does nothing in the menu or
        # in a question.
        if went_down_in != at.step or _is_in_a_dialogue(state):
            return Result(state)
        return _on_the_game(state, given, at)
    if _is_repeat(state, button, at):
        return Result(state)
    if _is_in_a_dialogue(state):
        return _in_the_dialogue(state, button, at)
    state = replace(state, pressed_in={**pressed_in, button: at.step})
    return _at_the_box(state, given, at)


def from_card(state: State, given: Press, at: Situation) -> Result:
    """Handles a scan of a button's barcode on the card.

    Some barcodes stand for holding a button. Unlike a real hold, such a scan is not preceded by a
    plain press.
    """
    if _is_repeat(state, given.button, at):
        return Result(state)
    if _is_in_a_dialogue(state):
        return _in_the_dialogue(state, given.button, at)
    if given.button is Button.BACK and at.now < state.back_is_guarded_until:
        advice = _(
            "Nothing is undone. To undo a step, wait {seconds} seconds and scan BACK again.",
            seconds=BACK_GUARD_SECONDS,
        )
        return Result(_with_back_guarded(state, at), refusal=advice)
    return _at_the_box(state, given, at)


def guard_back(state: State, at: Situation) -> State:
    """Keeps a scan of BACK from undoing a step of the game for the next `BACK_GUARD_SECONDS`.

    This applies only if a menu, a question or the self-test is open now.
    """
    return _with_back_guarded(state, at) if _is_in_a_dialogue(state) or state.self_test else state


def _with_back_guarded(state: State, at: Situation) -> State:
    return replace(state, back_is_guarded_until=at.now + BACK_GUARD_SECONDS)


def click(state: State, given: Press, at: Situation) -> Result:
    """Handles a click on a button in the console.

    The console has no long press. It asks the user to confirm, and then sends a held press.
    """
    if given.held and given.button in (Button.PAUSE, Button.VIEW):
        return Result(state)
    if _is_repeat(state, given.button, at):
        return Result(state)
    return _on_the_game(state, given, at)


def _is_in_a_dialogue(state: State) -> bool:
    return state.menu is not None or (state.question is not None and state.question.on_buttons)


def _in_the_dialogue(state: State, button: Button, at: Situation) -> Result:
    if state.menu is None:
        return questions.press(_acted(state, button, at), button, at)
    # Only NEXT and BACK are guarded against double presses, so that scrolling the menu can be fast.
    if button in (Button.NEXT, Button.BACK):
        state = _acted(state, button, at)
    return menu.press(state, button, at)


def _at_the_box(state: State, given: Press, at: Situation) -> Result:
    """Handles a press at the box. NEXT has two special cases.

    If the date is doubtful, NEXT asks for the date. If a rack is being typed, NEXT submits it.
    """
    if given.button is Button.NEXT and not given.held:
        game = at.in_play
        if game is None and at.machine.date_is_doubtful:
            return menu.open_date(_acted(state, Button.NEXT, at), at)
        if game and game.phase is Phase.READY and racks.is_being_typed(state, game):
            return racks.enter(_acted(state, Button.NEXT, at), game, at)
    return _on_the_game(state, given, at)


def _on_the_game(state: State, given: Press, at: Situation) -> Result:
    button = given.button
    if button is Button.VIEW:
        return Result(replace(state, page=next_page(state.page, at.pages)))
    if button is Button.PAUSE:
        command = ScanPile() if _pause_scans(at) else ToggleClock()
        return Result(_acted(state, button, at), command)
    step_of = next_step if button is Button.NEXT else back_step
    step = step_of(at.game, at.tournament)
    if step.command is None:
        return Result(state, refusal=". ".join(filter(None, (step.label, step.details))))
    if step.held == given.held:
        return Result(_acted(state, button, at), step.command)
    if button is Button.BACK:
        return Result(state, refusal=_("Hold BACK: {action}", action=step.label.lower()))
    return Result(state)


def _pause_scans(at: Situation) -> bool:
    """Whether PAUSE starts the sheet scanner now. It does so only while slips are collected.

    Between turns, a press of PAUSE may be the start of holding PAUSE and VIEW to switch off. That
    must not start the scanner.
    """
    game = at.in_play
    if game is None or game.rules.classic:
        return False
    return at.has_sheet_scanner and game.phase is Phase.COLLECTING


def _hold_pause_or_view(state: State, button: Button, at: Situation) -> Result:
    """Holding VIEW opens the menu. Holding PAUSE and VIEW together switches the kiosk off."""
    other = Button.VIEW if button is Button.PAUSE else Button.PAUSE
    if at.now - state.held_at.get(other, -math.inf) <= _TOGETHER_SECONDS:
        state = replace(state, held_at={}, menu=None)
        if at.is_in_a_turn:
            return Result(state, refusal=_("The kiosk does not switch off during a turn."))
        return Result(state, SwitchOff())
    state = replace(state, held_at={button: at.now})
    if button is Button.PAUSE or state.menu:
        return Result(state)
    # Holding VIEW starts with a plain press, which has turned the wall's page. Go back to the first
    # page.
    return menu.open_main(replace(state, page=at.first_page), at)


def _is_repeat(state: State, button: Button, at: Situation) -> bool:
    return at.now - state.acted_at.get(button, -math.inf) < REPEAT_SECONDS


def _acted(state: State, button: Button, at: Situation) -> State:
    return replace(state, acted_at={**state.acted_at, button: at.now})
