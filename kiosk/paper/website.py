"""Writes a season as a static website, with no scripts and nothing loaded from other hosts."""

import io
import zipfile
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from kiosk.club import season_documents
from kiosk.club.documents import Document, Link
from kiosk.club.game_report import report_of
from kiosk.club.member_season import member_figures, member_season
from kiosk.club.progress_chart import progress
from kiosk.club.ranking import ranking
from kiosk.club.records import Records
from kiosk.club.season import Season
from kiosk.paper.board_picture import board_picture
from kiosk.paper.markup import TEMPLATES, templates
from kiosk.settings.club import Naming
from kiosk.store.members import Status
from kiosk.support import fonts
from kiosk.support.i18n import _

_GENERATOR = "duplicate-kiosk"

# A page's file name, its document, and extra content to show above the document's tables.
Page = tuple[str, Document, dict[str, object]]


def website(records: Records, year: int | None, naming: Naming) -> dict[str, bytes]:
    """Maps the name of each file of the season's website to its content."""
    season = records.season(year, naming)
    rota = records.roster.rota()
    main_pages = {
        "index.html": season_documents.season_standings(season),
        "games.html": season_documents.season_games(season),
        "statistics.html": season_documents.season_statistics(season),
        "rota.html": season_documents.season_rota(season, rota),
    }
    return site_files(
        season.club.name or _("Duplicate Scrabble"),
        [(name, document, {}) for name, document in main_pages.items()],
        [*_game_pages(records, season), *_member_pages(season)],
    )


def site_files(site_name: str, in_menu: Sequence[Page], others: Sequence[Page]) -> dict[str, bytes]:
    """Maps file names to content for these pages, and for their style sheet and fonts."""
    pages = [*in_menu, *others]
    names = {name for name, _document, _extras in pages}

    def href(link: Link) -> str:
        return name if (name := f"{link.kind}-{link.id}.html") in names else ""

    shared = {
        "site_name": site_name,
        "menu": {name: document.title for name, document, _extras in in_menu},
        "href": href,
        "generator": _GENERATOR,
        **dict.fromkeys(("figures", "chart", "board")),
    }
    template = templates().get_template("site.html")
    files = {
        name: template.render(shared | extras, name=name, document=document).encode()
        for name, document, extras in pages
    }
    return files | {
        "style.css": b"".join(
            (TEMPLATES / name).read_bytes() for name in ("site.css", "parts.css")
        ),
        "regular.ttf": fonts.REGULAR.read_bytes(),
        "bold.ttf": fonts.BOLD.read_bytes(),
        "font-licence.txt": fonts.REGULAR.with_name("OFL.txt").read_bytes(),
    }


def website_zip(records: Records, year: int | None, naming: Naming) -> bytes:
    return as_zip(website(records, year, naming))


def as_zip(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def remove_stale_pages(folder: Path, current: Container[str]) -> None:
    """Deletes pages left from an earlier export, which could still show an anonymised name."""
    for page in (*folder.glob("game-*.html"), *folder.glob("member-*.html")):
        if page.name not in current and f'content="{_GENERATOR}"'.encode() in page.read_bytes():
            page.unlink()


def _game_pages(records: Records, season: Season) -> Iterator[Page]:
    for result in season.results:
        report = report_of(records, result, season.people, signed=False)
        rankings = ranking(result, season.people, season.club).listings
        document = replace(report, listings=[*report.listings, *rankings])
        board = report.board_of and board_picture(report.board_of)
        yield f"game-{result.entry.id}.html", document, {"board": board}


def _member_pages(season: Season) -> Iterator[Page]:
    for performance in season.performances:
        member = performance.member
        is_guest = performance.was_only_a_guest or member.status is Status.GUEST
        if is_guest or not member.on_website:
            continue
        figures = member_figures(season, performance)
        extras: dict[str, object] = {"figures": figures, "chart": progress(season, performance)}
        yield (
            f"member-{member.id}.html",
            member_season(season, performance),
            extras,
        )
