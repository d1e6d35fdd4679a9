"""Slips with only points, and a void turn, in each document and through an import."""

import io
import json
from pathlib import Path

import openpyxl
import pytest

from kiosk.exchange.game_import import Intake, preview_game
from kiosk.paper.file_names import GAME_FILES
from kiosk.paper.publishing import game_file
from kiosk.paper.website import website
from kiosk.tables.table import TableFile
from tests.box_evening import box_evening
from tests.clubs import add_members, club_table, enter_members, pdf_text, store


@pytest.fixture
def game(records):
    add_members(records, "An", "Bert", "Cis", "Dirk")
    table = club_table(records)
    enter_members(records, table, range(1, 5))
    return store(records, box_evening(table))


def test_documents_and_website(records, game):
    files = {name: game_file(records, game, name) for name in GAME_FILES}
    assert "1;TAFELSK;TAFEL;H8;H;28;An;An;" in files["report.csv"].decode()
    assert "2;SLAENRD;SLA;M8;V;;counts for nobody;;\r\n" in files["report.csv"].decode()
    assert "SLA M8 V counts for nobody" in pdf_text(files["report.pdf"])[0]
    sheets = openpyxl.load_workbook(io.BytesIO(files["sheets.xlsx"])).active
    first, second = sheets.iter_rows(min_row=4, max_row=5, min_col=6, values_only=True)
    assert first == ("(judged on paper)", 28, 28, 28, 28, None)
    assert second == ("SLA", None, None, None, None, "This turn counts for nobody.")
    assert "(judged on paper) 28 28 28 28" in pdf_text(files["sheets.pdf"])[0]
    assert "An 28 100.00%" in pdf_text(files["ranking.pdf"])[0]
    assert b"counts for nobody" in website(records, None, "names")[f"game-{game}.html"]


def test_the_export_is_imported_with_the_same_result(records, game):
    record = [
        TableFile(Path(name), game_file(records, game, name)) for name in ("game.tsv", "slips.csv")
    ]
    exported = json.loads(game_file(records, game, "result.json"))
    records.catalogue.label(game, None, "", counts=False)
    preview = preview_game(records, Intake(*record))
    assert (preview.maximum, preview.objections, preview.doubtful) == (28, [], [])
    totals = {each.player: each.total for each in preview.standings}
    assert totals == {each["player"]: each["total"] for each in exported["players"]}
    assert totals == {1: 28, 2: 12, 3: 0, 4: 9}
