"""Opening a word list: a built-in one, an imported one, any file, or a game's own copy."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kiosk.engine.game import PinnedList
from kiosk.engine.lexicon import Lexicon
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, printable, typed_path, write_whole
from kiosk.support.i18n import _
from kiosk.words import built_in
from kiosk.words.imported_lists import ImportedLists, Label, digest_of
from kiosk.words.importer.files import load
from kiosk.words.options import ReadingOptions

# This is part of each cache key. Increase it when `read_list` starts to read files differently.
_READER_VERSION = "5"


@dataclass(frozen=True)
class WordList:
    pin: PinnedList
    lexicon: Lexicon
    # None unless this is an imported list.
    label: Label | None = None


class Library:
    def __init__(self, data: DataFolder) -> None:
        self._data = data

    def open(self, name: str = built_in.DEFAULT) -> WordList:
        """Opens the built-in or imported list called `name`.

        If there is no such list, `name` is taken as the path of a file. Such a list is binding: a
        word that it lacks scores zero.

        No list is binding for words longer than `ReadingOptions.longest`, because those are dropped
        when the list is read.
        """
        if name in built_in.NAMES:
            index = built_in.index(name)
            pin = PinnedList(name, digest_of(index), binds_up_to=0, joined=name == built_in.JOINED)
            return WordList(pin, Lexicon(index))
        if name in (imported := ImportedLists(self._data)):
            label, index = imported.read(name)
            binds_up_to = min(label.binds_up_to, label.options.longest)
            pin = PinnedList(label.name, label.digest, binds_up_to, label.options.joined)
            return WordList(pin, Lexicon(index), label)
        self.require(name)
        index = self._index_of(path := typed_path(name))
        pin = PinnedList(printable(path.name), digest_of(index), ReadingOptions().longest)
        return WordList(pin, Lexicon(index))

    def require(self, name: str) -> None:
        """Raises KioskError if the list does not exist.

        The list is not opened, since that may be slow.
        """
        is_list = name in built_in.NAMES or name in ImportedLists(self._data)
        # Use os.path, because Path.exists raises on a name that is too long for a file.
        if not (is_list or os.path.exists(typed_path(name))):  # noqa: PTH110
            raise KioskError(_("There is no word list or file called {name}.", name=name))

    def keep(self, word_list: WordList) -> None:
        """Saves a copy of the list for the games that use it.

        The original may later change or be deleted.
        """
        if not self._is_kept(word_list.pin):
            write_whole(self.path_of(word_list.pin), word_list.lexicon.index)

    def pinned(self, pin: PinnedList, spare: str) -> Lexicon:
        """Opens a game's saved copy of its list.

        If the copy is lost, it is restored from the list named `spare`. That works only if `spare`
        has the same words.
        """
        if not self._is_kept(pin):
            self.keep(self.open(spare))
        if not self._is_kept(pin):
            raise KioskError(
                _(
                    "The word list of the game in progress is lost; start with --words {name}.",
                    name=pin.name,
                )
            )
        return Lexicon(self.path_of(pin).read_bytes())

    def path_of(self, pin: PinnedList) -> Path:
        return self._data.word_lists / f"{pin.digest}.txt"

    def _is_kept(self, pin: PinnedList) -> bool:
        with suppress(OSError), self.path_of(pin).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == pin.digest
        return False

    def _index_of(self, path: Path) -> bytes:
        """Returns a file's words, sorted and one on each line. The result is cached on disk."""
        files = load(path)
        key = " ".join([_READER_VERSION, path.suffix, *map(digest_of, files.values())])
        cached = self._data.cache / f"{digest_of(os.fsencode(key))}.index"
        with suppress(OSError):
            digest, _newline, index = cached.read_bytes().partition(b"\n")
            if digest == digest_of(index).encode():
                return index
        # Imported here, since the parsers take longer to load than a cached list does.
        from kiosk.words.importer.reading import read_list

        index = read_list(files, ReadingOptions()).lexicon.index
        # The cache only saves time, so a data folder that cannot be written is no error here.
        with suppress(OSError):
            write_whole(cached, digest_of(index).encode() + b"\n" + index)
        return index
