"""Carries out requests. Only the writer's thread may call this module."""

import uuid
from collections import OrderedDict
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from kiosk.club.tournaments.prizes import entrant_name
from kiosk.engine import commands, events
from kiosk.engine.classic.commands import ClassicCommand
from kiosk.engine.corrections import Signed
from kiosk.engine.game import IN_A_TURN, Game, Phase, Turn
from kiosk.engine.history import describe
from kiosk.engine.messages import RefusedError, SecondSlipError, UnlistedWordError
from kiosk.engine.moves import Placement
from kiosk.hall import requests
from kiosk.hall.archive import Archive
from kiosk.hall.camera.outstanding import check_nothing_is_passed_over
from kiosk.hall.camera.queue import SlipQueue
from kiosk.hall.camera.requests import CameraCommand
from kiosk.hall.choosing import random_rack, suggested, top
from kiosk.hall.club_records import ClubRecords
from kiosk.hall.controls.inputs import SlipSaved, Tick
from kiosk.hall.controls.running import Controls
from kiosk.hall.controls.state import Situation
from kiosk.hall.machine import DoubtfulDateError, MachineJob, MachineState
from kiosk.hall.moves import MoveFinder
from kiosk.hall.recorder import Recorder
from kiosk.hall.replies import reply_to
from kiosk.hall.requests import Answer, Reply, Request
from kiosk.hall.snapshot import Notice, Snapshot
from kiosk.hall.surroundings import Surroundings
from kiosk.hall.timekeeper import SAVE_CLOCK_SECONDS, Timekeeper
from kiosk.hall.tournament_records import TournamentRecords
from kiosk.settings import Settings
from kiosk.store.database import StoreError
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _, say

_REMEMBERED_REPLIES = 1000
_CORRECTION_SECONDS = 30


class Evening:
    def __init__(
        self,
        recorder: Recorder,
        archive: Archive,
        club: ClubRecords,
        tournaments: TournamentRecords,
        moves: MoveFinder,
        camera: SlipQueue,
        settings: Settings,
        around: Surroundings,
    ) -> None:
        self.archive, self.moves, self.camera = archive, moves, camera
        self._recorder, self._club, self._settings, self._around = recorder, club, settings, around
        self._tournaments = tournaments
        self._timekeeper = Timekeeper(recorder, around.sound, around.now)
        self._controls = Controls(self._situation, around.chime, self._tell_the_leader)
        self._notice = self._told_the_leader = Notice()
        self._machine = MachineState()
        self._read_out = club.to_read_out(recorder.stored)
        self._replies: OrderedDict[str, Reply] = OrderedDict()
        self._is_stale = False
        self._follow_tournament()
        self._prepare_moves()

    def snapshot(self) -> Snapshot:
        recorder = self._recorder
        self._controls.note(Tick())
        return Snapshot(
            game_id=recorder.game_id,
            game=recorder.game,
            settings=self._settings,
            step=recorder.step,
            clock=recorder.clock,
            controls=self._controls.state,
            notice=self._notice,
            simulated=recorder.in_play.simulated if recorder.in_play else self._around.simulated,
            today=self._around.today(),
            machine=self._machine,
            read_out=self._read_out,
            first_drawer=self._club.first_drawer(recorder.in_play),
            review=self._review(),
            tournament=self._tournaments.current,
            waiting_slips=self.camera.waiting(),
        )

    def handle(self, request: Request) -> Reply:
        try:
            with self._timekeeper.signal_timer():
                reply = self._replies.get(request.id) or self._handle_new(request)
        except SecondSlipError as error:
            return Reply(Answer.SECOND_SLIP, explain(error))
        except UnlistedWordError as error:
            return Reply(Answer.UNLISTED_WORD, explain(error))
        except DoubtfulDateError as error:
            return Reply(Answer.DOUBTFUL_DATE, explain(error))
        except (KioskError, RefusedError, OSError) as error:
            return Reply(Answer.REFUSED, explain(error))
        self._follow_tournament()
        self._replies[request.id] = reply
        if len(self._replies) > _REMEMBERED_REPLIES:
            self._replies.popitem(last=False)
        return reply

    def keep_time(self) -> float:
        """Give any signal that is due. Returns the seconds until this should be called again."""
        try:
            if due := self._timekeeper.due_command():
                self._record(self._recorder.game_id, due, uuid.uuid4().hex)
            self._reload_if_stale()
            self._follow_tournament()
        except StoreError as error:
            self._show(explain(error))
        self.camera.records.limit(self._settings.camera, self._around.today())
        accept_sure = self._settings.camera.accept_sure
        camera_due = self.camera.work(accept_sure, lambda command: self.handle(Request(command)))
        return min(SAVE_CLOCK_SECONDS, camera_due, self._timekeeper.seconds_to_signal())

    def _handle_new(self, request: Request) -> Reply:
        recorder = self._recorder
        if recorder.has_recorded(request.id):
            return Reply(Answer.DONE, _("That was saved already."))
        if not self._is_for_this_step(request):
            raise KioskError(_("The game has moved on; look again before you repeat this."))
        if isinstance(request.command, requests.Input):
            carry_out = partial(self._carry_out, request=request)
            return self._controls.take(request.command, request.step is not None, carry_out)
        return self._carry_out(request.command, request)

    def _is_for_this_step(self, request: Request) -> bool:
        recorder, command = self._recorder, request.command
        if request.game not in (None, recorder.game_id):
            # The request is for an earlier game. Accept it only if it is a correction with an
            # author.
            return isinstance(command, Signed) and command.by is not None
        if request.step in (None, recorder.step):
            return True
        # The game has moved on since the page was shown. Accept a classic move anyway if it is for
        # the current turn, because moves are often sent just as a signal sounds.
        return isinstance(command, ClassicCommand) and recorder.is_in_this_turn(request.step)

    def _situation(self) -> Situation:
        recorder, game = self._recorder, self._recorder.game
        return Situation(
            game_id=recorder.game_id,
            game=game,
            step=recorder.step,
            now=self._around.now(),
            clock_is_running=recorder.clock.is_running,
            today=self._around.today(),
            machine=self._machine,
            word_list=self.archive.words(game) if game else (),
            known_scores=self._known_scores,
            name_of=lambda player: self._club.name_of(recorder.game_id, recorder.playing(), player),
            has_sheet_scanner=self._around.has_sheet_scanner(),
            waiting_slips=self.camera.slips,
            accepts_sure=self._settings.camera.accept_sure,
            tournament=self._tournaments.current,
            tournaments_on_offer=self._tournaments.on_offer,
        )

    def _known_scores(self, turn: Turn) -> Collection[int] | None:
        legal = self.moves.legal(self._recorder.playing(), turn)
        return legal.by_score if legal else None

    def _carry_out(self, command: requests.Command, request: Request) -> Reply:
        recorder = self._recorder
        if isinstance(command, MachineJob):
            self._around.start_job(command)
            return Reply(Answer.DONE)
        if isinstance(command, CameraCommand):
            return self.camera.take(command, partial(self._carry_out, request=request))
        match command:
            case requests.ToggleClock():
                recorder.toggle_clock()
            case requests.ScanPile():
                if recorder.playing().rules.classic:
                    raise KioskError(_("That does not belong in this kind of game."))
                self._around.scan_pile()
            case requests.MarkPresent(table) if self._tournaments.current:
                name = entrant_name(self._tournaments.entrant_at(table))
                return Reply(Answer.DONE, _("Table {number}: {name}", number=table, name=name))
            case requests.ChooseTournament(tournament):
                self._tournaments.choose(tournament)
            case requests.ShowPrize(index):
                self._tournaments.show_prize(index)
            case requests.MarkPresent(player):
                member = self._club.roster.tick(player)
                return Reply(Answer.DONE, _("{name} is present.", name=member.name))
            case requests.DrawAtRandom():
                return self._draw(recorder.playing(), request)
            case requests.LayTop():
                return self._carry_out(top(recorder.playing(), self.moves), request)
            case requests.LaySuggested():
                return self._carry_out(suggested(recorder.playing(), self.moves), request)
            case requests.StartGame():
                self._start(command, request.id)
            case requests.UndoStart():
                recorder.undo_start()
                self._read_out = self._club.to_read_out(recorder.stored)
            case requests.Configure(settings):
                self._settings = settings
            case MachineState():
                self._machine = command
            case requests.Announce(text, seconds):
                self._show(text, seconds)
            case requests.Reload():
                self._is_stale = True
                self._reload_if_stale()
            case _:
                game_id = request.game or recorder.game_id
                if not game_id:
                    raise KioskError(_("No game is being played."))
                self._record(game_id, command, request.id)
                return reply_to(command, recorder.stored(game_id))
        return Reply(Answer.DONE)

    def _start(self, start: requests.StartGame, request_id: str) -> None:
        recorder = self._recorder
        if recorder.in_play:
            raise KioskError(_("A game is being played already."))
        if self._machine.date_is_doubtful:
            raise DoubtfulDateError(_("The date may be wrong. Confirm or correct it first."))
        if self._tournaments.current and not (start.again or start.classic):
            started = self._club.game_started(self._settings, self._around.simulated)
            opening = self._tournaments.opening(started)
            recorder.start(opening, request_id, self._tournaments.note_start)
            return
        stored = recorder.stored(start.again) if start.again else None
        opening = self._club.opening(self._settings, self._around.simulated, stored, start.classic)
        recorder.start(opening, request_id)

    def _draw(self, game: Game, request: Request) -> Reply:
        """Draws the tournament's prepared rack for this turn.

        It draws a random rack if none is prepared, or if the stock lacks the prepared tiles.
        """
        prepared = self._tournaments.prepared_rack(game)
        if prepared:
            drawing = commands.DrawRack(game.next_number, prepared, from_record=True)
            with suppress(RefusedError):
                return self._carry_out(drawing, request)
        reply = self._carry_out(random_rack(game, self._around.random), request)
        if prepared:
            self._show(_("The prepared tiles cannot be drawn any more. These are drawn by lot."))
        return reply

    def _follow_tournament(self) -> None:
        """Reloads the tournament if the console, the command line or the hall has changed it."""
        recorder, tournaments = self._recorder, self._tournaments
        game = recorder.in_play
        game_id = recorder.game_id if game else None
        try:
            if not tournaments.is_stale(game_id):
                return
            with self._timekeeper.signal_timer():
                tournaments.read(game_id)
                if game and (changes := tournaments.seat_entrants(game)):
                    several = commands.Several(tuple(changes))
                    self._record(recorder.game_id, several, uuid.uuid4().hex)
        except (KioskError, RefusedError) as error:
            self._show(explain(error))

    def _record(self, game_id: int, command: commands.Command, request_id: str) -> None:
        recorder = self._recorder
        before = recorder.stored(game_id)
        is_latest = game_id == recorder.game_id
        waiting = self.camera.waiting() if is_latest else ()
        is_scanning = is_latest and self._around.is_scanning()
        check = partial(check_nothing_is_passed_over, waiting, is_scanning)
        happened = recorder.record(game_id, command, request_id, check)
        if is_latest and isinstance(command, commands.EnterSlip) and command.replace:
            self.camera.note_replaced((command.turn, command.player))
        for event in happened:
            self._timekeeper.note(event)
            match event:
                case events.SlipEntered(turn, player) if is_latest:
                    self._controls.note(SlipSaved(before.turn(turn).number, player))
                case events.GameFinished():
                    self._tournaments.forget()
                    self._read_out = self._club.to_read_out(recorder.stored)
        if recorder.stored(game_id).phase is not before.phase:
            self._notice = Notice()
        if is_latest and recorder.in_play:
            for event in happened:
                if _concerns_the_players(event, before):
                    self._show(say(describe(event, before)), _CORRECTION_SECONDS)
        self._prepare_moves()

    def _reload_if_stale(self) -> None:
        """Reloads the game if the store was changed from outside the hall.

        It does nothing while the clock runs, because replaying the game could delay a signal.
        """
        if self._recorder.clock.is_running:
            return
        if self._is_stale or self._recorder.has_lost_a_game():
            self._is_stale = False
            self._recorder.reload()
            self._club.forget()
            self._read_out = self._club.to_read_out(self._recorder.stored)

    def _prepare_moves(self) -> None:
        if (game := self._recorder.in_play) and game.phase in IN_A_TURN and game.turns[-1].rack:
            self.moves.legal(game, game.turns[-1])

    def _review(self) -> dict[int, Placement]:
        game = self._recorder.game
        if game and game.phase is Phase.FINISHED and self._controls.state.page == "review":
            return self.moves.tops(game)
        return {}

    def _tell_the_leader(self, text: str) -> None:
        """Shows a notice on the wall that says why a button did nothing.

        An empty `text` removes that notice. It leaves any other notice on the wall.
        """
        if text:
            self._show(text)
            self._told_the_leader = self._notice
        elif self._notice is self._told_the_leader:
            self._notice = Notice()

    def _show(self, text: str, seconds: float = requests.NOTICE_SECONDS) -> None:
        """Shows a notice on the wall for a while."""
        if text:
            self._notice = Notice(text, self._around.now() + seconds)


def _concerns_the_players(event: events.Event, before: Game) -> bool:
    """Whether the players must correct their own rack, board or score sheet after `event`."""
    if isinstance(event, events.TurnCancelled):
        return before.turn(event.turn).laid is not None
    return isinstance(event, events.RackCorrected | events.WordCorrected | events.TurnVoided)
