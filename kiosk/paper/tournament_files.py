"""Produces each of a tournament's files by name.

The PDF and workbook modules are imported only when needed. `publishing` explains why.
"""

from kiosk.club.people import People
from kiosk.club.records import Records
from kiosk.club.score_sheets import blank_sheet
from kiosk.club.tournaments.documents import TournamentDocuments
from kiosk.club.tournaments.entrant_list import check_entrant_count
from kiosk.club.tournaments.results import TournamentResults, load_results, load_results_so_far
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.paper.publishing import written
from kiosk.paper.stationery import slips_printer, turns_on_paper
from kiosk.paper.website.games import PublishedGame, list_of_replays
from kiosk.paper.website.pages import Page, as_zip, site_files
from kiosk.settings.club import Naming
from kiosk.slips.batch import as_ranges, numbers_in, slip_codes
from kiosk.store.entrants import Entrant
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def tournament_file(
    records: Records, tournament_id: int, name: str, tables: str = "", slip_style: str = "compact"
) -> bytes:
    """Returns the content of the file `name`, one of `file_names.TOURNAMENT_FILES`.

    `tables` holds table numbers, such as ``7, 166-170``. If it is given, table cards, slips and
    score sheets are made only for those numbers.
    """
    stem = name.partition(".")[0]
    load = load_results_so_far if stem == "results" else load_results
    results = load(records.database, tournament_id)
    documents = TournamentDocuments(results, records.people(), records.settings.club.name)
    makers = {
        "results": documents.results,
        "seating": documents.seating,
        "entrants": documents.entrants,
    }
    if stem in makers:
        return written(makers[stem](), name)
    entrants, turns = _at_tables(results, tables), _turns(records, tournament_id)
    if stem == "slips":
        names = {entrant.table: entrant.name for entrant in entrants}
        return slips_printer(slip_style)(slip_codes(as_ranges(names), f"1-{turns}"), names)
    if stem == "cards":
        from kiosk.paper.table_cards_pdf import table_cards_pdf

        return table_cards_pdf(entrants, results.tournament.name)
    from kiosk.paper.score_sheet_pdf import score_sheets_pdf

    sheets = [blank_sheet(turns, entrant.table, entrant.name) for entrant in entrants]
    return score_sheets_pdf(sheets, documents.document(_("Score sheets"), []))


def tournament_website(records: Records, tournament_id: int, naming: Naming) -> dict[str, bytes]:
    """Maps the website's file names to their content.

    A game gets a page only once it is finished, because the page shows the top moves that the
    players missed.
    """
    results, club = load_results_so_far(records.database, tournament_id), records.settings.club
    people = People(records.register.everyone(), naming, results.entrants)
    documents = TournamentDocuments(results, people, club.name)
    pages = [
        Page("index.html", documents.results(with_reasons=False)),
        Page("seating.html", documents.seating()),
    ]
    replays, entries = [], {}
    for game in results.games:
        if game.is_finished:
            result = records.catalogue.result_of(game.id)
            published = PublishedGame(records, result, people, game.number)
            heading = documents.document(_("Game {number}", number=game.number), [])
            pages.append(published.report_page(heading))
            replays.append(published.replay_page())
            entries[game.number] = result.entry
    if replays:
        pages.append(list_of_replays(entries, documents.document("", [])))
    return dict(site_files(results.tournament.name, pages, replays))


def tournament_website_zip(records: Records, tournament_id: int, naming: Naming) -> bytes:
    return as_zip(tournament_website(records, tournament_id, naming).items())


def _at_tables(results: TournamentResults, tables: str) -> list[Entrant]:
    """Returns the entrants at `tables`, or all seated entrants if `tables` is empty.

    A table without an entrant gets a nameless placeholder, so that a latecomer has papers too.
    """
    seated = {entrant.table: entrant for entrant in results.seated}
    numbers = numbers_in(tables, HIGHEST_PLAYER_NUMBER) if tables.strip() else list(seated)
    if not numbers:
        raise KioskError(_("This tournament has no entrants yet."))
    check_entrant_count(len(numbers))
    return [seated.get(table) or Entrant(0, table, "") for table in numbers]


def _turns(records: Records, tournament_id: int) -> int:
    prepared = Tournaments(records.database).prepared(tournament_id).values()
    return max([turns_on_paper(records), *(len(game.racks) for game in prepared)])
