"""Stores as they lie on clubs' cards, one for each format. See scripts/make_store_fixture.py."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.club.register import Register
from kiosk.engine.game import Phase
from kiosk.engine.standings import standings
from kiosk.store.database import FORMAT, Database
from kiosk.store.log import EventLog
from kiosk.store.rulings import Rulings


@pytest.fixture(params=range(1, FORMAT + 1))
def old(request, tmp_path):
    fixture = Path(__file__).with_name("formats") / f"{request.param}.sqlite"
    with closing(Database(Path(shutil.copy(fixture, tmp_path)))) as database:
        yield database


def shape(database):
    with database.reading() as db:
        return db.execute(
            "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
            " ORDER BY m.name, c.cid"
        ).fetchall()


def test_it_gets_the_tables_of_a_new_store_so_no_change_lacks_its_migration(old, data):
    with closing(Database(data.store)) as new:
        assert shape(old) == shape(new)


def test_its_games_replay_to_what_was_stored(old):
    log = EventLog(old)
    with old.reading() as db:
        (body,) = db.execute("SELECT body FROM events JOIN games ON sequence = result").fetchone()
    stored = {each["player"]: each["total"] for each in json.loads(body)["standings"]}
    assert {each.player: each.total for each in standings(log.load(1).game)} == stored
    assert all(stored.values())
    playing = log.latest()
    assert (playing.game.phase, playing.game.turns[0].rack, playing.seconds_used) == (
        Phase.THINKING,
        "AEFLST?",
        42,
    )


def test_its_members_and_rulings_are_there(old):
    assert Register(old).with_number(2).name == "Simulated 2"
    assert ("KM", False) in [(each.word, each.accepted) for each in Rulings(old).all()]
