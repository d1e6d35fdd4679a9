"""Stores the camera's files: waiting slips, pictures of judged slips, and accuracy counts."""

import hashlib
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from datetime import date
from pathlib import Path

from kiosk.camera.evidence import PICTURES, Evidence, GamePictures
from kiosk.camera.trust import Trust, TrustCounter
from kiosk.hall.camera.hands import HandLearner
from kiosk.hall.camera.saved import SavedSlip, SavedSlips
from kiosk.hall.camera.unseen import UnseenSlip
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.settings.camera import CameraSettings
from kiosk.store.log import EventLog

_log = logging.getLogger(__name__)


class CameraRecords:
    """The camera's files.

    It is thread-safe: all work runs in order on `thread`, and only that thread uses `log`. Methods
    that write return at once, so the writer never waits for a picture to be saved. Methods that
    read wait for the earlier writes.
    """

    def __init__(self, folder: Path, log: EventLog, hands: HandLearner, thread: Executor) -> None:
        self.hands = hands
        self._log, self._thread = log, thread
        self._evidence = Evidence(folder / PICTURES)
        self._counter = TrustCounter(folder / "trust.json")
        self._saved = SavedSlips(folder / "waiting")
        self._saved_names: set[str] = set()
        self._limits: tuple[int, int, date] | None = None
        self._later(self._rename_folders_named_by_day)

    def limit(self, settings: CameraSettings, today: date) -> None:
        """Deletes the pictures that exceed the limits on size and age.

        It does nothing if the limits and the date are the same as in the previous call.
        """
        limits = (settings.picture_megabytes * 10**6, settings.picture_days, today)
        if limits != self._limits:
            self._limits = limits
            self._later(lambda: self._evidence.limit(*limits))

    def load_queue(self, game_id: int) -> dict[str, SavedSlip]:
        """Loads the saved queue at start-up, and deletes the files of any other game."""
        saved = self._thread.submit(lambda: self._saved.of_game(self._key_of(game_id))).result()
        names = self._saved_names = set(saved)
        self._later(lambda: self._saved.keep_only(names))
        return saved

    def save_queue(self, game_id: int, slips: Mapping[str, WaitingSlip | UnseenSlip]) -> None:
        """Makes the files on disk match `slips`, which is keyed by file name.

        Only the writer calls it.
        """
        before, names = self._saved_names, set(slips)
        self._saved_names = names

        def add(name: str) -> None:
            self._later(lambda: self._saved.add(self._key_of(game_id), name, slips[name]))

        for name in slips:
            if name not in before:
                add(name)
        if before - names:
            self._later(lambda: self._saved.keep_only(names))

    def wait_until_written(self) -> None:
        self._thread.submit(lambda: None).result()

    def keep_picture(
        self, game_id: int, turn_id: int, player: int, picture: bytes, unseen: bool
    ) -> None:
        def keep() -> None:
            self._evidence.keep(self._pictures_of(game_id), turn_id, player, picture, unseen)

        self._later(keep)

    def note_new_turn(self, game_id: int, turn_id: int) -> None:
        """Deletes any pictures already stored under a new turn's id.

        Such pictures can exist after a backup is restored, because turn ids are then used again.
        """
        self._later(lambda: self._pictures_of(game_id).delete_turn(turn_id))

    def count(self, **counts: int) -> None:
        self._later(lambda: self._counter.add(**counts))

    def reset_counts(self) -> None:
        self._later(self._counter.reset)

    def trust(self) -> Trust:
        return self._thread.submit(lambda: self._counter.trust).result()

    def bytes_used(self) -> int:
        return self._thread.submit(lambda: self._evidence.bytes_used).result()

    def pictures_of(self, game_id: int) -> GamePictures:
        return self._thread.submit(self._pictures_of, game_id).result()

    def games_with_pictures(self) -> list[tuple[GamePictures, date | None]]:
        """Returns each stored game that has pictures, with its date, newest first."""

        def find() -> list[tuple[GamePictures, date | None]]:
            ids = {pictures.game_id for pictures in self._evidence.games()}
            stored = (game for game in self._log.games() if game.id in ids)
            found = ((self._pictures_of(game.id), game.day) for game in stored)
            return [(pictures, day) for pictures, day in found if pictures.files()]

        return self._thread.submit(find).result()

    def _pictures_of(self, game_id: int) -> GamePictures:
        return self._evidence.of_game(game_id, self._key_of(game_id))

    def _key_of(self, game_id: int) -> str:
        # The key stands for the game in file names. It is a hash of the id of the request that
        # started the game. `game_id` would not do, because game ids are used again after a backup
        # is restored.
        return hashlib.sha256(self._log.starting_request(game_id).encode()).hexdigest()[:16]

    def _rename_folders_named_by_day(self) -> None:
        """Migrates the picture folders of version 0.1, whose names held the game's date."""
        for game in self._log.games():
            old = self._evidence.of_game(game.id, str(game.day or "")).folder
            if old.exists():
                old.rename(self._pictures_of(game.id).folder)

    def _later(self, job: Callable[[], None]) -> None:
        self._thread.submit(job).add_done_callback(_log_failure)


def _log_failure(done: Future[None]) -> None:
    if error := done.exception():
        _log.error("the camera's files were not updated", exc_info=error)
