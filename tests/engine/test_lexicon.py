from hypothesis import given
from hypothesis import strategies as st

from kiosk.engine.lexicon import Lexicon
from kiosk.engine.tiles import TileSet

word = st.text("ABÉЖ", min_size=1, max_size=4)
words = st.sets(word, max_size=12)


@given(words, word)
def test_a_lexicon_holds_just_its_words(listed, other):
    lexicon = Lexicon.of([*listed, *listed])
    assert (other in lexicon) == (other in listed)
    assert (len(lexicon), list(lexicon)) == (len(listed), sorted(listed))
    assert all(each in lexicon and lexicon.root.follow(each).is_word for each in listed)


@given(words, words, words)
def test_a_changed_lexicon_is_as_if_made_anew(listed, added, removed):
    changed = Lexicon.of(listed).changed(added, removed)
    assert changed.index == Lexicon.of((listed | added) - removed).index


def test_what_is_no_word_is_not_in_it():
    assert not any(text in Lexicon.of(["AF", "EN"]) for text in ("", "AF\nEN", "\ud800", 7))


def test_a_tile_with_two_letters_is_looked_up_and_laid_as_both():
    lexicon = Lexicon.of(["IJZIJ", "JIN"])
    assert "ĲZIJ" in lexicon
    assert set(lexicon.in_tiles(TileSet.parse("Ĳ2/4"))) == {"IJZIJ", "IJZĲ", "ĲZIJ", "ĲZĲ", "JIN"}
    assert lexicon.in_tiles(TileSet.parse("É2/4")) is lexicon
