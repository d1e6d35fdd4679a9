"""Reads the slips in the camera's frames and in uploads, and offers them to the writer."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from kiosk.camera.sighting import FrameReport, PictureContents, Sighting
from kiosk.hall.camera.repeats import may_be_the_same
from kiosk.hall.camera.requests import OfferSlips
from kiosk.hall.camera.waiting import Status, WaitingSlip, open_turn, status_of
from kiosk.hall.requests import Request, Scanned
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.writer import Hall
from kiosk.slips.code import SlipCode
from kiosk.store.hands import HandOwner

# The live view hides a frame that is older than this many seconds. Otherwise a stopped camera would
# seem to be working.
_STALE_SECONDS = 5


@dataclass(frozen=True)
class LiveView:
    frame: FrameReport
    # What was found in the last frame that was searched.
    contents: PictureContents
    at: float


class CameraIntake:
    """Forwards each slip and code to the hall once, however long it lies under the camera.

    Reading happens on the caller's thread: the camera's, or that of an upload.
    """

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._live: LiveView | None = None
        # The slips that are under the camera now, and have already been sent to the hall.
        self._offered: list[WaitingSlip] = []

    @property
    def live(self) -> LiveView | None:
        live = self._live
        return live if live and time.monotonic() - live.at < _STALE_SECONDS else None

    def see(self, frame: FrameReport) -> None:
        """Processes the camera's next frame. Only the camera's thread calls this."""
        before = self._live.contents if self._live else PictureContents()
        contents = frame.contents or before
        for text in contents.other_codes:
            if text not in before.other_codes:
                self._scan(text)
        self._offer_new_slips(contents, is_new_picture=frame.contents is not None)
        self._live = LiveView(frame, contents, time.monotonic())

    def offer(self, sightings: Iterable[Sighting]) -> None:
        """Adds slips to the jury's queue, and waits until they are saved.

        It skips a slip whose turn is not open.
        """
        snapshot = self._hall.snapshot
        self._submit(self._read(sightings, snapshot), snapshot)

    def status(self, code: SlipCode | None) -> Status:
        snapshot = self._hall.snapshot
        return status_of(code, snapshot.game, snapshot.waiting_slips)

    def _read(self, sightings: Iterable[Sighting], snapshot: Snapshot) -> list[WaitingSlip]:
        game, slips = snapshot.game, []
        for sighting in sightings:
            code, turn = sighting.code, open_turn(game, sighting.code)
            if game and code and turn:
                owner = HandOwner.of(snapshot.game_id, game, code.player)
                hand = self._hall.camera_records.hands.hand_of(owner)
                unread = WaitingSlip(turn.id, code.player, sighting, hand=hand)
                slips.append(unread.read(game, self._hall.jury.lexicon(game)))
        return slips

    def _submit(self, slips: list[WaitingSlip], snapshot: Snapshot) -> None:
        if slips:
            self._hall.submit(Request(OfferSlips(tuple(slips)), game=snapshot.game_id))
            self._hall.camera_records.wait_until_written()

    def _offer_new_slips(self, contents: PictureContents, is_new_picture: bool) -> None:
        """Sends the hall the slips in view that it has not been sent yet.

        This runs on every frame, even an unchanged one. A slip may be lying under the camera before
        its turn opens.
        """
        snapshot, in_view = self._hall.snapshot, {slip.code for slip in contents.slips}
        self._offered = [slip for slip in self._offered if slip.sighting.code in in_view]
        known = {slip.sighting.code for slip in self._offered}
        to_read = [slip for slip in contents.slips if is_new_picture or slip.code not in known]
        new = [slip for slip in self._read(to_read, snapshot) if self._is_news(slip)]
        self._offered += new
        self._submit(new, snapshot)
        for slip in new:
            if slip.sighting.marks is None:
                # This is a compact slip, whose writing the camera cannot read. Pass its code on as
                # a scan, so that a juror can enter it at the desk by picking from the suggested
                # moves.
                self._scan(str(slip.sighting.code))

    def _is_news(self, slip: WaitingSlip) -> bool:
        """Whether `slip` is news to the hall, and so must be sent.

        That is so if no slip with its code was sent yet. A clear picture is also sent if it
        replaces a bad picture, or if it shows a second paper with the same code.
        """
        earlier = [each for each in self._offered if each.key == slip.key]
        if not earlier:
            return True
        if slip.sighting.is_badly_seen:
            return False
        return all(each.was_badly_seen or not may_be_the_same(each, slip) for each in earlier)

    def _scan(self, text: str) -> None:
        self._hall.submit(Request(Scanned(text, by_camera=True)))
