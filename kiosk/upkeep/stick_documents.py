"""Saves the evening's documents, blank paper for the next evening and the guides on a USB stick."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path, PurePath

from kiosk import guides
from kiosk.club.records import Records, open_records
from kiosk.paper import stationery
from kiosk.paper.classic_files import classic_file
from kiosk.paper.file_names import GAME_DOCUMENTS, SEASON_DOCUMENTS
from kiosk.paper.publishing import game_file, season_file
from kiosk.paper.tournament_files import tournament_file
from kiosk.settings import Settings
from kiosk.slips.batch import as_ranges
from kiosk.store.log import EventLog, ListedGame
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, sync_folder, write_whole
from kiosk.support.i18n import _

_GAME_FILES = ("ranking.pdf", "ranking.xlsx", "sheets.pdf", "report.pdf")
# The player numbers to print slips for, if the club keeps no members in the kiosk.
_DEFAULT_PLAYERS = range(1, 26)

# A file's path within the folder, and the function that makes its content.
_Recipe = tuple[PurePath, Callable[[], bytes]]

_log = logging.getLogger(__name__)


@dataclass
class StickDocuments:
    folder: str
    files: dict[PurePath, bytes] = field(default_factory=dict)
    # The names of the files that could not be made.
    failed: list[str] = field(default_factory=list)
    # True if the results were left out because a game is unfinished.
    awaits_a_game: bool = False

    def write_to(self, stick: Path) -> None:
        """Writes each file atomically, and returns only once all are synced to the stick."""
        folder = stick / self.folder
        # Do not create parent folders: if the stick was pulled out, this must fail.
        folder.mkdir(exist_ok=True)
        for name, content in self.files.items():
            write_whole(folder / name, content)
        sync_folder(folder)
        sync_folder(stick)


def make_documents(
    data: DataFolder, settings: Settings, today: date, with_names: bool
) -> StickDocuments:
    """Builds the documents. This is slow, so run it in a child process, with a `JobRunner`.

    If `with_names` is false, it makes only the blank paper and the guides.
    """
    with open_records(data, settings) as records:
        played = [game for game in EventLog(records.database).games() if not game.imported]
        # If the last game is unfinished, leave out the results of all games. The unfinished game
        # may use the racks of an earlier game, whose documents would reveal the best moves.
        is_unfinished = bool(played) and played[0].result is None
        evening = _last_evening(played) if with_names and not is_unfinished else []
        day = (evening[0].day if evening else None) or today
        documents = StickDocuments(f"Scrabble {day.isoformat()}", awaits_a_game=is_unfinished)
        tournaments = Tournaments(records.database)
        # Ignore tournament games when choosing the player numbers to print on the blank slips. A
        # tournament uses table numbers, which differ from the members' numbers.
        own = [game for game in evening if not tournaments.of_game(game.id)]
        recipes = [
            *_tournament_results(records, evening),
            *_results(records, evening),
            *_blank_paper(records, own, with_names),
            *_guides(),
        ]
        for name, make in recipes:
            try:
                documents.files[name] = make()
            except KioskError:
                _log.exception("could not make %s", name)
                documents.failed.append(name.stem)
    return documents


def _last_evening(newest_first: list[ListedGame]) -> list[ListedGame]:
    """Returns the finished games that have the same date as the newest game."""
    return [game for game in newest_first if game.result and game.day == newest_first[0].day]


def _tournament_results(records: Records, evening: list[ListedGame]) -> Iterator[_Recipe]:
    tournament = Tournaments(records.database).of_game(evening[0].id) if evening else None
    if tournament:
        for suffix in (".pdf", ".xlsx"):
            make = partial(tournament_file, records, tournament.id, f"results{suffix}")
            yield PurePath(_("Tournament") + suffix), make


def _results(records: Records, evening: list[ListedGame]) -> Iterator[_Recipe]:
    for game in evening:
        number = f" {game.id}" if len(evening) > 1 else ""
        if game.classic:
            name = PurePath(_("Classic game") + f"{number}.pdf")
            yield name, partial(classic_file, records, game.id, "report.pdf")
            continue
        for file in map(PurePath, _GAME_FILES):
            name = PurePath(f"{_(GAME_DOCUMENTS[file.stem])}{number}{file.suffix}")
            yield name, partial(game_file, records, game.id, file.name)
    if any(not game.classic for game in evening) and records.register.named():
        name = PurePath(f"{_(SEASON_DOCUMENTS['standings'])}.pdf")
        yield name, partial(season_file, records, None, "standings.pdf")


def _blank_paper(
    records: Records, evening: list[ListedGame], with_names: bool
) -> Iterator[_Recipe]:
    players = {member.number for member in records.roster.rota()} or set(_DEFAULT_PLAYERS)
    for game in evening:
        players.update(records.replay(game.id).players)
    numbers, turns = as_ranges(players), f"1-{stationery.turns_on_paper(records)}"
    slips = partial(stationery.slips, records, numbers, turns, with_names=with_names)
    makers = {
        _("Slips"): partial(slips, style="compact"),
        _("Score sheets"): partial(stationery.blank_sheets, records, numbers, with_names),
        _("Two-letter words"): partial(stationery.two_letters, records),
        _("Scan card"): partial(stationery.card, records),
        _("The evening"): partial(stationery.guide, records),
    }
    if records.settings.camera.accept_sure:
        # This club has the camera read its slips, so it needs slips with a box for each letter.
        makers[_("Slips with boxes")] = partial(slips, style="camera")
    for title, make in makers.items():
        yield PurePath(_("For next time"), f"{title}.pdf"), make


def _guides() -> Iterator[_Recipe]:
    for name in guides.file_names():
        yield PurePath(_("Guides"), name), partial(guides.content, name)
