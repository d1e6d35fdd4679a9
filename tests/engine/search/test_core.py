"""The compiled core itself: equal to the reference, and safe whatever it is given."""

import os
import shutil
import subprocess
import sys
import sysconfig
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from kiosk.engine.board import Board, Layout
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search, compiled, why_not_compiled
from kiosk.engine.tiles import TileSet
from tests.engine.search.cases import LETTERS, compare_with_reference, search_damaged_indexes
from tests.support import LEXICON, ROOT, board_with

HEADERS = Path(sysconfig.get_path("include"))

pytestmark = pytest.mark.skipif(
    not (shutil.which("gcc") and (HEADERS / "Python.h").exists()),
    reason="the core cannot be built here: gcc or Python's headers are absent",
)


def test_the_core_is_built_where_it_can_be():
    assert why_not_compiled(DUPLICATE) is None


def test_random_rules_lists_and_positions_give_what_the_reference_gives():
    assert sum(map(compare_with_reference, range(1000, 1100))) > 20_000


def test_a_damaged_index_is_refused_or_harmless():
    for seed in range(1000, 1020):
        search_damaged_indexes(seed)


def test_the_core_is_free_of_warnings_and_clean_under_the_sanitizers(tmp_path):
    """SANITIZED_CASES=1000 makes a longer run of it."""
    runtime = Path(subprocess.getoutput("gcc -print-file-name=libasan.so"))
    if not runtime.is_absolute():
        pytest.skip("gcc has no AddressSanitizer here")
    shutil.copytree(
        ROOT / "kiosk/engine", tmp_path / "kiosk/engine", ignore=shutil.ignore_patterns("*.so")
    )
    (tmp_path / "kiosk/__init__.py").touch()
    search = tmp_path / "kiosk/engine/search"
    flags = (
        "-shared -fPIC -std=c11 -O1 -g -Wall -Wextra -Wshadow -Werror -DPy_LIMITED_API=0x030B0000 "
        "-fsanitize=address,undefined -fno-sanitize-recover=all"
    )
    sources, core = search.glob("core/*.c"), search / "_core.so"
    subprocess.run(["gcc", *flags.split(), "-isystem", HEADERS, *sources, "-o", core], check=True)

    cases = [Path(__file__).with_name("cases.py"), os.environ.get("SANITIZED_CASES", "30")]
    sanitized = {
        "PYTHONPATH": str(tmp_path),
        "LD_PRELOAD": str(runtime),
        "PYTHONMALLOC": "malloc",  # Python's own pools would hide a read past an index.
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=2",  # Python frees little at its exit.
    }
    run = subprocess.run(
        [sys.executable, *cases], env=os.environ | sanitized, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.endswith(f"{core}\n")


def _find(**changes):
    """Straight into the core, on a board of two by two with the one word AA."""
    index, nothing = compiled._core.build_index(b"\0\0\x3f"), compiled._core.build_index(b"")
    rules = {
        "size": 2,
        "letter_premiums": b"\1" * 4,
        "word_premiums": b"\1" * 4,
        "values": b"\3",
        "rack_size": 2,
        "bonus": 0,
        "board_codes": b"\x3f\0",
        "rack_codes": b"\x3f\0",
    }
    rest = {"index": index, "rows": ("\1\0", "\0\0"), "rack": "\1"}
    *rules, index, rows, rack = (rules | rest | changes).values()
    return compiled._core.find(tuple(rules), index, nothing, nothing, rows, rack, False)


@pytest.mark.parametrize(
    "change",
    [
        {"size": 0},
        {"size": -2},
        {"size": 33},
        {"letter_premiums": b"\1" * 3},
        {"word_premiums": b"\1\1\1\0"},
        {"word_premiums": b"\1\1\1\x0a"},
        {"values": b"\1" * 63},
        {"rack_size": 16},
        {"rack_size": -1},
        {"bonus": -1},
        {"board_codes": b"\x3f\1"},
        {"board_codes": b"\x7f\0"},
        {"board_codes": b""},
        {"rack_codes": b"\x3f\x40"},
        {"rows": ("\0\0", b"\0\0")},
        {"rows": ("\0\0", "\0" * 1000)},
        {"index": b"no index"},
    ],
    ids=lambda change: ascii(change)[:40],
)
def test_the_core_checks_its_own_arguments(change):
    assert _find()[2] == 12
    with pytest.raises(ValueError, match=r"\w+"):
        _find(**change)


def test_a_score_past_31_bits_is_an_error_and_no_wrong_answer():
    with pytest.raises(OverflowError):
        _find(rack_size=1, bonus=2**31 - 1)


@pytest.mark.parametrize(
    "change",
    [
        {"layout": Layout((". " * 33,) * 33)},
        {"layout": Layout(("W10 . .",) * 3)},
        {"layout": Layout(("W5 " * 15,) * 15), "rack_size": 15},
        {"tiles": TileSet.parse("K1/256 A1/1 T1/1")},
        {"tiles": TileSet.parse(" ".join(f"{letter}1/1" for letter in LETTERS + "Ω"))},
        {"tiles": TileSet.parse(" ".join(f"{letter}9/1" for letter in LETTERS + "?"))},
        {"rack_size": 16},
    ],
    ids=["size", "premium", "score", "value", "alphabet", "blanks", "rack"],
)
def test_a_rule_set_past_the_limits_gets_the_reference_and_a_reason(change):
    rules = replace(DUPLICATE, name="giant", **change)
    search = Search.of(Lexicon.of(["AT"]), rules)
    assert "giant is too large" in str(why_not_compiled(rules))
    assert not search.is_compiled
    assert len(search.moves(Board.empty(rules.layout.size), "AT")) == 2


def test_the_largest_premiums_on_a_board_of_21_are_within_the_limits():
    rules = replace(DUPLICATE, layout=Layout(("W5 " * 20 + "L5",) * 21))
    search = Search.of(LEXICON, rules)
    assert search.is_compiled
    assert search.tops(board_with(size=21), "TAFELS")[0].score == 13 * 5**6


def test_without_the_core_the_reference_searches_and_the_club_is_told(monkeypatch):
    monkeypatch.setattr(compiled, "IS_BUILT", False)
    assert "not installed" in str(why_not_compiled(DUPLICATE))
    assert not Search.of(LEXICON, DUPLICATE).is_compiled


def test_other_threads_run_while_the_core_searches():
    """Python is told never to switch threads by itself, so only the core can let this one go on."""
    search, stop, searches = Search.of(LEXICON, DUPLICATE), threading.Event(), iter(range(50_000))

    def keep_searching():
        while not stop.is_set() and next(searches, None) is not None:
            search.tops(board_with(), "????")

    thread, interval = threading.Thread(target=keep_searching), sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        stop.set()
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert next(searches, None) is not None
