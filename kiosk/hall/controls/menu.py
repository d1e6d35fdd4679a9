"""Moving through the box's menu. Its screens are in `menu_screens.py` and `menu_game.py`."""

from dataclasses import replace

from kiosk.hall.controls import menu_screens, self_test
from kiosk.hall.controls.state import (
    Action,
    Item,
    Menu,
    Result,
    SelfTest,
    Situation,
    State,
    do,
    refuse,
)
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button

# An item's number has at most this many digits. A longer number is a date or a PIN, even if it
# begins with zeros.
_ITEM_DIGITS = 4


def open_main(state: State, at: Situation) -> Result:
    if at.clock_is_running:
        return refuse(state, _("The menu does not open while the clock runs."), at.now)
    return _show(state, menu_screens.main_menu(state, at))


def open_date(state: State, at: Situation) -> Result:
    return _show(state, menu_screens.date_screen(at.today))


def press(state: State, button: Button, at: Situation) -> Result:
    """Handles a button in the menu: VIEW is down, PAUSE is up, NEXT chooses, and BACK goes back."""
    menu = state.menu
    if menu is None:
        return Result(state)
    if button is Button.NEXT:
        return enter(state, menu, state.line.strip(), at)
    if button is Button.BACK:
        return _show(state, None if menu.is_main else menu_screens.main_menu(state, at))
    if not menu.items:
        return Result(state)
    selected = (menu.selected + (1 if button is Button.VIEW else -1)) % len(menu.items)
    return _show(state, replace(menu, selected=selected))


def enter(state: State, menu: Menu, text: str, at: Situation) -> Result:
    """Handles Enter: chooses the highlighted item, or the one whose number was typed."""
    if menu.items and not text:
        return _choose(state, menu.items[menu.selected], at)
    if text.isdecimal() and len(text) <= _ITEM_DIGITS and int(text) in menu.numbers:
        return _choose(state, menu.items[menu.numbers.index(int(text))], at)
    if menu.read_line is None:
        return refuse(state, _("The menu has no such number."), at.now)
    try:
        outcome = menu.read_line(text)
    except KioskError as error:
        return refuse(state.without_line(), str(error), at.now)
    return _show(state, outcome) if isinstance(outcome, Menu) else do(state, outcome, at.now)


def answer(state: State, menu: Menu, is_yes: bool, at: Situation) -> Result:
    """Handles YES and NO. They do nothing unless the menu shows a yes-or-no question."""
    if not menu.is_yes_or_no:
        return Result(state)
    no, yes = menu.items
    return _choose(replace(state, question_at=at.now), yes if is_yes else no, at)


def _choose(state: State, item: Item, at: Situation) -> Result:
    if isinstance(item.leads_to, Action):
        return do(state, item.leads_to, at.now)
    if isinstance(item.leads_to, SelfTest):
        return self_test.start_at_box(state, at)
    return _show(state, item.leads_to())


def _show(state: State, menu: Menu | None) -> Result:
    state = state.without_entry().without_slip().without_refused_scan()
    return Result(replace(state, menu=menu, feedback=None))
