"""Migrates a store from an older format to the current one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from kiosk.engine.apply import replay
from kiosk.engine.messages import RefusedError
from kiosk.store.codec import read_history
from kiosk.store.summaries import save_summary

FORMAT = 2

# schema/N holds the SQL that turns format N - 1 into format N.
_SCHEMA = Path(__file__).with_name("schema")


def migrate(db: sqlite3.Connection) -> None:
    """Migrates the store to the current format. Call it inside a transaction, so it is atomic."""
    (found,) = db.execute("PRAGMA user_version").fetchone()
    for number in range(found + 1, FORMAT + 1):
        for script in sorted(_SCHEMA.glob(f"{number}/*.sql")):
            for statement in _statements(script.read_text("utf-8")):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {number}")
    _summarise_finished_games(db)


def missing_columns(db: sqlite3.Connection) -> list[str]:
    """Returns the columns that this store should have but lacks, each as ``table.column``."""
    with closing(sqlite3.connect(":memory:")) as new:
        migrate(new)
        return sorted(_columns(new) - _columns(db))


def _summarise_finished_games(db: sqlite3.Connection) -> None:
    """Replays each finished game to store its summary, since format 1 had no summaries."""
    rows = db.execute(
        "SELECT id FROM games WHERE result AND NOT (classic OR discarded)"
        " AND id NOT IN (SELECT game FROM game_summaries)"
    )
    for (game,) in rows.fetchall():
        # Skip a game that cannot be replayed, so that it does not block access to all the others.
        with suppress(ValueError, RefusedError):
            save_summary(db, game, replay(read_history(db, game)))


def _statements(script: str) -> Iterator[str]:
    """Splits a script into statements, since `executescript` would commit the transaction."""
    statement = ""
    for part in script.split(";"):
        statement += f"{part};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def _columns(db: sqlite3.Connection) -> set[str]:
    rows = db.execute(
        "SELECT tables.name || '.' || columns.name"
        " FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
    )
    return {name for (name,) in rows}
