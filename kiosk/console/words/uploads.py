"""A new list or a yearly update, sent from the browser."""

from dataclasses import asdict
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request

from kiosk.console.services import Services
from kiosk.console.words.jobs import Jobs
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE, DataFolder
from kiosk.support.i18n import _
from kiosk.words.imported_lists import Label
from kiosk.words.importer.changes import Files
from kiosk.words.importer.limits import LARGEST_LIST
from kiosk.words.importer.rows import Progress
from kiosk.words.importing import check_own_name, import_list, update_list
from kiosk.words.options import Capitals, ReadingOptions, parse_column


def add_upload_routes(pages: Blueprint, services: Services) -> None:
    jobs = Jobs()

    @pages.post("/api/import")
    def start_import() -> Response:
        _allow_a_list()
        check_own_name(name := request.form.get("name", "").strip())
        if not (files := _sent("list")):
            raise KioskError(_("Choose a file first."))
        binds_up_to = request.form.get("binds_up_to", type=int)
        jobs.start(partial(import_list, services.data, name, files, _options(), binds_up_to))
        return progress()

    @pages.post("/api/lists/<name>/update")
    def start_update(name: str) -> Response:
        _allow_a_list()
        changes = _sent("additions"), _sent("removals")
        new_name = request.form.get("new_name", "").strip()
        jobs.start(partial(_update, services.data, name, *changes, new_name))
        return progress()

    @pages.get("/api/job")
    def progress() -> Response:
        return jsonify(asdict(jobs.latest or abort(404)))


def _allow_a_list() -> None:
    request.max_content_length = LARGEST_LIST + MEGABYTE
    if (request.content_length or 0) > request.max_content_length:
        size = LARGEST_LIST // MEGABYTE
        raise KioskError(_("A word list is at most {size} MB.", size=size))


def _sent(field: str) -> Files:
    """The names are only shown, and tell a .dic file from its .aff file."""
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
    data: DataFolder, name: str, additions: Files, removals: Files, new_name: str, _told: Progress
) -> Label:
    return update_list(data, name, additions, removals, new_name)
