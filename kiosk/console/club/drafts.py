"""Holds uploads in memory between their preview and the click that saves them."""

import secrets
import threading
from typing import Generic, TypeVar

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_Value = TypeVar("_Value")

_MOST_DRAFTS = 3


class Drafts(Generic[_Value]):
    """The uploads that wait to be saved. Only the last few are kept, to limit memory use."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: dict[str, _Value] = {}

    def keep(self, draft: _Value) -> str:
        token = secrets.token_hex(8)
        with self._lock:
            self._kept = dict([*self._kept.items(), (token, draft)][-_MOST_DRAFTS:])
        return token

    def take(self, token: str) -> _Value:
        """Removes and returns a draft. A double click therefore cannot save the draft twice."""
        with self._lock:
            if token in self._kept:
                return self._kept.pop(token)
        raise KioskError(_("This preview was saved already, or has expired."))
