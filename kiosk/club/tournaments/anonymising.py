"""Finds a person among the entrants of all tournaments, and anonymises them there.

The functions identify the person by `member` (their member id, or 0 for a non-member) and by
`names` (all the names that they have used).
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from kiosk.club.members import is_same_name, name_key
from kiosk.store.database import Database
from kiosk.store.entrants import Entrant, Entrants
from kiosk.store.names import EnteredName, Names
from kiosk.store.tournaments import Tournament, Tournaments


def entries_of(
    database: Database, member: int, names: Collection[str]
) -> list[tuple[Tournament, Entrant]]:
    """Returns the person's tournament entries.

    An entrant who is linked to a member is matched by member id. The others are matched by name.
    """
    keys = {name_key(name) for name in names}
    return [
        (tournament, entrant)
        for tournament, entrant in _all_entries(database)
        if (entrant.member == member if entrant.member else name_key(entrant.name) in keys)
    ]


def names_as_entrant(database: Database, member: int, names: Collection[str]) -> set[str]:
    """Returns the person's names as an entrant, including spellings that were corrected later."""
    current = {entrant.id: entrant.name for _each, entrant in entries_of(database, member, names)}
    found = set(current.values())
    seats: dict[int, dict[int, int]] = {}
    for entered in Names(database).entered() if current else ():
        if entered.game not in seats:
            seats[entered.game] = Entrants(database).seats(entered.game)
        name = current.get(seats[entered.game].get(entered.player, 0))
        if name and entered.name and is_same_name(entered.name, name):
            found.add(entered.name)
    return found - {""}


def names_in_games(database: Database, tournament: int, entrant: Entrant) -> list[EnteredName]:
    """Finds every place where this entrant's name is stored in the tournament's games.

    It also looks at other entrants' tables, because the seating may have been corrected after the
    name was stored. It skips the table of another entrant who has the same name.
    """
    entrants = Entrants(database)
    names = {each.id: each.name for each in entrants.of(tournament)}
    seats = {game: entrants.seats(game) for game in entrants.seated_games(tournament)}

    def is_theirs(entered: EnteredName) -> bool:
        sitter = seats[entered.game].get(entered.player, 0)
        if sitter == entrant.id:
            return True
        is_the_sitters = is_same_name(entered.name, names.get(sitter, ""))
        return is_same_name(entered.name, entrant.name) and not is_the_sitters

    return [each for each in Names(database).entered() if each.game in seats and is_theirs(each)]


def unlinked_entrant_names(database: Database) -> set[str]:
    return {entrant.name for _each, entrant in _all_entries(database) if not entrant.member}


def wipe_entrants(database: Database, member: int, names: Collection[str]) -> None:
    """Wipes the person's name and details from their tournament entries.

    Their club, team and categories are kept, since other entrants' standings depend on them.
    """
    for tournament, entrant in entries_of(database, member, names):
        categories = tournament.rules.categories
        kept = {kind: value for kind, value in entrant.details.items() if kind in categories}
        Entrants(database).save(tournament.id, replace(entrant, name="", details=kept, member=None))


def _all_entries(database: Database) -> Iterator[tuple[Tournament, Entrant]]:
    for tournament in Tournaments(database).all():
        for entrant in Entrants(database).of(tournament.id):
            yield tournament, entrant
