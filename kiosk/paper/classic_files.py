"""The files of a classic game, for both the console and the command line."""

from kiosk.club.classic_report import classic_report
from kiosk.club.documents import Document
from kiosk.club.game_report import search_of
from kiosk.club.records import Records
from kiosk.engine.game import Game, Phase
from kiosk.exchange.gcg_export import gcg_text
from kiosk.paper.publishing import written
from kiosk.store.log import EventLog, ListedGame
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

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


def _finished(records: Records, game_id: int) -> Game:
    game = records.replay(game_id)
    if not (game.rules.classic and game.phase is Phase.FINISHED):
        raise KioskError(_("Game {number} is no finished classic game.", number=game_id))
    return game
