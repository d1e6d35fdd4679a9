"""Pictures of a jury that enters points at the box."""

from kiosk.display.wall import picture
from kiosk.hall.requests import Request, Scanned
from kiosk.slips.code import SlipCode
from kiosk.support.presses import DOWN, ENTER, ESCAPE, Keys
from kiosk.views.wall import WallView
from scripts.pictures.saving import DOCS, save_sheet, save_wall_for_guides
from scripts.staged_evening import StagedEvening, staged_evening

_SEED = 2
_PLAYERS = 25
_TURN = 6


def take_pictures() -> None:
    with staged_evening(_PLAYERS, _SEED) as evening:
        scenes = _judge(evening)
    save_sheet([picture(view) for view in scenes.values()], DOCS / "box.png")
    save_wall_for_guides("briefje-gescand", scenes["pending"])
    save_wall_for_guides("briefje-binnen", scenes["accepted"])
    save_wall_for_guides("menu", scenes["menu"])


def _judge(evening: StagedEvening) -> dict[str, WallView]:
    """Returns six scenes, from the second signal to the next turn."""
    scenes = {}

    def enter(player: int, keys: str) -> None:
        # The hall answers with a refusal or a question at times, and those are pictured too.
        for given in (Scanned(str(SlipCode(player, _TURN))), Keys(keys)):
            evening.kiosk.hall.submit(Request(given))

    evening.play_through(_TURN - 1)
    evening.draw()
    evening.start_clock()
    slips = [(player, slip) for player, slip in evening.collect() if slip.claimed]
    for player, slip in slips[:14]:
        enter(player, f"{slip.claimed}{ENTER}")
    (player, slip), (later_player, later_slip) = slips[14:16]
    for scene, keys in (
        ("pending", str(slip.claimed)),
        ("question", f"999{ENTER}"),
        ("accepted", f"{slip.claimed}{ENTER}"),
    ):
        enter(player, keys)
        scenes[scene] = evening.wall
        evening.do(Keys(ESCAPE))
    evening.judge(slips[:14])
    evening.lay()
    evening.do(Keys(f"0{ENTER}{DOWN}"))
    menu = evening.wall
    evening.do(Keys(ESCAPE))
    scenes["laid"] = evening.wall
    evening.draw()
    evening.start_clock()
    evening.skip(47, "thinking")
    enter(later_player, str(later_slip.claimed))
    return scenes | {"thinking": evening.wall, "menu": menu}
