"""The real PDF, the real model."""

import cv2
import numpy as np
import pytest

from benchmarks.photographs.paper import MM
from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.reading import Doubt
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.vision.frame_reader import FrameReader
from kiosk.camera.vision.picture_reader import PictureReader
from kiosk.slips import layout
from kiosk.slips.code import SlipCode
from tests.printing import cut, printed_pages
from tests.support import LEXICON
from tests.writing import desk, grey, written

GOOD = "TAFEL H8 H 28"


@pytest.fixture(scope="module")
def reader():
    return PictureReader()


def read_one(reader, picture):
    (slip,) = reader.read(picture).slips
    return read_slip(slip, Referee(LEXICON))


def covered(slip, box, shade=255):
    x, y, width, height = (round(length * MM) for length in box)
    slip[y : y + height, x : x + width] = shade
    return slip


def test_six_slips_in_reading_order_though_their_markers_are_alike(reader):
    texts = [GOOD, "KAT A15 V 125", "", "ABCDEFGHKLMNPRS K2 V 7", "TUVWXYZ G14 H 39", "EN B3 H 4"]
    slips = [written(1 + 12 * place, 22, text) for place, text in enumerate(texts)]
    seen = reader.read(desk(*slips)).slips
    assert [slip.code for slip in seen] == [SlipCode(1 + 12 * place, 22) for place in range(6)]
    assert [read_slip(slip, Referee(LEXICON)).text for slip in seen] == [t or "-" for t in texts]


@pytest.mark.parametrize("colour", [(150, 150, 150), (40, 70, 200)], ids=["pencil", "ballpoint"])
@pytest.mark.parametrize("quarters", range(4))
def test_any_pen_any_way_up(reader, colour, quarters):
    slip = np.rot90(grey(written(7, 3, GOOD, colour=colour)), quarters)
    assert read_one(reader, cv2.resize(slip, None, fx=0.47, fy=0.47, interpolation=3)).text == GOOD


def test_a_curled_slip(reader):
    slip = grey(written(7, 3, "TAFELSTAFELSTAF H8 H 28"))
    ys, xs = np.indices(slip.shape, np.float32)
    curled = cv2.remap(slip, xs, ys + 2.8 * MM * np.sin(xs / slip.shape[1] * np.pi), 1)
    reading = read_one(reader, curled)
    assert (reading.word, Doubt.HIDDEN in reading.doubts) == ("TAFELSTAFELSTAF", False)


def test_every_set_of_markers(reader):
    for first in (1, 7):
        players = list(range(first, first + 6))
        seen = reader.read(desk(*(written(player, 1, "") for player in players))).slips
        assert [(slip.code.player, slip.is_badly_seen) for slip in seen] == [
            (player, False) for player in players
        ]


def test_ticks_and_a_letter_written_over(reader):
    assert read_one(reader, desk(written(1, 1, GOOD, {layout.ASKS: "x"}))).asks
    assert Doubt.NO_WORD in read_one(reader, desk(written(1, 1, "", {layout.NO_WORD: "v"}))).doubts
    over = written(1, 1, GOOD, {layout.ACROSS[1]: "S"})
    assert Doubt.ALTERED in read_one(reader, desk(over)).doubts


def test_a_covered_last_letter_does_not_pass_for_a_shorter_word(reader):
    slip = covered(written(1, 1, "TAFELS H8 H 28"), layout.Box(52.5, 16, 40, 13))
    reading = read_one(reader, desk(slip))
    assert (reading.word, Doubt.HIDDEN in reading.doubts) == ("TAFEL", True)


def test_a_lost_marker_is_no_matter_and_a_lost_code_is_reported(reader):
    slip = covered(written(1, 1, GOOD), layout.MARKERS[2])
    assert read_one(reader, desk(slip)).text == GOOD
    no_codes = covered(covered(slip, layout.QR), layout.Box(80, 4, 48, 12))
    assert Doubt.NO_CODE in read_one(reader, desk(no_codes)).doubts


@pytest.mark.parametrize("quarters", range(4))
def test_a_compact_slip_beside_a_camera_slip_gets_an_upright_picture(reader, quarters):
    compact = cut(printed_pages([SlipCode(9, 4)], dpi=127)[0])[0]
    picture = np.full((900, 1500), 70, np.uint8)
    picture[100:625, 30:772] = cv2.resize(grey(written(1, 4, GOOD)), (742, 525), interpolation=3)
    lying = np.rot90(compact, quarters)
    picture[150 : 150 + lying.shape[0], 880 : 880 + lying.shape[1]] = lying
    seen = {slip.code.player: slip for slip in reader.read(picture).slips}
    assert (seen[1].marks is None, seen[9].marks is None) == (False, True)
    shown = cv2.imdecode(np.frombuffer(seen[9].picture, np.uint8), 0)[50:-50, 50:-50]
    small = [cv2.resize(each, (42, 30), interpolation=3).ravel() for each in (shown, compact)]
    assert np.corrcoef(*small)[0, 1] > 0.6


def test_the_desk_is_read_once_it_lies_still_and_then_left_alone(reader):
    frame_reader, first = FrameReader(reader), desk(written(1, 1, GOOD))
    other = desk(written(13, 1, GOOD))
    frames = [np.roll(first, 40, 1), first, first, first, first, other, other, other]
    glances = [frame_reader(frame, now) for now, frame in enumerate(frames)]
    read = [frame.contents and frame.contents.slips[0].code.player for frame in glances]
    assert read == [None, None, 1, None, None, None, 13, None]


def test_a_restless_sleeve_holds_up_only_the_slip_under_it(reader):
    frame_reader, frame = FrameReader(reader), desk(written(1, 1, GOOD), written(2, 1, GOOD))
    scenes = []
    for now in range(5):
        frame[330:380, 1000:1050] = 255 * (now % 2)
        scenes.append(frame_reader(frame.copy(), now).contents)
    assert [[slip.code.player for slip in contents.slips] for contents in scenes if contents] == [
        [1]
    ]
