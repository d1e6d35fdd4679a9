"""The slips that wait for the jury. Only the writer's thread comes here."""

import logging
import math
from collections.abc import Callable, Container
from concurrent.futures import Executor, Future
from dataclasses import replace

from kiosk.camera.recognition.labels import Written
from kiosk.camera.recognition.typed_slip import typed_slip
from kiosk.engine.commands import Command, EnterSlip, Several
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Slip
from kiosk.hall.camera.records import CameraRecords
from kiosk.hall.camera.requests import CameraCommand, ConfirmSlip, LeaveOutSlip, OfferSlips
from kiosk.hall.camera.unseen import UnseenSlip, next_to_accept, to_take_back
from kiosk.hall.camera.waiting import SlipKey, WaitingSlip, new_id
from kiosk.hall.recorder import Recorder
from kiosk.hall.requests import Answer, Reply
from kiosk.store.hands import HandOwner
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# Each holds a picture of some 50 kB.
MOST_WAITING = 400
# How often the writer looks whether the slips that are being read again are ready.
_READING_POLL_SECONDS = 0.02

CarryOut = Callable[[Command], Reply]

_log = logging.getLogger(__name__)


class SlipQueue:
    """It is not stored: after a restart the paper is still there, and is read again."""

    def __init__(
        self,
        recorder: Recorder,
        records: CameraRecords,
        words_of: Callable[[Game], Container[str]],
        reader: Executor,
    ) -> None:
        """`reader` reads slips again after a correction, on another thread."""
        self.records = records
        self._recorder, self._words_of, self._reader = recorder, words_of, reader
        self._start_afresh()

    def waiting(self) -> tuple[WaitingSlip, ...]:
        self._follow_game()
        return tuple(self._waiting.values())

    def take(self, command: CameraCommand, carry_out: CarryOut) -> Reply:
        self._follow_game()
        match command:
            case OfferSlips(slips):
                for slip in slips:
                    self._add(slip, self._recorder.playing())
            case ConfirmSlip(slip_id, text):
                return self._confirm(slip_id, text, carry_out)
            case LeaveOutSlip(slip_id):
                if found := self._find(slip_id):
                    del self._waiting[found.key]
        return Reply(Answer.DONE)

    def work(self, accept_sure: bool, carry_out: CarryOut) -> float:
        """Does what needs no request. Returns the seconds until it should be called again.

        A call accepts at most one slip, so that signals and requests never wait for a whole pile.
        """
        try:
            self._follow_game()
            if game := self._recorder.in_play:
                self._take_back_leaders(game, carry_out)
                self._read_outdated_slips(self._recorder.playing())
                if accept_sure and self._accept_one(self._recorder.playing(), carry_out):
                    return 0
                if self._new_readings:
                    return _READING_POLL_SECONDS
        except Exception:
            # The writer keeps the time in the same call, and no fault here may delay a signal.
            _log.exception("the camera's queue failed")
        return math.inf

    def _start_afresh(self) -> None:
        self._game_id, self._game = self._recorder.game_id, self._recorder.game
        self._waiting: dict[SlipKey, WaitingSlip] = {}
        self._unseen: dict[SlipKey, UnseenSlip] = {}
        # Slips whose picture was handed to the records, which may not have written it yet.
        self._pictured: set[SlipKey] = set()
        # The ids of slips that the game refused. They are tried again once the game has changed.
        self._refused: set[str] = set()
        self._new_readings: Future[list[WaitingSlip]] | None = None
        self._may_be_outdated = False

    def _find(self, slip_id: str) -> WaitingSlip | None:
        return next((slip for slip in self._waiting.values() if slip.id == slip_id), None)

    def _add(self, new: WaitingSlip, game: Game) -> None:
        turn, old = _turns_in_use(game).get(new.turn_id), self._waiting.get(new.key)
        if turn is None:
            return
        # A slip that waits is replaced only by a good picture, and only if its own was bad.
        if old and (new.sighting.is_badly_seen or not old.was_badly_seen):
            return
        if verdict := turn.verdicts.get(new.player):
            if new.key in self._pictured:
                return
            if not new.reading.sure or new.reads_as(verdict.slip, game):
                self._keep_picture(new, unseen=not new.reading.sure)
                return
            new = replace(new, is_second=not verdict.slip.is_points_only)
        if old or self._make_room(game):
            self._waiting[new.key] = new
            self._may_be_outdated = True

    def _make_room(self, game: Game) -> bool:
        """Whether another slip fits. In a full queue, one that has its points already makes way."""
        if len(self._waiting) < MOST_WAITING:
            return True
        for slip in self._waiting.values():
            if slip.only_adds_its_word(game.turn(slip.turn_id)):
                self._remove(slip, unseen=False)
                return True
        return False

    def _confirm(self, slip_id: str, text: str, carry_out: CarryOut) -> Reply:
        slip = self._find(slip_id)
        if slip is None:
            raise KioskError(_("This slip is no longer waiting."))
        game = self._recorder.playing()
        written = typed_slip(text, slip.reading, game.rules.axis)
        # The juror was shown what this slip replaces, so the game need not ask.
        replaces = slip.player in game.turn(slip.turn_id).verdicts
        reply = carry_out(EnterSlip(*slip.key, written, replace=replaces))
        if reply.answer is Answer.DONE:
            self._remove(slip, unseen=False)
            self._note_confirmed(slip, written, game)
        return reply

    def _follow_game(self) -> None:
        """Drops the slips that need no confirming any more."""
        before, game = self._game, self._recorder.game
        if self._recorder.game_id != self._game_id:
            self._start_afresh()
            return
        if game is None or before is None or game is before:
            return
        self._game, self._may_be_outdated = game, True
        self._refused.clear()
        turns = _turns_in_use(game)
        for turn_id in turns.keys() - {turn.id for turn in before.turns}:
            self.records.note_new_turn(self._game_id, turn_id)
        for slip in list(self._waiting.values()):
            if slip.turn_id in turns:
                self._follow_verdict(slip, before, game)
            else:
                del self._waiting[slip.key]
        if game.phase is Phase.FINISHED:
            self._waiting.clear()
        self._unseen = {
            key: unseen for key, unseen in self._unseen.items() if unseen.is_provisional(game)
        }

    def _follow_verdict(self, slip: WaitingSlip, before: Game, game: Game) -> None:
        turn = game.turn(slip.turn_id)
        verdict = turn.verdicts.get(slip.player)
        earlier = before.turn(turn.id).verdicts.get(slip.player)
        if verdict is None or slip.is_second:
            return
        if not verdict.slip.is_points_only:
            # It was typed at the desk or at the box.
            self._remove(slip, unseen=False)
            self._note_confirmed(slip, verdict.slip, game)
        elif not slip.reading.sure or game.phase is Phase.FINISHED:
            # It was judged on paper. Only a sure reading stays, to give the slip its word.
            self._remove(slip, unseen=False)
        elif verdict != earlier and slip.contradicts_the_jury(turn):
            # With a new id, a juror who has not yet seen the points on paper cannot replace them.
            self._waiting[slip.key] = replace(slip, id=new_id())

    def _read_outdated_slips(self, game: Game) -> None:
        if self._new_readings and self._new_readings.done():
            ready, self._new_readings = self._new_readings, None
            for slip in ready.result():
                current = self._waiting.get(slip.key)
                if current and current.id == slip.id:
                    self._waiting[slip.key] = slip
        if self._may_be_outdated and not self._new_readings:
            self._may_be_outdated = False
            if outdated := [slip for slip in self._waiting.values() if slip.is_outdated(game)]:
                word_list = self._words_of(game)
                self._new_readings = self._reader.submit(_read_all, outdated, game, word_list)

    def _accept_one(self, game: Game, carry_out: CarryOut) -> bool:
        """Whether there was a slip to try."""
        untried = (slip for slip in self._waiting.values() if slip.id not in self._refused)
        slip = next_to_accept(untried, game)
        if slip is None:
            return False
        earlier = game.turn(slip.turn_id).verdicts.get(slip.player)
        reply = carry_out(EnterSlip(*slip.key, slip.reading.slip(game.rules.axis)))
        if reply.answer is Answer.DONE:
            self._remove(slip, unseen=True)
            self._unseen[slip.key] = UnseenSlip(slip, earlier.slip if earlier else None)
            self.records.count(accepted_unseen=1)
        else:
            self._refused.add(slip.id)
        return True

    def _take_back_leaders(self, game: Game, carry_out: CarryOut) -> None:
        leaders = to_take_back(self._unseen, game)
        if not leaders:
            return
        if carry_out(Several(tuple(each.undoing() for each in leaders))).answer is Answer.DONE:
            for slip in (each.waiting for each in leaders):
                del self._unseen[slip.key]
                self._waiting[slip.key] = replace(slip, id=new_id())
            self.records.count(accepted_unseen=-len(leaders))
            self._follow_game()

    def _remove(self, slip: WaitingSlip, unseen: bool) -> None:
        """Takes a slip that has been judged out of the queue, and keeps its picture."""
        del self._waiting[slip.key]
        self._keep_picture(slip, unseen)

    def _keep_picture(self, slip: WaitingSlip, unseen: bool) -> None:
        self._pictured.add(slip.key)
        self.records.keep_picture(self._game_id, *slip.key, slip.sighting.picture, unseen)

    def _note_confirmed(self, slip: WaitingSlip, written: Slip, game: Game) -> None:
        """A person has said what is on the slip. That shows the hand, and how well it was read."""
        if (marks := slip.sighting.marks) and not slip.was_badly_seen:
            owner = HandOwner.of(self._game_id, game, slip.player)
            self.records.hands.learn(owner, marks.scores, Written.of(written, game.rules.axis))
        if slip.reading.sure:
            self.records.count(checked=1, overruled=int(not slip.reads_as(written, game)))
        elif slip.sighting.marks:
            self.records.count(unsure=1)


def _turns_in_use(game: Game) -> dict[int, Turn]:
    return {turn.id: turn for turn in game.turns if not turn.cancelled}


def _read_all(slips: list[WaitingSlip], game: Game, word_list: Container[str]) -> list[WaitingSlip]:
    return [slip.read(game, word_list) for slip in slips]
