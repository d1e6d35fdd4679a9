import re

import pytest
from playwright.sync_api import expect

from kiosk.console.access import Access
from kiosk.settings import load_settings
from kiosk.support.presses import Button
from tests.browsing import assert_accessible, console_page
from tests.running import kiosk_process, simulated_kiosk
from tests.support import eventually


@pytest.fixture
def kiosk(data):
    with simulated_kiosk(data) as running:
        yield running


def test_the_self_test(kiosk):
    with console_page(kiosk) as page:
        page.goto(f"{kiosk.url}upkeep/")
        expect(page.locator("#findings")).to_contain_text("1 scanner")
        page.click("text=Sound the first signal")
        eventually(lambda: any(change.state for change in kiosk.hardware.header.pin(18).states))
        page.click("#start")
        expect(page.locator("#tried-next")).to_be_visible()
        kiosk.hardware.push(Button.NEXT)
        kiosk.hardware.release(Button.NEXT)
        kiosk.hardware.scan("<b>12321")
        expect(page.locator("#tried-next")).to_contain_text("works")
        expect(page.locator("#tried-scanner")).to_contain_text("read <b>12321")
        expect(page.locator("#tried-back")).to_contain_text("waiting")
        assert_accessible(page)
        page.click("text=Stop the test")
        expect(page.locator("#start")).to_be_visible()
    assert kiosk.hall.game is None


def test_the_editor_saves_only_what_was_changed_and_keeps_what_it_refuses(kiosk, data):
    with console_page(kiosk) as page:
        page.goto(f"{kiosk.url}upkeep/settings")
        data.settings.write_text("[club]\nvouchers = 5  # since the jubilee\n")
        page.get_by_label("Name of the club").fill('"De" <Tegel>')
        page.get_by_label("First signal").fill("2:30")
        page.get_by_label("Lamps in the buttons").check()
        page.click("text=Save the settings")
        expect(page.get_by_label("First signal")).to_be_focused()
        expect(page.locator("main")).to_contain_text("give a number")
        assert_accessible(page)
        page.get_by_label("First signal").fill("120")
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text("Saved")
        assert "# since the jubilee" in data.settings.read_text()
        assert load_settings(data.settings).model_dump(exclude_unset=True) == {
            "club": {"vouchers": 5, "name": '"De" <Tegel>'},
            "game": {"first_signal": 120},
            "devices": {"lamps": True},
        }
        assert kiosk.hall.snapshot.settings.game.first_signal == 120

        for again, then in (("999999", "The two PINs differ"), ("246802", "Log in")):
            page.get_by_label("New PIN").fill("246802")
            page.get_by_label("Once more").fill(again)
            page.keyboard.press("Enter")
            expect(page.locator("main")).to_contain_text(then)
    for access in (kiosk.access, Access(data.access)):
        access.check("246802", "jury")


def test_download_a_backup_play_on_and_restore_it(tmp_path):
    with kiosk_process("--wall", "none") as kiosk, console_page(kiosk) as page:
        page.goto(f"{kiosk.url}upkeep/backups")
        with page.expect_download() as download:
            page.click("text=Make one now")
        download.value.save_as(tmp_path / "backup (1).zip")
        page.goto(kiosk.url)
        page.click("#next")
        expect(page.locator("#next")).not_to_contain_text("Start a game")
        page.goto(f"{kiosk.url}upkeep/backups")
        assert_accessible(page)
        page.set_input_files("input[type=file]", tmp_path / "backup (1).zip")
        page.click("text=Look at this file")
        expect(page.locator("main")).to_contain_text("0 games")
        page.get_by_role("button", name="Restore").click()
        expect(page.locator("#next")).to_contain_text("Start a game")
        page.goto(f"{kiosk.url}upkeep/backups")
        expect(page.locator("#backups tr").nth(1)).to_contain_text(
            re.compile("1 game.*restore", re.S)
        )
