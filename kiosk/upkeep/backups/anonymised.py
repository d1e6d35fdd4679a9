"""The list of anonymised people. It holds no names, and is kept outside the store.

Each backup includes a copy of the list. The people on that copy are already anonymous in that
backup. So only the people who joined the list later still need to be wiped from the backup.
"""

import hashlib
import secrets
from collections.abc import Iterable
from contextlib import closing

from pydantic import BaseModel, Field, TypeAdapter

from kiosk.club.members import name_key
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.store.members import Member, Members
from kiosk.store.names import Names
from kiosk.support.files import DataFolder, alone_in, write_whole


class Anonymised(BaseModel, frozen=True):
    member_id: int
    # A checksum of each name that the person is known to have had.
    checksums: frozenset[str] = frozenset()
    # The id of the request that started this person's first game, or empty if they never played.
    first_game: str = ""
    # A random value, so that anonymising someone a second time adds a new entry to the list.
    token: str = Field(default_factory=lambda: secrets.token_hex(4))

    def was_called(self, name: str) -> bool:
        return _checksum(name) in self.checksums

    def member_in(self, database: Database) -> Member | None:
        """Returns this person's record in `database`. None if it has none, or the name is wiped."""
        member = Members(database).with_id(self.member_id)
        if member is None or not member.name:
            return None
        # A matching id is not enough: in another club's backup, that id belongs to someone else.
        # The person's first game or name must match as well.
        has_their_game = bool(self.first_game) and EventLog(database).knows(self.first_game)
        return member if has_their_game or self.was_called(member.name) else None


_LIST = TypeAdapter(frozenset[Anonymised])


def note_anonymised(data: DataFolder, member_id: int, names: Iterable[str]) -> None:
    person = Anonymised(member_id=member_id, checksums=frozenset(map(_checksum, names)))
    add_anonymised(data, [person])


def note_nameless_members(data: DataFolder) -> None:
    """Adds each member whose name was wiped from the store to the list of anonymised people.

    The name is gone, so the list notes the member's first game, to recognise them in a backup. This
    also adds those who were anonymised by the first release, which had no such list.
    """
    listed = {(each.member_id, each.first_game) for each in anonymised_in(data)}
    first_games: dict[int, str] = {}
    with closing(Database(data.store)) as database:
        nameless = {member.id for member in Members(database).all() if not member.name}
        entered = Names(database).entered() if nameless else []
        for each in sorted(entered, key=lambda each: each.game):
            member_id = each.logged_member or each.linked_member or 0
            if member_id in nameless and member_id not in first_games:
                first_games[member_id] = EventLog(database).starting_request(each.game)
    new = first_games.items() - listed
    add_anonymised(data, [Anonymised(member_id=who, first_game=game) for who, game in new])


def add_anonymised(data: DataFolder, people: Iterable[Anonymised]) -> None:
    with alone_in(data.path):
        known = anonymised_in(data)
        if new := frozenset(people) - known:
            write_whole(data.anonymised, _LIST.dump_json(known | new))


def anonymised_in(data: DataFolder) -> frozenset[Anonymised]:
    return parse_anonymised(data.anonymised.read_bytes() if data.anonymised.exists() else b"")


def parse_anonymised(content: bytes) -> frozenset[Anonymised]:
    """Parses the list. A damaged one counts as empty, so that it can never block a restore."""
    try:
        return _LIST.validate_json(content)
    except ValueError:
        return frozenset()


def _checksum(name: str) -> str:
    return hashlib.sha256(" ".join(name_key(name)).encode()).hexdigest()[:8]
