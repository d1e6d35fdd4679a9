import os
import time
from contextlib import closing

import numpy as np
import pytest

from kiosk.drivers.camera_feed import CameraFeed
from kiosk.drivers.device import State
from tests.support import eventually
from tests.writing import film_of

STALLS = 200


def watch():
    """Reports the process and the frame's shade, and hangs on a light frame."""

    def report(frame, _now):
        if frame.mean() > STALLS - 10:
            time.sleep(3600)
        return os.getpid(), round(frame.mean(), -1)

    return report


class QuickFeed(CameraFeed):
    retry_seconds = 0.05
    stalled_seconds = 1.5


def film(path, *shades):
    return film_of([np.full((48, 64), shade, np.uint8) for shade in shades], path)


@pytest.mark.parametrize(("exists", "advice"), [(False, "No USB camera"), (True, "no picture")])
def test_a_camera_that_is_absent_or_gives_nothing_works_once_plugged_in(tmp_path, exists, advice):
    device, reports = tmp_path / "camera", []
    if exists:
        device.write_text("no video")
    with closing(QuickFeed(str(device), watch, reports.append)) as camera:
        camera.tried.wait()
        assert (camera.health.state, advice in camera.health.detail) == (State.MISSING, True)
        film(tmp_path / "desk.avi", *[50] * 100).rename(device)
        eventually(lambda: camera.health.state is State.OK)
    assert reports[0][1] == 50


@pytest.mark.parametrize("shades", [(50,), (50, STALLS)], ids=["unplugged", "stalled"])
def test_a_picture_that_stops_gets_a_new_process(tmp_path, shades):
    reports = []
    with closing(QuickFeed(str(film(tmp_path / "desk.avi", *shades)), watch, reports.append)):
        eventually(lambda: len({process for process, _shade in reports}) > 1)
    with pytest.raises(ProcessLookupError):
        os.kill(reports[0][0], 0)


def test_a_resting_camera_has_no_process(tmp_path):
    video, reports = film(tmp_path / "desk.avi", *[50] * 300), []
    with closing(QuickFeed(str(video), watch, reports.append)) as camera:
        first, _shade = eventually(lambda: reports)[0]
        with camera.resting(), pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        eventually(lambda: reports[-1][0] != first)
