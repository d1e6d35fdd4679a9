"""Pictures of an interclub with scanned slips."""

import io
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from benchmarks.photographs.capitals import written
from kiosk.engine import commands
from kiosk.engine.judging import Slip
from kiosk.hall.requests import ShowPrize
from kiosk.settings.wall import WallSettings
from kiosk.support.files import DataFolder
from scripts.pictures.console import Console, open_console
from scripts.pictures.saving import (
    DOCS,
    save_for_guides,
    save_sheet,
    save_wall_for_guides,
    with_usual_address,
)
from scripts.staged_evening import StagedEvening, staged_evening, wait_for

_SEED = 2
_PLAYERS = 25
_CLUBS = 5
_TURNS = 4
_SCANNED_SLIPS = 10


def take_pictures() -> None:
    with staged_evening(_PLAYERS, _SEED) as evening, open_console(evening.kiosk) as console:
        _set_up(console)
        wait_for(lambda: evening.wall.page == "seating")
        save_wall_for_guides("zoek-je-tafel", with_usual_address(evening.wall))
        evening.play_through(_TURNS - 1)
        _play_a_turn_with_scans(evening, console)
        evening.do(commands.EndGame())
        evening.do(commands.FinishGame())
        wait_for(lambda: evening.wall.page == "standings")
        save_wall_for_guides("toernooistand", evening.wall)
        evening.do(ShowPrize(3))
        save_wall_for_guides("prijsuitreiking", evening.wall)


def take_pictures_of_the_demo() -> None:
    """Pictures the wall at the demo's interclub of 165 players, with short games."""
    with tempfile.TemporaryDirectory() as folder:
        DataFolder(Path(folder)).settings.write_text("[game]\nturns = 4\nbreak_after = 2")
        demo = ["demo", "--tournament", "--fast", "--seed", "1", "--data", folder, "--out", folder]
        subprocess.run([sys.executable, "-m", "kiosk", *demo], check=True, capture_output=True)
        scenes = ("seating", "laid", "break", "standings", "ranking", "prizes")
        walls = [Path(folder, "game-2", f"wall-{scene}.png").read_bytes() for scene in scenes]
    save_sheet(walls, DOCS / "tournament.png")


def _set_up(console: Console) -> None:
    rows = [
        f"{word} Simulant;Testclub {number * _CLUBS // _PLAYERS + 1};{'AB'[number % 2]}"
        for number, word in enumerate(list(WallSettings().call_words().values())[:_PLAYERS])
    ]
    entrants = "\n".join(["Naam;Club;Reeks", *rows])
    console.tap("Club", "Toernooien")
    console.page.get_by_label("Naam").fill("Gesimuleerde interclub")
    console.page.get_by_label("Aantal partijen").fill("1")
    console.choose_file("deelnemers.csv", entrants.encode(), "text/csv")
    console.tap("Verder", "Alles bewaren", "De dag")
    save_for_guides("toernooi", console.picture(height=560))
    console.tap("Speel het vandaag")


def _play_a_turn_with_scans(evening: StagedEvening, console: Console) -> None:
    """Uploads the best slips as one PDF, and takes the picture of the jury's screen."""
    evening.draw()
    evening.start_clock()
    slips = evening.collect()
    pages = [_filled_in(evening, player, slip) for player, slip in slips[:_SCANNED_SLIPS]]
    save_for_guides("camerabriefje", pages[0].resize((pages[0].width // 2, pages[0].height // 2)))
    scan = io.BytesIO()
    pages[0].save(scan, "PDF", save_all=True, append_images=pages[1:])
    console.tap("Camera")
    console.choose_file("stapel.pdf", scan.getvalue(), "application/pdf")
    wait_for(lambda: len(evening.kiosk.hall.snapshot.waiting_slips) == len(pages))
    console.page.locator(".strip.seen").first.wait_for()
    console.page.wait_for_timeout(3000)
    save_for_guides("briefjes-bevestigen", console.picture())
    evening.judge(slips)
    evening.lay()


def _filled_in(evening: StagedEvening, player: int, slip: Slip) -> Image.Image:
    assert slip.square, "the best slips have a whole move"
    square = evening.game.rules.axis.name_of(slip.square)
    text = f"{slip.word} {square} {slip.direction} {slip.claimed}"
    return Image.fromarray(written(player, _TURNS, text, colour=(20, 50, 160)))
