"""The `kiosk season` commands, for the season's standings, documents and website."""

import json
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.report import print_document, write_files
from kiosk.cli.settings import use_settings
from kiosk.club.days import EARLIEST_YEAR, LATEST_YEAR
from kiosk.club.records import open_records
from kiosk.club.season import Season
from kiosk.club.season_documents import HONOURS, season_standings
from kiosk.paper.file_names import SEASON_FILES
from kiosk.paper.publishing import season_file
from kiosk.paper.website import remove_stale_pages, website
from kiosk.settings.club import NAMINGS, Naming
from kiosk.support.files import DataFolder

year_option = click.option(
    "--year",
    type=click.IntRange(EARLIEST_YEAR - 1, LATEST_YEAR),
    help="The year in which the season starts; else that of the last game.",
)
out_option = click.option(
    "--out", type=ANY_PATH, required=True, metavar="DIR", help="The folder to write to."
)


@click.group()
def season() -> None:
    """The season's standings, documents and website."""


@season.command()
@year_option
@click.option("--json", "as_json", is_flag=True, help="Write the standings to standard output.")
@data_option
def standings(year: int | None, as_json: bool, data: DataFolder) -> None:
    """Show the standings, as the club's settings rank them."""
    with open_records(data, use_settings(data)) as records:
        played = records.season(year)
    if as_json:
        click.echo(json.dumps(_standings_json(played)))
        click.echo(played.warning, err=True, nl=bool(played.warning))
    else:
        print_document(season_standings(played))


@season.command()
@click.argument("files", nargs=-1, type=click.Choice(SEASON_FILES), metavar="[FILE]...")
@year_option
@out_option
@data_option
def export(files: tuple[str, ...], year: int | None, out: Path, data: DataFolder) -> None:
    """Write the season's documents: all of them, or those named.

    standings, statistics and rota come as .pdf, .xlsx and .csv; results as .xlsx and .csv.
    """
    with open_records(data, use_settings(data)) as records:
        write_files(out, {name: season_file(records, year, name) for name in files or SEASON_FILES})


@season.command("website")
@year_option
@out_option
@click.option("--show", type=click.Choice(list(NAMINGS)), help="Else as the settings say.")
@data_option
def write_website(year: int | None, out: Path, show: Naming | None, data: DataFolder) -> None:
    """Write the season as a static website; open index.html."""
    settings = use_settings(data)
    with open_records(data, settings) as records:
        files = website(records, year, show or settings.club.website_shows)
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
