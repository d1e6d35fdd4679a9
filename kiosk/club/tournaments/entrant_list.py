"""Changes a tournament's list of entrants. Every change is validated, and saved atomically."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kiosk.club.members import name_key, short_text
from kiosk.club.tournaments.anonymising import names_in_games
from kiosk.club.tournaments.prizes import entrant_name
from kiosk.club.tournaments.results import load_results
from kiosk.club.tournaments.seating import with_tables
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.engine.limits import LONGEST_REASON, MOST_POINTS
from kiosk.store.database import Database
from kiosk.store.entrants import Entrant, Entrants, Penalty
from kiosk.store.games import Games
from kiosk.store.names import Names
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

MOST_ENTRANTS = 2000


def check_entrant_count(count: int) -> None:
    if count > MOST_ENTRANTS:
        raise KioskError(_("A tournament has at most {limit} entrants.", limit=MOST_ENTRANTS))


def checked_table(table: int) -> int:
    if not 1 <= table <= HIGHEST_PLAYER_NUMBER:
        raise KioskError(_("A table's number is 1 to {highest}.", highest=HIGHEST_PLAYER_NUMBER))
    return table


def checked_entrant(entrant: Entrant) -> Entrant:
    """Validates an entrant and normalises its texts.

    Table 0 means: assign a table automatically.
    """
    if entrant.table:
        checked_table(entrant.table)
    name, club, team = map(short_text, (entrant.name, entrant.club, entrant.team))
    if not name:
        raise KioskError(_("The name is missing."))
    details = {kind: short_text(value) for kind, value in entrant.details.items() if value.strip()}
    return replace(entrant, name=name, club=club, team=team, details=details)


def in_known_spellings(typed: Entrant, everyone: Sequence[Entrant]) -> Entrant:
    """Respells the entrant's club, team and extra details the way other entrants have them.

    For example, club "ronse" becomes "Ronse", so that it does not count as a second club. Team "A"
    of the club Ronse becomes "Ronse A" if that team exists.
    """
    others = [each for each in everyone if each.id != typed.id]
    teams = [each.team for each in others]
    with_club = f"{typed.club} {typed.team}"
    team = with_club if with_club.casefold() in map(str.casefold, teams) else typed.team

    def spelt(label: str, known: Iterable[str]) -> str:
        return next((each for each in known if each.casefold() == label.casefold()), label)

    return replace(
        typed,
        club=spelt(typed.club, (each.club for each in others)),
        team=spelt(team, teams),
        details={
            kind: spelt(value, (each.details.get(kind, "") for each in others))
            for kind, value in typed.details.items()
        },
    )


def namesakes(before: Entrant, name: str, everyone: Iterable[Entrant]) -> list[Entrant]:
    """Returns the entrants whose name would clash if entrant `before` were renamed to `name`.

    The result is empty if the name does not change.
    """
    if name_key(name) in (name_key(before.name), ()):
        return []
    return [each for each in everyone if name_key(each.name) == name_key(name)]


def entered_already(entrant: Entrant) -> KioskError:
    return KioskError(
        _(
            "{name} is entered already ({where}). If this is someone else, tick the box and try"
            " again.",
            name=entrant.name,
            where=_("withdrawn")
            if entrant.is_withdrawn
            else _("Table {number}", number=entrant.table),
        )
    )


class EntrantList:
    def __init__(self, database: Database, tournament: int) -> None:
        self._database, self._tournament = database, tournament
        self._entrants = Entrants(database)

    def all(self) -> list[Entrant]:
        return self._entrants.of(self._tournament)

    def with_id(self, entrant_id: int) -> Entrant | None:
        return next((each for each in self.all() if each.id == entrant_id), None)

    def used_tables(self) -> set[int]:
        """Returns the table numbers at which a new entrant would get someone else's points.

        These are the numbers in use in the game in play, and those that have a score in a finished
        game but no entrant to go with it.
        """
        used: set[int] = set()
        for game in Tournaments(self._database).games(self._tournament).values():
            seats, finished = self._entrants.seats(game), Games(self._database).result(game)
            if finished:
                used |= {each.player for each in finished.standings} - seats.keys()
            else:
                used |= seats.keys()
        return used

    def save(self, changed: Sequence[Entrant]) -> None:
        """Saves the entrants. An entrant with `id` 0 is added, and the others are updated.

        An entrant whose `table` is 0 is assigned a table.
        """
        changed_ids = {entrant.id for entrant in changed}
        with self._database.writing():
            others = [each for each in self.all() if each.id not in changed_ids]
            has_newcomer = 0 in changed_ids
            everyone = with_tables([*others, *changed], self.used_tables() if has_newcomer else ())
            _check_together(everyone)
            for entrant in everyone[len(others) :]:
                saved = self._entrants.save(self._tournament, entrant)
                if not entrant.id:
                    self._take_unclaimed_seats(saved, entrant.table)

    def change(self, entrant: Entrant) -> None:
        """Updates an entrant.

        If their new table is taken, they swap tables with whoever sits there.
        """
        before = self.with_id(entrant.id)
        changed = [entrant]
        if before and not (before.is_withdrawn or entrant.is_withdrawn):
            changed += [
                replace(other, table=before.table)
                for other in self.all()
                if other.table == entrant.table and other != before and not other.is_withdrawn
            ]
        self.save(changed)

    def let_return(self, entrant: Entrant) -> None:
        """Undoes an entrant's withdrawal.

        If their table was taken meanwhile, they get a free one.
        """
        is_taken = any(
            each.table == entrant.table and each.id != entrant.id and not each.is_withdrawn
            for each in self.all()
        )
        self.save([replace(entrant, table=0 if is_taken else entrant.table, is_withdrawn=False)])

    def give_out_tables_anew(self) -> None:
        self.save([replace(each, table=0) for each in self.all() if not each.is_withdrawn])

    def correct_seat(self, game: int, entrant: int, table: int | None) -> None:
        """Corrects an entrant's table in one game.

        Whoever had that table gets the entrant's old one.
        """
        seats = self._entrants.seats(game)
        old_table = next((each for each, sitter in seats.items() if sitter == entrant), None)
        if table == old_table:
            return
        if old_table:
            del seats[old_table]
        if table is not None:
            if old_table and table in seats:
                seats[old_table] = seats[table]
            seats[checked_table(table)] = entrant
        self._entrants.set_seats(game, seats)

    def delete(self, entrant: Entrant) -> None:
        for game in load_results(self._database, self._tournament).games:
            for table, sitter in game.seats.items():
                if sitter == entrant.id and (table in game.scores or not game.is_finished):
                    raise KioskError(
                        _(
                            "{name} has played, and so can only withdraw.",
                            name=entrant_name(entrant),
                        )
                    )
        # Wipe the name from the stored games now. Once the entrant is deleted, the console offers
        # no way to anonymise them.
        entered = names_in_games(self._database, self._tournament, entrant)
        with self._database.writing():
            Names(self._database).wipe_entered(entered)
            self._entrants.delete(entrant.id)

    def penalise(self, entrant: Entrant, points: int, author: str, reason: str) -> None:
        author, reason = short_text(author), short_text(reason, LONGEST_REASON)
        if not 1 <= points <= MOST_POINTS:
            raise KioskError(_("A penalty is 1 to {most} points.", most=MOST_POINTS))
        if not (author and reason):
            raise KioskError(_("Give your name and a reason."))
        self._entrants.add_penalty(Penalty(0, entrant.id, points, author, reason))

    def _take_unclaimed_seats(self, entrant: int, table: int) -> None:
        """Gives a new entrant the points scored under their table number in earlier games.

        A latecomer may have played before they were put on the list of entrants. Games in which
        another entrant had that table number are skipped.
        """
        games = Games(self._database)
        for game in Tournaments(self._database).games(self._tournament).values():
            seats = self._entrants.seats(game)
            # Skip the game in play, which has no result yet. The hall keeps track of who sits where
            # in that game.
            finished = games.result(game) if table not in seats else None
            if finished and any(each.player == table for each in finished.standings):
                self._entrants.set_seats(game, {**seats, table: entrant})


def _check_together(entrants: Sequence[Entrant]) -> None:
    check_entrant_count(len(entrants))
    at_table: dict[int, Entrant] = {}
    of_member: dict[int, Entrant] = {}
    for entrant in entrants:
        if entrant.is_withdrawn:
            continue
        if entrant.table in at_table:
            raise table_taken(at_table[entrant.table])
        at_table[entrant.table] = entrant
        if entrant.member in of_member:
            name = of_member[entrant.member].name
            raise KioskError(_("That member is entered already, as {name}.", name=name))
        if entrant.member:
            of_member[entrant.member] = entrant


def table_taken(by: Entrant) -> KioskError:
    return KioskError(
        _("Table {number} is taken by {name}.", number=by.table, name=entrant_name(by))
    )
