"""Learns each player's hand from the slips that a person confirms, and keeps it in the store."""

import logging
from collections import deque
from concurrent.futures import Executor

from kiosk.camera.recognition.hand import UNKNOWN_HAND, Hand, Scores
from kiosk.camera.recognition.labels import Written
from kiosk.store.database import StoreError
from kiosk.store.hands import HandOwner, Hands

_log = logging.getLogger(__name__)


class HandLearner:
    """For any thread. The work is done in order on `thread`, which alone uses `stored`.

    A failing disk costs what was learnt, and never a slip.
    """

    def __init__(self, stored: Hands, thread: Executor) -> None:
        self._stored, self._thread = stored, thread
        self._confirmed: deque[tuple[HandOwner, Scores, Written]] = deque()

    def learn(self, owner: HandOwner, scores: Scores, written: Written) -> None:
        """Returns at once."""
        self._confirmed.append((owner, scores, written))
        self._thread.submit(self._save)

    def hand_of(self, owner: HandOwner) -> Hand:
        """Waits until the slips that were confirmed earlier have been learnt."""
        try:
            return Hand(self._thread.submit(self._stored.of, owner).result())
        except StoreError as error:
            _log.warning("a player's hand was not read: %s", error)
            return UNKNOWN_HAND

    def _save(self) -> None:
        """Takes all the slips that wait, so that a confirmed group needs few writes to the disk."""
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
