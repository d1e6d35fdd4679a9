import csv
import io
import json
import re

import openpyxl
import pytest

from kiosk.api import Board, Lexicon, Search
from kiosk.club.documents import Document, Listing, shown
from kiosk.club.game_review import tops_of
from kiosk.club.ranking import ranking
from kiosk.club.score_sheets import ScoreSheet, SheetLine
from kiosk.engine import commands
from kiosk.engine.analysis.picks import best_moves
from kiosk.engine.analysis.written_moves import WrittenMoves
from kiosk.engine.game import Absence
from kiosk.paper import stationery
from kiosk.paper.document_pdf import document_pdf
from kiosk.paper.file_names import GAME_FILES, SEASON_FILES
from kiosk.paper.publishing import game_file
from kiosk.paper.score_sheet_pdf import score_sheets_pdf
from kiosk.paper.website import website
from kiosk.store.log import EventLog
from kiosk.store.members import Status
from kiosk.support.errors import KioskError
from tests.clubs import (
    add_members,
    after_check,
    club_table,
    enter_members,
    pdf_text,
    play,
    store,
    with_settings,
)

FORMULA = '=HYPERLINK("x";"<b>")'


@pytest.fixture
def game(records):
    """Three turns, of which the second was cancelled, and a correction afterwards."""
    add_members(records, "Renée Maes", FORMULA, club="Ronse", category="A")
    add_members(records, "Cas Vos", club="Gent", category="B", status=Status.GUEST)
    enter_members(records, table := club_table(records, turn_limit=4), [1, 2, 3])
    table.collect("TAFELSK")
    table.enter(1, "TAFEL H8 H", claimed=27)
    table.enter(2, "KTA H8 H", claimed=12)
    table.do(commands.MarkAbsence(3, Absence(1, 1)))
    table.lay("TAFEL H8 H")
    table.collect("AEEENRD")
    table.do(commands.CancelTurn(table.turn.id))
    table.collect("SLAENRD")
    for player in (1, 2):
        table.enter(player, "SLA M8 V")
    table.enter(3, "EN K8 V")
    table.lay("SLA M8 V")
    after_check(records, game_id := store(records, table), commands.AwardPoints(3, 3, 5))
    return game_id


def csv_rows(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=";"))


def test_the_ranking_as_csv_for_a_belgian_excel(records, game):
    assert csv_rows(game_file(records, game, "ranking.csv"))[:4] == [
        ["Place", "No.", "Name", "Club", "Category", "Points", "%"],
        ["1", "1", "Renée Maes", "Ronse", "A", "50", "100,00"],
        ["2", "2", "'" + FORMULA, "Ronse", "A", "22", "44,00"],
        ["3", "3", "Cas Vos", "Gent", "B", "5", "10,00"],
    ]


def test_in_a_workbook_numbers_are_numbers_and_a_name_is_never_a_formula(records, game):
    book = openpyxl.load_workbook(io.BytesIO(game_file(records, game, "ranking.xlsx")))
    assert book.sheetnames == ["Ranking", "Category A", "Category B", "Clubs", "Gent", "Ronse"]
    assert [cell.value for cell in book["Ranking"][5]] == [2, 2, FORMULA, "Ronse", "A", 22, 44]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"n", "s"}


def test_any_club_name_can_name_a_sheet(records):
    for club in ("A/B: [x]?", "a b x", "???", "=" + "y" * 59, "Clubs"):
        add_members(records, "An", club=club)
    content = game_file(records, play(records, dict.fromkeys(range(1, 6), 32)), "ranking.xlsx")
    names = openpyxl.load_workbook(io.BytesIO(content)).sheetnames
    assert len({name.casefold() for name in names}) == 7
    assert all(0 < len(name) <= 31 for name in names)


@pytest.mark.parametrize(
    ("size", "expected"),
    [(0, ["1|Ronse|2|72.00%", "2|Gent|1|10.00%"]), (2, ["1|Ronse|2|72.00%", "2|Gent|1|5.00%"])],
)
def test_clubs_are_ranked_by_their_best_players(records, game, size, expected):
    result = records.catalogue.result_of(game)
    document = ranking(
        result, records.people(), with_settings(records, team_size=size).settings.club
    )
    (clubs,) = (listing for listing in document.listings if listing.title == "Clubs")
    assert ["|".join(map(shown, row)) for row in clubs.rows] == expected


def test_the_report_has_finders_solos_missed_tops_and_corrections(records, game):
    rows = csv_rows(game_file(records, game, "report.csv"))
    first, cancelled, third, *_gap, correction = rows[1:8]
    assert rows[-8] == ["8", *[""] * 7, *"TAFELS", "", ""]
    board = openpyxl.load_workbook(io.BytesIO(game_file(records, game, "report.xlsx")))["The board"]
    assert [cell.value or "" for cell in board[9]] == rows[-8]
    assert first[:8] == ["1", "TAFELSK", "TAFEL", "H8", "H", "28", "Renée Maes", "Renée Maes"]
    assert re.fullmatch(r"KASTELF \w+ H: 9\d", first[8])
    assert cancelled[:3] == ["2", "AEEENRD", "cancelled"]
    assert third[5:8] == ["22", f"Renée Maes, {FORMULA}", ""]
    assert correction == ["Turn 3: player 3 gets 5 by hand.", "Misread", "The chair", "after-check"]


def test_a_slip_that_beat_the_word_laid_did_not_find_it_and_missed_no_top(records):
    table = club_table(records)
    table.collect("TAFELSK")
    table.enter(1, "TAFEL H8 H")
    table.lay("TAFEL H8 H")
    top = Search.of(Lexicon.of(["KASTELF"]), table.game.rules).tops(Board.empty(15), "TAFELSK")[0]
    table.enter(2, str(top.move))
    row = csv_rows(game_file(records, store(records, table), "report.csv"))[1]
    assert row[6:] == ["Player 1; more points: Player 2", "Player 2", ""]


def test_among_equal_tops_the_documents_name_the_one_that_the_wall_shows(records):
    table = club_table(records)
    table.collect("TAFELS?")
    table.lay("TAFEL H8 H")
    game, turn = table.game, table.turn
    search = Search.of(Lexicon.of(["LAFSTEN", "AFKLETS"]), game.rules)
    equals = search.tops(turn.board, turn.rack)
    (on_the_wall,) = best_moves(
        game, turn, WrittenMoves.of(search.moves(turn.board, turn.rack), turn.board), 1
    )
    assert on_the_wall.move != equals[0].move
    assert tops_of(game, search) == {1: on_the_wall}


def test_a_report_without_its_word_list_says_so(records, game):
    for kept in records.data.word_lists.glob("*.txt"):
        kept.unlink()
    assert "word list is lost" in pdf_text(game_file(records, game, "report.pdf"))[0]


def test_score_sheets_carry_the_jurys_remarks(records, game):
    lines = ["|".join(row[2:]) for row in csv_rows(game_file(records, game, "sheets.csv"))[1:]]
    assert lines[:4] == [
        "1|H8|H|TAFEL|28|28|28|28|The word scores 28, not 27.",
        "2||||||||The turn was cancelled.",
        "3|M8|V|SLA|22|50|22|50|",
        "1|H8|H|KTA|0|0|28|28|Not in the word list: KTA.",
    ]
    assert lines[6].endswith("Absent.")
    assert lines[8].endswith("Points given by hand. Changed from 2 to 5 by The chair: Misread.")
    pages = pdf_text(game_file(records, game, "sheets.pdf"))
    assert (len(pages), FORMULA in pages[1], "Not in the word list" in pages[1]) == (3, True, True)


def test_nothing_falls_off_a_page():
    words = [f"W{number}X" for number in range(150)]
    listing = Listing("All", ["Word", "Long"], [[word, "very long " * 30] for word in words])
    about = Document("All", "", "", [listing])
    lines = [SheetLine(turn, remark=f"{word} " + "why " * 40) for turn, word in enumerate(words)]
    for content in (document_pdf(about), score_sheets_pdf([ScoreSheet(1, "", lines)], about)):
        assert re.findall(r"W\d+X", " ".join(pdf_text(content))) == words


def test_a_letter_that_the_font_lacks_is_not_left_blank():
    document = Document("Nguyễn ก", "", "", [])
    assert re.fullmatch(r"Nguyễn \?", pdf_text(document_pdf(document))[0])


def test_every_document_of_a_simulated_game_says_so(records):
    game = play(records, {1: 32}, simulated=True)
    for name in ("ranking", "report", "sheets"):
        assert "simulated" in pdf_text(game_file(records, game, f"{name}.pdf"))[0]
        assert "simulated" in csv_rows(game_file(records, game, f"{name}.csv"))[0][0]
        book = openpyxl.load_workbook(io.BytesIO(game_file(records, game, f"{name}.xlsx")))
        assert "simulated" in book.worksheets[0]["A2"].value


def test_a_game_in_play_gives_away_no_top(records):
    (table := club_table(records)).play("TAFELSK", "TAFEL H8 H")
    game = EventLog(records.database).start("", table.history)
    with pytest.raises(KioskError, match="not finished"):
        game_file(records, game, "report.pdf")


def test_blank_sheets_have_the_clubs_columns_and_names(records, dutch):
    add_members(records, "Renée Maes")
    first, second = pdf_text(stationery.blank_sheets(records, "1,40"))
    assert "BEURT COORD HV WOORD IN DRUKLETTERS PTN CUM MAX PTN MAX CUM 1 2 3" in first
    assert ("Renée Maes" in first, "PUNTEN" in second, "21 22" in second) == (True, True, True)


@pytest.mark.parametrize(
    ("naming", "wanted", "hidden"),
    [
        ("names", "Renée Maes", "The chair"),
        ("initials", "R.M.", "Maes"),
        ("numbers", "Player 1", "R.M"),
    ],
)
def test_the_website_names_players_as_the_club_prefers(records, game, naming, wanted, hidden):
    files = website(records, None, naming)
    pages = {name: content.decode() for name, content in files.items() if name.endswith(".html")}
    assert {"index.html", "game-1.html", "member-1.html"} <= pages.keys()
    for name, page in pages.items():
        assert wanted in page or name.startswith(("member-2", "play", "replay"))
        assert hidden not in page
        assert "<b>" not in page
        assert set(re.findall(r'(?:href|src)="([^"#][^"]*)"', page)) <= files.keys()
    assert set(re.findall(r'url\("(.*?)"\)', files["style.css"].decode())) <= files.keys()


def test_the_commands_write_every_file(cli, game, tmp_path):
    out = tmp_path / "out"
    assert cli("games", "export", game, "--out", out)[0] == 0
    assert cli("season", "export", "--out", out)[0] == 0
    assert {path.name for path in out.iterdir()} == {*GAME_FILES, *SEASON_FILES}
    assert "Renée Maes 1 50 100.00%" in pdf_text((out / "standings.pdf").read_bytes())[0]
    assert cli("games", "export", 9, "--out", out)[::2] == (2, "There is no game of duplicate 9.\n")


def test_a_new_website_replaces_the_old_one_and_nothing_else(cli, game, tmp_path):
    out = tmp_path / "site"
    cli("season", "website", "--out", out, "--show", "names")
    (out / "game-rules.html").write_text("The club's own page")
    cli("games", "label", game, "--no-counts")
    assert cli("season", "website", "--out", out)[0] == 0
    assert not [path for path in out.glob("*.html") if "Maes" in path.read_text()]
    assert (out / "game-rules.html").exists()


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_exported_members_are_read_back_the_same(cli, game, tmp_path, dutch, suffix):
    file, other = tmp_path / f"members.{suffix}", tmp_path / "other"
    cli("players", "export", "--out", file)
    assert cli("players", "import", file, "--data", other)[0] == 0
    listed = ("players", "list", "--json", "--details")
    assert json.loads(cli(*listed, "--data", other)[1]) == json.loads(cli(*listed)[1])
