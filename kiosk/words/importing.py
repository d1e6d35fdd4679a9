"""Importing and updating a list. The stored list changes in the last step, or not at all."""

from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Protocol

from kiosk.engine.lexicon import Lexicon, spelling
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, printable
from kiosk.support.i18n import _
from kiosk.support.progress import Progress
from kiosk.words import built_in
from kiosk.words.imported_lists import (
    ImportedLists,
    Label,
    Update,
    check_binding,
    check_name,
    digest_of,
    same_name,
)
from kiosk.words.importer.files import Files
from kiosk.words.importer.reading import read_list
from kiosk.words.importer.updates import read_changes
from kiosk.words.options import ReadingOptions
from kiosk.words.report import Report


class Ruling(Protocol):
    """The fields of a club's ruling that an update needs."""

    @property
    def id(self) -> str: ...
    @property
    def word(self) -> str: ...
    @property
    def accepted(self) -> bool: ...


@dataclass(frozen=True)
class NewList:
    name: str
    files: Files
    options: ReadingOptions = field(default_factory=ReadingOptions)
    # A word of up to this many letters scores nothing if the list lacks it. If None, the number is
    # copied from the list that this one replaces. If there is no such list, the new one is not
    # binding.
    binds_up_to: int | None = None
    # If true, the list is imported even if only a small part of its lines gives a word.
    anyway: bool = False


@dataclass(frozen=True)
class ListUpdate:
    name: str
    additions: Files
    removals: Files
    # If a name is given, the result is saved as a second list and the original is unchanged.
    new_name: str = ""
    anyway: bool = False


def import_list(
    data: DataFolder,
    new: NewList,
    rulings: Iterable[Ruling] = (),
    progress: Progress | None = None,
) -> Label:
    check_own_name(new.name)
    check_binding(new.binds_up_to or 0)
    reading = read_list(new.files, new.options, progress, anyway=new.anyway)
    lists, index = ImportedLists(data), reading.lexicon.index
    with lists.changing():
        label = Label(
            new.name,
            digest_of(index),
            reading.report.taken,
            (lists.binds_up_to(new.name) or 0) if new.binds_up_to is None else new.binds_up_to,
            date.today(),
            _source(new.files),
            new.options,
            reading.report,
            overruled_by_updates=_overruled_by_edition(lists, new.name, reading.lexicon, rulings),
            is_from_format_1=False,
        )
        lists.save(label, index)
    return label


def update_list(data: DataFolder, update: ListUpdate, rulings: Iterable[Ruling] = ()) -> Label:
    check_own_name(update.new_name or update.name)
    lists = ImportedLists(data)
    with lists.changing():
        is_built_in = update.name in built_in.NAMES
        label, index = _built_in(update.name) if is_built_in else lists.read(update.name)
        changes = read_changes(
            update.additions, update.removals, label.options, anyway=update.anyway
        )
        lexicon = Lexicon(index)
        added = [word for word in changes.added if word not in lexicon]
        removed = [word for word in changes.removed if word in lexicon]
        lexicon = lexicon.changed(added, removed)
        if not lexicon:
            raise KioskError(_("This would remove every word of {name}.", name=update.name))
        without_effect = len(changes.added) + len(changes.removed) - len(added) - len(removed)
        source = _source(update.additions | update.removals)
        done = Update(
            date.today(), source, len(added), len(removed), without_effect, changes.report
        )
        overruled = _contradicted(rulings, changes.added, changes.removed)
        name = update.new_name or label.name
        as_replaced = lists.binds_up_to(name)
        label = replace(
            label,
            name=name,
            digest=digest_of(lexicon.index),
            words=len(lexicon),
            binds_up_to=label.binds_up_to if as_replaced is None else as_replaced,
            updates=(*label.updates, done),
            overruled_by_updates=tuple(sorted(overruled.union(label.overruled_by_updates))),
        )
        lists.save(label, lexicon.index)
    return label


def remove_list(data: DataFolder, name: str, in_use: str) -> None:
    if same_name(name, in_use):
        raise KioskError(_("{name} is in use; choose another list first.", name=name))
    ImportedLists(data).remove(name)


def check_own_name(name: str) -> None:
    """Raises KioskError if `name` is invalid or is the name of a built-in list."""
    check_name(name)
    if any(same_name(name, own) for own in built_in.NAMES):
        raise KioskError(_("{name} is the kiosk's own list; give a new name.", name=name))


def _contradicted(
    rulings: Iterable[Ruling], added: Container[str], removed: Container[str]
) -> set[str]:
    """The ids of the rulings that accept a removed word or refuse an added one."""
    return {
        ruling.id
        for ruling in rulings
        if spelling(ruling.word) in (removed if ruling.accepted else added)
    }


def _overruled_by_edition(
    lists: ImportedLists, name: str, new: Lexicon, rulings: Iterable[Ruling]
) -> tuple[str, ...]:
    """Returns the ids of the rulings that are overruled when `new` replaces the list `name`.

    A ruling is overruled if it refuses a word that `new` adds, or accepts a word that `new` drops.
    Rulings that the old list had already overruled stay so.
    """
    with suppress(KioskError):
        old_label, old_index = lists.read(name)
        old = Lexicon(old_index)
        overruled = set(old_label.overruled_by_updates)
        for ruling in rulings:
            was_listed, is_listed = ruling.word in old, ruling.word in new
            if is_listed != was_listed and is_listed != ruling.accepted:
                overruled.add(ruling.id)
        return tuple(sorted(overruled))
    return ()


def _built_in(name: str) -> tuple[Label, bytes]:
    index = built_in.index(name)
    options = ReadingOptions(joined=name == built_in.JOINED)
    report = Report(taken=index.count(b"\n"))
    label = Label(
        name, "", report.taken, 0, date.today(), name, options, report, is_from_format_1=False
    )
    return label, index


def _source(files: Files) -> str:
    return ", ".join(printable(path.name) for path in files)
