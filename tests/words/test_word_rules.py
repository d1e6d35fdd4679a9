"""The rules that make the default list and its hints, on a few words."""

import pytest

from scripts.dutch.assembly import Assembly
from scripts.dutch.evidence import Evidence
from scripts.dutch.hints import Hints
from scripts.dutch.review import Review, draw
from scripts.dutch.spelling import closed, diminutives, opened


def build(checked, wiktionary=None, frequencies=None, review=None, more=None, **classes):
    """The good words and the hints. `wiktionary` gives the forms of each lemma."""
    evidence = Evidence(set(checked.split()), frequencies=frequencies or {}, **more or {})
    for lemma, forms in (wiktionary or {}).items():
        for form in (lemma, *forms.split()):
            evidence.lemmas.setdefault(form, set()).add(lemma)
    evidence.classes.update({name: set(words.split()) for name, words in classes.items()})
    assembly = Assembly(evidence, review or Review())
    words = assembly.words()
    return set(words), Hints(assembly, words).entries()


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
    words, _hints = build(
        "hopen hoop hoopt hoopte Renault kantoor kantoren km",
        {
            "hopen": "hoopte hoopde gehoopt",
            "afhopen": "afhoopt afhoopte afgehoopt afgehoopte",
            "kantoor": "kantoren",
            "renault": "",
            "cantoor": "",
        },
        review=Review(refused=frozenset({"afhope"})),
        verb="hopen afhopen",
        noun="kantoor renault cantoor",
    )
    verb = {"hopen", "hoop", "hoopt", "hoopte", "hoopten", "hopend", "hopende"}
    assert words == {
        *verb,
        *("hope", "gehoopt", "afgehoopt", "afgehoopte"),
        *(f"af{form}" for form in verb),
        *("kantoor", "kantoren", "kantoortje", "kantoortjes"),
    }


def test_a_participle_makes_no_verb_of_a_word_in_ge():
    checked = "gehoren gehoord gehoorde gehoorden"
    words, _hints = build(checked, {"gehoren": "gehoord gehoorde"}, verb="gehoren")
    assert words == set(checked.split())


def test_a_lemma_that_only_wiktionary_has_gives_hints_and_no_good_words():
    words, hints = build("tafel", {"glipperen": "glippert glipperde"}, verb="glipperen")
    assert words == {"tafel"}
    assert hints["GLIPPERT"] == ["verb", "GLIPPEREN"]
    assert "GLIPPERE" not in hints


def test_every_regular_form_of_a_verb_that_wiktionary_conjugates_has_a_hint():
    words, hints = build("tafel", {"glipperen": "glipper glippert glipperde"}, verb="glipperen")
    assert words == {"tafel"}
    assert hints["GLIPPERDEN"] == hints["GLIPPERENDE"] == ["verb", "GLIPPEREN"]


def test_a_strong_participle_is_a_noun_only_if_it_is_said_of_people():
    review = Review(said_of_people=frozenset({"gebroken"}))
    words, hints = build("gebroken gebakken", review=review, adj="gebroken gebakken")
    assert words == {"gebroken", "gebrokene", "gebrokenen", "gebakken"}
    assert hints["GEBAKKENE"] == ["adjective", "GEBAKKEN"]


def test_degrees_of_a_loanword_that_only_wiktionary_shows_get_a_hint():
    words, hints = build("shabby", {"shabby": "shabbyst"}, adj="shabby")
    assert words == {"shabby"}
    assert hints["SHABBYER"] == hints["SHABBYSTE"] == ["adjective", "SHABBY"]


@pytest.mark.parametrize(("frequency", "is_good"), [(0, True), (1.5, False)])
def test_a_form_that_sounds_like_a_word_in_use_is_not_good(frequency, is_good):
    words, _hints = build(
        "schutten schut schutte schuttend geschud",
        {"schutten": "schut schutte geschut", "schudden": "geschud"},
        {"geschud": frequency},
        verb="schutten",
    )
    assert ("geschut" in words) == is_good


def test_an_adverb_takes_no_ending_on_wiktionarys_word_alone():
    words, _hints = build(
        "abusievelijk vrolijk vrolijke",
        {"abusievelijk": "abusievelijke"},
        adj="abusievelijk vrolijk",
    )
    assert words == {"abusievelijk", "vrolijk", "vrolijke", "vrolijks"}


@pytest.mark.parametrize(("frequency", "is_good"), [(1.2, True), (2.4, False)])
def test_a_common_form_that_opentaal_left_out_is_not_good(frequency, is_good):
    words, hints = build("hagel", {"hagel": "hagels"}, {"hagels": frequency}, noun="hagel")
    assert ("hagels" in words) == is_good
    assert hints["HAGELS"] == ["plural", "HAGEL"]


@pytest.mark.parametrize(("headwords", "is_good"), [({"qua", "status"}, True), ({"qua"}, False)])
def test_a_word_of_a_phrase_is_good_only_if_it_is_a_headword_too(headwords, is_good):
    evidence = Evidence({"status qua", "status", "qua"}, headwords)
    assert ("status" in Assembly(evidence, Review()).words()) == is_good


def test_a_regular_form_that_opentaal_corrects_keeps_only_its_hint():
    marked = {"marked": {"hoopten": "hopen"}}
    words, hints = build("hopen hoop hoopt hoopte", {"hopen": "hoopte"}, more=marked, verb="hopen")
    assert "hopend" in words
    assert "hoopten" not in words
    assert hints["HOOPTEN"] == ["verb", "HOPEN"]


def test_a_mistake_is_known_only_if_texts_make_it():
    _words, hints = build("gezegd gewerkt", frequencies={"gezegd": 5, "gezegt": 2, "gewerkt": 5})
    assert hints["GEZEGT"] == ["misspelling", "GEZEGD"]
    assert "GEWERKD" not in hints


def test_a_sample_keeps_its_other_words_when_one_leaves_the_list():
    words = [f"word{number}" for number in range(100)]
    first, *rest = draw(words, 10, "seed")
    words.remove(first)
    assert set(rest) < set(draw(words, 10, "seed"))
    assert not set(rest) < set(draw(words, 10, "another"))
