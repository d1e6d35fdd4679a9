"""The season's standings, statistics and rota, and a member's own season."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kiosk.club.documents import Cell, Document, Link, Listing, shown
from kiosk.club.places import mean_percent
from kiosk.club.roster import Roster
from kiosk.club.season import Performance, Season
from kiosk.engine.standings import percentage
from kiosk.store.members import Member
from kiosk.support.i18n import _, later, ngettext

HONOURS = {
    "tops": later("Tops"),
    "solos": later("Solos"),
    "full_racks": later("Scrabbles"),
    "zeros": later("Zero scores"),
}


def named(name: str, season: Season, roster: Roster) -> Document:
    if name == "rota":
        return season_rota(season, roster.rota())
    makers = {
        "standings": season_standings,
        "statistics": season_statistics,
        "results": season_results,
    }
    return makers[name](season)


def season_standings(season: Season) -> Document:
    performances = [performance for _place, performance in season.ranked(season.performances)]
    listings = [_standings(season, _("Season's standings"), performances, _how_ranked(season))]
    categories = sorted({performance.member.category for performance in performances})
    for category in filter(None, categories if len(categories) > 1 else ()):
        members = [
            performance for performance in performances if performance.member.category == category
        ]
        listings.append(_standings(season, _("Category {name}", name=category), members))
    return _document(season, *listings)


def season_statistics(season: Season) -> Document:
    header = [_("No."), _("Name"), _("Games"), _("Turnout"), _("Best game")]
    rows = [
        [
            *_who(season, performance.member),
            len(performance.scores),
            percentage(len(performance.scores), len(season.results)),
            performance.best,
            *map(performance.total_of, HONOURS),
        ]
        for performance in _by_number(season)
    ]
    note = _(
        "A top scores at least as much as the word laid, a solo more than everyone else, and a"
        " scrabble uses all seven tiles."
    )
    return _document(
        season, Listing(_("Statistics"), [*header, *map(_, HONOURS.values())], rows, note)
    )


def season_results(season: Season) -> Document:
    """Every member in every game, as the secretary's own spreadsheet had it."""
    games = [result.entry for result in season.results]
    header = [_("No."), _("Name"), *(shown(game.day) for game in games)]
    percentages: list[list[Cell | Link]] = []
    points: list[list[Cell | Link]] = []
    for performance in _by_number(season):
        scores, who = (
            [performance.scores.get(game.id) for game in games],
            _who(season, performance.member),
        )
        percentages.append([*who, *(score.standing.percent if score else None for score in scores)])
        points.append([*who, *(score.standing.total if score else None for score in scores)])
    points.append([None, _("Maximum"), *(result.maximum for result in season.results)])
    return _document(
        season,
        Listing(_("Percentage per game"), header, percentages),
        Listing(_("Points per game"), header, points),
    )


def season_games(season: Season) -> Document:
    rows: list[list[Cell | Link]] = []
    for result in reversed(season.results):
        entry, best = result.entry, result.scores[0].standing
        winners = (season.people.player(each) for each in result.scores if each.standing.rank == 1)
        players = sum(score.has_played for score in result.scores)
        names = ", ".join(person.name for person in winners)
        link = Link(entry.name, "game", entry.id)
        rows.append([entry.day, link, players, result.maximum, names, best.percent])
    header = [_("Date"), _("Game"), _("Players"), _("Maximum"), _("Winner"), "%"]
    return _document(season, Listing(_("Games"), header, rows))


def season_rota(season: Season, rota: Sequence[Member]) -> Document:
    """`rota` has who is next first. Whoever drew this season and has left comes last."""
    last_days = {result.entry.first_drawer: result.entry.day for result in season.results}
    draws = Counter(result.entry.first_drawer for result in season.results)
    wins = Counter(each.entry.first_drawer for each in season.results if each.opened_with_full_rack)
    left = [each for each in season.people.members.values() if draws[each.id] and each not in rota]
    rows = [
        [
            place if member in rota else None,
            *_who(season, member),
            draws[member.id],
            last_days.get(member.id),
            wins[member.id] * season.club.vouchers if season.club.vouchers else None,
        ]
        for place, member in enumerate([*rota, *left], 1)
    ]
    header = [_("Next in line"), _("No."), _("Name"), _("Draws"), _("Last draw"), _("Vouchers won")]
    note = _("Members draw the first rack in turn, by number. Whoever is absent is passed over.")
    return _document(season, Listing(_("First draw"), header, rows, note).without_empty_columns())


def member_figures(season: Season, performance: Performance) -> list[tuple[str, str]]:
    attendance = _("{part} of {whole}", part=len(performance.scores), whole=len(season.results))
    percentages = [score.standing.percent for score in performance.scores.values()]
    place = next(
        (place for place, each in season.ranked(season.performances) if each is performance), None
    )
    return [
        (_("Place"), str(place or "-")),
        (_("Turnout"), attendance),
        (_("Mean"), shown(mean_percent(percentages))),
        (_("Best game"), shown(performance.best)),
        *((_(label), str(performance.total_of(honour))) for honour, label in HONOURS.items()),
    ]


def member_season(season: Season, performance: Performance) -> Document:
    """Each game of the season, also those that the member missed."""
    rows: list[list[Cell | Link]] = []
    for entry in (result.entry for result in reversed(season.results)):
        row: list[Cell | Link] = [entry.day, Link(entry.name, "game", entry.id)]
        if score := performance.scores.get(entry.id):
            row += [score.standing.rank, score.standing.total, score.standing.percent]
            row += [getattr(score.tally, honour) for honour in HONOURS]
            row.append("" if entry.id in performance.counted else _("not counted"))
        else:
            row += [*[None] * (3 + len(HONOURS)), _("absent")]
        rows.append(row)
    header = [_("Date"), _("Game"), _("Place"), _("Points"), "%", *map(_, HONOURS.values())]
    games = Listing(_("Games"), [*header, _("Remark")], rows).without_empty_columns()
    return replace(_document(season, games), title=season.people.member(performance.member).name)


def _standings(
    season: Season, title: str, performances: Sequence[Performance], note: str = ""
) -> Listing:
    rows = [
        [
            place,
            *_who(season, performance.member),
            len(performance.scores),
            performance.points,
            performance.percent,
        ]
        for place, performance in season.ranked(performances)
    ]
    header = [_("Place"), _("No."), _("Name"), _("Games"), _("Points"), _("Mean")]
    return Listing(title, header, rows, note)


def _how_ranked(season: Season) -> str:
    club = season.club
    sentences = [
        _("Ranked by mean percentage.")
        if club.rank_by == "percent"
        else _("Ranked by total points.")
    ]
    if club.best_games:
        sentences.append(
            ngettext(
                "Only each member's best game counts.",
                "Only each member's best {count} games count.",
                club.best_games,
            )
        )
    if club.minimum_games > 1:
        sentences.append(_("A place takes at least {count} games.", count=club.minimum_games))
    return " ".join(sentences)


def _by_number(season: Season) -> list[Performance]:
    return sorted(
        season.performances, key=lambda each: (not each.member.number, each.member.number)
    )


def _who(season: Season, member: Member) -> list[Cell | Link]:
    return [member.number or None, season.people.member(member).cell]


def _document(season: Season, *listings: Listing) -> Document:
    games = ngettext("{count} game", "{count} games", len(season.results))
    subtitle = _("Season {name}", name=season.name) + " · " + games
    return Document(listings[0].title, subtitle, season.club.name, listings, season.warning)
