"""Make the pictures in docs/ again, from a simulated evening: python -m scripts.pictures

It needs Chromium, as the browser tests do.
"""

import io
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame
from playwright.sync_api import sync_playwright

from kiosk.display.wall import picture
from kiosk.engine import commands
from kiosk.engine.judging import Slip
from kiosk.hall.requests import Request, Scanned
from kiosk.paper.guide_pdf import guide_pdf
from kiosk.slips.code import SlipCode
from kiosk.support.files import DataFolder
from kiosk.support.presses import DOWN, ENTER, ESCAPE, Keys
from kiosk.views.wall import WallView
from scripts.staged_evening import StagedEvening, staged_evening, wait_for

DOCS = Path(__file__).parent.parent / "docs"

_SEED = 2
_PLAYERS = 25
_PICTURED_TURN = 15
_ADDRESS = "http://scrabble.local/"
_SMALL = (640, 360)
_PER_ROW = 3
_GUTTER = 10


def main() -> None:
    with staged_evening(_PLAYERS, _SEED) as evening:
        scenes = _play(evening)
    (DOCS / "wall.png").write_bytes(picture(scenes[2], (1280, 720)))
    scenes[2] = replace(scenes[2], theme="light")
    pygame.image.save(_sheet(list(map(picture, scenes))), DOCS / "scenes.png")
    picture_the_box()
    picture_a_tournament()
    (DOCS / "avond.pdf").write_bytes(guide_pdf())
    print(f"The pictures and avond.pdf are in {DOCS}")


def picture_the_box() -> None:
    with staged_evening(_PLAYERS, _SEED) as evening:
        pictures = list(map(picture, _judge_at_the_box(evening)))
    pygame.image.save(_sheet(pictures), DOCS / "box.png")


def picture_a_tournament() -> None:
    """From the demo, with short games."""
    with tempfile.TemporaryDirectory() as folder:
        DataFolder(Path(folder)).settings.write_text("[game]\nturns = 4\nbreak_after = 2")
        demo = ["demo", "--tournament", "--fast", "--seed", "1", "--data", folder, "--out", folder]
        subprocess.run([sys.executable, "-m", "kiosk", *demo], check=True, capture_output=True)
        scenes = ("seating", "laid", "break", "standings", "ranking", "prizes")
        pictures = [Path(folder, "game-2", f"wall-{scene}.png").read_bytes() for scene in scenes]
    pygame.image.save(_sheet(pictures), DOCS / "tournament.png")


def _judge_at_the_box(evening: StagedEvening) -> list[WallView]:
    """Gives six scenes of a jury that enters points, from the second signal to the next turn."""
    scenes, turn = [], 6

    def enter(player: int, keys: str) -> None:
        # The hall answers with a refusal or a question at times, and those are pictured too.
        for given in (Scanned(str(SlipCode(player, turn))), Keys(keys)):
            evening.kiosk.hall.submit(Request(given))

    evening.play_through(turn - 1)
    evening.draw()
    evening.start_clock()
    slips = [(player, slip) for player, slip in evening.collect() if slip.claimed]
    for player, slip in slips[:14]:
        enter(player, f"{slip.claimed}{ENTER}")
    (player, slip), (later_player, later_slip) = slips[14:16]
    for keys in (str(slip.claimed), f"999{ENTER}", f"{slip.claimed}{ENTER}"):
        enter(player, keys)
        scenes.append(evening.wall)
        evening.do(Keys(ESCAPE))
    evening.judge(slips[:14])
    evening.lay()
    evening.do(Keys(f"0{ENTER}{DOWN}"))
    menu = evening.wall
    evening.do(Keys(ESCAPE))
    scenes.append(evening.wall)
    evening.draw()
    evening.start_clock()
    evening.skip(47, "thinking")
    enter(later_player, str(later_slip.claimed))
    return [*scenes, evening.wall, menu]


def _play(evening: StagedEvening) -> list[WallView]:
    """Gives nine scenes, and takes the console's picture on the way."""
    welcome = evening.wall
    # The real address has a port that differs with each run.
    welcome = replace(welcome, welcome=replace(welcome.welcome, addresses=(_ADDRESS,)))
    evening.play_through(evening.game.rules.break_after or 0)
    evening.do(commands.MoveOn())
    at_the_break = evening.wall
    evening.play_through(_PICTURED_TURN - 1)
    evening.draw()
    turn = [evening.wall]
    evening.start_clock()
    for seconds, scene in ((47, "thinking"), (109, "writing")):
        evening.skip(seconds, scene)
        turn.append(evening.wall)
    slips = evening.collect()
    turn.append(evening.wall)
    half = len(slips) // 2
    evening.judge(slips[:half])
    _picture_console(evening, *slips[half])
    evening.judge(slips[half:])
    evening.lay()
    turn.append(evening.wall)
    _miss_the_top(evening)
    evening.play_through(99)
    evening.do(commands.MoveOn())
    result = evening.wall
    evening.do(commands.FinishGame())
    evening.turn_to("review")
    wait_for(lambda: evening.wall.review is not None)
    return [welcome, *turn, at_the_break, result, evening.wall]


def _miss_the_top(evening: StagedEvening) -> None:
    """Left to themselves, this many simulated players find every top."""
    evening.draw()
    evening.start_clock()
    slips = evening.collect()
    middling = slips[len(slips) // 2][1].claimed or 0
    evening.judge(
        [(who, Slip() if (slip.claimed or 0) > middling else slip) for who, slip in slips]
    )
    evening.lay()


def _picture_console(evening: StagedEvening, player: int, slip: Slip) -> None:
    """While a juror is typing this slip."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=chromium)) as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(evening.kiosk.urls[0])
        page.fill("input[type=password]", evening.kiosk.access.fresh_pin or "")
        page.keyboard.press("Enter")
        page.locator("#next").wait_for()
        page.keyboard.type(f"{player}\n")
        page.wait_for_timeout(1000)
        page.keyboard.type(slip.word[:2], delay=100)
        page.wait_for_timeout(3000)
        page.screenshot(path=DOCS / "console.png")


def _sheet(pictures: list[bytes]) -> pygame.Surface:
    step_x, step_y = (side + _GUTTER for side in _SMALL)
    rows = -(-len(pictures) // _PER_ROW)
    sheet = pygame.Surface((_PER_ROW * step_x - _GUTTER, rows * step_y - _GUTTER), pygame.SRCALPHA)
    for index, png in enumerate(pictures):
        row, column = divmod(index, _PER_ROW)
        whole = pygame.image.load(io.BytesIO(png))
        sheet.blit(pygame.transform.smoothscale(whole, _SMALL), (column * step_x, row * step_y))
    return sheet


if __name__ == "__main__":
    main()
