"""A simulated tournament between clubs: its entrants, and what its host does between games."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

from kiosk.club.records import Records
from kiosk.club.tournaments.entrant_list import EntrantList
from kiosk.exchange.entrant_import import preview_entrants
from kiosk.store.tournaments import Tournament, TournamentRules, Tournaments
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile

GAMES = 2
PENALTY = 10

_CLUBS = 20
# The last simulated club sends only this many players, which is too few for a team.
_SMALLEST_CLUB = 2
_REGIONS = ("Noord", "Oost", "Zuid")


def entrants_csv(records: Records, players: int, random: Random) -> bytes:
    """Returns a CSV of entrants as a host receives it: grouped by club, without table numbers."""
    words = list(records.settings.wall.call_words().values())
    others = players - _SMALLEST_CLUB
    clubs = [
        *sorted(index % (_CLUBS - 1) + 1 for index in range(others)),
        *[_CLUBS] * _SMALLEST_CLUB,
    ]
    lines = ["Naam;Club;Reeks;Senior;Regio;Rating"]
    for number, club in enumerate(clubs[:players], 1):
        name, region = f"{random.choice(words)} Simulant {number}", _REGIONS[club % len(_REGIONS)]
        series, senior = random.choice("AAB"), random.choice(("x", "", ""))
        lines.append(
            f"{name};Testclub {club};{series};{senior};{region};{random.randint(900, 1900)}"
        )
    return "\n".join(lines).encode()


def set_up(records: Records, entrants: bytes) -> int:
    """Creates the tournament, selects it as the one that the hall plays, and returns its id."""
    new = Tournament(0, _("Simulated interclub"), date.today(), TournamentRules(games=GAMES))
    preview = preview_entrants(records, TableFile(Path("entrants.csv"), entrants), new)
    tournament = preview.save(records, new, preview.categories)
    Tournaments(records.database).choose(tournament, new.day)
    return tournament


def change_between_games(records: Records, tournament: int) -> int:
    """Gives table 1 a penalty, swaps tables 1 and 2, and withdraws the last entrant.

    Returns the number of entrants who play on.
    """
    entrants = EntrantList(records.database, tournament)
    first, *others = entrants.all()
    entrants.penalise(first, PENALTY, _("Jury"), _("Simulated penalty"))
    if len(others) < 2:
        return 1 + len(others)
    entrants.change(replace(first, table=others[0].table))
    entrants.change(replace(others[-1], is_withdrawn=True))
    return len(others)
