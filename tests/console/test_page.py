"""The console in real Chromium: above all, that no slip is filed wrongly."""

import pytest
from playwright.sync_api import expect

from kiosk.engine import commands
from kiosk.hall.requests import Answer, Request, StartGame, Typed
from kiosk.slips.code import SlipCode
from tests.browsing import console_page, type_boxes
from tests.running import simulated_kiosk
from tests.support import eventually


def do(kiosk, *todo):
    for command in todo:
        assert kiosk.hall.submit(Request(command)).answer is Answer.DONE


def start_second_turn(kiosk):
    do(kiosk, Typed("TAFEL H8 H"), commands.MoveOn(), Typed("SLAENRD"), commands.StartClock(2))


def filed(kiosk):
    turns = kiosk.hall.game.turns
    return {
        (turn.number, player): str(each.slip)
        for turn in turns
        for player, each in turn.verdicts.items()
    }


@pytest.fixture
def kiosk(data):
    with simulated_kiosk(data) as kiosk:
        do(kiosk, StartGame(), Typed("TAFELSK"), commands.StartClock(1), commands.EndTime(1))
        yield kiosk


@pytest.fixture
def page(kiosk):
    with console_page(kiosk) as page:
        expect(page.locator("[name=turn]")).to_have_value("1")
        yield page


def test_slips_typed_without_a_pause_while_the_answers_are_slow(kiosk, page):
    held = []
    page.route("**/api/commands", lambda route: held.append(route))
    type_boxes(page, 7, "kat", "h8", "h", 12, 18, "-", SlipCode(3, 1), "tak", "h8", "v", "")
    eventually(lambda: page.wait_for_timeout(20) or len(held) == 3)
    for route in held:
        route.continue_()
    expect(page.locator("#slips tr")).to_have_count(4)
    assert filed(kiosk) == {(1, 7): "KAT H8 H", (1, 18): "-", (1, 3): "TAK H8 V"}


def test_a_refused_slip_comes_back_and_a_second_one_asks(kiosk, page):
    type_boxes(page, 7, "kat", "88", "h", 12)
    expect(page.locator("#slip [name=square]")).to_be_focused()
    type_boxes(page, "h8", "", "")
    expect(page.locator("#verdict")).to_contain_text("12 points")
    type_boxes(page, 7, "tafel", "h8", "h", 28)
    expect(page.locator("#verdict")).to_contain_text("already: KAT H8 H")
    page.click("#replace-slip")
    expect(page.locator("#verdict")).to_contain_text("28 points")
    assert filed(kiosk) == {(1, 7): "TAFEL H8 H"}


def test_a_slip_whose_answer_was_lost_is_kept_and_saved_once(kiosk, page):
    page.route("**/api/commands", lambda route: (route.fetch(), route.abort()), times=1)
    type_boxes(page, 7, "kat", "h8", "h", 12)
    expect(page.locator("#slip [name=word]")).to_have_value("kat")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("Player 7, turn 1: KAT H8 H, 12 points.")


def test_the_second_signal_in_the_middle_of_a_pile_asks_for_the_turn(kiosk, page):
    start_second_turn(kiosk)
    type_boxes(page, 1, "-")
    expect(page.locator("#verdict")).to_contain_text("Player 1, turn 1")
    do(kiosk, commands.EndTime(2))
    expect(page.locator("[name=turn]")).to_have_value("")
    type_boxes(page, 2)
    expect(page.locator("[name=turn]")).to_be_focused()
    type_boxes(page, 1, "-")
    expect(page.locator("#verdict")).to_contain_text("Player 2, turn 1")


def test_a_scan_sets_the_turn_for_its_own_slip_and_the_newest_scan_wins(kiosk, page):
    start_second_turn(kiosk)
    do(kiosk, commands.EndTime(2))
    expect(page.locator("[name=turn]")).to_have_value("2")
    for player in ("34", "35"):
        kiosk.hardware.scan(str(SlipCode(int(player), 1)))
        expect(page.locator("#slip [name=player]")).to_have_value(player)
    type_boxes(page, "-")
    expect(page.locator("#slip [name=player]")).to_have_value("34")
    page.keyboard.press("Escape")
    type_boxes(page, 40, "-")
    expect(page.locator("#verdict")).to_contain_text("Player 40")
    assert filed(kiosk) == {(1, 35): "-", (2, 40): "-"}


def test_no_stray_key_ends_a_turn_but_a_yes_does(kiosk, page):
    start_second_turn(kiosk)
    expect(page.locator("#next")).to_contain_text("End the time early")
    for key in ("Space", "Space", "F1", "F1", "Enter", "F3", "Space"):
        page.keyboard.press(key)
    page.keyboard.press("F2")
    expect(page.locator("#pause")).to_contain_text("Resume")
    assert kiosk.hall.wall().scene == "thinking"
    page.click("#next")
    page.get_by_role("button", name="Yes").click()
    expect(page.locator("#highest")).to_be_visible()


def test_rulings_equal_words_and_names_that_stay_text(kiosk, page):
    type_boxes(page, 1, "kat", "h8", "h", "", 2, "tak", "h8", "h", "", 3, "sla", "h8", "h", "")
    expect(page.locator("#candidates tr")).to_have_count(4)
    page.get_by_label("Another word").fill("sla")
    page.get_by_role("button", name="Refuse").click()
    expect(page.locator("#candidates tr")).to_have_count(3)
    page.get_by_label("Number", exact=True).fill("2")
    page.get_by_label("Name").fill("<b>Simulated</b>")
    page.keyboard.press("Enter")
    expect(page.locator("#standings")).to_contain_text("Player 2, <b>Simulated</b>")
    page.get_by_role("row", name="TAK").get_by_role("button", name="Lay").click()
    page.get_by_role("button", name="Yes").click()
    assert eventually(lambda: kiosk.hall.wall().last_word).word == "TAK"
