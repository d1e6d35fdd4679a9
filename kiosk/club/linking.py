"""Giving results to members who were not yet in the register when they played."""

from kiosk.club.catalogue import Catalogue, Result
from kiosk.club.people import People
from kiosk.club.season import Season


def recognisable(result: Result, people: People) -> dict[int, int]:
    """A member's id for each player who is nobody yet, and has that member's name or number."""
    if not result.strangers:
        return {}
    taken = {score.member for score in result.scores}
    found = people.recognise({score.standing.player: score.name for score in result.strangers})
    return {player: member.id for player, member in found.items() if member.id not in taken}


def link_strangers(catalogue: Catalogue, season: Season) -> None:
    for result in season.results:
        if links := recognisable(result, season.people):
            catalogue.link(result.entry.id, links.items())
