"""The `kiosk tournaments` commands, which create, prepare and export tournaments."""

import json
from datetime import date
from pathlib import Path
from typing import get_args

import click

from kiosk.cli.games import day_option
from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.report import print_document, print_table, write_files
from kiosk.cli.season import out_option
from kiosk.cli.settings import use_settings
from kiosk.club.documents import shown
from kiosk.club.records import Records, open_records
from kiosk.club.tournaments.documents import TournamentDocuments
from kiosk.club.tournaments.managing import save_tournament
from kiosk.club.tournaments.results import TournamentResults, load_results, load_results_so_far
from kiosk.club.tournaments.standings import Line, standings_of, team_of
from kiosk.engine.messages import quoted
from kiosk.exchange.entrant_import import preview_entrants
from kiosk.exchange.prepared_game import prepare_game
from kiosk.paper.file_names import TOURNAMENT_FILES
from kiosk.paper.tournament_files import tournament_file, tournament_website
from kiosk.paper.website import remove_stale_pages
from kiosk.settings.club import NAMINGS, Naming
from kiosk.store.database import LARGEST_ID
from kiosk.store.tournaments import TeamScore, TieBreak, Tournament, TournamentRules, Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _, long_date
from kiosk.tables.columns import plain
from kiosk.tables.table import TableFile

_DEFAULT = TournamentRules()

tournament_argument = click.argument("tournament", type=click.IntRange(1, LARGEST_ID))
json_option = click.option("--json", "as_json", is_flag=True, help="Write to standard output.")
sheet_option = click.option("--sheet", default="", help="The workbook's sheet, if it has several.")
category_option = click.option(
    "--category",
    "categories",
    multiple=True,
    metavar="COLUMN",
    help="A column that has its own standings; else those that look like categories.",
)


@click.group()
def tournaments() -> None:
    """Interclubs and championships, with entrants of their own."""


@tournaments.command()
@click.argument("name")
@click.option("--entrants", type=ANY_PATH, metavar="FILE", help="A CSV file or a workbook.")
@sheet_option
@category_option
@day_option
@click.option("--games", type=int, default=_DEFAULT.games, help="How many games are played.")
@click.option("--team-best", type=int, default=_DEFAULT.team_best, help="The players who count.")
@click.option("--team-by", type=click.Choice(get_args(TeamScore)), default=_DEFAULT.team_by)
@click.option("--tie-break", type=click.Choice(get_args(TieBreak)), default=_DEFAULT.tie_break)
@data_option
def create(
    name: str,
    entrants: Path | None,
    sheet: str,
    categories: tuple[str, ...],
    day: date | None,
    games: int,
    team_best: int,
    team_by: TeamScore,
    tie_break: TieBreak,
    data: DataFolder,
) -> None:
    """Store a tournament, and write its id as JSON."""
    rules = TournamentRules(games, tie_break, team_best, team_by)
    new = Tournament(0, name, day or date.today(), rules)
    with open_records(data, use_settings(data)) as records:
        if entrants:
            saved = _import_entrants(records, new, TableFile.read(entrants, sheet), categories)
        else:
            saved = save_tournament(records.database, new)
    click.echo(json.dumps({"id": saved}))


@tournaments.command("import")
@tournament_argument
@click.argument("file", type=ANY_PATH)
@sheet_option
@category_option
@data_option
def import_(
    tournament: int, file: Path, sheet: str, categories: tuple[str, ...], data: DataFolder
) -> None:
    """Add and update entrants. Entrants who are not in the file are kept."""
    with open_records(data, use_settings(data)) as records:
        stored = load_results(records.database, tournament).tournament
        _import_entrants(records, stored, TableFile.read(file, sheet), categories)


@tournaments.command("list")
@json_option
@data_option
def list_tournaments(as_json: bool, data: DataFolder) -> None:
    """Show every tournament, the latest first."""
    with open_records(data, use_settings(data)) as records:
        stored = Tournaments(records.database).all()
    if as_json:
        listed = [{"id": each.id, "name": each.name, "day": str(each.day)} for each in stored]
        click.echo(json.dumps(listed))
    else:
        rows = ((each.id, shown(each.day), each.name) for each in stored)
        print_table((_("No."), _("Date"), _("Name")), rows)


@tournaments.command()
@tournament_argument
@click.argument("file", type=ANY_PATH)
@click.option("--game", type=int, help="Its number in the tournament; else the next one.")
@sheet_option
@data_option
def prepare(tournament: int, file: Path, game: int | None, sheet: str, data: DataFolder) -> None:
    """Fix a game's racks, or its racks and words, from a game file."""
    with open_records(data, use_settings(data)) as records:
        number = load_results(records.database, tournament).next_number if game is None else game
        prepared, objections = prepare_game(
            records, tournament, number, TableFile.read(file, sheet)
        )
    done = _("Game {number} is prepared: {count} turns.", number=number, count=len(prepared.racks))
    click.echo("\n".join([*objections, done]), err=True)


@tournaments.command()
@tournament_argument
@day_option
@data_option
def choose(tournament: int, day: date | None, data: DataFolder) -> None:
    """Let the kiosk play this tournament on its day, or today if that has passed."""
    with open_records(data, use_settings(data)) as records:
        own_day = load_results(records.database, tournament).tournament.day
        day = day or max(own_day, date.today())
        Tournaments(records.database).choose(tournament, day)
    click.echo(_("The kiosk plays this tournament on {date}.", date=long_date(day)), err=True)


@tournaments.command()
@tournament_argument
@json_option
@data_option
def standings(tournament: int, as_json: bool, data: DataFolder) -> None:
    """Show the standings over all games: overall, per team and per category."""
    with open_records(data, use_settings(data)) as records:
        results = load_results_so_far(records.database, tournament)
        documents = TournamentDocuments(results, records.people(), records.settings.club.name)
    if as_json:
        click.echo(json.dumps(_standings_json(results)))
    else:
        print_document(documents.results())


@tournaments.command()
@tournament_argument
@click.argument("files", nargs=-1, type=click.Choice(TOURNAMENT_FILES), metavar="[FILE]...")
@out_option
@data_option
def export(tournament: int, files: tuple[str, ...], out: Path, data: DataFolder) -> None:
    """Write a tournament's documents: all of them, or those named.

    results, seating and entrants come as .pdf, .xlsx and .csv; cards, slips and sheets as .pdf.
    """
    with open_records(data, use_settings(data)) as records:
        names = files or TOURNAMENT_FILES
        write_files(out, {name: tournament_file(records, tournament, name) for name in names})


@tournaments.command()
@tournament_argument
@out_option
@click.option("--show", type=click.Choice(list(NAMINGS)), help="Else as the settings say.")
@data_option
def website(tournament: int, out: Path, show: Naming | None, data: DataFolder) -> None:
    """Write a tournament as a static website; open index.html."""
    settings = use_settings(data)
    with open_records(data, settings) as records:
        files = tournament_website(records, tournament, show or settings.club.website_shows)
    write_files(out, files)
    remove_stale_pages(out, files)


def _import_entrants(
    records: Records, tournament: Tournament, file: TableFile, categories: tuple[str, ...]
) -> int:
    preview = preview_entrants(records, file, tournament)
    columns = {plain(header): header for header in preview.details}
    for asked in categories:
        if plain(asked) not in columns:
            raise KioskError(_("{file} has no column {name}.", file=file.path, name=quoted(asked)))
    chosen = [columns[plain(asked)] for asked in categories] or preview.categories
    saved = preview.save(records, tournament, chosen)
    sentences = [preview.summary, *preview.remarks]
    if chosen:
        sentences.append(_("Categories: {headers}.", headers=", ".join(chosen)))
    click.echo("\n".join(sentences), err=True)
    return saved


def _standings_json(results: TournamentResults) -> dict[str, object]:
    """Returns the standings as JSON. Entrants who have not played come last, without a rank."""
    ranked, rules = standings_of(results), results.tournament.rules
    have_played = {line.entrant.id for line in ranked.overall}
    unranked = [
        Line(entrant, (None,) * len(results.games), penalty=0, total=0, percent=0.0)
        for entrant in results.seated
        if entrant.id not in have_played
    ]

    def player(line: Line) -> dict[str, object]:
        entrant = line.entrant
        return {
            "table": entrant.table,
            "name": entrant.name,
            "club": entrant.club,
            "team": team_of(entrant, rules),
            "details": entrant.details,
            "games": [score.total if score else None for score in line.scores],
            "penalty": line.penalty,
            "total": line.total,
            "percent": line.percent,
            "rank": line.place or None,
        }

    return {
        "name": results.tournament.name,
        "games": [game.id for game in results.games],
        "maximum": results.maximum,
        "provisional": results.is_provisional or results.in_play is not None,
        "players": [player(line) for line in (*ranked.overall, *unranked)],
        "categories": [
            {"name": category.title, "players": [player(line) for line in category.lines]}
            for category in ranked.categories
        ],
        "teams": [
            {"name": team.name, "score": team.score, "rank": team.place} for team in ranked.teams
        ],
    }
