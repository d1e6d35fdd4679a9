"""Whether each scene can be read from the back row, judged on the pixels."""

from dataclasses import replace
from functools import cache
from typing import get_args

import pygame
import pytest

from kiosk.display.drawing import lettering
from kiosk.display.drawing.elements import Text, paint
from kiosk.display.wall import Frame, Overrides, compose
from kiosk.engine import commands
from kiosk.engine.board import Direction, Layout, Square
from kiosk.engine.moves import Move
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.tiles import TileKind
from kiosk.support import i18n
from kiosk.views.wall import Page, Scene, ThemeName, WallView
from tests.display.samples import box_frames, hard_frames, texts, view_of
from tests.support import Table

SIZES = [(1024, 768), (1280, 720), (1920, 1080)]

pytestmark = pytest.mark.usefixtures("dutch")


@cache
def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in (value / 255 for value in colour)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def flaws(elements, size):
    """Each text that is cut off, overlaps, leaves its ground, is faint, or is too small."""
    shapes = [element for element in elements if not isinstance(element, Text)]
    written = [element for element in elements if isinstance(element, Text)]
    grounds = pygame.Surface(size)
    paint(grounds, shapes)
    pixels = pygame.surfarray.pixels2d(grounds)
    areas, inks = (
        [pygame.Rect(element.area) for element in elements],
        [each.area for each in written],
    )
    for order, text in enumerate(elements):
        if not isinstance(text, Text):
            continue
        ink, natural = areas[order], lettering.ink(text.text, text.face)
        if not grounds.get_rect().contains(ink) or ink.height < natural.height:
            yield text.text, "is cut off"
            continue
        if len(ink.collidelistall(inks)) > 1 or ink.collidelist(areas[order + 1 :]) >= 0:
            yield text.text, "overlaps or is covered"
        behind = pixels[ink.left : ink.right, ink.top : ink.bottom]
        if (behind != behind[0, 0]).any():
            yield text.text, "leaves its ground"
        if contrast(text.colour, tuple(grounds.get_at(ink.topleft))[:3]) < 7:
            yield text.text, "is faint"
        # The smallest of all is the value on a tile of the board.
        smallest = 0.007 if text.text.isdigit() else 0.012
        if text.face.capitals < smallest * size[1] or ink.width < 0.45 * natural.width:
            yield text.text, "is too small"


def all_flaws(frames, size, **changes):
    return {
        (name, *flaw)
        for name, frame in frames.items()
        for flaw in flaws(compose(replace(frame, **changes), size), size)
    }


def test_the_samples_hold_every_scene_and_page():
    views = [frame.view for frame in hard_frames("nl").values() if isinstance(frame.view, WallView)]
    assert {view.scene for view in views} == set(get_args(Scene))
    assert {view.page for view in views} == set(get_args(Page))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", get_args(i18n.Language))
def test_every_text_is_whole_and_clear(language, size):
    assert not all_flaws(hard_frames(language), size)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 800), (1366, 768), (1400, 1050)])
def test_so_it_is_in_the_light_theme_and_on_later_pages(size):
    assert not all_flaws(
        hard_frames("nl"), size, pages_turned=size[0] % 7, overrides=Overrides("light")
    )


@pytest.mark.parametrize(
    ("language", "size", "theme"),
    [
        ("nl", (1024, 768), "dark"),
        ("nl", (1920, 1080), "light"),
        ("fy", (1024, 768), "light"),
        ("en", (1280, 800), "dark"),
    ],
)
def test_so_it_is_while_the_jury_works_at_the_box(language, size, theme):
    assert not all_flaws(box_frames(language), size, overrides=Overrides(theme))


def test_so_it_is_at_4k():
    frames = {name: hard_frames("nl")[name] for name in ("thinking", "laid", "podium")}
    assert not all_flaws(frames, (3840, 2160))


def test_the_check_finds_each_kind_of_flaw():
    ground, *elements = compose(hard_frames("nl")["welcome"], SIZES[0])
    text = next(element for element in reversed(elements) if isinstance(element, Text))
    cases = {
        "is cut off": [text._replace(area=text.area._replace(left=1020))],
        "overlaps or is covered": [text, text._replace(text="twin")],
        "leaves its ground": [ground._replace(area=text.area.inset(2), colour=(0, 0, 0)), text],
        "is faint": [text._replace(colour=(140, 140, 140))],
        "is too small": [text._replace(face=text.face._replace(size=8))],
    }
    for flaw, faulty in cases.items():
        assert (text.text, flaw) in set(flaws([ground, *faulty], SIZES[0]))


@pytest.mark.parametrize("size", [*SIZES, (1280, 800), (3840, 2160)])
def test_board_rack_and_clock_are_large(size):
    frames, height = hard_frames("nl"), size[1]
    for scene in ("rack", "thinking", "writing", "collecting"):
        written = texts(frames[scene], size)
        for tile in frames[scene].view.rack:
            tallest = max(text.area.height for text in written if text.text == tile.letter)
            assert tallest >= 0.08 * height
        assert next(text for text in written if text.text == "A").area.top < 0.03 * height
        assert next(text for text in written if text.text == "15").area.bottom > 0.96 * height
    written = texts(frames["writing"], size)
    clock = [text.text for text in written if text.area.height >= 0.15 * height]
    assert clock == ["0", "2", "5"]


@pytest.mark.parametrize("theme", get_args(ThemeName))
def test_a_board_of_21_with_high_premiums_and_an_ij_tile(theme):
    row = " ".join(["L2 L3 L4 L5 W2 W3 W4 W5 . . ."] * 2).split()[:21]
    tiles = replace(DUPLICATE.tiles, kinds=(*DUPLICATE.tiles.kinds, TileKind("Ĳ", 2, 4)))
    table = Table(layout=Layout((" ".join(row),) * 21), tiles=tiles)
    table.collect("ĲSQWAEK")
    frames = {"rack": Frame(view_of(table.game))}
    table.do(commands.LayWord(table.turn.id, Move("WĲS", Square(10, 9), Direction.ACROSS), True))
    frames["laid"] = Frame(view_of(table.game))
    assert not all_flaws(frames, SIZES[2], overrides=Overrides(theme))
    assert {"U", "21", "5W", "4L", "Ĳ", "WĲS"} <= {text.text for text in texts(frames["laid"])}


def test_a_margin_stays_empty():
    for name, frame in hard_frames("nl").items():
        seen = pygame.Rect(0, 0, 1280, 720).inflate(-128, -72)
        elements = texts(replace(frame, overrides=Overrides(margin=5)), (1280, 720))
        assert all(seen.contains(text.area) for text in elements), name


@pytest.mark.parametrize("size", [(320, 180), (720, 1280), (1280, 1024), (2560, 720)])
def test_any_window_holds_every_scene(size):
    frames = hard_frames("nl") | (box_frames("nl") if size[0] < 1000 else {})
    for name, frame in frames.items():
        elements = compose(frame, size)
        paint(pygame.Surface(size), elements)
        assert all(pygame.Rect((0, 0), size).contains(element.area) for element in elements), name
