from contextlib import closing

import pytest

from kiosk.drivers.camera import Camera
from kiosk.drivers.device import State
from kiosk.slips.code import SlipCode
from tests.printing import film
from tests.support import eventually


def test_each_slip_in_a_video_is_reported_once(tmp_path):
    codes, read = [SlipCode(player, 2) for player in (1, 2, 150)], []
    with closing(Camera(str(film(codes, tmp_path / "desk.avi")), read.append)) as camera:
        eventually(lambda: read and camera.health.state is State.MISSING)
    assert read == [str(code) for code in codes]


@pytest.mark.parametrize(("exists", "advice"), [(False, "No USB camera"), (True, "no picture")])
def test_a_camera_that_is_absent_or_gives_nothing(tmp_path, exists, advice):
    if exists:
        (tmp_path / "camera").write_text("no video")
    with closing(Camera(str(tmp_path / "camera"), print)) as camera:
        camera.tried.wait()
        assert (camera.health.state, advice in camera.health.detail) == (State.MISSING, True)
