"""A stored game of duplicate as the secretary sees it, and its result."""

from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.club.counting import Exclusion
from kiosk.engine.duplicate.presence import Presence
from kiosk.engine.duplicate.tallies import Tally
from kiosk.engine.standings import Standing, percentage
from kiosk.store.games import GameRow
from kiosk.store.seats import Seat
from kiosk.support.i18n import _


@dataclass(frozen=True)
class Entry(GameRow):
    """A stored game in the catalogue.

    `exclusion` says why the game does not count for the season by default. It is None if the game
    does count.
    """

    exclusion: Exclusion | None

    @property
    def name(self) -> str:
        return self.title or self.title_in_tournament or _("Game {number}", number=self.id)

    @property
    def counts(self) -> bool:
        """Whether the game counts for the season. The secretary's choice overrides the kiosk's."""
        if self.chosen_to_count is not None and not self.tournament:
            return self.chosen_to_count
        return self.exclusion is None

    @property
    def why_not_counted(self) -> str:
        """A sentence that says why the kiosk leaves this game out of the season.

        It is empty if the game counts, or if the secretary made the choice.
        """
        if self.exclusion is None or self.chosen_to_count is not None:
            return ""
        return _("This game does not count for the season: {why}.", why=_(self.exclusion.value))

    @property
    def is_provisional(self) -> bool:
        return bool(self.summary.doubtful_words)

    @property
    def remarks(self) -> list[str]:
        remarks = []
        if not self.finished:
            remarks.append(_("in play"))
        if self.is_provisional:
            remarks.append(_("provisional"))
        if self.imported:
            remarks.append(_("imported"))
        if self.exclusion:
            remarks.append(_(self.exclusion.value))
        if not (self.counts and self.day):
            remarks.append(_("not counted"))
        return remarks


@dataclass(frozen=True)
class Score:
    """One player's result in one game."""

    standing: Standing
    tally: Tally
    seat: Seat
    presence: Presence

    @property
    def player(self) -> int:
        return self.standing.player

    @property
    def member(self) -> int | None:
        return self.seat.member

    @property
    def has_played(self) -> bool:
        """Whether the player took part. False if they were marked present but handed in no slip."""
        return self.presence.turns > 0

    @property
    def percent_while_present(self) -> float:
        """The player's percentage, counting only the turns for which they were present.

        The season uses this figure. The game's own ranking counts all turns instead.
        """
        return percentage(self.standing.total, self.presence.maximum)


@dataclass(frozen=True)
class Result:
    entry: Entry
    maximum: int
    # The players' results, best first.
    scores: list[Score]
    opened_with_full_rack: bool

    @property
    def unlinked(self) -> list[Score]:
        """The players for whom the secretary must still choose a member, or "not a member"."""
        if self.entry.tournament:
            return []
        return [
            score
            for score in self.scores
            if score.has_played and score.member is None and not score.seat.is_linked
        ]


def mean_percent(percentages: Sequence[float]) -> float:
    """Returns the mean, rounded like a game's percentage: to two decimals, half up."""
    hundredths = sum(round(100 * percent) for percent in percentages)
    return percentage(hundredths, 10_000 * len(percentages))
