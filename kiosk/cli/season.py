"""The `kiosk season` commands, for the season's standings, documents and website."""

from pathlib import Path

import click

from kiosk.cli.options import data_option, json_option, out_folder_option
from kiosk.cli.output import print_document, print_json, remark, write_files
from kiosk.cli.records import club_records, files_argument, show_option
from kiosk.club.days import EARLIEST_YEAR, LATEST_YEAR
from kiosk.club.season import Season
from kiosk.club.season_documents import HONOURS, season_standings
from kiosk.paper.file_names import SEASON_FILES
from kiosk.paper.publishing import season_file
from kiosk.paper.website import website
from kiosk.paper.website.folder import check_folder, remove_stale_pages
from kiosk.settings.club import Naming
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _

year_option = click.option(
    "--year",
    type=click.IntRange(EARLIEST_YEAR - 1, LATEST_YEAR),
    metavar="YEAR",
    help="The year in which the season starts. Without this, the season of the last game.",
)


@click.group()
def season() -> None:
    """Show the season's standings, and write its documents and website."""


@season.command(epilog="kiosk season standings --year 2025")
@year_option
@json_option
@data_option
def standings(year: int | None, as_json: bool, data: DataFolder) -> None:
    """Show the season's standings."""
    with club_records(data) as records:
        played = records.season(year)
    if as_json:
        print_json(_standings_json(played))
        remark(played.warning)
    else:
        print_document(season_standings(played))
    if not played.standings():
        remark(_why_empty(played))


def _why_empty(played: Season) -> str:
    if not played.results:
        return _("No game counts for this season. “kiosk games list” shows which games count.")
    if not played.performances:
        return _(
            "No player of this season's games is linked to a member. Add the members, and link"
            " the players on the season's page in the console."
        )
    return _("Only guests have played this season, and the club does not rank guests.")


@season.command(epilog="kiosk season export standings.pdf --out seizoen")
@files_argument(SEASON_FILES)
@year_option
@out_folder_option
@data_option
def export(files: tuple[str, ...], year: int | None, out: Path, data: DataFolder) -> None:
    """Write the season's standings, statistics and other documents.

    They are called standings, statistics, rota (who draws first) and results (every member in every
    game). Each comes as .xlsx and .csv, and all but results as .pdf.
    """
    with club_records(data) as records:
        write_files(out, {name: season_file(records, year, name) for name in files or SEASON_FILES})


@season.command("website", epilog="kiosk season website --out website")
@year_option
@out_folder_option
@show_option
@data_option
def write_website(year: int | None, out: Path, show: Naming | None, data: DataFolder) -> None:
    """Write the season as a website.

    Open index.html in the folder to see it.
    """
    with club_records(data) as records:
        files = website(records, year, show or records.settings.club.website_shows)
    check_folder(out, files)
    write_files(out, files)
    remove_stale_pages(out, files)


def _standings_json(played: Season) -> dict[str, object]:
    members = [
        {
            "place": place,
            "number": performance.member.number or None,
            "name": played.people.member(performance.member).name,
            "games": performance.games,
            "points": performance.points,
            "percent": performance.percent,
            **{honour: performance.total_of(honour) for honour in HONOURS},
        }
        for place, performance in played.standings()
    ]
    games = [result.entry.id for result in played.results]
    return {
        "season": played.name,
        "games": games,
        "games_for_a_place": played.games_for_a_place,
        "provisional": played.is_provisional,
        "members": members,
    }
