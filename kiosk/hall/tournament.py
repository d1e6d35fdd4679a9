"""The state of the current tournament, as the buttons and the wall need it."""

from dataclasses import dataclass
from functools import cached_property

from kiosk.club.tournaments.prizes import Podium, podiums
from kiosk.club.tournaments.results import TournamentResults
from kiosk.club.tournaments.standings import standings_of


@dataclass(frozen=True)
class PrizeMoment:
    """What the wall shows after one press of NEXT in the prize-giving."""

    podium: Podium
    # The rank whose winners have just been announced, such as 3 for third prize. None if the wall
    # shows only the title of the ranking, and no winner yet.
    place: int | None


# Instances are compared by identity, since the hall makes a new one after every change.
@dataclass(frozen=True, eq=False)
class HallTournament:
    # The results so far, without the scores of the game in play.
    results: TournamentResults
    # The step of the prize-giving that the wall shows, as an index into `prize_giving`. None if no
    # prize-giving is going on.
    prize: int | None = None

    @cached_property
    def prize_giving(self) -> list[PrizeMoment]:
        """The steps of the prize-giving.

        Each ranking is announced from third place to first. The overall ranking comes last.
        """
        return [
            PrizeMoment(podium, place)
            for podium in reversed(podiums(standings_of(self.results)))
            for place in (None, *sorted({each.place for each in podium.winners}, reverse=True))
        ]
