"""A tournament's standings over all its games: overall, per category and per team."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kiosk.club.tournaments.results import TournamentResults
from kiosk.engine.standings import Standing, percentage, places
from kiosk.store.entrants import Entrant
from kiosk.store.tournaments import TournamentRules
from kiosk.support.i18n import _
from kiosk.tables.columns import plain
from kiosk.tables.rows import NO, YES

_SEX_HEADERS = {"geslacht", "geslachtmv", "sekse", "sex", "gender", "mv", "vm"}
_WOMEN = {"v", "vrouw", "d", "dame", "f", "female", "w", "woman", "frou"}
_MEN = {"m", "man", "h", "heer", "male"}


@dataclass(frozen=True)
class Line:
    entrant: Entrant
    # The entrant's result in each game, or None for a game that they did not play.
    scores: tuple[Standing | None, ...]
    penalty: int
    total: int
    percent: float
    place: int = 0


@dataclass(frozen=True)
class Category:
    title: str
    # The category's entrants, with their places within the category.
    lines: list[Line]


@dataclass(frozen=True)
class Team:
    name: str
    # The team's players whose results count, best first.
    lines: list[Line]
    # `score` and `place` are None if the team has too few players.
    score: int | None = None
    place: int | None = None


@dataclass(frozen=True)
class Standings:
    """A tournament's rankings.

    Each is sorted best first, and omits entrants who have not played.
    """

    overall: list[Line]
    categories: list[Category]
    teams: list[Team]

    @property
    def ranked_teams(self) -> list[Team]:
        return [team for team in self.teams if team.place]


def standings_of(results: TournamentResults) -> Standings:
    rules = results.tournament.rules
    overall = _ranked(list(_lines(results)), rules)
    categories = [
        Category(title, _ranked(lines, rules))
        for kind in rules.categories
        for title, lines in _grouped(kind, overall).items()
        # Omit a category that holds everyone, since it would repeat the overall standings.
        if len(lines) < len(overall)
    ]
    return Standings(overall, categories, _teams(results, overall))


def team_of(entrant: Entrant, rules: TournamentRules) -> str:
    return entrant.club if rules.clubs_are_teams else entrant.team


def _lines(results: TournamentResults) -> Iterator[Line]:
    """Yields a row of the standings for each entrant who has played.

    If slips came from a table number that has no entrant, a nameless entrant is made up for it.
    """
    stand_ins: dict[int, Entrant] = {}
    scores: dict[int, list[Standing | None]] = {}
    for index, game in enumerate(results.games):
        for table, score in game.scores.items():
            # Placeholder entrants get negative ids, which no stored entrant has.
            entrant_id = game.seats.get(table, -table)
            if entrant_id < 0:
                stand_ins[table] = Entrant(entrant_id, table, "")
            scores.setdefault(entrant_id, [None] * len(results.games))[index] = score
    penalties: Counter[int] = Counter()
    for penalty in results.penalties:
        penalties[penalty.entrant] += penalty.points
    for entrant in (*results.entrants, *stand_ins.values()):
        if played := scores.get(entrant.id):
            penalty_points = penalties[entrant.id]
            total = sum(score.total for score in played if score) - penalty_points
            percent = percentage(total, results.maximum)
            yield Line(entrant, tuple(played), penalty_points, total, percent)


def _ranked(lines: Sequence[Line], rules: TournamentRules) -> list[Line]:
    turns_known: dict[tuple[int, ...], int] = {}
    # A tie is broken by comparing the players' points in the last turn, then in the turn before,
    # and so on. The comparison must stop at a turn for which a tied player's points are unknown.
    # This loop works out, for each group of tied players, how many turns can be compared.
    for line in lines:
        if None in (turns := _last_turn_first(line)):
            known = turns.index(None)
            turns_known[_totals(line)] = min(known, turns_known.get(_totals(line), known))

    def merit(line: Line) -> tuple[object, ...]:
        if rules.tie_break == "shared":
            return (line.total,)
        return *_totals(line), *_last_turn_first(line)[: turns_known.get(_totals(line))]

    by_table = sorted(lines, key=lambda line: line.entrant.table)
    best_first = sorted(by_table, key=merit, reverse=True)
    ranks = places([merit(line) for line in best_first])
    return [replace(line, place=place) for line, place in zip(best_first, ranks, strict=True)]


def _totals(line: Line) -> tuple[int, ...]:
    """Returns the overall total, followed by each game's total from the last game to the first."""
    return line.total, *(score.total if score else 0 for score in reversed(line.scores))


def _last_turn_first(line: Line) -> list[int | None]:
    """Returns the points of all turns, last turn first, with None for an unknown turn.

    Games in which the entrant scored 0 are left out, just like games that they missed.
    """
    scored = [score for score in line.scores if score and score.total]
    return [points for score in reversed(scored) for points in reversed(score.points)]


def _grouped(kind: str, lines: Sequence[Line]) -> dict[str, list[Line]]:
    """Splits the standings into categories by `kind`, an extra column of the list of entrants.

    Maps each category's title to its rows. A column "Series" gives titles such as "Series A". A
    yes/no column gives a single category: the entrants with a yes.
    """
    values = {line.entrant.details.get(kind, "") for line in lines}
    if plain(kind) not in _SEX_HEADERS and all(plain(value) in YES | NO for value in values):
        ticked = [line for line in lines if plain(line.entrant.details.get(kind, "")) in YES]
        return {kind: ticked} if ticked else {}
    groups: dict[str, list[Line]] = {}
    for line in lines:
        if value := line.entrant.details.get(kind):
            groups.setdefault(_category_title(kind, value), []).append(line)
    return {title: groups[title] for title in sorted(groups, key=str.casefold)}


def _category_title(kind: str, value: str) -> str:
    if plain(kind) in _SEX_HEADERS and plain(value) in _WOMEN:
        return _("Women")
    if plain(kind) in _SEX_HEADERS and plain(value) in _MEN:
        return _("Men")
    return f"{kind} {value}"


def _teams(results: TournamentResults, overall: Sequence[Line]) -> list[Team]:
    rules = results.tournament.rules
    players: dict[str, list[Line]] = {team_of(each, rules): [] for each in results.seated}
    for line in overall:
        players.setdefault(team_of(line.entrant, rules), []).append(line)
    names = sorted(players.keys() - {""}, key=str.casefold)
    teams = [Team(name, players[name][: rules.team_best]) for name in names]
    complete = [team for team in teams if len(team.lines) == rules.team_best]
    too_small = [team for team in teams if len(team.lines) < rules.team_best]

    def score(team: Team) -> int:
        return sum(line.place if rules.team_by == "places" else line.total for line in team.lines)

    # When ranking by places the lowest sum wins; when ranking by points, the highest.
    complete.sort(key=score, reverse=rules.team_by == "points")
    ranks = places([score(team) for team in complete])
    ranked = [
        replace(team, score=score(team), place=place)
        for team, place in zip(complete, ranks, strict=True)
    ]
    return ranked + too_small
