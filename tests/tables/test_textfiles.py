from pathlib import Path

import pytest

from kiosk.support.errors import KioskError
from kiosk.tables.textfiles import decode

PATH = Path("leden.csv")
MEMBERS = "Nr;Naam\n1;André Peeters\n2;René Maes\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "cp850", "mac_roman"]
)
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_andre_keeps_his_accent(encoding, ending):
    assert decode(MEMBERS.replace("\n", ending).encode(encoding), PATH) == MEMBERS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    text = "1;An Maes\n" * 30_000 + MEMBERS
    assert decode(text.encode(encoding), PATH) == text


def test_invisible_characters_go_and_odd_spaces_become_plain():
    assert decode("ta\xadfel\u200e\u2066 De\u202fSmet".encode(), PATH) == "tafel De Smet"


def test_a_picture_is_no_text():
    with pytest.raises(KioskError, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), PATH)
