"""Lists the stored duplicate games and their results, without replaying them."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from kiosk.club.counting import exclusions
from kiosk.club.days import checked_day, known_day
from kiosk.club.members import short_text
from kiosk.club.results import Entry, Result, Score
from kiosk.engine.duplicate.presence import Presence
from kiosk.settings.club import ClubSettings
from kiosk.store.database import Database
from kiosk.store.games import Games
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.store.seats import OnTheDay, Seat, Seats
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


class Catalogue:
    def __init__(self, database: Database, club: ClubSettings) -> None:
        self._database, self._club = database, club
        self._games, self._seats = Games(database), Seats(database)

    def entries(self) -> list[Entry]:
        """Returns all games, oldest first."""
        games = [replace(game, day=known_day(game.day)) for game in self._games.all()]
        excluded = exclusions(games, self._seats, self._club)
        return [Entry(**vars(game), exclusion=excluded.get(game.id)) for game in games]

    def entry(self, game: int) -> Entry:
        for entry in self.entries():
            if entry.id == game:
                return entry
        raise KioskError(_("There is no game of duplicate {number}.", number=game))

    def result_of(self, game: int) -> Result:
        return self.result(self.entry(game))

    def result(self, entry: Entry) -> Result:
        finished = self._games.result(entry.id)
        if finished is None:
            raise _not_finished(entry)
        seats, partial = self._seats.of(entry.id), self._games.partial_presence(entry.id)
        throughout = Presence(entry.summary.counted_turns, finished.maximum)
        tallies = {tally.player: tally for tally in finished.tallies}
        scores = [
            Score(
                standing,
                tallies[standing.player],
                seats.get(standing.player) or Seat(),
                partial.get(standing.player, throughout),
            )
            for standing in finished.standings
        ]
        return Result(entry, finished.maximum, scores, finished.opened_with_full_rack)

    def label(self, game: int, day: date | None, title: str, counts: bool | None) -> None:
        """Saves a game's date, its title, and whether it counts for the season.

        If `counts` is None, the kiosk decides whether the game counts.
        """
        if self.entry(game).tournament and counts:
            raise _is_a_tournaments()
        self._games.label(game, checked_day(day) if day else None, short_text(title), counts)

    def link(self, game: int, links: Iterable[tuple[int, int | None]]) -> None:
        """Links players to members, given (player, member id) pairs. None marks a non-member."""
        if self.entry(game).tournament:
            raise _is_a_tournaments()
        with self._database.writing():
            for player, member in links:
                self._seats.link(game, player, member)
            _refuse_member_at_two_numbers(self.result_of(game))

    def take_from_register(self, game: int, members: Iterable[Member]) -> None:
        """Copies these members' current status, club and category into this game."""
        with self._database.writing():
            for member in members:
                self._seats.set_on_the_day(game, member.id, OnTheDay.of(member))

    def replace(self, old: int, new: int) -> None:
        """Deletes game `old`, because `new` is a corrected copy of it.

        The members keep the status, club and category that they had in `old`. Members take turns to
        draw a game's first rack, and that order is not disturbed either.
        """
        in_new = {seat.member for seat in self._seats.of(new).values()}
        with self._database.writing():
            for seat in self._seats.of(old).values():
                if seat.member and seat.member in in_new:
                    self._seats.set_on_the_day(new, seat.member, seat.on_the_day)
            self._games.mark_as_copy(new, old)
            self.delete(old)

    def delete(self, game: int) -> None:
        entry = self.entry(game)
        if not entry.finished:
            raise _not_finished(entry)
        EventLog(self._database).discard(game)


def _not_finished(entry: Entry) -> KioskError:
    return KioskError(_("Game {number} is not finished yet.", number=entry.id))


def _is_a_tournaments() -> KioskError:
    return KioskError(_("A tournament's game does not count for the season, or for members."))


def _refuse_member_at_two_numbers(result: Result) -> None:
    player_of: dict[int, int] = {}
    for score in sorted(result.scores, key=lambda score: score.player):
        if score.member is None:
            continue
        if score.member in player_of:
            raise KioskError(
                _(
                    "Players {first} and {second} cannot be the same member.",
                    first=player_of[score.member],
                    second=score.player,
                )
            )
        player_of[score.member] = score.player
