import pytest

from kiosk.engine import commands
from kiosk.engine.classic.commands import Pass
from kiosk.hall.requests import Answer, StartGame, Typed
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.presses import Button, Press
from kiosk.words.library import Library
from tests.support import eventually, slip


def make_read_only(club, on=True):
    club.database._db.execute(f"PRAGMA query_only = {int(on)}")


def test_the_signals_come_once_each_at_150_and_180_seconds(club):
    club.start_clock()
    started = club.now
    club.wait(400)
    assert club.signals == [("FIRST", started + 150), ("SECOND", started + 180)]


def test_a_pause_moves_both_signals(club):
    club.start_clock()
    started = club.now
    club.press(Button.PAUSE, after=10)
    club.press(Button.PAUSE, after=500)
    club.wait(400)
    assert club.signals == [("FIRST", started + 650), ("SECOND", started + 680)]


def test_ending_early_gives_the_second_signal_and_a_new_clock_gives_both_again(club):
    club.collect()
    club.hold(Button.BACK)
    club.press()
    club.wait(180)
    assert [name for name, _when in club.signals] == ["SECOND", "FIRST", "SECOND"]


def test_after_a_restart_the_game_is_back_with_the_clock_paused(club):
    club.start_clock()
    club.enter(1, "KAT H8 H")
    club.wait(100.5)
    before = club.game
    club.now = 5.0
    club.boot().wait(300)
    assert (club.game, club.wall.clock.paused, club.wall.clock.seconds_left) == (before, True, 80)
    club.press(Button.PAUSE)
    club.wait(80)
    assert [name for name, _when in club.signals] == ["FIRST", "SECOND"]


def test_a_game_keeps_its_rules_and_its_list_when_the_settings_change(club, words_file):
    club.boot(words_file).collect()
    words_file.unlink()
    club.boot(words_file, second_signal=999)
    assert club.enter(1, "KALF H8 H").outcome == "zero"
    assert club.game.rules.second_signal == 180


def test_a_lost_pinned_list_is_told_and_can_be_given_again(club, words_file):
    club.boot(words_file).collect()
    Library(club.data).path_of(club.game.word_list).write_text("damaged")
    with pytest.raises(KioskError, match=r"--words words\.txt"):
        club.boot()
    assert club.boot(words_file).enter(1, "KAT H8 H").outcome == "valid"


def test_a_repeated_request_is_harmless_also_after_a_restart(club):
    club.collect()
    entry = commands.EnterSlip(1, 1, slip("KAT H8 H"))
    first = club.ask(entry, id="same")
    assert club.ask(entry, id="same") == first
    assert club.boot().ask(entry, id="same").answer is Answer.DONE
    assert club.ask(entry, id="other").answer is Answer.SECOND_SLIP


def test_a_stale_page_cannot_act(club):
    club.press()
    step = club.evening.snapshot().step
    club.ask(Typed("TAFELSK"))
    club.wait(5)
    assert club.ask(Press(Button.NEXT), step=step).answer is Answer.REFUSED
    assert club.ask(commands.EnterPlayer(1), game=7).answer is Answer.REFUSED
    assert (club.wall.scene, club.game.players) == ("rack", ())


def test_a_classic_entry_outlives_the_clock_but_not_its_turn(club, tmp_path):
    rules = tmp_path / "timed.toml"
    rules.write_text('base = "classic"\n[classic]\nclock = 60')
    club.boot(rules=str(rules))
    assert club.ask(StartGame(classic=("A", "B"))).answer is Answer.DONE
    before_the_clock = club.evening.snapshot().step
    club.press()
    assert club.ask(Pass(), step=before_the_clock).answer is Answer.DONE
    before_the_buzzer = club.evening.snapshot().step
    club.wait(61)
    assert club.signals[-1][0] == "SECOND"
    assert club.ask(Press(Button.NEXT), step=before_the_buzzer).answer is Answer.REFUSED
    assert club.ask(Pass(), step=before_the_buzzer).answer is Answer.DONE
    assert club.ask(Pass(), step=before_the_buzzer).answer is Answer.REFUSED
    assert len(club.game.turns) == 3


def test_a_disk_that_refuses_acknowledges_nothing_but_the_signals_still_sound(club):
    club.start_clock()
    started, before = club.now, club.game
    make_read_only(club)
    assert club.enter(1, "KAT H8 H").text.startswith("Not saved")
    club.wait(200)
    assert club.signals == [("FIRST", started + 150), ("SECOND", started + 180)]
    assert (club.game, club.wall.notice[:9]) == (before, "Not saved")
    make_read_only(club, on=False)
    club.wait(2)
    assert (club.wall.scene, len(club.signals)) == ("collecting", 2)


def test_a_signal_sounds_once_and_on_time_while_the_disk_is_slow(club, monkeypatch):
    club.start_clock()
    due, append = club.now + 150, EventLog.append

    def slow_append(*arguments):
        club.now = due
        eventually(lambda: club.signals)
        club.now = due + 2
        append(*arguments)

    club.wait(149.75)
    with monkeypatch.context() as patch:
        patch.setattr(EventLog, "append", slow_append)
        assert club.ask(commands.EnterPlayer(7)).answer is Answer.DONE
    club.wait(1)
    assert (club.signals, club.wall.scene) == ([("FIRST", due)], "writing")


def test_a_search_that_fails_logs_why_and_is_tried_again(club, monkeypatch, caplog):
    def unreadable(*_arguments):
        raise OSError("the index is unreadable")

    with monkeypatch.context() as patch:
        patch.setattr("kiosk.hall.moves.open_search", unreadable)
        club.start_clock()
    assert "the index is unreadable" in caplog.text
    assert club.evening.moves.legal(club.game, club.game.turns[-1])
