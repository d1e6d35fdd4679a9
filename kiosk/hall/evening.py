"""Carrying out requests. Only the writer's thread comes here."""

import uuid
from collections import OrderedDict
from collections.abc import Callable
from random import Random
from typing import get_args

from kiosk.engine import commands, events
from kiosk.engine.drawing import draw_rack
from kiosk.engine.game import IN_A_TURN, Phase
from kiosk.engine.messages import RefusedError, SecondSlipError
from kiosk.engine.notation import parse_move, parse_rack
from kiosk.engine.rules import Rules
from kiosk.engine.standings import preference, ranked_moves
from kiosk.errors import KioskError, explain
from kiosk.hall import requests
from kiosk.hall.press_guard import PressGuard
from kiosk.hall.recorder import Recorder
from kiosk.hall.replies import reply_to
from kiosk.hall.requests import Answer, Reply, Request
from kiosk.hall.scans import ScanQueue
from kiosk.hall.snapshot import Notice, Snapshot
from kiosk.hall.steps import back_step, next_step
from kiosk.hall.timekeeper import SAVE_CLOCK_SECONDS, Timekeeper
from kiosk.hall.tops import TopFinder
from kiosk.i18n import _
from kiosk.presses import Button, Press
from kiosk.signals import Signal
from kiosk.slips.code import looks_like_a_code
from kiosk.store.database import StoreError
from kiosk.views.wall import Page

NOTICE_SECONDS = 6

_REMEMBERED_REPLIES = 1000
_PAGES: tuple[Page, ...] = get_args(Page)


class Evening:
    def __init__(
        self,
        recorder: Recorder,
        rules: Rules,
        tops: TopFinder,
        sound: Callable[[Signal], None],
        now: Callable[[], float],
        random: Random,
        simulated: bool = False,
    ) -> None:
        self._recorder, self._rules, self._tops = recorder, rules, tops
        self._now, self._random, self._simulated = now, random, simulated
        self._timekeeper = Timekeeper(recorder, sound, now)
        self._guard = PressGuard()
        self._scans = ScanQueue()
        self._page = self._first_page()
        self._notice = Notice()
        self._replies: OrderedDict[str, Reply] = OrderedDict()
        self._prepare_top()

    def snapshot(self) -> Snapshot:
        recorder = self._recorder
        return Snapshot(
            game_id=recorder.game_id,
            game=recorder.game,
            rules=self._rules,
            step=recorder.step,
            clock=recorder.clock,
            page=self._page,
            notice=self._notice,
            scans=self._scans.waiting,
            scan_problem=self._scans.problem,
            simulated=recorder.in_play.simulated if recorder.in_play else self._simulated,
        )

    def handle(self, request: Request) -> Reply:
        try:
            reply = self._replies.get(request.id) or self._handle_new(request)
        except SecondSlipError as error:
            return Reply(Answer.SECOND_SLIP, explain(error))
        except (KioskError, RefusedError, OSError) as error:
            reply = Reply(Answer.REFUSED, explain(error))
        else:
            self._replies[request.id] = reply
            if len(self._replies) > _REMEMBERED_REPLIES:
                self._replies.popitem(last=False)
        # Whoever uses the buttons or the wall's keyboard has no other screen.
        if request.step is None and isinstance(request.command, Press | requests.Typed):
            self._announce(reply.text)
        return reply

    def keep_time(self) -> float:
        """Give any signal that is due. Returns the seconds until this should be called again."""
        try:
            if due := self._timekeeper.look():
                self._record(due, uuid.uuid4().hex)
        except StoreError as error:
            self._announce(explain(error))
        return min(SAVE_CLOCK_SECONDS, self._timekeeper.seconds_to_signal())

    def _handle_new(self, request: Request) -> Reply:
        recorder = self._recorder
        if recorder.has_recorded(request.id):
            return Reply(Answer.DONE, _("That was saved already."))
        if request.game not in (None, recorder.game_id) or request.step not in (
            None,
            recorder.step,
        ):
            raise KioskError(_("The game has moved on; look again before you repeat this."))
        return self._carry_out(request.command, request)

    def _carry_out(self, command: requests.Command, request: Request) -> Reply:
        match command:
            case Press():
                return self._press(command, request)
            case requests.Typed(text):
                return self._carry_out(self._typed(text), request)
            case requests.DrawAtRandom():
                return self._carry_out(self._random_rack(), request)
            case requests.LayTop():
                return self._carry_out(self._top(), request)
            case requests.StartGame():
                self._recorder.start(self._rules, self._simulated, request.id)
                self._scans.clear()
                self._page = self._first_page()
            case requests.Scanned():
                self._scans.add(command, self._recorder.in_play)
            case requests.DismissScan(scan):
                self._scans.dismiss(scan)
            case _:
                self._record(command, request.id)
                if game := self._recorder.game:
                    return reply_to(command, game)
        return Reply(Answer.DONE)

    def _press(self, press: Press, request: Request) -> Reply:
        now, game = self._now(), self._recorder.game
        # A console's "hold" is one click, with its own question, and names its step itself.
        if request.step is None:
            admitted = self._guard.admits(press, self._recorder.step, now)
        else:
            admitted = not self._guard.is_repeat(press, now)
        if not admitted or (press.held and press.button in (Button.PAUSE, Button.VIEW)):
            return Reply(Answer.DONE)
        if press.button is Button.VIEW:
            self._page = _PAGES[(_PAGES.index(self._page) + 1) % len(_PAGES)]
            return Reply(Answer.DONE)
        reply = Reply(Answer.DONE)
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
            reply = self._carry_out(step.command, request)
        self._guard.acted(press, now)
        return reply

    def _typed(self, text: str) -> requests.Command:
        if looks_like_a_code(text):
            return requests.Scanned(text)
        game = self._recorder.playing()
        if game.phase is Phase.READY:
            return commands.DrawRack(game.next_number, parse_rack(text, game.rules))
        if game.phase is Phase.COLLECTING:
            return commands.LayWord(game.turns[-1].id, parse_move(text))
        raise KioskError(_("There is no rack or word to type now."))

    def _random_rack(self) -> commands.DrawRack:
        game = self._recorder.playing()
        number = game.next_number
        rack = draw_rack(game.stock, game.leftovers, number, game.rules, self._random)
        return commands.DrawRack(number, rack)

    def _top(self) -> commands.LayWord:
        game = self._recorder.playing()
        turn, top = game.turns[-1], self._tops.top(game)
        # A word that the jury accepted can beat everything in the list.
        best = min([*filter(None, [top]), *ranked_moves(turn)], key=preference, default=None)
        if best is None:
            raise KioskError(_("No word can be laid with this rack; cancel the turn."))
        return commands.LayWord(turn.id, best.move)

    def _record(self, command: commands.Command, request_id: str) -> None:
        phase = self._recorder.playing().phase
        for event in self._recorder.record(command, request_id):
            self._timekeeper.note(event)
            match event:
                case events.SlipEntered(turn, player):
                    self._scans.forget(turn, player)
                case events.RackWithdrawn(turn) | events.TurnCancelled(turn):
                    self._scans.forget(turn)
        if self._recorder.game and self._recorder.game.phase is not phase:
            self._page, self._notice = self._first_page(), Notice()
        self._prepare_top()

    def _first_page(self) -> Page:
        game = self._recorder.game
        has_outcome = (
            game and game.players and game.phase in (Phase.BREAK, Phase.RESULT, Phase.FINISHED)
        )
        return "standings" if has_outcome else "board"

    def _prepare_top(self) -> None:
        if (game := self._recorder.in_play) and game.phase in IN_A_TURN:
            self._tops.prepare(game)

    def _announce(self, text: str) -> None:
        if text:
            self._notice = Notice(text, self._now() + NOTICE_SECONDS)
