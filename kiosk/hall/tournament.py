"""The tournament that the hall plays, as the buttons and the wall know it."""

from dataclasses import dataclass
from functools import cached_property

from kiosk.club.tournaments.prizes import Podium, podiums
from kiosk.club.tournaments.results import TournamentResults
from kiosk.club.tournaments.standings import standings_of


@dataclass(frozen=True)
class PrizeMoment:
    """What the wall shows after one press of NEXT in the prize-giving."""

    podium: Podium
    # The place that has just been called. None while only the podium's title shows.
    place: int | None


# Compared by identity: the hall makes a new one whenever something has changed.
@dataclass(frozen=True, eq=False)
class HallTournament:
    # Without the scores of the game in play.
    results: TournamentResults
    # The index in `prize_giving` of what the wall shows. None outside the prize-giving.
    prize: int | None = None

    @cached_property
    def prize_giving(self) -> list[PrizeMoment]:
        """The overall winners come last, and each podium goes from third place up."""
        return [
            PrizeMoment(podium, place)
            for podium in reversed(podiums(standings_of(self.results)))
            for place in (None, *sorted({each.place for each in podium.winners}, reverse=True))
        ]
