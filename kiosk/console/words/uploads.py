"""Receives a new word list, or a yearly update to one, uploaded from the browser."""

from dataclasses import asdict
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request

from kiosk.club.rulings import club_rulings
from kiosk.console.services import Services
from kiosk.console.upload_limits import allow_upload
from kiosk.console.words.import_jobs import ImportJobs
from kiosk.store.rulings import Ruling
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.support.progress import Progress
from kiosk.words.imported_lists import Label
from kiosk.words.importer.files import Files
from kiosk.words.importer.limits import LARGEST_LIST
from kiosk.words.importing import ListUpdate, NewList, check_own_name, import_list, update_list
from kiosk.words.options import Capitals, ReadingOptions, parse_column


def add_upload_routes(pages: Blueprint, services: Services) -> None:
    jobs = ImportJobs()

    @pages.post("/api/import")
    def start_import() -> Response:
        allow_upload(LARGEST_LIST)
        check_own_name(name := request.form.get("name", "").strip())
        if not (files := _uploaded("list")):
            raise KioskError(_("Choose a file first."))
        # The word length up to which the list is binding. If this is None, the new list keeps the
        # value of the list that it replaces.
        binds_up_to = request.form.get("binds_up_to", type=int)
        new = NewList(name, files, _options(), binds_up_to, anyway="anyway" in request.form)
        jobs.start(partial(import_list, services.data, new, club_rulings(services.data)))
        return progress()

    @pages.post("/api/lists/<name>/update")
    def start_update(name: str) -> Response:
        allow_upload(LARGEST_LIST)
        new_name, anyway = request.form.get("new_name", "").strip(), "anyway" in request.form
        update = ListUpdate(name, _uploaded("additions"), _uploaded("removals"), new_name, anyway)
        jobs.start(partial(_update, services.data, update, club_rulings(services.data)))
        return progress()

    @pages.get("/api/job")
    def progress() -> Response:
        return jsonify(asdict(jobs.latest or abort(404)))


def _uploaded(field: str) -> Files:
    """Returns the content of the uploaded files, keyed by file name.

    The names are used only in messages and for their suffix. They are never opened as paths.
    """
    return {
        Path(Path(file.filename).name or "-"): file.read()
        for file in request.files.getlist(field)
        if file.filename
    }


def _options() -> ReadingOptions:
    form, usual = request.form, ReadingOptions()
    if (capitals := form.get("capitals", usual.capitals)) not in tuple(Capitals):
        abort(400)
    return ReadingOptions(
        accents="without_accents" not in form,
        joined="joined" in form,
        shortest=form.get("shortest", usual.shortest, int),
        longest=form.get("longest", usual.longest, int),
        capitals=Capitals(capitals),
        column=parse_column(form.get("column", "")),
    )


def _update(
    data: DataFolder, update: ListUpdate, rulings: list[Ruling], _progress: Progress
) -> Label:
    return update_list(data, update, rulings)
