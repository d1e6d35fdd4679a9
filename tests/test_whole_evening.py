"""A whole game through mock pins, a pty scanner, a video of printed slips and real Chromium."""

import gpiozero
import pytest
from playwright.sync_api import expect

from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.hall.requests import Announce, Request
from kiosk.settings.devices import PinSettings
from kiosk.slips.code import SlipCode
from kiosk.support.presses import HOLD_SECONDS, Button
from tests.browsing import console_page
from tests.printing import film
from tests.running import simulated_kiosk
from tests.support import eventually

FIRST_SIGNAL, SECOND_SIGNAL = 120, 240

# Rack, then what players 1 to 3 write and what the jury must hear.
TURNS = [
    (
        "TA?ELSK",
        ("20tafel h8 h", "20 punten."),
        ("14kat h8 h", "12 punten. De speler noteerde 14."),
        ("20tafel h9 h", "0 punten. Het eerste woord moet over H8 liggen."),
    ),
    (
        "SLAENRD",
        ("-", "0 punten. Het briefje is leeg."),
        ("22sla m8 v", "22 punten."),
        ("29slaer m8 v", "dus de jury beslist: SLAER."),
    ),
    (
        "KATERIN",
        ("6kat h6 v", "6 punten."),
        ("6kat h6 h", "0 punten. Het woord raakt geen enkel blokje"),
        ("9kater h6 v", "9 punten."),
    ),
]


class Evening:
    def __init__(self, kiosk, page):
        self.kiosk, self.page = kiosk, page
        self.buzzer = kiosk.hardware.header.pin(PinSettings().buzzer)

    def wait_for(self, scene):
        eventually(lambda: self.kiosk.hall.wall().scene == scene)

    def press(self, scene, held=False):
        self.kiosk.time.skip(REPEAT_SECONDS)
        self.kiosk.hardware.push(Button.NEXT)
        if held:
            self.kiosk.time.skip(HOLD_SECONDS)
        self.wait_for(scene)
        self.kiosk.hardware.release(Button.NEXT)

    def type_rack(self, rack):
        self.page.get_by_label("Zelf getrokken letters").fill(rack)
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".rack")).to_have_text(rack)

    def run_clock(self):
        """The test skips the thinking time, but the beeps take their real three seconds."""
        self.buzzer.clear_states()
        self.press("thinking")
        self.skip(FIRST_SIGNAL - 60)
        assert (self.kiosk.hall.wall().scene, len(self.buzzer.states)) == ("thinking", 1)
        self.skip(60)
        eventually(lambda: len(self.buzzer.states) == 3)
        self.wait_for("writing")
        self.skip(SECOND_SIGNAL - FIRST_SIGNAL)
        self.wait_for("collecting")
        eventually(lambda: len(self.buzzer.states) == 9)
        assert [each.state for each in self.buzzer.states] == [False, True] * 4 + [False]
        # A mock pin notes with each change how long the level before it lasted. A busy machine
        # can lengthen a beep or a pause, but never shorten one.
        first, _between, *second = (each.timestamp for each in self.buzzer.states[2:])
        for lasted, due in zip([first, *second], [1, 0.5, 0.25, 0.5, 0.25, 0.5], strict=True):
            assert lasted >= due

    def skip(self, seconds):
        """Returns once the writer has looked at the time."""
        self.kiosk.time.skip(seconds)
        self.kiosk.hall.submit(Request(Announce("")))

    def judge(self, player, turn, written, verdict):
        """The slip has been scanned, so the form has its player and turn."""
        expect(self.page.locator("#slip [name=player]")).to_have_value(str(player))
        self.page.keyboard.type(written)
        expect(self.page.locator("#picks[aria-busy=false] li")).to_have_count(1)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#verdict")).to_contain_text(f"Speler {player}, beurt {turn}:")
        expect(self.page.locator("#verdict")).to_contain_text(verdict)

    def claim_scanner(self):
        self.page.click("[data-scanner]")

    def scan_and_judge(self, player, turn):
        self.kiosk.hardware.scan(str(SlipCode(player, turn)))
        self.judge(player, turn, *TURNS[turn - 1][player])


@pytest.fixture
def beeps(monkeypatch):
    """What gpiozero is asked to play: the seconds on, the seconds off, and how many times."""
    asked, beep = [], gpiozero.Buzzer.beep

    def noting(buzzer, on, off, n, background):
        asked.append((on, off, n))
        beep(buzzer, on, off, n, background)

    monkeypatch.setattr(gpiozero.Buzzer, "beep", noting)
    return asked


@pytest.mark.usefixtures("dutch")
def test_a_whole_game(data, tmp_path, beeps):
    camera = tmp_path / "camera.avi"
    video = film([SlipCode(player, 3) for player in (1, 2, 3)], tmp_path / "slips.avi")
    rules = {
        "first_signal": FIRST_SIGNAL,
        "second_signal": SECOND_SIGNAL,
        "turns": 3,
        "break_after": 2,
    }
    with simulated_kiosk(data, camera, quick=False, **rules) as kiosk, console_page(kiosk) as page:
        evening = Evening(kiosk, page)
        evening.press("ready")

        # Turn 1: the word is laid with two slips still out.
        evening.type_rack(TURNS[0][0])
        evening.run_clock()
        kiosk.hardware.scan(str(SlipCode(1, 1)))
        evening.claim_scanner()
        evening.judge(1, 1, *TURNS[0][1])
        expect(page.locator("#candidates li")).to_have_count(1)
        page.keyboard.press("F8")
        expect(page.locator("#next")).to_contain_text("Leg het woord")
        evening.press("laid")
        evening.press("ready")

        # Turn 2: those two are judged now, and a doubtful word holds up the leader.
        evening.type_rack(TURNS[1][0])
        evening.run_clock()
        page.select_option("#slip [name=turn]", "1")
        for player, turn in ((2, 1), (3, 1), (3, 2), (2, 2), (1, 2)):
            evening.scan_and_judge(player, turn)
        expect(page.locator("#next")).to_contain_text("De jury beslist over een woord")
        page.locator(".words li", has_text="SLAER").get_by_role("button", name="Keur af").click()
        expect(page.locator("#next")).to_contain_text("Leg het woord")
        for scene in ("laid", "break", "ready"):
            evening.press(scene)

        # Turn 3: the camera is plugged in, and reads the slips.
        evening.type_rack(TURNS[2][0])
        evening.run_clock()
        video.rename(camera)
        evening.claim_scanner()
        for player in (1, 2, 3):
            evening.judge(player, 3, *TURNS[2][player])
        evening.press("laid")
        evening.press("result")

        page.click("#wall summary")
        page.wait_for_function("() => document.querySelector('#wall img').naturalWidth === 1280")
        page.get_by_role("link", name="Overzicht").click()
        expect(page.locator("#grid [data-player]")).to_have_text(
            ["1 20 \N{EN DASH} 6 26 50,98% 2", "2 12 22 0 34 66,67% 1", "3 0 0 9 9 17,65% 3"],
            use_inner_text=True,
        )
        assert (kiosk.hall.wall().maximum, kiosk.hall.wall().provisional) == (51, False)
        evening.press("idle", held=True)

    # One beep of a second at the first signal, and three of half a second at the second.
    assert [(on, count) for on, _off, count in beeps] == [(1, 1), (0.5, 3)] * 3
    assert {off for _on, off, count in beeps if count > 1} == {0.25}
