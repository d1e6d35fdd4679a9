"""Merges a file of entrants with those whom the tournament already has."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from kiosk.club.members import by_name, name_key
from kiosk.club.records import Records
from kiosk.club.tournaments.entrant_list import (
    EntrantList,
    in_known_spellings,
    table_taken,
)
from kiosk.club.tournaments.managing import save_tournament
from kiosk.club.tournaments.seating import with_tables
from kiosk.exchange.entrant_file import looks_like_category, read_entrants
from kiosk.exchange.spellings import refuse_misread_names
from kiosk.store.entrants import Entrant
from kiosk.store.members import Member
from kiosk.store.tournaments import Tournament
from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _, ngettext
from kiosk.tables.columns import plain
from kiosk.tables.table import TableFile


@dataclass(frozen=True)
class EntrantPreview:
    # The tournament's entrants when the file was read.
    known: list[Entrant]
    # The people in the file, as they would be saved. New entrants have id 0.
    entrants: list[Entrant]
    # The headers of the file's extra columns.
    details: list[str]
    # The headers in `details` that look like categories.
    categories: list[str]
    remarks: list[str]

    @property
    def summary(self) -> str:
        before = {entrant.id: entrant for entrant in self.known}
        new = sum(not entrant.id for entrant in self.entrants)
        changed = sum(before.get(each.id, each) != each for each in self.entrants)
        return _("Entrants: {new} new, {changed} changed.", new=new, changed=changed)

    def save(self, records: Records, tournament: Tournament, categories: Collection[str]) -> int:
        """Saves the entrants, and returns the tournament's id.

        `categories` names the extra columns that are categories.
        """
        rules = tournament.rules
        kept = [kind for kind in rules.categories if kind not in self.details]
        # If this is the first file that names teams, rank by those teams instead of by club. Later
        # imports leave that setting alone, since the host may have changed it.
        had_teams = any(each.team for each in self.known)
        brings_teams = not had_teams and any(each.team for each in self.entrants)
        rules = replace(
            rules,
            categories=(*kept, *(kind for kind in self.details if kind in categories)),
            clubs_are_teams=rules.clubs_are_teams and not brings_teams,
        )
        with records.database.writing():
            tournament_id = save_tournament(records.database, replace(tournament, rules=rules))
            entrants = EntrantList(records.database, tournament_id)
            if entrants.all() != self.known:
                raise KioskError(_("The entrants have changed meanwhile; import the file again."))
            entrants.save(self.entrants)
        return tournament_id


def preview_entrants(records: Records, file: TableFile, tournament: Tournament) -> EntrantPreview:
    """Returns what importing the file would do, without saving anything.

    An import adds or updates the entrants that the file lists. It removes nobody.
    """
    read = read_entrants(file)
    stored = EntrantList(records.database, tournament.id)
    known = stored.all()
    refuse_misread_names(file, (entrant.name for entrant in known))
    listed = _linked(_merged(read.entrants, known), known, records)
    updated = {entrant.id for entrant in listed}
    others = [entrant for entrant in known if entrant.id not in updated]
    listed = [in_known_spellings(entrant, others) for entrant in listed]
    _check_tables(dict(zip(read.lines, listed, strict=True)), others, file)
    seated = with_tables([*others, *listed], stored.used_tables())[len(others) :]
    headers = [kind for kind in read.details if any(kind in each.details for each in seated)]
    was_known = {kind for entrant in known for kind in entrant.details}
    # For a column that the tournament already has, keep the host's choice of whether it is a
    # category. Guess only for new columns.
    chosen = was_known.intersection(tournament.rules.categories)
    guessed = {kind for kind in headers if looks_like_category(kind, seated)} - was_known
    categories = [kind for kind in headers if kind in chosen | guessed]
    return EntrantPreview(known, seated, headers, categories, _remarks(listed, read.private))


def _merged(listed: Sequence[Entrant], known: Sequence[Entrant]) -> list[Entrant]:
    """Returns the file's entrants, each merged with the stored entrant who is the same person.

    Two entrants are the same person if their names match, unless they name different clubs. If
    several stored entrants match, the one with the same table number is taken.
    """
    unmatched: dict[tuple[str, ...], list[Entrant]] = {}
    for entrant in known:
        unmatched.setdefault(name_key(entrant.name), []).append(entrant)
    in_the_file = Counter(name_key(entrant.name) for entrant in listed)
    merged = []
    for new in listed:
        namesakes = unmatched.get(name_key(new.name), [])
        same = [old for old in namesakes if _may_be_the_same_club(old.club, new.club)]
        if not same and len(namesakes) == in_the_file[name_key(new.name)] == 1:
            # The same name at the same table is the same person, whose club is being corrected.
            same = [old for old in namesakes if old.table == new.table]
        if same:
            old = next((each for each in same if each.table == new.table), same[0])
            namesakes.remove(old)
            merged.append(_updated(old, new))
        else:
            merged.append(new)
    return merged


def _updated(old: Entrant, new: Entrant) -> Entrant:
    """Returns `old` updated with the fields of `new`. An empty cell changes nothing."""
    return replace(
        old,
        table=new.table or old.table,
        name=new.name,
        club=new.club or old.club,
        team=new.team or old.team,
        details={**old.details, **new.details},
    )


def _may_be_the_same_club(one: str, other: str) -> bool:
    return not (one and other) or plain(one) in plain(other) or plain(other) in plain(one)


def _linked(listed: Sequence[Entrant], known: Sequence[Entrant], records: Records) -> list[Entrant]:
    """Links each new entrant to the member with the same name, unless their clubs differ."""
    members, taken = by_name(records.register.named()), {each.member for each in known}

    def is_this_member(entrant: Entrant, member: Member) -> bool:
        club = member.club or records.settings.club.name
        return member.id not in taken and _may_be_the_same_club(entrant.club, club)

    matches = [
        [each.id for each in members.get(name_key(new.name), ()) if is_this_member(new, each)]
        for new in listed
    ]
    claims = Counter(member for found in matches for member in found)
    return [
        replace(entrant, member=found[0])
        if not entrant.id and len(found) == 1 and claims[found[0]] == 1
        else entrant
        for entrant, found in zip(listed, matches, strict=True)
    ]


def _check_tables(
    by_line: Mapping[int, Entrant], others: Sequence[Entrant], file: TableFile
) -> None:
    at_table = {each.table: each for each in others if not each.is_withdrawn}
    for line, entrant in by_line.items():
        if entrant.table and not entrant.is_withdrawn:
            other = at_table.setdefault(entrant.table, entrant)
            if other is not entrant:
                raise KioskError(located(file.path, line, str(table_taken(other))))


def _remarks(listed: Sequence[Entrant], private: Sequence[str]) -> list[str]:
    remarks = []
    if without_table := sum(not entrant.table for entrant in listed):
        remarks.append(
            ngettext(
                "{count} entrant is given a table.",
                "{count} entrants are given a table, with club mates apart.",
                without_table,
            )
        )
    names = Counter(name_key(entrant.name) for entrant in listed)
    if twice := sorted({each.name for each in listed if names[name_key(each.name)] > 1}):
        remarks.append(_("Listed more than once: {names}.", names=", ".join(twice)))
    if withdrawn := [each.name for each in listed if each.is_withdrawn]:
        remarks.append(_("These have withdrawn, and stay so: {names}.", names=", ".join(withdrawn)))
    if private:
        remarks.append(_("These columns are not kept: {headers}.", headers=", ".join(private)))
    return remarks
