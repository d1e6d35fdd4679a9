import io
from dataclasses import replace
from typing import get_args

import pygame
import pytest

from kiosk.display import theme
from kiosk.display.painter import Painter
from kiosk.display.wall import Frame, draw_wall, picture
from kiosk.hall.clock import Clock
from kiosk.hall.snapshot import Notice, Snapshot
from kiosk.hall.wall_view import still_wall
from kiosk.views.wall import Page, Scene, StandingView, ZerosView
from tests.support import Table


@pytest.fixture
def view():
    table = Table()
    table.collect("TA?ELSK")
    table.enter(7, "TAFEL H8 H")
    table.lay("TAFEL H8 H")
    game = table.game
    return still_wall(Snapshot(1, game, game.rules, "", Clock(), "board", Notice(), (), "", False))


@pytest.fixture
def written(monkeypatch):
    """Draws a frame, and gives each text with its rectangle."""
    texts, paint = [], Painter.text

    def record(painter, text, rect, *arguments, **options):
        texts.append((text, rect))
        paint(painter, text, rect, *arguments, **options)

    def draw(frame, size=(1280, 720)):
        texts.clear()
        draw_wall(pygame.Surface(size), frame)
        return dict(texts)

    monkeypatch.setattr(Painter, "text", record)
    return draw


@pytest.mark.usefixtures("dutch")
def test_the_word_laid_is_spelt_out_in_dutch(view, written):
    assert written(Frame(view)).keys() >= {
        *("Beurt 1", "Maximum 20", "TAFEL", "H8 horizontaal", "20 punten"),
        *("J8: leg een echte F, blanco terug", "Speler 7", "100,00%", "Naar beurt 2", "O", "15"),
    }


def test_the_board_has_the_clubs_colours(view):
    wall = pygame.image.load(io.BytesIO(picture(view)))
    colours = {tuple(wall.get_at((x, y)))[:3] for x in range(0, 1080, 9) for y in range(0, 1080, 9)}
    premiums = (theme.DOUBLE_WORD, theme.HIGHER_WORD, theme.DOUBLE_LETTER, theme.HIGHER_LETTER)
    assert wall.get_size() == (1920, 1080)
    assert colours >= {theme.PLAIN_SQUARE, theme.NEW_TILE, *(ground for ground, _ink in premiums)}


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080), (720, 1280), (320, 180)])
def test_every_scene_and_page_stays_on_the_screen(view, written, size):
    for scene in get_args(Scene):
        for page in get_args(Page):
            frame = Frame(replace(view, scene=scene, page=page, notice="word " * 40))
            assert all(
                pygame.Rect((0, 0), size).contains(rect) for rect in written(frame, size).values()
            )


@pytest.mark.parametrize(
    ("scene", "page"),
    [("result", "standings"), ("thinking", "standings"), ("laid", "board"), ("rack", "zeros")],
)
def test_long_lists_page_until_everyone_has_been_shown(view, written, scene, page):
    players = range(101, 401)
    crowded = replace(
        view,
        scene=scene,
        page=page,
        standings=tuple(StandingView(1, player, "", 0, 0) for player in players),
        zeros=(ZerosView(1, tuple(players), ()),),
    )
    shown = " ".join(text for leaf in range(30) for text in written(Frame(crowded, leaf)))
    assert all(str(player) in shown for player in players)


def test_a_wall_that_lost_the_hall_says_so(written):
    assert " ".join(written(Frame(None))) == "No contact with the kiosk"
