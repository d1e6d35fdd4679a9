"""Finds out whether an imported game is already in the store."""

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
    """A stored game that may be the same as an imported one: it has mostly the same racks."""

    entry: Entry
    has_same_result: bool

    def is_same_evening(self, day: date | None) -> bool:
        return self.has_same_result or self.entry.day == day or bool(self.entry.tournament)


def twins_of(game: Game, catalogue: Catalogue, tournament: int | None = None) -> list[Twin]:
    """Returns the stored games that may be the same as `game`, because most racks are the same.

    Without `tournament`, it searches the games that count for the season. These must also share a
    player with `game`, because two groups may play the same racks.

    With `tournament`, it searches that tournament's games. Players are then not compared, because
    they are numbered by where they sit, which can change between games.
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
    """Whether at least half of the shorter game's racks also occur in the other game.

    An exact match is too strict: a corrected copy may change a rack or add turns.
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
