"""The `kiosk tournaments` commands, which create, prepare and export tournaments."""

from datetime import date
from pathlib import Path
from typing import get_args

import click

from kiosk.cli.options import ANY_PATH, data_option, json_option, out_folder_option, sheet_option
from kiosk.cli.output import print_document, print_json, print_list, remark, write_files
from kiosk.cli.records import club_records, files_argument, show_option, stored_id, typed_day
from kiosk.club.records import Records
from kiosk.club.tournaments.documents import TournamentDocuments
from kiosk.club.tournaments.managing import save_tournament
from kiosk.club.tournaments.results import TournamentResults, load_results, load_results_so_far
from kiosk.club.tournaments.standings import Line, standings_of, team_of
from kiosk.engine.messages import quoted
from kiosk.exchange.entrant_import import preview_entrants
from kiosk.exchange.prepared_game import prepare_game
from kiosk.paper.file_names import TOURNAMENT_FILES
from kiosk.paper.tournament_files import tournament_file, tournament_website
from kiosk.paper.website.folder import check_folder, remove_stale_pages
from kiosk.settings.club import Naming
from kiosk.store.tournaments import TeamScore, TieBreak, Tournament, TournamentRules, Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _, long_date
from kiosk.tables.columns import plain
from kiosk.tables.table import TableFile

_DEFAULT = TournamentRules()

tournament_argument = click.argument(
    "tournament",
    type=stored_id,
    metavar="NUMBER",
    help="The tournament's number in 'kiosk tournaments list'.",
)
category_option = click.option(
    "--category",
    "categories",
    multiple=True,
    metavar="COLUMN",
    help="Rank the entrants by this column too. May be repeated. Without this, the kiosk takes the"
    " columns that look like categories.",
)
_ENTRANTS_HELP = "A workbook or a CSV file, with an entrant in each row."


@click.group()
def tournaments() -> None:
    """Set up interclubs and championships, and write their results."""


@tournaments.command(epilog='kiosk tournaments create "Interclub Ronse" --entrants deelnemers.xlsx')
@click.argument("name", help="The tournament's name. Put it in quotes if it has spaces.")
@click.option("--entrants", type=ANY_PATH, metavar="FILE", help=_ENTRANTS_HELP)
@sheet_option
@category_option
@click.option(
    "--day",
    type=typed_day,
    metavar="DATE",
    help="The day of the tournament, such as 31-12-2025. Without this, today.",
)
@click.option(
    "--games",
    default=_DEFAULT.games,
    show_default=True,
    metavar="COUNT",
    help="How many games are played.",
)
@click.option(
    "--team-best",
    default=_DEFAULT.team_best,
    show_default=True,
    metavar="COUNT",
    help="How many of a team's best players count.",
)
@click.option(
    "--team-by",
    type=click.Choice(get_args(TeamScore)),
    default=_DEFAULT.team_by,
    show_default=True,
    help="Rank the teams by the sum of their players' places, or of their points.",
)
@click.option(
    "--tie-break",
    type=click.Choice(get_args(TieBreak)),
    default=_DEFAULT.tie_break,
    show_default=True,
    help="Equal totals share their place, or the last game decides.",
)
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
    """Make a new tournament."""
    rules = TournamentRules(games, tie_break, team_best, team_by)
    new = Tournament(0, name, day or date.today(), rules)
    with club_records(data) as records:
        if entrants:
            saved = _import_entrants(records, new, TableFile.read(entrants, sheet), categories)
        else:
            saved = save_tournament(records.database, new)
    remark(_("Stored as tournament {number}.", number=saved))
    print_json({"id": saved})


@tournaments.command("import", epilog="kiosk tournaments import 1 deelnemers.xlsx")
@tournament_argument
@click.argument("file", type=ANY_PATH, help=_ENTRANTS_HELP)
@sheet_option
@category_option
@data_option
def import_(
    tournament: int, file: Path, sheet: str, categories: tuple[str, ...], data: DataFolder
) -> None:
    """Add and update entrants from a file.

    Entrants who are not in the file are kept.
    """
    with club_records(data) as records:
        stored = load_results(records.database, tournament).tournament
        _import_entrants(records, stored, TableFile.read(file, sheet), categories)


@tournaments.command("list")
@json_option
@data_option
def list_tournaments(as_json: bool, data: DataFolder) -> None:
    """Show the tournaments, the latest first."""
    with club_records(data) as records:
        stored = Tournaments(records.database).all()
    if as_json:
        print_json([{"id": each.id, "name": each.name, "day": each.day} for each in stored])
    else:
        rows = [(each.id, each.day, each.name) for each in stored]
        none = _("No tournaments are stored in {folder}.", folder=data.path)
        print_list((_("No."), _("Date"), _("Name")), rows, none)


@tournaments.command(epilog="kiosk tournaments prepare 1 game.tsv --game 2")
@tournament_argument
@click.argument(
    "file", type=ANY_PATH, help="A table with each turn's rack, and if you wish its word."
)
@click.option(
    "--game",
    type=int,
    metavar="NUMBER",
    help="Which of the tournament's games this is. Without this, the next one.",
)
@sheet_option
@data_option
def prepare(tournament: int, file: Path, game: int | None, sheet: str, data: DataFolder) -> None:
    """Fix the racks of a game beforehand."""
    with club_records(data) as records:
        number = load_results(records.database, tournament).next_number if game is None else game
        prepared, objections = prepare_game(
            records, tournament, number, TableFile.read(file, sheet)
        )
    done = _("Game {number} is prepared: {count} turns.", number=number, count=len(prepared.racks))
    remark(*objections, done)


@tournaments.command()
@tournament_argument
@click.option(
    "--day",
    type=typed_day,
    metavar="DATE",
    help="The day on which to play it. Without this, its own day, or today if that has passed.",
)
@data_option
def choose(tournament: int, day: date | None, data: DataFolder) -> None:
    """Let the kiosk play this tournament instead of a club evening."""
    with club_records(data) as records:
        own_day = load_results(records.database, tournament).tournament.day
        day = day or max(own_day, date.today())
        Tournaments(records.database).choose(tournament, day)
    remark(_("The kiosk plays this tournament on {date}.", date=long_date(day)))


@tournaments.command()
@tournament_argument
@json_option
@data_option
def standings(tournament: int, as_json: bool, data: DataFolder) -> None:
    """Show the standings over all games: overall, per team and per category."""
    with club_records(data) as records:
        results = load_results_so_far(records.database, tournament)
        documents = TournamentDocuments(results, records.people(), records.settings.club.name)
    if as_json:
        print_json(_standings_json(results))
    else:
        print_document(documents.results())


@tournaments.command(epilog="kiosk tournaments export 1 results.pdf --out interclub")
@tournament_argument
@files_argument(TOURNAMENT_FILES)
@out_folder_option
@data_option
def export(tournament: int, files: tuple[str, ...], out: Path, data: DataFolder) -> None:
    """Write a tournament's result, seating list and other paper.

    The lists are called results, seating and entrants, and each comes as .pdf, .xlsx and .csv. The
    table cards, slips and score sheets are cards.pdf, slips.pdf and sheets.pdf.
    """
    with club_records(data) as records:
        names = files or TOURNAMENT_FILES
        write_files(out, {name: tournament_file(records, tournament, name) for name in names})


@tournaments.command()
@tournament_argument
@out_folder_option
@show_option
@data_option
def website(tournament: int, out: Path, show: Naming | None, data: DataFolder) -> None:
    """Write a tournament as a website.

    Open index.html in the folder to see it.
    """
    with club_records(data) as records:
        files = tournament_website(records, tournament, show or records.settings.club.website_shows)
    check_folder(out, files)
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
    remark(preview.summary, *preview.remarks)
    if chosen:
        remark(_("Categories: {headers}.", headers=", ".join(chosen)))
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
