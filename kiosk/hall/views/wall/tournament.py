"""Builds the wall's view of a tournament: the seating, the standings and the prize-giving."""

from collections.abc import Iterable
from dataclasses import replace

from kiosk.club.tournaments.prizes import entrant_name
from kiosk.club.tournaments.results import TournamentResults
from kiosk.club.tournaments.seating import sorted_by_name
from kiosk.club.tournaments.standings import Line, standings_of
from kiosk.engine.game import Phase
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.tournament import HallTournament, PrizeMoment
from kiosk.support.i18n import _
from kiosk.views.tournament import LineView, PodiumView, RankingView, TournamentView
from kiosk.views.wall import WallView


def with_tournament(view: WallView, tournament: HallTournament, snapshot: Snapshot) -> WallView:
    game = snapshot.in_play
    results = tournament.results.with_game(snapshot.game_id, game)
    number = results.in_play.number if results.in_play else results.next_number
    is_at_last_result = game and game.phase is Phase.RESULT and number == results.games_planned
    stage = _("Game {number} of {total}", number=number, total=results.games_planned)
    shown = TournamentView(
        results.tournament.name,
        stage if results.games_planned > 1 and not results.is_over else "",
        results.is_over or bool(is_at_last_result),
        results.is_provisional,
        results.maximum,
    )
    if tournament.prize is not None:
        view = replace(view, page="prizes")
        shown = replace(shown, podium=_podium(tournament.prize_giving[tournament.prize]))
    elif view.page == "seating":
        shown = replace(shown, seating=_seating(results))
    elif view.page in ("standings", "ranking"):
        shown = replace(shown, rankings=_rankings(results))
    # Show only the warning about the network. A warning about the club's backups is not meant for
    # the tournament's guests.
    warning = snapshot.machine.network_warning
    welcome = replace(view.welcome, club=shown.name, corrections=(), warning=warning)
    return replace(view, tournament=shown, welcome=welcome, first_drawer="")


def _seating(results: TournamentResults) -> tuple[LineView, ...]:
    named = (entrant for entrant in results.seated if entrant.name)
    return tuple(LineView(each.name, each.table, club=each.club) for each in sorted_by_name(named))


def _rankings(results: TournamentResults) -> tuple[RankingView, ...]:
    standings = standings_of(results)
    rankings = [_players(_("Overall"), standings.overall)]
    if standings.ranked_teams:
        by_places = results.tournament.rules.team_by == "places"
        teams = (LineView(each.name, None, each.place, each.score) for each in standings.teams)
        measure = _("Sum of places") if by_places else _("Points")
        rankings.append(RankingView(_("Teams"), measure, tuple(teams)))
    return (*rankings, *(_players(each.title, each.lines) for each in standings.categories))


def _players(title: str, lines: Iterable[Line]) -> RankingView:
    views = (
        LineView(entrant_name(each.entrant), _last_table(each), each.place, each.total)
        for each in lines
    )
    return RankingView(title, _("Points"), tuple(views))


def _last_table(line: Line) -> int:
    """Returns the number of the table at which an entrant last played, as on their slips."""
    return next(score.player for score in reversed(line.scores) if score)


def _podium(moment: PrizeMoment) -> PodiumView:
    winners = moment.podium.winners
    called = (
        LineView(each.name, None, each.place, each.score, each.club)
        for each in winners
        if moment.place and each.place >= moment.place
    )
    places = tuple(sorted({each.place for each in winners}))
    return PodiumView(moment.podium.title, places, tuple(called))
