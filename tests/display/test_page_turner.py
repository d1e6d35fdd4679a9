from dataclasses import replace

from kiosk.display.page_turner import BY_HAND_SECONDS, LIST_SECONDS, PageTurner
from tests.display.samples import view_of


def test_pages_turn_by_themselves_and_start_again_with_each_scene():
    turner, view = PageTurner(), view_of(None)
    times = (0, LIST_SECONDS - 1, LIST_SECONDS, 2 * LIST_SECONDS)
    assert [turner.pages_turned(now, view) for now in times] == [0, 0, 1, 2]
    assert (
        turner.pages_turned(2 * LIST_SECONDS, replace(view, notice="A notice is no new scene")) == 2
    )
    assert turner.pages_turned(2 * LIST_SECONDS, replace(view, page="zeros")) == 0


def test_a_page_that_is_turned_by_hand_stays_longer():
    turner, view = PageTurner(), view_of(None)
    turner.pages_turned(0, view)
    turner.turn_by_hand(1, -1)
    assert [turner.pages_turned(now, view) for now in (BY_HAND_SECONDS, BY_HAND_SECONDS + 1)] == [
        -1,
        0,
    ]
