"""The stored members."""

from collections.abc import Iterable, Sequence

from kiosk.club.members import Member, Status
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.store.database import Database
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_LAST_FINISHED = (
    "coalesce((SELECT id FROM games WHERE result AND NOT imported ORDER BY id DESC LIMIT 1), 0)"
)


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Member]:
        """By number; last those without one."""
        return self._select("TRUE")

    def named(self) -> list[Member]:
        """All but the anonymised."""
        return self._select("name != ''")

    def with_id(self, member_id: int) -> Member | None:
        return next(iter(self._select("id = ?", member_id)), None)

    def with_number(self, number: int) -> Member | None:
        return next(iter(self._select("number = ?", number)), None)

    def present(self) -> list[Member]:
        """Those who were ticked since the hall last finished a game."""
        return self._select(f"status != ? AND present_after = {_LAST_FINISHED}", Status.FORMER)

    def set_present(self, member_ids: Iterable[int], present: bool) -> None:
        with self._database.writing() as db:
            db.executemany(
                f"UPDATE members SET present_after = iif(?, {_LAST_FINISHED}, NULL) WHERE id = ?",
                [(present, member_id) for member_id in member_ids],
            )

    def save(self, members: Sequence[Member]) -> list[int]:
        """Add or change all of them or none, and give their ids. They may swap numbers."""
        with self._database.writing() as db:
            db.executemany(
                "UPDATE members SET number = NULL WHERE id = ?", [(each.id,) for each in members]
            )
            return [self._save(member.checked()) for member in members]

    def free_number(self) -> int:
        """One after the highest, since slips may still be around for the gaps below it."""
        taken = {member.number for member in self.everyone()}
        following = max(taken, default=0) + 1
        if following <= HIGHEST_PLAYER_NUMBER:
            return following
        return min(set(range(1, following)) - taken, default=0)

    def has_history(self, member: Member) -> bool:
        with self._database.reading() as db:
            found = db.execute(
                "SELECT 1 FROM player_links WHERE member = ?1 UNION ALL SELECT 1 FROM events"
                " WHERE kind = 'PlayerEntered' AND json_extract(body, '$.member') = ?1 LIMIT 1",
                (member.id,),
            )
            return found.fetchone() is not None

    def _save(self, member: Member) -> int:
        if holder := self.with_number(member.number):
            raise KioskError(
                _("Number {number} belongs to {name}.", number=member.number, name=holder.name)
            )
        with self._database.writing() as db:
            (member_id,) = db.execute(
                "INSERT INTO members (id, number, name, club, category, status)"
                " VALUES (nullif(:id, 0), nullif(:number, 0), :name, :club, :category, :status)"
                " ON CONFLICT (id) DO UPDATE SET number = excluded.number, name = :name,"
                " club = :club, category = :category, status = :status RETURNING id",
                vars(member),
            ).fetchone()
        return int(member_id)

    def _select(self, condition: str, *values: object) -> list[Member]:
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT id, coalesce(number, 0), name, club, category, status FROM members"
                f" WHERE {condition} ORDER BY number NULLS LAST, name",
                values,
            )
            return [
                Member(member_id, number, name, club, category, Status(status))
                for member_id, number, name, club, category, status in rows
            ]
