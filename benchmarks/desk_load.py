"""Eight desks enter the slips of 300 players for 22 turns, while the next turn's clock runs.

The desks are another process and ask what a page asks: the view all the time, and a pick list
for each digit. Each enters four slips a second, several times what a juror can.
"""

import json
import math
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import accumulate
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

from benchmarks.jury import do, running_kiosk, wait_until
from kiosk.cli.wiring import Kiosk
from kiosk.demo.players import SimulatedPlayers
from kiosk.engine import commands
from kiosk.engine.game import Game
from kiosk.engine.judging import Slip
from kiosk.engine.moves import place
from kiosk.engine.search import Search
from kiosk.hall.requests import DrawAtRandom
from kiosk.settings.devices import PinSettings
from kiosk.settings.game import GameSettings
from kiosk.support.files import DataFolder
from kiosk.words.index_cache import open_search

PLAYERS, DESKS, TURNS = 300, 8, 22
SIGNALS = (4, 8)
SECONDS_A_SLIP = 0.25

MOST_MILLISECONDS = 100
MOST_GROWTH = 1.5
MOST_MILLISECONDS_LATE = 50

_Ask = Callable[..., Any]


def _connect(address: str, cookie: str) -> _Ask:
    connection = HTTPConnection(address)

    def ask(path: str, body: object = None) -> Any:
        headers = {"Cookie": cookie, "Content-Type": "application/json"}
        method, content = ("POST", json.dumps(body)) if body else ("GET", None)
        connection.request(method, path, content, headers)
        return json.load(connection.getresponse())

    return ask


def _enter(ask: _Ask, turn: int, slips: list[tuple[int, Slip]]) -> list[float]:
    waits = []
    for player, slip in slips:
        time.sleep(Random(player).uniform(0, 2 * SECONDS_A_SLIP))
        claimed = str(slip.claimed or "")
        for digits in range(len(claimed) + 1):
            ask(f"/api/games/1/turns/{turn}/picks?claimed={claimed[:digits]}")
        move = {
            "word": slip.word,
            "square": str(slip.square or ""),
            "direction": slip.direction or "",
        }
        command = {"type": "slip", "turn": turn, "player": player, "claimed": claimed, **move}
        sent = time.monotonic()
        reply = ask(
            "/api/commands", {"id": uuid.uuid4().hex, "game": 1, "step": "", "command": command}
        )
        waits.append(1000 * (time.monotonic() - sent))
        if reply["answer"] != "done":
            raise RuntimeError(reply["text"])
        ask(f"/api/desk?turn={turn}")
    return waits


def _work_desks(
    address: str, cookie: str, turn: int, slips: dict[int, Slip], time_is_up: float
) -> tuple[list[float], float]:
    """The milliseconds that each slip waited, and the most that the wall's clock was behind."""
    done, behind = threading.Event(), [0.0]

    def watch_desk(desk: int) -> None:
        ask = _connect(address, cookie)
        while not done.wait(0.05):
            ask(f"/api/desk?turn={turn}&desk={desk}&wait=0")

    def watch_wall() -> None:
        ask = _connect(address, cookie)
        while not done.wait(0.1):
            shown = ask("/api/wall")["clock"]["seconds_left"]
            if shown:
                behind.append(1000 * (shown - 1 - (time_is_up - time.monotonic())))

    piles = [list(slips.items())[desk::DESKS] for desk in range(DESKS)]
    with ThreadPoolExecutor(2 * DESKS + 1) as pool:
        watchers = [pool.submit(watch_wall), *(pool.submit(watch_desk, n) for n in range(DESKS))]
        try:
            waits = list(
                pool.map(lambda pile: _enter(_connect(address, cookie), turn, pile), piles)
            )
        finally:
            done.set()
    for watcher in watchers:
        watcher.result()
    return [wait for pile in waits for wait in pile], max(behind)


def _lay_a_short_word(kiosk: Kiosk, game: Game, search: Search) -> None:
    """Short words keep the bag from running out before the last turn."""
    turn = game.turns[-1]
    moves = (
        place(move, turn.board, turn.rack, game.rules)
        for move, _ in search.moves(turn.board, turn.rack)
    )
    short = next(each for each in moves if len(each.new_squares) <= 3)
    do(kiosk.hall, commands.LayWord(turn.id, short.move), commands.MoveOn())


def main() -> int:
    settings = GameSettings(
        first_signal=SIGNALS[0], second_signal=SIGNALS[1], turns=0, break_after=0
    )
    waits, behind, due = {}, [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        running_kiosk(Path(folder), settings) as (kiosk, hardware),
        ProcessPoolExecutor(1, get_context("spawn")) as desks,
    ):
        hall, buzzer = kiosk.hall, hardware.header.pin(PinSettings().buzzer)
        game = hall.jury.game(1)
        search = open_search(hall.jury.lexicon(game), game.rules, DataFolder(Path(folder)))
        room = SimulatedPlayers(PLAYERS, search, Random(1))
        pile: dict[int, Slip] = {}
        login = (
            urlsplit(kiosk.urls[0]).netloc,
            f"{kiosk.access.cookie_name}={kiosk.access.logins.begin()}",
        )
        buzzer.clear_states()
        listening_since = time.monotonic()
        for number in range(1, TURNS + 2):
            do(hall, DrawAtRandom())
            game = hall.jury.game(1)
            written = room.slips(game)
            do(hall, commands.StartClock(number))
            started = hall.snapshot.clock.running_since or math.nan
            due += [started + seconds for seconds in SIGNALS]
            if pile:
                work = desks.submit(_work_desks, *login, number - 1, pile, due[-1])
                waits[number - 1], most_behind = work.result()
                behind.append(most_behind)
            wait_until(hall, "collecting")
            _lay_a_short_word(kiosk, game, search)
            pile = written
        changes = list(
            accumulate((each.timestamp for each in buzzer.states), initial=listening_since)
        )
        rises = [at for at, each in zip(changes[1:], buzzer.states, strict=True) if each.state]
    late = max(1000 * min(abs(at - signal) for at in rises) for signal in due)
    every = [wait for turn in waits.values() for wait in turn]
    print(f"slip to acknowledgement, {len(every)} slips: {_figures(every)}")
    print(f"turn 2: {_figures(waits[2])}; turn {TURNS}: {_figures(waits[TURNS])}")
    growth = median(waits[TURNS]) / median(waits[2])
    print(
        f"turn {TURNS} over turn 2: median {growth:.2f},"
        f" p99 {_p99(waits[TURNS]) / _p99(waits[2]):.2f}"
    )
    print(
        f"{len(due)} signals: at most {late:.0f} ms off;"
        f" the wall's clock at most {max(behind):.0f} ms behind"
    )
    return int(
        _p99(every) >= MOST_MILLISECONDS or growth > MOST_GROWTH or late > MOST_MILLISECONDS_LATE
    )


def _p99(waits: list[float]) -> float:
    return quantiles(waits, n=100)[-1]


def _figures(waits: list[float]) -> str:
    return f"median {median(waits):.1f} ms, p99 {_p99(waits):.1f} ms"


if __name__ == "__main__":
    sys.exit(main())
