"""Produces each of the club's files by name, for both the console and the command line.

The modules that use reportlab and openpyxl are imported inside the functions. The console imports
this module only to hand its functions to a worker process, so the console's own process is spared
those large libraries.
"""

from dataclasses import replace

from kiosk.club import season_documents
from kiosk.club.documents import Document
from kiosk.club.game_report import report_of
from kiosk.club.member_list import member_list
from kiosk.club.ranking import game_document, ranking
from kiosk.club.records import Records
from kiosk.club.score_sheets import filled_sheets, sheets_listing
from kiosk.exchange.game_export import game_tsv, result_json, slips_csv
from kiosk.paper.document_csv import document_csv
from kiosk.paper.file_names import RECORD_FILES
from kiosk.support.i18n import _


def game_file(records: Records, game_id: int, name: str) -> bytes:
    """Returns the content of the file `name`, which is one of `GAME_FILES`.

    For an unfinished game, only the `RECORD_FILES` are available.
    """
    entry, club = records.catalogue.entry(game_id), records.settings.club
    if name in RECORD_FILES:
        return _record(records, game_id, name).encode()
    result, people = records.catalogue.result(entry), records.people()
    if name.startswith("ranking."):
        return written(ranking(result, people, club), name)
    if name.startswith("report."):
        return written(report_of(records, result, people), name)
    sheets = filled_sheets(records.replay(game_id), result, people)
    document = game_document(result, club, _("Score sheets"), [sheets_listing(sheets)])
    if name != "sheets.pdf":
        return written(document, name)
    from kiosk.paper.score_sheet_pdf import score_sheets_pdf

    return score_sheets_pdf(sheets, document)


def season_file(records: Records, year: int | None, name: str) -> bytes:
    """Returns the content of the file `name`, one of `file_names.SEASON_FILES`."""
    part = name.partition(".")[0]
    return written(
        season_documents.document_named(part, records.season(year), records.roster), name
    )


def members_file(records: Records, name: str) -> bytes:
    members = records.register.named()
    return written(member_list(members, records.settings.club.name), name)


def written(document: Document, name: str) -> bytes:
    if name.lower().endswith(".pdf"):
        from kiosk.paper.document_pdf import document_pdf

        return document_pdf(document)
    if name.lower().endswith(".xlsx"):
        from kiosk.paper.document_xlsx import document_xlsx

        return document_xlsx(document)
    return document_csv(document)


def _record(records: Records, game_id: int, name: str) -> str:
    """Returns one of `RECORD_FILES`, with the secretary's corrections to the date and the names."""
    entry, game = records.catalogue.entry(game_id), records.replay(game_id)
    names = dict(game.names)
    if entry.finished:
        result, people = records.catalogue.result(entry), records.people()
        known = [score for score in result.scores if score.member or score.seat.name]
        names = {score.standing.player: people.player(score).name for score in known}
    game = replace(game, day=entry.day.isoformat() if entry.day else "")
    if name == "game.tsv":
        return game_tsv(game, with_list=True)
    return (
        slips_csv(game, with_list=True, names=names) if name == "slips.csv" else result_json(game)
    )
