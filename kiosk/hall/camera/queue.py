"""The slips that the camera has read and the jury has yet to confirm."""

import threading
import uuid
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from kiosk.camera.evidence import Evidence
from kiosk.camera.recognition.reading import Doubt
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.recognition.typed_slip import typed_slip
from kiosk.camera.sighting import Sighting
from kiosk.camera.trust import TrustCounter
from kiosk.engine.commands import EnterSlip, RemoveSlip
from kiosk.engine.game import Game, Phase
from kiosk.engine.judging import Slip
from kiosk.hall.camera.waiting import Waiting, is_outdone
from kiosk.hall.requests import Answer, Reply, Request
from kiosk.hall.writer import Hall
from kiosk.slips.code import SlipCode
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# Each holds a picture of some 50 kB.
MOST_WAITING = 400


class Status(StrEnum):
    JUDGED = "judged"
    SURE = "sure"
    UNSURE = "unsure"
    NO_CODE = "no-code"
    NO_TURN = "no-turn"
    LEFT_OUT = "left-out"


class SlipQueue:
    """For any thread. Not stored: after a restart the paper is still there, and is read again."""

    def __init__(self, hall: Hall, words: Callable[[Game], Container[str]], folder: Path) -> None:
        self._hall, self._words = hall, words
        self.evidence = Evidence(folder / "pictures")
        self.counter = TrustCounter(folder / "trust.json")
        self._lock = threading.RLock()
        self._game_id = 0
        self._waiting: dict[tuple[int, int], Waiting] = {}
        # Accepted unseen in a turn whose word is not laid yet.
        self._unseen: list[Waiting] = []
        self._limits: object = None
        self.catch_up()

    def __len__(self) -> int:
        with self._in_play():
            return len(self._waiting)

    def add(self, sighting: Sighting) -> None:
        with self._in_play() as game:
            code = sighting.code
            if not (game and code and _is_open(game, code)):
                return
            turn = game.turn_numbered(code.turn)
            new = Waiting(turn.id, code.player, sighting)
            old, verdict = self._waiting.get(new.key), turn.verdicts.get(code.player)
            if old and (sighting.is_badly_seen or not _was_badly_seen(old)):
                return
            if verdict and self.evidence.album(self._game_id, game).picture(*new.key):
                return
            new.read(self.referee(game), game)
            if verdict:
                new.is_second = new.reading.sure and not new.reads_as(verdict.slip, game)
                if not new.is_second:
                    self._keep_picture(new, game, unseen=not new.reading.sure)
                    return
            if old or len(self._waiting) < MOST_WAITING:
                self._waiting[new.key] = new

    def catch_up(self) -> None:
        """Follow the game and the settings, and accept what may be accepted unseen."""
        snapshot = self._hall.snapshot
        settings = snapshot.settings.camera
        with self._in_play() as game:
            limits = (settings.picture_megabytes * 10**6, settings.picture_days, snapshot.today)
            if limits != self._limits:
                self._limits = limits
                self.evidence.limit(*limits)
            if game:
                self._take_back_leaders(game)
                for slip in list(self._waiting.values()) if settings.accept_sure else ():
                    self._accept_if_safe(slip, game)

    def waiting(self) -> tuple[Game | None, list[Waiting]]:
        """The slips that the room waits for come first, the highest claim on top."""
        self.catch_up()
        with self._in_play() as game:
            if game is None:
                return None, []

            def urgency(slip: Waiting) -> tuple[bool, int, int]:
                claim = max(slip.points, slip.reading.claimed or 0)
                return game.turn(slip.turn_id).laid is not None, slip.turn_id, -claim

            return game, sorted(self._waiting.values(), key=urgency)

    def status(self, code: SlipCode | None) -> Status:
        with self._in_play() as game:
            if code is None:
                return Status.NO_CODE
            if not (game and _is_open(game, code)):
                return Status.NO_TURN
            turn = game.turn_numbered(code.turn)
            if slip := self._waiting.get((turn.id, code.player)):
                return Status.SURE if slip.reading.sure and not slip.is_second else Status.UNSURE
            return Status.JUDGED if code.player in turn.verdicts else Status.LEFT_OUT

    def confirm(self, slip_id: str, text: str) -> Reply:
        """`text` is the proposal that the juror saw, or what was typed in its place."""
        with self._in_play() as game:
            slip = self.find(slip_id)
            if not (game and slip):
                raise KioskError(_("This slip is no longer waiting."))
            written = typed_slip(text, slip.reading, game.rules.axis)
            reply = self._enter(slip, written)
            if reply.answer is Answer.DONE:
                self._keep_picture(slip, game, unseen=False)
                self._count(slip, written, game)
            return reply

    def dismiss(self, slip_id: str) -> None:
        with self._lock:
            if slip := self.find(slip_id):
                del self._waiting[slip.key]

    def find(self, slip_id: str) -> Waiting | None:
        with self._lock:
            return next((slip for slip in self._waiting.values() if slip.id == slip_id), None)

    def picture(self, game_id: int, turn_id: int, player: int) -> bytes | None:
        """Of a slip that is judged, or else of one that waits."""
        game = self._hall.jury.game(game_id)
        with self._in_play():
            if kept := self.evidence.album(game_id, game).picture(turn_id, player):
                return kept.read_bytes()
            slip = self._waiting.get((turn_id, player)) if game_id == self._game_id else None
            return slip.sighting.picture if slip else None

    def referee(self, game: Game) -> Referee:
        return Referee(self._words(game), game)

    @contextmanager
    def _in_play(self) -> Iterator[Game | None]:
        """Holds the lock, with the slips gone that need no confirming any more."""
        with self._lock:
            snapshot = self._hall.snapshot
            game = snapshot.game
            if game is None or snapshot.game_id != self._game_id:
                self._game_id, self._waiting, self._unseen = snapshot.game_id, {}, []
            if game:
                self._drop_settled(game)
            yield game if game and game.phase is not Phase.FINISHED else None

    def _drop_settled(self, game: Game) -> None:
        turns = {turn.id: turn for turn in game.turns if not turn.cancelled}
        for slip in list(self._waiting.values()):
            turn = turns.get(slip.turn_id)
            verdict = turn and turn.verdicts.get(slip.player)
            if verdict and not slip.is_second:
                # It was typed at the desk.
                self._keep_picture(slip, game, unseen=False)
                self._count(slip, verdict.slip, game)
            elif turn and game.phase is not Phase.FINISHED:
                slip.read(self.referee(game), game)
                continue
            del self._waiting[slip.key]
        self._unseen = [slip for slip in self._unseen if slip.turn_id in turns]

    def _accept_if_safe(self, slip: Waiting, game: Game) -> None:
        turn = game.turn(slip.turn_id)
        is_safe = slip.points > 0 and not slip.is_second and is_outdone(slip.points, turn)
        if is_safe and self._enter(slip, slip.reading.slip(game.rules.axis)).answer is Answer.DONE:
            self._keep_picture(slip, game, unseen=True)
            self.counter.add(accepted_unseen=1)
            self._unseen.append(slip)

    def _take_back_leaders(self, game: Game) -> None:
        """Once the slips above it are corrected, an unseen slip may hold the word to be laid."""
        for slip in list(self._unseen):
            turn = game.turn(slip.turn_id)
            verdict = turn.verdicts.get(slip.player)
            if turn.laid or not verdict or verdict.slip != slip.reading.slip(game.rules.axis):
                self._unseen.remove(slip)
            elif verdict.is_zero or not is_outdone(verdict.points, turn):
                removal = Request(RemoveSlip(*slip.key), game=self._game_id)
                if self._hall.submit(removal).answer is Answer.DONE:
                    self._unseen.remove(slip)
                    self._waiting[slip.key] = replace(slip, id=uuid.uuid4().hex)
                    self.counter.add(accepted_unseen=-1)

    def _enter(self, slip: Waiting, written: Slip) -> Reply:
        command = EnterSlip(*slip.key, written, replace=slip.is_second)
        reply = self._hall.submit(Request(command, slip.id, self._game_id))
        if reply.answer is Answer.DONE:
            del self._waiting[slip.key]
        return reply

    def _keep_picture(self, slip: Waiting, game: Game, unseen: bool) -> None:
        album = self.evidence.album(self._game_id, game)
        self.evidence.keep(album, *slip.key, slip.sighting.picture, unseen)

    def _count(self, slip: Waiting, written: Slip, game: Game) -> None:
        if slip.reading.sure:
            self.counter.add(checked=1, overruled=not slip.reads_as(written, game))
        elif slip.sighting.marks:
            self.counter.add(unsure=1)


def _is_open(game: Game, code: SlipCode) -> bool:
    is_played = code.turn <= len(game.turns) and not game.rules.classic
    return is_played and game.takes_slips(game.turn_numbered(code.turn))


def _was_badly_seen(slip: Waiting) -> bool:
    return not {Doubt.HIDDEN, Doubt.POOR_PICTURE}.isdisjoint(slip.reading.doubts)
