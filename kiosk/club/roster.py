"""Tracks who plays the next game, and who draws its first rack.

These queries stay fast however many games are stored.
"""

from kiosk.store.database import Database
from kiosk.store.games import Games
from kiosk.store.members import Member, Members, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


class Roster:
    def __init__(self, database: Database) -> None:
        self._members, self._games = Members(database), Games(database)

    def member(self, number: int) -> Member | None:
        """Returns the member who has this number now. `store.seats` says who had it in a past game.

        A former member is never returned, since a guest may now be using the slips that were
        printed with their number.
        """
        member = self._members.with_number(number)
        return member if member and member.status is not Status.FORMER else None

    def present(self) -> list[Member]:
        """Returns the members who are marked as present.

        The marks last until the next game ends.
        """
        return self._members.present()

    def tick(self, number: int) -> Member:
        """Mark the member with this number as present, as scanning their slip does."""
        member = self._members.with_number(number)
        if member is None:
            raise KioskError(
                _("No member has number {number}. They can play all the same.", number=number)
            )
        if member.status is Status.FORMER:
            raise KioskError(
                _(
                    "Number {number} was a former member's. Add who plays with it as a guest.",
                    number=number,
                )
            )
        self._members.set_present([member.id], True)
        return member

    def next_drawer(self) -> Member | None:
        """Returns the first member in the rota who is marked as present.

        If nobody is marked as present, it returns the first member in the rota.
        """
        rota = self.rota()
        if present := self.present():
            rota = [member for member in rota if member in present]
        return rota[0] if rota else None

    def rota(self) -> list[Member]:
        """Returns the active members in the order in which they will draw a game's first rack.

        The order is by number, and starts after the member who drew most recently.
        """
        last = self._games.last_drawers_number()
        active = [member for member in self._members.all() if member.status is Status.ACTIVE]
        still_to_draw = [member for member in active if member.number > last]
        have_drawn = [member for member in active if member.number <= last]
        return still_to_draw + have_drawn
