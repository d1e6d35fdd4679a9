"""Decides which games count for the season by default. The secretary can override this."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum

from kiosk.club.days import season_of
from kiosk.settings.club import ClubSettings
from kiosk.store.games import GameRow
from kiosk.store.seats import Seats
from kiosk.support.i18n import later

# The number of turns in a full evening's game.
_WHOLE_EVENING = 22


class Exclusion(Enum):
    """The reasons why a game does not count for the season by default."""

    SIMULATED = later("simulated")
    TRIAL = later("too few turns")
    TOURNAMENT = later("tournament")
    PLAYED_AGAIN = later("played before")


def exclusions(games: Sequence[GameRow], seats: Seats, club: ClubSettings) -> dict[int, Exclusion]:
    """Returns {game id: reason} for the games that by default do not count for the season."""
    own = [game for game in games if not game.tournament]
    played = [game for game in own if game.summary.has_slips and not game.simulated]
    longest = _longest_by_season(played, club)
    found = {game.id: Exclusion.SIMULATED for game in own if game.simulated}
    found |= {game.id: Exclusion.TOURNAMENT for game in games if game.tournament}
    for game in played:
        if game.day and _is_trial(game, longest.get(season_of(game.day, club), 0)):
            found[game.id] = Exclusion.TRIAL
        elif game.summary.is_scripted and _was_played_before(game, played, seats):
            found[game.id] = Exclusion.PLAYED_AGAIN
    return found


def _longest_by_season(games: Sequence[GameRow], club: ClubSettings) -> dict[int, int]:
    longest: dict[int, int] = {}
    for game in games:
        if game.day and game.chosen_to_count is not False:
            season = season_of(game.day, club)
            longest[season] = max(longest.get(season, 0), len(game.summary.racks))
    return longest


def _is_trial(game: GameRow, longest_of_the_season: int) -> bool:
    """Whether the game was only a try-out: it has fewer than half the turns of a full game.

    A full game has `_WHOLE_EVENING` turns. It has fewer if this game was planned to be shorter, and
    the season's other games are shorter too.
    """
    # An imported file may not say how many turns were planned, so ignore its turn limit.
    planned = 0 if game.imported else game.summary.turn_limit or _WHOLE_EVENING
    whole = min(max(planned, longest_of_the_season), _WHOLE_EVENING)
    return len(game.summary.racks) < whole / 2


def _was_played_before(game: GameRow, played: Sequence[GameRow], seats: Seats) -> bool:
    """Whether one of this game's members already played an earlier game with mostly the same racks.

    The racks need not all match, since a rack may have been corrected afterwards.
    """
    racks = Counter(game.summary.racks)
    return any(
        _members(other, seats) & _members(game, seats)
        for other in played
        if _came_before(other, game)
        if (racks & Counter(other.summary.racks)).total() > racks.total() / 2
    )


def _came_before(other: GameRow, game: GameRow) -> bool:
    # An imported game is stored some time after it was played, so its id says nothing about the
    # order of play. Compare the dates instead.
    if other.imported and other.day and game.day and other.day <= game.day:
        return True
    return other.id < game.id


def _members(game: GameRow, seats: Seats) -> set[int]:
    return {seat.member for seat in seats.of(game.id).values() if seat.member}
