"""Finds who had each player number in a stored game, and their status and club on that day.

A player number identifies a person within one game only. Never look it up as a member number: that
number may belong to someone else by now.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from kiosk.store.database import Database
from kiosk.store.members import Member, Members, Status

# This is a union of two queries, so that each can use its own index.
_ENTERED_AND_REMOVED = """
SELECT sequence, TRUE, json_extract(body, '$.player'), json_extract(body, '$.name'),
    json_extract(body, '$.member')
FROM events WHERE game = :game AND kind = 'PlayerEntered'
UNION ALL
SELECT sequence, FALSE, json_extract(body, '$.player'), NULL, NULL
FROM events WHERE game = :game AND kind = 'PlayerRemoved'
ORDER BY sequence
"""
_ON_THE_DAY_OF_THE_NEXT_GAME = """
WITH days AS NOT MATERIALIZED (
    SELECT id, coalesce(label.day, games.day) AS day
    FROM games LEFT JOIN game_labels AS label ON label.game = id
    WHERE NOT (discarded OR simulated)
)
SELECT is_guest, club, category
FROM members_on_the_day JOIN days ON days.id = game
WHERE member = :member AND day >= (SELECT day FROM days WHERE id = :game)
ORDER BY day, game
LIMIT 1
"""


@dataclass(frozen=True)
class OnTheDay:
    """A member's guest status, club and category on the day of a game."""

    is_guest: bool = False
    club: str = ""
    category: str = ""

    @classmethod
    def of(cls, member: Member) -> "OnTheDay":
        return cls(member.status is Status.GUEST, member.club, member.category)


@dataclass(frozen=True)
class Seat:
    """The person who had a player number in a game.

    The fields are empty if slips were handed in under that number, but nobody said whose it was.
    """

    # The name as it was entered that evening.
    name: str = ""
    member: int | None = None
    # True if the secretary has linked this player to a member, or marked them as a non-member.
    is_linked: bool = False
    on_the_day: OnTheDay = OnTheDay()


class Seats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, game: int) -> dict[int, Seat]:
        """Maps each player number to the person who had it.

        The secretary can link a player to a member afterwards. That overrides the event log.
        """
        if entrants := self._entrants(game):
            # In a tournament, a player's number is their table number, and results are credited to
            # no member.
            return {table: Seat(name, is_linked=True) for table, name in entrants.items()}
        entered, links, days = self._entered(game), self._links(game), self._on_the_day(game)
        seats = {}
        for player in entered.keys() | links.keys():
            name, logged_member = entered.get(player, ("", None))
            member = links.get(player, logged_member)
            if logged_member not in (None, member):
                # The event log names the wrong member, and the secretary has corrected that. The
                # name in the log is that wrong member's, so drop it.
                name = ""
            seats[player] = Seat(name, member, player in links, days.get(member or 0) or OnTheDay())
        return seats

    def link(self, game: int, player: int, member: int | None) -> None:
        with self._database.writing() as db:
            db.execute("REPLACE INTO player_links VALUES (?, ?, ?)", (game, player, member))
            self.keep_on_the_day(game, [member] if member else [], is_late=True)

    def keep_on_the_day(self, game: int, member_ids: Iterable[int], is_late: bool) -> None:
        """Records the status, club and category that these members had on the day of the game.

        Members for whom this is already recorded are skipped.

        The details normally come from the member register. Set `is_late` for a game in the past,
        such as an imported one, since the register may have changed. The details then come from the
        member's first game on or after that day, if there is such a game.
        """
        kept, members = self._on_the_day(game), Members(self._database)
        for member_id in set(member_ids) - kept.keys():
            if is_late and (then := self._in_next_game(game, member_id)):
                self.set_on_the_day(game, member_id, then)
            elif member := members.with_id(member_id):
                self.set_on_the_day(game, member_id, OnTheDay.of(member))

    def set_on_the_day(self, game: int, member: int, on_the_day: OnTheDay) -> None:
        with self._database.writing() as db:
            db.execute(
                "REPLACE INTO members_on_the_day"
                " VALUES (:game, :member, :is_guest, :club, :category)",
                {"game": game, "member": member, **vars(on_the_day)},
            )

    def _entered(self, game: int) -> dict[int, tuple[str, int | None]]:
        """Maps each player number to its latest (name, member id) in the event log."""
        entered = {}
        with self._database.reading() as db:
            rows = db.execute(_ENTERED_AND_REMOVED, {"game": game})
            for _sequence, is_entered, player, name, member in rows:
                if is_entered:
                    entered[player] = (name, member)
                else:
                    entered.pop(player, None)
        return entered

    def _entrants(self, game: int) -> dict[int, str]:
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT player, name FROM entrant_seats JOIN entrants ON id = entrant"
                " WHERE game = ?",
                (game,),
            )
            return dict(rows)

    def _links(self, game: int) -> dict[int, int | None]:
        with self._database.reading() as db:
            rows = db.execute("SELECT player, member FROM player_links WHERE game = ?", (game,))
            return dict(rows)

    def _on_the_day(self, game: int) -> dict[int, OnTheDay]:
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT member, is_guest, club, category FROM members_on_the_day WHERE game = ?",
                (game,),
            )
            return {
                member: OnTheDay(bool(is_guest), club, category)
                for member, is_guest, club, category in rows
            }

    def _in_next_game(self, game: int, member: int) -> OnTheDay | None:
        with self._database.reading() as db:
            values = {"game": game, "member": member}
            row = db.execute(_ON_THE_DAY_OF_THE_NEXT_GAME, values).fetchone()
        return OnTheDay(bool(row[0]), row[1], row[2]) if row else None
