"""A short run of the fuzzer, and what longer runs have found."""

import json
from itertools import islice
from pathlib import Path

import pytest

from kiosk.engine.board import Axis
from kiosk.engine.notation import parse_square
from kiosk.engine.rulesets import DUPLICATE
from kiosk.exchange.gcg_reading import read_gcg
from kiosk.exchange.positions import read_positions
from kiosk.settings import load_settings
from kiosk.settings.rule_files import parse_rules
from kiosk.settings.saving import drop_wrong_settings
from kiosk.support.errors import KioskError
from kiosk.words.importer.reading import read_list
from kiosk.words.options import ReadingOptions
from scripts.fuzz import fuzz, inputs
from scripts.fuzz_targets import TARGETS, Target

ENDLESS = 600


@pytest.mark.parametrize("name", TARGETS)
def test_samples_are_accepted_and_damaged_ones_never_crash(name, tmp_path):
    samples = TARGETS[name].samples
    assert fuzz(name, iter(samples), tmp_path, ENDLESS).accepted == len(samples)
    # Each workbook starts a process.
    count = 5 if name == "workbooks" else 40
    assert fuzz(name, islice(inputs(name, seed=1), count), tmp_path, ENDLESS).findings == {}


def test_the_fuzzer_finds_a_parser_that_crashes(monkeypatch, tmp_path):
    monkeypatch.setitem(TARGETS, "naive", Target([b"12"], lambda content, _folder: int(content)))
    (place,) = fuzz("naive", islice(inputs("naive", seed=1), 40), tmp_path, ENDLESS).findings
    assert place.startswith("ValueError")


def test_a_square_far_beside_the_board_can_be_written_to_a_file():
    assert str(parse_square("A99", Axis.ROWS)) == "Z1"


def test_a_gcg_move_without_its_mark_is_not_taken_for_a_remark():
    text = b"#player1 a\n#player2 b\n>a: ACT 8H CAT +10 10\nb: S 8H ...S +6 6\n"
    with pytest.raises(KioskError, match=r"line 4.*begins with >"):
        read_gcg(Path("game.gcg"), text)


def test_a_position_whose_id_is_no_json_is_refused(tmp_path):
    path = tmp_path / "positions.jsonl"
    path.write_text(json.dumps({"id": float("nan"), "board": ["." * 15] * 15, "rack": "KAT"}))
    with pytest.raises(KioskError, match="a text or a number as the id"):
        read_positions(path, DUPLICATE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a." * 4000 + "a = 1", "too long"),
        ("turns = 0x" + "f" * 5000, "not valid TOML"),
        ('tiles = " "', "is no tile"),
        ('base = "classic"\nturns = 5', "turns does nothing in a classic game"),
        ('vowels = "A1"', "vowels as letters"),
        ('tiles = "A1/1 B999/1"', "at most 500 tiles"),
        ('base = "french"\nrack_size = 3', "at least four tiles"),
    ],
    ids=lambda text: text[:20],
)
def test_a_rule_set_that_could_not_be_played_is_refused(text, cause):
    with pytest.raises(KioskError, match=cause):
        parse_rules(text)


def test_vowels_may_be_typed_as_people_do():
    assert set(parse_rules('vowels = "a, e, e, o"').tiles.vowels) == set("AEO")


def test_mending_a_shared_pin_leaves_the_other_settings(data):
    data.settings.write_text('[club]\nname = "De Blanco"\n[pins]\nnext = 18')
    drop_wrong_settings(data)
    mended = load_settings(data.settings)
    assert (mended.club.name, mended.pins.next) == ("De Blanco", 17)


def test_affixes_that_multiply_without_end_are_refused():
    affixes = "SFX S Y 1000\n" + "".join(f"SFX S 0 {'a' * (n % 9)}e/S .\n" for n in range(1000))
    files = {Path("list.dic"): b"1\nkat/S\n", Path("list.aff"): affixes.encode()}
    with pytest.raises(KioskError, match="too many forms"):
        read_list(files, ReadingOptions())
