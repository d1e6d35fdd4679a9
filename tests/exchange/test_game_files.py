import io
import json
import re

import openpyxl
import pytest

from kiosk.engine import commands
from kiosk.engine.judging import Slip
from kiosk.engine.rulesets import FRENCH
from kiosk.exchange.checking import check_files
from kiosk.exchange.game_export import game_tsv, result_json, slips_csv
from kiosk.tables.table import LARGEST_TABLE
from tests.box_evening import box_evening
from tests.support import LEXICON, ROOT, Table

GAME = """\
turn	rack	word	square	direction	score
1	TA?ELSK	TAfEL	H8	H	20
2	SLAENRD	SLA	M8	V	22
"""
SLIPS = """\
turn,player,word,square,direction,claimed
1,1,tafel,H8,H,20
1,2,KAT,H8,H,99
2,1,,,,
2,2,SLA,M8,V,22
2,3,SLA,M9,V,22
"""
RESULT = {
    "maximum": 42,
    "turns": [{"turn": 1, "score": 20}, {"turn": 2, "score": 22}],
    "players": [
        {"player": 1, "points": [20, 0], "total": 20, "percent": 47.62, "rank": 2},
        {"player": 2, "points": [12, 22], "total": 34, "percent": 80.95, "rank": 1},
        {"player": 3, "points": [0, 0], "total": 0, "percent": 0, "rank": 3},
    ],
}


@pytest.fixture
def check(cli, tmp_path, words_file):
    def run(game=GAME, slips=SLIPS, words=words_file):
        for name, content in (("game.tsv", game), ("slips.csv", slips)):
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return cli(
            "check",
            tmp_path / "game.tsv",
            "--slips",
            tmp_path / "slips.csv",
            "--words",
            words,
            "--json",
        )

    return run


def reordered(text):
    header, *rows = text.splitlines()
    return "\n".join([header, *reversed(rows)])


def as_workbook(text):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        cells = re.split("[,\t]", line)
        # Excel would do this to the word.
        typed = {"": None, "WAAR": True}
        book.active.append(
            [int(cell) if cell.isdigit() else typed.get(cell, cell) for cell in cells]
        )
    book.save(file)
    return file.getvalue()


SAVED_AS = {
    "clean": lambda text: text,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "belgian excel": lambda text: (
        "sep=;\nÉtappe 3;;\n\n" + text.replace("\t", ";").replace(",", ";")
    ).encode("cp1252"),
    "empty rows and comments": lambda text: text.replace("\n", "\n\n# note\n"),
    "spaces": lambda text: text.replace(",", " , ").replace("\t", "\t\xa0"),
    "small letters": str.lower,
    "capitals": str.upper,
    "dutch": lambda text: (
        text.replace("turn", "Beurt").replace("word", "Woord").replace("direction", "H/V")
    ),
    "decimals": lambda text: text.replace("22\n", "22.0\n"),
    "reordered": reordered,
    "workbook": as_workbook,
    "abbreviated directions": lambda text: re.sub(r"([,\t])H\1", r"\1hor.\1", text),
    "questions": lambda text: text.replace("KAT", "KAT?").replace(",22", ",22 ?"),
    "header again": lambda text: text + text.splitlines()[0],
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_files_as_people_save_them(check, save):
    code, out, err = check(save(GAME), save(SLIPS))
    assert (code, json.loads(out), err) == (0, RESULT, "")


def test_the_manuals_example(check):
    manual = (ROOT / "docs" / "commands.md").read_text()
    game, slips, result = re.findall(r"```\w*\n(.*?)```", manual, re.DOTALL)
    code, out, _err = check(game, slips, words="default")
    assert (code, json.loads(out)) == (0, json.loads(result))


def test_the_word_waar_survives_a_dutch_excel(check, words_file):
    words_file.write_text("waar")
    game = as_workbook("turn,rack,word,square,direction\n1,WAAREEN,WAAR,H8,H")
    code, out, _err = check(game, SLIPS.splitlines()[0])
    assert (code, json.loads(out)["maximum"]) == (0, 18)


def test_the_score_column_is_optional(check):
    without = "\n".join(line.rpartition("\t")[0] for line in GAME.splitlines())
    assert json.loads(check(without)[1]) == RESULT


@pytest.mark.parametrize("header", ["score", "Ptn", "MAX PTN"])
def test_a_wrong_score_is_recomputed_and_the_answer_is_no(check, header):
    code, out, err = check(GAME.replace("22", "23").replace("score", header))
    assert (code, json.loads(out)) == (1, RESULT)
    assert err.endswith("game.tsv, line 3: SLA M8 V scores 22, not 23.\n")


def test_an_unknown_word_laid_is_a_no(check):
    code, _out, err = check(GAME.replace("SLA\tM8\tV\t22", "SLAR\tM8\tV\t"))
    assert (code, err.partition("game.tsv, ")[2]) == (1, "line 3: SLAR is not in the word list.\n")


def test_with_the_default_list_an_unknown_word_on_a_slip_waits(check):
    code, _out, err = check(slips=SLIPS.replace("KAT", "KTA"), words="default")
    assert (code, err) == (1, "Counted as zero until the jury rules: KTA.\n")


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("\tM8", "\tA1", "game.tsv, line 3: The word touches no tile"),
        ("\tM8", "\t88", 'game.tsv, line 3: "88" is no square'),
        ("\tV", "\tX", 'game.tsv, line 3: "X" is no direction'),
        ("SLAENRD", "SLAQQRD", "game.tsv, line 3: The rack has 2 x Q"),
        ("SLAENRD", "SLA", "game.tsv, line 3: A rack has 7 tiles"),
        ("2\tSLA", "3\tSLA", "game.tsv, line 3: The next turn is 2, not 3"),
        ("\t22", "\tveel", "game.tsv, line 3: Column score needs a whole number"),
        ("\track", "\tzak", "game.tsv, line 1: The header lacks: Rack"),
        ("turn\t", "# rules: chess\nturn\t", 'game.tsv, line 1: There is no rule set "chess"'),
        ("2,3,", "2,2,", "slips.csv, line 6: Line 5 has a slip of the same player"),
        ("2,3,", "9,3,", "slips.csv, line 6: Turn 9 has not been played"),
        ("2,3,", "#REF!,3,", "slips.csv, line 6: Column turn holds the spreadsheet error"),
        ("2,3,", "#N/B,3,", "slips.csv, line 6: Column turn holds the spreadsheet error"),
        ("2,3,", "2,0,", "slips.csv, line 6: A player's number is"),
        ("2,3,", "2,1.000,", "slips.csv, line 6: Column player needs a whole number"),
        ("2,3,", '2,3,"', "slips.csv, line 6: A quotation mark is not closed"),
        ("M9,V,22", "M9,V,22,5", "slips.csv, line 6: The row has more cells"),
        (",M9,V,22", "", "slips.csv, line 6: The row has fewer cells"),
        (",claimed", ",woord", 'line 1: The columns "word" and "woord" mean the same'),
    ],
)
def test_unusable_input_names_file_line_and_cause(check, old, new, sentence):
    code, out, err = check(GAME.replace(old, new), SLIPS.replace(old, new))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert sentence in err


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        (b"", "is empty"),
        (GAME.splitlines()[0], "holds no turns"),
        (b"PK\x03\x04rest", "damaged workbook"),
        (bytes(range(256)), "not a text file"),
        (b"x" * (LARGEST_TABLE + 1), "larger than 10 MB"),
        (GAME + GAME.splitlines(True)[2] * 200, "at most 200 turns"),
    ],
    ids=range(6),
)
def test_files_that_are_no_game(check, content, sentence):
    code, _out, err = check(content)
    assert (code, sentence in err) == (2, True)


def test_a_clubs_own_turn_limit_is_exported_and_read(check):
    assert game_tsv(Table(turn_limit=24).game).startswith("# turns: 24\n")
    assert "ended after turn 1" in check("# turns: 1\n" + GAME)[2]


def test_an_export_gives_the_same_result_with_rulings_late_slips_and_cancelled_turns(check):
    table = Table(FRENCH)
    table.collect("TA?ELSK")
    table.enter(1, "KALF H8 H")
    table.enter(2, "TAK H8 H")
    table.enter(3, "TAK H8 H", late=True)
    table.enter(4, "(K)AT H8 H")
    table.do(commands.RuleOnWord("KALF", accepted=True))
    table.do(commands.RuleOnWord("TAK", accepted=False))
    table.lay("KASTEL H8 H")
    table.collect("SLAENRD")
    table.enter(5, "")
    table.do(commands.CancelTurn(table.turn.id))
    assert check(game_tsv(table.game), slips_csv(table.game)) == (0, result_json(table.game), "")


def test_paper_points_and_a_void_turn_come_back_exactly(check, tmp_path):
    table = box_evening(Table())
    game, slips = game_tsv(table.game, with_list=True), slips_csv(table.game, with_list=True)
    code, out, err = check(game, slips)
    assert (code, out, err) == (0, result_json(table.game), "")
    result = json.loads(out)
    assert result["turns"] == [{"turn": 1, "score": 28}, {"turn": 2, "score": 0, "void": True}]
    assert [each["points"] for each in result["players"]] == [[28, 0], [12, 0], [0, 0], [9, 0]]
    files = tmp_path / "game.tsv", tmp_path / "slips.csv"
    read = check_files(*files, None, table.game.word_list, LEXICON).game
    assert [turn.verdicts for turn in read.turns] == [turn.verdicts for turn in table.game.turns]
    assert read.board == table.game.board
    assert (game_tsv(read, with_list=True), slips_csv(read, with_list=True)) == (game, slips)


def test_a_typed_file_may_have_only_points_and_a_zero_for_a_void_turn(check):
    game = GAME.replace("score\n", "score\tTelt niet\n").replace("\t22", "\t0\tja")
    code, out, _err = check(game, "Beurt;Speler;Punten op papier\n1;1;20 ?\n2;1;22\n3;1;\n")
    result = json.loads(out)
    assert (code, result["maximum"], result["players"][0]["points"]) == (0, 20, [20, 0])


def test_claimed_points_without_a_word_are_an_empty_slip(check):
    assert json.loads(check(slips=SLIPS.replace("2,1,,,,", "2,1,,,,22"))[1]) == RESULT


@pytest.mark.parametrize(
    ("row", "sentence"),
    [
        ("1,1,KAT,H8,H,12,", "its points or its word"),
        ("1,1,,,,12,yes", "missing slip cannot have points"),
        ("1,1,,,,10000,", "Give 0 to 9999 points"),
        ("9,1,,,,12,", "Turn 9 has not been played"),
    ],
)
def test_paper_points_that_cannot_be_right(check, row, sentence):
    code, _out, err = check(slips="turn,player,word,square,direction,paper_points,missing\n" + row)
    assert (code, sentence in err) == (2, True)


@pytest.mark.parametrize("no_word", ["", "-", "/"])
def test_a_dash_is_no_word_in_a_file_of_points(check, no_word):
    slips = f"turn,player,word,square,direction,claimed\n1,1,,,,20\n1,2,{no_word},,,0\n"
    _code, out, _err = check(slips=slips)
    assert [each["total"] for each in json.loads(out)["players"]] == [20, 0]


def test_an_exported_claim_without_a_word_stays_a_zero(check):
    table = Table()
    table.collect("TAFELSK")
    table.do(commands.EnterSlip(table.turn.id, 1, Slip(claimed=28)))
    table.lay("TAFEL H8 H")
    _code, out, _err = check(game_tsv(table.game), slips_csv(table.game))
    assert json.loads(out)["players"][0]["total"] == 0


def test_paper_points_do_not_excuse_a_lost_column_of_words(check):
    code, _out, err = check(slips="turn,player,square,direction,paper_points\n1,1,H8,H,")
    assert (code, "line 1: The header lacks: Word." in err) == (2, True)
