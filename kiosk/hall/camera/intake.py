"""Reads the slips in the camera's frames and in uploads, and offers them to the writer."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from kiosk.camera.sighting import FrameReport, PictureContents, Sighting
from kiosk.hall.camera.requests import OfferSlips
from kiosk.hall.camera.waiting import Status, WaitingSlip, open_turn, status_of
from kiosk.hall.requests import Request, Scanned
from kiosk.hall.writer import Hall
from kiosk.slips.code import SlipCode
from kiosk.store.hands import HandOwner

# An older frame is not shown, or a camera that has stopped would seem to work.
_STALE_SECONDS = 5


@dataclass(frozen=True)
class LiveView:
    frame: FrameReport
    # What was found in the last frame that was searched.
    contents: PictureContents
    at: float


class CameraIntake:
    """Passes each slip and code on once, however long it is left lying under the camera.

    Reading happens on the caller's thread: the camera's, or that of an upload.
    """

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._live: LiveView | None = None
        self._offered: set[SlipCode | None] = set()

    @property
    def live(self) -> LiveView | None:
        live = self._live
        return live if live and time.monotonic() - live.at < _STALE_SECONDS else None

    def see(self, frame: FrameReport) -> None:
        """Takes the camera's next frame. Only the camera's thread calls this."""
        before = self._live.contents if self._live else PictureContents()
        contents = frame.contents or before
        for text in contents.other_codes:
            if text not in before.other_codes:
                self._scan(text)
        self._offer_new_slips(contents, is_new_picture=frame.contents is not None)
        self._live = LiveView(frame, contents, time.monotonic())

    def offer(self, sightings: Iterable[Sighting]) -> None:
        """Returns once the writer has taken them. Slips of no open turn are passed over."""
        snapshot = self._hall.snapshot
        game, slips = snapshot.game, []
        for sighting in sightings:
            code, turn = sighting.code, open_turn(game, sighting.code)
            if not (game and code and turn):
                continue
            if code.player in turn.verdicts:
                pictures = self._hall.camera_records.pictures_of(snapshot.game_id)
                if pictures.picture(turn.id, code.player):
                    continue
            owner = HandOwner.of(snapshot.game_id, game, code.player)
            hand = self._hall.camera_records.hands.hand_of(owner)
            unread = WaitingSlip(turn.id, code.player, sighting, hand=hand)
            slips.append(unread.read(game, self._hall.jury.lexicon(game)))
        if slips:
            self._hall.submit(Request(OfferSlips(tuple(slips)), game=snapshot.game_id))

    def status(self, code: SlipCode | None) -> Status:
        snapshot = self._hall.snapshot
        return status_of(code, snapshot.game, snapshot.waiting_slips)

    def _offer_new_slips(self, contents: PictureContents, is_new_picture: bool) -> None:
        """This runs for every frame, since the turn of a slip that lay ready may have opened."""
        self._offered &= {slip.code for slip in contents.slips}
        new, seen_again = [], []
        for slip in contents.slips:
            status = self.status(slip.code)
            if slip.code not in self._offered:
                if status not in (Status.NO_CODE, Status.NO_TURN):
                    self._offered.add(slip.code)
                    new.append(slip)
            elif is_new_picture and status is Status.UNSURE:
                # The new picture may be better than the one that waits.
                seen_again.append(slip)
        self.offer([*new, *seen_again])
        for slip in new:
            if slip.marks is None:
                # The desk's pick list is the quickest way to enter a compact slip.
                self._scan(str(slip.code))

    def _scan(self, text: str) -> None:
        self._hall.submit(Request(Scanned(text, by_camera=True)))
