"""What has gone wrong at real events, and how the jury mends it."""

import pytest
from playwright.sync_api import expect

from kiosk.cli.wiring import World
from kiosk.engine import commands
from kiosk.hall.requests import StartGame, Typed
from tests.browsing import assert_accessible, sign
from tests.console.jurors import do, hand_in, next_turn


def points(kiosk, number, game=1):
    verdicts = kiosk.hall.jury.game(game).turn_numbered(number).verdicts
    return {player: verdict.points for player, verdict in verdicts.items()}


def wall(juror):
    return juror.page.request.get(f"{juror.kiosk.url}api/wall").text()


def test_the_grid_tells_every_kind_of_slip_apart_and_follows_the_game(kiosk, juror, second):
    hand_in(kiosk, 1, {1: "KAT H8 H", 2: "KAT A1 H", 3: "", 4: "FLAKS H8 H"})
    do(kiosk, commands.EnterPlayer(6))
    juror.open("")
    second.type("5\nkat h8 h")
    second.press("F7")
    second.type("\n")
    cells = juror("#grid [data-player] td[class]")
    expect(cells).to_have_text(["12", "0", "\N{EN DASH}", "?", "L", "!"])
    expect(cells).to_have_class(["valid", "zero", "empty", "doubtful", "late", "missing"])
    cells.last.click()
    expect(juror("#state")).to_have_text("Missing")
    for path in ("", "words", "history", "turns/1/", "players/2/", "turns/1/players/2/"):
        juror.open(path)
        assert_accessible(juror.page)


def test_47_zeros_in_one_turn_all_reach_the_grid_and_the_wall(kiosk, juror):
    zeros = range(1001, 1048)
    hand_in(kiosk, 1, dict.fromkeys(range(1, 117), "KAT H8 H") | dict.fromkeys(zeros, "KAT A1 H"))
    do(kiosk, Typed("KAT H8 H"))
    juror.open("")
    expect(juror("#grid td.zero")).to_have_count(47)
    shown = wall(juror)
    assert all(shown.count(str(player)) > 1 for player in zeros), "in the standings and the zeros"


def test_a_word_wrongly_refused_for_28_players_is_mended_a_turn_later(kiosk, juror, second):
    hand_in(kiosk, 1, dict.fromkeys(range(1, 29), "FLAK H8 H") | {29: "TAFEL H8 H"})
    expect(juror("#words")).to_contain_text("(28 slips)")
    juror.button("Refuse (F10)").click()
    expect(juror("#looked-up")).to_contain_text("refused by the jury")
    next_turn(kiosk)
    assert "FLAK" in wall(juror), "everyone hears of a refused word"

    second.page.get_by_label("Look up a word").fill("flak")
    second.type("\n")
    expect(second("#looked-up")).to_contain_text("refused by the jury")
    second("#looked-up").get_by_role("button", name="Accept").click()
    assert_accessible(second.page)
    assert "The points of 28 slips change" in sign(second.page, "it is there", "Juror B")
    assert points(kiosk, 1) == dict.fromkeys(range(1, 29), 22) | {29: 28}
    assert "FLAK" not in wall(juror)
    juror.open("history")
    expect(juror(".corrections > li > p")).to_have_text(
        [
            "FLAK is refused. It is not in the dictionary (Jury desk)",
            "FLAK is accepted. it is there (Juror B)",
        ],
        use_inner_text=True,
    )


@pytest.fixture
def _real_evening(monkeypatch):
    """A simulated one leaves no rulings in the club's records."""
    monkeypatch.setattr("tests.running.World", lambda *world: World(*world[:3]))


@pytest.mark.usefixtures("_real_evening")
def test_a_ruling_covers_cross_words_and_later_games_until_withdrawn(kiosk, juror):
    next_turn(kiosk)
    hand_in(kiosk, 2, {1: "EN H9 H"})
    juror(".words li").filter(has_text="AN").get_by_text("Accept").click()
    expect(juror("#looked-up")).to_contain_text("accepted by the jury")
    assert points(kiosk, 2)[1] > 0
    do(kiosk, commands.EndGame(), commands.FinishGame(), StartGame())
    assert kiosk.hall.game.rulings == {"AN": True}
    juror.open("words")
    juror.button("Withdraw the ruling").click()
    sign(juror.page)
    do(kiosk, commands.EndGame(), commands.FinishGame(), StartGame())
    assert kiosk.hall.game.rulings == {}


def test_a_question_is_answered_also_when_the_word_does_not_fit(juror):
    juror.type("1\nkat? h8 h\n2\nflak? a1 h\n")
    rows = juror("[data-panel=words] li")
    expect(rows).to_contain_text(["KAT is in the word list", "FLAK is not in the word list"])
    expect(rows.last).to_contain_text("Asked with a ? by player 2")
    rows.last.get_by_text("Refuse").click()
    expect(rows.last).to_contain_text("refused by the jury")


def test_a_wrong_tile_is_corrected_and_the_clock_starts_again(kiosk, juror, second):
    next_turn(kiosk, collected=False)
    kiosk.time.skip(40)
    expect(juror("header h1")).to_have_text("Turn 2")
    juror("#leader summary").click()
    juror.page.get_by_text("Correct the rack or the word laid").click()
    juror("[name=rack]").fill("slaenrm")
    juror.type("\n")
    assert "the rack is SLAENRM, not SLAENRD" in sign(juror.page)
    expect(second("header .rack")).to_have_text("SLAENRM")
    expect(second("#clock")).to_have_text("3:00")
    second.press("F1")
    expect(second("#pause")).to_be_enabled()


def test_correcting_the_word_laid_first_shows_which_later_slips_change(kiosk, juror):
    next_turn(kiosk)
    hand_in(kiosk, 2, {1: "SLA M8 V", 2: "SLA N8 V"})
    juror.open("turns/1/")
    juror("[name=move]").fill("tafel i8 h")
    juror.type("\n")
    expect(juror("section .reply")).to_contain_text("must cover H8")
    juror("[name=move]").fill("tafel g8 h")
    juror.type("\n")
    expect(juror("#preview tbody tr")).to_have_count(1)
    juror.button("Leave it").click()
    assert points(kiosk, 2) == {1: 22, 2: 0}
    juror.button("Correct the rack or the word laid").click()
    assert "The maximum goes from 28 to 22" in sign(juror.page)
    expect(juror("h1")).to_contain_text("TAFEL G8 H")
    assert points(kiosk, 2) == {1: 0, 2: 0}


def test_a_turn_on_which_a_later_word_leans_is_cancelled_after_that_one(kiosk, juror):
    next_turn(kiosk)
    do(kiosk, Typed("SLA M8 V"))
    juror.open("turns/1/")
    juror.button("Cancel the turn").click()
    expect(juror("section .reply")).to_contain_text("Cancel the later turns first")
    for turn in (2, 1):
        juror.open(f"turns/{turn}/")
        juror.button("Cancel the turn").click()
        sign(juror.page)
    assert (kiosk.hall.game.board.letters, kiosk.hall.wall().turn) == ({}, 3)
    assert kiosk.hall.wall().notice.endswith("Take TAFEL H8 H off the board.")


def test_players_come_late_and_leave_early(kiosk, juror, second):
    hand_in(kiosk, 1, {1: "KAT H8 H", 2: "TAFEL H8 H"})
    next_turn(kiosk)
    second.scan(3, 2)
    expect(second.box("claimed")).to_be_focused()
    second.type("sla m8 v\n")
    second.hears("This is a new player")
    hand_in(kiosk, 2, {1: "SLA M8 V"})
    expect(second("#missing")).to_have_text("Missing: 2")
    for player, button in ((3, "Joined at turn 2"), (2, "Left after turn 1")):
        juror.open(f"players/{player}/")
        juror.button(button).click()
        sign(juror.page)
    expect(second("#missing")).to_have_count(0)
    juror.open("")
    expect(juror("#grid td.absent")).to_have_count(2)
    juror("[name=player]").fill("40")
    juror("[name=name]").fill("Simulated guest")
    juror.type("\n")
    expect(juror("#grid")).to_contain_text("40 Simulated guest")


def test_the_game_ends_early_and_a_missing_slip_needs_a_yes(kiosk, juror):
    hand_in(kiosk, 1, {1: "TAFEL H8 H"})
    do(kiosk, commands.EnterPlayer(2))
    next_turn(kiosk, collected=False)
    expect(juror("header h1")).to_have_text("Turn 2")
    juror("#leader summary").click()
    juror.button("End the game").click()
    sign(juror.page, "the hall closes")
    expect(juror("#next")).to_be_disabled()
    juror.button("Finish without the missing slips").click()
    expect(juror("#question")).to_contain_text("1 slip is missing and will count as zero")
    juror.button("Yes").click()
    expect(juror("header h1")).to_have_text("No game")


@pytest.mark.parametrize("next_game_runs", [False, True])
def test_the_after_check_finds_a_misspelling_and_a_lost_slip(kiosk, juror, next_game_runs):
    hand_in(kiosk, 1, {1: "TAFEL H8 H", 2: "KAT H8 H"})
    do(kiosk, commands.EnterPlayer(3), Typed("TAFEL H8 H"), commands.EndGame())
    do(kiosk, commands.FinishGame(), *([StartGame()] if next_game_runs else []))
    juror.open("turns/1/players/1/")
    juror("[name=word]").fill("tafeb")
    juror.type("\n")
    sign(juror.page, "the slip says TAFEB", "The chair")
    expect(juror("#state")).to_contain_text("The rack lacks B")
    juror.open("turns/1/players/3/")
    juror("[name=points]").fill("20")
    juror.type("\n")
    sign(juror.page, "the slip was lost", "The chair")

    juror.open("")
    expect(juror("#grid [data-player] td:last-child")).to_have_text(["3", "2", "1"])
    juror.open("history")
    expect(juror("#read-out li")).to_contain_text(["the slip says TAFEB", "the slip was lost"])
    (read_out,) = kiosk.hall.snapshot.read_out
    assert (read_out.game_id, len(read_out.corrections)) == (1, 2)
    assert kiosk.hall.snapshot.game_id == 1 + next_game_runs
