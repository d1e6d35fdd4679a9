"""The table of members."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from kiosk.store.database import Database
from kiosk.support.i18n import _

# SQL for the id of the last finished club game (not imported, and not part of a tournament). This
# id is stored with a member who is marked as present. So the mark expires when the next club game
# is finished.
_LAST_FINISHED_GAME = """coalesce((
    SELECT id FROM games
    WHERE result AND NOT imported AND NOT EXISTS (SELECT 1 FROM tournament_games WHERE game = id)
    ORDER BY id DESC LIMIT 1
), 0)"""


class Status(StrEnum):
    ACTIVE = "active"
    GUEST = "guest"
    FORMER = "former"

    @property
    def label(self) -> str:
        titles = {Status.ACTIVE: _("active"), Status.GUEST: _("guest"), Status.FORMER: _("former")}
        return titles[self]


@dataclass(frozen=True)
class Member:
    # The id is 0 for a member who is not stored yet.
    id: int
    # The number is 0 for a former member who no longer has one, so that someone else can get it.
    number: int
    # The name is empty once the member is anonymised.
    name: str
    club: str = ""
    category: str = ""
    status: Status = Status.ACTIVE
    on_website: bool = True


class Members:
    """The SQL table of members. Callers validate first: see `club.register.Register`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Member]:
        """Returns all members, sorted by number. Members without a number come last."""
        return self._select("TRUE")

    def with_id(self, member_id: int) -> Member | None:
        return next(iter(self._select("id = ?", member_id)), None)

    def with_number(self, number: int) -> Member | None:
        return next(iter(self._select("number = ?", number)), None)

    def present(self) -> list[Member]:
        """Returns the members who were marked as present since the last game was finished."""
        return self._select(f"status != ? AND present_after = {_LAST_FINISHED_GAME}", Status.FORMER)

    def set_present(self, member_ids: Iterable[int], present: bool) -> None:
        with self._database.writing() as db:
            db.executemany(
                f"UPDATE members SET present_after = iif(?, {_LAST_FINISHED_GAME}, NULL)"
                " WHERE id = ?",
                [(present, member_id) for member_id in member_ids],
            )

    def clear_numbers(self, member_ids: Iterable[int]) -> None:
        with self._database.writing() as db:
            db.executemany(
                "UPDATE members SET number = NULL WHERE id = ?",
                [(member_id,) for member_id in member_ids],
            )

    def save(self, member: Member) -> int:
        """Adds or updates a member, and returns the id."""
        with self._database.writing() as db:
            (member_id,) = db.execute(
                "INSERT INTO members (id, number, name, club, category, status, on_website)"
                " VALUES (nullif(:id, 0), nullif(:number, 0), :name, :club, :category, :status,"
                " :on_website)"
                " ON CONFLICT (id) DO UPDATE SET number = excluded.number, name = :name,"
                " club = :club, category = :category, status = :status, on_website = :on_website"
                " RETURNING id",
                vars(member),
            ).fetchone()
        return int(member_id)

    def delete(self, member_id: int) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM members WHERE id = ?", (member_id,))

    def with_history(self) -> set[int]:
        """The ids of the members who were entered in a game, or linked to a player or entrant."""
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT member FROM player_links UNION SELECT member FROM entrants UNION"
                " SELECT json_extract(body, '$.member') FROM events WHERE kind = 'PlayerEntered'"
            )
            return {member_id for (member_id,) in rows if member_id}

    def _select(self, condition: str, *values: object) -> list[Member]:
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT id, coalesce(number, 0), name, club, category, status, on_website"
                f" FROM members WHERE {condition} ORDER BY number NULLS LAST, name",
                values,
            )
            return [
                Member(member_id, number, name, club, category, Status(status), bool(on_website))
                for member_id, number, name, club, category, status, on_website in rows
            ]
