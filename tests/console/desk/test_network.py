"""Tablets sleep, Wi-Fi drops, and players have phones."""

from playwright.sync_api import expect

from kiosk.engine import commands
from kiosk.hall.requests import StartGame, Typed
from tests.browsing import assert_accessible, sign
from tests.console.jurors import Juror, do, hand_in


def test_slips_entered_without_wifi_outlive_a_reload_and_arrive_once(kiosk, juror, second):
    juror.page.route("**/api/**", lambda route: route.abort())
    expect(juror("#offline")).to_be_visible()
    juror.scan(1, 1)
    juror.type("12kat h8 h\n2\n12tak h8 h\n")
    expect(juror("#unsent")).to_contain_text("2")
    second.type("3\nsla h8 h\n")
    second.has_filed({(1, 3): "SLA H8 H"})
    juror.page.reload()
    expect(juror("#unsent")).to_contain_text("2")
    juror.page.unroute("**/api/**")
    juror.has_filed({(1, 1): "KAT H8 H", (1, 2): "TAK H8 H", (1, 3): "SLA H8 H"})
    expect(juror("#offline")).to_be_hidden()
    expect(juror("#slips tbody tr")).to_have_count(3)


def test_a_slip_whose_answer_was_lost_is_no_second_slip(juror):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    juror.page.route("**/api/commands", lose_the_answer, times=1)
    juror.type("1\nkat h8 h\n")
    juror.hears("KAT H8 H, 12 points")
    expect(juror("#returned")).to_be_empty()


def test_a_page_that_slept_says_so_and_cannot_act_on_the_wrong_turn(kiosk, juror):
    hand_in(kiosk, 1, {1: "TAFEL H8 H"})
    do(kiosk, commands.ConfirmHighest(1))
    expect(juror("#next")).to_contain_text("Lay the word")
    juror.page.route("**/api/desk?*", lambda route: None)
    expect(juror("#offline")).to_be_visible()
    do(kiosk, Typed("TAFEL H8 H"), commands.MoveOn(), Typed("SLAENRD"))
    with juror.page.expect_response("**/api/commands") as answer:
        juror.press("F1")
    assert "has moved on" in answer.value.json()["text"]
    assert kiosk.hall.wall().scene == "rack"


def test_names_and_reasons_stay_text(kiosk, juror):
    markup = '<img src=x onerror="alert(1)">&amp;'
    hand_in(kiosk, 1, {1: "FLAKS H8 H"})
    do(kiosk, commands.EnterPlayer(1, markup))
    expect(juror("#slips")).to_contain_text(markup)
    juror.open("words")
    juror.button("Accept").click()
    assert markup in sign(juror.page, reason=markup, author=markup)
    for path in ("history", "", "players/1/", "turns/1/", "turns/1/players/1/"):
        juror.open(path)
        expect(juror("main")).to_contain_text(markup)
        expect(juror("main img[src=x]")).to_have_count(0)


def test_after_logging_out_there_is_only_the_password_field(juror):
    juror.button("Log out").click()
    juror.open("")
    expect(juror("input[type=password]")).to_be_visible()
    expect(juror("#grid")).to_have_count(0)
    assert_accessible(juror.page)
    juror("input[type=password]").fill(juror.kiosk.pin)
    juror.press("Enter")
    expect(juror("#grid")).to_be_visible()


def wait_offline(juror, keys):
    juror.page.route("**/api/commands", lambda route: route.abort())
    juror.type(keys)
    expect(juror("#unsent")).to_contain_text("waiting")


def test_a_slip_that_waited_is_sent_from_any_page(juror):
    wait_offline(juror, "1\nkat h8 h\n")
    juror.open("")
    expect(juror("#unsaved")).to_be_visible()
    juror.page.unroute("**/api/commands")
    juror.has_filed({(1, 1): "KAT H8 H"})
    expect(juror("#unsaved")).to_be_hidden()


def test_a_slip_that_waited_until_the_game_was_finished_goes_into_the_after_check(kiosk, juror):
    hand_in(kiosk, 1, {1: "TAFEL H8 H"})
    wait_offline(juror, "2\nkat h8 h\n")
    do(kiosk, Typed("TAFEL H8 H"), commands.EndGame(), commands.FinishGame(), StartGame())
    juror.page.unroute("**/api/commands")
    juror.button("Add it in the after-check").click()
    sign(juror.page)
    expect(juror("#returned")).to_be_empty()
    assert kiosk.hall.jury.game(1).turns[0].points == {1: 28, 2: 12}


def test_two_tabs_keep_the_question_about_a_second_slip_up_to_date(kiosk, juror):
    hand_in(kiosk, 1, {1: "KAT H8 H"})
    juror.type("1\ntak h8 h\n1\nsla h8 h\n")
    expect(juror("#returned li")).to_have_count(2)
    tab = Juror(kiosk, juror.page.context.new_page())
    tab.page.goto(kiosk.url)
    for desk in (tab, juror):
        desk.button("Replace the earlier slip").first.click()
        expect(desk("#signing")).to_be_visible()
    sign(juror.page)
    expect(tab("#signing")).to_be_hidden()
    expect(tab("#returned li")).to_contain_text(["already: TAK H8 H"])
    do(kiosk, commands.RemoveSlip(1, 1))
    tab.button("Enter it now").click()
    expect(juror("#returned")).to_be_empty()
    juror.has_filed({(1, 1): "SLA H8 H"})
