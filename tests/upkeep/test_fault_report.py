from datetime import datetime

import pytest

from kiosk.upkeep.fault_report import fault_report, without_names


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


def test_a_stuttering_speaker_does_not_push_the_rest_out_of_the_report(data, monkeypatch):
    log = b"the cause\n" + b"ALSA lib pcm.c:8772:(snd_pcm_recover) underrun occurred\n" * 2000
    monkeypatch.setattr("platform.platform", lambda: "Linux")
    monkeypatch.setattr("subprocess.check_output", lambda *_command, **_options: log)
    report = fault_report(data, [], datetime(2027, 1, 31), with_journal=True)
    assert (b"the cause" in report, b"underrun" in report) == (True, False)
