"""The corrections in a game's history: who made each, why, and whose points changed."""

from dataclasses import dataclass, field

from kiosk.engine.messages import Message


@dataclass(frozen=True)
class Signature:
    author: str
    # The reason that the author typed. It may be empty for a correction from a score sheet. The
    # history then shows `Correction.cause` instead.
    reason: str


@dataclass(frozen=True)
class Signed:
    """A command or event that can say who made it and why.

    An event that does so is listed in the game's history of corrections.
    """

    by: Signature | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class PointsChange:
    """A change in one player's points. `before` or `after` is None if the player had no slip."""

    # The turn whose points changed. None if the change is to a total that was entered directly.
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
    # How often the game's result had been recorded before this correction. It is 0 if the game was
    # not finished yet.
    results_before: int
    # A short standard reason, such as "Wrong square". The wall shows this, and never `by.reason`.
    cause: Message
    # True if the change only adds a missing slip. That does not count as correcting a mistake.
    adds_a_slip: bool

    @property
    def after_check(self) -> bool:
        return self.results_before > 0
