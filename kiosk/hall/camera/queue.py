"""The queue of camera slips that wait for the jury. Only the writer's thread may use it."""

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Container
from concurrent.futures import Executor, Future
from dataclasses import replace

from kiosk.camera.recognition.labels import Written
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.typed_slip import typed_slip
from kiosk.engine.commands import Command, EnterSlip, Several
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Slip, Verdict
from kiosk.hall.camera.records import CameraRecords
from kiosk.hall.camera.repeats import may_be_entered_as, may_be_the_same, may_say
from kiosk.hall.camera.requests import (
    CameraCommand,
    ConfirmSlip,
    LeaveOutSlip,
    LeaveOutSlipsOf,
    OfferSlips,
)
from kiosk.hall.camera.unseen import UnseenSlip, next_to_accept, to_take_back
from kiosk.hall.camera.waiting import SlipKey, WaitingSlip, new_id
from kiosk.hall.recorder import Recorder
from kiosk.hall.requests import Answer, Reply
from kiosk.store.hands import HandOwner
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# The most slips that the queue holds: four turns of a large tournament. Each slip has a picture of
# about 50 kB.
MOST_WAITING = 600
# The seconds between the writer's checks on whether `reader` has finished rereading slips.
_READING_POLL_SECONDS = 0.02

CarryOut = Callable[[Command], Reply]

_log = logging.getLogger(__name__)


class SlipQueue:
    """The slips that the camera has read and the jury has not confirmed.

    A slip leaves the queue only when it is judged, when it is discarded, or when its turn is
    cancelled.
    """

    def __init__(
        self,
        recorder: Recorder,
        records: CameraRecords,
        words_of: Callable[[Game], Container[str]],
        reader: Executor,
    ) -> None:
        """`reader` is the thread on which slips are read again after a correction."""
        self.records = records
        self._recorder, self._words_of, self._reader = recorder, words_of, reader
        self._start_afresh()
        if game := recorder.in_play:
            self._take_up_saved_slips(game)

    def waiting(self) -> tuple[WaitingSlip, ...]:
        """Returns the waiting slips, and saves them to disk.

        The writer calls this after every change.
        """
        self._follow_game()
        unseen = {_unseen_name(each.waiting.id): each for each in self._unseen.values()}
        self.records.save_queue(self._game_id, {**self._waiting, **unseen})
        return self.slips

    @property
    def slips(self) -> tuple[WaitingSlip, ...]:
        """The waiting slips as they are now. Unlike `waiting`, this saves nothing."""
        return tuple(self._waiting.values())

    def note_replaced(self, key: SlipKey) -> None:
        """Notes that the jury replaced the slip that was entered for this turn and player."""
        self._replaced.add(key)

    def take(self, command: CameraCommand, carry_out: CarryOut) -> Reply:
        self._follow_game()
        match command:
            case OfferSlips(slips):
                for slip in slips:
                    self._add(slip, self._recorder.playing())
            case ConfirmSlip(slip_id, text):
                return self._confirm(slip_id, text, carry_out)
            case LeaveOutSlip(slip_id):
                self._waiting.pop(slip_id, None)
            case LeaveOutSlipsOf(key):
                for slip in self.slips:
                    if slip.key == key:
                        del self._waiting[slip.id]
        return Reply(Answer.DONE)

    def work(self, accept_sure: bool, carry_out: CarryOut) -> float:
        """Does the queue's background work. Returns the seconds until the next call is due.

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
            # Log the error and go on: the writer also runs the clock, and signals must not be
            # delayed.
            _log.exception("the camera's queue failed")
        return math.inf

    def _start_afresh(self) -> None:
        self._game_id, self._game = self._recorder.game_id, self._recorder.game
        # The waiting slips by id. A player who handed in two slips has two entries.
        self._waiting: dict[str, WaitingSlip] = {}
        self._unseen: dict[SlipKey, UnseenSlip] = {}
        # The readings of slips that were judged, to recognise those slips if they are scanned
        # again.
        self._judged: defaultdict[SlipKey, list[Reading]] = defaultdict(list)
        self._replaced: set[SlipKey] = set()
        # The ids of slips that the game refused. They are tried again once the game has changed.
        self._refused: set[str] = set()
        self._new_readings: Future[list[WaitingSlip]] | None = None
        self._may_be_outdated = False

    def _take_up_saved_slips(self, game: Game) -> None:
        turns, word_list = _turns_in_use(game), self._words_of(game)
        for name, saved in self.records.load_queue(self._game_id).items():
            if saved.code is None or saved.turn_id not in turns:
                continue
            player = saved.code.player
            hand = self.records.hands.hand_of(HandOwner.of(self._game_id, game, player))
            slip = WaitingSlip(saved.turn_id, player, saved.sighting, hand=hand)
            slip = slip.read(game, word_list)
            if saved.is_unseen:
                points = saved.paper_points
                unseen = UnseenSlip(slip, None if points is None else Slip(paper_points=points))
                if unseen.is_provisional(game):
                    self._unseen[slip.key] = unseen
            else:
                self._add(replace(slip, id=name), game)

    def _add(self, new: WaitingSlip, game: Game) -> None:
        turn = _turns_in_use(game).get(new.turn_id)
        if turn is None:
            return
        others = [slip for slip in self._waiting.values() if slip.key == new.key]
        if same := next((slip for slip in others if may_be_the_same(slip, new)), None):
            # This slip seems to be in the queue already. Use the new picture only if it is good and
            # the old one was bad.
            if same.was_badly_seen and not new.sighting.is_badly_seen:
                del self._waiting[same.id]
                self._put(replace(new, is_second=same.is_second))
            return
        verdict, judged = turn.verdicts.get(new.player), self._judged[new.key]
        if verdict and any(may_say(new, reading) for reading in judged):
            return
        if verdict and not judged and _adds_nothing(new, verdict, game):
            self._note_judged(new, unseen=not new.reading.sure)
            return
        if not self._make_room(game):
            return
        follows_another = verdict is not None and bool(judged or not verdict.slip.is_points_only)
        self._put(replace(new, is_second=follows_another or bool(others)))
        for other in others:
            self._renew(replace(other, is_second=True))

    def _put(self, slip: WaitingSlip) -> None:
        self._waiting[slip.id] = slip
        self._may_be_outdated = True

    def _renew(self, slip: WaitingSlip) -> None:
        """Gives a changed slip a new id, so a juror who saw the old one cannot confirm it."""
        self._waiting.pop(slip.id, None)
        self._put(replace(slip, id=new_id()))

    def _make_room(self, game: Game) -> bool:
        """Returns whether the queue has room for another slip.

        If the queue is full, this first tries to drop a slip whose points the jury already entered.
        """
        if len(self._waiting) < MOST_WAITING:
            return True
        for slip in self._waiting.values():
            if slip.only_adds_its_word(game.turn(slip.turn_id)):
                self._remove(slip, unseen=False)
                return True
        return False

    def _confirm(self, slip_id: str, text: str, carry_out: CarryOut) -> Reply:
        slip = self._waiting.get(slip_id)
        if slip is None:
            raise KioskError(_("This slip is no longer waiting."))
        game = self._recorder.playing()
        written = typed_slip(text, slip.reading, game.rules.axis)
        # The juror has seen what this slip replaces, so replace it without asking again.
        replaces = slip.player in game.turn(slip.turn_id).verdicts
        reply = carry_out(EnterSlip(*slip.key, written, replace=replaces))
        # If this replaced a slip, the player is now in `_replaced`, and their other waiting slips
        # for this turn would be dropped. Prevent that, because the juror has not seen those slips
        # yet.
        self._replaced.discard(slip.key)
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
                del self._waiting[slip.id]
        self._replaced.clear()
        if game.phase is Phase.FINISHED:
            self._waiting.clear()
        self._unseen = {
            key: unseen for key, unseen in self._unseen.items() if unseen.is_provisional(game)
        }

    def _follow_verdict(self, slip: WaitingSlip, before: Game, game: Game) -> None:
        turn = game.turn(slip.turn_id)
        verdict = turn.verdicts.get(slip.player)
        earlier = before.turn(turn.id).verdicts.get(slip.player)
        if verdict is None:
            return
        is_new = earlier is None or verdict.slip != earlier.slip
        if slip.is_second:
            if slip.key in self._replaced:
                self._remove_second(slip, verdict, game)
            elif is_new:
                self._renew(slip)
        elif not verdict.slip.is_points_only:
            self._follow_typed_slip(slip, verdict.slip, game)
        elif game.phase is Phase.FINISHED:
            self._remove(slip, unseen=False)
        elif not slip.reading.sure:
            # The jury has entered this player's points, and the camera is unsure of the word. The
            # picture then adds nothing, so drop it. Keep it only if it came in after the jury's
            # entry and shows other points, because it may be a second slip.
            if is_new or slip.key in self._replaced or _adds_nothing(slip, verdict, game):
                self._remove(slip, unseen=False)
        elif slip.is_contested(turn) and slip.key in self._replaced:
            # The reading disagrees with the jury's points, and the jury has now entered the points
            # again. The jury's points count, so drop the waiting slip.
            self._remove(slip, unseen=False)
        elif slip.is_contested(turn) and is_new:
            self._renew(slip)

    def _follow_typed_slip(self, slip: WaitingSlip, typed: Slip, game: Game) -> None:
        """Handles a waiting slip after the jury typed in a move for the same player and turn.

        The waiting slip is removed if it may be the paper that the jury typed in, or if the jury
        was replacing an earlier entry. Otherwise it stays, marked as that player's second slip.
        """
        if may_be_entered_as(slip, typed, game) or slip.key in self._replaced:
            self._remove(slip, unseen=False)
            self._note_confirmed(slip, typed, game)
        else:
            self._renew(replace(slip, is_second=True))

    def _remove_second(self, slip: WaitingSlip, verdict: Verdict, game: Game) -> None:
        """Removes `slip` from the queue, after the jury chose between a player's two slips.

        Its picture is kept only if the jury chose this slip.
        """
        if not verdict.slip.is_points_only and may_be_entered_as(slip, verdict.slip, game):
            self._remove(slip, unseen=False)
        else:
            del self._waiting[slip.id]
            self._judged[slip.key].append(slip.reading)

    def _read_outdated_slips(self, game: Game) -> None:
        if self._new_readings and self._new_readings.done():
            ready, self._new_readings = self._new_readings, None
            for slip in ready.result():
                if slip.id in self._waiting:
                    self._waiting[slip.id] = slip
        if self._may_be_outdated and not self._new_readings:
            self._may_be_outdated = False
            if outdated := [slip for slip in self._waiting.values() if slip.is_outdated(game)]:
                word_list = self._words_of(game)
                self._new_readings = self._reader.submit(_read_all, outdated, game, word_list)

    def _accept_one(self, game: Game, carry_out: CarryOut) -> bool:
        """Tries to enter one sure slip automatically. Returns whether there was one to try."""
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
                self._judged.pop(slip.key, None)
                self._renew(slip)
            self.records.count(accepted_unseen=-len(leaders))
            self._follow_game()

    def _remove(self, slip: WaitingSlip, unseen: bool) -> None:
        """Takes a slip that has been judged out of the queue, and keeps its picture."""
        del self._waiting[slip.id]
        self._note_judged(slip, unseen)

    def _note_judged(self, slip: WaitingSlip, unseen: bool) -> None:
        self._judged[slip.key].append(slip.reading)
        self.records.keep_picture(self._game_id, *slip.key, slip.sighting.picture, unseen)

    def _note_confirmed(self, slip: WaitingSlip, written: Slip, game: Game) -> None:
        """Learns the player's handwriting from a confirmed slip.

        It also updates the counts of how often the camera was right, wrong or unsure.
        """
        if (marks := slip.sighting.marks) and not slip.was_badly_seen:
            owner = HandOwner.of(self._game_id, game, slip.player)
            self.records.hands.learn(owner, marks.scores, Written.of(written, game.rules.axis))
        if slip.reading.sure:
            self.records.count(checked=1, overruled=int(not slip.reads_as(written, game)))
        elif slip.sighting.marks:
            self.records.count(unsure=1)


def _adds_nothing(slip: WaitingSlip, verdict: Verdict, game: Game) -> bool:
    """Whether the jury has already entered this slip, so that it need not wait in the queue.

    False if the jury entered only points and the camera is sure of its reading. That reading can
    still supply the word.
    """
    if not verdict.slip.is_points_only:
        return may_be_entered_as(slip, verdict.slip, game)
    # Compare the points. If they differ from the jury's, this may be the player's second slip.
    may_have_the_points = verdict.points in (0, slip.may_score, slip.reading.claimed)
    return not slip.reading.sure and (may_have_the_points or slip.reading.claimed is None)


def _unseen_name(slip_id: str) -> str:
    return f"{slip_id}-unseen"


def _turns_in_use(game: Game) -> dict[int, Turn]:
    return {turn.id: turn for turn in game.turns if not turn.cancelled}


def _read_all(slips: list[WaitingSlip], game: Game, word_list: Container[str]) -> list[WaitingSlip]:
    return [slip.read(game, word_list) for slip in slips]
