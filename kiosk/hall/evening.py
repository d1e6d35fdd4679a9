"""Carrying out requests. Only the writer's thread comes here."""

import uuid
from collections import OrderedDict
from dataclasses import replace
from functools import partial

from kiosk.engine import commands, events
from kiosk.engine.classic.commands import ClassicCommand
from kiosk.engine.corrections import Signed
from kiosk.engine.game import IN_A_TURN, Phase
from kiosk.engine.messages import RefusedError, SecondSlipError, UnlistedWordError
from kiosk.engine.moves import Placement
from kiosk.hall import requests
from kiosk.hall.archive import Archive
from kiosk.hall.card_reader import CardReader
from kiosk.hall.club_records import ClubRecords
from kiosk.hall.leading import random_rack, suggested, top, typed
from kiosk.hall.machine import DoubtfulDateError, MachineState
from kiosk.hall.moves import MoveFinder
from kiosk.hall.panel import Panel, first_page
from kiosk.hall.recorder import Recorder
from kiosk.hall.replies import reply_to
from kiosk.hall.requests import Answer, Reply, Request
from kiosk.hall.scans import ScanQueue
from kiosk.hall.snapshot import Notice, Snapshot
from kiosk.hall.surroundings import Surroundings
from kiosk.hall.timekeeper import SAVE_CLOCK_SECONDS, Timekeeper
from kiosk.settings import Settings
from kiosk.slips.card import parse_card_code
from kiosk.slips.code import SlipCode
from kiosk.store.database import StoreError
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _
from kiosk.support.presses import Press

_REMEMBERED_REPLIES = 1000
_FROM_THE_FLOOR = (Press, requests.Typed, requests.Scanned)
_FOR_THE_PLAYERS_TOO = (events.RackCorrected, events.WordCorrected)
_CORRECTION_SECONDS = 30


class Evening:
    def __init__(
        self,
        recorder: Recorder,
        archive: Archive,
        club: ClubRecords,
        moves: MoveFinder,
        settings: Settings,
        around: Surroundings,
    ) -> None:
        self.archive, self.moves = archive, moves
        self._recorder, self._club, self._settings, self._around = recorder, club, settings, around
        self._timekeeper = Timekeeper(recorder, around.sound, around.now)
        self._panel = Panel(recorder, around)
        self._scans = ScanQueue()
        self._card = CardReader()
        self._notice = Notice()
        self._machine = MachineState()
        self._read_out = club.to_read_out(recorder.stored)
        self._replies: OrderedDict[str, Reply] = OrderedDict()
        self._is_stale = False
        self._prepare_moves()

    def snapshot(self) -> Snapshot:
        recorder = self._recorder
        return Snapshot(
            game_id=recorder.game_id,
            game=recorder.game,
            settings=self._settings,
            step=recorder.step,
            clock=recorder.clock,
            page=self._panel.page,
            notice=self._notice,
            scans=self._scans.waiting,
            simulated=recorder.in_play.simulated if recorder.in_play else self._around.simulated,
            today=self._around.today(),
            machine=self._machine,
            read_out=self._read_out,
            first_drawer=self._club.first_drawer(recorder.in_play),
            review=self._review(),
        )

    def handle(self, request: Request) -> Reply:
        try:
            with self._timekeeper.standing_in():
                reply = self._replies.get(request.id) or self._handle_new(request)
        except SecondSlipError as error:
            return Reply(Answer.SECOND_SLIP, explain(error))
        except UnlistedWordError as error:
            return Reply(Answer.UNLISTED_WORD, explain(error))
        except DoubtfulDateError as error:
            reply = Reply(Answer.DOUBTFUL_DATE, explain(error))
        except (KioskError, RefusedError, OSError) as error:
            reply = Reply(Answer.REFUSED, explain(error))
        else:
            self._replies[request.id] = reply
            if len(self._replies) > _REMEMBERED_REPLIES:
                self._replies.popitem(last=False)
        # Whoever uses the buttons, the card or the wall's keyboard has no other screen.
        if request.step is None and isinstance(request.command, _FROM_THE_FLOOR):
            self._announce(requests.Announce(reply.text))
        return reply

    def keep_time(self) -> float:
        """Give any signal that is due. Returns the seconds until this should be called again."""
        try:
            if due := self._timekeeper.look():
                self._record(self._recorder.game_id, due, uuid.uuid4().hex)
            self._reload_when_quiet()
        except StoreError as error:
            self._announce(requests.Announce(explain(error)))
        return min(SAVE_CLOCK_SECONDS, self._timekeeper.seconds_to_signal())

    def _handle_new(self, request: Request) -> Reply:
        recorder = self._recorder
        if recorder.has_recorded(request.id):
            return Reply(Answer.DONE, _("That was saved already."))
        command = request.command
        if request.game in (None, recorder.game_id):
            # A classic move often comes with the buzzer, and is the same move after it.
            is_in_time = request.step in (None, recorder.step) or (
                isinstance(command, ClassicCommand) and recorder.is_in_this_turn(request.step)
            )
        else:
            is_in_time = isinstance(command, Signed) and command.by is not None
        if not is_in_time:
            raise KioskError(_("The game has moved on; look again before you repeat this."))
        return self._carry_out(command, request)

    def _carry_out(self, command: requests.Command, request: Request) -> Reply:
        recorder = self._recorder
        match command:
            case Press():
                do = partial(self._carry_out, request=request)
                return self._panel.press(command, request.step is not None, do)
            case requests.Typed(text, accepts_unlisted):
                return self._carry_out(typed(text, accepts_unlisted, recorder.in_play), request)
            case requests.DrawAtRandom():
                return self._carry_out(
                    random_rack(recorder.playing(), self._around.random), request
                )
            case requests.LayTop():
                return self._carry_out(top(recorder.playing(), self.moves), request)
            case requests.LaySuggested():
                return self._carry_out(suggested(recorder.playing(), self.moves), request)
            case requests.StartGame():
                self._start(command, request.id)
            case requests.UndoStart():
                recorder.undo_start()
                self._panel.page = first_page(None)
                self._read_out = self._club.to_read_out(recorder.stored)
            case requests.Scanned():
                return self._scanned(command, request)
            case requests.DismissScan(scan):
                self._scans.dismiss(scan)
            case requests.Configure(settings):
                self._settings = settings
            case MachineState():
                self._machine = command
            case requests.Announce():
                self._announce(command)
            case requests.Reload():
                self._is_stale = True
                self._reload_when_quiet()
            case _:
                game_id = request.game or recorder.game_id
                if not game_id:
                    raise KioskError(_("No game is being played."))
                self._record(game_id, command, request.id)
                return reply_to(command, recorder.stored(game_id))
        return Reply(Answer.DONE)

    def _scanned(self, scan: requests.Scanned, request: Request) -> Reply:
        game, step = self._recorder.in_play, self._recorder.step
        if scan.by_camera:
            self._scans.add(scan, game)
        elif (code := parse_card_code(scan.text)) is not None:
            # Like a click in the console, a scan needs no holding.
            return self._carry_out(self._card.read(code, game, step), replace(request, step=step))
        elif game is None:
            member = self._club.roster.tick(SlipCode.parse(scan.text).player)
            return Reply(Answer.DONE, _("{name} is present.", name=member.name))
        else:
            if request.step is not None:
                SlipCode.parse(scan.text)  # A desk hears of its own bad scan at once.
            self._scans.add(scan, game)
        return Reply(Answer.DONE)

    def _start(self, start: requests.StartGame, request_id: str) -> None:
        recorder = self._recorder
        if recorder.in_play:
            raise KioskError(_("A game is being played already."))
        if self._machine.date_is_doubtful:
            raise DoubtfulDateError(_("The date may be wrong. Confirm or correct it first."))
        stored = recorder.stored(start.again) if start.again else None
        opening = self._club.opening(self._settings, self._around.simulated, stored, start.classic)
        recorder.start(opening, request_id)
        self._scans.clear()
        self._panel.page = first_page(recorder.game)

    def _record(self, game_id: int, command: commands.Command, request_id: str) -> None:
        recorder = self._recorder
        before = recorder.stored(game_id)
        happened = recorder.record(game_id, command, request_id)
        for event in happened:
            self._timekeeper.note(event)
            match event:
                case events.SlipEntered(turn, player) if game_id == recorder.game_id:
                    self._scans.forget(before.turn(turn).number, player)
                case events.GameFinished():
                    self._read_out = self._club.to_read_out(recorder.stored)
        if recorder.stored(game_id).phase is not before.phase:
            self._panel.page, self._notice = first_page(recorder.game), Notice()
        changes_boards = any(isinstance(event, _FOR_THE_PLAYERS_TOO) for event in happened)
        if changes_boards and recorder.in_play and game_id == recorder.game_id:
            what = reply_to(command, recorder.in_play).text
            self._announce(requests.Announce(what, _CORRECTION_SECONDS))
        self._prepare_moves()

    def _reload_when_quiet(self) -> None:
        """Replaying games takes up to a second, which a running clock cannot spare."""
        if self._is_stale and not self._recorder.clock.is_running:
            self._is_stale = False
            self._recorder.reload()
            self._club.forget()
            self._read_out = self._club.to_read_out(self._recorder.stored)

    def _prepare_moves(self) -> None:
        if (game := self._recorder.in_play) and game.phase in IN_A_TURN and game.turns[-1].rack:
            self.moves.legal(game, game.turns[-1])

    def _review(self) -> dict[int, Placement]:
        game = self._recorder.game
        if game and game.phase is Phase.FINISHED and self._panel.page == "review":
            return self.moves.tops(game)
        return {}

    def _announce(self, line: requests.Announce) -> None:
        if line.text:
            self._notice = Notice(line.text, self._around.now() + line.seconds)
