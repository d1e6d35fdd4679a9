"""Saving and deleting a tournament."""

from dataclasses import replace

from kiosk.club.days import checked_day
from kiosk.club.members import short_text
from kiosk.club.tournaments.results import load_results
from kiosk.store.database import Database
from kiosk.store.entrants import Entrants
from kiosk.store.log import EventLog
from kiosk.store.names import Names
from kiosk.store.tournaments import Tournament, Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

MOST_GAMES = 12
LARGEST_TEAM = 50


def save_tournament(database: Database, tournament: Tournament) -> int:
    """Adds or updates a tournament, and returns its id."""
    return Tournaments(database).save(checked_tournament(tournament))


def checked_tournament(tournament: Tournament) -> Tournament:
    name, rules = short_text(tournament.name), tournament.rules
    if not name:
        raise KioskError(_("The name is missing."))
    check_game_number(rules.games)
    if not 1 <= rules.team_best <= LARGEST_TEAM:
        raise KioskError(_("A team counts its best 1 to {most} players.", most=LARGEST_TEAM))
    return replace(tournament, name=name, day=checked_day(tournament.day))


def check_game_number(number: int) -> None:
    if not 1 <= number <= MOST_GAMES:
        raise KioskError(_("A tournament has 1 to {most} games.", most=MOST_GAMES))


def delete_tournament(database: Database, tournament_id: int) -> None:
    """Deletes a tournament, with its entrants and its games."""
    results = load_results(database, tournament_id)
    if results.in_play:
        raise KioskError(_("Game {number} is not finished yet.", number=results.in_play.number))
    names = Names(database)
    # Wipe the players' names first. A deleted game stays in the log, and its names could not be
    # anonymised later.
    games = Entrants(database).seated_games(tournament_id) | {game.id for game in results.games}
    entered = [each for each in names.entered() if each.game in games]
    with database.writing():
        names.wipe_entered(entered)
        for game in results.games:
            EventLog(database).discard(game.id)
        for entrant in results.entrants:
            Entrants(database).delete(entrant.id)
        Tournaments(database).delete(tournament_id)
