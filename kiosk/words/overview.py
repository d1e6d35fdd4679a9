"""Lists the word lists that the club can choose from."""

from dataclasses import dataclass

from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.words import built_in
from kiosk.words.imported_lists import ImportedLists, same_name


@dataclass(frozen=True)
class Summary:
    name: str
    words: int
    binds_up_to: int
    in_use: bool
    imported: bool
    # Why the list cannot be used, or empty if it can.
    problem: str = ""


def overview(data: DataFolder, in_use: str) -> list[Summary]:
    """Summarises every list.

    This is quick, since only the first line of an imported list is read.
    """
    imported = ImportedLists(data)
    lists = [
        Summary(name, built_in.size(name), 0, name == in_use, False) for name in built_in.NAMES
    ]
    for name in imported.names():
        is_used = same_name(name, in_use)
        try:
            label = imported.label(name)
            lists.append(Summary(label.name, label.words, label.binds_up_to, is_used, True))
        except KioskError as error:
            lists.append(Summary(name, 0, 0, is_used, True, str(error)))
    return lists
