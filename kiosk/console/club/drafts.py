"""Holds uploads in memory between their preview and the click that saves them."""

import secrets
import threading
from collections.abc import Callable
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
        # Maps the token of each saved draft to the address of the page that shows the result.
        self._saved: dict[str, str] = {}

    def keep(self, draft: _Value) -> str:
        token = secrets.token_hex(8)
        with self._lock:
            self._kept = dict([*self._kept.items(), (token, draft)][-_MOST_DRAFTS:])
        return token

    def waiting(self, token: str) -> _Value | None:
        return self._kept.get(token)

    def save_once(self, token: str, save: Callable[[_Value], str]) -> str:
        """Calls `save` with the draft, and returns the address that it gives.

        If the form is sent twice, the second call returns the same address and saves nothing. If
        `save` raises, the draft keeps waiting.
        """
        with self._lock:
            if token in self._kept:
                self._saved[token] = save(self._kept[token])
                del self._kept[token]
            if token not in self._saved:
                raise KioskError(_("This preview has expired. Choose the file again."))
            return self._saved[token]
