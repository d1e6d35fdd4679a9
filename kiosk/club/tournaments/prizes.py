"""Finds the prize winners: places 1 to 3 overall, among the teams, and in each category."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kiosk.club.tournaments.standings import Line, Standings
from kiosk.store.entrants import Entrant
from kiosk.support.i18n import _

PRIZE_PLACES = (1, 2, 3)


@dataclass(frozen=True)
class Winner:
    place: int
    name: str
    # The winner's club. Empty if the winner is a team.
    club: str
    score: int


@dataclass(frozen=True)
class Podium:
    title: str
    # The winners, best first. There may be more than three if places are shared.
    winners: list[Winner]


def entrant_name(entrant: Entrant) -> str:
    return entrant.name or _("Table {number}", number=entrant.table)


def podiums(standings: Standings, name_of: Callable[[Entrant], str] = entrant_name) -> list[Podium]:
    """Returns the winners of each ranking, the most important ranking first."""

    def winners(lines: Sequence[Line]) -> list[Winner]:
        return [
            Winner(line.place, name_of(line.entrant), line.entrant.club, line.total)
            for line in lines
            if line.place in PRIZE_PLACES
        ]

    teams = [
        Winner(team.place, team.name, "", team.score)
        for team in standings.teams
        if team.place and team.score is not None and team.place in PRIZE_PLACES
    ]
    every_podium = [
        Podium(_("Overall"), winners(standings.overall)),
        Podium(_("Teams"), teams),
        *(Podium(each.title, winners(each.lines)) for each in standings.categories),
    ]
    return [podium for podium in every_podium if podium.winners]
