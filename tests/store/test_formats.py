"""Stores as they lie on clubs' cards, one for each format. See scripts/make_store_fixture.py."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from kiosk.club.records import open_records
from kiosk.club.register import Register
from kiosk.engine.game import Phase
from kiosk.engine.standings import standings
from kiosk.settings import Settings
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.store.members import Status
from kiosk.store.migrations import FORMAT
from kiosk.store.rulings import Rulings

FORMATS = Path(__file__).with_name("formats")


@pytest.fixture(params=range(1, FORMAT + 1))
def old(request, tmp_path):
    fixture = FORMATS / f"{request.param}.sqlite"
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


def test_format_2_holds_points_on_paper_and_a_void_turn(tmp_path):
    with closing(Database(Path(shutil.copy(FORMATS / "2.sqlite", tmp_path)))) as database:
        first, second, _third = EventLog(database).load(1).game.turns
    assert (first.points[1], first.verdicts[1].slip.word) == (7, "")
    assert (second.void, second.points, bool(second.laid)) == (True, {}, True)


@pytest.fixture
def club_of_format_1(data):
    """Simulated people, entered with the commands of the kiosk that wrote format 1.

    Members 1 and 2 are in category A, 3 and 4 in B, and 5 is a guest. Games 1 and 2 have four
    turns; member 4 left game 1 after two of them. Game 2 was labelled not to count.
    """
    shutil.copy(FORMATS / "1-club.sqlite", data.store)
    return data


def rows(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def test_migrating_rewrites_no_event_and_keeps_the_old_file(club_of_format_1):
    store = club_of_format_1.store
    before = rows(store, "SELECT * FROM events")
    with closing(Database(store)) as database:
        database.verify()
    assert rows(store, "SELECT * FROM events") == before
    assert rows(f"{store}.format-1", "SELECT * FROM events") == before


def test_a_migrated_season_keeps_what_people_were_and_knows_who_left_early(club_of_format_1):
    with open_records(club_of_format_1, Settings()) as records:
        everyone = records.register.named()
        records.register.save(
            [replace(each, category="C", status=Status.FORMER) for each in everyone]
        )
        season = records.season()
        assert [entry.counts for entry in records.catalogue.entries()] == [True, False]
    assert [
        (place, each.member.number, each.category, each.percent)
        for place, each in season.standings()
    ] == [(1, 1, "A", 100), (2, 2, "A", 91.84), (3, 4, "B", 90.24), (4, 3, "B", 59.18)]


def test_a_game_that_cannot_be_replayed_does_not_stop_the_migration(club_of_format_1):
    with closing(sqlite3.connect(club_of_format_1.store)) as db, db:
        db.execute("UPDATE events SET body = '{' WHERE game = 2 AND kind = 'WordLaid'")
    with open_records(club_of_format_1, Settings()) as records:
        assert len(records.season().standings()) == 4
