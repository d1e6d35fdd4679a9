import io
import json
import zipfile

import pytest

from kiosk.tables.grids import MOST_ROWS
from kiosk.tables.table import LARGEST_TABLE
from kiosk.tables.workbooks import LARGEST_UNPACKED
from tests.spreadsheets import ods, xls, xlsx

CLEAN = "number,name\n1,Renée De Smet\n7,Jan van den Berg\n120,An Claes\n"
MEMBERS = [
    {"number": 1, "name": "Renée De Smet"},
    {"number": 7, "name": "Jan van den Berg"},
    {"number": 120, "name": "An Claes"},
]
ROWS = [["Nr", "Naam"], *([member["number"], member["name"]] for member in MEMBERS)]


def archive(**entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, content in entries.items():
            opened.writestr(name, content)
    return file.getvalue()


@pytest.fixture
def load(cli, tmp_path):
    """Imports a file, and gives the exit code, what was said, and the members afterwards."""

    def run(content, *options, details=False):
        path = tmp_path / "leden.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        code, out, err = cli("players", "import", path, *options)
        assert out == "" or "--preview" in options
        listed = cli("players", "list", "--json", *(["--details"] if details else []))[1]
        return code, out + err, json.loads(listed)

    return run


SAVED_AS = {
    "clean": CLEAN,
    "belgian excel": (
        "sep=;\r\nLedenlijst 2025;;\r\n;;\r\nNaam;Lidnr.;\r\nRenée De Smet;001;\r\n;;\r\n"
        "Jan van den Berg;007;\r\nAn Claes;120;\r\n;;\r\n"
    ).encode("cp1252"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "mac accents": CLEAN.replace("é", "e\u0301").replace("De ", "De\xa0 "),
    "flemish names": "Naam;Voornaam;Nr\nDe Smet;Renée;1\nvan den Berg;Jan;7\nClaes;An;120",
    "dutch names": (
        "Nummer,Voorletters,Roepnaam,Tussenvoegsel,Achternaam\n"
        "1,R.,Renée,,De Smet\n7,J.,Jan,van den,Berg\n120,A.,An,,Claes"
    ),
    "english names": "Last name,First name,No.\nDe Smet,Renée,1\nvan den Berg,Jan,7\nClaes,An,120",
    "whole name and first name": (
        "Nr,Voornaam,Naam\n1,Renée,Renée De Smet\n7,Jan,Jan van den Berg\n120,An,An Claes"
    ),
    "player is the number": CLEAN.replace("number", "Speler"),
    "player is the name": CLEAN.replace("name", "Speler"),
    "a count beside the number": (
        "Nr,Lidnummer,Naam\n1,1,Renée De Smet\n2,7,Jan van den Berg\n3,120,An Claes"
    ),
    "hash": CLEAN.replace("number", "#").replace("\n7", "\n#7"),
    "addresses": (
        'Nr,Naam (volledig),Straat,Nr\n1,Renée De Smet,"Markt,\nachteraan",4\n'
        '7,"Jan van den Berg",,12A\n120,An Claes'
    ),
    "spreadsheet numbers": CLEAN.replace("\n1,", "\n1.0,").replace("120", "1.2E+02"),
    "zeros kept by a formula": CLEAN.replace("\n7,", '\n="007",'),
    "a total": CLEAN + "\nTotaal: 3 leden,\n",
    "from a chat": f"```csv\n{CLEAN}```\n",
    "workbook": xlsx(Leden=ROWS),
    "old workbook": xls(Leden=ROWS),
    "libreoffice": ods(Leden=ROWS),
    "excel for mac": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "excel for dos": CLEAN.encode("cp850"),
    "untidy workbook": xlsx(
        Uitleg=[["Niet wissen!"]],
        hidden=ROWS[:2],
        Leden=[
            ["Onze leden"],
            [],
            [None, "Nr", "Naam"],
            [None, "001", " Renée De\nSmet"],
            [],
            [None, 7.0, "Jan van den Berg", None, "betaalt nog"],
            [None, 120, "An Claes"],
        ],
    ),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_files_as_people_save_them(load, content):
    code, said, members = load(content)
    assert (code, members) == (0, MEMBERS), said


def test_club_category_and_status(load):
    members = load(
        "Nr;Naam;Club;Reeks;Status\n1;A;RONSE;A;Actief\n2;B;ronse.;b;gast\n3;C;Ronse;;\n"
        "4;D;Gent;B;oud-lid\n;E;;B;gestopt",
        details=True,
    )[2]
    assert [(each["club"], each["category"], each["status"]) for each in members] == [
        ("Ronse", "A", "active"),
        ("Ronse", "B", "guest"),
        ("Ronse", "", "active"),
        ("Gent", "B", "former"),
    ]


def test_ticks_for_active_and_guest(load):
    members = load("Nr,Naam,Actief,Gast\n1,A,ja,\n2,B,nee,x\n3,C,nee,nee", details=True)[2]
    assert [each["status"] for each in members] == ["active", "guest", "former"]


REFUSED = {
    CLEAN + "007,Piet": "line 5: Number 7 is given to Piet, and on line 3 to Jan van den Berg.",
    CLEAN + "8,": "line 5: The name is missing.",
    CLEAN + ",Piet": "line 5: Column number is empty.",
    CLEAN + "acht,Piet": 'line 5: Column number needs a whole number, not "acht".',
    CLEAN + "1.008,Piet": "line 5: Column number needs a whole number",
    CLEAN + "0,Piet": "line 5: A player's number is 1 to 9999.",
    CLEAN + "10000,Piet": "line 5: A player's number is 1 to 9999.",
    CLEAN + "8,#N/B": "line 5: Column name holds the spreadsheet error",
    CLEAN + "8,Maes, Piet": "line 5: The row has more cells",
    CLEAN + '8,"Piet\n9,"Mia"': "line 5: A quotation mark is not closed.",
    CLEAN + "8," + "x" * 61: "is longer than 60 characters",
    CLEAN + "\n" * 50 + "8,Piet\x1b[0m": "holds a character that cannot be shown",
    "nr,naam,status\n1,A,betaald": "line 2: Column status needs active, guest or former",
    "nr,naam,name\n1,A,B": 'line 1: The columns "naam" and "name" mean the same',
    "Leden\nnr,adres\n1,Markt": "line 2: The header lacks: Name.",
    "naam,straat,nr\nAn,Markt,4": "line 1: The header lacks: Number.",
    "1,Jan\n2,An": "has no header line with: Number, Name.",
    "nr,naam\n": "holds no members",
    "": "is empty",
    "\n" * MOST_ROWS + CLEAN: "more than 200000 rows",
    "x" * (LARGEST_TABLE + 1): "larger than 10 MB",
    xlsx(Oud=ROWS, Nieuw=ROWS): 'several sheets: "Oud", "Nieuw"',
    xlsx(Leden=[*ROWS, [], [7, "Piet"]]): "line 6: Number 7 is given to Piet, and on line 3",
    xlsx(Leden=ROWS)[:-200]: "damaged workbook",
    archive(**{"xl/workbook.xml": " " * (LARGEST_UNPACKED + 1)}): "50 MB once unpacked",
    archive(mimetype="application/vnd.oasis.opendocument.spreadsheet"): "damaged workbook",
    b"\xd0\xcf\x11\xe0 an old workbook": "damaged workbook",
}


@pytest.mark.parametrize(("content", "sentence"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_bad_file_names_row_and_cause_and_saves_nobody(load, content, sentence):
    code, said, members = load(content)
    assert (code, members) == (2, [])
    assert sentence in said


def test_a_sheet_can_be_named(load):
    both = xlsx(Oud=ROWS[:2], Nieuw=ROWS)
    assert 'no sheet "Later"' in load(both, "--sheet", "Later")[1]
    assert load(both, "--sheet", "nieuw")[2] == MEMBERS


def test_a_preview_saves_nothing(load):
    code, said, members = load(CLEAN, "--preview")
    assert (code, members, "3 new" in said) == (0, [], True)


def test_importing_again_changes_only_what_the_file_says(load):
    load("nr,naam,club\n1,An Claes,Gent\n2,Jan Maes,Gent\n3,Mia Smet,Gent\n4,Piet Vos,Gent")
    _code, said, members = load(
        'nr,naam\n2,An Claes\n1,"Maes, Jan"\n3,Mia De Smet\n5,Els Bos', details=True
    )
    assert [(each["number"], each["id"], each["name"], each["club"]) for each in members] == [
        (1, 2, "Maes, Jan", "Gent"),
        (2, 1, "An Claes", "Gent"),
        (3, 3, "Mia De Smet", "Gent"),
        (4, 4, "Piet Vos", "Gent"),
        (5, 5, "Els Bos", ""),
    ]
    assert "was Mia Smet" in said
    assert "1 new, 3 changed, 0 unchanged" in said


def test_namesakes_keep_their_own_numbers(load):
    before = load("nr,naam\n1,Jan Maes\n2,Jan Maes", details=True)[2]
    assert load("nr,naam\n2,Jan Maes\n1,Jan Maes", details=True)[2] == before


def test_a_former_members_number_goes_to_a_new_member_without_the_history(load):
    load("nr,naam,status\n1,An Claes,gestopt")
    (member,) = load("nr,naam\n1,Els Bos", details=True)[2]
    assert (member["id"], member["name"], member["status"]) == (2, "Els Bos", "active")


def test_a_number_is_not_taken_from_someone_outside_the_file(load):
    load(CLEAN)
    code, said, members = load("nr,naam\n7,An Claes")
    assert (code, members) == (2, MEMBERS)
    assert "line 2: An Claes would get number 7, which belongs to Jan van den Berg" in said


def test_a_misread_accent_renames_nobody(load, monkeypatch):
    listed = "Nr;Naam\n1;André Maes\n2;An Claes"
    members = load(listed)[2]
    monkeypatch.setattr("chardet.detect", lambda *_content, **_options: {"encoding": "cp850"})
    for misread in (listed.encode("mac_roman"), listed.upper().encode("cp1252")):
        code, said, after = load(misread)
        assert (code, "as CSV UTF-8" in said, after) == (2, True, members)
    assert load(listed.encode("cp850"))[::2] == (0, members)
    assert load(listed.replace("é", "è").encode("cp850"))[2][0]["name"] == "Andrè Maes"
