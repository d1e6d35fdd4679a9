"""Learns each player's handwriting from confirmed slips, and saves it in the store."""

import logging
from collections import deque
from concurrent.futures import Executor

from kiosk.camera.recognition.hand import UNKNOWN_HAND, Hand, Scores
from kiosk.camera.recognition.labels import Written
from kiosk.store.database import StoreError
from kiosk.store.hands import HandOwner, Hands

_log = logging.getLogger(__name__)


class HandLearner:
    """Learns the players' handwriting from slips that the jury has confirmed.

    Any thread may call it, because all work, including every use of `stored`, runs on `thread`.
    After a disk error the handwriting is not learnt, but the slip itself still counts.
    """

    def __init__(self, stored: Hands, thread: Executor) -> None:
        self._stored, self._thread = stored, thread
        self._confirmed: deque[tuple[HandOwner, Scores, Written]] = deque()

    def learn(self, owner: HandOwner, scores: Scores, written: Written) -> None:
        """Queues a confirmed slip to be learnt from, and returns at once."""
        self._confirmed.append((owner, scores, written))
        self._thread.submit(self._save)

    def hand_of(self, owner: HandOwner) -> Hand:
        """Returns a player's handwriting profile, after waiting for queued slips to be learnt."""
        try:
            return Hand(self._thread.submit(self._stored.of, owner).result())
        except StoreError as error:
            _log.warning("a player's hand was not read: %s", error)
            return UNKNOWN_HAND

    def _save(self) -> None:
        """Learns from all queued slips in one batch, to keep the number of disk writes low."""
        hands: dict[HandOwner, bytes] = {}
        try:
            while self._confirmed:
                owner, scores, written = self._confirmed.popleft()
                before = Hand(hands.get(owner) or self._stored.of(owner))
                hands[owner] = before.after(scores, written).packed
            if hands:
                self._stored.save(hands)
        except StoreError as error:
            _log.warning("a player's hand was not kept: %s", error)
