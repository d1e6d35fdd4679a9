from dataclasses import replace

from kiosk.display.leaves import BY_HAND_SECONDS, LIST_SECONDS, Leaves
from tests.display.samples import view_of


def test_pages_turn_by_themselves_and_start_again_with_each_scene():
    leaves, view = Leaves(), view_of(None)
    times = (0, LIST_SECONDS - 1, LIST_SECONDS, 2 * LIST_SECONDS)
    assert [leaves.at(now, view) for now in times] == [0, 0, 1, 2]
    assert leaves.at(2 * LIST_SECONDS, replace(view, notice="A notice is no new scene")) == 2
    assert leaves.at(2 * LIST_SECONDS, replace(view, page="zeros")) == 0


def test_a_page_that_is_turned_by_hand_stays_longer():
    leaves, view = Leaves(), view_of(None)
    leaves.at(0, view)
    leaves.turn(1, -1)
    assert [leaves.at(now, view) for now in (BY_HAND_SECONDS, BY_HAND_SECONDS + 1)] == [-1, 0]
