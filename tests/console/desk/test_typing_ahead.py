"""The same keys file the same slips, however slow the network is, and no key repairs a slip."""

from playwright.sync_api import expect

from kiosk.slips.code import SlipCode
from tests.browsing import sign
from tests.console.jurors import hand_in

# Every request leaves this much later. The desk's own poll is left alone, to keep the test short.
SLOW_NETWORK = """milliseconds => {
  const fetchNow = window.fetch;
  window.fetch = async (url, options) => {
    const delay = url.includes("commands") ? 2 * milliseconds : milliseconds;
    if (!url.includes("/api/desk")) await new Promise((resolve) => setTimeout(resolve, delay));
    return fetchNow(url, options);
  };
}"""


def claims(kiosk):
    verdicts = kiosk.hall.game.turns[0].verdicts
    return {player: verdict.slip.claimed for player, verdict in verdicts.items()}


def test_keys_wait_for_a_list_that_is_late(kiosk, juror):
    juror.page.evaluate(SLOW_NETWORK, 300)
    # Enter takes the first line and a digit another. The moves of earlier slips come first.
    juror.type("4\n28\n2\n28t2")
    juror.type("3\n28t")
    juror.press("ArrowDown")
    juror.press("F7")
    juror.type("\n")
    juror.scan(5, 1)
    juror.type("282")
    juror.press("F9")
    juror.scan(6, 1)
    juror.has_filed(
        {
            (1, 4): "FLETS H8 H",
            (1, 2): "TAFEL H8 V",
            (1, 3): "TAFEL H8 H",
            (1, 5): "TAFEL H8 V",
            (1, 6): "TAFEL H8 V",
        }
    )
    assert claims(kiosk) == dict.fromkeys(range(2, 7), 28)
    verdicts = kiosk.hall.game.turns[0].verdicts
    assert [player for player in verdicts if verdicts[player].slip.late] == [3]


def test_a_key_takes_nothing_if_the_list_never_comes(juror):
    juror.page.route("**/picks?*", lambda route: route.abort())
    juror.type("4\n28\n2\n12kat h8 h\n")
    expect(juror("#slip")).to_have_attribute("aria-busy", "false")
    expect(juror("#returned")).to_contain_text("Player 4")
    juror.has_filed({})


def test_a_scan_that_falters_is_still_one_code(juror):
    for player, falters_after in ((1, 2), (2, 4)):
        code = str(SlipCode(player, 1))
        juror.type(code[:falters_after])
        juror.page.wait_for_timeout(200)
        juror.type(f"{code[falters_after:]}\n")
        expect(juror.box("player")).to_have_value(str(player))
        expect(juror.box("claimed")).to_be_focused()
    expect(juror.box("claimed")).to_be_empty()


def test_a_bracket_is_no_digit_whichever_way_the_points_were_typed(kiosk, juror):
    juror.page.evaluate(SLOW_NETWORK, 100)
    # On AZERTY, `&'` is 14 and `(` is 5.
    for player, keys in enumerate(("14(k)at", "&'(k)at", "(k)at", "&(kat", "28(k)at"), 1):
        juror.type(f"{player}\n{keys}")
        # Unlike `fill`, a click waits while keys are queued, as a juror's tap does.
        juror.box("square").click()
        juror.type("h8 h\n")
    marked = {(1, player): "(K)AT H8 H" for player in (1, 2, 3, 5)}
    juror.has_filed(marked | {(1, 4): "KAT H8 H"})
    assert claims(kiosk) == {1: 14, 2: 14, 3: None, 4: 15, 5: 28}


def test_a_word_without_a_square_takes_no_move_and_scores_zero(kiosk, juror):
    for player, word in ((1, "tafel"), (2, "tafe")):
        juror.type(f"{player}\n28{word}")
        juror.sees("TAFEL H8 H")
        expect(juror("#picks .lit")).to_have_count(0)
        juror.type("\n")
        expect(juror.box("square")).to_be_focused()
        juror.type("\n\n")
    juror.type("3\n28tafel1")
    juror.has_filed({(1, 1): "TAFEL", (1, 2): "TAFE", (1, 3): "TAFEL H8 H"})
    assert [each.points for each in kiosk.hall.game.turns[0].verdicts.values()] == [0, 0, 28]


def test_no_single_tap_throws_a_typed_move_away(juror):
    juror.type("1\n12kat 88 h")
    juror.button("Empty slip").click()
    expect(juror("#question")).to_contain_text("You typed 12 KAT 88 H.")
    juror.button("No").click()
    expect(juror.box("word")).to_have_value("kat")
    juror.button("Enter as typed").click()
    juror.button("Throw away").click()
    juror.button("No").click()
    juror.button("Correct it").click()
    juror.button("Empty slip").click()
    juror.button("Yes").click()
    juror.has_filed({(1, 1): "-"})


def test_a_slip_judged_on_paper_is_entered_shown_and_given_its_word(kiosk, juror):
    hand_in(kiosk, 1, {1: "KAT H8 H"})
    juror.type("2\n28+3\n27+")
    expect(juror("#question")).to_contain_text("No move that the kiosk knows scores 27.")
    juror.button("Yes").click()
    juror.has_filed({(1, 1): "KAT H8 H", (1, 2): "28", (1, 3): "27"})
    expect(juror("#candidates li")).to_contain_text(["28 points"])
    expect(juror("#slips tr.paper")).to_have_count(2)
    juror.type("2\n28t\n")
    juror.hears("TAFEL H8 H, 28 points")

    juror.open("")
    expect(juror("#grid td.paper")).to_have_text(["27"])
    juror("#grid td.paper").click()
    juror("[name=claimed]").last.fill("26")
    juror.press("Enter")
    sign(juror.page)
    expect(juror("#state")).to_contain_text("26 points")
    for name, text in {"word": "sla", "square": "h8", "direction": "v"}.items():
        juror(f"[name={name}]").fill(text)
    juror.button("Give its word").click()
    expect(juror("#state")).to_contain_text("SLA H8 V")
    assert len(kiosk.hall.game.corrections) == 1
