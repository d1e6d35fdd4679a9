"""A score sheet's code is neither a slip's nor one of the card."""

import pytest

from kiosk.hall.requests import ClaimScanner, Scanned, Typed
from kiosk.slips.card import parse_card_code
from kiosk.slips.code import SlipCode
from kiosk.slips.sheet_code import parse_sheet_code, sheet_code

SAID = "That is the score sheet of player 12, for the after-check."


def test_no_sheet_has_a_code_that_means_something_else():
    for player in range(1, 10_000):
        code = sheet_code(player)
        assert (parse_sheet_code(code), parse_card_code(code)) == (player, None)
        assert not SlipCode.is_valid(code)
    assert [parse_sheet_code(f"40012{digit}") for digit in range(10)].count(12) == 1


def test_between_games_the_box_names_the_sheet(club):
    club.ask(Scanned(sheet_code(12), "1"))
    assert (club.wall.box.mark, club.wall.box.text) == ("accepted", SAID)


@pytest.mark.parametrize("by_keys", [False, True])
def test_points_after_a_sheet_do_not_go_to_the_slip_before(club, by_keys):
    club.collect()
    club.scan(7)
    if by_keys:
        club.type(sheet_code(12) + "\n")
    else:
        club.ask(Scanned(sheet_code(12), "1"))
    assert (club.wall.box.mark, club.wall.box.text, club.wall.box.pending) == (
        "refused",
        SAID,
        None,
    )
    assert club.points() == {}


def test_a_desk_is_told_what_it_scanned(club):
    club.collect()
    assert club.ask(Typed(sheet_code(12)), step=club.evening.snapshot().step).text == SAID
    club.ask(ClaimScanner("desk", "1"))
    club.ask(Scanned(sheet_code(12), "1"))
    assert [scan.problem for scan in club.evening.snapshot().scans] == [SAID]
