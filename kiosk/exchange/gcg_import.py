"""Stores a classic game from a GCG file."""

import uuid
from pathlib import Path

from kiosk.club.records import Records
from kiosk.engine.rules import Rules
from kiosk.exchange.gcg_reading import read_gcg
from kiosk.exchange.gcg_replay import GcgReplay
from kiosk.store.log import EventLog
from kiosk.words.library import Library


def import_gcg(
    records: Records, path: Path, content: bytes, rules: Rules | None = None
) -> tuple[int, list[str]]:
    """Stores a GCG game. Returns its id, and a sentence for each score that the kiosk disputes."""
    gcg, library = read_gcg(path, content, rules), Library(records.data)
    word_list = library.open(records.settings.game.words)
    replayed = GcgReplay(gcg, word_list.pin, word_list.lexicon)
    replayed.finish()
    library.keep(word_list)
    log = EventLog(records.database)
    return log.start(uuid.uuid4().hex, replayed.history, imported=True), replayed.objections
