"""Repairs that must ask, or must leave the rest alone."""

from playwright.sync_api import expect

from kiosk.engine import commands
from kiosk.engine.game import Phase
from kiosk.hall.requests import Typed
from kiosk.words.hints import Hint, Kind
from tests.browsing import sign
from tests.console.jurors import do, hand_in, next_turn


def test_a_word_that_the_list_lacks_is_laid_or_corrected_only_after_a_yes(kiosk, juror):
    juror.page.get_by_label("Or type the word to lay").fill("tafles h8 h")
    for answer in ("No", "Yes"):
        assert not kiosk.hall.game.board.letters
        juror("[data-typed=collecting] button").click()
        expect(juror("#question")).to_contain_text("Not in the word list: TAFLES")
        juror.button(answer).click()
    expect(juror("#next")).to_contain_text("On to turn 2")

    juror.open("turns/1/")
    juror("[name=move]").fill("flaks h8 h")
    juror.type("\n")
    expect(juror("#question")).to_contain_text("Not in the word list: FLAKS")
    juror.button("Yes").click()
    sign(juror.page)
    expect(juror("h1")).to_contain_text("FLAKS H8 H")

    # Neither this rack nor this word fits the other as it was.
    juror("[name=rack]").fill("slaenrd")
    juror("[name=move]").fill("land h8 h")
    juror.type("\n")
    juror.button("Yes").click()
    sign(juror.page)
    turn = kiosk.hall.game.turns[0]
    assert (turn.rack, str(turn.laid.placement.move)) == ("SLAENRD", "LAND H8 H")


def test_correcting_a_rack_leaves_the_clock_alone_once_the_time_is_up(kiosk, juror):
    next_turn(kiosk, collected=False)
    juror.open("turns/2/")
    expect(juror("[name=restart]")).to_be_checked()
    juror("[name=rack]").fill("slaenrm")
    do(kiosk, commands.EndTime(2))
    expect(juror("[name=restart]")).not_to_be_checked()
    juror.type("\n")
    sign(juror.page)
    expect(juror("h1 .rack")).to_have_text("SLAENRM")
    expect(juror("[name=restart]")).not_to_be_checked()
    assert kiosk.hall.game.phase is Phase.COLLECTING


def test_a_turn_is_voided_and_counts_again(kiosk, juror):
    hand_in(kiosk, 1, {1: "TAFEL H8 H"})
    do(kiosk, commands.EnterPlayer(2), Typed("TAFEL H8 H"))
    juror.open("turns/1/")
    juror.button("Void the turn").click()
    assert "The maximum goes from 28 to 0" in sign(juror.page)
    expect(juror("h1")).to_contain_text("TAFEL H8 H (void)")
    juror.open("")
    expect(juror("#grid [data-player] td[class]")).to_have_class(["void", "void"])
    juror.open("turns/1/")
    juror.button("Let the turn count again").click()
    sign(juror.page)
    assert kiosk.hall.game.turns[0].points == {1: 28}


def test_a_player_who_joins_with_a_number_in_use_renames_nobody(kiosk, juror):
    do(kiosk, commands.EnterPlayer(4, "Simulated four"))
    juror.open("")
    juror("[name=player]").fill("4")
    juror("[name=name]").fill("Simulated guest")
    juror.type("\n")
    expect(juror("section .reply")).to_contain_text("Number 4 is in use")
    assert kiosk.hall.game.names == {4: "Simulated four"}

    juror.open("players/4/")
    juror("[name=name]").fill("Simulated guest")
    juror.type("\n")
    expect(juror("h1")).to_contain_text("Simulated guest")


def test_a_word_that_waits_shows_its_hint_and_one_key_rules(kiosk, juror, monkeypatch):
    hints = {"FLAKS": Hint(Kind.PLURAL, ("FLAK",))}
    monkeypatch.setattr("kiosk.hall.views.jury.parts.hint_for", hints.get)
    hand_in(kiosk, 1, {1: "FLAK H8 H", 2: "FLAKS H8 H"})
    first = juror("[data-waiting]").first
    # The word that holds up the turn comes first.
    expect(first).to_contain_text("plural of FLAK")
    for word, key in (("FLAKS", "F10"), ("FLAK", "F6")):
        expect(first).to_have_attribute("data-waiting", word)
        expect(first.get_by_role("button").first).to_be_enabled()
        # The second press was not meant for the next word.
        juror.press(key)
        juror.press(key)
    expect(juror("#looked-up")).to_contain_text("FLAK accepted by the jury")
    assert kiosk.hall.game.rulings == {"FLAKS": False, "FLAK": True}
    assert [each.by.author for each in kiosk.hall.game.corrections] == ["Jury desk"] * 2
