"""What the wall shows of the jury's work at the box."""

import re
from dataclasses import replace
from typing import get_args

import pytest

from kiosk.display import theme
from kiosk.display.drawing.elements import Rectangle, Shape
from kiosk.display.wall import FULL_HD, compose
from kiosk.views.box import BoxView, KeyHint, Mark, MenuItem, MenuView, SlipCount, SlipOwner
from tests.display.samples import (
    JURY_SCENES,
    QUESTION,
    ZEROS,
    box_frames,
    hard_frames,
    texts,
    with_box,
    wording,
)

pytestmark = pytest.mark.usefixtures("dutch")

SIZES = [(1024, 768), FULL_HD]
OWNER = SlipOwner(12, "Simulated", 3)
COUNT = SlipCount(3, 23, (12, 19))
PENDING = BoxView(pending=OWNER, text="Give the points.", count=COUNT)


def shown(name, box, **changes):
    return with_box(hard_frames("en")[name], box, **changes)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", JURY_SCENES)
def test_each_scene_shows_the_pending_slip_the_pile_and_the_count(name, size):
    written = [text.text for text in texts(shown(name, replace(PENDING, is_pile=True)), size)]
    assert {"12", "Simulated", "PILE", "Give the points."} <= set(written)
    assert {"Turn 3: 23 of 25", "Turn 3: 23/25"} & set(written)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", [*JURY_SCENES, "welcome", "classic word", "review"])
def test_each_scene_shows_a_long_question_whole_with_its_keys_in_place_of_next(name, size):
    keys = (KeyHint("NEXT", "Yes"), KeyHint("BACK", "No"))
    frame = shown(name, BoxView(mark="question", text=QUESTION, keys=keys), next_does="Go on")
    said = wording(frame, size)
    assert QUESTION in said
    assert "NEXT Yes BACK No" in said
    assert "Go on" not in said


@pytest.mark.parametrize("size", SIZES)
def test_nothing_else_moves_from_scan_to_enter_while_the_room_thinks(size):
    def above_the_panel(box):
        written = texts(shown("thinking", box), size)
        top = next(text.area.top for text in written if text.text.startswith("Turn 3: 23"))
        return top, [text for text in written if text.area.bottom < top]

    waiting = BoxView(count=COUNT)
    steps = [PENDING, replace(PENDING, dots=3), replace(waiting, mark="accepted", text="It is in.")]
    assert all(above_the_panel(box) == above_the_panel(waiting) for box in steps)


@pytest.mark.parametrize("size", SIZES)
def test_board_rack_and_clock_keep_their_place_and_size(size):
    def large(name):
        written = texts((hard_frames("en") | box_frames("en"))[name], size)
        board = [text for text in written if text.area.right < 0.9 * size[1]]
        return board, [text for text in written if text.area.height >= 0.08 * size[1]]

    assert len(large("thinking")[1]) == 7 + len("3:00")
    assert large("thinking") == large("thinking, typing") == large("thinking, asking")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["rack", "thinking", "collecting", "laid", "podium"])
def test_every_zero_is_still_shown_while_the_jury_works(name, size):
    unseen, frame = set(ZEROS), shown(name, PENDING)
    for page in range(60):
        said = wording(replace(frame, pages_turned=page), size)
        unseen -= set(map(int, re.findall(r"\d+", " ".join(re.findall(r"Zero:[no.\d, ]+", said)))))
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("size", SIZES)
def test_the_missing_are_named_in_a_club_and_counted_in_a_tournament(size):
    def said(players):
        count = SlipCount(4, 0, tuple(range(1, players + 1)))
        return wording(shown("collecting", BoxView(count=count, highest=OWNER)), size)

    assert "no. " + ", ".join(map(str, range(1, 26))) in said(25)
    assert "165 to go" in said(165)
    assert "Highest: no. 12" in said(165)


@pytest.mark.parametrize("dots", [1, 2, 22, 60])
def test_there_is_a_dot_for_each_character(dots):
    def elements(count):
        return compose(shown("thinking", replace(PENDING, dots=count)), SIZES[0])

    assert len(elements(dots)) - len(elements(0)) == dots


def test_the_tiles_of_a_rack_are_shown():
    assert "? A E K T" in wording(shown("first draw", BoxView(tiles="?AEKT")))


def test_the_marks_differ_without_their_colours():
    def outline(mark):
        unmarked = compose(shown("laid", BoxView(text=" ")), FULL_HD)
        added = set(compose(shown("laid", BoxView(mark=mark)), FULL_HD)) - set(unmarked)
        (radius,) = (each.radius for each in added if isinstance(each, Rectangle))
        return radius, tuple(each.outline for each in added if isinstance(each, Shape))

    radii, signs = zip(*map(outline, get_args(Mark)), strict=True)
    assert len(set(radii)) == len(set(signs)) == 3


@pytest.mark.parametrize("name", ["welcome", "laid", "podium", "classic word"])
@pytest.mark.parametrize(("selected", "first", "last"), [(0, 1, 14), (14, 15, 28), (39, 29, 40)])
def test_the_menu_takes_the_wall_and_follows_the_selection(name, selected, first, last):
    items = tuple(MenuItem(f"item-{number}", number=number) for number in range(1, 41))
    frame = shown(name, BoxView(menu=MenuView("Menu", "", items, selected)))
    numbered = " ".join(f"{number} item-{number}" for number in range(first, last + 1))
    assert numbered in wording(frame)
    assert wording(frame).count("item-") == last - first + 1
    lit = [text for text in texts(frame) if text.colour == theme.THEMES["dark"].palette.background]
    assert [text.text for text in lit] == [str(selected + 1), f"item-{selected + 1}"]
    assert "3W" not in wording(frame)


def test_the_self_test_ticks_what_works():
    elements = compose(box_frames("en")["self-test"], FULL_HD)
    assert sum(isinstance(each, Shape) for each in elements) == 3


def test_the_welcome_shows_its_warning():
    assert QUESTION in wording(with_box(box_frames("en")["warning"], BoxView()))


@pytest.mark.parametrize("page", ["board", "zeros"])
def test_a_void_turn_is_announced(page):
    frame = with_box(box_frames("nl")["void"], BoxView(), scene="break", page=page)
    assert "Beurt 3 telt niet mee" in wording(frame)


def test_a_new_jury_is_told_how_to_begin():
    first_turn = shown("collecting", BoxView(), standings=(), next_is_possible=False)
    assert "Scan a slip, give its points" in wording(first_turn)
    assert "Scan a slip" not in wording(shown("collecting", BoxView()))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", JURY_SCENES)
def test_the_leader_still_reads_why_a_press_was_refused(name, size):
    assert "Not now." in wording(shown(name, PENDING, notice="Not now."), size)
