"""What the box's menu hands out, carried out beside a running hall."""

import shutil
from datetime import date
from queue import SimpleQueue

import pytest

from kiosk import guides
from kiosk.club.records import open_records
from kiosk.console.access import GUESSES_A_MINUTE_EACH
from kiosk.drivers.speaker import Speaker
from kiosk.engine import commands
from kiosk.engine.classic.commands import PlayWord
from kiosk.engine.notation import parse_move
from kiosk.hall import machine
from kiosk.hall.requests import Configure, DrawAtRandom, StartGame
from kiosk.settings import Settings, load_settings
from kiosk.settings.classic import ClassicSettings
from kiosk.store.log import EventLog
from kiosk.support.jobs import JobRunner
from kiosk.support.signals import Signal
from kiosk.upkeep.hall_link import HallLink
from kiosk.upkeep.stick_documents import make_documents
from tests.appliances import do
from tests.clubs import add_members, club_table, pdf_text, play
from tests.running import Client
from tests.sound_cards import SoundCards

BLANK_PAPER = {
    f"For next time/{name}.pdf"
    for name in ("Slips", "Score sheets", "Two-letter words", "Scan card", "The evening")
}
GUIDES = {f"Guides/{name}" for name in guides.file_names()}


@pytest.fixture
def choose(kiosk, monkeypatch):
    """Hands out a job as the hall does, and gives the outcome that goes to the wall."""
    announced, announce = SimpleQueue(), HallLink.announce

    def spy(link, text, seconds):
        announce(link, text, seconds)
        announced.put(text)

    def outcome_of(job):
        do(kiosk, job)
        while (text := announced.get(timeout=60)).startswith("Saving."):
            pass
        return text

    monkeypatch.setattr(HallLink, "announce", spy)
    return outcome_of


@pytest.fixture
def evening(data):
    with open_records(data, Settings()) as records:
        add_members(records, "Simulated Anna", "Simulated Bert")
        play(records, {1: 28, 2: 12})
    data.settings.write_text("[game]\nturns = 2")


def test_language_date_and_signals(kiosk, choose, data, monkeypatch):
    choose(machine.SetLanguage("fy"))
    assert load_settings(data.settings).language == kiosk.hall.snapshot.settings.language == "fy"
    do(kiosk, StartGame())
    assert "cannot be the year 2062" in choose(machine.SetDate(date(2062, 3, 1)))
    assert "1 March 2047" in choose(machine.SetDate(date(2047, 3, 1)))
    assert kiosk.hall.game.day == "2047-03-01"
    sounded = []
    monkeypatch.setattr(kiosk.devices, "sound", sounded.append)
    monkeypatch.setattr("kiosk.upkeep.menu_jobs._BETWEEN_SIGNALS_SECONDS", -1)
    choose(machine.TrySignals())
    assert sounded == [Signal.FIRST, Signal.SECOND]


@pytest.mark.parametrize("classic", [(), ("A", "B")])
def test_switching_off_with_a_game_in_play(kiosk, choose, computer, classic):
    do(kiosk, Configure(Settings(classic=ClassicSettings(clock=60))))
    do(kiosk, StartGame(classic=classic))
    if classic:
        do(kiosk, PlayWord(parse_move("TAFEL H8 H"), ""))
        assert kiosk.hall.snapshot.clock.is_running
    else:
        do(kiosk, DrawAtRandom(), commands.StartClock(1))
        assert "clock is running" in choose(machine.SwitchOff())
        do(kiosk, commands.EndTime(1))
    assert not (computer.appliance.runtime / "switch-off").exists()
    assert "Shutting down" in choose(machine.SwitchOff())
    assert (computer.appliance.runtime / "switch-off").exists()
    assert kiosk.upkeep.backups.all()[0].label.games == 1


def test_adopting_takes_the_pin_and_guessing_is_limited(kiosk, choose, computer):
    stick = computer.plug_in()
    assert "not the PIN" in choose(machine.AdoptStick("0"))
    assert not list(stick.iterdir())
    assert "now gets the backups" in choose(machine.AdoptStick(kiosk.pin))
    assert list(stick.rglob("*.zip"))
    other = computer.plug_in("sdb1")
    for _guess in range(GUESSES_A_MINUTE_EACH):
        choose(machine.AdoptStick("0"))
    assert "Too many" in choose(machine.AdoptStick(kiosk.pin))
    assert not list(other.iterdir())


def test_saving_the_evening_to_the_clubs_stick(evening, kiosk, choose, computer):
    assert "Put a USB stick" in choose(machine.SaveToStick())
    folder = computer.plug_in() / "Scrabble 2025-10-01"
    kiosk.upkeep.adopt_stick()
    said = choose(machine.SaveToStick())
    assert said == f"Saved in the folder {folder.name}. You may take the USB stick out."
    assert {
        str(path.relative_to(folder)) for path in folder.rglob("*.*")
    } == BLANK_PAPER | GUIDES | {
        "Ranking.pdf",
        "Ranking.xlsx",
        "Score sheets.pdf",
        "Game report.pdf",
        "Season's standings.pdf",
    }
    for name in ("Ranking", "Score sheets", "For next time/Slips", "For next time/Score sheets"):
        assert "Simulated Anna" in pdf_text((folder / f"{name}.pdf").read_bytes())[0]


def test_a_club_whose_slips_the_kiosk_reads_also_gets_slips_with_boxes(evening, data):
    reading = Settings(camera={"accept_sure": True}).camera
    settings = load_settings(data.settings).model_copy(update={"camera": reading})
    documents = make_documents(data, settings, date(2025, 10, 8), with_names=False)
    with_boxes = "For next time/Slips with boxes.pdf"
    assert set(map(str, documents.files)) == BLANK_PAPER | GUIDES | {with_boxes}


def test_another_stick_gets_no_names_also_when_it_is_swapped_in(
    evening, kiosk, choose, computer, monkeypatch
):
    def while_it_is_swapped(_runner, job, *arguments):
        shutil.rmtree(stick)
        stick.mkdir()
        return job(*arguments)

    stick = computer.plug_in()
    kiosk.upkeep.adopt_stick()
    monkeypatch.setattr(JobRunner, "run", while_it_is_swapped)
    assert "taken out too early" in choose(machine.SaveToStick())
    assert not list(stick.iterdir())
    assert "Only blank paper" in choose(machine.SaveToStick())
    saved = list(stick.rglob("*.*"))
    assert len(saved) == len(BLANK_PAPER | GUIDES)
    papers = [path for path in saved if path.suffix == ".pdf"]
    assert not any("Anna" in page for path in papers for page in pdf_text(path.read_bytes()))


def test_while_a_game_is_unfinished_only_blank_paper_is_made(evening, data):
    with open_records(data, Settings()) as records:
        EventLog(records.database).start("in play", club_table(records).history)
    documents = make_documents(data, load_settings(data.settings), date(2025, 10, 8), True)
    assert (set(map(str, documents.files)), documents.awaits_a_game) == (BLANK_PAPER | GUIDES, True)


def test_the_report_goes_to_any_stick_and_to_the_console_without_names(
    kiosk, data, computer, choose, monkeypatch
):
    with open_records(data, Settings()) as records:
        add_members(records, "Zwaantje Proefspeler")
    monkeypatch.setattr("kiosk.upkeep.fault_report._journal", lambda _query: "of Zwaantje: lost")
    assert choose(machine.SaveReport()) == "Put a USB stick in the kiosk first."
    stick = computer.plug_in()
    assert choose(machine.SaveReport()).startswith("Saved as kiosk-report.txt.")
    client = Client(kiosk.url)
    client.log_in(kiosk.pin)
    for report in ((stick / "kiosk-report.txt").read_bytes(), client.fetch("upkeep/report.txt")[1]):
        assert b"of ***: lost" in report
        assert b"Free space: " in report


def test_a_sound_output_is_chosen_by_ear_and_kept(kiosk, data, choose, tmp_path, monkeypatch):
    cards = SoundCards(tmp_path / "pi", monkeypatch)
    cards.plug_usb()
    sounded = []
    monkeypatch.setattr(Speaker, "sound", lambda speaker, _signal: sounded.append(speaker.output))
    assert "now go to: Headphone socket" in choose(machine.ChooseSound("Headphones"))
    assert [output.card for output in sounded] == ["Headphones"]
    assert load_settings(data.settings).devices.sound_output == "Headphones"
    choices = kiosk.upkeep.devices.sound_choices()
    assert [(each.card, each.is_in_use) for each in choices] == [
        ("Device", False),
        ("Headphones", True),
    ]
    assert choose(machine.ChooseSound("vc4hdmi0")) == "That sound output is no longer there."
