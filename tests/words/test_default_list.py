"""The list as it is shipped."""

import re

import pytest

from kiosk.engine.notation import drop_accents
from kiosk.support.files import DataFolder
from kiosk.words.library import Library
from scripts.dutch import samples
from scripts.dutch.review import read_review, read_sample
from scripts.dutch.sources import read_corrections

GOOD = {
    "subjunctives": "lope werke opbelle leve verhuize",
    "present participles": "gaande zwemmend afwassende",
    "separable verbs": "opbel wegliep afwast uitgewerkte",
    "diminutives": "boompje balletje koninkje autootje cafeetje tafeltje blaadje wandelingetje",
    "adjectives": "moois groters lieve zwakke kwaadste",
    "adjectives and participles as nouns": "ijdelen vlijtigen dappersten puzzelenden",
    "strong participles as nouns": "gebrokene gebrokenen verdorvenen onbezonnenen",
    "degrees of adjectives without -e": "cleanst coolst verlegenst bekrompenst",
    "adjectives that end like a numeral": "katachtigst vetachtigs",
    "separable verbs that resemble another": "meeveert omhaakte inveegde",
    "verbs in -eren after a vowel": "evacuere obstrueer tatoeerend royerend",
    "verbs that OpenTaal has only as an infinitive": "meefietst doorglipte neerklapt",
    "compounds whose last part is often made small": "opzegbriefje toiletkastjes",
    "doers in -ster": "blogster duiksters",
    "accents dropped": "reunie cafe skien",
}
BAD = {
    "wrong suffixes": "boomtje baltje koningje autotje tafelpje manje wandelinkje jongentje",
    "wrong tenses": "werkde leefte schopde zitt geloopt zwemde wordde aankunde",
    "wrong word class": "mooitje gewerkend tafelst logischs elkje docents vrijheidslief",
    "numerals as adjectives": "derdehalfs anderhalfs tachtigs",
    "names": "amsterdam renault europa januaris tibetaans",
    "abbreviations": "km cd wc tv btw dvd hbo vmbo enz etc kcal mg febr",
    "Roman numerals": "ii iv xiv xviii mcm",
    "old spellings": "ruggegraat pannekoek kado vosch produkt",
    "forms of a false verb": "gehoort gezegt stukkende steekhoude steenwerpe houwde gewordende",
    "mistakes in Wiktionary": "rechtzaak oorsponkelijk uchtend boomerang bizonnetje boonsoep",
    "endings that a word does not take": "binnensts datistje dysforietjes abusievelijke bekwamst",
    "plurals that OpenTaal passed over": "opgaves voorwaardes industries gamepaden",
    "refused by OpenTaal's own checker": "bloknoot belastingsdruk zeeland",
    "sounding like a rare word": "opgeschut blindde onderkoelt",
    "informal or misspelled diminutives": "ukkies broekies hemmetjes bloementjes",
    "diminutives of what is not counted": "bakboordje kokosmelkje schraapzuchtje",
    "adverbs with -s": "recentelijks gewoonlijks",
    "parts of a phrase": "qualitate acte actetjes pectoris uursdienst",
    "weak forms of a strong verb": "nagedenkt meegedenkt ingerijgd",
    "verbs that have only an infinitive": "leerlooit schoonreden",
    "participles of verbs without an object": "omgewaarde meegewandelde",
    "plurals that nobody uses": "hagels menieen toens vaaks",
    "foreign words that look like compounds": "diamond chocolat",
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


def test_no_form_that_opentaal_corrects_is_good(default):
    marked = [drop_accents(word).upper() for word in read_corrections()]
    assert "TAPPEL" in marked
    assert [word for word in marked if word in default.lexicon] == []


def test_joined_words_are_a_choice(data):
    joined = Library(data).open("default-joined").lexicon
    assert all(word in joined for word in ("AUTOS", "MEEETEN", "TAFEL"))
    assert not any(word in joined for word in ("CDS", "TVGIDS"))


@pytest.mark.parametrize("name", samples.SIZES)
def test_each_sample_is_of_the_list_as_shipped_and_has_passed(default, name):
    labels = read_sample(name).labels
    assert len(labels) == samples.SIZES[name]
    assert [word for word in labels if word.upper() not in default.lexicon] == []
    not_right = [word for word, label in labels.items() if label != "right"]
    assert len(not_right) <= (1 if name == samples.WHOLE_LIST else 0)
