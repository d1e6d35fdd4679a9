"""The pages of a season's website."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kiosk.club import season_documents
from kiosk.club.member_season import OwnWord, best_words, member_figures, member_season, own_words
from kiosk.club.progress_chart import progress
from kiosk.club.records import Records
from kiosk.club.season import Performance, Season
from kiosk.paper.website.games import PublishedGame, list_of_replays
from kiosk.paper.website.pages import Files, Page, as_zip, member_game_name, site_files
from kiosk.settings.club import Naming
from kiosk.store.members import Status
from kiosk.support.i18n import _


def website(records: Records, year: int | None, naming: Naming) -> dict[str, bytes]:
    """Maps the name of each file of the season's website to its content."""
    return dict(_files(records, year, naming))


def website_zip(records: Records, year: int | None, naming: Naming) -> bytes:
    return as_zip(_files(records, year, naming))


def _files(records: Records, year: int | None, naming: Naming) -> Files:
    season = records.season(year, naming)
    members = [each for each in season.performances if _has_pages(each)]
    entries = {result.entry.id: result.entry for result in reversed(season.results)}
    games = season_documents.season_games(season)
    in_menu = [
        Page("index.html", season_documents.season_standings(season)),
        Page("games.html", games),
        list_of_replays(entries, games),
        Page("statistics.html", season_documents.season_statistics(season)),
        Page("rota.html", season_documents.season_rota(season, records.roster.rota())),
    ]
    linked = {f"game-{game}.html" for game in entries}
    for each in members:
        linked.add(f"member-{each.member.id}.html")
        linked.update(member_game_name(each.member.id, game) for game in each.scores)
    others = _pages_of_games_and_members(records, season, members)
    return site_files(season.club.name or _("Duplicate Scrabble"), in_menu, others, linked)


def _pages_of_games_and_members(
    records: Records, season: Season, members: Sequence[Performance]
) -> Iterator[Page]:
    words: dict[int, list[OwnWord]] = defaultdict(list)
    for result in season.results:
        published = PublishedGame(records, result, season.people, result.entry.id)
        yield published.report_page()
        yield published.replay_page()
        for each in members:
            if score := each.scores.get(result.entry.id):
                yield published.member_page(each.member, score)
                words[each.member.id] += own_words(published.game, result.entry, score.player)
    for each in members:
        yield _member_page(season, each, words[each.member.id])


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
