import json
import re
from pathlib import Path

import pytest

from kiosk.engine import commands
from kiosk.engine.classic import commands as classic
from kiosk.engine.notation import parse_move, parse_square
from kiosk.engine.rules import BlankSwap, Veto
from kiosk.engine.standings import standings
from kiosk.exchange.gcg_export import gcg_text
from kiosk.exchange.gcg_reading import read_gcg
from kiosk.exchange.gcg_replay import GcgReplay
from kiosk.settings.game import GameSettings
from kiosk.settings.rule_files import parse_rules
from tests.support import LEXICON, ClassicTable, outside

GAME = """#player1 one Simulated one
#player2 two Simulated two
#note a remark
that runs on
>two: ACEHLST 8D CHATS +26 26
>one: ?DEIORX H8 .Ix +2 2
>one: ?DEIORX -- -2 0
>two: -3 +0 26
>one: F6 OX(A) +12 12
>one: (challenge) +10 22
>two: (time) -10 16
"""


@pytest.fixture
def check(cli, tmp_path):
    def check(text, *options, encoding="utf-8"):
        (tmp_path / "game.GCG").write_text(text, encoding)
        return cli("check", tmp_path / "game.GCG", *options)

    return check


def totals(out):
    return [each["total"] for each in json.loads(out)["players"]]


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_every_move_and_final_score_of_real_games(cli, number):
    path = outside(f"games/english-classic-{number}.gcg")
    written = dict(re.findall(r">(player.):.* (\d+)$", path.read_text(), re.MULTILINE))
    status, out, err = cli("check", path, "--json")
    assert (status, err) == (0, "")
    assert totals(out) == [int(written["player1"]), int(written["player2"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_kind_of_line_however_the_file_was_saved(check, encoding):
    text = GAME.replace("one\n", "één\n", 1).replace(" ", " \t").replace("\n", " \r\n\r\n")
    status, out, err = check(text, "--json", encoding=encoding)
    assert (status, err, totals(out)) == (0, "", [22, 16])


def test_a_wrong_score_or_total_is_told_once(check):
    wrong = GAME.replace("+26 26\n>one: ?", "+24 24\n>one: ?").replace("+0 26", "+0 24")
    status, out, err = check(wrong.replace("-10 16", "-10 14").replace("10 22", "10 23"), "--json")
    assert (status, totals(out)) == (1, [22, 16])
    assert re.findall("line .*", err) == [
        "line 5: This scores 26, not 24.",
        "line 10: The total is 22, not 23.",
    ]


def test_words_are_looked_up_only_in_a_list_that_is_named(check, words_file):
    status, _out, err = check(GAME, "--words", words_file)
    assert (status, re.findall(r"(\w+) is not in", err)) == (1, ["CHATS", "OXA"])


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        (">two: -3", ">three: -3", "line 8: No #player line above"),
        (">two: -3", ">one: -3", "line 8: It is not this player's turn"),
        (">two: -3", ">two -3", "line 8: A move begins with"),
        ("+0 26", "", "line 8: A move ends with"),
        ("H8 .Ix", "H9 .Ix", "line 6: The dot on H9 stands for no tile"),
        ("8D CHATS", "8D CHAT5", "line 5: .* is no word"),
        ("8D CHATS", "88 CHATS", "line 5: .* is no square"),
        ("ACEHLST", "ACEHLSS", "line 5: The rack lacks T"),
        (">one: (challenge)", ">two: (challenge)", "line 10: The last word is not this player's"),
        ("#player2 two", "#player1 two", "line 2: This player is named twice"),
        (GAME, "turn,rack\n1,A", "is no GCG file"),
    ],
)
def test_a_line_that_cannot_be_played_is_named(check, old, new, sentence):
    status, _out, err = check(GAME.replace(old, new))
    assert (status, bool(re.search(sentence, err))) == (2, True), err


def test_an_exported_game_with_house_rules_reads_back_the_same():
    rules = GameSettings(rules="classic", tiles="dutch-ij").as_rules()
    table = ClassicTable("ABC", rules, veto=Veto.MORE, blank_swap=BlankSwap.BEFORE_A_MOVE)
    for command in (
        classic.PlayWord(parse_move("KAT H8 H")),
        classic.VetoWord(parse_move("TAFEL H8 H")),
        classic.PlayWord(parse_move("(T)AK H8 H"), "?AKEEEN"),
        classic.Challenge(),
        classic.SwapBlank(parse_square("H8")),
        classic.PlayWord(parse_move("T[IJ]D H8 V")),
        classic.Exchange(2, "QX"),
        classic.PlayWord(parse_move("KEK J8 V")),
        classic.Challenge(),
        classic.Pass("EEEEEEE"),
        classic.Penalise(2, 10),
        commands.EndGame(),
        classic.SettleRacks({1: "EEEEEEE", 2: "NNNNNNN", 3: "QXYZZWW"}),
    ):
        table.do(command)
    text = gcg_text(table.game)
    read = GcgReplay(read_gcg(Path("x.gcg"), text.encode()), table.game.word_list, LEXICON)
    assert (read.objections, read.game.rules) == ([], table.game.rules)
    assert (standings(read.game), read.game.board) == (standings(table.game), table.game.board)
    assert gcg_text(read.game) == text


def test_a_file_is_stored_and_comes_out_with_its_report(cli, check, tmp_path):
    check(GAME)
    (tmp_path / "english.txt").write_text("chats\nlatches\n")
    stored = cli("classic", "import", tmp_path / "game.GCG", "--words", tmp_path / "english.txt")
    assert json.loads(stored[1]) == {"id": 1}
    assert json.loads(cli("classic", "list", "--json")[1])[0]["finished"]
    assert json.loads(cli("games", "list", "--json")[1]) == []
    assert cli("classic", "export", 1, "--out", tmp_path / "out")[0] == 0
    assert totals(cli("check", tmp_path / "out" / "game.gcg", "--json")[1]) == [22, 16]
    assert "LATCHES H8 H: 82" in (tmp_path / "out" / "report.csv").read_text()
    assert (tmp_path / "out" / "report.pdf").read_bytes().startswith(b"%PDF")


def read_back(table):
    read = GcgReplay(
        read_gcg(Path("x.gcg"), gcg_text(table.game).encode()), table.game.word_list, LEXICON
    )
    assert (read.objections, standings(read.game)) == ([], standings(table.game))


def test_doubled_end_racks_of_several_players_read_back():
    rules = parse_rules('base = "classic-english"\ntiles = "A4/1 K4/3"\nrack_size = 2')
    table = ClassicTable("ABCD", rules)
    table.play("KA H8 H")
    table.do(classic.SettleRacks({2: "AK", 3: "AA", 4: "KK"}))
    assert table.totals == [8 + 50 + 2 * 12, 0, 0, 0]
    read_back(table)


def test_an_accepted_word_and_a_rack_that_spells_time_read_back():
    table = ClassicTable("AB", parse_rules('base = "classic"\nrack_size = 4'), challenges=False)
    table.do(commands.RuleOnWord("ZWAM", True))
    table.play("ZWAM H8 H")
    table.do(commands.EndGame())
    table.do(classic.SettleRacks({1: "TIME", 2: "EEEE"}))
    read_back(table)


def test_a_later_kiosks_own_lines_are_passed_over(check):
    assert check(GAME + "#kiosk-daylight x\n")[0] == 0
