"""Highest first: what the leader sees before a word is laid."""

from playwright.sync_api import expect

from kiosk.engine import commands
from kiosk.engine.corrections import Signature
from tests.browsing import assert_accessible
from tests.console.jurors import do, hand_in, next_turn


def test_the_leader_is_warned_and_picks_among_equals(kiosk, juror, second):
    expect(juror("#leader")).to_contain_text("No slip is in yet.")
    expect(juror("#next")).to_be_disabled()
    second.type("1\nkat h8 h\n2\ntak h8 v\n3\nflaks h8 h\n")
    expect(juror("#leader")).to_contain_text("FLAKS H8 H would score 30, but waits for a ruling.")
    expect(juror("#candidates li")).to_have_count(2)
    expect(juror("#candidates li").last).to_contain_text("Next top about")
    assert_accessible(juror.page)
    juror("#candidates li").last.get_by_role("button").click()
    expect(juror("#question")).to_contain_text("The jury is not ready.")
    juror.button("Yes").click()
    expect(juror("#leader-reply")).to_contain_text("A doubtful word would score more")

    expect(second.button("Refuse FLAKS (F10)")).to_be_in_viewport()
    second.button("Refuse FLAKS (F10)").click()
    expect(juror("#leader")).not_to_contain_text("FLAKS")
    second.press("F8")
    expect(juror("#next")).to_be_enabled()
    chosen = juror("#candidates li").last
    move = " ".join(chosen.locator(".move").all_inner_texts())
    chosen.get_by_role("button").click()
    expect(juror("#next")).to_contain_text("On to turn 2")
    assert str(kiosk.hall.game.turns[0].laid.placement.move) == move


def test_next_lays_the_word_that_the_desk_shows_first(kiosk, juror):
    hand_in(kiosk, 1, {1: "KAT H8 H", 2: "TAK F8 H", 3: "SLA H8 H"})
    expect(juror("#candidates li").last).to_contain_text("Next top about")
    expect(juror("#candidates li").first).to_contain_text("Next top about")
    shown = " ".join(juror("#candidates li").first.locator(".move").all_inner_texts())
    juror.press("F8")
    expect(juror("#next")).to_be_enabled()
    juror.press("F1")
    expect(juror("#next")).to_contain_text("On to turn 2")
    assert str(kiosk.hall.game.turns[0].laid.placement.move) == shown


def test_the_top_is_shown_on_request_and_never_to_the_hall(kiosk, juror, second):
    hand_in(kiosk, 1, {1: "KAT H8 H"})
    expect(juror("#candidates")).to_contain_text("KAT")
    assert "FLETS" not in juror.page.content()
    juror("#best summary").click()
    expect(juror("#best tbody tr").first).to_contain_text("FLETS D8 H")
    expect(second("#best div")).to_be_empty()
    next_turn(kiosk, "KAT H8 H")
    expect(juror("#best div")).to_be_empty()
    assert "FLETS" not in juror.page.request.get(f"{kiosk.url}api/wall").text()


def test_the_desk_says_when_the_highest_slip_falls_away(kiosk, juror):
    hand_in(kiosk, 1, {1: "FLAKS H8 H"})
    by = Signature("Juror A", "a reason")
    do(kiosk, commands.ConfirmHighest(1), commands.RuleOnWord("FLAKS", False, by=by))
    expect(juror("#leader")).to_contain_text("The highest slip has changed")
    expect(juror("#leader")).to_contain_text("Nobody scores so far.")


def test_the_desk_names_the_player_and_at_the_end_whose_slips_are_missing(kiosk, juror):
    do(kiosk, commands.EnterPlayer(2, "Simulated two"))
    hand_in(kiosk, 1, {1: "KAT H8 H"})
    next_turn(kiosk)
    juror.page.reload()
    expect(juror.box("turn")).to_have_value("2")
    juror.type("52\n")
    expect(juror("#who")).to_contain_text("new player")
    juror.press("Escape")
    juror.type("2\n999")
    expect(juror("#who")).to_have_text("Simulated two")
    expect(juror("#picks-hint")).to_contain_text("No move fits this")
    do(kiosk, commands.EndGame())
    expect(juror("#owed a")).to_have_text(["Player 2, turn 1"])


def test_neither_escape_nor_a_scanners_enter_says_yes(kiosk, juror):
    juror.press("F3")
    expect(juror("#question")).to_be_visible()
    juror.press("Escape")
    expect(juror("#question")).to_be_hidden()
    juror.press("F3")
    expect(juror("#question")).to_be_visible()
    juror.scan(1, 1)
    expect(juror("#question")).to_be_hidden()
    hand_in(kiosk, 1, {1: "FLAKS H8 H"})
    juror.page.evaluate("localStorage.author = 'Juror A'")
    juror.page.get_by_label("Look up a word").fill("flaks")
    juror.press("Enter")
    juror.button("Accept").click()
    expect(juror("#signing [name=reason]")).to_be_focused()
    juror.scan(1, 1)
    expect(juror("#signing [name=reason]")).to_have_value("")
    assert (kiosk.hall.wall().scene, kiosk.hall.game.rulings) == ("collecting", {})
