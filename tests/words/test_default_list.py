"""The list as it is shipped, and the rules that made it."""

import re

import pytest

from kiosk.support.files import DataFolder
from kiosk.words.library import Library
from kiosk.words.lookup import spelled
from scripts.dutch.assembly import Assembly
from scripts.dutch.evidence import Evidence
from scripts.dutch.nouns import diminutives
from scripts.dutch.review import Review, read_review
from scripts.dutch.spelling import closed, opened
from tests.support import ROOT

GOOD = {
    "subjunctives": "lope werke opbelle leve verhuize",
    "present participles": "gaande zwemmend afwassende",
    "separable verbs": "opbel wegliep afwast uitgewerkte",
    "diminutives": "boompje balletje koninkje autootje cafeetje tafeltje blaadje wandelingetje",
    "adjectives": "moois groters lieve zwakke kwaadste",
    "accents dropped": "reunie cafe skien",
}
BAD = {
    "wrong suffixes": "boomtje baltje koningje autotje tafelpje manje wandelinkje jongentje",
    "wrong tenses": "werkde leefte schopde zitt geloopt zwemde wordde aankunde",
    "wrong word class": "mooitje gewerkend tafelst logischs elkje docents vrijheidslief",
    "names": "amsterdam renault europa januaris tibetaans",
    "abbreviations": "km cd wc tv btw dvd hbo vmbo enz etc kcal mg febr",
    "Roman numerals": "ii iv xiv xviii mcm",
    "old spellings": "ruggegraat pannekoek kado vosch produkt",
    "joined": "autos meeeten zeeegel",
}


@pytest.fixture(scope="module")
def default():
    return Library(DataFolder(None)).open()


@pytest.mark.parametrize("kind", GOOD)
def test_it_has(default, kind):
    assert [word for word in GOOD[kind].split() if word.upper() not in default.lexicon] == []


@pytest.mark.parametrize("kind", BAD)
def test_it_keeps_out(default, kind):
    assert [word for word in BAD[kind].split() if word.upper() in default.lexicon] == []


def test_it_is_not_binding_and_follows_the_review(default):
    review, words = read_review(), set(default.lexicon.index.decode().lower().split())
    assert default.pin.binds_up_to == 0
    assert {word for word in words if len(word) < 4} == review.short
    assert not words & review.refused
    assert re.fullmatch(b"[A-Z\n]+", default.lexicon.index)


def test_joined_words_are_a_choice(data):
    joined = Library(data).open("default-joined").lexicon
    assert all(word in joined for word in ("AUTOS", "MEEETEN", "TAFEL"))
    assert not any(word in joined for word in ("CDS", "TVGIDS"))


def test_syllables_open_and_close():
    assert opened("boom") == {"bom"}
    assert opened("lief") == {"lief", "liev"}
    assert opened("bal") == {"bal", "ball"}
    assert [closed(stem) for stem in ("bakk", "lev", "reiz")] == [{"bak"}, {"leef"}, {"reis"}]
    assert closed("bedel") == {"bedel", "bedeel"}


def test_diminutives_that_spelling_decides():
    nouns = ("huis", "tuin", "film", "bal", "ring", "menu", "taxi")
    smalls = ("huisje", "tuintje", "filmpje", "balletje", "ringetje", "menuutje", "taxietje")
    assert [diminutives(noun) for noun in nouns] == [{small} for small in smalls]


def test_the_rules_take_from_wiktionary_only_what_they_can_explain():
    evidence = Evidence(
        checked={"hopen", "hoop", "hoopt", "Renault", "kantoor", "kantoren", "km"},
        lemmas={"hoopte": "hopen", "hoopde": "hopen", "gehoopt": "hopen", "kantoren": "kantoor"}
        | {word: word for word in ("renault", "cantoor", "hopen")},
    )
    evidence.classes["verb"] = {"hopen", "afhopen"}
    evidence.classes["noun"] = {"kantoor", "renault", "cantoor"}
    words = set(Assembly(evidence, Review(frozenset(), frozenset({"afhope"}))).words())
    verb = {"hopen", "hoop", "hoopt", "hoopte", "hoopten", "hopend", "hopende"}
    assert words == {
        *verb,
        *("hope", "gehoopt", "afgehoopt", "afgehoopte"),
        *(f"af{form}" for form in verb),
        *("kantoor", "kantoren", "kantoortje", "kantoortjes"),
    }


def test_the_judged_sample_is_of_the_list_as_shipped(default):
    lines = (ROOT / "scripts/dutch/reviewed/sample.tsv").read_text("utf-8").splitlines()[3:]
    assert len(lines) == 300
    assert all(spelled(line.split()[0]) in default.lexicon for line in lines)
