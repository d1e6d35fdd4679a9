"""The hints as they are shipped, and the file that holds them."""

import pytest

from kiosk.words import hint_file
from kiosk.words.hints import Hint, Kind, hint_for

TEXTS = {
    "DUBJE": "verkleinwoord van DUB",
    "MEIROZEN": "samenstelling van MEI en ROZEN",
    "DORPSPIANO": "samenstelling van DORP en PIANO",
    "WEGPUZZELT": "samenstelling van WEG en PUZZELT",
    "GEZEGT": "bekende spelfout voor GEZEGD",
    "RECHTZAAK": "bekende spelfout voor RECHTSZAAK",
    "ONMIDDELIJK": "bekende spelfout voor ONMIDDELLIJK",
    "HAGELS": "bekende spelfout voor HAGEL",
    # OpenTaal corrects it too, but it is a regular form of a rare verb.
    "TAPPEL": "vorm van het werkwoord TAPPELEN",
    "QUALITATE": "deel van de uitdrukking qualitate qua",
    "JIGJE": "verkleinwoord van JIG",
    "SMIDSETJE": "verkleinwoord van SMIDSE",
    "PERFORMEND": "vorm van het werkwoord PERFORMEN",
    "TAIGAHUT": "samenstelling van TAIGA en HUT",
    "ORFISME": "staat alleen in een ongecontroleerde lijst",
    "AMSTERDAM": "een naam: Amsterdam",
    "BELGISCH": "geschreven als Belgisch",
    "KM": "een afkorting: km",
    "AUTOS": "geschreven als auto's",
    # Another list may lack a word that the default list has.
    "TAFELTJE": "verkleinwoord van TAFEL",
    "ZWEMT": "vorm van het werkwoord ZWEMMEN",
    "KANTOOR": "staat in een open woordenlijst",
}


@pytest.mark.parametrize("word", TEXTS)
def test_it_says_what_is_known(dutch, word):
    assert hint_for(word).text == TEXTS[word]


@pytest.mark.parametrize("word", ["", "A", "XQZ", "ZZZZZZZZ", "+MEI", "-ROZEN", "KAT" * 5000])
def test_it_says_nothing_of_a_non_word(word):
    assert hint_for(word) is None


@pytest.mark.parametrize("word", ["PANNEKOEK", "ZONNENBLOEM", "STATIONWEG", "DORPSTRAAT"])
def test_a_wrong_link_makes_no_new_compound(word):
    hint = hint_for(word)
    assert hint is None or hint.kind is not Kind.COMPOUND


def test_two_rare_parts_make_no_compound():
    assert hint_for("TUINLEGUAAN") == Hint(Kind.COMPOUND, ("TUIN", "LEGUAAN"))
    assert hint_for("TAIGALEGUAAN") is None


def test_blanks_and_the_ij_tile_are_letters_like_the_others():
    assert hint_for("Ĳsje") == hint_for("IJSJE") == Hint(Kind.DIMINUTIVE, ("IJS",))


@pytest.mark.parametrize("kind", Kind)
def test_the_text_for_the_wall_names_no_word(dutch, kind):
    assert Hint(kind, ("MEI", "ROZEN")).kind_text == Hint(kind).text
    assert Hint(kind).text.islower()
    assert "{" not in Hint(kind).text


def test_the_file_gives_back_what_was_packed(tmp_path, monkeypatch):
    entries = {"DUB": ["x"], "DUBBEL": ["y", "DUBBELS"], "DUBJE": ["z", "DUB", "dub"], "EI": ["EI"]}
    monkeypatch.setattr(hint_file, "_LINES_IN_A_BLOCK", 3)
    monkeypatch.setattr(hint_file, "HINTS_FILE", tmp_path / "hints.zip")
    # Without their caches, which hold the shipped file.
    monkeypatch.setattr(hint_file, "_archive", hint_file._archive.__wrapped__)
    monkeypatch.setattr(hint_file, "_block", hint_file._block.__wrapped__)
    hint_file.HINTS_FILE.write_bytes(hint_file.packed(entries))
    assert {key: hint_file.look_up(key) for key in entries} == entries
    assert [hint_file.look_up(key) for key in ("AA", "DUBB", "ZZ")] == [[], [], []]


def test_a_word_is_looked_up_in_the_file_only_once(monkeypatch):
    first = hint_for("TUINLEGUAAN")
    monkeypatch.delattr("kiosk.words.hint_file.look_up")
    assert hint_for("TUINLEGUAAN") == first
