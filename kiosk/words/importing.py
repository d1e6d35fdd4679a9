"""Importing and updating a list. The stored list changes in the last step, or not at all."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from kiosk.engine.lexicon import Lexicon
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, printable
from kiosk.support.i18n import _
from kiosk.words import built_in
from kiosk.words.imported_lists import (
    ImportedLists,
    Label,
    Update,
    check_binding,
    digest_of,
    same_name,
)
from kiosk.words.importer.changes import Files, read_changes
from kiosk.words.importer.reading import read_list
from kiosk.words.importer.rows import Progress, unwatched
from kiosk.words.options import ReadingOptions
from kiosk.words.report import Report


def import_list(
    data: DataFolder,
    name: str,
    files: Files,
    options: ReadingOptions,
    binds_up_to: int | None = None,
    progress: Progress = unwatched,
) -> Label:
    """Without `binds_up_to`, the list binds as the one it replaces did; a new one does not."""
    check_own_name(name)
    check_binding(binds_up_to or 0)
    reading = read_list(files, options, progress)
    imported, index = ImportedLists(data), reading.lexicon.index
    with imported.changing():
        if binds_up_to is None:
            with suppress(KioskError):
                binds_up_to = imported.label(name).binds_up_to
        label = Label(
            name,
            digest_of(index),
            reading.report.taken,
            binds_up_to or 0,
            date.today(),
            _source(files),
            options,
            reading.report,
        )
        imported.save(label, index)
    return label


def update_list(
    data: DataFolder, name: str, additions: Files, removals: Files, new_name: str = ""
) -> Label:
    """With `new_name`, the result is a second list and the first stays as it is."""
    check_own_name(new_name or name)
    imported = ImportedLists(data)
    with imported.changing():
        label, index = _built_in(name) if name in built_in.NAMES else imported.read(name)
        changes = read_changes(additions, removals, label.options)
        lexicon = Lexicon(index)
        added = [word for word in changes.added if word not in lexicon]
        removed = [word for word in changes.removed if word in lexicon]
        lexicon = lexicon.changed(added, removed)
        if not lexicon:
            raise KioskError(_("This would remove every word of {name}.", name=name))
        idle = len(changes.added) + len(changes.removed) - len(added) - len(removed)
        source = _source(additions | removals)
        update = Update(date.today(), source, len(added), len(removed), idle, changes.report)
        label = replace(
            label,
            name=new_name or label.name,
            digest=digest_of(lexicon.index),
            words=len(lexicon),
            updates=(*label.updates, update),
        )
        imported.save(label, lexicon.index)
    return label


def remove_list(data: DataFolder, name: str, in_use: str) -> None:
    if same_name(name, in_use):
        raise KioskError(_("{name} is in use; choose another list first.", name=name))
    ImportedLists(data).remove(name)


def check_own_name(name: str) -> None:
    ImportedLists.check_name(name)
    if any(same_name(name, own) for own in built_in.NAMES):
        raise KioskError(_("{name} is the kiosk's own list; give a new name.", name=name))


def _built_in(name: str) -> tuple[Label, bytes]:
    index = built_in.index(name)
    options = ReadingOptions(joined=name == built_in.JOINED)
    report = Report(taken=index.count(b"\n"))
    return Label(name, "", report.taken, 0, date.today(), name, options, report), index


def _source(files: Files) -> str:
    return ", ".join(printable(path.name) for path in files)
