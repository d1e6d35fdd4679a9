"""Reads the files inside a zip, gzip or tar file, in memory."""

import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.workbooks import too_large_unpacked
from kiosk.words.importer.limits import LARGEST_LIST, MOST_PARTS

_ZIP, _GZIP = (b"PK\x03\x04", b"PK\x05\x06"), b"\x1f\x8b"
_OTHER_ARCHIVES = (b"Rar!\x1a", b"7z\xbc\xaf", b"\xfd7zXZ", b"BZh91AY")
# Archives inside archives are opened to this depth.
_DEEPEST = 3
_ENCRYPTED = 0x1
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(OSError, EOFError, ValueError, LookupError, OverflowError, NotImplementedError),
)


def unpack(content: bytes, path: Path) -> dict[Path, bytes]:
    """Maps the path of each file in an archive, such as list.zip/a.txt, to its content.

    If `content` is not an archive, the result is `{path: content}`.
    """
    try:
        return dict(_Unpacker(path).files(content, path, depth=0))
    except _DAMAGE as error:
        raise KioskError(_("{file} is a damaged archive; pack it again.", file=path)) from error


class _Unpacker:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._bytes_left = LARGEST_LIST
        self._parts = 0

    def files(self, content: bytes, path: Path, depth: int) -> Iterator[tuple[Path, bytes]]:
        members = self._members(content, path) if depth < _DEEPEST else None
        if members is None:
            yield path, content
            return
        for inner_path, inner in members:
            yield from self.files(inner, inner_path, depth + 1)

    def _members(self, content: bytes, path: Path) -> Iterator[tuple[Path, bytes]] | None:
        """Returns the path and content of each file in an archive, or None for a non-archive."""
        if content.startswith(_OTHER_ARCHIVES):
            raise KioskError(_("{file} is packed in another way than zip or gzip.", file=path))
        if content.startswith(_GZIP):
            inner = gzip.GzipFile(fileobj=io.BytesIO(content)).read(self._bytes_left + 1)
            # A tar's files are counted against the size limit later, so do not count them twice.
            is_counted_later = _is_tar(inner) and len(inner) <= self._bytes_left
            self._count(0 if is_counted_later else len(inner))
            return iter([(path.with_name(path.name.removesuffix(".gz") or "-"), inner)])
        if _is_tar(content):
            return self._from_tar(content, path)
        if content.startswith(_ZIP):
            archive = zipfile.ZipFile(io.BytesIO(content))
            names = set(archive.namelist())
            # Office documents are zip files too, but must not be unpacked as archives.
            if names.isdisjoint({"[Content_Types].xml", "xl/workbook.xml", "content.xml"}):
                return self._from_zip(archive, path)
        return None

    def _from_zip(self, archive: zipfile.ZipFile, path: Path) -> Iterator[tuple[Path, bytes]]:
        for member in archive.infolist():
            if member.flag_bits & _ENCRYPTED:
                raise KioskError(_("{file} has a password; pack it without one.", file=path))
            self._count(member.file_size)
            if not member.is_dir() and not _is_hidden(member.filename):
                with archive.open(member) as file:
                    yield path / member.filename.lstrip("/"), file.read(member.file_size)

    def _from_tar(self, content: bytes, path: Path) -> Iterator[tuple[Path, bytes]]:
        with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
            for member in islice(archive, MOST_PARTS + 1):
                self._count(member.size)
                file = archive.extractfile(member) if member.isfile() else None
                if file and not _is_hidden(member.name):
                    yield path / member.name.lstrip("/"), file.read()

    def _count(self, size: int) -> None:
        """Counts one more file of this size against the limits."""
        self._bytes_left -= size
        self._parts += 1
        if self._bytes_left < 0:
            raise too_large_unpacked(self._path, LARGEST_LIST)
        if self._parts > MOST_PARTS:
            raise KioskError(
                _("{file} holds more than {count} files.", file=self._path, count=MOST_PARTS)
            )


def _is_tar(content: bytes) -> bool:
    return content[257:265] in (b"ustar\x0000", b"ustar  \x00")


def _is_hidden(name: str) -> bool:
    """Whether it is one of the files that macOS and Windows add to a folder."""
    hidden = ("__MACOSX", "Thumbs.db", "desktop.ini")
    return any(part.startswith(".") or part in hidden for part in PurePosixPath(name).parts)
