"""Finds stored games of which an imported game may be a duplicate."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from kiosk.club.catalogue import Catalogue
from kiosk.club.members import name_key
from kiosk.club.results import Entry, Score
from kiosk.engine.game import Game
from kiosk.engine.standings import standings
from kiosk.store.summaries import summary_of


@dataclass(frozen=True)
class Twin:
    """A likely duplicate: a game that counts, with mostly the same racks."""

    entry: Entry
    has_same_result: bool

    def is_same_evening(self, day: date | None) -> bool:
        return self.has_same_result or self.entry.day == day or bool(self.entry.tournament)


def twins_of(game: Game, catalogue: Catalogue, tournament: int | None = None) -> list[Twin]:
    """Returns the likely duplicates of a game among the season's games, or a given tournament's.

    In the season, the same racks played by a different group are no duplicate: both games count. In
    a tournament the players are not compared, since they may have changed tables.
    """
    racks, table = summary_of(game).racks, list(standings(game))
    twins = []
    for entry in catalogue.entries():
        counts = entry.tournament == tournament if tournament else entry.counts
        if counts and _are_much_the_same(racks, entry.summary.racks):
            scores = catalogue.result(entry).scores
            if tournament or any(_also_plays(each, game) for each in scores if each.has_played):
                twins.append(Twin(entry, [score.standing for score in scores] == table))
    return twins


def _are_much_the_same(racks: tuple[str, ...], others: tuple[str, ...]) -> bool:
    """Whether at least half of the racks match.

    A corrected copy may differ in a rack, or have turns that the original lacked.
    """
    shared = (Counter(racks) & Counter(others)).total()
    return shared > 0 and shared >= min(len(racks), len(others)) / 2


def _also_plays(score: Score, game: Game) -> bool:
    if score.member in game.members.values():
        return True
    if score.player not in game.players:
        return False
    # Two players with the same number are the same person, unless their names differ.
    names = name_key(score.seat.name), name_key(game.names.get(score.player, ""))
    return not all(names) or names[0] == names[1]
