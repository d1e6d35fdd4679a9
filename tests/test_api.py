import doctest

import pytest

from kiosk import api
from tests.support import ROOT


def test_the_manuals_example_runs():
    outcome = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert (outcome.failed, bool(outcome.attempted)) == (0, True)


def test_the_manual_names_all_that_is_public():
    manual = (ROOT / "docs" / "python.md").read_text()
    assert not [name for name in api.__all__ if f"`{name}" not in manual or not hasattr(api, name)]


def test_a_game_is_checked_as_by_the_command(tmp_path, words_file):
    game = tmp_path / "game.csv"
    game.write_text("turn,rack,word,square,direction,score\n1,TAFELSK,TAFEL,H8,H,27\n")
    result, objections = api.check(str(game), words=words_file)
    assert (result["maximum"], len(objections)) == (28, 1)
    with pytest.raises(api.KioskError, match="does not exist"):
        api.check(tmp_path / "none.csv")


@pytest.mark.parametrize("size", [13, 21])
def test_a_board_of_another_size_is_refused_by_name(size):
    move, rules = api.parse_move("TAFEL H8 H"), api.load_rules("duplicate")
    with pytest.raises(ValueError, match="board is not of this rule set"):
        api.place(move, api.Board.empty(size), "TAFELSK", rules)
