"""The club's records (members, games and seasons), on one connection to the store."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TypeVar

from kiosk.club.catalogue import Catalogue
from kiosk.club.days import season_name
from kiosk.club.people import People
from kiosk.club.register import Register
from kiosk.club.roster import Roster
from kiosk.club.season import Season, seasons
from kiosk.engine.game import Game
from kiosk.settings import Settings
from kiosk.settings.club import Naming
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Records:
    data: DataFolder
    settings: Settings
    database: Database

    @property
    def register(self) -> Register:
        return Register(self.database)

    @property
    def roster(self) -> Roster:
        return Roster(self.database)

    @property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.database, self.settings.club)

    def people(self) -> People:
        return People(self.register.everyone())

    def season(self, year: int | None = None, website_shows: Naming | None = None) -> Season:
        """Loads the season that starts in `year`, or the current season if `year` is None.

        `website_shows` says how the website names people: by full name, initials or number. Pass
        None for any other document.
        """
        people = People(self.register.everyone(), website_shows)
        return Season.load(self.catalogue, people, self.settings.club, year)

    def seasons(self) -> dict[int, str]:
        """Maps each season's starting year to its name, newest first.

        Seasons without games are omitted.
        """
        club = self.settings.club
        return {year: season_name(year, club) for year in seasons(self.catalogue.entries(), club)}

    def replay(self, game: int) -> Game:
        """Rebuilds a stored game from its events.

        This is slow, so never call it in the hall's process.
        """
        if stored := EventLog(self.database).load(game):
            return stored.game
        raise KioskError(_("There is no game {number}.", number=game))


@contextmanager
def open_records(data: DataFolder, settings: Settings) -> Iterator[Records]:
    with closing(Database(data.store)) as database:
        yield Records(data, settings, database)


def with_records(
    data: DataFolder,
    settings: Settings,
    job: Callable[..., _Value],
    arguments: Sequence[object],
    keywords: Mapping[str, object],
) -> _Value:
    """Opens the records and calls `job` with them. The console runs this in a worker process.

    This function is not in `console/`, so that the worker does not have to import Flask.
    """
    with open_records(data, settings) as records:
        return job(records, *arguments, **keywords)
