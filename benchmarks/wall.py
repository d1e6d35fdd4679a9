"""What the wall costs: python -m benchmarks.wall [--players N] [--seconds N]

A simulated evening is played on the real kiosk until the board is nearly full.
Then `kiosk display` shows the running clock at 1920 x 1080, on a screen from Xvfb.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from kiosk.display.drawing.elements import paint
from kiosk.display.wall import FULL_HD, Frame, compose
from kiosk.hall.requests import Scanned
from kiosk.slips.code import SlipCode
from kiosk.support.presses import Keys
from kiosk.views.wall import WallView
from scripts.staged_evening import StagedEvening, staged_evening

FRAME_MILLISECONDS = 8
PERCENT_OF_A_CORE = 5

_FRAMES = 60
# So many players empty the bag before turn 22.
_TURNS = 17
_START_SECONDS = 10


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=165)
    parser.add_argument("--seconds", type=int, default=30, choices=range(5, 140), metavar="5-139")
    options = parser.parse_args()
    with staged_evening(options.players, seed=1) as evening:
        scenes = {"welcome": evening.wall}
        evening.play_through(_TURNS)
        scenes["word laid"] = evening.wall
        evening.turn_to("standings")
        scenes["standings"] = evening.wall
        evening.draw()
        scenes["draw"] = evening.wall
        evening.start_clock()
        scenes["thinking"] = evening.wall
        _begin_a_slip(evening)
        scenes["judging"] = evening.wall
        wall, hall = _load(evening.kiosk.urls[0], options.seconds)
    print(f"{options.players} players, {len(scenes['thinking'].board.tiles)} tiles on the board")
    print("A whole 1080p frame, laid out and painted, in ms of CPU time:")
    slowest = 0.0
    for name, view in scenes.items():
        first, *later = _frame_times(view)
        median = statistics.median(later)
        slowest = max(slowest, median)
        print(f"  {name:10} {median:5.1f}   (the first, which renders new letters: {first:.0f})")
    print(f"Slowest: {slowest:.1f} ms (target: under {FRAME_MILLISECONDS})")
    print(f"While the clock runs: {wall:.1f}% of a core (target: under {PERCENT_OF_A_CORE})")
    print(f"The kiosk's own process meanwhile, answering it: {hall:.1f}%")
    return int(slowest >= FRAME_MILLISECONDS or wall >= PERCENT_OF_A_CORE)


def _begin_a_slip(evening: StagedEvening) -> None:
    """At the box, while the clock runs: a slip of the turn before, and two digits."""
    evening.do(Scanned(str(SlipCode(player=1, turn=_TURNS))))
    evening.do(Keys("42"))


def _frame_times(view: WallView) -> list[float]:
    surface, times = pygame.Surface(FULL_HD), []
    for _frame in range(_FRAMES):
        started = time.process_time()
        paint(surface, compose(Frame(view), FULL_HD))
        times.append(1000 * (time.process_time() - started))
    return times


def _load(url: str, seconds: int) -> tuple[float, float]:
    """Percent of a core, for the wall's process and for this one."""
    command = [sys.executable, "-m", "kiosk", "display", "--url", url, "--fullscreen"]
    with _screen() as screen:
        environment = os.environ | {"DISPLAY": screen, "SDL_VIDEODRIVER": "x11"}
        with subprocess.Popen(command, env=environment) as wall:
            try:
                time.sleep(_START_SECONDS)
                before = [_cpu_seconds(pid) for pid in (wall.pid, os.getpid())]
                time.sleep(seconds)
                after = [_cpu_seconds(pid) for pid in (wall.pid, os.getpid())]
                if wall.poll() is not None:
                    raise SystemExit("The wall did not keep running.")
            finally:
                wall.terminate()
    return 100 * (after[0] - before[0]) / seconds, 100 * (after[1] - before[1]) / seconds


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    sys.exit(main())
