"""Loads the files of a word list from disk, without parsing them."""

from pathlib import Path

from kiosk.support.files import read_bytes
from kiosk.words.importer.limits import LARGEST_LIST

# Maps each file's path to its content. The paths are only names, and need not exist on disk.
Files = dict[Path, bytes]


def load(path: Path) -> Files:
    """Reads a file. For a Hunspell .dic file, it also reads the .aff file beside it."""
    files = {path: read_bytes(path, LARGEST_LIST)}
    if is_dic(path) and (affix_file := path.with_suffix(".aff")).is_file():
        files[affix_file] = read_bytes(affix_file, LARGEST_LIST)
    return files


def is_dic(path: Path) -> bool:
    return path.suffix.lower() == ".dic"
