"""Write tests/store/formats/N.sqlite: a small store of today's format, with simulated players.

Run it when a format is released. From then on that file never changes, and the tests hold every
later kiosk to reading it.
"""

import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from kiosk.club.register import Register
from kiosk.engine import events
from kiosk.store.database import FORMAT, Database
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.store.rulings import Ruling, Rulings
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
    """Members, a ruling, a finished game, and one whose clock is running."""
    data.settings.write_text("[game]\nturns = 3")
    database = Database(data.store)
    numbers = range(1, _PLAYERS + 1)
    Register(database).save([Member(0, number, f"Simulated {number}") for number in numbers])
    Rulings(database).remember(Ruling("KM", False, "Simulated 1", "Abbreviation", date.today()))
    demo = ["demo", "--fast", "--seed", "1", "--players", str(_PLAYERS), "--data", str(data.path)]
    subprocess.run([sys.executable, "-m", "kiosk", *demo], check=True)
    log = EventLog(database)
    if stored := log.latest():
        started = events.GameStarted(stored.game.rules, stored.game.word_list, simulated=True)
        game = log.start("start", [started, events.RackDrawn(1, "AEFLST?")])
        log.append(game, "clock", [events.ClockStarted(1)], seconds_used=42)
    return database


if __name__ == "__main__":
    main()
