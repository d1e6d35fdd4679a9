"""Anonymises a person: deletes their name and handwriting from the store, but keeps results."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from kiosk.camera.evidence import PICTURES, Evidence
from kiosk.club.members import name_key
from kiosk.club.records import Records
from kiosk.club.tournaments.anonymising import (
    names_as_entrant,
    unlinked_entrant_names,
    wipe_entrants,
)
from kiosk.store.database import Database, StoreError
from kiosk.store.hands import Hands
from kiosk.store.log import EventLog
from kiosk.store.members import Member, Members
from kiosk.store.names import EnteredName, Names, TypedText
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def anonymise(records: Records, member: Member) -> None:
    """Anonymises a member in the live store. A member who never played is deleted.

    For a non-member, such as a tournament entrant, pass a `Member` with id 0 and their name.
    """
    database = records.database
    entered = _entered_as(database, member.id, names_of(database, member))
    if any(each.is_in_play for each in entered):
        raise KioskError(_("{name} is in the game in play; finish that first.", name=member.name))
    # Delete the pictures of their slips, which show their handwriting and often their name. Do this
    # before wiping the name, so that a retry after a power cut can still find the pictures.
    seats = {(each.game, each.player) for each in entered}
    Evidence(records.data.camera / PICTURES).delete_players(seats)
    _wipe(database, member)
    # SQLite can leave a stray copy of a deleted row in the file. Rebuilding the file removes such
    # copies. Skip it during a game, because the hall cannot save while it runs.
    if not EventLog(database).has_game_in_play():
        with suppress(StoreError):
            database.rebuild()
    database.empty_journal()


def anonymise_in_backup(database: Database, member: Member) -> None:
    """Anonymises a member in a store that is not in use, such as a backup.

    Unlike `anonymise`, it does not refuse a member who is in an unfinished game.
    """
    _wipe(database, member)
    database.rebuild()
    database.empty_journal()


def names_of(database: Database, member: Member) -> set[str]:
    """Returns the member's current name, and the earlier names under which they played."""
    entered = Names(database).entered()
    earlier = {each.name for each in entered if each.logged_member == member.id}
    names = {member.name, *earlier} - {""}
    return names | names_as_entrant(database, member.id, names)


def unlinked_names(database: Database) -> set[str]:
    """Returns the names of the players and entrants who are not members."""
    entered = Names(database).entered()
    players = {each.name for each in entered if not (each.logged_member or each.linked_member)}
    return (players | unlinked_entrant_names(database)) - {""}


def _wipe(database: Database, member: Member) -> None:
    # Do the slow searches before the transaction starts, because the hall cannot save a game's
    # events while this transaction is open.
    known_as = names_of(database, member)
    entered = _entered_as(database, member.id, known_as)
    mentions = _mentions_replaced(database, member.id, known_as)
    names, members = Names(database), Members(database)
    has_history = member.id in members.with_history()
    with database.writing():
        names.wipe_entered(entered)
        wipe_entrants(database, member.id, known_as)
        names.save_typed(mentions)
        Hands(database).forget(member.id, [(each.game, each.player) for each in entered])
        if has_history:
            names.wipe_member(member.id)
        else:
            members.delete(member.id)


def _entered_as(database: Database, member: int, names: set[str]) -> list[EnteredName]:
    """Returns every name that was entered for this person, in any game.

    It finds the person's player number in each game, and takes all names entered for that number.
    """
    keys = {name_key(name) for name in names}

    def is_this_person(entered: EnteredName) -> bool:
        if entered.logged_member or entered.linked_member:
            return member in (entered.logged_member, entered.linked_member)
        # This player is not linked to a member, so compare names. The person may have played before
        # they became a member.
        return name_key(entered.name) in keys

    everyone = Names(database).entered()
    seats = {(each.game, each.player) for each in everyone if is_this_person(each)}
    return [each for each in everyone if (each.game, each.player) in seats]


def _mentions_replaced(database: Database, member: int, names: set[str]) -> list[TypedText]:
    """Returns the typed texts, such as a correction's reason, that mention the person.

    In the returned texts, a stand-in such as "Anonymous 12" has replaced the name.
    """
    longest_first = sorted(names, key=len, reverse=True)
    stand_in = _("Anonymous {id}", id=member or "").strip()
    changed = []
    for typed in Names(database).typed():
        text = _without_names(typed.text, longest_first, stand_in)
        if text != typed.text:
            changed.append(replace(typed, text=text))
    return changed


def _without_names(text: str, names: Sequence[str], stand_in: str) -> str:
    """Replaces full names by `stand_in`. A first name alone is kept, since it may be anyone's."""
    for name in names:
        if name_key(text) == name_key(name):
            return stand_in
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", stand_in, text, flags=re.IGNORECASE)
    return text
