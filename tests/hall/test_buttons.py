import pytest

from kiosk.engine import commands
from kiosk.hall.requests import Answer, Typed
from kiosk.support.presses import Button, Press
from tests.support import eventually, slip


def test_next_walks_through_a_whole_game(club):
    club.boot(turns=2, break_after=1)
    seen = []

    def note():
        seen.append((club.wall.scene, club.wall.next_does))

    for rack, move in (("TAFELSK", "TAFEL H8 H"), ("SNRDOIE", "TAFELS H8 H")):
        note()
        club.press()
        note()
        club.ask(Typed(rack))
        note()
        club.press()
        club.wait(180)
        club.enter(1, move)
        club.confirm()
        note()
        club.press()
        note()
        club.press()
    note()
    club.press()
    assert club.wall.scene == "result"
    club.hold(Button.NEXT)
    note()
    a_turn = [
        ("ready", "Draw the tiles"),
        ("rack", "Start the clock"),
        ("collecting", "Lay the word"),
    ]
    assert seen == [
        ("idle", "Start a game"),
        *a_turn,
        ("laid", "On to the break"),
        ("break", "On to turn 2"),
        *a_turn,
        ("laid", "Show the result"),
        ("result", "Finish the game"),
        ("idle", "Start a game"),
    ]


def test_back_must_be_held_and_walks_back(club):
    club.collect()
    club.ask(Typed("TAFEL H8 H"))
    club.press()
    assert club.press(Button.BACK).text == club.wall.notice == "Hold BACK: take the word back"
    scenes = [club.wall.scene]
    for _ in range(3):
        club.hold(Button.BACK)
        scenes.append(club.wall.scene)
    assert scenes == ["ready", "collecting", "rack", "ready"]


def test_back_resets_a_running_clock_and_withdraws_the_rack(club):
    club.start_clock()
    club.wait(40)
    club.hold(Button.BACK)
    assert (club.wall.scene, club.wall.clock.seconds_left) == ("rack", 180)
    club.hold(Button.BACK)
    assert (club.wall.scene, club.wall.turn) == ("ready", 1)


@pytest.mark.parametrize("button", [Button.NEXT, Button.BACK, Button.VIEW])
def test_stray_presses_never_end_a_turn_or_reset_the_clock(club, button):
    club.start_clock()
    for _ in range(10):
        club.press(button)
    assert (club.wall.scene, club.wall.clock.seconds_left) == ("thinking", 170)


def test_a_slow_finger_that_starts_the_clock_does_not_end_the_turn(club):
    club.press()
    club.press()
    club.hold(Button.NEXT)
    assert club.wall.scene == "thinking"


def test_a_hold_that_outlasts_the_clock_does_nothing(club):
    club.start_clock()
    club.wait(178)
    club.hold(Button.BACK)
    assert club.wall.scene == "collecting"


def test_a_double_press_is_one_press_also_when_it_lingers(club):
    club.press()
    club.press(after=0.2)
    assert club.wall.scene == "ready"
    club.press()
    club.press()
    club.press(after=0.2)
    club.wait(2)
    club.ask(Press(Button.NEXT, held=True))
    club.press(Button.PAUSE)
    club.press(Button.PAUSE, after=0.2)
    assert (club.wall.scene, club.wall.clock.paused) == ("thinking", True)


def test_next_waits_for_the_jury_and_for_a_doubtful_word_that_leads(club):
    club.collect()
    club.enter(1, "KAT H8 H")
    assert club.press().text == "The jury is conferring"
    club.enter(2, "FLAKS H8 H")
    club.confirm()
    assert club.press().text == "The jury is ruling on a word"
    club.ask(commands.RuleOnWord("FLAKS", accepted=False))
    assert club.press().text == "The jury is conferring"
    club.confirm()
    club.press()
    assert club.wall.last_word.word == "KAT"


def test_next_needs_no_confirmation_once_all_slips_are_in(club):
    club.press()
    club.ask(commands.EnterPlayer(1))
    club.collect()
    club.enter(1, "KAT H8 H")
    assert club.press().text == "The jury is conferring"
    club.ask(commands.EnterPlayer(2))
    club.enter(2, "")
    club.press()
    assert club.wall.scene == "laid"


@pytest.mark.parametrize(
    "correction",
    [
        commands.EnterSlip(1, 1, slip("TAFEL H9 H"), replace=True),
        commands.RemoveSlip(1, 1),
        commands.RuleOnWord("TAFEL", accepted=False),
    ],
)
def test_the_jurys_word_lapses_with_the_slip_that_it_was_about(club, correction):
    club.collect()
    club.enter(1, "TAFEL H8 H")
    club.confirm()
    club.ask(correction)
    assert club.press().text == "The jury is conferring"


def test_no_button_finishes_a_game_whose_slips_are_still_out(club):
    club.boot(turns=1).collect()
    club.ask(commands.EnterPlayer(1))
    club.ask(Typed("TAFEL H8 H"))
    club.press()
    assert club.hold(Button.NEXT).text.startswith("The jury still lacks slips. Player")
    club.enter(1, "")
    club.hold(Button.NEXT)
    assert (club.wall.scene, club.wall.page, len(club.wall.standings)) == ("idle", "standings", 1)


def test_a_hold_across_the_first_signal_counts(club):
    club.start_clock()
    club.wait(148)
    club.hold(Button.NEXT)
    assert [name for name, _when in club.signals] == ["FIRST", "SECOND"]


def test_a_club_that_judges_on_paper_lays_the_top_with_a_hold(club, words_file):
    club.boot(words_file, lays_top=True).collect()
    club.press()
    assert club.wall.scene == "collecting"
    eventually(lambda: club.hold(Button.NEXT).answer is Answer.DONE)
    assert club.wall.maximum == 32


def test_when_nobody_scores_the_top_is_laid_without_refused_words(club, words_file):
    club.boot(words_file).collect()
    club.enter(1, "")
    club.ask(commands.RuleOnWord("TAFELS", accepted=False))
    club.confirm()
    assert club.wall.next_does == "Nobody scores: lay the top"
    eventually(lambda: club.press().answer is Answer.DONE)
    assert (club.wall.last_word.word, club.wall.last_word.points) == ("FLETS", 32)


def test_a_setting_lays_the_top_instead_of_the_rooms_best(club, words_file):
    club.boot(words_file, lays_top=True).collect()
    club.enter(1, "KAT H8 H")
    club.confirm()
    eventually(lambda: club.press().answer is Answer.DONE)
    assert club.wall.maximum == 32


def test_a_rack_without_any_word_asks_to_cancel(club, words_file):
    club.boot(words_file).collect("QXYZOUI")
    club.confirm()
    assert eventually(lambda: "cancel the turn" in club.press().text)


def test_view_cycles_and_a_signal_brings_the_board_back(club):
    club.start_clock()
    pages = []
    for _ in range(4):
        club.press(Button.VIEW)
        pages.append(club.wall.page)
    club.wait(150)
    assert [*pages, club.wall.page] == ["standings", "zeros", "board", "standings", "board"]


def test_a_wrong_rack_is_told_on_the_wall_for_a_while_and_changes_nothing(club):
    club.press()
    before = club.game
    club.ask(Typed("QQAEIOU"))
    assert (club.game, club.wall.box.text) == (before, "The rack has 2 x Q, but the bag holds 1.")
    club.wait(30)
    assert not club.wall.box.text


def test_a_word_typed_in_the_console_that_the_list_lacks_is_asked_about_first(club):
    club.collect()
    console = {"game": 1, "step": club.evening.snapshot().step}
    asked = club.ask(Typed("tafle h8 h"), **console)
    assert (asked.answer, club.wall.scene) == (Answer.UNLISTED_WORD, "collecting")
    assert "TAFLE" in asked.text
    club.ask(Typed("tafle h8 h", accepts_unlisted=True), **console)
    assert club.wall.last_word.word == "TAFLE"


@pytest.mark.parametrize("button", [Button.BACK, Button.VIEW])
def test_the_advice_to_hold_back_goes_once_a_button_has_done_something(club, button):
    club.press()
    club.press(Button.BACK)
    assert club.wall.notice.startswith("Hold BACK")
    club.hold(button)
    assert club.wall.notice == ""


def test_a_refusal_at_the_welcome_does_not_stay_in_the_game(club):
    assert club.scan(7, turn=1).text == "No member has number 7. They can play all the same."
    club.press()
    assert club.wall.box.mark is None
