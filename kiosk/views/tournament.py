"""What the wall shows of a tournament. A field that is not shown at the moment stays empty."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LineView:
    """One row of a list on the wall: a player or a team.

    `table` is the table at which a player sits, and `place` is the rank. A team with too few
    players has no rank and no score.
    """

    name: str
    table: int | None = None
    place: int | None = None
    score: int | None = None
    club: str = ""


@dataclass(frozen=True)
class RankingView:
    title: str
    # The heading of the scores' column, such as "Points".
    measure: str
    lines: tuple[LineView, ...]


@dataclass(frozen=True)
class PodiumView:
    title: str
    # The ranks on this podium, such as (1, 2, 3), whether announced yet or not. A rank that nobody
    # holds is left out.
    places: tuple[int, ...]
    called: tuple[LineView, ...]


@dataclass(frozen=True)
class TournamentView:
    name: str
    # A label such as "Game 1 of 2". Empty for a tournament of one game, and after the last game.
    stage: str
    is_over: bool
    provisional: bool
    maximum: int
    # Each entrant with their table number, sorted by the entrant's name.
    seating: tuple[LineView, ...] = ()
    # The overall ranking first, then those of the teams and the categories.
    rankings: tuple[RankingView, ...] = ()
    podium: PodiumView | None = None
