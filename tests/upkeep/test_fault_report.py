import pytest

from kiosk.upkeep.fault_report import without_names


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("no slip of ANDRÉ van Proef", "no slip of *** *** ***"),
        ("/media/andré_proef-2.csv: full", "/media/***_***-2.csv: full"),
        ("kiosk[3]: KeyError: 'Someone Unknown'", "kiosk[3]: KeyError: ***"),
        ("  too long [input_value='Someone']", "  too long [input_value=***"),
        ("kiosk[3]: PIN: 123456", "kiosk[3]: PIN: ***"),
        ("Scanner: missing. Proefdruk", "Scanner: missing. Proefdruk"),
    ],
)
def test_names_pins_and_what_an_error_quotes_are_hidden(line, shown):
    assert without_names(f"{line}\nnext", ["André van Proef"]) == f"{shown}\nnext"
