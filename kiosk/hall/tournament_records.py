"""Reads and updates a tournament's records for the running hall."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta

from kiosk.club.tournaments.managing import check_game_number
from kiosk.club.tournaments.results import TournamentResults, load_results
from kiosk.engine import commands, events
from kiosk.engine.game import Absence, Game
from kiosk.hall.tournament import HallTournament
from kiosk.store.database import Database
from kiosk.store.entrants import Entrant, Entrants
from kiosk.store.tournaments import Tournament, Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# The box's menu offers a tournament if its date is at most this far before or after today.
_NEAR = timedelta(days=7)


class TournamentRecords:
    """The writer's cache of the tournament's records.

    The console and the command line change those records too; `is_stale` detects that.
    """

    def __init__(self, database: Database, today: Callable[[], date]) -> None:
        self._database, self._today = database, today
        self._tournaments, self._entrants = Tournaments(database), Entrants(database)
        self._read_at: tuple[object, ...] = ()
        # The tournament being played, or None on an ordinary club evening.
        self.current: HallTournament | None = None
        self.on_offer: tuple[Tournament, ...] = ()
        # The ids of the entrants who have withdrawn. `seat_entrants` remembers them here, so that
        # its next call can see who has come back.
        self._withdrawn: set[int] = set()

    def is_stale(self, game_in_play: int | None) -> bool:
        return self._read_at != self._circumstances(game_in_play)

    def read(self, game_in_play: int | None) -> None:
        """Reloads the current tournament.

        During a game, that is the tournament in which the game started. Otherwise it is today's.
        """
        today, circumstances = self._today(), self._circumstances(game_in_play)
        tournament = self._tournaments.chosen_for(today)
        if game_in_play:
            chosen, tournament = tournament, self._tournaments.of_game(game_in_play)
            if tournament and tournament != chosen:
                # Make it today's tournament as well. Otherwise the prize-giving would be skipped if
                # the date changed during the game, as it does at midnight.
                self._tournaments.choose(tournament.id, today)
        self.on_offer = tuple(
            each for each in self._tournaments.all() if abs(each.day - today) <= _NEAR
        )
        self.current = self._loaded(tournament) if tournament else None
        self._read_at = circumstances

    def forget(self) -> None:
        """Invalidates the cache.

        Call it after the hall itself has saved a change to the tournament.
        """
        self._read_at = ()

    def choose(self, tournament: int | None) -> None:
        self._tournaments.choose(tournament, self._today())
        self.forget()

    def show_prize(self, index: int | None) -> None:
        if self.current:
            self.current = replace(self.current, prize=index)

    def opening(self, started: events.GameStarted) -> list[events.Event]:
        """The first events of the tournament's next game."""
        results = self._results
        if started.rules.classic:
            raise KioskError(
                _("A tournament is played in duplicate, and the settings say classic.")
            )
        check_game_number(results.next_number)
        prepared = self._tournaments.prepared(results.tournament.id).get(results.next_number)
        if prepared:
            # If the host prepared only the racks, the game has one turn per rack. If the host
            # prepared the words too (`script`), the game ends after the last word. A turn limit
            # could end that game too early, since cancelled turns count towards the limit.
            turn_limit = None if prepared.script else len(prepared.racks)
            rules = replace(started.rules, turn_limit=turn_limit)
            started = replace(started, rules=rules, script=prepared.script)
        return [started, *(events.PlayerEntered(each.table, each.name) for each in results.seated)]

    def note_start(self, game_id: int) -> None:
        results = self._results
        self._tournaments.set_game(results.tournament.id, results.next_number, game_id)
        self._entrants.set_seats(game_id, {each.table: each.id for each in results.seated})

    def prepared_rack(self, game: Game) -> str | None:
        """Returns the rack that the host prepared for the next turn of the game in play, if any."""
        in_play = self._results.in_play if self.current else None
        if in_play is None:
            return None
        prepared = self._tournaments.prepared(self._results.tournament.id).get(in_play.number)
        if prepared is None or game.next_number > len(prepared.racks):
            return None
        return prepared.racks[game.next_number - 1]

    def entrant_at(self, table: int) -> Entrant:
        for entrant in self._results.seated:
            if entrant.table == table:
                return entrant
        raise KioskError(_("Nobody is entered at table {number}.", number=table))

    def seat_entrants(self, game: Game) -> list[commands.Command]:
        """Seats the entrants in the game in play, as the list of entrants now says.

        Returns the commands that update the players of `game` to match. Once a table has handed in
        a slip, its entrant stays there, because slips are stored by table number.
        """
        in_play = self._results.in_play if self.current else None
        if in_play is None:
            return []
        with_slips = {player for turn in game.turns for player in turn.verdicts}
        seats = {table: each for table, each in in_play.seats.items() if table in with_slips}
        stay = set(seats.values())
        for entrant in self._results.seated:
            if entrant.id not in stay:
                seats.setdefault(entrant.table, entrant.id)
        if seats != in_play.seats:
            self._entrants.set_seats(in_play.id, seats)
            self.read(in_play.id)
        entrants = {entrant.id: entrant for entrant in self._results.entrants}
        vacated = (in_play.seats.keys() - seats.keys()) & game.names.keys()
        todo: list[commands.Command] = [commands.RemovePlayer(table) for table in sorted(vacated)]
        for table, entrant_id in seats.items():
            todo += _changes_at(table, entrants[entrant_id], table not in in_play.seats, game)
        returned = self._withdrawn & {each.id for each in self._results.seated}
        self._withdrawn = {each.id for each in entrants.values() if each.is_withdrawn}
        last_laid = game.laid_turns[-1].number if game.laid_turns else 0
        from_now_on = Absence(last_laid + 1, None, absent=False)
        todo += [
            commands.MarkAbsence(table, from_now_on)
            for table, entrant_id in seats.items()
            if entrant_id in returned and game.is_absent(table, game.next_number)
        ]
        return todo

    @property
    def _results(self) -> TournamentResults:
        if self.current is None:
            raise KioskError(_("No tournament is being played."))
        return self.current.results

    def _circumstances(self, game_in_play: int | None) -> tuple[object, ...]:
        return self._database.outside_changes(), self._today(), game_in_play

    def _loaded(self, tournament: Tournament) -> HallTournament:
        """Loads a tournament's results.

        If the prize-giving has begun, it goes on from the same prize, using the new results.
        """
        results, before = load_results(self._database, tournament.id), self.current
        if before and before.results == results:
            return before
        loaded = HallTournament(results)
        if before is None or before.prize is None or not results.is_over:
            return loaded
        is_same = before.results.tournament.id == tournament.id
        if is_same and before.prize < len(loaded.prize_giving):
            return replace(loaded, prize=before.prize)
        return loaded


def _changes_at(
    table: int, entrant: Entrant, is_new: bool, game: Game
) -> Iterator[commands.Command]:
    """Yields the commands that update the player at one table.

    A player whom the jury removed is not added again.
    """
    if (is_new or table in game.players) and game.names.get(table) != entrant.name:
        yield commands.EnterPlayer(table, entrant.name)
    if is_new and table not in game.players and game.laid_turns:
        yield commands.MarkAbsence(table, Absence(1, game.laid_turns[-1].number))
    if entrant.is_withdrawn and not game.is_absent(table, game.next_number):
        last = max(turn.number for turn in game.turns if table in turn.verdicts)
        yield commands.MarkAbsence(table, Absence(last + 1, None))
