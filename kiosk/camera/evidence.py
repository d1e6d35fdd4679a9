"""Keeps pictures of judged slips for checks after the game, within limits on size and age."""

import logging
import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from kiosk.camera.recognition.labels import Written
from kiosk.engine.game import Game
from kiosk.support.files import write_whole

# Old pictures are deleted. If the kiosk's date is corrected by several months, which is common on a
# Pi, all pictures would suddenly be old. So one change of the date makes them at most this many
# days older.
LONGEST_STEP_DAYS = 7

# The folder with the pictures, within the camera's folder.
PICTURES = "pictures"

_FOLDER_NAME = re.compile(r"game-([0-9]+)-.*")
# The file name of a picture gets this suffix if no person has confirmed its reading.
_UNSEEN = "-unseen"

_log = logging.getLogger(__name__)


class Confirmed(NamedTuple):
    """A slip's picture, with its content as confirmed by a person."""

    picture: Path
    player: int
    written: Written


def _player_of(picture: Path) -> int:
    return int(picture.stem.split("-")[1])


@dataclass(frozen=True)
class GamePictures:
    folder: Path
    game_id: int

    def files(self) -> list[Path]:
        return list(self.folder.glob("*.jpg"))

    def path(self, turn_id: int, player: int, unseen: bool = False) -> Path:
        return self.folder / f"{turn_id}-{player}{_UNSEEN if unseen else ''}.jpg"

    def picture(self, turn_id: int, player: int) -> Path | None:
        paths = (self.path(turn_id, player, unseen) for unseen in (False, True))
        return next((path for path in paths if path.exists()), None)

    def players(self, turn_id: int) -> set[int]:
        """Returns the players whose slip for this turn has a stored picture."""
        return {_player_of(path) for path in self._files_of(turn_id)}

    def delete_turn(self, turn_id: int) -> None:
        for path in self._files_of(turn_id):
            path.unlink()

    def confirmed(self, game: Game) -> list[Confirmed]:
        """Returns the pictures that a person confirmed, each with what its slip says.

        That content comes from `game`, so it includes any later correction.
        """
        found = []
        for turn in game.turns:
            for player, verdict in turn.verdicts.items():
                slip, path = verdict.slip, self.path(turn.id, player)
                if path.exists() and not slip.is_points_only:
                    found.append(Confirmed(path, player, Written.of(slip, game.rules.axis)))
        return found

    def update_age(self, today: date, most_days: int) -> int:
        """Adds the days since the last call to the pictures' age, and returns that age in days.

        If the date went back, the age goes down. So a date that jumps back and forth does not age
        the pictures.
        """
        file = self.folder / "age.txt"
        try:
            days, day = file.read_text().split()
            age, last_day = int(days), date.fromisoformat(day)
        except (OSError, ValueError):
            age, last_day = 0, None
        if last_day != today:
            step = (today - last_day).days if last_day else 0
            step = max(-LONGEST_STEP_DAYS, min(step, LONGEST_STEP_DAYS))
            if age < most_days:
                # Do not pass the age limit in one step, because today's date may be wrong. The
                # pictures first reach the limit, and are deleted on a later day.
                step = min(step, most_days - age)
            age = max(0, age + step)
            with suppress(OSError):
                write_whole(file, f"{age} {today}\n".encode())
        return age

    def _files_of(self, turn_id: int) -> list[Path]:
        return list(self.folder.glob(f"{turn_id}-[0-9]*.jpg"))


class Evidence:
    """The slip pictures of all games.

    A disk error may lose a picture, but the entered slip is safe.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Nothing is kept until `limit` is called.
        self._budget, self._most_days, self._today = 0, 0, date.min
        self.bytes_used = 0

    def of_game(self, game_id: int, key: str) -> GamePictures:
        """Returns one game's pictures.

        `key` is unique to the game. `game_id` is not: ids are used again after a backup is
        restored.
        """
        return GamePictures(self._folder / f"game-{game_id}-{key}", game_id)

    def games(self) -> list[GamePictures]:
        names = ((path, _FOLDER_NAME.fullmatch(path.name)) for path in self._folder.glob("game-*"))
        return [GamePictures(path, int(name[1])) for path, name in names if name]

    def keep(
        self, game: GamePictures, turn_id: int, player: int, picture: bytes, unseen: bool
    ) -> None:
        try:
            game.path(turn_id, player, not unseen).unlink(missing_ok=True)
            if self._budget:
                write_whole(game.path(turn_id, player, unseen), picture)
                self.bytes_used += len(picture)
                self._age_of(game)
        except OSError as error:
            _log.warning("a slip's picture was not kept: %s", error)
        if self.bytes_used > self._budget:
            # Prune to 90% of the budget, so that the next few slips need no pruning.
            self._prune(self._budget * 9 // 10)

    def delete_players(self, seats: Collection[tuple[int, int]]) -> None:
        """Deletes all pictures of some players' slips. `seats` holds (game id, player) pairs."""
        for game in self.games():
            for path in game.files():
                if (game.game_id, _player_of(path)) in seats:
                    path.unlink(missing_ok=True)

    def limit(self, budget: int, most_days: int, today: date) -> None:
        """Sets the limits and applies them.

        All pictures together may take `budget` bytes. A game's pictures are kept for `most_days`
        days.
        """
        self._budget, self._most_days, self._today = budget, most_days, today
        self._prune(budget)

    def _age_of(self, game: GamePictures) -> int:
        return game.update_age(self._today, self._most_days)

    def _prune(self, budget: int) -> None:
        ages = {game: self._age_of(game) for game in self.games()}
        used, is_full = 0, False
        for game in sorted(ages, key=lambda game: (ages[game], -game.game_id)):
            is_expired = ages[game] > self._most_days
            with suppress(OSError):
                for path in sorted(game.files(), key=lambda path: -path.stat().st_mtime_ns):
                    size = path.stat().st_size
                    is_full = is_full or used + size > budget
                    if is_expired or is_full:
                        path.unlink()
                    else:
                        used += size
                if not game.files():
                    shutil.rmtree(game.folder)
        self.bytes_used = used
