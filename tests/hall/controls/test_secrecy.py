"""No sequence of input at the box gives away a slip's move or points.

Two evenings get the same random input, except for the words and points on the slips. As long as
no word is laid, the wall must draw exactly the same for both.
"""

from collections import Counter
from contextlib import ExitStack
from random import Random

import pytest

from kiosk.display.wall import Frame, compose
from kiosk.engine import commands
from kiosk.slips.card import CardCommand
from kiosk.support.files import DataFolder
from kiosk.support.presses import BACKSPACE, ESCAPE, UP, Button
from tests.hall.conftest import Club

PLAYERS = (101, 102, 103)
# A pair has the same length, is of the same kind, and has the same place among the scores.
SECRET_POINTS = [("12", "14"), ("28", "32"), ("86", "77"), ("28?", "32?")]
SECRET_MOVES = [
    ("KAT H8 H", "FAS H8 V"),
    ("TAFEL H8 H", "FLETS H4 V"),
    ("TEFAL H8 H", "FLEST H4 V"),
    ("KAT A1 H", "SLA B2 V"),
    ("TAFEL H8", "FLETS G8"),
]
# Once a word is laid, points are in the standings and only the moves are secret.
EQUAL_MOVES = [("KAT H8 H", "TAK H8 V"), ("KAT A1 H", "TAK B2 V"), ("KAT H8", "TAK G8")]
KEYS = ["\n", "\n", "*", "*", "*", "/", "+", "-", ESCAPE, UP]


def act(clubs, secrets, random):
    """One thing that somebody does at the box. Yields after each key, scan or press."""
    kind = random.choice(["scan", "scan", "secret", "secret", "secret", "key", "key", "button"])
    if kind == "scan":
        player = random.choice(PLAYERS)
        yield [club.scan(player, turn=1) for club in clubs]
    elif kind == "key":
        key = random.choice(KEYS)
        yield [club.type(key) for club in clubs]
    elif kind == "button":
        button, is_held = random.choice(list(Button)), random.random() < 0.15
        yield [club.hold(button) if is_held else club.press(button) for club in clubs]
    else:
        by_card, texts = random.random() < 0.5, random.choice(secrets)
        for characters in zip(*texts, strict=True):
            pairs = zip(clubs, characters, strict=True)
            yield [club.card(each) if by_card else club.type(each) for club, each in pairs]
        if random.random() < 0.8:
            yield [club.card(CardCommand.ENTER) for club in clubs]
        else:
            yield [club.type(BACKSPACE * len(texts[0])) for club in clubs]


def compare(clubs, secrets, random, seen):
    laid = len(clubs[0].game.laid_turns)
    drawn = None
    for _action in range(25):
        for _input in act(clubs, secrets, random):
            if all(len(club.game.laid_turns) > laid for club in clubs):
                return
            one, other = (club.wall for club in clubs)
            assert one == other
            box = one.box
            seen.update([box.mark, box.is_pile and "pile", box.highest and "highest", one.scene])
            # Drawing is slow, so not for each further dot.
            if drawn != (drawn := (box.text, box.pending, one.scene, one.page)):
                assert compose(Frame(one), (640, 360)) == compose(Frame(other), (640, 360))


@pytest.mark.parametrize("is_laid", [False, True])
def test_the_wall_draws_the_same_whatever_is_on_the_slips(tmp_path, is_laid):
    words = tmp_path / "words.txt"
    words.write_text("KAT\nTAK\nSLA\nTAFEL\nFLETS\nLAST\nFAS")
    seen = Counter()
    for seed in range(8):
        with ExitStack() as opened:
            clubs = [
                Club(DataFolder(tmp_path / f"{seed}{name}"), opened).boot(words) for name in "ab"
            ]
            for club in clubs:
                club.collect()
                for player in PLAYERS:
                    club.ask(commands.EnterPlayer(player))
                if is_laid:
                    club.give(101, "28")
                    club.type("TAFEL H8 H\n")
                    # Up to the draw, the rack, or the running clock.
                    for _press in range(1 + seed % 3):
                        club.press()
            secrets = EQUAL_MOVES if is_laid else SECRET_POINTS + SECRET_MOVES
            compare(clubs, secrets, Random(seed), seen)
            seen["slips"] += sum(len(turn.verdicts) for turn in clubs[0].game.turns)
    # Else the test could pass by never getting anywhere.
    reached = {"accepted", "refused", "question", "slips"}
    reached |= {"ready", "thinking"} if is_laid else {"pile", "highest"}
    assert reached <= {name for name, count in seen.items() if count}
