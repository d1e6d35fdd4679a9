import re
from contextlib import closing
from datetime import date

import pytest
from playwright.sync_api import expect

from kiosk.console.access import Access
from kiosk.console.server import listen, serving
from kiosk.console.upkeep.standby_app import standby_app
from kiosk.engine import commands
from kiosk.engine.game import Phase
from kiosk.hall.requests import DrawAtRandom, LayTop, StartGame
from kiosk.settings import load_settings
from kiosk.store.database import DamagedStoreError
from kiosk.support.presses import Button
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.failed_start import FailedStart
from tests.appliances import Computer, do, finish_a_game
from tests.browsing import assert_accessible, browser, console_page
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


def test_download_a_backup_play_on_and_restore_it(data, tmp_path):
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
        expect(page.get_by_role("status")).to_contain_text(re.compile("Restored: .*0 games"))
        assert "Restored" in page.request.get(f"{kiosk.url}api/wall").json()["notice"]
        assert not data.uploaded_backup.exists()
        page.goto(kiosk.url)
        expect(page.locator("#next")).to_contain_text("Start a game")
        page.goto(f"{kiosk.url}upkeep/backups")
        expect(page.locator("#backups tr").nth(1)).to_contain_text(
            re.compile("1 game.*restore", re.S)
        )


def test_a_result_without_a_copy_leads_to_choosing_a_stick(data, tmp_path):
    computer = Computer(tmp_path / "computer")
    with computer.kiosk(data) as kiosk, console_page(kiosk) as page:
        stick = computer.plug_in()
        finish_a_game(kiosk)
        page.get_by_role("link", name="Backups: no copy").click()
        expect(page.locator("#sticks")).to_contain_text("It gets no backups")
        assert not list(stick.iterdir())
        page.click("text=Choose the stick")
        expect(page.get_by_role("status")).to_contain_text("The club's stick is in")
        assert list(stick.rglob("*.zip"))
        with page.expect_download():
            page.locator("#backups button").first.click()
        page.click("text=Forget the chosen stick")
        expect(page.locator("#sticks")).to_contain_text("It gets no backups")


def test_each_way_to_start_a_game_asks_for_a_doubtful_date(data, tmp_path):
    def lose_the_date():
        if kiosk.hall.game.phase is not Phase.FINISHED:
            do(kiosk, commands.EndGame(), commands.FinishGame())
        computer.jump(days=-30)
        kiosk.upkeep.hall_link.report_state()

    def started_on(game_id):
        eventually(lambda: kiosk.hall.snapshot.game_id == game_id)
        return kiosk.hall.game.day

    computer = Computer(tmp_path / "computer")
    with computer.kiosk(data) as kiosk, console_page(kiosk) as page:
        do(kiosk, StartGame(), DrawAtRandom(), commands.StartClock(1), commands.EndTime(1))
        do(kiosk, LayTop())
        lose_the_date()
        question = page.locator("dialog", has_text="Which day is it today?")
        expect(page.get_by_role("link", name="Date: doubtful")).to_be_visible()
        page.click("#next")
        expect(question).to_be_visible()
        # As a scanner sends it.
        page.keyboard.press("Enter")
        expect(question).to_be_hidden()
        assert kiosk.hall.snapshot.game_id == 1
        page.click("#next")
        question.get_by_role("button", name="It is").click()
        assert started_on(2) == date.today().isoformat()

        lose_the_date()
        page.goto(f"{kiosk.url}club/games/1")
        page.click("text=Play this game again")
        for day in ("2062-03-01", "2047-03-01"):
            page.get_by_label("Another day").fill(day)
            page.click("text=Use this date")
            if day.startswith("2062"):
                expect(page.locator("#date")).to_contain_text("cannot be the year 2062")
        assert started_on(3) == "2047-03-01"

        expect(page.locator("#next")).to_be_visible()
        lose_the_date()
        page.goto(f"{kiosk.url}classic/")
        page.fill("[name=name1]", "A")
        page.fill("[name=name2]", "B")
        page.keyboard.press("Enter")
        question.get_by_role("button", name="It is").click()
        assert started_on(4) == date.today().isoformat()


def test_starting_without_games_and_members_is_asked_first(data):
    data.store.write_bytes(b"junk" * 999)
    failure = FailedStart(data, DamagedStoreError("Damaged."), Backups(data), pin_is_lost=False)
    access = Access(data.access)
    with (
        listen("127.0.0.1", 0) as listener,
        serving(standby_app(failure, data, access, tuple), listener),
        closing(browser().new_context()) as context,
    ):
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{listener.getsockname()[1]}/")
        page.fill("[name=pin]", access.fresh_pin)
        page.keyboard.press("Enter")
        for answer, is_done in (("Leave everything", False), ("Yes, start empty", True)):
            page.click("text=Start without games and members")
            expect(page.locator("h1")).to_have_text("Start without games and members?")
            assert data.store.read_bytes().startswith(b"junk")
            page.click(f"text={answer}")
            expect(page.locator("h1")).not_to_contain_text("without")
            assert failure.done.is_set() == is_done
