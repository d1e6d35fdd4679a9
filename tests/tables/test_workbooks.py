import io
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from odf.office import Annotation
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from kiosk.support.errors import KioskError
from kiosk.tables.workbooks import is_workbook, read_sheets
from tests.spreadsheets import ods, xls, xlsx

PATH = Path("leden")


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_every_format_gives_the_same_text_with_cells_in_their_places(save):
    rows = [[], [None, "Nr", 'An\n"Mie"\tCla\xades'], [], [None, 7.0, True, None, 0.1 + 0.2]]
    content = save(Leden=rows, hidden=[["oud"]], Leeg=[])
    assert is_workbook(content)
    assert read_sheets(content, PATH) == {
        "Leden": '\n\tNr\t"An ""Mie"" Claes"\n\n\t7\tWAAR\t\t0.3\n',
        "Leeg": "",
    }


def test_a_failed_formula_is_not_taken_for_an_empty_cell():
    assert read_sheets(xlsx(A=[[1, "#REF!"]]), PATH) == {"A": "1\t#REF!\n"}


def test_a_stray_cell_in_the_far_corner_is_told_and_takes_no_gigabytes():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["ZZ100000"] = "x"
    book.save(file)
    with pytest.raises(KioskError, match="a cell far from the others"):
        read_sheets(file.getvalue(), PATH)


def test_a_script_without_a_main_guard_can_read_a_workbook(tmp_path):
    (tmp_path / "in.xlsx").write_bytes(xlsx(A=[["KAT"]]))
    (tmp_path / "script.py").write_text(
        "import sys, pathlib, kiosk.tables.workbooks as workbooks\n"
        "path = pathlib.Path(sys.argv[1])\n"
        "print(workbooks.read_sheets(path.read_bytes(), path))\n"
    )
    command = [sys.executable, tmp_path / "script.py", tmp_path / "in.xlsx"]
    assert subprocess.check_output(command, text=True) == "{'A': 'KAT\\n'}\n"


def test_an_ods_with_a_note_and_a_million_empty_rows():
    """LibreOffice writes such rows when whole columns have a style."""
    book, table, row = OpenDocumentSpreadsheet(), Table(name="A"), TableRow()
    cell, note = TableCell(valuetype="string"), Annotation()
    note.addElement(P(text="Has yet to pay"))
    cell.addElement(note)
    cell.addElement(P(text="An"))
    row.addElement(cell)
    row.addElement(TableCell(numbercolumnsrepeated=16383))
    empty = TableRow(numberrowsrepeated=1048575)
    empty.addElement(TableCell(numbercolumnsrepeated=16384))
    table.addElement(row)
    table.addElement(empty)
    book.spreadsheet.addElement(table)
    book.save(file := io.BytesIO())
    assert read_sheets(file.getvalue(), PATH) == {"A": "An\n"}
