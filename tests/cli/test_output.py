"""What a command is asked for goes to standard output, in a form that survives a pipe."""

import io
import json
import os
import subprocess
import sys

import pytest

from kiosk.cli.output import confirm, print_table

LONG_NAME = "Ωmega van den Broucke-Vanderstraeten de Meulenaere"
GCG = "#player1 a An\n#player2 b Bert\n>a: ACEHLST 8D CHATS +26 26\n>b: -3 +0 0\n"


@pytest.fixture
def files(tmp_path, monkeypatch, words_file, data):
    monkeypatch.chdir(tmp_path)
    data.settings.write_text(f"[game]\nwords = '{words_file}'")
    (tmp_path / "members.csv").write_text(f"nr,naam\n1,{LONG_NAME}\n2,Bert Maes\n")
    (tmp_path / "game.csv").write_text("turn,rack,word,square,direction\n1,TAFELSK,TAFEL,H8,H\n")
    (tmp_path / "slips.csv").write_text("turn,player,word,square,direction\n1,1,TAFEL,H8,H\n")
    (tmp_path / "game.gcg").write_text(GCG)


def test_answers_go_to_standard_output_and_changes_keep_it_for_json(cli, files, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("FORCE_COLOR", "1")
    game = "games import game.csv --slips slips.csv --day 2025-10-01"
    for command, out in {
        "players import members.csv": "",
        game: '{"id": 1}\n',
        "games label 1 --title Cup --counts": "",
        "classic import game.gcg": '{"id": 2}\n',
        "tournaments create Ronse --entrants members.csv --day 2025-10-02": '{"id": 1}\n',
        f"{game} --tournament 1": '{"id": 3}\n',
        "words import words.txt --name club": "",
        "words rulings set qat accepted": "",
        "players export --out members.xlsx": "",
    }.items():
        code, printed, said = cli(*command.split())
        assert (code, printed, bool(said)) == (0, out, True), (command, said)

    for command, row in {
        "players list": f"\n1\t{LONG_NAME}\t\t\tactive\n",
        "games list": "\n1\t01-10-2025\tCup\timported",
        "classic list": "\n2\t\tAn 26, Bert 0\t2\timported\n",
        "tournaments list": "\n1\t02-10-2025\tRonse\n",
        "tournaments standings 1": f"\t{LONG_NAME}\t",
        "season standings": f"\t1\t{LONG_NAME}\t1\t",
        "check game.csv --slips slips.csv --any-word": "\n1\tTAFELSK\tTAFEL H8 H\t",
        "words list": "\nclub\t",
        "words report club": "club: ",
        "words check tafel": "TAFEL is good",
        "words rulings list": "\nQAT\taccepted\t",
        "slips layout": "\nsquare ",
    }.items():
        code, out, _err = cli(*command.split())
        assert (code, row in out, "\x1b" in out) == (0, True, False), (command, out)
        assert json.loads(cli(*command.split(), "--json")[1]), command


def test_a_preview_goes_to_standard_output_and_its_remarks_do_not(cli, files):
    _code, out, err = cli("players", "import", "members.csv", "--preview")
    assert out == f"Number\tName\tChange\n1\t{LONG_NAME}\tnew\n2\tBert Maes\tnew\n"
    assert "Nothing has been saved" in err


@pytest.mark.parametrize("group", ["games", "classic", "players", "tournaments"])
def test_an_empty_list_names_the_data_folder(cli, data, group):
    code, out, err = cli(group, "list")
    assert (code, out, str(data.path) in err) == (0, "", True)


def test_a_cell_cannot_break_its_row(capsys):
    print_table(("a", "b"), [("one\ttwo\r\n", "\x1b[31m[red]")])
    assert capsys.readouterr().out == "a\tb\none two  \t [31m[red]\n"


def test_a_terminal_gets_aligned_columns(monkeypatch):
    monkeypatch.setattr("sys.stdout", terminal := io.StringIO())
    terminal.isatty = lambda: True
    print_table(("Name", "Points"), [("[red]An", 7), ("Bert", 120)])
    *_header, an, bert = terminal.getvalue().splitlines()
    assert (an.split(), bert.split()) == (["[red]An", "7"], ["Bert", "120"])
    assert len(an.rstrip()) == len(bert.rstrip())


def test_a_narrow_encoding_and_a_closed_pipe_give_no_traceback(cli, files, monkeypatch):
    cli("players", "import", "members.csv")
    command = [sys.executable, "-m", "kiosk", "players", "list"]
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, b"\\u03a9mega" in done.stdout, done.stderr) == (0, True, b"")

    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed_pipe:
        done = subprocess.run(command, stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("typed", "answer"), [("Ja", True), ("j", True), ("y", True), ("misschien\nnee", False)]
)
def test_a_question_takes_a_dutch_answer(dutch, monkeypatch, capsys, typed, answer):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed + "\n"))
    assert confirm("Doorgaan?") is answer
    out, err = capsys.readouterr()
    assert (out, err.startswith("Doorgaan? (ja/nee)")) == ("", True)


def test_a_question_without_an_answer_aborts(cli, dutch, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    code, _out, err = cli("pin")
    assert (code, err.endswith("Afgebroken.\n")) == (130, True)
