"""Saves the waiting slips on disk, one file each, so that they survive a restart."""

import logging
from collections.abc import Container
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from kiosk.camera.sighting import Marks, Quality, Sighting
from kiosk.hall.camera.unseen import UnseenSlip
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import Box
from kiosk.support.files import write_whole

_log = logging.getLogger(__name__)


class SavedSlip(BaseModel):
    """What the camera saw of a slip. The reading is not saved, since it can be computed again."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    turn_id: int
    code: SlipCode | None
    picture: bytes
    # The picture's quality, or None for a compact slip, whose boxes are not read.
    quality: Quality | None = None
    scores: tuple[tuple[Box, tuple[float, ...]], ...] = ()
    hidden: frozenset[Box] = frozenset()
    # True if the slip was entered automatically, and that entry can still be undone.
    is_unseen: bool = False
    # The points that the jury had given before the automatic entry, if any. An undo restores them.
    paper_points: int | None = None

    @classmethod
    def of(cls, slip: WaitingSlip | UnseenSlip) -> Self:
        if isinstance(slip, UnseenSlip):
            points = slip.on_paper.paper_points if slip.on_paper else None
            return cls.of(slip.waiting).model_copy(
                update={"is_unseen": True, "paper_points": points}
            )
        sighting = slip.sighting
        saved = cls(turn_id=slip.turn_id, code=sighting.code, picture=sighting.picture)
        if marks := sighting.marks:
            saved.quality, saved.hidden = marks.quality, marks.hidden
            saved.scores = tuple(marks.scores.items())
        return saved

    @property
    def sighting(self) -> Sighting:
        marks = Marks(dict(self.scores), self.quality, self.hidden) if self.quality else None
        return Sighting(self.code, (), self.picture, marks)


class SavedSlips:
    """The folder of saved slips. A file is named GAME.NAME.json, where the queue chooses NAME."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, game: str, name: str, slip: WaitingSlip | UnseenSlip) -> None:
        content = SavedSlip.of(slip).model_dump_json().encode()
        write_whole(self._folder / f"{game}.{name}.json", content)

    def keep_only(self, names: Container[str]) -> None:
        for path in self._folder.glob("*.json"):
            if path.stem.partition(".")[2] not in names:
                path.unlink()

    def of_game(self, game: str) -> dict[str, SavedSlip]:
        """Maps names to a game's saved slips, oldest first.

        A damaged file is skipped, so its slip shows as missing.
        """
        found = {}
        paths = self._folder.glob(f"{game}.*.json")
        for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns):
            try:
                name = path.stem.partition(".")[2]
                found[name] = SavedSlip.model_validate_json(path.read_bytes())
            except (OSError, ValidationError):
                _log.warning("the waiting slip in %s cannot be read", path.name)
        return found
