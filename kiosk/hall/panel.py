"""The leader's four buttons, and the page that they have put on the wall."""

import math
from collections.abc import Callable
from typing import get_args

from kiosk.engine.game import IN_A_TURN, ON_THE_CLOCK, Game, Phase
from kiosk.hall.press_guard import PressGuard
from kiosk.hall.recorder import Recorder
from kiosk.hall.requests import Answer, Command, Reply
from kiosk.hall.steps import back_step, next_step
from kiosk.hall.surroundings import Surroundings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Press
from kiosk.views.wall import Page

_TOGETHER_SECONDS = 1.0
_PAGES: tuple[Page, ...] = get_args(Page)
_DONE = Reply(Answer.DONE)


class Panel:
    def __init__(self, recorder: Recorder, around: Surroundings) -> None:
        self._recorder, self._around = recorder, around
        self._guard = PressGuard()
        self._held_at = dict.fromkeys((Button.PAUSE, Button.VIEW), -math.inf)
        # After a restart a finished game gives way to the welcome.
        self.page = first_page(recorder.in_play)

    def press(self, press: Press, from_console: bool, do: Callable[[Command], Reply]) -> Reply:
        now, game = self._around.now(), self._recorder.game
        if press.held and press.button in self._held_at:
            return _DONE if from_console else self._hold_to_switch_off(press.button, now)
        # A console's "hold" is one click, with its own question, and names its step itself.
        if from_console:
            admitted = not self._guard.is_repeat(press, now)
        else:
            admitted = self._guard.admits(press, self._recorder.step, now)
        if not admitted:
            return _DONE
        if press.button is Button.VIEW:
            self.page = next_page(self.page, game)
            return _DONE
        reply = _DONE
        if press.button is Button.PAUSE:
            self._recorder.toggle_clock()
        else:
            step = next_step(game) if press.button is Button.NEXT else back_step(game)
            if step.command is None:
                raise KioskError(step.label)
            if step.held and not press.held and press.button is Button.BACK:
                raise KioskError(_("Hold BACK: {action}", action=step.label.lower()))
            if step.held != press.held:
                return reply
            reply = do(step.command)
        self._guard.acted(press, now)
        return reply

    def _hold_to_switch_off(self, button: Button, now: float) -> Reply:
        self._held_at[button] = now
        if now - min(self._held_at.values()) <= _TOGETHER_SECONDS:
            self._held_at = dict.fromkeys(self._held_at, -math.inf)
            if (game := self._recorder.game) and game.phase in (
                ON_THE_CLOCK if game.rules.classic else IN_A_TURN
            ):
                raise KioskError(_("The kiosk does not switch off during a turn."))
            self._around.switch_off()
        return _DONE


def first_page(game: Game | None) -> Page:
    has_outcome = (
        game and game.players and game.phase in (Phase.BREAK, Phase.RESULT, Phase.FINISHED)
    )
    if game and game.rules.classic:
        has_outcome = game.phase is Phase.FINISHED
    return "standings" if has_outcome else "board"


def next_page(page: Page, game: Game | None) -> Page:
    """The tops that the room missed are shown only once the game is finished."""
    if game and game.rules.classic:
        # Its one scene has the standings; only afterwards can that make way for the welcome.
        return "standings" if page == "board" and game.phase is Phase.FINISHED else "board"
    is_finished = game is not None and game.phase is Phase.FINISHED
    following = _PAGES[(_PAGES.index(page) + 1) % len(_PAGES)]
    return next_page(following, game) if following == "review" and not is_finished else following


def useful_buttons(game: Game | None) -> frozenset[Button]:
    """Those that a plain press makes sense on now, for their lamps."""
    step = next_step(game)
    on_the_clock = game is not None and game.phase in ON_THE_CLOCK
    useful = {
        Button.NEXT: step.command is not None and not step.held,
        Button.PAUSE: on_the_clock,
        Button.VIEW: game is not None and bool(game.laid_turns) and game.phase not in IN_A_TURN,
    }
    return frozenset(button for button, is_useful in useful.items() if is_useful)
