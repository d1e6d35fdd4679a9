import csv
import io
import json

import pygame
import pypdfium2
import pytest

from kiosk.cli.wiring import World, open_kiosk
from kiosk.console.access import Access
from kiosk.hall.requests import Request, StartGame
from kiosk.settings import Settings
from tests.running import simulated_kiosk

EMPTY_BOARD = ["." * 15] * 15


def test_the_demo_writes_files_that_give_its_result_and_repeats_for_a_seed(cli, tmp_path, data):
    first, second = tmp_path / "first", tmp_path / "second"
    for out in (first, second):
        assert cli("demo", "--fast", "--players", 12, "--seed", 3, "--out", out)[:2] == (0, "")
    result = (first / "result.json").read_text()
    assert result == (second / "result.json").read_text()
    assert cli("check", first / "game.tsv", "--slips", first / "slips.csv", "--json") == (
        0,
        result,
        "",
    )
    points = {each["player"]: each["points"] for each in json.loads(result)["players"]}
    slips = list(csv.DictReader(io.StringIO((first / "slips.csv").read_text())))
    zeros = [slip for slip in slips if not points[int(slip["player"])][int(slip["turn"]) - 1]]
    assert len(points) == 12
    assert {bool(slip["word"]) for slip in zeros} == {True, False}
    for scene in ("idle", "rack", "thinking", "writing", "collecting", "laid", "break", "result"):
        assert pygame.image.load(first / f"wall-{scene}.png").get_size() == (1920, 1080)
    assert not data.store.exists()


def test_the_demo_leaves_a_game_in_progress_alone(cli, data):
    with simulated_kiosk(data) as kiosk:
        kiosk.hall.submit(Request(StartGame()))
    code, _out, err = cli("demo", "--fast", "--data", data.path)
    assert (code, "game in progress" in err) == (2, True)
    with open_kiosk(data, Settings(), World()) as real:
        assert real.hall.wall().simulated, "a simulated game says so wherever it is opened"


def test_solve(cli, tmp_path, words_file):
    lines = [
        {"id": "a", "board": EMPTY_BOARD, "rack": "lefat"},
        {"id": 2, "board": EMPTY_BOARD, "rack": "Q"},
    ]
    (tmp_path / "in.jsonl").write_text("\r\n\r\n".join(map(json.dumps, lines)))
    code, out, _err = cli("solve", tmp_path / "in.jsonl", "--words", words_file, "--all")
    answers = [json.loads(line) for line in out.splitlines()]
    assert (code, all(answer.pop("search_us") > 0 for answer in answers)) == (0, True)
    top = {"word": "TAFEL", "square": "H8", "direction": "H"}
    assert answers == [
        {"id": "a", "top_score": 28, "tops": [top], "move_count": 9, "score_sum": 120 + 12 + 20},
        {"id": 2, "top_score": 0, "tops": [], "move_count": 0, "score_sum": 0},
    ]


@pytest.mark.parametrize(
    "line",
    [
        "{",
        "[" * 100_000,
        "[]",
        json.dumps({"board": EMPTY_BOARD}),
        json.dumps({"board": EMPTY_BOARD[1:], "rack": "A"}),
        json.dumps({"board": ["?" * 15] * 15, "rack": "A"}),
        json.dumps({"board": [1] * 15, "rack": "A"}),
        *(json.dumps({"board": EMPTY_BOARD, "rack": rack}) for rack in ("A1", "???", "A" * 8)),
    ],
    ids=range(10),
)
def test_a_bad_position_is_told_by_line_before_anything_is_written(cli, tmp_path, line):
    (tmp_path / "in.jsonl").write_text(
        json.dumps({"board": EMPTY_BOARD, "rack": "A"}) + "\n" + line
    )
    code, out, err = cli("solve", tmp_path / "in.jsonl")
    assert (code, out, err.count("\n"), "in.jsonl, line 2: " in err) == (2, "", 1, True)


def test_slips_print(cli, tmp_path):
    out = tmp_path / "slips.pdf"
    assert cli("slips", "print", "--players", "1-4", "--style", "compact", "--out", out)[0] == 0
    with pypdfium2.PdfDocument(out) as document:
        assert len(document) == 11


def test_a_link_given_as_output_is_written_through(cli, tmp_path):
    (tmp_path / "link.pdf").symlink_to(tmp_path / "real.pdf")
    cli("slips", "print", "--players", "1", "--out", tmp_path / "link.pdf")
    assert (tmp_path / "real.pdf").read_bytes().startswith(b"%PDF")


def test_doctor_reports_each_part_and_says_no_to_a_damaged_store(cli, data):
    data.settings.write_text("[devices]\nscanner = 'off'")
    code, out, _err = cli("doctor")
    table = " ".join(out.split())
    assert code == 0
    for row in ("Buzzer missing", "Scanner disabled", "Wall missing", "Word list ok", "Store ok"):
        assert row in table
    data.store.write_bytes(b"junk" * 999)
    assert cli("doctor")[0] == 1


def test_a_backup_goes_into_a_folder_that_is_not_there_yet(cli, tmp_path):
    cli("tournaments", "create", "Ronse")
    code, _out, said = cli("backup", "--out", f"{tmp_path}/stick/")
    assert (code, "on the same disk" in said) == (0, True)
    assert [each.suffix for each in (tmp_path / "stick").iterdir()] == [".zip"]


@pytest.mark.parametrize("command", ["games list", "words rulings set qat accepted"])
def test_a_command_does_not_hide_that_the_store_is_gone(cli, data, command):
    cli("tournaments", "create", "Ronse")
    cli("backup")
    data.store.unlink()
    code, _out, said = cli(*command.split())
    assert (code, "is gone" in said, data.store.exists()) == (2, True, False)


def test_pin(cli, data, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("123\n135790\n"))
    assert [cli("pin")[0], cli("pin")[0]] == [2, 0]
    Access(data.access).check("135790", "jury")


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (["games", "import", "game.gcg"], "kiosk classic import"),
        (["games", "import", "file", "--accept", "qí", "--refuse", "QI"], "for QI, not both"),
        (["players", "import", "file", "--rename", "3", "--new-person", "3"], "for 3, not both"),
        (["words", "bind", "club", "--off", "--up-to", "5"], "not both"),
        (["words", "import", "file", "--name=a", "--not-binding", "--binding-up-to=5"], "not both"),
        (["check", "absent.tsv"], "absent.tsv: This file or folder does not exist."),
        (["check", "."], "This is a folder"),
        (["check", "file", "--rules", "chess"], "choose from duplicate, french, french-joker"),
        (["check", "file", "--words", "absent"], "no word list or file called absent"),
        (["check", "file", "--words", "file", "--any-word"], "not both"),
        (["check", "file", "--words", "~absent"], "no word list or file called ~absent"),
        (["solve", "file"], "holds no positions"),
        (["demo", "--players", "0"], "--players"),
        (["demo", "--fast", "--out", "file"], "This is a file"),
        (["run", "--port", "99999"], "--port"),
        (["run", "--data", "file"], "This is a file"),
        (["slips", "print", "--players", "1", "--out", "."], "This is a folder"),
        (["slips", "print", "--players", "1", "--out", "file/slips.pdf"], "This is a file"),
        (["slips", "print", "--out", "new.pdf", "--turns", "9-1"], "no range"),
    ],
)
def test_bad_arguments_get_one_sentence_and_write_nothing(
    cli, tmp_path, monkeypatch, arguments, sentence
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    code, out, err = cli(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert sentence in err
    assert {path.name for path in tmp_path.iterdir()} - {"data"} == {"file"}
