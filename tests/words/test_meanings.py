"""Lists with a meaning behind each word give their words, and nothing from the meanings."""

import random
from pathlib import Path

import pytest

from kiosk.support.errors import KioskError
from kiosk.words.importer.reading import read_list
from kiosk.words.importer.updates import read_changes
from kiosk.words.options import EVERY_COLUMN, ReadingOptions

MEANINGS = {
    "aambeeld": "blok van de smid, smeedblok",
    "baken": "teken voor schepen",
    "cello": "groot strijkinstrument, violoncel",
    "dadel": "vrucht van een palm",
    "eland": "groot hert; herkauwer",
    "fakkel": "brandende stok, toorts, flambouw",
    "gaffel": "vork met 2 tanden, riek",
    "hamer": "werktuig om te slaan",
    "imker": "bijenhouder, iemker",
    "jol": "kleine boot, vlet",
    "kade": 'oever van steen, "wal", kaai',
    "lans": "lange speer (van een ridder), spies",
    "mees": "zangvogel",
    "naald": "pen om te naaien, priem",
    "oase": "groene plek in de woestijn",
    "pauw": "vogel met een staart vol ogen, siervogel",
}
EXPECTED = [word.upper() for word in MEANINGS]
SHUFFLED = random.Random(2).sample(list(MEANINGS), len(MEANINGS))


def lines(template, words=MEANINGS):
    return "".join(
        template.format(w=word, W=word.upper(), m=MEANINGS[word], n=number) + "\n"
        for number, word in enumerate(words, 1)
    )


def words_in(text, **options):
    return list(read_list({Path("list.txt"): text.encode()}, ReadingOptions(**options)).lexicon)


@pytest.mark.parametrize("order", [list(MEANINGS), SHUFFLED], ids=["sorted", "shuffled"])
@pytest.mark.parametrize("title", ["", "Woordenlijst van de club, met uitleg\n\n"])
def test_every_way_to_write_a_meaning_behind_a_word(order, title):
    signs = [" ", "   ", ": ", " : ", " - ", " \u2013 ", " = ", "=", "\t", "|", ", ", ","]
    templates = [f"{word}{sign}{{m}}" for word in ("{w}", "{W}") for sign in signs]
    templates += ["{W} {m} [zn {W}S, {W}EN]", "{W} {W}EN, {m}", "{w} ({m})", "{W} [{m}]"]
    templates += ["{n}. {W} {m}", "- {w}: {m}", "{W}\n{m}", "{W} {m},\n  zie ook\n", '"{W} {m}"']
    for template in templates:
        assert words_in(title + lines(template, order)) == EXPECTED, template


@pytest.mark.parametrize("template", ["{W} {m}", "{w}: {m}", "{w} ({m})"])
@pytest.mark.parametrize("explained", [2, 8])
def test_only_some_words_have_a_meaning(template, explained):
    plain = template[:3]
    text = lines(plain, SHUFFLED[explained:]) + lines(template, SHUFFLED[:explained])
    assert words_in(text) == EXPECTED


def test_an_expression_before_the_sign_gives_no_word():
    assert words_in(lines("{W} : {m}") + "AD HOC : voor dit geval\n") == EXPECTED
    assert words_in(lines("{w} - {m}") + "ad hoc - voor dit geval\n") == EXPECTED


def test_the_words_may_also_follow_their_meanings_in_a_table():
    assert words_in(lines("{m}\t{w}", SHUFFLED)) == EXPECTED


def test_more_words_behind_a_colon_need_a_choice():
    text = lines("{w}: {w}tje, ge{w}")
    with pytest.raises(KioskError, match="more than one column"):
        words_in(text)
    assert words_in(text, column=1) == EXPECTED
    assert len(words_in(text, column=EVERY_COLUMN)) == 3 * len(EXPECTED)


@pytest.mark.parametrize("sign", ["", "+"])
def test_an_update_may_have_meanings_too(sign):
    files = {Path("new.txt"): lines(sign + "{W} {m}").encode()}
    assert read_changes(files, {}, ReadingOptions()).added == set(EXPECTED)
