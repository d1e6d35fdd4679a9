"""The pages of a season's website."""

from collections import defaultdict
from dataclasses import replace

from kiosk.club import season_documents
from kiosk.club.member_season import OwnWord, best_words, member_figures, member_season, own_words
from kiosk.club.progress_chart import progress
from kiosk.club.records import Records
from kiosk.club.season import Performance, Season
from kiosk.paper.website.games import PublishedGame, list_of_replays
from kiosk.paper.website.pages import Page, as_zip, site_files
from kiosk.settings.club import Naming
from kiosk.store.members import Status
from kiosk.support.i18n import _


def website(records: Records, year: int | None, naming: Naming) -> dict[str, bytes]:
    """Maps the name of each file of the season's website to its content."""
    season = records.season(year, naming)
    members = {each.member.id: each for each in season.performances if _has_pages(each)}
    pages, replays = [], []
    words: dict[int, list[OwnWord]] = defaultdict(list)
    for result in season.results:
        published = PublishedGame(records, result, season.people, result.entry.id)
        pages.append(published.report_page())
        replays.append(published.replay_page())
        for member, performance in members.items():
            if score := performance.scores.get(result.entry.id):
                pages.append(published.member_page(performance.member, score))
                words[member] += own_words(published.game, result.entry, score.player)
    pages += [_member_page(season, each, words[member]) for member, each in members.items()]
    games = season_documents.season_games(season)
    in_menu = [
        Page("index.html", season_documents.season_standings(season)),
        Page("games.html", games),
        list_of_replays(replays[::-1], games),
        Page("statistics.html", season_documents.season_statistics(season)),
        Page("rota.html", season_documents.season_rota(season, records.roster.rota())),
    ]
    return site_files(season.club.name or _("Duplicate Scrabble"), in_menu, [*pages, *replays])


def website_zip(records: Records, year: int | None, naming: Naming) -> bytes:
    return as_zip(website(records, year, naming))


def _has_pages(performance: Performance) -> bool:
    is_guest = performance.was_only_a_guest or performance.member.status is Status.GUEST
    return performance.member.on_website and not is_guest


def _member_page(season: Season, performance: Performance, words: list[OwnWord]) -> Page:
    document = member_season(season, performance)
    if words:
        document = replace(document, listings=[best_words(words), *document.listings])
    extras = {
        "figures": member_figures(season, performance),
        "chart": progress(season, performance),
    }
    member = performance.member.id
    return Page(f"member-{member}.html", document, extras=extras, member=member)
