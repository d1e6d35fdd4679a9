from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kiosk.slips.layout import ACROSS, ASKS, CLAIMED, SQUARE
from tests.browsing import TABLET, assert_accessible, console_page
from tests.console.jurors import first_turn_collected
from tests.console.test_camera import collect, points, press_enter
from tests.running import simulated_kiosk
from tests.writing import JPEG, sighted

TAFEL, TAFELS, KAT = "TAFEL H8 H 28", "TAFELS H8 H 32", "KAT H8 H 12"


@pytest.fixture
def kiosk(data, words_file):
    with simulated_kiosk(data, words=str(words_file)) as running:
        collect(running)
        yield running


def offer(kiosk, *sightings):
    kiosk.camera.offer([replace(each, picture=JPEG) for each in sightings])


def test_a_stack_is_confirmed_with_one_key_but_for_the_strips_taken_out(kiosk):
    offer(
        kiosk,
        sighted(KAT, 1),
        sighted(TAFEL, 2),
        sighted("TAFEL 8H H _28", 3, odds={ASKS: {"X": 1}}),
        sighted(TAFEL, 4, odds={ACROSS[3]: {"E": 0.6, "O": 0.4}}),
        sighted(TAFELS, 5),
    )
    with console_page(kiosk, TABLET) as page:
        page.goto(kiosk.url + "camera/")
        expect(page.locator(".strip.seen")).to_have_count(5)
        players = page.locator(".strip .player").all_inner_texts()
        assert (players[:2], players[-1]) == (["5", "4"], "1")
        expect(page.locator(".move > b")).to_have_text(["32", "28", "12"])
        # Written as 8H, and with the points to the right, its boxes still line up with the others.
        views = page.locator("[data-player='3'] svg svg").evaluate_all(
            "all => all.map(it => it.viewBox.baseVal.x + 0.5)"
        )
        lined_up = (SQUARE[1], SQUARE[0], SQUARE[2], CLAIMED[1], CLAIMED[2], CLAIMED[0], ASKS)
        assert views[6:] == [box.x for box in lined_up]

        page.locator("[data-player='4'] .cell").nth(3).click()
        page.keyboard.type("o")
        expect(page.locator("input:focus")).to_have_value("TAFoL H8 H 28")
        press_enter(page)
        expect(page.locator("#confirm-all")).to_be_focused()
        for key in ("ArrowUp", "Space", "ArrowDown"):
            page.keyboard.press(key)
        press_enter(page)
        expect(page.locator("input:focus")).to_have_value(KAT)
        assert points(kiosk) == {2: 28, 3: 28, 4: 0, 5: 32}
        assert kiosk.hall.game.turns[0].verdicts[3].slip.asks


def test_enter_confirms_only_what_is_on_the_screen_and_needs_no_look(kiosk):
    offer(kiosk, *(sighted(TAFEL, player) for player in range(1, 41)), sighted(TAFELS, 41))
    offer(kiosk, sighted(KAT, 41))
    with console_page(kiosk, TABLET) as page:
        page.goto(kiosk.url + "camera/")
        expect(page.locator(".editor")).to_contain_text("This player has two slips")
        page.keyboard.press("Escape")
        expect(page.locator(".strip:not(.seen)")).to_have_count(0)
        shown = page.locator(".strip:not(.out)")
        expect(shown.last).to_be_in_viewport(ratio=1)
        players = {int(text) for text in shown.locator(".player").all_inner_texts()}
        press_enter(page)
        expect(page.locator(".editor")).to_be_visible()
        assert 15 < len(players) < 40
        assert set(points(kiosk)) == players


def test_a_scanned_turn_is_ruled_on_and_handed_to_the_leader_without_the_desk(data):
    with first_turn_collected(data) as kiosk, console_page(kiosk, TABLET) as page:
        # The miscounted claim makes the reading of the highest slip unsure.
        offer(kiosk, sighted("TAFELS H8 H 30", 1), sighted(TAFEL, 2), sighted("FLETSK H8 H 34", 3))
        page.goto(kiosk.url + "camera/")
        expect(page.locator(".strip.seen")).to_have_count(3)
        expect(page.locator("#upload")).to_be_in_viewport(ratio=1)
        expect(page.locator(".stack:has(.note) .move > b")).to_have_text(["32"])
        press_enter(page)
        expect(page.locator("[data-waiting]")).to_contain_text("FLETSK")
        page.get_by_role("button", name="Refuse (F10)").click()
        expect(page.locator("#looked-up")).to_contain_text("refused by the jury")
        assert not kiosk.hall.wall().next_is_possible
        page.get_by_role("button", name="The highest slip is in").click()
        expect(page.locator(".status")).to_contain_text("The jury says that the highest slip is in")
        assert_accessible(page)
        assert (points(kiosk), kiosk.hall.wall().next_is_possible) == ({1: 32, 2: 28, 3: 0}, True)


def test_an_impatient_second_enter_does_not_confirm_the_next_screen(kiosk):
    offer(kiosk, sighted(TAFEL, 1))
    with console_page(kiosk, TABLET) as page:
        page.clock.install()
        page.goto(kiosk.url + "camera/")
        expect(page.locator(".strip.seen")).to_have_count(1)
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
        offer(kiosk, sighted(KAT, 2))
        with page.expect_response("**/waiting/*.jpg"):
            page.keyboard.press("Enter")
        expect(page.locator("#stacks")).to_have_attribute("aria-busy", "false")
        page.clock.run_for(800)
        with page.expect_response("**/decide"):
            page.keyboard.press("Enter")
        assert points(kiosk) == {1: 28}
