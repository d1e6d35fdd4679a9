"""Entering slips in real Chromium: quickly, and above all never under the wrong name or turn."""

from playwright.sync_api import expect

from kiosk.hall.controls.scanners import CLAIM_SECONDS
from kiosk.hall.requests import Request, Scanned
from kiosk.slips.code import SlipCode
from tests.browsing import TABLET, assert_accessible, sign
from tests.console.jurors import at_the_desk, do, hand_in, next_turn

AZERTY = str.maketrans("1234567890", "&é\"'(§è!çà")


def test_points_letters_and_one_key_enter_a_slip(kiosk, juror, second):
    juror.scan(1, 1)
    juror.type("28t")
    juror.sees("TAFEL H8 H", "TAFEL H8 V")
    expect(juror("#board .new")).to_have_text(list("TAFEL"))
    assert_accessible(juror.page)
    juror.type("2")
    juror.hears("Player 1, turn 1: TAFEL H8 V, 28 points.")

    # What another desk has seen comes first, and whole points need no letter before the digit.
    second.type("2\n28")
    expect(second("#picks li").first).to_contain_text("1 x seen")
    expect(second.box("word")).to_be_focused()
    second.type("1")
    second.hears("Player 2")
    second.type("3\n28t")
    second.sees("TAFEL H8 V", "TAFEL H8 H")
    second.press("ArrowDown")
    second.type("\n")
    second.has_filed({(1, 1): "TAFEL H8 V", (1, 2): "TAFEL H8 V", (1, 3): "TAFEL H8 H"})
    assert kiosk.hall.game.turns[0].verdicts[3].slip.claimed == 28


def test_any_slip_can_be_typed_whole_and_none_is_repaired(kiosk, juror):
    juror.type("1\n28tafle h8 h")
    expect(juror("#picks")).to_contain_text("the jury decides: TAFLE")
    juror.type("\n2\n28tafel a1 h\n3\n12kat? 8h v\n4\n0")
    expect(juror("#picks")).to_contain_text("Empty slip")
    juror.type("\n5\n20kat")
    juror.press("F7")
    juror.type(" h8 h\n6\nkat \n\n")
    juror.has_filed(
        {
            (1, 1): "TAFLE H8 H",
            (1, 2): "TAFEL A1 H",
            (1, 3): "KAT H8 V",
            (1, 4): "-",
            (1, 5): "KAT H8 H",
            (1, 6): "KAT",
        }
    )
    verdicts = kiosk.hall.game.turns[0].verdicts
    outcomes = [verdicts[player].outcome for player in range(1, 7)]
    assert outcomes == ["doubtful", "zero", "valid", "empty", "late", "zero"]
    assert [player for player in verdicts if verdicts[player].slip.asks] == [3]


def test_a_wrong_sum_is_found_by_its_letters(juror):
    juror.type("1\n99sl")
    expect(juror("#picks li").first).to_contain_text("SLA")
    juror.type("\n")
    juror.hears("The slip claims 99.")


def test_touch_alone_will_do(kiosk):
    with at_the_desk(kiosk, viewport=TABLET, has_touch=True, is_mobile=True) as juror:
        juror.box("player").fill("7")
        juror.box("claimed").tap()
        juror.box("claimed").fill("28")
        juror("#picks button").filter(has_text="TAFEL").filter(has_text="H8V").tap()
        juror.hears("TAFEL H8 V, 28 points")
        juror.box("player").fill("8")
        juror.button("Empty slip").tap()
        juror.has_filed({(1, 7): "TAFEL H8 V", (1, 8): "-"})
        assert juror.page.evaluate("document.documentElement.scrollWidth") == TABLET["width"]
        assert_accessible(juror.page)


def test_a_pile_takes_its_move_from_one_slip_and_ends_with_its_turn(kiosk, juror):
    juror.type("1\n12kat h8 h\n")
    juror.press("F9")
    expect(juror("#pile")).to_contain_text("KAT H8 H")
    assert_accessible(juror.page)
    juror.scan(2, 1)
    juror.type("6")
    juror.button("Empty slip").click()
    juror.type("3\n")
    juror.press("F7")
    juror.claim_scanner(4, 1)
    kiosk.hardware.scan(str(SlipCode(5, 1)))
    pile = {(1, player): "KAT H8 H" for player in range(1, 6)} | {(1, 6): "-"}
    juror.has_filed(pile)
    verdicts = kiosk.hall.game.turns[0].verdicts
    assert [player for player in verdicts if verdicts[player].slip.late] == [4]
    next_turn(kiosk)
    expect(juror("#pile")).to_be_hidden()
    juror.scan(1, 2)
    expect(juror.box("claimed")).to_be_focused()
    juror.has_filed(pile)


def test_a_scanner_in_keyboard_mode_works_on_azerty_and_wherever_the_focus_is(juror):
    juror.type(str(SlipCode(1234, 1)).translate(AZERTY) + "\n")
    expect(juror.box("player")).to_have_value("1234")
    juror.type("&é")
    expect(juror.box("claimed")).to_have_value("12")
    juror.type("kat h8 h\n")
    juror.button("Empty slip").focus()
    juror.scan(7, 1)
    expect(juror.box("player")).to_have_value("7")
    juror.press("Escape")
    juror.type("10007012\n")
    juror.hears("is not the number of a slip")
    juror.has_filed({(1, 1234): "KAT H8 H"})


def test_a_scan_never_finishes_or_takes_over_a_half_typed_slip(kiosk, juror):
    juror.claim_scanner(1, 1)
    expect(juror.box("claimed")).to_be_focused()
    juror.type("28t")
    juror.sees("TAFEL H8 H", "TAFEL H8 V")
    juror.scan(2, 1)
    juror.hears("Finish this slip")
    with juror.page.expect_request(lambda request: "dismiss_scan" in (request.post_data or "")):
        kiosk.hardware.scan(str(SlipCode(3, 1)))
    expect(juror.box("word")).to_have_value("t")
    juror.type("\n")
    juror.has_filed({(1, 1): "TAFEL H8 H"})


def test_a_key_picks_nothing_from_a_list_that_was_not_yet_shown(juror):
    juror.type("1\n28t")
    juror.sees("TAFEL H8 H", "TAFEL H8 V")
    juror.page.route("**/picks?*", lambda route: route.abort())
    juror.type("x\n")
    expect(juror.box("square")).to_be_focused()
    juror.has_filed({})


def test_each_juror_gets_the_scans_of_their_own_scanner(kiosk, juror, second):
    def scan(player, scanner):
        do(kiosk, Scanned(str(SlipCode(player, 1)), scanner))

    for desk, player, scanner in ((juror, 1, "left"), (second, 2, "right")):
        scan(player, scanner)
        desk.button(f"Player {player}, turn 1").click()
        expect(desk.box("player")).to_have_value(str(player))
    scan(3, "right")
    scan(4, "left")
    expect(second.box("player")).to_have_value("3")
    expect(juror.box("player")).to_have_value("4")


def test_a_scanner_works_for_the_box_until_a_desk_claims_it_and_once_given_back(kiosk, juror):
    def pending():
        return kiosk.hall.snapshot.controls.pending

    for player in (1, 2):
        kiosk.hall.submit(Request(Scanned(str(SlipCode(player, 1)), "1")))
    expect(juror(".scanner")).to_contain_text("works for the box")
    assert (pending().player, kiosk.hall.snapshot.controls.claims) == (2, {})
    juror.button("Player 2, turn 1").click()
    expect(juror.box("player")).to_have_value("2")
    assert pending() is None
    # The claim runs out, as when the tablet sleeps, and the desk renews it.
    kiosk.time.skip(CLAIM_SECONDS + 1)
    with juror.page.expect_response(lambda got: "claim_scanner" in (got.request.post_data or "")):
        kiosk.hall.wake()
    # The first digit of the points is quicker than the scan.
    juror.press("Escape")
    juror.type("2")
    do(kiosk, Scanned(str(SlipCode(3, 1)), "1"))
    expect(juror.box("player")).to_have_value("3")
    expect(juror.box("claimed")).to_have_value("2")
    juror.button("Give back to the box").click()
    expect(juror(".scanner")).to_have_count(0)
    do(kiosk, Scanned(str(SlipCode(4, 1)), "1"))
    assert pending().player == 4


def test_two_jurors_work_on_two_open_turns(kiosk, juror, second):
    hand_in(kiosk, 1, {1: "TAFEL H8 H"})
    next_turn(kiosk)
    for desk in (juror, second):
        expect(desk("#leader")).to_contain_text("No slip is in yet.")
        expect(desk("header h1")).to_have_text("Turn 2")
    second.box("turn").select_option("1")
    second.box("player").focus()
    second.type("2\n12kat h8 h\n")
    juror.scan(2, 2)
    juror.type("sla m8 v\n")
    juror.has_filed({(1, 1): "TAFEL H8 H", (1, 2): "KAT H8 H", (2, 2): "SLA M8 V"})
    expect(juror("#board .tile")).to_have_count(5)
    expect(second("#board .tile")).to_have_count(0)


def test_a_typed_number_waits_for_the_turn_when_that_changed_mid_pile(kiosk, juror):
    juror.type("1\ntafel h8 h\n")
    juror.hears("28 points")
    next_turn(kiosk)
    expect(juror.box("turn")).to_have_value("")
    juror.type("2\n")
    juror.hears("Choose the turn")
    juror.press("End")
    juror.type("\n12kat h8 h\n")
    juror.has_filed({(1, 1): "TAFEL H8 H", (1, 2): "KAT H8 H"})


def test_a_slip_for_an_unexpected_turn_asks(kiosk, juror):
    next_turn(kiosk, collected=False)
    expect(juror("header h1")).to_have_text("Turn 2")
    juror.scan(4, 9)
    expect(juror("#question button")).to_have_text(["Put it aside", "Turn 1"])
    juror.scan(5, 1)
    juror.hears("The slip of player 4 was not entered.")
    juror.scan(4, 2)
    expect(juror("#question button")).to_have_text(["Put it aside", "Turn 1", "Turn 2"])
    assert_accessible(juror.page)
    juror.press("Tab")
    juror.press("Enter")
    expect(juror.box("player")).to_have_value("4")
    juror.type("kat h8 h\n")
    juror.has_filed({(1, 4): "KAT H8 H"})


def test_a_second_slip_asks_and_overwrites_only_when_signed(kiosk, juror, second):
    juror.type("1\nkat h8 h\n")
    juror.hears("12 points")
    second.type("1\ntak h8 h\n1\nsla h8 h\n")
    returned = second("#returned li")
    expect(returned).to_have_count(2)
    expect(returned.first).to_contain_text("has a slip for turn 1 already: KAT H8 H")
    returned.first.get_by_text("Keep the earlier slip").click()
    second.has_filed({(1, 1): "KAT H8 H"})
    second.button("Replace the earlier slip").click()
    assert "reads SLA H8 H, not KAT H8 H" in sign(second.page)
    expect(returned).to_have_count(0)
    second.has_filed({(1, 1): "SLA H8 H"})


def test_an_unreadable_slip_comes_back_to_be_corrected(juror):
    juror.type("1\nkat 88 h\n")
    expect(juror("#returned")).to_contain_text("is no square")
    juror.button("Correct it").click()
    juror.box("square").click(click_count=3)
    juror.type("h8\n\n")
    juror.has_filed({(1, 1): "KAT H8 H"})
