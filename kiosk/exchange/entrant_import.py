"""Reading the host's list of entrants."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from kiosk.club.members import LONGEST_TEXT, by_name, name_key, short_text
from kiosk.club.records import Records
from kiosk.club.tournaments.entrant_list import (
    MOST_ENTRANTS,
    EntrantList,
    checked_entrant,
    checked_table,
    in_known_spellings,
    table_taken,
)
from kiosk.club.tournaments.managing import save_tournament
from kiosk.club.tournaments.seating import with_tables
from kiosk.engine.messages import quoted
from kiosk.exchange.entrant_columns import CATEGORY_HEADER, ENTRANT_COLUMNS, PRIVATE_HEADER
from kiosk.exchange.spellings import refuse_misread_names, usual_spellings, whole_name
from kiosk.store.entrants import Entrant
from kiosk.store.members import Member
from kiosk.store.tournaments import Tournament
from kiosk.support.errors import KioskError, at_line, located
from kiosk.support.i18n import _, ngettext
from kiosk.tables.columns import plain
from kiosk.tables.rows import SPREADSHEET_ERROR, Row
from kiosk.tables.table import OTHER, Table, TableFile, read_table

_MOST_DETAILS = 30
# A category column has at most 20 distinct values, or 6 if they are all numbers. A column with more
# holds something else, such as ages or ratings.
_MOST_CATEGORIES, _MOST_NUMBERED_CATEGORIES = 20, 6
# Matches a team name that is only a letter or a number, such as "A" or "ploeg 2".
_TEAM_LETTER = re.compile(
    r"((ploeg|ploech|team) ?)?([A-Z]|\d{1,2}|[IV]{2,3})(e?[ -]?(ploeg|ploech|team))?", re.IGNORECASE
)
# The largest number of players in a real team.
_LARGEST_TEAM = 6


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
    """Previews an import. It updates the entrants in the file, and keeps all other entrants."""
    table = read_table(file, ENTRANT_COLUMNS, with_others=True)
    with at_line(file.path, len(table.preamble) + 1):
        details, private = _further_columns(table)
    by_line = _listed(table, details, file)
    stored = EntrantList(records.database, tournament.id)
    known = stored.all()
    refuse_misread_names(file, (entrant.name for entrant in known))
    listed = _with_team_names(_in_usual_spellings(list(by_line.values()), details.values()))
    listed = _linked(_merged(listed, known), known, records)
    updated = {entrant.id for entrant in listed}
    others = [entrant for entrant in known if entrant.id not in updated]
    listed = [in_known_spellings(entrant, others) for entrant in listed]
    _check_tables(dict(zip(by_line, listed, strict=True)), others, file)
    seated = with_tables([*others, *listed], stored.used_tables())[len(others) :]
    headers = [kind for kind in details.values() if any(kind in each.details for each in seated)]
    was_known = {kind for entrant in known for kind in entrant.details}
    categories = [
        kind
        for kind in headers
        if (
            kind in tournament.rules.categories if kind in was_known else _is_category(kind, seated)
        )
    ]
    return EntrantPreview(known, seated, headers, categories, _remarks(listed, private))


def _further_columns(table: Table) -> tuple[dict[str, str], list[str]]:
    """Sorts the extra columns into those to keep and those that hold private data.

    Returns a map from each kept column to its header, and a list of the private headers.
    """
    details: dict[str, str] = {}
    private = []
    for column, header in table.headers.items():
        if not column.startswith(OTHER):
            continue
        if PRIVATE_HEADER.fullmatch(plain(header)):
            private.append(header)
        elif (kind := _shortened(header.rstrip(": "))) in details.values():
            raise KioskError(_("There are two columns {header}.", header=quoted(header)))
        elif kind:
            details[column] = kind
        if len(details) > _MOST_DETAILS:
            raise KioskError(_("There are more than {limit} further columns.", limit=_MOST_DETAILS))
    return details, private


def _shortened(text: str) -> str:
    """Truncates the text of an extra column, so that a long remark does not fail the import."""
    return short_text(text[:LONGEST_TEXT])


def _listed(table: Table, details: Mapping[str, str], file: TableFile) -> dict[int, Entrant]:
    """Maps each line number of the file to the entrant on that line."""
    rows = (row for row in table.rows if not (row.is_total("table") or _is_empty_table(row)))
    listed = {}
    for row in islice(rows, MOST_ENTRANTS + 1):
        with at_line(file.path, row.line):
            listed[row.line] = _entrant(row, details)
    if len(listed) > MOST_ENTRANTS:
        raise KioskError(_("A tournament has at most {limit} entrants.", limit=MOST_ENTRANTS))
    if not listed:
        raise KioskError(_("{file} holds no entrants.", file=file.path))
    return listed


def _is_empty_table(row: Row) -> bool:
    """Whether a row has only a table number, as in a list whose tables were numbered beforehand."""
    filled = {column for column, text in row.cells.items() if text}
    return filled == {"table"} and row.cells["table"][0].isdigit()


def _entrant(row: Row, details: Mapping[str, str]) -> Entrant:
    def label(column: str) -> str:
        return "" if row.text(column) == "-" else row.text(column)

    number = row.optional_number("table")
    table = 0 if number is None else checked_table(number)
    values = {
        kind: _shortened(label(column))
        for column, kind in details.items()
        # Skip a cell with a spreadsheet error, such as a failed rating look-up. Only in a category
        # column does such an error fail the import.
        if _has_category_header(kind) or not SPREADSHEET_ERROR.fullmatch(row.cells.get(column, ""))
    }
    return checked_entrant(Entrant(0, table, whole_name(row), label("club"), label("team"), values))


def _in_usual_spellings(listed: Sequence[Entrant], kinds: Iterable[str]) -> list[Entrant]:
    clubs = usual_spellings(each.club for each in listed)
    teams = usual_spellings(each.team for each in listed)
    values = {kind: usual_spellings(each.details.get(kind) for each in listed) for kind in kinds}
    return [
        replace(
            each,
            club=clubs[each.club] or "",
            team=teams[each.team] or "",
            details={kind: values[kind][value] or "" for kind, value in each.details.items()},
        )
        for each in listed
    ]


def _with_team_names(listed: Sequence[Entrant]) -> list[Entrant]:
    """Adds the club's name to a team name such as "A", if several clubs use that name."""
    clubs_by_team: dict[str, list[str]] = {}
    for entrant in listed:
        if _TEAM_LETTER.fullmatch(entrant.team):
            clubs_by_team.setdefault(entrant.team, []).append(entrant.club)
    if not any(len(each) > _LARGEST_TEAM and len(set(each)) > 1 for each in clubs_by_team.values()):
        return list(listed)
    return [
        replace(each, team=f"{each.club} {each.team}".strip())
        if each.team in clubs_by_team
        else each
        for each in listed
    ]


def _merged(listed: Sequence[Entrant], known: Sequence[Entrant]) -> list[Entrant]:
    """Matches the file's entrants to known ones by name, then by club, then by table."""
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


def _is_category(kind: str, entrants: Sequence[Entrant]) -> bool:
    values = {each.details[kind] for each in entrants if kind in each.details}
    most = _MOST_NUMBERED_CATEGORIES if all(map(str.isdigit, values)) else _MOST_CATEGORIES
    return _has_category_header(kind) and len(values) <= most


def _has_category_header(kind: str) -> bool:
    """Whether a header names a category, ignoring a remark in brackets as in "Reeks (A of B)"."""
    return bool(CATEGORY_HEADER.fullmatch(plain(kind.partition("(")[0])))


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
