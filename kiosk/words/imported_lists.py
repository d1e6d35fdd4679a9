"""The lists that the club has imported.

Each is one file (a line of JSON, then the sorted words), so it can be replaced atomically.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.engine.game import ANY_LENGTH
from kiosk.engine.notation import drop_accents
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, alone_in, write_whole
from kiosk.support.i18n import _
from kiosk.words.options import LONGEST, SHORTEST, ReadingOptions
from kiosk.words.report import Report

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_NAME = re.compile(r"\w(?:[\w .()+-]{0,38}[\w)])?")


@dataclass(frozen=True)
class Update:
    day: date
    source: str
    added: int
    removed: int
    # The number of changes that had no effect. These are added words that the list already had, and
    # removed words that it did not have.
    without_effect: int
    report: Report


@dataclass(frozen=True)
class Label:
    """Everything about an imported list except its words."""

    name: str
    digest: str
    words: int
    # The list is binding for words of up to this many letters. 0 means never binding, and
    # ANY_LENGTH means always.
    binds_up_to: int
    day: date
    source: str
    options: ReadingOptions
    report: Report
    updates: tuple[Update, ...] = ()
    # The ids of the club's rulings that an update or a new edition of this list contradicted.
    overruled_by_updates: tuple[str, ...] = ()
    # True if the list was imported before store format 2. Such files lack this field, so the
    # default is True.
    is_from_format_1: bool = True


@cache
def _label_codec() -> "TypeAdapter[Label]":
    # pydantic is slow to load, so import it only when one of the club's lists is used.
    from pydantic import TypeAdapter

    return TypeAdapter(Label)


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def same_name(one: str, other: str) -> bool:
    """Whether two names are equal, ignoring case and accents."""
    return _key(one) == _key(other)


def _is_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text) and _NAME.fullmatch(_key(text)))


def _key(name: str) -> str:
    return drop_accents(name).casefold()


def check_name(name: str) -> None:
    if not _is_name(name):
        raise KioskError(_("Give the list a name of at most 40 letters, digits and spaces."))


def check_binding(up_to: int) -> None:
    if up_to not in (0, ANY_LENGTH) and not SHORTEST <= up_to <= LONGEST:
        raise KioskError(
            _("A list binds up to a length from {least} to {most}.", least=SHORTEST, most=LONGEST)
        )


class ImportedLists:
    def __init__(self, data: DataFolder) -> None:
        self._data = data

    def __contains__(self, name: str) -> bool:
        return _is_name(name) and self._file(name).is_file()

    def names(self) -> list[str]:
        files = self._data.word_lists.glob("*.list")
        return sorted(path.stem for path in files if path.stem in self)

    def label(self, name: str) -> Label:
        with self._reading(name) as path:
            return _label_in(path)

    def binds_up_to(self, name: str) -> int | None:
        """Returns a list's `binds_up_to`, or None if the list is missing.

        If the list's label is damaged, the value comes from the previous version of the list.
        """
        for path in (self._file(name), self._previous(name)):
            with suppress(FileNotFoundError, ValueError):
                return _label_in(path).binds_up_to
        return None

    def read(self, name: str) -> tuple[Label, bytes]:
        """Returns the list's label and its words. The words are sorted, one on each line."""
        with self._reading(name) as path:
            return _list_in(path)

    def save(self, label: Label, index: bytes) -> None:
        """Saves a list, replacing any list of the same name.

        The replaced list is kept for `undo`. It is not kept if it is damaged or equal to the new
        list.
        """
        with suppress(FileNotFoundError, ValueError):
            old, old_index = _list_in(self._file(label.name))
            if (old.digest, old.overruled_by_updates) != (label.digest, label.overruled_by_updates):
                _write(self._previous(label.name), old, old_index)
        _write(self._file(label.name), label, index)

    def bind(self, name: str, up_to: int) -> None:
        check_binding(up_to)
        with self.changing():
            label, index = self.read(name)
            _write(self._file(name), _with_binding(label, up_to), index)

    def can_undo(self, name: str) -> bool:
        return name in self and self._previous(name).is_file()

    def undo(self, name: str) -> None:
        """Restores the words from before the last import or update.

        The list keeps its current `binds_up_to`.
        """
        with self.changing():
            self._require(name)
            if not self.can_undo(name):
                raise KioskError(_("There is no earlier version of {name}.", name=name))
            with self._reading(name):
                label, index = _list_in(self._previous(name))
            _write(self._file(name), _with_binding(label, self.binds_up_to(name) or 0), index)
            self._previous(name).unlink()

    def remove(self, name: str) -> None:
        with self.changing():
            self._require(name)
            self._previous(name).unlink(missing_ok=True)
            self._file(name).unlink()

    def changing(self) -> AbstractContextManager[None]:
        """Returns a lock, so that the console and a command never change a list at once."""
        return alone_in(self._data.word_lists)

    def _require(self, name: str) -> None:
        if name not in self:
            raise KioskError(_("There is no imported word list called {name}.", name=name))

    @contextmanager
    def _reading(self, name: str) -> Iterator[Path]:
        self._require(name)
        try:
            yield self._file(name)
        except ValueError as error:
            raise KioskError(
                _("The word list {name} is damaged; import it again.", name=name)
            ) from error

    def _file(self, name: str) -> Path:
        check_name(name)
        return self._data.word_lists / f"{_key(name)}.list"

    def _previous(self, name: str) -> Path:
        return self._file(name).with_suffix(".previous")


def _with_binding(label: Label, up_to: int) -> Label:
    was_binding_in_format_1 = label.is_from_format_1 and label.binds_up_to > 0
    return replace(label, binds_up_to=up_to, is_from_format_1=was_binding_in_format_1)


def _label_in(path: Path) -> Label:
    with path.open("rb") as file:
        return _label_codec().validate_json(file.readline())


def _list_in(path: Path) -> tuple[Label, bytes]:
    """Reads a list's label and words. Raises ValueError if the file is damaged."""
    head, _newline, index = path.read_bytes().partition(b"\n")
    label = _label_codec().validate_json(head)
    if label.digest != digest_of(index):
        raise ValueError("the words have changed on disk")
    return label, index


def _write(path: Path, label: Label, index: bytes) -> None:
    write_whole(path, _label_codec().dump_json(label) + b"\n" + index)
