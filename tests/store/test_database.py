import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kiosk.store import migrations as module
from kiosk.store.database import (
    DamagedStoreError,
    Database,
    NewerStoreError,
    StoreError,
    files_of,
)
from kiosk.store.migrations import FORMAT


def ask(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def note(database, text):
    with database.writing() as db:
        db.execute("CREATE TABLE IF NOT EXISTS notes (text)")
        db.execute("INSERT INTO notes VALUES (?)", (text,))


@pytest.fixture
def next_format(data, tmp_path, monkeypatch):
    """Makes a store of today's format, and then a kiosk with this migration to the next."""

    def install(sql):
        with closing(Database(data.store)) as database:
            note(database, "old")
        schema = shutil.copytree(module._SCHEMA, tmp_path / "schema")
        (schema / str(FORMAT + 1)).mkdir()
        (schema / str(FORMAT + 1) / "change.sql").write_text(sql)
        monkeypatch.setattr(module, "_SCHEMA", schema)
        monkeypatch.setattr(module, "FORMAT", FORMAT + 1)

    return install


def test_an_older_format_is_copied_and_then_migrated(data, next_format):
    next_format("-- one; two\nUPDATE notes SET text = text || ';new'; CREATE TABLE more (x);")
    Database(data.store).close()
    Database(data.store).close()
    assert ask(data.store, "SELECT * FROM notes, pragma_user_version") == [("old;new", FORMAT + 1)]
    assert ask(f"{data.store}.format-{FORMAT}", "SELECT * FROM notes") == [("old",)]


def test_a_migration_that_fails_changes_nothing(data, next_format):
    next_format("DELETE FROM notes; NONSENSE;")
    with pytest.raises(StoreError):
        Database(data.store)
    assert ask(data.store, "SELECT * FROM notes, pragma_user_version") == [("old", FORMAT)]


def test_several_may_make_the_store_at_once(data):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda path: Database(path).close(), [data.store] * 6))
    assert ask(data.store, "PRAGMA user_version") == [(FORMAT,)]


def test_a_newer_store_that_was_cut_off_keeps_even_its_journal(data, tmp_path):
    with closing(Database(data.store)) as database:
        with database.writing() as db:
            db.execute(f"PRAGMA user_version = {FORMAT + 1}")
        cut_off = shutil.copytree(data.path, tmp_path / "cut #1?") / data.store.name
    before = [path.read_bytes() for path in files_of(cut_off)[:2]]
    with pytest.raises(NewerStoreError):
        Database(cut_off)
    assert [path.read_bytes() for path in files_of(cut_off)[:2]] == before


def test_another_programs_database_is_left_alone(data):
    ask(data.store, "CREATE TABLE recipes (name)")
    before = data.store.read_bytes()
    with pytest.raises(DamagedStoreError):
        Database(data.store)
    assert data.store.read_bytes() == before


def test_a_copy_has_what_is_still_in_the_journal(data, tmp_path):
    Database(data.store).close()
    with closing(Database(data.store)) as database:
        note(database, "fresh")
        database.copy_to(tmp_path / "copy")
        assert b"fresh" not in data.store.read_bytes()
    assert ask(tmp_path / "copy", "SELECT * FROM notes") == [("fresh",)]


@pytest.mark.parametrize(
    ("pragma", "sentence"),
    [("max_page_count = 1", "disk is full"), ("query_only = 1", "disk is read-only")],
)
def test_a_disk_that_refuses_is_named_and_is_no_damage(data, pragma, sentence):
    with closing(Database(data.store)) as database:
        with database.reading() as db:
            assert db.execute("PRAGMA synchronous").fetchone() == (2,)
            db.execute(f"PRAGMA {pragma}")
        with pytest.raises(StoreError, match=sentence) as refused:
            note(database, "x" * 100_000)
        assert not isinstance(refused.value, DamagedStoreError)
        database.verify()


def test_a_store_without_one_of_its_tables_is_damaged(data):
    Database(data.store).close()
    ask(data.store, "DROP TABLE members")
    with (
        closing(Database(data.store)) as database,
        pytest.raises(DamagedStoreError, match="is damaged"),
    ):
        database.verify()


def test_sqlites_own_words_are_not_shown(data):
    data.store.write_bytes(b"no store" * 100)
    with pytest.raises(DamagedStoreError, match=r"cannot be read: the file is damaged\.$"):
        Database(data.store)
    with pytest.raises(StoreError, match=r"cannot be read: the file cannot be opened\.$"):
        Database(data.path)
