"""Pictures of a club evening with tablets, and of the secretary's work before and after it."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

from kiosk.display.wall import picture
from kiosk.engine import commands
from kiosk.engine.judging import Slip
from kiosk.views.wall import WallView
from scripts.pictures.console import Console, open_console
from scripts.pictures.saving import (
    DOCS,
    opened,
    save,
    save_for_guides,
    save_sheet,
    save_wall_for_guides,
    with_usual_address,
)
from scripts.staged_evening import StagedEvening, staged_evening, wait_for

_SEED = 2
_PLAYERS = 25
_PICTURED_TURN = 15
_SCENES_IN_THE_GUIDES = {
    "welcome": "welkom",
    "rack": "letters",
    "laid": "woord-gelegd",
    "result": "uitslag",
}


def take_pictures() -> None:
    with staged_evening(_PLAYERS, _SEED) as evening, open_console(evening.kiosk) as console:
        _enter_the_members(console)
        scenes = _play(evening, console)
        _check_the_sheets(evening, console)
        _look_at_the_documents(console)
        _open_the_website(console)
    for scene, name in _SCENES_IN_THE_GUIDES.items():
        save_wall_for_guides(name, scenes[scene])
    save(opened(picture(scenes["thinking"], (1280, 720))), DOCS / "wall.png")
    scenes["thinking"] = replace(scenes["thinking"], theme="light")
    save_sheet([picture(view) for view in scenes.values()], DOCS / "scenes.png")


def _enter_the_members(console: Console) -> None:
    rows = [
        f"{number};Simulant {letter};{'AB'[number % 2]}"
        for number, letter in enumerate(ascii_uppercase[:_PLAYERS], 1)
    ]
    members = "\n".join(["Nummer;Naam;Categorie", *rows])
    console.tap("Club", "Leden", "Leden inlezen")
    console.choose_file("leden.csv", members.encode(), "text/csv")
    console.tap("Eerst bekijken")
    save_for_guides("leden-inlezen", console.picture(height=480))
    console.tap("Alles bewaren", "Afdrukken")
    save_for_guides("afdrukken", console.picture())
    console.tap("Aanwezigen", "Alle leden")


def _play(evening: StagedEvening, console: Console) -> dict[str, WallView]:
    """Returns nine scenes, and takes the jury's pictures on the way."""
    scenes = {"welcome": with_usual_address(evening.wall)}
    evening.play_through(evening.game.rules.break_after or 0)
    evening.do(commands.MoveOn())
    at_the_break = evening.wall
    evening.play_through(_PICTURED_TURN - 1)
    evening.draw()
    scenes["rack"] = evening.wall
    evening.start_clock()
    for seconds, scene in ((47, "thinking"), (109, "writing")):
        evening.skip(seconds, scene)
        scenes[scene] = evening.wall
    slips = evening.collect()
    scenes["collecting"] = evening.wall
    half = len(slips) // 2
    evening.judge(slips[:half])
    _type_a_slip(console, *slips[half])
    evening.judge(slips[half:])
    evening.lay()
    scenes["laid"], scenes["break"] = evening.wall, at_the_break
    _miss_the_top(evening)
    evening.play_through(99)
    evening.do(commands.MoveOn())
    scenes["result"] = evening.wall
    evening.do(commands.FinishGame())
    evening.turn_to("review")
    wait_for(lambda: evening.wall.review is not None)
    scenes["review"] = evening.wall
    return scenes


def _miss_the_top(evening: StagedEvening) -> None:
    """Plays a turn without its best slips, since this many simulated players find every top."""
    evening.draw()
    evening.start_clock()
    slips = evening.collect()
    middling = slips[len(slips) // 2][1].claimed or 0
    evening.judge(
        [(who, Slip() if (slip.claimed or 0) > middling else slip) for who, slip in slips]
    )
    evening.lay()


def _type_a_slip(console: Console, player: int, slip: Slip) -> None:
    """Takes the desk's picture halfway through this slip, and then that of the overview."""
    console.tap("Jurytafel")
    console.page.locator("#next").wait_for()
    console.type(f"{player}\n", str(slip.claimed))
    desk = console.picture()
    save(desk, DOCS / "console.png")
    save_for_guides("jurytafel", desk)
    console.tap("Overzicht")
    save_for_guides("overzicht", console.picture(height=560))


def _check_the_sheets(evening: StagedEvening, console: Console) -> None:
    """Checks two sheets that agree, and takes the picture at a third that does not."""
    totals = [_total(evening, player) for player in (1, 2, 3)]
    console.tap("Nacontrole")
    console.page.locator("#author:focus").wait_for()
    console.type("Simulant A\n", f"{totals[0]}\n", f"{totals[1]}\n", f"{totals[2] + 4}\n")
    save_for_guides("nacontrole", console.picture())


def _total(evening: StagedEvening, player: int) -> int:
    verdicts = (turn.verdicts.get(player) for turn in evening.game.laid_turns)
    return sum(verdict.points for verdict in verdicts if verdict)


def _look_at_the_documents(console: Console) -> None:
    console.tap("Club", "Partijen", "Partij 1")
    save_for_guides("partij", console.picture(height=530))
    # A simulated game counts for the season only when it is ticked.
    console.page.get_by_label("Telt mee voor het seizoen").check()
    console.tap("Bewaren", "Seizoen")
    save_for_guides("seizoen", console.picture(height=560))


def _open_the_website(console: Console) -> None:
    with console.page.expect_download() as download:
        console.page.get_by_role("button", name="Website downloaden").click()
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(download.value.path(), folder, "zip")
        console.page.goto(next(Path(folder).rglob("replay-*.html")).as_uri())
        save_for_guides("naspelen", console.picture())
