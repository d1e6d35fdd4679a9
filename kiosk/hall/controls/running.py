"""Runs the input state machine on the writer's thread, and passes its commands on."""

from collections.abc import Callable

from kiosk.engine.messages import RefusedError
from kiosk.hall import requests
from kiosk.hall.controls import inputs
from kiosk.hall.controls.state import Situation, State, accept
from kiosk.hall.controls.step import failed, step
from kiosk.hall.requests import Answer, Command, Reply
from kiosk.support.errors import KioskError, explain
from kiosk.support.presses import Keys, Press
from kiosk.views.box import Mark

_DONE = Reply(Answer.DONE)


class Controls:
    def __init__(
        self,
        situation: Callable[[], Situation],
        chime: Callable[[Mark], None],
        tell_the_leader: Callable[[str], None],
    ) -> None:
        """`tell_the_leader(text)` shows on the wall why a button did nothing. "" clears it."""
        self.state = State()
        self._situation, self._chime, self._tell_the_leader = situation, chime, tell_the_leader

    def note(self, given: inputs.SlipSaved | inputs.Tick) -> None:
        self.state = step(self.state, given, self._situation()).state

    def take(
        self, given: requests.Input, from_console: bool, carry_out: Callable[[Command], Reply]
    ) -> Reply:
        if isinstance(given, Keys):
            replies = [self._from_box(inputs.Key(each), carry_out) for each in given.text]
            return next((reply for reply in reversed(replies) if reply.text), _DONE)
        if isinstance(given, Press | requests.Typed) and from_console:
            return self._from_console(inputs.FromConsole(given), carry_out)
        if isinstance(given, Press | requests.Typed | requests.Scanned):
            return self._from_box(given, carry_out)
        return self._from_console(given, carry_out)

    def _from_console(self, given: inputs.Input, carry_out: Callable[[Command], Reply]) -> Reply:
        """Handles input from the console. Players cannot see the reply, so it may quote a slip."""
        result = step(self.state, given, self._situation())
        if result.refusal:
            raise KioskError(result.refusal)
        reply = carry_out(result.command) if result.command else _DONE
        self.state = result.state
        if result.command:
            self._tell_the_leader("")
        return reply

    def _from_box(self, given: inputs.BoxInput, carry_out: Callable[[Command], Reply]) -> Reply:
        """Handles input from the box.

        The box's only screen is the public wall, so the command's reply is not shown.
        """
        self.note(inputs.Tick())
        before, at = self.state, self._situation()
        self.state, command, refusal, is_entry = step(before, given, at)
        try:
            reply = carry_out(command) if command else _DONE
        except (KioskError, RefusedError, OSError) as error:
            if command and is_entry:
                self.state = failed(before, command, error, at)
            else:
                refusal = explain(error)
        except Exception:
            # Restore the old state, so that the wall does not show a tick for something that was
            # not saved.
            self.state = before
            raise
        else:
            if isinstance(command, requests.MarkPresent):
                self.state = accept(self.state, reply.text, at.now)
        if refusal:
            self._tell_the_leader(refusal)
            return Reply(Answer.REFUSED, refusal)
        if (command and not is_entry) or (self.state.menu and not before.menu):
            self._tell_the_leader("")
        feedback = self.state.feedback
        if feedback is None or feedback is before.feedback:
            return _DONE
        self._chime(feedback.mark)
        return Reply(Answer.REFUSED if feedback.mark == "refused" else Answer.DONE, feedback.text)
