"""The corrections in a game's history: who made each, why, and whose points changed."""

from dataclasses import dataclass, field

from kiosk.engine.messages import Message


@dataclass(frozen=True)
class Signature:
    author: str
    # Empty for a checked score sheet, where the kiosk supplies the usual reasons itself.
    reason: str


@dataclass(frozen=True)
class Signed:
    """A command or event that may carry a signature. If it does, the game's history lists it."""

    by: Signature | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class PointsChange:
    """A change in one player's points. `before` or `after` is None if the player had no slip."""

    # None if the change is to a total that was entered directly, without points per turn.
    turn_number: int | None
    player: int
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Correction:
    by: Signature
    # A description of what was done. The wall must not show it: it may name a move that was not
    # laid.
    what: Message
    changes: tuple[PointsChange, ...]
    # How many times the game's result had been recorded when this correction was made.
    results_before: int
    # A short cause for the wall to show. The reason that someone typed is never shown there.
    cause: Message
    # True if this only adds a slip that was missing, so that it corrects no mistake.
    adds_a_slip: bool

    @property
    def after_check(self) -> bool:
        return self.results_before > 0
