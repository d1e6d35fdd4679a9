"""A season: its games, and each member's results in them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cached_property
from math import ceil

from kiosk.club.catalogue import Catalogue
from kiosk.club.days import is_in_the_future, season_name, season_of
from kiosk.club.people import People
from kiosk.club.results import Entry, Result, Score, mean_percent
from kiosk.engine.standings import places
from kiosk.settings.club import ClubSettings
from kiosk.store.members import Member
from kiosk.support.i18n import ngettext


def seasons(entries: Iterable[Entry], club: ClubSettings) -> list[int]:
    """Returns the starting years of the seasons that have a game, newest first.

    If there are no such seasons, it returns just today's season.
    """
    years = {season_of(entry.day, club) for entry in entries if entry.day and not entry.tournament}
    return sorted(years, reverse=True) or [season_of(date.today(), club)]


def current_season(entries: Sequence[Entry], club: ClubSettings) -> int:
    """Returns the starting year of the season of the latest game that counts.

    It goes by the games rather than by today's date, since the kiosk's clock may be wrong.
    """
    counting = [entry for entry, day in _counting(entries) if not is_in_the_future(day)]
    return seasons(counting or entries, club)[0]


def _counting(entries: Iterable[Entry]) -> list[tuple[Entry, date]]:
    """Returns the games that count for some season, each with its day."""
    return [
        (each, each.day) for each in entries if each.day and each.counts and each.summary.has_slips
    ]


class LeftOut(Enum):
    """The reasons why a member's game does not count for the season's standings."""

    AS_GUEST = auto()
    # The member was present for under half of the turns.
    MOSTLY_ABSENT = auto()


@dataclass(frozen=True)
class Performance:
    """One member's results over a season."""

    member: Member
    # Maps the id of each game that the member played to their score, oldest first.
    scores: dict[int, Score]
    left_out: dict[int, LeftOut]
    # The ids of the games that decide the member's rank in the standings. If the setting
    # `best_games` is 10, for example, these are the member's ten best games.
    counted: frozenset[int]

    @property
    def games(self) -> int:
        """The number of games that the member played, without those in `left_out`.

        A member needs a minimum number of these to get a place in the standings.
        """
        return len(self.scores) - len(self.left_out)

    @cached_property
    def percent(self) -> float:
        return mean_percent([self.scores[game].percent_while_present for game in self.counted])

    @cached_property
    def points(self) -> int:
        return sum(self.scores[game].standing.total for game in self.counted)

    @property
    def best(self) -> float | None:
        """The member's highest percentage in a game.

        Games in which they were mostly absent are ignored.
        """
        percentages = (
            score.percent_while_present
            for game, score in self.scores.items()
            if self.left_out.get(game) is not LeftOut.MOSTLY_ABSENT
        )
        return max(percentages, default=None)

    @property
    def was_only_a_guest(self) -> bool:
        return all(score.seat.on_the_day.is_guest for score in self.scores.values())

    @property
    def category(self) -> str:
        """The member's category on the day of their last game of the season."""
        scores = list(self.scores.values())
        return scores[-1].seat.on_the_day.category if scores else ""

    def total_of(self, honour: str) -> int | None:
        """Returns the member's number of tops, solos, full racks or zeros over the season.

        `honour` is the name of the `Tally` field to add up. Returns None if no game has a value for
        it.
        """
        counts = [getattr(score.tally, honour) for score in self.scores.values()]
        known = [count for count in counts if count is not None]
        return None if counts and not known else sum(known)


@dataclass(frozen=True)
class Season:
    year: int
    club: ClubSettings
    people: People
    # The results of the games that count, oldest first.
    results: list[Result]

    @classmethod
    def load(
        cls, catalogue: Catalogue, people: People, club: ClubSettings, year: int | None = None
    ) -> "Season":
        entries = catalogue.entries()
        year = year or current_season(entries, club)
        in_season = [entry for entry, day in _counting(entries) if season_of(day, club) == year]
        return cls(year, club, people, [catalogue.result(entry) for entry in in_season])

    @property
    def name(self) -> str:
        return season_name(self.year, self.club)

    @property
    def is_provisional(self) -> bool:
        return any(result.entry.is_provisional for result in self.results)

    @property
    def warning(self) -> str:
        sentences = []
        if simulated := sum(result.entry.simulated for result in self.results):
            sentences.append(
                ngettext(
                    "{count} simulated game is counted in this season.",
                    "{count} simulated games are counted in this season.",
                    simulated,
                )
            )
        if provisional := sum(result.entry.is_provisional for result in self.results):
            sentences.append(
                ngettext(
                    "Provisional: in {count} game a word still waits for a ruling.",
                    "Provisional: in {count} games a word still waits for a ruling.",
                    provisional,
                )
            )
        return " ".join(sentences)

    @cached_property
    def games_so_far(self) -> int:
        """How many games one member could have played.

        If the club splits into groups that each play their own game at the same time, those games
        count as one. So each day adds the most games that any member played on that day.
        """
        played = Counter(
            (result.entry.day, score.member)
            for result in self.results
            for score in result.scores
            if score.has_played and score.member
        )
        most_by_day = {result.entry.day: 1 for result in self.results}
        for (day, _member), games in played.items():
            most_by_day[day] = max(most_by_day[day], games)
        return sum(most_by_day.values())

    @property
    def games_for_a_place(self) -> int:
        return self.club.minimum_games or ceil(self.games_so_far / 2)

    @cached_property
    def performances(self) -> list[Performance]:
        """The season's performance of every member and guest who played, best first."""
        scores: dict[int, dict[int, Score]] = {}
        for result in self.results:
            for score in result.scores:
                if score.has_played and score.member:
                    scores.setdefault(score.member, {}).setdefault(result.entry.id, score)
        performances = [
            self._performance(member, scores[member.id])
            for member in self.people.members.values()
            if member.id in scores
        ]
        return sorted(performances, key=self._merit, reverse=True)

    def performance_of(self, member: Member) -> Performance:
        for performance in self.performances:
            if performance.member.id == member.id:
                return performance
        return self._performance(member, {})

    def standings(self, category: str | None = None) -> list[tuple[int | None, Performance]]:
        """Returns (place, performance) pairs, overall or for one category.

        Members with too few games come last, with None as their place.
        """
        rivals = [
            performance
            for performance in self.performances
            if self.club.rank_guests or not performance.was_only_a_guest
            if category is None or performance.category == category
        ]
        placed = [each for each in rivals if each.games >= self.games_for_a_place]
        unplaced = [each for each in rivals if each.games < self.games_for_a_place]
        numbers = places([self._merit(performance) for performance in placed])
        return [*zip(numbers, placed, strict=True), *((None, each) for each in unplaced)]

    def _merit(self, performance: Performance) -> float:
        return performance.percent if self.club.rank_by == "percent" else performance.points

    def _performance(self, member: Member, scores: dict[int, Score]) -> Performance:
        left_out = {}
        for game, score in scores.items():
            if score.presence.turns < self._counted_turns[game] / 2:
                left_out[game] = LeftOut.MOSTLY_ABSENT
            elif score.seat.on_the_day.is_guest and not self.club.rank_guests:
                left_out[game] = LeftOut.AS_GUEST

        def merit(game: int) -> tuple[float, float]:
            total, percent = scores[game].standing.total, scores[game].percent_while_present
            return (percent, total) if self.club.rank_by == "percent" else (total, percent)

        best_first = sorted(
            (game for game in scores if game not in left_out), key=merit, reverse=True
        )
        counted = best_first[: self.club.best_games] if self.club.best_games else best_first
        return Performance(member, scores, left_out, frozenset(counted))

    @cached_property
    def _counted_turns(self) -> dict[int, int]:
        return {result.entry.id: result.entry.summary.counted_turns for result in self.results}
