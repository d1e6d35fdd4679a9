"""Which of the club's rulings count beside its word list."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from kiosk.club.rulings import club_rulings
from kiosk.engine.tiles import IJ
from kiosk.store.rulings import Ruling, Rulings
from tests.support import ROOT


@pytest.fixture
def words(cli, tmp_path):
    """Runs `kiosk words`. An argument with a newline becomes a file with that text."""

    def run(*arguments):
        for place, argument in enumerate(arguments := list(arguments)):
            if "\n" in str(argument):
                arguments[place] = tmp_path / f"file-{place}.txt"
                arguments[place].write_text(argument)
        code, out, told = cli("words", *arguments)
        assert code != 2, told
        return out + told

    return run


@pytest.fixture
def good(words):
    def among(*asked):
        return [
            each["word"] for each in json.loads(words("check", *asked, "--json")) if each["good"]
        ]

    words("import", "kat\nzee\n", "--name", "own", "--use")
    return among


def guess(words):
    words("rulings", "set", "falest", "accepted")
    words("rulings", "set", "snaft", "refused")
    words("rulings", "set", "kat", "accepted")


def test_guesses_give_way_to_a_binding_list_and_the_import_names_them(words, good):
    guess(words)
    told = words("import", "kat\nsnaft\n", "--name", "swl", "--binding", "--use")
    assert good("falest", "snaft", "kat") == ["SNAFT", "KAT"]
    assert words("pattern", "*").split() == ["KAT", "SNAFT"]
    assert ["FALEST" in told, "SNAFT" in told, "KAT" in told] == [True, True, False]
    report = json.loads(words("report", "swl", "--json"))
    assert [each["word"] for each in report["overruled"]] == ["FALEST", "SNAFT"]


def test_guesses_give_way_only_as_far_and_as_long_as_the_list_binds(words, good):
    guess(words)
    words("import", "kat\nsnaft\n", "--name", "swl", "--use")
    assert good("falest", "snaft") == ["FALEST"]
    assert "SNAFT" in words("bind", "swl", "--up-to", 5)
    assert good("falest", "snaft") == ["FALEST", "SNAFT"]
    words("use", "own")
    assert good("falest", "snaft") == ["FALEST"]


def test_a_ruling_against_a_binding_list_stands_unless_the_word_was_too_long_for_it(words, good):
    words("import", "kat\nsnaft\n", "--name", "swl", "--binding-up-to", 5, "--use")
    guess(words)
    assert good("falest", "snaft") == ["FALEST"]
    words("bind", "swl")
    assert good("falest", "snaft") == []


@pytest.mark.parametrize("mark", ["--binding", "--not-binding"])
def test_any_ruling_gives_way_to_an_update_that_names_its_word(words, good, mark):
    words("import", "kat\nsnaft\n", "--name", "swl", mark, "--use")
    guess(words)
    # The list says both already, so only the rulings change.
    assert "FALEST" in words("update", "swl", "--add", "+snaft\n-falest\n")
    assert good("falest", "snaft") == ["SNAFT"]
    words("undo", "swl")
    assert good("falest", "snaft") == ["FALEST"]
    words("update", "swl", "--add", "+snaft\n-falest\n")
    words("rulings", "set", "falest", "accepted")
    assert good("falest", "snaft") == ["FALEST", "SNAFT"]


def test_a_new_edition_overrules_where_it_differs_and_revives_nothing(words, good):
    words("import", "kat\nzee\n", "--name", "swl", "--binding", "--use")
    guess(words)
    words("rulings", "set", "qi", "accepted")
    words("update", "swl", "--remove", "falest\n")
    words("import", "snaft\nzee\n", "--name", "swl")
    assert good("falest", "snaft", "kat", "qi") == ["SNAFT", "QI"]


def test_an_update_of_another_list_overrules_nothing(words, good):
    guess(words)
    words("update", "own", "--remove", "falest\n", "--as", "other")
    assert good("falest") == ["FALEST"]


def store_of_format_1(data, *statements):
    """Game 1 was played on 25 December 2026, when the club also refused KM."""
    data.path.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests/store/formats/1.sqlite", data.store)
    with closing(sqlite3.connect(data.store)) as db, db:
        for statement in statements:
            db.execute(statement)


def list_of_format_1(data, day):
    index = b"KAT\nKM\n"
    label = {
        "name": "SWL",
        "digest": hashlib.sha256(index).hexdigest(),
        "words": 2,
        "binds_up_to": 13,
        "day": day,
        "source": "swl.txt",
        "options": {"accents": True, "joined": False, "shortest": 2, "longest": 15},
        "report": {"taken": 2, "repeated": 0, "left_out": {}},
        "updates": [],
    }
    data.word_lists.mkdir()
    (data.word_lists / "swl.list").write_bytes(json.dumps(label).encode() + b"\n" + index)


@pytest.mark.parametrize(("imported_on", "stands"), [("2026-12-25", True), ("2026-12-26", False)])
def test_a_ruling_of_format_1_stands_if_the_binding_list_was_there(
    data, words, imported_on, stands
):
    store_of_format_1(data)
    list_of_format_1(data, imported_on)
    assert ("the club has refused it" in words("check", "km", "--words", "swl")) is stands


def test_a_ruling_of_format_1_gives_way_to_a_list_that_comes_after_the_upgrade(data, words):
    store_of_format_1(data, "UPDATE rulings SET day = '2999-01-01'")
    words("import", "km\n", "--name", "swl", "--binding", "--use")
    assert "KM is good" in words("check", "km")


@pytest.mark.parametrize(("binds_up_to", "was_binding"), [(0, False), (13, True)])
def test_a_game_of_format_1_shows_whether_its_ruling_was_a_guess(data, binds_up_to, was_binding):
    store_of_format_1(
        data,
        "UPDATE games SET simulated = 0",
        f"""UPDATE events SET body = json_set(body, '$.word_list.binds_up_to', {binds_up_to})
        WHERE kind = 'GameStarted'""",
        """INSERT INTO events (game, request, kind, body)
        VALUES (1, '', 'WordRuled', '{"word": "KM", "accepted": false}')""",
    )
    assert [each.list_was_binding for each in club_rulings(data)] == [was_binding]


@pytest.mark.parametrize(("first", "second"), [("IJSX", f"{IJ}SX"), (f"{IJ}SX", "IJSX")])
def test_a_word_has_one_ruling_however_its_ij_is_laid(records, first, second):
    rulings = Rulings(records.database)
    rulings.remember(Ruling(first, True, "", "", date(2025, 10, 1)))
    rulings.remember(Ruling(second, False, "", "", date(2025, 10, 8)))
    assert [each.accepted for each in rulings.all()] == [False]
    rulings.forget(first)
    assert rulings.all() == []
