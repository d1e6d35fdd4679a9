"""Two evenings that differ only in the computer's top look the same until the game ends."""

from contextlib import ExitStack
from functools import partial

import pygame

from kiosk.display.drawing.elements import paint
from kiosk.display.wall import Frame, compose
from kiosk.engine import commands
from kiosk.hall.requests import Typed
from kiosk.support.files import DataFolder
from kiosk.support.presses import Button
from tests.hall.conftest import Club
from tests.support import eventually

SIZE = (800, 450)
KNOWN_TO_THE_ROOM = ["KAT", "TAK", "KATS", "ES", "TE"]
TURNS = [
    ("TAFELSK", ["KAT H8 H", "TAK H8 V", "KTA H8 H"]),
    ("SNRDOIE", ["KATS H8 H", "TE J8 V", ""]),
]


def pixels(view):
    surface = pygame.Surface(SIZE)
    paint(surface, compose(Frame(view), SIZE))
    return pygame.image.tobytes(surface, "RGB")


def play(club):
    """Gives the wall at each moment and on each page, and the tops that were known by then."""
    walls, tops = [], []

    def look():
        for _page in range(3):
            walls.append(club.wall)
            club.press(Button.VIEW)

    for rack, moves in TURNS:
        while club.wall.scene != "ready":
            look()
            club.press()
        look()
        club.ask(Typed(rack))
        position = (club.game, club.game.turns[-1])
        eventually(partial(club.evening.moves.legal, *position))
        tops.append(club.evening.moves.best(*position)[0].move.word)
        look()
        club.press()
        for seconds in (10, 140, 30):
            club.wait(seconds)
            look()
        for player, move in enumerate(moves, 1):
            club.enter(player, move, asks=True)
        club.confirm()
        look()
        club.press()
    look()
    club.press()
    look()
    club.ask(commands.FinishGame())
    while club.wall.page != "review":
        club.press(Button.VIEW)
    eventually(lambda: club.wall.review)
    return walls, tops, club.wall


def test_the_wall_is_the_same_pixel_for_pixel_whatever_the_top(tmp_path):
    evenings = []
    for name, unknown in (("a", ["TAFELS", "TORSEN"]), ("b", ["FAKELST", "KORDIEN"])):
        (tmp_path / name).mkdir()
        words = tmp_path / name / "words.txt"
        words.write_text("\n".join(KNOWN_TO_THE_ROOM + unknown))
        with ExitStack() as opened:
            club = Club(DataFolder(tmp_path / name), opened).boot(words, turns=2, break_after=1)
            evenings.append(play(club))
    (walls, tops, review), (other_walls, other_tops, other_review) = evenings
    assert (tops, other_tops) == (["TAFELS", "TORSEN"], ["FAKELST", "KORDIEN"])
    assert len({wall.scene for wall in walls}) == 9
    assert walls == other_walls
    assert all(pixels(one) == pixels(other) for one, other in zip(walls, other_walls, strict=True))
    assert pixels(review) != pixels(other_review)
