"""A worked example of each set and board, and a club's own rule set."""

import json
import re

import pytest

from kiosk.engine.analysis.picks import best_moves, picks
from kiosk.engine.analysis.written_moves import WrittenMoves
from kiosk.engine.board import Board
from kiosk.engine.judging import Outcome
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.notation import parse_rack
from kiosk.engine.rulesets import LARGE_LAYOUT, RULE_SETS, STANDARD_LAYOUT, TILE_SETS
from kiosk.engine.search import Search
from kiosk.engine.tiles import IJ
from kiosk.exchange.game_export import game_tsv
from kiosk.settings import load_settings
from kiosk.settings.classic import ClassicSettings
from kiosk.settings.game import GameSettings
from kiosk.settings.rule_files import changes_of, load_rules, parse_rules
from kiosk.support.errors import KioskError
from tests.support import ROOT, ClassicTable, Table

WORDS = Lexicon.of(["IJS", "WIJS", "YEN", "QAT", "KAT"])
FOUR_ROWS = ". . . . .\n" * 4


def table_with(rack, **settings):
    table = Table(GameSettings(**settings).as_rules(), binding=True, words=WORDS)
    table.collect(parse_rack(rack, table.game.rules))
    return table


def found(table):
    return Search.of(WORDS, table.game.rules).moves(table.turn.board, table.turn.rack)


def words_found(table):
    return {move.word for move, _score in found(table)}


def test_the_older_set_has_two_ij_tiles():
    bag, values = TILE_SETS["dutch-ij"].full_bag(), TILE_SETS["dutch-ij"].values
    assert (bag.total(), bag[IJ], bag["F"], bag["S"], values[IJ], values["G"]) == (
        102,
        2,
        1,
        4,
        4,
        2,
    )
    table = table_with("WIJSAEND", tiles="dutch-ij")
    verdict = table.enter(1, "wijs H8 H")
    assert (verdict.points, len(verdict.placement.new_squares)) == (2 * (5 + 4 + 2), 3)
    legal = WrittenMoves.of(found(table), table.turn.board)
    assert {move.word for move, _seen in picks(table.turn, legal, 22, "WIJ", 9)} == {"WIJS"}
    assert best_moves(table.game, table.turn, legal, 1)[0].move.word == f"W{IJ}S"


@pytest.mark.parametrize(("allowed", "points", "words"), [(True, 14, {"IJS"}), (False, 0, set())])
def test_i_and_j_together_are_allowed_or_not(allowed, points, words):
    table = table_with("I J S A E N D", tiles="dutch-ij", i_and_j=allowed)
    assert (table.enter(1, "IJS H8 H").points, words_found(table)) == (points, words)


def test_without_a_rack_the_ij_tile_is_written_in_square_brackets():
    for written, points in (("IJS", 14), ("[IJ]S", 12), ("(IJ)S", 4)):
        table = ClassicTable(rules=GameSettings(rules="classic", tiles="dutch-ij").as_rules())
        table.play(f"{written} H8 H")
        assert table.totals == [points, 0]


@pytest.mark.parametrize("written", ["IJS", "YS"])
def test_y_stands_for_ij_and_still_for_itself(written):
    table = table_with("YSAENDR", y_is_ij=True)
    assert [table.enter(1, f"{written} H8 H").points, table.enter(2, "YEN H8 H").points] == [20, 20]
    assert words_found(table) == {"YS", "YEN"}
    assert table_with("YSAENDR").enter(1, f"{written} H8 H").outcome is Outcome.ZERO


@pytest.mark.parametrize(("name", "blanks"), [("frisian", 2), ("frisian-q-blank", 3)])
def test_frisian_has_no_q(name, blanks):
    table = table_with("?ATENDR", tiles=name)
    bag = table.game.rules.tiles.full_bag()
    assert (bag["Q"], bag["?"], bag.total()) == (0, blanks, 99 + blanks)
    assert str(table.enter(1, "QAT H8 H").reason) == "This game has no Q."
    assert "qAT" not in words_found(table)


@pytest.mark.parametrize(("option", "status"), [("--accents", 0), ("--no-accents", 1)])
def test_frisian_words_with_accents_are_allowed_or_not(cli, tmp_path, option, status):
    (tmp_path / "fy.txt").write_text("hûs\nskip\nboat\n")
    assert cli("words", "import", tmp_path / "fy.txt", "--name", "frysk", option)[0] == 0
    (tmp_path / "game.tsv").write_text("turn,rack,word,square,direction\n1,HUSAEND,HÛS,H8,H\n")
    assert cli("check", tmp_path / "game.tsv", "--words", "frysk")[0] == status


def test_the_large_board_is_the_standard_one_with_symmetrical_rings():
    marks = [row.split() for row in LARGE_LAYOUT.rows]
    assert [row[3:-3] for row in marks[3:-3]] == [row.split() for row in STANDARD_LAYOUT.rows]
    assert marks == marks[::-1] == [list(column) for column in zip(*marks, strict=True)]
    assert {"L4", "L5", "W4", "W5"} <= {mark for row in marks for mark in row}


def test_on_the_large_board_a_q_can_score_100():
    rules = GameSettings(large_board=True).as_rules()
    assert (rules.tiles.full_bag().total(), str(rules.layout.centre)) == (204, "K11")
    # Blanks all round, so that only the Q counts.
    rows = [row.ljust(21, ".") for row in ("", ".........at", "........a", "........t", *[""] * 17)]
    (top,) = Search.of(WORDS, rules).tops(Board(tuple(rows)), "Q")
    assert (str(top.move), top.score) == ("Qat I2 H", 100)


def test_the_manuals_rule_set_works_in_the_settings(data, tmp_path):
    manual = (ROOT / "docs" / "classic.md").read_text()
    path = tmp_path / "ours.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], "utf-16")
    data.settings.write_text(f"[game]\nrules = '{path}'")
    settings, rules = load_settings(data.settings), load_rules(str(path))
    path.unlink()
    assert settings.game.as_rules() == rules
    assert (rules.layout.size, rules.classic.veto, rules.tiles.ij_tile) == (7, "twice", IJ)


@pytest.mark.parametrize("base", RULE_SETS)
def test_what_differs_from_the_base_is_written_so_that_it_reads_back(base):
    rules = GameSettings(rules=base, tiles="dutch-ij", i_and_j=False, large_board=True).as_rules()
    assert parse_rules("\n".join([f'base = "{base}"', *changes_of(rules)])) == rules
    assert changes_of(RULE_SETS[base]) == []


def test_an_exported_game_carries_its_tiles_and_board(cli, tmp_path):
    table = table_with("WIJSAEND", tiles="dutch-ij", large_board=True)
    table.lay("WIJS K11 H")
    (tmp_path / "game.tsv").write_text(game_tsv(table.game))
    status, out, err = cli("check", tmp_path / "game.tsv", "--any-word", "--json")
    assert status == 0, err
    assert json.loads(out)["maximum"] == 22


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("base = 'chess'", "no rule set"),
        ("tiels = 'dutch'", "did you mean tiles?"),
        ("tiles = 'A6/1 B2'", '"B2" is no tile'),
        ("tiles = 'A6/1 a2/1'", "A is listed twice"),
        ("tiles = 'A90/1'", "lack vowels or consonants"),
        ("tiles = 'A20/1 B20/1 ?9/0'", "at most 6 blanks"),
        ("board = '17x17'", "odd number of rows"),
        (f"board = '''{FOUR_ROWS}. . X . .'''", 'Row 5: "X" is no square'),
        (f"board = '''{FOUR_ROWS}. .'''", "Row 5 has 2 squares, not 5"),
        ("rack_size = 99", "the most is 10"),
        ("i_and_j = false", "only where one tile stands for IJ"),
        ("tiles = 'dutch-ij'\ny_is_ij = true", "without an IJ tile"),
        ("[classic]\nplays_on = true", "needs a classic rule set"),
        ("base = 'classic'\n[classic]\nveto = 'always'", "classic.veto is wrong"),
        ("[classic", "not valid TOML"),
    ],
)
def test_a_wrong_rule_set_is_told_precisely(tmp_path, text, sentence):
    (tmp_path / "ours.toml").write_text(text)
    with pytest.raises(KioskError, match=rf"ours\.toml: .*{re.escape(sentence)}"):
        load_rules(str(tmp_path / "ours.toml"))


def test_a_classic_game_keeps_the_rack_of_a_clubs_own_duplicate_rules():
    own = parse_rules('tiles = "A10/1 K10/3"\nrack_size = 5')
    assert ClassicSettings().applied_to(own).rack_size == 5
