"""An interclub: python -m benchmarks.tournament [demo | correction] [--out DIR]

demo: `kiosk demo --tournament` plays two games with 165 entrants, and is killed between them.
Every standing is compared with `tournament_sums.py`, which uses none of the kiosk's code.

correction: the real `kiosk run` holds 300 entrants and four games. The jury corrects one slip of
each game. The time runs from sending that until both the wall's view and the console's page of all
standings have the new total.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.club_history import simulated_evening
from benchmarks.console import Client
from benchmarks.seasons import running
from benchmarks.tournament_sums import differences
from kiosk.club.records import Records, open_records
from kiosk.demo import tournament as interclub
from kiosk.engine.apply import replay
from kiosk.settings import Settings
from kiosk.store.entrants import Entrants
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.store.tournaments import Tournaments
from kiosk.support.files import DataFolder

ENTRANTS, GAMES = 300, 4
LONGEST_CORRECTION_SECONDS = 1

# Enough to make anyone the winner, so that every ranking changes.
_AWARD = 5000


def demo_agrees(folder: Path) -> bool:
    kiosk, data = [sys.executable, "-m", "kiosk"], ["--data", str(folder / "data")]
    demo = ["demo", "--tournament", "--fast", "--seed", "1", "--out", str(folder)]
    played = subprocess.run([*kiosk, *demo, *data], capture_output=True, text=True)
    if played.returncode:
        sys.exit(played.stderr)
    standings = subprocess.check_output([*kiosk, "tournaments", "standings", "1", "--json", *data])
    compared, wrong = differences(folder, json.loads(standings))
    print(f"{len(wrong)} of {compared} figures differ", *wrong[:10], sep="\n  ")
    return not wrong


def slowest_correction(data: DataFolder) -> float:
    with open_records(data, Settings()) as records:
        games = _store_tournament(records)
    times = []
    with running(data) as (console, _start):
        jury = Client(console.url)
        jury.log_in(console.pin)
        for table, game in enumerate(games, 1):
            # A correction is sent from the game's own page, so that has been opened.
            jury.fetch(f"games/{game}/")
            began = time.perf_counter()
            _correct(jury, game, table, _AWARD + 1000 * table)
            winner = _winner_on_the_wall(jury)
            page = jury.fetch("club/tournaments/1/standings")[1].decode()
            times.append(time.perf_counter() - began)
            if winner["score"] < _AWARD + 1000 * table or f">{winner['score']}<" not in page:
                sys.exit(f"The correction of game {game} does not show.")
    print("seconds from a correction to all standings:", *(f"{each:.2f}" for each in times))
    return max(times)


def _store_tournament(records: Records) -> list[int]:
    """One simulated game is stored four times, each time with everyone at another table."""
    random, database = Random(1), records.database
    tournament = interclub.set_up(records, interclub.entrants_csv(records, ENTRANTS, random))
    entrants = Entrants(database).of(tournament)
    players = [Member(0, each.table, each.name) for each in entrants]
    *played, finished = history = simulated_evening(records, players, random)
    after, log, games = replay(history), EventLog(database), []
    for number in range(1, GAMES + 1):
        games.append(game := log.start("", played))
        log.append(game, "", [finished], after=after)
        Tournaments(database).set_game(tournament, number, game)
        shuffled = random.sample(entrants, len(entrants))
        Entrants(database).set_seats(game, dict(enumerate((each.id for each in shuffled), 1)))
    return games


def _correct(jury: Client, game: int, table: int, points: int) -> None:
    command = {"type": "award", "turn": 1, "player": table, "points": points}
    by = {"author": "Simulated juror", "reason": "Benchmark"}
    reply = jury.send_from({"game": game, "step": ""}, uuid.uuid4().hex, command, by=by)
    if reply["answer"] != "done":
        sys.exit(reply["text"])


def _winner_on_the_wall(jury: Client) -> Any:
    return jury.json("api/wall")["tournament"]["rankings"][0]["lines"][0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("demo", "correction"))
    parser.add_argument("--out", type=Path, help="keep the demo's pictures and documents here")
    options = parser.parse_args()
    targets = {}
    with tempfile.TemporaryDirectory() as scratch:
        if options.only != "correction":
            agrees = demo_agrees(options.out or Path(scratch, "demo"))
            targets["every standing equals the separate calculation"] = agrees
        if options.only != "demo":
            seconds = slowest_correction(DataFolder(Path(scratch, "correction")))
            target = f"a correction shows in all standings within {LONGEST_CORRECTION_SECONDS} s"
            targets[target] = seconds < LONGEST_CORRECTION_SECONDS
    for target, is_met in targets.items():
        print(f"{'met' if is_met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
