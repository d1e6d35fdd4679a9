"""Downloading a backup, and putting one back."""

from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, render_template, request, send_file

from kiosk.console.services import Services
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, writing_whole
from kiosk.support.i18n import _
from kiosk.upkeep.backups.folders import Backups, once_each
from kiosk.upkeep.backups.zip_file import LARGEST_BACKUP, read_label

_UPLOADED = "uploaded.zip"


def add_backup_pages(pages: Blueprint, services: Services) -> None:
    upkeep = services.upkeep

    def chosen(name: str) -> Path:
        uploaded = services.data.cache / _UPLOADED
        if name == _UPLOADED and uploaded.exists():
            return uploaded
        return backup_named(upkeep.backups, name)

    @pages.get("/backups")
    def backups() -> str:
        return render_template(
            "upkeep/backups.html",
            backups=once_each(upkeep.backups.all()),
            finding=upkeep.schedule.finding(),
        )

    @pages.post("/backups")
    def make_backup() -> Response:
        return send_file(upkeep.schedule.back_up(), as_attachment=True)

    @pages.get("/backups/<name>")
    def download(name: str) -> Response:
        return send_file(chosen(name), as_attachment=True)

    @pages.post("/upload")
    def upload() -> str:
        request.max_content_length = LARGEST_BACKUP
        return ask(keep_upload(services.data).name)

    @pages.get("/restore/<name>")
    def ask(name: str) -> str:
        return render_template("upkeep/restore.html", name=name, label=read_label(chosen(name)))

    @pages.post("/restore/<name>")
    def restore(name: str) -> str:
        upkeep.shutdown.restart_with(chosen(name))
        return render_template("upkeep/restarting.html", run_id=upkeep.shutdown.run_id)

    @pages.get("/api/run")
    def run() -> Response:
        return jsonify(run_id=upkeep.shutdown.run_id)


def backup_named(backups: Backups, name: str) -> Path:
    return next((each.path for each in backups.all() if each.path.name == name), None) or abort(404)


def keep_upload(data: DataFolder) -> Path:
    if not (upload := request.files.get("backup")):
        raise KioskError(_("Choose a backup file first."))
    with writing_whole(data.cache / _UPLOADED) as file:
        upload.save(file)
    return data.cache / _UPLOADED
