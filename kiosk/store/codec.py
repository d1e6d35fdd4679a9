"""Converts events to and from the JSON that the store holds."""

import sqlite3
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter

from kiosk.engine.events import Event

_KINDS = {kind.__name__: kind for kind in get_args(Event)}


def encode(event: Event) -> tuple[str, str]:
    kind = type(event).__name__
    return kind, _adapter(kind).dump_json(event).decode()


def decode(kind: str, body: str) -> Event:
    """Decodes a stored event. Raises ValueError for anything that `encode` did not write.

    An unknown field is refused too, since ignoring it could change the game's result.
    """
    if kind not in _KINDS:
        raise ValueError(f"unknown event {kind}")
    event: Event = _adapter(kind).validate_json(body, extra="forbid")
    return event


def read_history(db: sqlite3.Connection, game: int) -> list[Event]:
    rows = db.execute("SELECT kind, body FROM events WHERE game = ? ORDER BY sequence", (game,))
    return [decode(kind, body) for kind, body in rows]


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[kind])
