"""How far the buzzer's pin is from the due time, while the kiosk is under heavy load.

A game of 150 players with two blanks on each rack; a worker searches such racks without a pause,
eight consoles ask without a pause, and `time.time` jumps by hours ten times a second.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import click

from benchmarks.console import Client
from benchmarks.kiosk_process import announced_kiosk, busy_consoles, looking_at, started
from kiosk.engine import commands
from kiosk.engine.board import Board
from kiosk.engine.game import Phase
from kiosk.engine.judging import Slip
from kiosk.engine.rulesets import DUPLICATE
from kiosk.hall.requests import Answer, Command, Request, StartGame
from kiosk.hall.writer import Hall
from kiosk.settings import Settings
from kiosk.settings.parsing import validated
from kiosk.support.files import DataFolder
from kiosk.support.jobs import Worker
from kiosk.support.signals import Signal
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

TARGET_MILLISECONDS = 50

_PLAYERS = 150
_RACK = "??ENRST"
# Far enough apart for the pin to be low in between.
_SECONDS = (1, 3)


def in_the_kiosk(folder: str, turns: int) -> None:
    game = {"first_signal": _SECONDS[0], "second_signal": _SECONDS[1], "turns": 0, "break_after": 0}
    settings = validated(Settings, {"game": game, "devices": {"camera": "off"}})
    _let_the_wall_clock_jump()
    with (
        announced_kiosk(folder, settings, time.monotonic) as (kiosk, hardware),
        closing(Worker()) as worker,
    ):
        hall, rises = kiosk.hall, _rises_of(hardware.header.pin(settings.pins.buzzer))
        _do(hall, StartGame())
        for turn in range(1, turns + 1):
            _do(hall, commands.DrawRack(turn, _RACK))
            searching = worker.submit(_search_for, folder, _SECONDS[1] + 0.5)
            rises.clear()
            _do(hall, commands.StartClock(turn))
            now = time.monotonic()
            began = now - hall.snapshot.clock.used(now)
            time.sleep(_SECONDS[1] + Signal.SECOND.value.seconds)
            print(*(1000 * (rises[n] - began - due) for n, due in enumerate(_SECONDS)), flush=True)
            searching.result()
            for player in range(1, _PLAYERS + 1):
                hall.post(Request(commands.EnterSlip(turn, player, Slip())))
            _do(hall, commands.CancelTurn(turn))
            while hall.game and hall.game.phase is not Phase.READY:
                _do(hall, commands.MoveOn())


def _do(hall: Hall, command: Command) -> None:
    if (reply := hall.submit(Request(command))).answer is not Answer.DONE:
        raise RuntimeError(reply.text)


def _rises_of(pin: Any) -> list[float]:
    rises: list[float] = []
    set_state = pin._set_state

    def note(is_high: bool) -> None:
        if is_high and not pin.state:
            rises.append(time.monotonic())
        set_state(is_high)

    pin._set_state = note
    return rises


def _let_the_wall_clock_jump() -> None:
    true_time = time.time
    time.time = lambda: true_time() + Random(int(10 * true_time())).randint(-48, 48) * 3600


def _search_for(folder: str, seconds: float) -> None:
    data, until = DataFolder(Path(folder)), time.monotonic() + seconds
    search = open_search(Library(data).open().lexicon, DUPLICATE, data)
    while time.monotonic() < until:
        list(search.moves(Board.empty(15), _RACK))


def _typing_names() -> Callable[[Client], object]:
    """Each is a command that the writer must save."""
    numbers = count()
    return lambda client: client.send(
        type="player", player=1, name=f"Simulated {next(numbers)}", is_new=False
    )


@click.command()
@click.option("--turns", default=20, show_default=True)
def main(turns: int) -> None:
    pages = ["api/desk"] * 3 + ["api/wall", "games/", "wall.png"]
    habits = [*map(looking_at, pages), _typing_names(), _typing_names()]
    with tempfile.TemporaryDirectory() as folder, started("signals", folder, turns) as kiosk:
        lines = iter(kiosk.stdout or ())
        with busy_consoles(next(lines), habits, pause=0) as counts:
            offsets = [[abs(float(each)) for each in line.split()] for line in lines]
    for name, each in zip(("first", "second"), zip(*offsets, strict=True), strict=True):
        print(f"{name} signal: median {statistics.median(each):.1f} ms, worst {max(each):.1f} ms")
    print(f"{len(offsets)} turns, {sum(counts)} console requests; target {TARGET_MILLISECONDS} ms")
    is_whole = len(offsets) == turns and all(counts)
    sys.exit(not is_whole or max(map(max, offsets)) > TARGET_MILLISECONDS)


if __name__ == "__main__":
    main()
