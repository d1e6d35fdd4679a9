"""What the hall asks of the club. Each answer takes the same time however many games are stored."""

from kiosk.club.register import Register
from kiosk.store.database import Database
from kiosk.store.members import Member, Members, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# Of the hall's last games; a simulated one only moves a rota that has no real ones.
_LAST_DRAWERS_NUMBER = """
SELECT members.number
FROM (
    SELECT id, simulated FROM games WHERE NOT (imported OR discarded) ORDER BY id DESC LIMIT 30
) AS recent
JOIN events ON sequence = (SELECT min(sequence) FROM events WHERE game = recent.id)
JOIN members ON members.id = json_extract(body, '$.first_drawer') AND members.number
ORDER BY simulated, recent.id DESC
LIMIT 1
"""


class Roster:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._register = Register(database)

    def member(self, number: int) -> Member | None:
        """Not one who has left: a guest may well play with those slips."""
        member = self._register.with_number(number)
        return member if member and member.status is not Status.FORMER else None

    def present(self) -> list[Member]:
        """Those who are ticked for the next game. The ticks last until it is finished."""
        return Members(self._database).present()

    def tick(self, number: int) -> Member:
        """Mark the member with this number as present, as scanning their slip does."""
        member = self.member(number)
        if member is None:
            raise KioskError(_("No member has number {number}.", number=number))
        self._register.set_present([member.id], True)
        return member

    def next_drawer(self) -> Member | None:
        """The first of the rota who is present; if nobody is ticked, simply the first."""
        present = self.present()
        return next((member for member in self.rota() if member in present or not present), None)

    def rota(self) -> list[Member]:
        """The active members by number, beginning after the last one who drew a first rack."""
        with self._database.reading() as db:
            (last,) = db.execute(_LAST_DRAWERS_NUMBER).fetchone() or (0,)
        active = (member for member in self._register.named() if member.status is Status.ACTIVE)
        return sorted(active, key=lambda member: member.number <= last)
