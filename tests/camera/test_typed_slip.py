import pytest

from kiosk.camera.recognition.reading import Doubt, Reading
from kiosk.camera.recognition.typed_slip import typed_slip
from kiosk.engine.board import Axis, Direction
from kiosk.support.errors import KioskError

PROPOSAL = Reading("TAFEL", "H8", Direction.ACROSS, 26)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (PROPOSAL.text, ("TAFEL H8 H", 26, False)),
        (" kat, 9 g  v 12 ?", ("KAT G9 V", 12, True)),
        ("kat g9v", ("KAT G9 V", None, False)),
        ("tafel h8 h 26?", ("TAFEL H8 H", 26, True)),
        ("tafol", ("TAFOL H8 H", 26, False)),
        ("ta(f)el", ("TA(F)EL H8 H", 26, False)),
        ("h9", ("TAFEL H9 H", 26, False)),
        ("v", ("TAFEL H8 V", 26, False)),
        ("0", ("TAFEL H8 H", 0, False)),
        ("?", ("TAFEL H8 H", 26, True)),
        ("tafel - - 26", ("TAFEL", 26, False)),
        ("-", ("-", None, False)),
    ],
)
def test_all_of_a_slip_or_one_part(typed, expected):
    slip = typed_slip(typed, PROPOSAL, Axis.COLUMNS)
    assert (slip.text(), slip.claimed, slip.asks) == expected


@pytest.mark.parametrize(
    ("typed", "proposal"),
    [
        ("", PROPOSAL),
        ("tafel h8", PROPOSAL),
        ("TA?EL H8 H 26", PROPOSAL),
        ("TAFEL H8 ? 26", PROPOSAL),
        ("TAFE? H8 H", PROPOSAL),
        ("tafel", Reading(doubts=(Doubt.COMPACT,))),
        ("h9", Reading("TA?EL", "H8", Direction.ACROSS)),
    ],
)
def test_nothing_that_is_left_open_becomes_a_zero(typed, proposal):
    with pytest.raises(KioskError, match="Type "):
        typed_slip(typed, proposal, Axis.COLUMNS)
