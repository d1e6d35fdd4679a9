"""The season's standings, statistics, results, games and rota."""

from collections import Counter
from collections.abc import Sequence

from kiosk.club.documents import Cell, Document, Link, Listing, shown
from kiosk.club.roster import Roster
from kiosk.club.season import Performance, Season
from kiosk.engine.standings import percentage
from kiosk.store.members import Member
from kiosk.support.i18n import _, later, ngettext

# The counts that the statistics give for each member. Each key is a field of `Tally`, and its value
# is the column's header.
HONOURS = {
    "tops": later("Tops"),
    "solos": later("Solos"),
    "full_racks": later("Scrabbles"),
    "zeros": later("Zero scores"),
}


def document_named(name: str, season: Season, roster: Roster) -> Document:
    if name == "rota":
        return season_rota(season, roster.rota())
    makers = {
        "standings": season_standings,
        "statistics": season_statistics,
        "results": season_results,
    }
    return makers[name](season)


def season_standings(season: Season) -> Document:
    listings = [_standings(season, _("Season's standings"), None, _how_ranked(season))]
    categories = {performance.category for _place, performance in season.standings()}
    if len(categories) > 1:
        for category in sorted(categories - {""}):
            listing = _standings(season, _("Category {name}", name=category), category)
            if listing.rows:
                listings.append(listing)
    return season_document(season, *listings)


def season_statistics(season: Season) -> Document:
    header = [_("No."), _("Name"), _("Games"), _("Turnout"), _("Best game")]
    rows = [
        [
            *_number_and_name(season, performance.member),
            len(performance.scores),
            percentage(len(performance.scores), season.games_so_far),
            performance.best,
            *map(performance.total_of, HONOURS),
        ]
        for performance in _by_number(season)
    ]
    note = _(
        "A top scores at least as much as the word laid, a solo more than everyone else, and a"
        " scrabble uses all seven tiles."
    )
    tallies = [score.tally for each in season.performances for score in each.scores.values()]
    if any(getattr(tally, honour) is None for tally in tallies for honour in HONOURS):
        note += " " + _("What cannot be told from points or totals alone is left out.")
    return season_document(
        season, Listing(_("Statistics"), [*header, *map(_, HONOURS.values())], rows, note)
    )


def season_results(season: Season) -> Document:
    """Builds the table of results, with a row for each member and a column for each game."""
    games = [result.entry for result in season.results]
    header = [_("No."), _("Name"), *(shown(game.day) for game in games)]
    percentages: list[list[Cell | Link]] = []
    points: list[list[Cell | Link]] = []
    for performance in _by_number(season):
        who = _number_and_name(season, performance.member)
        scores = [performance.scores.get(game.id) for game in games]
        percentages.append(
            [*who, *(each.percent_while_present if each else None for each in scores)]
        )
        points.append([*who, *(each.standing.total if each else None for each in scores)])
    points.append([None, _("Maximum"), *(result.maximum for result in season.results)])
    return season_document(
        season,
        Listing(_("Percentage per game"), header, percentages),
        Listing(_("Points per game"), header, points),
    )


def season_games(season: Season) -> Document:
    rows: list[list[Cell | Link]] = []
    for result in reversed(season.results):
        entry = result.entry
        players = sum(score.has_played for score in result.scores)
        winners = [season.people.player(each) for each in result.scores if each.standing.rank == 1]
        names = ", ".join(winner.name for winner in winners)
        is_shown = any(winner.is_shown for winner in winners)
        percent = result.scores[0].standing.percent if is_shown else None
        link = Link(entry.name, "game", entry.id)
        rows.append([entry.day, link, players, result.maximum, names, percent])
    header = [_("Date"), _("Game"), _("Players"), _("Maximum"), _("Winner"), "%"]
    return season_document(season, Listing(_("Games"), header, rows))


def season_rota(season: Season, rota: Sequence[Member]) -> Document:
    """Builds the rota for drawing the first rack, starting with the next member to draw.

    Members who drew this season but are no longer in the rota are listed at the end.
    """
    last_days = {result.entry.first_drawer: result.entry.day for result in season.results}
    draws = Counter(result.entry.first_drawer for result in season.results)
    wins = Counter(each.entry.first_drawer for each in season.results if each.opened_with_full_rack)
    left = [each for each in season.people.members.values() if draws[each.id] and each not in rota]
    rows = [
        [
            place if member in rota else None,
            *_number_and_name(season, member),
            draws[member.id],
            last_days.get(member.id),
            wins[member.id] * season.club.vouchers if season.club.vouchers else None,
        ]
        for place, member in enumerate([*rota, *left], 1)
        if _is_shown(season, member)
    ]
    header = [_("Next in line"), _("No."), _("Name"), _("Draws"), _("Last draw"), _("Vouchers won")]
    note = _("Members draw the first rack in turn, by number. Whoever is absent is passed over.")
    listing = Listing(_("First draw"), header, rows, note).without_empty_columns()
    return season_document(season, listing)


def season_document(season: Season, *listings: Listing) -> Document:
    """Wraps the listings in a document with the standard heading for a season."""
    games = ngettext("{count} game", "{count} games", len(season.results))
    subtitle = _("Season {name}", name=season.name) + " · " + games
    return Document(listings[0].title, subtitle, season.club.name, listings, season.warning)


def _standings(season: Season, title: str, category: str | None, note: str = "") -> Listing:
    rows = [
        [
            place,
            *_number_and_name(season, performance.member),
            performance.games,
            performance.points,
            performance.percent if performance.games else None,
        ]
        for place, performance in season.standings(category)
        if _is_shown(season, performance.member)
    ]
    header = [_("Place"), _("No."), _("Name"), _("Games"), _("Points"), _("Mean")]
    return Listing(title, header, rows, note)


def _how_ranked(season: Season) -> str:
    club = season.club
    by_percent = club.rank_by == "percent"
    sentences = [_("Ranked by mean percentage.") if by_percent else _("Ranked by total points.")]
    if club.best_games:
        sentences.append(
            ngettext(
                "Only each member's best game counts.",
                "Only each member's best {count} games count.",
                club.best_games,
            )
        )
    if season.games_for_a_place > 1:
        sentences.append(_("A place takes at least {count} games.", count=season.games_for_a_place))
    sentences.append(
        _(
            "Someone who comes late or leaves early gets the percentage of the turns they played;"
            " with under half of the turns, that game is left out."
        )
    )
    return " ".join(sentences)


def _by_number(season: Season) -> list[Performance]:
    """Returns each member's season figures, by member number. Those without a number come last.

    For the website, it leaves out the members who must not be shown there.
    """
    listed = [each for each in season.performances if _is_shown(season, each.member)]
    return sorted(listed, key=lambda each: (not each.member.number, each.member.number))


def _is_shown(season: Season, member: Member) -> bool:
    return season.people.member(member).is_shown


def _number_and_name(season: Season, member: Member) -> list[Cell | Link]:
    return [member.number or None, season.people.member(member).cell]
