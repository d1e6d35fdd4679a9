"""Write tests/store/formats/N.sqlite: a small store of today's format, with simulated players.

Run it again whenever a format that is not released yet changes. Once a format is released its file
never changes, and the tests check that every later kiosk reads it.
"""

import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from kiosk.club.register import Register
from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.corrections import Signature
from kiosk.engine.decide import decide
from kiosk.engine.judging import Slip
from kiosk.store.database import Database
from kiosk.store.entrants import Entrant, Entrants
from kiosk.store.log import EventLog, StoredGame
from kiosk.store.members import Member
from kiosk.store.migrations import FORMAT
from kiosk.store.rulings import Ruling, Rulings
from kiosk.store.tournaments import Tournament, Tournaments
from kiosk.support.files import DataFolder

_FIXTURE = Path(__file__).parent.parent / "tests" / "store" / "formats" / f"{FORMAT}.sqlite"
_PLAYERS = 3


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(_filled(DataFolder(Path(scratch)))) as db,
    ):
        _FIXTURE.parent.mkdir(exist_ok=True)
        _FIXTURE.unlink(missing_ok=True)
        db.copy_to(_FIXTURE)
    print(f"{_FIXTURE}: {_FIXTURE.stat().st_size} bytes")


def _filled(data: DataFolder) -> Database:
    """Members, a ruling, a tournament, a finished game, and one whose clock is running."""
    data.settings.write_text("[game]\nturns = 3")
    database = Database(data.store)
    numbers = range(1, _PLAYERS + 1)
    Register(database).save([Member(0, number, f"Simulated {number}") for number in numbers])
    Rulings(database).remember(Ruling("KM", False, "Simulated 1", "Abbreviation", date.today()))
    cup = Tournaments(database).save(Tournament(0, "Simulated cup", date.today()))
    Entrants(database).save(cup, Entrant(0, 7, "Simulated 4", "Simulated", details={"Reeks": "A"}))
    demo = ["demo", "--fast", "--seed", "1", "--players", str(_PLAYERS), "--data", str(data.path)]
    subprocess.run([sys.executable, "-m", "kiosk", *demo], check=True)
    log = EventLog(database)
    if stored := log.latest():
        _after_check(log, stored)
        started = events.GameStarted(stored.game.rules, stored.game.word_list, simulated=True)
        game = log.start("start", [started, events.RackDrawn(1, "AEFLST?")])
        log.append(game, "clock", [events.ClockStarted(1)], seconds_used=42)
    return database


def _after_check(log: EventLog, stored: StoredGame) -> None:
    """Gives player 1 points on paper in the first turn, and makes the second turn void."""
    game, by = stored.game, Signature("Simulated 1", "Simulated after-check")
    first, second = game.turns[:2]
    for command in (
        commands.EnterSlip(first.id, 1, Slip(paper_points=7), replace=True, by=by),
        commands.VoidTurn(second.id, by=by),
    ):
        happened = decide(game, command, ())
        log.append(stored.id, "after-check", happened)
        game = apply_all(game, happened)


if __name__ == "__main__":
    main()
