"""The pictures of judged slips, kept for the after-check within a budget and for a time."""

import logging
import re
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from kiosk.engine.board import Direction
from kiosk.engine.game import Game
from kiosk.support.files import write_whole

_ALBUM = re.compile(r"game-([0-9]+)-([0-9-]*)")
_UNSEEN = "-unseen"

_log = logging.getLogger(__name__)


class Confirmed(NamedTuple):
    """A picture, and what a person says is on it."""

    picture: Path
    player: int
    word: str
    square: str
    direction: Direction | None
    claimed: int | None


class Album:
    """The pictures of one game."""

    def __init__(self, folder: Path, game_id: int, day: str) -> None:
        self.game_id, self.day = game_id, day
        # With the day, since an id is given out again after an older backup is restored.
        self.folder = folder / f"game-{game_id}-{day}"

    def files(self) -> list[Path]:
        return list(self.folder.glob("*.jpg"))

    def path(self, turn_id: int, player: int, unseen: bool = False) -> Path:
        return self.folder / f"{turn_id}-{player}{_UNSEEN * unseen}.jpg"

    def picture(self, turn_id: int, player: int) -> Path | None:
        paths = (self.path(turn_id, player, unseen) for unseen in (False, True))
        return next((path for path in paths if path.exists()), None)

    def players(self, turn_id: int) -> set[int]:
        """Whose slip of this turn has a picture."""
        return {int(path.stem.split("-")[1]) for path in self.folder.glob(f"{turn_id}-[0-9]*.jpg")}

    def confirmed(self, game: Game) -> list[Confirmed]:
        """With the slips as they are now, so after any correction."""
        found = []
        for turn in game.turns:
            for player, verdict in turn.verdicts.items():
                if (path := self.path(turn.id, player)).exists():
                    slip = verdict.slip
                    square = game.rules.axis.name_of(slip.square) if slip.square else ""
                    found.append(
                        Confirmed(path, player, slip.word, square, slip.direction, slip.claimed)
                    )
        return found


class Evidence:
    """A failing disk costs a picture, never a slip."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._budget = 0
        self.bytes_used = 0

    def album(self, game_id: int, game: Game) -> Album:
        return Album(self._folder, game_id, game.day)

    def albums(self) -> list[Album]:
        """The oldest first."""
        names = (_ALBUM.fullmatch(path.name) for path in self._folder.glob("game-*"))
        found = (Album(self._folder, int(name[1]), name[2]) for name in names if name)
        return sorted(found, key=lambda album: album.game_id)

    def keep(self, album: Album, turn_id: int, player: int, picture: bytes, unseen: bool) -> None:
        try:
            album.path(turn_id, player, not unseen).unlink(missing_ok=True)
            if self._budget:
                write_whole(album.path(turn_id, player, unseen), picture)
                self.bytes_used += len(picture)
        except OSError as error:
            _log.warning("a slip's picture was not kept: %s", error)
        if self.bytes_used > self._budget:
            # Well under it, so that the folder is not walked again for each slip.
            self._prune(self._budget * 9 // 10, "")

    def limit(self, budget: int, days: int, today: date) -> None:
        self._budget = budget
        self._prune(budget, (today - timedelta(days)).isoformat())

    def _prune(self, budget: int, first_day: str) -> None:
        used = 0
        for album in reversed(self.albums()):
            is_expired = "" < album.day < first_day
            with suppress(OSError):
                stats = [(path.stat(), path) for path in album.files()]
                for stat, path in sorted(stats, key=lambda each: -each[0].st_mtime_ns):
                    if is_expired:
                        path.unlink()
                    elif used + stat.st_size > budget:
                        path.unlink()
                        budget = 0
                    else:
                        used += stat.st_size
                album.folder.rmdir()  # Refused unless it is empty.
        self.bytes_used = used
