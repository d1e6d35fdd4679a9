"""The judge, the search and the camera give one answer on a word."""

from dataclasses import replace

import pytest

from kiosk.camera.recognition.referee import Referee
from kiosk.engine import commands
from kiosk.engine.board import Board
from kiosk.engine.judging import Outcome
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search
from kiosk.engine.vocabulary import Vocabulary, WordStatus
from tests.support import Table, slip

Y_IS_IJ = replace(DUPLICATE.tiles, y_is_ij=True)
WORDS = Lexicon.of(["IJS", "TIJD"])


class Read:
    """Stands for the camera's reading of a slip."""

    def __init__(self, text):
        self.slip = lambda _axis: slip(text)


@pytest.mark.parametrize(
    ("rulings", "word", "is_good"),
    [
        ({}, "YS", True),
        ({}, "YST", False),
        ({"IJST": True}, "YST", True),
        ({"IJS": False}, "YS", False),
    ],
)
def test_a_y_for_ij_and_the_rulings_hold_everywhere(rulings, word, is_good):
    table = Table(words=WORDS, tiles=Y_IS_IJ)
    table.collect("YSTAEKL")
    for ruled, accepted in rulings.items():
        table.do(commands.RuleOnWord(ruled, accepted))
    game, move = table.game, f"{word} H8 H"
    search = Search.of(WORDS, game.rules).with_rulings(game.recorded_vocabulary.overrides)
    found = {each.move.word for each in search.moves(Board.empty(15), "YSTAEKL")}
    answers = {
        "look-up": Vocabulary.of(WORDS, Y_IS_IJ, 0, rulings).is_good(word),
        "search": word in found,
        "camera": Referee(WORDS, game).verdict(Read(move), 1).outcome is Outcome.VALID,
        "judge": table.enter(1, move).outcome is Outcome.VALID,
    }
    assert answers == dict.fromkeys(answers, is_good)


def test_what_the_list_said_in_a_game_stands_when_the_list_changes():
    table = Table(words=WORDS, binding=True)
    table.collect("IJSTDAE")
    table.enter(1, "TIJD H8 H")
    table.enter(2, "DIJ H8 H")
    vocabulary = table.game.vocabulary({"DIJ"})
    assert vocabulary.status("TIJD") is WordStatus.GOOD
    assert vocabulary.status("DIJ") is WordStatus.UNLISTED
