"""The club's register of members and guests."""

from collections.abc import Iterable, Sequence

from kiosk.club.members import checked_member, name_key
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.store.database import Database
from kiosk.store.members import Member, Members, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._members = Members(database)

    def everyone(self) -> list[Member]:
        """Returns all members, sorted by number. Members without a number come last."""
        return self._members.all()

    def named(self) -> list[Member]:
        """Everyone who has not been anonymised."""
        return [member for member in self.everyone() if member.name]

    def with_id(self, member_id: int) -> Member | None:
        return self._members.with_id(member_id)

    def with_number(self, number: int) -> Member | None:
        return self._members.with_number(number)

    def with_name(self, name: str) -> list[Member]:
        """Everyone of this name, in any word order, case or accents."""
        return [member for member in self.named() if name_key(member.name) == name_key(name)]

    def with_history(self) -> set[int]:
        """The ids of the members who have been in a game."""
        return self._members.with_history()

    def has_history(self, member: Member) -> bool:
        return member.id in self.with_history()

    def set_present(self, member_ids: Iterable[int], present: bool) -> None:
        self._members.set_present(member_ids, present)

    def save(self, members: Sequence[Member]) -> list[int]:
        """Adds or updates the members in one transaction, and returns their ids."""
        with self._database.writing():
            # Free their old numbers first, so that two members can swap numbers.
            self._members.clear_numbers(member.id for member in members)
            return [self._save(checked_member(member)) for member in members]

    def free_number(self) -> int:
        """Returns a number for a new member: the highest number in use plus one.

        If that is above `HIGHEST_PLAYER_NUMBER`, it returns the lowest unused number, or 0 if there
        is none. Reusing a number is the last resort, because the club may still have slips that
        were printed for its earlier owner.
        """
        taken = {member.number for member in self.everyone()}
        following = max(taken, default=0) + 1
        if following <= HIGHEST_PLAYER_NUMBER:
            return following
        return min(set(range(1, following)) - taken, default=0)

    def _save(self, member: Member) -> int:
        holder = self.with_number(member.number)
        if holder and holder.status is Status.FORMER and member.status is not Status.FORMER:
            # A former member gives up the number, and keeps their results.
            self._members.clear_numbers([holder.id])
        elif holder:
            raise KioskError(
                _("Number {number} belongs to {name}.", number=member.number, name=holder.name)
            )
        return self._members.save(member)
