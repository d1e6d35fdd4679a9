"""Rulings and repairs as a game's history shows them: who, why, and whose points changed."""

from dataclasses import dataclass, field

from kiosk.engine.messages import Message


@dataclass(frozen=True)
class Signature:
    author: str
    reason: str


@dataclass(frozen=True)
class Signed:
    """A command or an event that goes into the history once someone has signed it."""

    by: Signature | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class PointsChange:
    """`before` or `after` is None if the player had no slip."""

    turn_number: int
    player: int
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Correction:
    by: Signature
    # What was done. Not for the wall, since it may name a move that was not laid.
    what: Message
    changes: tuple[PointsChange, ...]
    after_check: bool
    # A few words for the wall, which never shows the reason that someone typed.
    cause: Message
