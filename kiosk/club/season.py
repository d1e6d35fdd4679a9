"""A season: its games, and what each member made of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from kiosk.club.catalogue import Catalogue, Entry, Result, Score
from kiosk.club.people import People
from kiosk.club.places import mean_percent, places
from kiosk.settings.club import ClubSettings
from kiosk.store.members import Member, Status
from kiosk.support.i18n import ngettext


def season_of(day: date, club: ClubSettings) -> int:
    """A season goes by the year in which it starts."""
    return day.year - (day.month < club.season_starts)


def season_name(year: int, club: ClubSettings) -> str:
    return str(year) if club.season_starts == 1 else f"{year}-{year + 1}"


def seasons(entries: Iterable[Entry], club: ClubSettings) -> list[int]:
    """Those with a game, the newest first; without any game, today's."""
    years = {season_of(entry.day, club) for entry in entries if entry.day}
    return sorted(years, reverse=True) or [season_of(date.today(), club)]


def current_season(entries: Sequence[Entry], club: ClubSettings) -> int:
    """That of the last game that counts. The games tell it, since a Pi's clock may be wrong."""
    counting = [entry for entry in entries if entry.counts and entry.day]
    return seasons(counting or entries, club)[0]


@dataclass(frozen=True)
class Performance:
    """A member's season."""

    member: Member
    # By game id, the oldest first.
    scores: dict[int, Score]
    # The games that decide the place: all, or the best few.
    counted: frozenset[int]

    @cached_property
    def percent(self) -> float:
        return mean_percent([self.scores[game].standing.percent for game in self.counted])

    @cached_property
    def points(self) -> int:
        return sum(self.scores[game].standing.total for game in self.counted)

    @property
    def best(self) -> float:
        return max((score.standing.percent for score in self.scores.values()), default=0.0)

    def total_of(self, honour: str) -> int:
        """Of a field of `Tally`, over all games."""
        return sum(getattr(score.tally, honour) for score in self.scores.values())


@dataclass(frozen=True)
class Season:
    year: int
    club: ClubSettings
    people: People
    # Of the games that count, the oldest first.
    results: list[Result]

    @classmethod
    def load(
        cls, catalogue: Catalogue, people: People, club: ClubSettings, year: int | None = None
    ) -> "Season":
        entries = catalogue.entries()
        year = year or current_season(entries, club)
        results = (
            catalogue.result(entry)
            for entry in entries
            if entry.counts and entry.finished and entry.day and season_of(entry.day, club) == year
        )
        # A game that was ended before its first word, or has no slips, was not played here.
        played = [
            result
            for result in results
            if result.maximum and any(score.has_played for score in result.scores)
        ]
        return cls(year, club, people, played)

    @property
    def name(self) -> str:
        return season_name(self.year, self.club)

    @property
    def warning(self) -> str:
        count = sum(result.entry.simulated for result in self.results)
        sentence = ngettext(
            "{count} simulated game is counted in this season.",
            "{count} simulated games are counted in this season.",
            count,
        )
        return sentence if count else ""

    @cached_property
    def performances(self) -> list[Performance]:
        """Of everyone who played, the best first."""
        scores: dict[int, dict[int, Score]] = {}
        for result in self.results:
            for score in result.scores:
                if score.has_played and score.member in self.people.members:
                    scores.setdefault(score.member, {}).setdefault(result.entry.id, score)
        performances = [
            Performance(member, scores[member.id], self._counted(scores[member.id]))
            for member in self.people.members.values()
            if member.id in scores
        ]
        return sorted(performances, key=self._merit, reverse=True)

    def performance_of(self, member: Member) -> Performance:
        found = (
            performance for performance in self.performances if performance.member.id == member.id
        )
        return next(found, Performance(member, {}, frozenset()))

    def ranked(self, performances: Iterable[Performance]) -> list[tuple[int | None, Performance]]:
        """With their places among each other. Last, without a place, those with too few games."""
        rivals = [
            performance
            for performance in performances
            if self.club.rank_guests or performance.member.status is not Status.GUEST
        ]
        placed = [
            performance
            for performance in rivals
            if len(performance.scores) >= self.club.minimum_games
        ]
        unplaced = [
            performance
            for performance in rivals
            if len(performance.scores) < self.club.minimum_games
        ]
        numbers = [
            *places([self._merit(performance) for performance in placed]),
            *[None] * len(unplaced),
        ]
        return list(zip(numbers, placed + unplaced, strict=True))

    def _merit(self, performance: Performance) -> float:
        return performance.percent if self.club.rank_by == "percent" else performance.points

    def _counted(self, scores: dict[int, Score]) -> frozenset[int]:
        def merit(game: int) -> tuple[float, float]:
            total, percent = scores[game].standing.total, scores[game].standing.percent
            return (percent, total) if self.club.rank_by == "percent" else (total, percent)

        return frozenset(sorted(scores, key=merit, reverse=True)[: self.club.best_games or None])
