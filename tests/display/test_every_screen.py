"""What is asked of sway. scripts/check-boot shows that sway then does it."""

from itertools import count
from unittest.mock import Mock

import pytest

from kiosk.display.every_screen import Walls
from kiosk.display.sway import Mode, Output, Window

FULL_HD = Mode(1920, 1080, 60_000)


@pytest.fixture
def started():
    return []


@pytest.fixture
def walls(started):
    pids = count(1)

    def start_wall():
        started.append(Mock(pid=next(pids)))
        return started[-1]

    return Walls(start_wall)


def screen(name, *windows, modes=(FULL_HD,)):
    return Output(name, modes[0], modes, windows)


def test_each_screen_gets_a_wall_which_ends_with_it_and_comes_back_if_it_dies(walls, started):
    walls.follow([])
    assert started == []
    walls.follow([screen("A"), screen("B")])
    walls.follow([screen("B")])
    assert [wall.close.called for wall in started] == [True, False]
    started[1].is_running.return_value = False
    walls.follow([screen("B")])
    assert len(started) == 3


def test_a_window_goes_to_its_own_screen_and_one_has_the_keyboard(walls):
    assert walls.follow([screen("A"), screen("B")]) == []
    both_on_a = [screen("A", Window(1, False), Window(2, True)), screen("B")]
    assert walls.follow(both_on_a) == ["[pid=2] move container to output B"]
    apart = [screen("A", Window(1, False)), screen("B", Window(2, False))]
    assert walls.follow(apart) == ["[pid=1] focus"]


def test_a_4k_tv_is_set_to_1080p_and_a_projector_keeps_its_own_size(walls):
    of_the_tv = (Mode(3840, 2160, 30_000), Mode(1920, 1080, 120_000), Mode(1920, 1080, 59_940))
    tv = screen("A", modes=(*of_the_tv, Mode(1280, 720, 60_000)))
    projector = screen("B", modes=(Mode(1024, 768, 60_000), FULL_HD))
    assert walls.follow([tv, projector]) == ["output A mode 1920x1080@59.94Hz"]


def test_a_projector_does_not_keep_the_mode_of_the_tv_that_was_in_its_socket(walls):
    projector = Output("A", FULL_HD, (Mode(1024, 768, 60_000), FULL_HD), ())
    assert walls.follow([projector]) == ["output A mode 1024x768@60.0Hz"]
