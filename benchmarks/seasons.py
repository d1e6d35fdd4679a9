"""A kiosk with a long history: python -m benchmarks.seasons [--games 450] [--players 30]

Starts the real `kiosk run` on ten simulated seasons and opens every standings page. Then it
times a turn's commands, there and on a store with ten times the games (over 1 GB, in a
temporary folder).
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.club_history import add_games, add_members
from kiosk.club.records import open_records
from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.settings import Settings
from kiosk.support.files import DataFolder

LONGEST_START_SECONDS = 3
LONGEST_PAGE_SECONDS = 1
# A slowdown counts only above both of these; less is the noise between two runs.
SLOWDOWN_FACTOR, SLOWDOWN_SECONDS = 1.25, 0.001

_ROUNDS_OF_SLIPS = 10


class Console:
    def __init__(self, url: str, pin: str) -> None:
        self.url, self.pin = url, pin
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )
        self._opener.open(url + "login", f"pin={pin}".encode()).close()

    def seconds_for(self, path: str, body: object = None) -> float:
        """Raises for any answer but a good one."""
        content = json.dumps(body).encode() if body else None
        request = urllib.request.Request(
            self.url + path, content, {"Content-Type": "application/json"}
        )
        began = time.perf_counter()
        with self._opener.open(request) as response:
            response.read()
        return time.perf_counter() - began

    def seconds_to_do(self, **command: object) -> float:
        with self._opener.open(self.url + "api/desk") as response:
            view = json.load(response)
        body = {"id": uuid.uuid4().hex, "game": view["game"], "step": view["step"]}
        return self.seconds_for("api/commands", body | {"command": command})


@contextmanager
def running(data: DataFolder) -> Iterator[tuple[Console, float]]:
    """The console, and the seconds from the command until the wall's view could be fetched."""
    command = [sys.executable, "-m", "kiosk", "run", "--port", "0", "--host", "127.0.0.1"]
    command += ["--wall", "none", "--data", str(data.path)]
    began = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            for line in process.stderr or ():
                said += line
                if "Ctrl-C" in line:
                    break
            url, pin = re.search(r"http://\S+", said), re.search(r"PIN: (\S+)", said)
            if not (url and pin):
                sys.exit(said)
            ready = time.perf_counter() - began
            console = Console(url[0], pin[1])
            yield console, ready + console.seconds_for("api/wall")
        finally:
            process.terminate()


def pages(data: DataFolder) -> list[str]:
    with open_records(data, Settings()) as records:
        years, games = records.seasons(), records.catalogue.entries()
    parts = ("season", "season/statistics", "season/rota", "games", "members/1")
    by_season = [f"club/{part}?year={year}" for year in years for part in parts]
    return [*by_season, "club/", *(f"club/games/{entry.id}" for entry in games[::10])]


def a_turn(console: Console, players: int) -> tuple[float, float]:
    """The slowest press from the start of a game to a running clock, and the median slip."""
    presses = []
    for _press in ("start", "draw", "clock"):
        time.sleep(REPEAT_SECONDS)
        presses.append(console.seconds_to_do(type="press", button="next"))
    slips = [
        console.seconds_to_do(type="slip", turn=1, player=n, word="EN", square="H8", direction="H")
        for n in range(1, players * _ROUNDS_OF_SLIPS + 1)
    ]
    return max(presses), statistics.median(slips)


def measure(games: int, players: int, with_pages: bool) -> tuple[float, float, float]:
    """The seconds for the start, for the slowest page, and for a slip."""
    with tempfile.TemporaryDirectory() as folder:
        data = DataFolder(Path(folder))
        with open_records(data, Settings()) as records:
            add_members(records, players)
            add_games(records, games)
        print(f"{games} games of {players} players, {data.store.stat().st_size / 1e6:.0f} MB")
        with running(data) as (console, start):
            print(f"  start: {start:.2f} s")
            times = {path: console.seconds_for(path) for path in pages(data) if with_pages}
            if times:
                slowest = max(times, key=times.__getitem__)
                print(f"  slowest of {len(times)} pages: {times[slowest]:.2f} s (/{slowest})")
            press, slip = a_turn(console, players)
            print(f"  slowest press: {press * 1000:.0f} ms; median slip: {slip * 1000:.1f} ms")
    return start, max(times.values(), default=0), slip


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=450)
    parser.add_argument("--players", type=int, default=30)
    options = parser.parse_args()
    start, page, slip = measure(options.games, options.players, with_pages=True)
    *_others, later_slip = measure(10 * options.games, options.players, with_pages=False)
    targets = {
        f"starts in under {LONGEST_START_SECONDS} s": start < LONGEST_START_SECONDS,
        f"opens any page in under {LONGEST_PAGE_SECONDS} s": page < LONGEST_PAGE_SECONDS,
        "ten times the games does not slow a turn": (
            later_slip < slip * SLOWDOWN_FACTOR + SLOWDOWN_SECONDS
        ),
    }
    for target, is_met in targets.items():
        print(f"{'met' if is_met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
