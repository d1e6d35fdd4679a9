"""A classic game in real Chromium, with a power cut in the middle."""

from playwright.sync_api import expect

from kiosk.settings.devices import PinSettings
from tests.browsing import assert_accessible, console_page, sign
from tests.console.jurors import Juror
from tests.running import simulated_kiosk
from tests.support import eventually

RULES = """
base = "classic"
[classic]
clock = 60
veto = "more"
blank_swap = "before-a-move"
"""


def moves(keeper, name):
    expect(keeper("[data-panel=move] h2")).to_have_text(f"{name} to move")
    expect(keeper("#play [name=move]")).to_be_focused()


def scores(keeper, *totals):
    expect(keeper("#seats td")).to_have_text([str(total) for total in totals])


def test_a_classic_game(data, tmp_path):
    (tmp_path / "ours.toml").write_text(RULES)
    rules = str(tmp_path / "ours.toml")
    with simulated_kiosk(data, rules=rules) as kiosk, console_page(kiosk) as page:
        keeper = Juror(kiosk, page)
        page.get_by_role("link", name="Classic", exact=True).click()
        for number, name in enumerate(("Team A", "Team B", "<b>C"), 1):
            keeper(f"[name=name{number}]").fill(name)
        assert_accessible(page)
        keeper.type("\n")
        moves(keeper, "Team A")
        keeper.type("tafel h8 h")
        expect(keeper("#tried")).to_have_text("28 points.")
        expect(keeper("#board .new")).to_have_text(list("TAFEL"))
        keeper("#play [name=rack]").fill("tafelqz")
        keeper.type("\n")
        moves(keeper, "Team B")
        assert "Q" not in repr(kiosk.hall.wall().rack) + repr(kiosk.hall.wall().classic)
        assert_accessible(page)

        buzzer = kiosk.hardware.header.pin(PinSettings().buzzer)
        buzzer.clear_states()
        kiosk.time.skip(60)
        expect(keeper("#clock")).to_have_text("0:00")
        eventually(lambda: any(each.state for each in buzzer.states))
        keeper.type("sxa m8 v\n")
        moves(keeper, "<b>C")
        expect(keeper("#clock")).not_to_have_text("0:00")
        keeper("#challenge summary").click()
        keeper(".words li").filter(has_text="SXA").get_by_text("Refuse").click()
        sign(page)
        keeper.button("Settle the challenge").click()
        expect(keeper("#entries")).to_contain_text("SXA M8 V, challenged and taken back")
        scores(keeper, 28, 0, 0)
        keeper.type("(s)la m8 v\n")
        scores(keeper, 28, 0, 18)

    with simulated_kiosk(data, rules=rules) as kiosk, console_page(kiosk) as page:
        keeper = Juror(kiosk, page)
        moves(keeper, "Team A")
        assert kiosk.hall.wall().clock.paused
        keeper("#veto summary").click()
        keeper("#veto input").fill("sla m8 v")
        keeper.type("\n")
        moves(keeper, "<b>C")
        keeper.press("F3")
        keeper.button("Yes").click()
        scores(keeper, 28, 0, 18)
        keeper("[name=square]").fill("m8")
        keeper.type("\n")
        expect(keeper("#board .blank")).to_have_count(0)
        keeper("[name=tiles]").fill("3")
        keeper.type("\n")
        moves(keeper, "Team B")
        keeper.button("Pass").click()
        moves(keeper, "<b>C")
        keeper("#ending summary").click()
        keeper.button("End the game").click()
        for player, rack in enumerate(("eeeeeee", "nnnnnnn", "oooooo?"), 1):
            keeper(f"[name=rack{player}]").fill(rack)
        keeper.type("\n")
        scores(keeper, 21, -7, 12)
        expect(keeper("#next")).to_contain_text("Finish the game")
        keeper.press("F1")
        keeper.button("Yes").click()

        expect(keeper(".listing").first).to_contain_text("Together 26 points.")
        expect(keeper(".listing").last.locator("tbody td:last-child").first).to_contain_text(":")
        assert_accessible(page)
        with page.expect_download() as saved:
            page.get_by_role("link", name="GCG").click()
        page.goto(f"{kiosk.url}classic/")
        saved.value.save_as(tmp_path / "game.gcg")
        keeper("[type=file]").set_input_files(tmp_path / "game.gcg")
        keeper.button("Import").click()
        expect(keeper("h1")).to_contain_text("Classic game 2")
        expect(keeper(".listing").first).to_contain_text("Together 26 points.")
