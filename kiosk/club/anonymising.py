"""Anonymising a member: the results stay, and the name goes from the register and from the log."""

import re

from kiosk.club.members import name_key
from kiosk.club.records import Records
from kiosk.store.database import Database
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_ENTERED = """
SELECT sequence, events.game, json_extract(body, '$.player'), json_extract(body, '$.name'),
    json_extract(body, '$.member'), link.member, result IS NOT NULL OR discarded
FROM events
JOIN games ON id = events.game
LEFT JOIN player_links AS link
    ON link.game = events.game AND link.player = json_extract(body, '$.player')
WHERE kind = 'PlayerEntered'
"""
# Where a juror has typed who signed, or why: how to read each such text, and how to change it.
_TYPED = {
    "SELECT sequence, json_extract(body, '$.by.{0}') AS typed FROM events WHERE typed != ''": (
        "UPDATE events SET body = json_set(body, '$.by.{0}', ?) WHERE sequence = ?"
    ),
    "SELECT word, {0} FROM rulings": "UPDATE rulings SET {0} = ? WHERE word = ?",
}

_Change = tuple[str, tuple[object, ...]]


def anonymise(records: Records, member: Member) -> None:
    """Someone who never played is simply removed."""
    # All is searched before anything is written, so that the hall is not kept waiting.
    database, has_history = records.database, records.register.has_history(member)
    changes = [*_entries_wiped(database, member), *_mentions_replaced(database, member)]
    with database.writing() as db:
        # Without this the old text would stay in the file's free space.
        db.execute("PRAGMA secure_delete = ON")
        db.execute(
            "UPDATE members SET number = NULL, name = '', club = '', category = '', status = ?,"
            " present_after = NULL WHERE id = ?",
            (Status.FORMER, member.id),
        )
        if not has_history:
            db.execute("DELETE FROM members WHERE id = ?", (member.id,))
        for statement, values in changes:
            db.execute(statement, values)
    with database.reading() as db:
        # So would old pages in the journal. If it is in use, it is emptied at the next stop.
        db.execute("PRAGMA busy_timeout = 100")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _entries_wiped(database: Database, member: Member) -> list[_Change]:
    """Also where the name was typed in before it was a member's."""
    with database.reading() as db:
        rows = db.execute(_ENTERED).fetchall()
    key, seats = name_key(member.name), set()
    for _sequence, game, player, name, logged, linked, is_over in rows:
        if member.id in (logged, linked) or (not (logged or linked) and name_key(name) == key):
            if not is_over:
                raise KioskError(
                    _("{name} is in the game in play; finish that first.", name=member.name)
                )
            seats.add((game, player))
    statement = "UPDATE events SET body = json_set(body, '$.name', '') WHERE sequence = ?"
    return [(statement, (row[0],)) for row in rows if row[1:3] in seats]


def _mentions_replaced(database: Database, member: Member) -> list[_Change]:
    """Only the whole name: a first name alone may be anyone's."""
    whole_name = re.compile(rf"(?<!\w){re.escape(member.name)}(?!\w)", re.IGNORECASE)
    stand_in = _("Anonymous {id}", id=member.id)
    with database.reading() as db:
        return [
            (update.format(field), (whole_name.sub(stand_in, typed), key))
            for select, update in _TYPED.items()
            for field in ("author", "reason")
            for key, typed in db.execute(select.format(field))
            if whole_name.search(typed)
        ]
