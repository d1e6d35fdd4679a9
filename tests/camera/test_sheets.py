from random import Random

import numpy as np
import pypdfium2
import pytest

from benchmarks.photographs.paper import MM, printed
from benchmarks.sheet_feeder import scanned
from kiosk.camera.vision.picture_reader import PictureReader
from kiosk.camera.vision.sheets import slips_on
from kiosk.paper.slips_pdf import slips_pdf
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import COMPACT_SLIP

CODE = SlipCode(7, 3)


@pytest.fixture(scope="module")
def reader():
    return PictureReader()


def compact():
    with pypdfium2.PdfDocument(slips_pdf([CODE])) as document:
        page = document[0].render(scale=MM * 25.4 / 72, grayscale=True).to_numpy()
        return np.array(page[: round(COMPACT_SLIP.height * MM), : round(COMPACT_SLIP.width * MM)])


@pytest.mark.parametrize("turns", range(4))
def test_a_slip_is_found_any_way_up_and_on_either_side(reader, turns):
    sides = scanned(printed(CODE), Random(turns), turns)
    for either in (sides, sides[::-1]):
        (slip,) = slips_on(either, reader)
        assert (slip.code, slip.is_badly_seen, slip.marks is None) == (CODE, False, False)
    (slip,) = slips_on(scanned(compact(), Random(turns), turns), reader)
    assert (slip.code, slip.marks) == (CODE, None)


def test_what_shines_through_the_back_is_no_slip(reader):
    back = min(scanned(printed(CODE), Random(1), 0), key=lambda side: side[200:400, 500:800].std())
    assert slips_on([back], reader) == []
