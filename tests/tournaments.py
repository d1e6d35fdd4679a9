"""Small tournaments of simulated people, for the tests."""

from datetime import date
from pathlib import Path

from kiosk.club.tournaments.entrant_list import EntrantList
from kiosk.club.tournaments.results import load_results
from kiosk.club.tournaments.standings import standings_of
from kiosk.exchange.entrant_import import preview_entrants
from kiosk.exchange.game_import import Intake, import_game
from kiosk.store.tournaments import Tournament, TournamentRules
from kiosk.tables.table import TableFile

ENTRANTS = """Tafel;Naam;Club;Reeks;Senior
1;Test An;Ronse;A;x
2;Test Bert;Gent;A;
3;Test Cis;Ronse;B;x
4;Test Dirk;Gent;B;
5;Test Els;Aalst;B;nee
"""
# Two games of two turns, with maximums of 32 + 9 and 28 + 6.
GAMES = (
    "turn,rack,word,square,direction\n1,TAFELSK,TAFELS,H8,H\n2,LAENRDO,SLA,M8,V\n",
    "turn,rack,word,square,direction\n1,TAFELOO,TAFEL,H8,H\n2,AKENRDI,KAT,H6,V\n",
)


def file(text, name="entrants.csv"):
    return TableFile(Path(name), text if isinstance(text, bytes) else text.encode())


def create(records, entrants=ENTRANTS, **rules):
    new = Tournament(0, "Test cup", date.today(), TournamentRules(**rules))
    preview = preview_entrants(records, file(entrants), new)
    return preview.save(records, new, preview.categories)


def entrants_of(records, tournament=1):
    return EntrantList(records.database, tournament)


def named(records, name, tournament=1):
    return next(each for each in entrants_of(records, tournament).all() if each.name == name)


def import_points(records, points, game=0, tournament=1, **intake):
    """`points` has, for each table, the points on paper of both turns."""
    rows = [
        f"{turn},{table},{each}"
        for table, scores in points.items()
        for turn, each in enumerate(scores, 1)
    ]
    slips = file("\n".join(["turn,player,paper_points", *rows]), "slips.csv")
    files = Intake(file(GAMES[game], "game.csv"), slips, tournament=tournament, **intake)
    return import_game(records, files)[0]


def standings(records, tournament=1):
    return standings_of(load_results(records.database, tournament))


def places(lines):
    return [(each.place, each.entrant.name.removeprefix("Test "), each.total) for each in lines]
