"""The word lists at hand: the default one, any file, and those that games have pinned."""

import gzip
import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kiosk.engine.game import ANY_LENGTH, PinnedList
from kiosk.engine.lexicon import Lexicon
from kiosk.errors import KioskError
from kiosk.files import DataFolder, write_whole
from kiosk.i18n import _
from kiosk.textfiles import MEGABYTE, decode, read_bytes
from kiosk.words.reading import playable_words

DEFAULT = "default"
DEFAULT_INDEX = Path(__file__).with_name("data") / "dutch.txt.gz"
LARGEST_LIST = 100 * MEGABYTE

# Part of each cache key: raise it when `playable_words` reads a file differently.
_READER_VERSION = b"1"


@dataclass(frozen=True)
class WordList:
    pin: PinnedList
    lexicon: Lexicon


class Library:
    def __init__(self, data: DataFolder) -> None:
        self._data = data

    def open(self, name: str = DEFAULT) -> WordList:
        """The default list, which is not binding, or a file, which is."""
        if name == DEFAULT:
            index = gzip.decompress(DEFAULT_INDEX.read_bytes())
            return WordList(PinnedList(DEFAULT, _digest(index), binds_up_to=0), Lexicon(index))
        path = Path(os.path.expanduser(name))  # noqa: PTH111  (pathlib's raises on "~list")
        if not path.exists():
            raise KioskError(_("There is no word list or file called {name}.", name=name))
        index = self._index_of(path)
        printable = os.fsencode(path.name).decode(errors="replace")
        return WordList(PinnedList(printable, _digest(index), ANY_LENGTH), Lexicon(index))

    def keep(self, word_list: WordList) -> None:
        """Keep a list for the games that pin it, whatever becomes of the file it came from."""
        if self._kept(word_list.pin) is None:
            write_whole(self.path_of(word_list.pin), word_list.lexicon.index)

    def pinned(self, pin: PinnedList, spare: str) -> Lexicon:
        """If the kept copy is lost, the list `spare` replaces it, provided it is the same."""
        if self._kept(pin) is None:
            self.keep(self.open(spare))
        index = self._kept(pin)
        if index is None:
            raise KioskError(
                _(
                    "The word list of the game in progress is lost; start with --words {name}.",
                    name=pin.name,
                )
            )
        return Lexicon(index)

    def path_of(self, pin: PinnedList) -> Path:
        return self._data.word_lists / f"{pin.digest}.txt"

    def _kept(self, pin: PinnedList) -> bytes | None:
        with suppress(OSError):
            if _digest(index := self.path_of(pin).read_bytes()) == pin.digest:
                return index
        return None

    def _index_of(self, path: Path) -> bytes:
        content = read_bytes(path, LARGEST_LIST)
        cached = self._data.cache / f"{_digest(_READER_VERSION + content)}.index"
        with suppress(OSError):
            digest, _newline, index = cached.read_bytes().partition(b"\n")
            if digest == _digest(index).encode():
                return index
        index = Lexicon.of(playable_words(decode(content, path), path)).index
        # The cache only saves time, so a data folder that cannot be written is no error here.
        with suppress(OSError):
            write_whole(cached, _digest(index).encode() + b"\n" + index)
        return index


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
