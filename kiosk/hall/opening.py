"""Builds a hall from its parts."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from kiosk.hall.archive import Archive
from kiosk.hall.camera.hands import HandLearner
from kiosk.hall.camera.queue import SlipQueue
from kiosk.hall.camera.records import CameraRecords
from kiosk.hall.club_records import ClubRecords
from kiosk.hall.evening import Evening
from kiosk.hall.moves import MoveFinder
from kiosk.hall.recorder import Recorder
from kiosk.hall.surroundings import Surroundings
from kiosk.hall.tournament_records import TournamentRecords
from kiosk.hall.writer import Hall
from kiosk.settings import Settings
from kiosk.store.database import Database
from kiosk.store.hands import Hands
from kiosk.store.log import EventLog
from kiosk.support.files import DataFolder
from kiosk.words.library import Library


@contextmanager
def open_hall(data: DataFolder, settings: Settings, around: Surroundings) -> Iterator[Hall]:
    with open_evening(data, settings, around) as evening, closing(Hall(evening, around)) as hall:
        yield hall


@contextmanager
def open_evening(data: DataFolder, settings: Settings, around: Surroundings) -> Iterator[Evening]:
    """Builds the hall's `Evening`, without starting the writer's thread."""
    library = Library(data)
    with (
        closing(Database(data.store)) as for_writer,
        closing(Database(data.store)) as for_archive,
        closing(Database(data.store)) as for_pictures,
        closing(MoveFinder(data)) as moves,
        ThreadPoolExecutor(1, "camera-files") as files_thread,
        ThreadPoolExecutor(1, "camera-reading") as reading_thread,
    ):
        archive = Archive(for_archive, library, settings.game.words)
        club = ClubRecords(for_writer, library, around.today)
        recorder = Recorder(for_writer, archive, club, around.now)
        # Open the word list now, so that a missing list fails at start-up and not at the first
        # slip.
        if game := recorder.in_play:
            archive.lexicon(game.word_list)
        else:
            library.open(settings.game.words)
        hands = HandLearner(Hands(for_pictures), files_thread)
        records = CameraRecords(data.camera, EventLog(for_pictures), hands, files_thread)
        records.limit(settings.camera, around.today())
        camera = SlipQueue(recorder, records, archive.words, reading_thread)
        tournaments = TournamentRecords(for_writer, around.today)
        yield Evening(recorder, archive, club, tournaments, moves, camera, settings, around)
