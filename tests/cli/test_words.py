import io
import json
import re
from pathlib import Path

import pypdfium2
import pytest

from tests.support import outside


@pytest.fixture
def club_list(cli, tmp_path):
    (tmp_path / "list.csv").write_text(
        "woord;punten\nen;2\nqi;11\nkat;6\ntak;6\nreünie;9\nGent;7\n"
    )
    code, out, told = cli("words", "import", tmp_path / "list.csv", "--name", "club", "--use")
    assert (code, out) == (0, "")
    return told


def test_an_import_reports_and_exports(cli, club_list):
    assert "Taken: 5 words" in club_list
    assert "Gent" in club_list
    assert cli("words", "export", "--words", "club")[:2] == (0, "EN\nKAT\nQI\nREUNIE\nTAK\n")
    assert json.loads(cli("words", "report", "club", "--json")[1])["report"]["taken"] == 5


def test_check_answers_by_the_list_in_use_and_its_mark(cli, club_list):
    assert cli("words", "check", "kat", "Reünie")[0] == 0
    cli("words", "bind", "club", "--up-to", 3)
    code, told, _err = cli("words", "check", "kat", "vis", "tafel")
    assert code == 1
    assert "VIS is not allowed" in told
    assert "TAFEL is not in the list; the jury decides" in told
    assert cli("words", "check", "tafel", "--words", "default")[0] == 0
    assert cli("words", "check", "kat", "--words", "none")[0] == 2


def test_choosing_updating_and_removing_a_list(cli, club_list, tmp_path):
    (tmp_path / "new.txt").write_text("+vis\n-qi\n")
    assert (
        "Added: 1. Removed: 1" in cli("words", "update", "club", "--add", tmp_path / "new.txt")[2]
    )
    assert cli("words", "check", "qi")[0] == 1
    cli("words", "undo", "club")
    assert cli("words", "check", "qi")[0] == 0
    assert cli("words", "remove", "club")[0] == 2
    cli("words", "use", "default")
    assert cli("words", "remove", "club")[0] == 0
    lists = json.loads(cli("words", "list", "--json")[1])
    assert [(each["name"], each["in_use"]) for each in lists] == [
        ("default", True),
        ("default-joined", False),
    ]


def test_anagrams_and_patterns(cli, club_list):
    assert cli("words", "anagram", "ak?")[1] == "KAT\nTAK\n"
    assert cli("words", "anagram", "taken", "--shorter")[1] == "KAT\nTAK\nEN\n"
    assert cli("words", "pattern", "*n*")[1] == "EN\nREUNIE\n"
    assert cli("words", "pattern", "x.")[:2] == (1, "")


def test_rulings_go_before_the_list_also_on_the_sheet(cli, club_list, tmp_path):
    cli("words", "rulings", "set", "qi", "refused", "--reason", "=1+1")
    cli("words", "rulings", "set", "ex", "accepted", "--by", "Jury")
    assert [cli("words", "check", word)[0] for word in ("qi", "ex")] == [1, 0]
    assert cli("words", "sheet", "--out", tmp_path / "sheet.pdf")[0] == 0
    (page,) = pypdfium2.PdfDocument(tmp_path / "sheet.pdf")
    assert page.get_textpage().get_text_range().split()[-3:] == ["E", "EN", "EX"]
    assert ";'=1+1" in cli("words", "rulings", "export")[1]
    cli("words", "rulings", "forget", "qi")
    assert [each["word"] for each in json.loads(cli("words", "rulings", "list", "--json")[1])] == [
        "EX"
    ]


def test_an_import_that_keeps_little_changes_nothing_until_someone_agrees(
    cli, club_list, tmp_path, monkeypatch
):
    (file := tmp_path / "odd.txt").write_text("vis\n" + "vis-net\n" * 20)
    code, _out, told = cli("words", "import", file, "--name", "club")
    assert (code, "1 word from 21 lines" in told, "--anyway" in told) == (2, True, True)
    assert cli("words", "update", "club", "--add", file)[0] == 2
    assert cli("words", "check", "vis")[0] == 1
    assert cli("words", "update", "club", "--add", file, "--anyway")[0] == 0
    for answer, expected in (("n\n", 2), ("y\n", 0)):
        monkeypatch.setattr("sys.stdin", terminal := io.StringIO(answer))
        terminal.isatty = lambda: True
        assert cli("words", "import", file, "--name", "club")[0] == expected
    assert cli("words", "export")[1] == "VIS\n"


def test_check_gives_a_hint_only_for_a_word_that_waits_for_the_jury(cli, club_list):
    assert "a name: Amsterdam" in cli("words", "check", "amsterdam")[1]
    cli("words", "bind", "club")
    (answer,) = json.loads(cli("words", "check", "amsterdam", "--json")[1])
    assert (answer["good"], answer["status"], answer["hint"]) == (False, "unlisted", "")


def test_a_list_imported_with_joined_words_takes_them_in_a_game_file(cli, tmp_path):
    (words := tmp_path / "w.txt").write_text("mama's\nsamen\n")
    (game := tmp_path / "g.csv").write_text(
        "turn,rack,word,square,direction\n1,MAMASEN,mama's,H8,H\n"
    )
    (slips := tmp_path / "s.csv").write_text("turn,player,word,square,direction\n1,1,MAMA'S,H8,H\n")
    cli("words", "import", words, "--name", "club", "--joined")
    code, out, _told = cli("check", game, "--slips", slips, "--words", "club", "--json")
    assert (code, json.loads(out)["players"][0]["total"]) == (0, 24)


@pytest.mark.parametrize("kind", ["f6", "g1", "g5", "g6"])
def test_the_outside_cases(cli, kind, tmp_path, monkeypatch):
    folder = outside("records")
    monkeypatch.chdir(folder)
    cases = [case for case in json.loads(Path("cases.json").read_text()) if case["id"][:2] == kind]
    assert cases
    for case in cases:
        code, out, _told = cli(*case["args"])
        assert code == case["expect"]["exit"]
        assert all(re.search(pattern, out) for pattern in case["expect"]["stdout_has"])
        if then := case.get("then"):
            cli(*(argument.format(tmp=tmp_path) for argument in then["args"]))
            written = Path(then["file"].format(tmp=tmp_path)).read_text()
            assert all(re.search(pattern, written) for pattern in then["file_has"])
