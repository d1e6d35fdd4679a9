"""A tournament as it stands: its entrants, and what each table scored in each game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count

from kiosk.engine.game import Game, Phase
from kiosk.engine.standings import Standing, is_provisional, public_standings
from kiosk.store.database import Database
from kiosk.store.entrants import Entrant, Entrants, Penalty
from kiosk.store.games import GameRow, Games
from kiosk.store.log import EventLog
from kiosk.store.tournaments import Tournament, Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


@dataclass(frozen=True)
class GameResult:
    id: int
    # The game's number within the tournament, counted from 1.
    number: int
    # Maps each table number to the id of its entrant.
    seats: Mapping[int, int]
    # Maps each table that handed in a slip to its result.
    scores: Mapping[int, Standing]
    maximum: int
    is_finished: bool
    is_provisional: bool
    simulated: bool

    @property
    def tables_without_entrant(self) -> list[int]:
        return sorted(self.scores.keys() - self.seats.keys())

    def table_of(self, entrant: int) -> int | None:
        return next((table for table, sitter in self.seats.items() if sitter == entrant), None)


@dataclass(frozen=True)
class TournamentResults:
    tournament: Tournament
    entrants: tuple[Entrant, ...]
    # The games, sorted by number. A game in play has no scores until `with_game` adds them.
    games: tuple[GameResult, ...]
    penalties: tuple[Penalty, ...]

    @property
    def seated(self) -> list[Entrant]:
        """The entrants who play the next game: all who have not withdrawn."""
        return [entrant for entrant in self.entrants if not entrant.is_withdrawn]

    @property
    def next_number(self) -> int:
        taken = {game.number for game in self.games}
        return next(number for number in count(1) if number not in taken)

    @property
    def games_planned(self) -> int:
        return max([self.tournament.rules.games, *(game.number for game in self.games)])

    @property
    def in_play(self) -> GameResult | None:
        return next((game for game in self.games if not game.is_finished), None)

    @property
    def is_over(self) -> bool:
        return self.next_number > self.games_planned and self.in_play is None

    @property
    def maximum(self) -> int:
        return sum(game.maximum for game in self.games)

    @property
    def is_provisional(self) -> bool:
        return any(game.is_provisional for game in self.games)

    def game(self, game_id: int) -> GameResult | None:
        return next((game for game in self.games if game.id == game_id), None)

    def with_game(self, game_id: int, game: Game | None) -> "TournamentResults":
        """Returns a copy that includes the scores so far of `game`, the game in play.

        The scores are those that the players may see, as `public_standings` gives them.
        """
        in_play = self.in_play
        if game is None or in_play is None or in_play.id != game_id:
            return self
        handed_in = {player for turn in game.counted_turns for player in turn.verdicts}
        so_far = replace(
            in_play,
            scores={
                each.player: each for each in public_standings(game) if each.player in handed_in
            },
            maximum=game.maximum,
            is_provisional=game.phase is not Phase.FINISHED and is_provisional(game),
        )
        return replace(
            self, games=tuple(so_far if each is in_play else each for each in self.games)
        )


def load_results(database: Database, tournament_id: int) -> TournamentResults:
    """Loads a tournament's results without replaying a game, so the game in play has no scores."""
    tournaments, entrants = Tournaments(database), Entrants(database)
    tournament = tournaments.with_id(tournament_id)
    if tournament is None:
        raise KioskError(_("There is no tournament {number}.", number=tournament_id))
    numbers = {game: number for number, game in tournaments.games(tournament_id).items()}
    games = [
        _game_result(database, row, numbers[row.id])
        for row in Games(database).of_tournament(tournament_id)
        if row.id in numbers
    ]
    return TournamentResults(
        tournament,
        tuple(entrants.of(tournament_id)),
        tuple(sorted(games, key=lambda game: game.number)),
        tuple(entrants.penalties(tournament_id)),
    )


def load_results_so_far(database: Database, tournament_id: int) -> TournamentResults:
    """Loads the results, including the scores so far of a game in play.

    That takes a slow replay, so call this only from the command line or a worker process.
    """
    results = load_results(database, tournament_id)
    stored = EventLog(database).load(results.in_play.id) if results.in_play else None
    return results.with_game(stored.id, stored.game) if stored else results


def _game_result(database: Database, row: GameRow, number: int) -> GameResult:
    games = Games(database)
    finished, presence = games.result(row.id), games.partial_presence(row.id)
    stayed_away = {table for table, present in presence.items() if present.turns == 0}
    standings = finished.standings if finished else ()
    return GameResult(
        row.id,
        number,
        Entrants(database).seats(row.id),
        {each.player: each for each in standings if each.player not in stayed_away},
        finished.maximum if finished else 0,
        is_finished=finished is not None,
        is_provisional=bool(row.summary.doubtful_words),
        simulated=row.simulated,
    )
