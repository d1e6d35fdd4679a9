"""Matches the players of an imported tournament game to the entrants, by table number."""

from collections.abc import Collection

from kiosk.club.members import is_same_name, name_key
from kiosk.club.tournaments.managing import check_game_number
from kiosk.club.tournaments.results import load_results
from kiosk.exchange.game_record import GameRecord
from kiosk.store.database import Database
from kiosk.store.entrants import Entrants
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _


class TournamentGame:
    def __init__(self, database: Database, tournament: int, replaces: Collection[int]) -> None:
        """Loads the tournament.

        If the imported game replaces a stored game, it takes over that game's number and seating.
        """
        self._database = database
        self._results = results = load_results(database, tournament)
        self.day = results.tournament.day
        self._replaced = next((game for game in results.games if game.id in replaces), None)
        if self._replaced:
            entrants = {entrant.id: entrant for entrant in results.entrants}
            self._at_table = {table: entrants[each] for table, each in self._replaced.seats.items()}
        else:
            self._at_table = {}
        # Seat the remaining entrants at their own tables. Include those who withdrew, since they
        # may have played this game before they left.
        placed = {entrant.id for entrant in self._at_table.values()}
        for entrant in results.entrants:
            if entrant.id not in placed:
                self._at_table.setdefault(entrant.table, entrant)

    @property
    def names(self) -> dict[int, str]:
        return {table: entrant.name for table, entrant in self._at_table.items()}

    def name_the_players(self, record: GameRecord) -> list[str]:
        """Gives each player in `record` the name of the entrant with that table number.

        Returns a warning for each name that the file writes differently. Raises KioskError if a
        table number has no entrant, or if the file gives it the name of a different entrant.
        """
        if not record.names:
            return [_("This game has no points yet. Fill in its sheets in the after-check.")]
        warnings = []
        everyone = {name_key(entrant.name) for entrant in self._results.entrants}
        for table, written in record.names.items():
            entrant = self._at_table.get(table)
            if entrant is None:
                cause = _("Nobody is entered at table {number}.", number=table)
                if written and name_key(written) not in everyone:
                    cause = _("{name} is no entrant of this tournament.", name=written)
                raise KioskError(_at_first_row(record, table, cause))
            if written and entrant.name and name_key(written) != name_key(entrant.name):
                cause = _(
                    "The entrant at table {number} is {name}, not {written}.",
                    number=table,
                    name=entrant.name,
                    written=written,
                )
                if name_key(written) in everyone:
                    raise KioskError(_at_first_row(record, table, cause))
                if not is_same_name(written, entrant.name):
                    warnings.append(_at_first_row(record, table, cause))
        record.names = {table: self._at_table[table].name for table in record.names}
        return warnings

    def save(self, game_id: int, tables: Collection[int]) -> None:
        number = self._replaced.number if self._replaced else self._results.next_number
        check_game_number(number)
        Tournaments(self._database).set_game(self._results.tournament.id, number, game_id)
        # Also seat the entrants without points, so that their score sheets can be added later.
        seats = {
            table: entrant.id
            for table, entrant in self._at_table.items()
            if table in tables or not entrant.is_withdrawn
        }
        Entrants(self._database).set_seats(game_id, seats)


def _at_first_row(record: GameRecord, table: int, cause: str) -> str:
    lines = [row.line for (_turn, player), row in record.slips.items() if player == table]
    if table in record.totals:
        lines.append(record.totals[table].line)
    return located(record.slips_file, min(lines), cause) if lines else cause
