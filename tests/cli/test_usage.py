"""Help and usage errors follow the language."""

import json
import re
import shlex
import subprocess
import sys

import click
import pytest

from kiosk.cli import kiosk
from kiosk.cli.usage import translated
from kiosk.engine.search.compiled import IS_BUILT


def command_tree(command=kiosk, path=()):
    yield path, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from command_tree(command.get_command(None, name), (*path, name))


def runs_of_three_words(text):
    words = re.findall(r"\S+", text)
    runs = zip(words, words[1:], words[2:], strict=False)
    return {run for run in runs if all(re.fullmatch("[A-Z]?[a-z]+[.,]?", word) for word in run)}


def test_every_command_option_and_argument_has_help():
    for path, command in command_tree():
        assert command.help, path
        for parameter in command.params:
            assert parameter.help, (path, parameter.name)


@pytest.mark.parametrize(("language", "usage"), [("nl", "Gebruik:"), ("fy", "Gebrûk:")])
def test_no_english_is_left_in_any_help(cli, monkeypatch, language, usage):
    clicks_own = "Usage|Options|Commands|Positional|default:|required|For example|<="
    placeholders = r"\b(OPTIONS|COMMAND|ARGS|FILE|DIR|NAME|NUMBER|TEXT|INTEGER|PATH)\b"
    for path, command in command_tree():
        monkeypatch.setenv("KIOSK_LANGUAGE", language)
        code, out, err = cli(*path, "--help")
        assert (code, out.split()[0], err) == (0, usage, "")
        assert not re.search(f"{clicks_own}|{placeholders}", out), path
        monkeypatch.setenv("KIOSK_LANGUAGE", "en")
        _usage_line, text = cli(*path, "-h")[1].split("\n", 1)
        english = runs_of_three_words(text.split("For example:")[0])
        assert ("Show", "this", "message") in english
        assert not english & runs_of_three_words(out), path
        for parameter in command.params:
            assert parameter.help not in " ".join(out.split()), path


def test_every_example_is_a_valid_command_line():
    idle = translated(kiosk, str, callback=lambda **_values: None)
    examples = [line for _path, each in command_tree() for line in (each.epilog or "").splitlines()]
    assert len(examples) > 20
    for example in examples:
        words = shlex.split(example)
        idle.main(words[words.index("kiosk") + 1 :], standalone_mode=False)


@pytest.mark.parametrize(
    ("arguments", "english", "dutch_text"),
    [
        (
            "gmes",
            "No such command 'gmes'. Did you mean 'games'?",
            "bestaat niet. Bedoel je 'games'?",
        ),
        ("words pord", "Did you mean one of", "Bedoel je een van deze: 'export', "),
        ("games --", "Missing command.", "Er ontbreekt een opdracht."),
        ("check", "Missing argument 'FILE'.", "Je moet nog opgeven: 'BESTAND'."),
        ("games export 1", "Missing option '--out'.", "deze optie opgeven: '--out'."),
        (
            "words rulings set qat",
            "Choose from: accepted, refused.",
            "Kies uit: accepted, refused.",
        ),
        ("demo --colour", "No such option '--colour'.", "De optie '--colour' bestaat niet."),
        ("demo --seed", "requires an argument.", "Na de optie '--seed' hoort een waarde."),
        ("demo --fast=1", "does not take a value.", "hoort geen waarde."),
        ("demo 1", "extra argument (1).", "Dit is te veel: 1."),
        ("demo 1 2", "extra arguments (1 2).", "Dit is te veel: 1 2."),
        ("demo --seed x", "Invalid value for '--seed'", "Ongeldige waarde voor '--seed'"),
        ("demo --seed x", "not a valid whole number.", "'x' is geen geheel getal."),
        ("demo --players x", "not a valid whole number.", "'x' is geen geheel getal."),
        ("demo --players 0", "not in the range 1 to 500.", "0 kan niet; kies 1 tot en met 500."),
        ("run --wall {x}", "'{x}' is not one of 'window'", "'{x}' kan niet; kies uit 'window'"),
        ("games delete 0", "no number from the list", "'0' is geen nummer uit de lijst"),
        ("games delete " + "9" * 30, "no number from the list", "geen nummer uit de lijst"),
        ("games label 1 --day soon", "Write the day as", "Schrijf de dag als"),
        ("games list --x", "See 'kiosk games list --help'.", "Zie 'kiosk games list --help'."),
        ("check absent.tsv", "does not exist.", "bestaat niet."),
    ],
)
def test_each_kind_of_usage_error(cli, monkeypatch, arguments, english, dutch_text):
    for language, expected in (("en", english), ("nl", dutch_text)):
        monkeypatch.setenv("KIOSK_LANGUAGE", language)
        code, out, err = cli(*arguments.split())
        assert (code, out, err.count("\n")) == (2, "", 1)
        assert expected in err


def test_a_group_without_a_command_shows_its_help_as_an_error(cli, dutch):
    code, out, err = cli("games")
    assert (code, out, "Opdrachten:\n" in err) == (2, "", True)


def test_the_language_comes_from_the_data_folder_that_is_named(cli, dutch, tmp_path, monkeypatch):
    assert cli("--help")[1].startswith("Gebruik:")
    (tmp_path / "settings.toml").write_text("language = 'fy'")
    assert cli("games", "list", "--help", "--data", tmp_path)[1].startswith("Gebrûk:")
    assert "bestiet net" in cli("games", "list", "--wrong", f"--data={tmp_path}")[2]
    monkeypatch.setenv("KIOSK_LANGUAGE", "en")
    assert cli("games", "list", "--data", tmp_path, "--help")[1].startswith("Usage:")


def test_check_speaks_the_clubs_language(cli, dutch, data):
    data.settings.write_text("language = 'en'")
    assert "does not exist" in cli("check", "absent.tsv", "--any-word")[2]


def test_help_is_given_although_the_settings_are_broken(cli, dutch, data):
    data.settings.write_text("[game")
    assert cli("restore", "--help")[1].startswith("Gebruik:")


def test_asking_for_help_does_not_run_the_command(cli, data):
    assert cli("tournaments", "create", "Ronse", "--help")[0] == 0
    assert not data.store.exists()


def test_a_usage_error_raised_by_a_running_command_is_shown_too(cli, monkeypatch):
    def refuse(*_arguments):
        raise click.UsageError("Not today.")

    monkeypatch.setattr("kiosk.cli.games.club_records", refuse)
    code, _out, err = cli("games", "list")
    assert (code, err.startswith("Not today.")) == (2, True)


def test_solve_loads_neither_the_help_nor_the_settings_nor_a_catalogue(dutch, tmp_path, words_file):
    (tmp_path / "in.jsonl").write_text(json.dumps({"board": ["." * 15] * 15, "rack": "KAT"}))
    command = ["-X", "importtime", "-m", "kiosk", "solve", tmp_path / "in.jsonl"]
    done = subprocess.run(
        [sys.executable, *command, "--words", words_file], capture_output=True, text=True
    )
    loaded = set(re.findall(r"\| +(\S+)$", done.stderr, re.M))
    assert (done.returncode, "click" in loaded) == (0, True)
    # Without the compiled search, solve says so, and that needs the catalogue.
    unwanted = {"kiosk.cli.usage", "pydantic", "rich"} | ({"babel"} if IS_BUILT else set())
    assert not loaded & unwanted
