from collections import Counter
from fnmatch import fnmatchcase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.engine.lexicon import Lexicon
from kiosk.support.errors import KioskError
from kiosk.words.lookup import Search, find, spelled

word_sets = st.sets(st.text("ABC", min_size=2, max_size=5), max_size=40)


@given(word_sets, st.text("AB?*", min_size=1, max_size=7))
def test_a_pattern_finds_what_the_shell_would(words, pattern):
    expected = sorted(word for word in words if fnmatchcase(word, pattern))
    assert find(Lexicon.of(words), Search.PATTERN, pattern) == expected


@given(word_sets, st.text("ABC?", min_size=1, max_size=6))
def test_anagrams_are_the_words_that_the_tiles_can_spell(words, tiles):
    fitting = {w for w in words if (Counter(w) - Counter(tiles)).total() <= tiles.count("?")}
    fitting = {word for word in fitting if len(word) <= len(tiles)}
    assert set(find(Lexicon.of(words), Search.WITHIN, tiles)) == fitting
    whole = sorted(word for word in fitting if len(word) == len(tiles))
    assert find(Lexicon.of(words), Search.ANAGRAM, tiles) == whole


def test_a_word_is_looked_up_as_it_would_lie_on_the_board():
    assert spelled(" Reünie's ") == "REUNIES"


@pytest.mark.parametrize("text", ["", "k(a|t)", "3d", "a" * 61])
def test_what_is_no_question_is_refused(text):
    with pytest.raises(KioskError, match="letters"):
        find(Lexicon.of(["KAT"]), Search.PATTERN, text)
