"""Rulings and repairs as a game's history shows them: who, why, and whose points changed."""

from dataclasses import dataclass, field

from kiosk.engine.messages import Message


@dataclass(frozen=True)
class Signature:
    author: str
    # Empty on a checked score sheet, where the kiosk words the usual reasons itself.
    reason: str


@dataclass(frozen=True)
class Signed:
    """A command or an event that goes into the history once someone has signed it."""

    by: Signature | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class PointsChange:
    """`before` or `after` is None if the player had no slip."""

    # None for a total that stood for unknown turns.
    turn_number: int | None
    player: int
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Correction:
    by: Signature
    # What was done. Not for the wall, since it may name a move that was not laid.
    what: Message
    changes: tuple[PointsChange, ...]
    # How many results the game had had by then.
    results_before: int
    # A few words for the wall, which never shows the reason that someone typed.
    cause: Message
    # It fills in a slip that was not known, so nothing was wrong before.
    adds_a_slip: bool

    @property
    def after_check(self) -> bool:
        return self.results_before > 0
