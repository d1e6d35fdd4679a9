"""SIGKILL at random moments: nothing acknowledged is lost, no rack is redrawn, the store reads.

The kiosk is the real one, in a process of its own and played over HTTP. Only its clock runs fast.
After each kill a copy of its files is examined, so that the kiosk does its own recovering.
"""

import multiprocessing
import os
import shutil
import socket
import sys
import tempfile
import threading
import time
import uuid
from collections import Counter
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path
from random import Random
from typing import Any

import click

from benchmarks.console import Client
from kiosk.cli.run import serve
from kiosk.cli.wiring import World
from kiosk.console.access import choose_pin
from kiosk.demo.players import SimulatedPlayers
from kiosk.engine.duplicate.best_slips import ranked_moves
from kiosk.engine.game import Game
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.standings import doubtful_words
from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.store.database import Database, files_of
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.upkeep.addresses import LOOPBACK
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import newest_good
from kiosk.upkeep.service_manager import ServiceManager
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

_PIN = "135790"
_SPEED = 30
_SETTINGS = """
game = {first_signal = 2, second_signal = 4}
devices = {speaker = false, scanner = "off", camera = "off"}
"""
_MOST_COMMANDS_A_LIFE = 16
_MEAN_DELAY_SECONDS = 0.03
_KILLED_WHILE_STARTING = 0.1
_PATIENCE_SECONDS = 120
_SIGNATURE = {"author": "benchmark", "reason": "simulated"}


class Jury:
    """Plays on from wherever the game stands, and notes all that the kiosk has promised."""

    def __init__(self, data: DataFolder, random: Random) -> None:
        self.client = Client("")
        self.progress = threading.Semaphore(0)
        self.acknowledged: list[str] = []
        # Each rack as it was first shown, by game and turn.
        self.racks: dict[tuple[int, int], str] = {}
        self.redrawn: set[tuple[int, int]] = set()
        self._data = data
        self._room = SimulatedPlayers(
            8, open_search(Library(data).open().lexicon, DUPLICATE, data), random
        )

    def play_until_cut_off(self) -> None:
        with suppress(OSError, HTTPException, ValueError):
            if self.client.fetch("api/desk")[0] == 401:
                self.client.log_in(_PIN)
            while True:
                self._take_a_step(self.client.json("api/desk"))

    def note_rack(self, game: int, turn: int, rack: str) -> None:
        if sorted(self.racks.setdefault((game, turn), rack)) != sorted(rack):
            self.redrawn.add((game, turn))

    def _take_a_step(self, desk: Any) -> None:
        for turn in desk["turns"]:
            self.note_rack(desk["game"], turn["id"], turn["rack"])
        if desk["scene"] in ("thinking", "writing"):
            if self.client.json("api/wall")["clock"]["paused"]:
                self.client.send(type="press", button="pause")
        elif desk["scene"] == "collecting":
            self._judge(desk)
        elif desk["scene"] == "result":
            self._send(desk, type="finish_game")
        else:
            self._next(desk)

    def _judge(self, desk: Any) -> None:
        game = self._game()
        turn = game.turns[-1]
        for player, slip in self._room.slips(game).items():
            if player not in turn.verdicts:
                square = str(slip.square or "")
                self._send(
                    desk,
                    type="slip",
                    turn=turn.id,
                    player=player,
                    word=slip.word,
                    square=square,
                    direction=slip.direction or "",
                )
        for word in doubtful_words(self._game()):
            self._send(desk, signed=True, type="ruling", word=word, accepted=False)
        if not turn.highest_is_in:
            self._send(desk, type="confirm_highest", turn=turn.id)
        if ranked_moves(self._game().turns[-1]):
            self._next(desk)
        else:
            self._send(desk, signed=True, type="cancel_turn", turn=turn.id)

    def _next(self, desk: Any) -> None:
        # A quicker press would be taken for a repeat, and answered without doing anything.
        time.sleep(1.1 * REPEAT_SECONDS / _SPEED)
        self._send(desk, type="press", button="next")

    def _send(self, desk: Any, signed: bool = False, **command: object) -> None:
        request = uuid.uuid4().hex
        reply = self.client.send_from(desk, request, command, by=_SIGNATURE if signed else None)
        if reply["answer"] == "done":
            self.acknowledged.append(request)
            self.progress.release()

    def _game(self) -> Game:
        with closing(Database(self._data.store)) as database:
            stored = EventLog(database).latest()
        if stored is None:
            raise LookupError("the desk shows a game that the store lacks")
        return stored.game


def _live(data: DataFolder, notify: Path) -> None:
    os.environ["NOTIFY_SOCKET"] = str(notify)
    os.dup2(os.open(data.path / "said.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    world = World(now=lambda: _SPEED * time.monotonic(), simulated=True)
    serve(data, None, world, ServiceManager(), LOOPBACK, 0, "none")


def _one_life(data: DataFolder, jury: Jury, random: Random) -> None:
    notify = data.path / "notify"
    notify.unlink(missing_ok=True)
    # Forked, which saves the second that importing would take each time.
    kiosk = multiprocessing.get_context("fork").Process(target=_live, args=(data, notify))
    playing = threading.Thread(target=jury.play_until_cut_off)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(notify))
        listener.settimeout(_PATIENCE_SECONDS)
        kiosk.start()
        try:
            if random.random() < _KILLED_WHILE_STARTING:
                time.sleep(random.uniform(0, 0.3))
                return
            while not (message := listener.recv(1000).decode()).startswith("READY"):
                pass
            jury.client.url = message.partition("STATUS=")[2]
            jury.progress = threading.Semaphore(0)
            playing.start()
            # Counted in commands, so that a slow machine plays as much as a fast one.
            for _command in range(random.randint(1, _MOST_COMMANDS_A_LIFE)):
                if not jury.progress.acquire(timeout=_PATIENCE_SECONDS):
                    raise TimeoutError("the game does not go on after the kill")
            time.sleep(random.expovariate(1 / _MEAN_DELAY_SECONDS))
        finally:
            kiosk.kill()
            kiosk.join()
    playing.join()


def _lost_after_a_kill(data: DataFolder, jury: Jury) -> set[str]:
    with tempfile.TemporaryDirectory() as scratch:
        for path in files_of(data.store)[:2]:
            with suppress(FileNotFoundError):
                shutil.copy(path, scratch)
        with closing(Database(Path(scratch) / data.store.name)) as database:
            database.verify()
            log = EventLog(database)
            if stored := log.latest():
                for turn in stored.game.turns:
                    jury.note_rack(stored.id, turn.id, turn.rack)
            return {request for request in jury.acknowledged if not log.knows(request)}


@click.command()
@click.option("--kills", default=500, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(kills: int, seed: int) -> None:
    random, lost, faults = Random(seed), set[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        data = DataFolder(Path(scratch))
        data.settings.write_text(_SETTINGS)
        choose_pin(data.access, _PIN)
        jury = Jury(data, Random(seed))
        for _life in range(kills):
            _one_life(data, jury, random)
            try:
                lost |= _lost_after_a_kill(data, jury)
            except KioskError:
                faults["unreadable stores"] += 1
        backups = Backups(data).all()
        faults["bad backups"] = sum(not newest_good(data, [backup]) for backup in backups)
    faults.update({"commands lost": len(lost), "racks redrawn": len(jury.redrawn)})
    games = len({game for game, _turn in jury.racks})
    print(f"{kills} kills in {games} games: {len(jury.racks)} racks, ", end="")
    print(f"{len(jury.acknowledged)} commands acknowledged, {len(backups)} backups left")
    for fault in ("commands lost", "racks redrawn", "unreadable stores", "bad backups"):
        print(f"{fault}: {faults[fault]} (target 0)")
    sys.exit(faults.total() > 0)


if __name__ == "__main__":
    main()
