"""Imports and exports classic games, for both the console and the command line."""

import uuid
from pathlib import Path

from kiosk.club.classic_report import classic_report
from kiosk.club.documents import Document
from kiosk.club.game_report import search_of
from kiosk.club.records import Records
from kiosk.engine.game import Game, Phase
from kiosk.engine.rules import Rules
from kiosk.exchange.gcg_export import gcg_text
from kiosk.exchange.gcg_reading import read_gcg
from kiosk.exchange.gcg_replay import GcgReplay
from kiosk.paper.publishing import written
from kiosk.store.log import EventLog, ListedGame
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.words.library import Library

CLASSIC_FILES = ("game.gcg", "report.pdf", "report.xlsx", "report.csv")


def classic_games(records: Records) -> list[ListedGame]:
    """Returns the stored classic games, newest first."""
    return [game for game in EventLog(records.database).games() if game.classic]


def report(records: Records, game_id: int) -> Document:
    game = _finished(records, game_id)
    return classic_report(game, records.settings.club.name, search_of(records, game))


def classic_file(records: Records, game_id: int, name: str) -> bytes:
    """Returns the content of a classic game's file. `name` is one of `CLASSIC_FILES`."""
    if name.endswith(".gcg"):
        return gcg_text(_finished(records, game_id)).encode()
    return written(report(records, game_id), name)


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


def _finished(records: Records, game_id: int) -> Game:
    game = records.replay(game_id)
    if not (game.rules.classic and game.phase is Phase.FINISHED):
        raise KioskError(_("Game {number} is no finished classic game.", number=game_id))
    return game
