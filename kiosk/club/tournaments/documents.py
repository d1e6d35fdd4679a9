"""A tournament's documents: its results, its seating list and its list of entrants."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.club.documents import Cell, Document, Listing, shown
from kiosk.club.people import People
from kiosk.club.tournaments.prizes import PRIZE_PLACES, Podium, podiums
from kiosk.club.tournaments.results import TournamentResults
from kiosk.club.tournaments.seating import sorted_by_name
from kiosk.club.tournaments.standings import Line, Team, standings_of
from kiosk.store.entrants import Entrant
from kiosk.store.tournaments import TournamentRules
from kiosk.support.i18n import _, ngettext


class TournamentDocuments:
    def __init__(self, results: TournamentResults, people: People, host: str) -> None:
        """`host` is the name of the club that holds the tournament."""
        self._results, self._people, self._host = results, people, host
        self._rules = results.tournament.rules

    def results(self, with_reasons: bool = True) -> Document:
        """Builds the results.

        Prize winners and teams come first, so that they are on the first page.
        """
        standings = standings_of(self._results)
        winners = podiums(standings, lambda entrant: self._people.entrant(entrant).name)
        first = [
            self._prize_winners(winners),
            self._teams(standings.teams if standings.ranked_teams else []),
        ]
        last = [self._players(each.title, each.lines) for each in standings.categories]
        if with_reasons:
            last.append(self._penalties())
        listings = [
            *(listing for listing in first if listing.rows),
            replace(self._players(_("Overall"), standings.overall), has_own_pages=True),
            *(listing for listing in last if listing.rows),
        ]
        facts = [
            ngettext("{count} player", "{count} players", len(standings.overall)),
            _("Maximum {points}", points=self._results.maximum),
        ]
        title = _("Result") if self._results.is_over else _("Standings")
        return self.document(title, listings, *facts, warning=self._warning())

    def seating(self) -> Document:
        seated = [each for each in self._results.seated if self._people.entrant(each).is_shown]
        header = [_("Name"), _("Club"), _("Team")]

        def who(entrant: Entrant) -> list[Cell]:
            return [self._people.entrant(entrant).name, entrant.club, entrant.team]

        by_name = [[*who(each), each.table] for each in sorted_by_name(seated)]
        by_table = [[each.table, *who(each)] for each in seated]
        listings = [
            Listing(_("By name"), [*header, _("Table")], by_name),
            Listing(_("By table"), [_("Table"), *header], by_table),
        ]
        listings = [replace(each.without_empty_columns(), has_own_pages=True) for each in listings]
        return self.document(_("Seating list"), listings)

    def entrants(self) -> Document:
        """Builds the list of entrants, with headers that the import can read back."""
        seated = [entrant for entrant in self._results.seated if entrant.name]
        kinds = detail_kinds(seated)
        rows: list[list[Cell]] = [
            [each.table, each.name, each.club, each.team, *map(each.details.get, kinds)]
            for each in seated
        ]
        header = [_("Table"), _("Name"), _("Club"), _("Team"), *kinds]
        return self.document(_("Entrants"), [Listing(_("Entrants"), header, rows)])

    def document(
        self, title: str, listings: Sequence[Listing], *facts: str, warning: str = ""
    ) -> Document:
        """Wraps the listings in a document with the standard heading for a tournament."""
        tournament = self._results.tournament
        subtitle = " · ".join((tournament.name, shown(tournament.day), *facts))
        return Document(title, subtitle, self._host, listings, warning)

    def _warning(self) -> str:
        results, sentences = self._results, []
        if any(game.simulated for game in results.games):
            sentences.append(_("This tournament was simulated."))
        if results.in_play:
            sentences.append(_("Game {number} is not finished yet.", number=results.in_play.number))
        elif results.is_provisional:
            sentences.append(_("The jury has yet to rule on a word."))
        return " ".join(sentences)

    def _prize_winners(self, all_podiums: Sequence[Podium]) -> Listing:
        def at_place(podium: Podium, place: int) -> str:
            return " & ".join(each.name for each in podium.winners if each.place == place)

        rows = [
            [podium.title, *(at_place(podium, place) for place in PRIZE_PLACES)]
            for podium in all_podiums
        ]
        header = [_("Prize"), _("First"), _("Second"), _("Third")]
        return Listing(
            _("Prize winners") if self._results.is_over else _("In the lead"), header, rows
        )

    def _players(self, title: str, lines: Sequence[Line]) -> Listing:
        games = self._results.games
        # With one game and no penalties, the game's column would equal the total, so leave it out.
        has_sum = len(games) > 1 or bool(self._results.penalties)
        rows: list[list[Cell]] = []
        for line in lines:
            person, entrant = self._people.entrant(line.entrant), line.entrant
            per_game = [score.total if score and has_sum else None for score in line.scores]
            sums = [*per_game, -line.penalty or None, line.total, line.percent]
            if person.is_shown:
                rows.append([line.place, entrant.table, person.name, entrant.club, *sums])
        # Put the ranking's title in a column header, as in "Name (Overall)". A PDF repeats the
        # column headers on each page, so every page then says which ranking it shows.
        header = [_("Place"), _("Table"), f"{_('Name')} ({title})", _("Club")]
        header += [_("Game {number}", number=game.number) for game in games]
        header += [_("Penalty"), _("Points"), "%"]
        note = ""
        if self._rules.tie_break == "last_game":
            note = _("Between equal totals the last game decides, and then the last turn.")
        return Listing(title, header, rows, note).without_empty_columns()

    def _teams(self, teams: Sequence[Team]) -> Listing:
        by_places = self._rules.team_by == "places"

        def parts_and_sum(team: Team) -> list[Cell]:
            if team.place is None:
                return [_("too few players ({count})", count=len(team.lines)), None]
            if by_places:
                return [" + ".join(str(each.place) for each in team.lines), team.score]
            if all(self._people.entrant(each.entrant).is_shown for each in team.lines):
                return [" + ".join(str(each.total) for each in team.lines), team.score]
            # One of the team's players must not be shown on the website. Leave out the team's
            # points, since they would reveal that player's total.
            return [None, None]

        rows: list[list[Cell]] = [[each.place, each.name, *parts_and_sum(each)] for each in teams]
        header = [_("Place"), _("Team"), _("Places") if by_places else _("Points"), _("Total")]
        return Listing(_("Teams"), header, rows, how_teams_are_ranked(self._rules))

    def _penalties(self) -> Listing:
        entrants = {entrant.id: entrant for entrant in self._results.entrants}
        rows: list[list[Cell]] = []
        for penalty in self._results.penalties:
            entrant = entrants[penalty.entrant]
            name = self._people.entrant(entrant).name
            rows.append([entrant.table, name, penalty.points, penalty.reason, penalty.author])
        header = [_("Table"), _("Name"), _("Points"), _("Reason"), _("By")]
        return Listing(_("Penalty points"), header, rows)


def detail_kinds(entrants: Sequence[Entrant]) -> list[str]:
    """Returns the headers of the entrants' extra columns, in the order of the imported file."""
    return list(dict.fromkeys(kind for entrant in entrants for kind in entrant.details))


def how_teams_are_ranked(rules: TournamentRules) -> str:
    if rules.team_by == "places":
        return _(
            "The places of the best {count} are added; the lowest wins.", count=rules.team_best
        )
    return _("The points of the best {count} are added.", count=rules.team_best)
