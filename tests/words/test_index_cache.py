import os
from dataclasses import replace

import pytest

from kiosk.engine.lexicon import Lexicon
from kiosk.engine.rulesets import DUPLICATE, FRENCH
from kiosk.engine.search import compiled
from kiosk.engine.tiles import TileSet
from kiosk.words.index_cache import MOST_KEPT, open_search
from tests.support import LEXICON, board_with

pytestmark = pytest.mark.skipif(not compiled.IS_BUILT, reason="the core is not built")


@pytest.fixture
def builds(monkeypatch):
    """The word lists that an index was built for."""
    built, build = [], compiled.build_index

    def noting(lexicon, rules):
        built.extend([lexicon] if len(lexicon) else [])
        return build(lexicon, rules)

    monkeypatch.setattr(compiled, "build_index", noting)
    return built


def top_word(data, lexicon=LEXICON, rules=DUPLICATE):
    search = open_search(lexicon, rules, data)
    assert search.is_compiled
    return search.tops(board_with(), "TAFEL")[0].move.word


def test_an_index_is_built_once_for_all_rule_sets_with_its_alphabet(data, builds):
    assert top_word(data) == top_word(data) == top_word(data, rules=FRENCH) == "TAFEL"
    assert builds == [LEXICON]


def test_other_words_another_alphabet_or_format_get_an_index_of_their_own(data, monkeypatch):
    few_tiles = replace(DUPLICATE, tiles=TileSet.parse("A1/1 E1/1 F1/1 L1/1 S1/1 T1/1"))
    assert top_word(data) == top_word(data, rules=few_tiles) == "TAFEL"
    assert top_word(data, Lexicon.of(["LAT"])) == "LAT"
    monkeypatch.setattr(compiled._core, "INDEX_FORMAT", 0)
    top_word(data)
    assert len(list(data.cache.iterdir())) == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:3],
        lambda content: content[:-1],
        lambda content: content + b"\0",
        lambda content: bytes(len(content)),
        lambda content: content[:-200] + bytes([content[-200] ^ 1]) + content[-199:],
    ],
    ids=["empty", "stub", "cut", "longer", "zeros", "one bit"],
)
def test_a_damaged_index_is_built_again(data, damage):
    top_word(data)
    (path,) = data.cache.iterdir()
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert top_word(data) == "TAFEL"
    assert path.read_bytes() == whole


def test_another_lists_index_does_not_pass_for_this_one(data):
    top_word(data)
    (path,) = data.cache.iterdir()
    top_word(data, Lexicon.of(["LAT"]))
    (other,) = set(data.cache.iterdir()) - {path}
    other.replace(path)
    assert top_word(data) == "TAFEL"


def test_a_cache_that_cannot_be_written_only_costs_time(data, builds):
    data.cache.write_text("in the way")
    assert top_word(data) == top_word(data) == "TAFEL"
    assert len(builds) == 2


def test_the_least_used_indexes_go_and_a_search_outlives_its_file(data, builds):
    open_one = open_search(Lexicon.of(["AF"]), DUPLICATE, data)
    (data.cache / "words.index").touch()
    (data.cache / ".cut.search.0a1b").touch()
    for number in range(MOST_KEPT + 1):
        top_word(data)
        top_word(data, Lexicon.of(["LAT", "A" * (number + 2)]))
        for path in data.cache.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 60))
    assert builds.count(LEXICON) == 1
    assert (
        sorted(path.suffix for path in data.cache.iterdir()) == [".index"] + [".search"] * MOST_KEPT
    )
    assert open_one.moves(board_with(), "AF").top_score == 10
