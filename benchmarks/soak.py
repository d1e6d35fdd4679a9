"""Ten games of 150 players in one kiosk, with wall, speaker, camera and consoles: its memory.

The simulated players and jury live in the kiosk's process, and count towards it. Needs Xvfb.
"""

import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import psutil

from benchmarks.kiosk_process import announced_kiosk, busy_consoles, looking_at, started
from kiosk.demo.box_user import BoxUser
from kiosk.demo.hardware import SkippingTime
from kiosk.demo.leader import Leader
from kiosk.demo.players import SimulatedPlayers
from kiosk.engine.rulesets import DUPLICATE
from kiosk.hall.camera.requests import LeaveOutSlip
from kiosk.hall.requests import Request
from kiosk.settings import Settings
from kiosk.settings.parsing import validated
from kiosk.slips.code import SlipCode
from kiosk.support.files import DataFolder
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

TARGET_MB = 400
# The most that memory may grow from the middle games to the last, when the caches are full.
FLAT_MB = 10


class _Memory(NamedTuple):
    # PSS counts a page that processes share once; RSS counts it for each of them.
    pss: float
    rss: float
    processes: int


def in_the_kiosk(folder: str, games: int, players: int) -> None:
    data, time = DataFolder(Path(folder)), SkippingTime()
    settings = validated(Settings, {"devices": {"camera": f"{folder}/desk.avi"}})
    with announced_kiosk(folder, settings, time.now, with_wall=True) as (kiosk, hardware):
        search = open_search(Library(data).open().lexicon, DUPLICATE, data)
        for seed in range(games):
            room = SimulatedPlayers(players, search, Random(seed))
            leader = Leader(BoxUser(kiosk.hall, hardware, time), room, fast=True, box_only=False)
            leader.play()
            # The camera films empty slips, which would keep the game from finishing.
            for slip in kiosk.hall.snapshot.waiting_slips:
                kiosk.hall.submit(Request(LeaveOutSlip(slip.id)))
            leader.finish()
            own = psutil.Process()
            print(own.memory_full_info().uss / 1e6, own.num_threads(), own.num_fds(), flush=True)


def _film_slips(path: Path) -> None:
    """At 1080p, with a new handful of slips every few seconds."""
    import cv2

    from benchmarks.photographs.desk import photograph
    from benchmarks.photographs.paper import printed

    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 1, (1920, 1080), False)
    slips = [printed(SlipCode(player, 1)) for player in range(1, 5)]
    desks = [cv2.resize(photograph(slips, Random(seed)), (1920, 1080)) for seed in range(3)]
    for second in range(600):
        video.write(desks[second // 10 % len(desks)])
    video.release()


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield ":" + next(iter(xvfb.stdout or ())).strip()
        finally:
            xvfb.terminate()


def _watch(kiosk: psutil.Process, samples: list[_Memory]) -> None:
    while kiosk.is_running():
        with suppress(psutil.Error):
            each = [one.memory_full_info() for one in (kiosk, *kiosk.children(recursive=True))]
            pss, rss = sum(one.pss for one in each), sum(one.rss for one in each)
            samples.append(_Memory(pss / 1e6, rss / 1e6, len(each)))
        threading.Event().wait(0.5)


@click.command()
@click.option("--games", type=click.IntRange(2), default=10, show_default=True)
@click.option("--players", default=150, show_default=True)
def main(games: int, players: int) -> None:
    habits = [*map(looking_at, ["api/desk", "api/desk", "wall.png", "upkeep/", "games/"])]
    samples: list[_Memory] = []
    peaks: list[_Memory] = []
    with tempfile.TemporaryDirectory() as folder, _virtual_screen() as screen:
        _film_slips(Path(folder) / "desk.avi")
        with started(
            "soak", folder, games, players, DISPLAY=screen, SDL_VIDEODRIVER="x11"
        ) as kiosk:
            lines = iter(kiosk.stdout or ())
            watched = (psutil.Process(kiosk.pid), samples)
            threading.Thread(target=_watch, args=watched, daemon=True).start()
            with busy_consoles(next(lines), habits, pause=1) as counts:
                print("game  peak PSS  peak RSS  processes | the hall's own: MB, threads, files")
                for number, line in enumerate(lines, 1):
                    peaks.append(peak := _Memory(*map(max, zip(*samples, strict=True))))
                    samples.clear()
                    own, threads, files = line.split()
                    print(
                        f"{number:4} {peak.pss:9.0f} {peak.rss:9.0f} {peak.processes:10} |", end=""
                    )
                    print(f" {float(own):.0f}, {threads}, {files}", flush=True)
    most = max(peak.pss for peak in peaks)
    growth = peaks[-1].pss - max(peak.pss for peak in peaks[: games // 2])
    print(f"all processes together: at most {most:.0f} MB (target {TARGET_MB})")
    print(f"the last game against the first half: {growth:+.0f} MB (target {FLAT_MB})")
    sys.exit(len(peaks) < games or not all(counts) or most > TARGET_MB or growth > FLAT_MB)


if __name__ == "__main__":
    main()
