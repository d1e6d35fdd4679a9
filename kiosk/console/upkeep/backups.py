"""Downloads a backup, restores one, and chooses the USB stick that receives backups."""

from pathlib import Path

from flask import Blueprint, Response, jsonify, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from kiosk.console.refusals import refused_on
from kiosk.console.services import Services
from kiosk.console.upload_limits import allow_upload
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, writing_whole
from kiosk.support.i18n import _
from kiosk.upkeep.backups.folders import Backups, once_each
from kiosk.upkeep.backups.zip_file import LARGEST_BACKUP, read_label


def add_backup_pages(pages: Blueprint, services: Services) -> None:
    upkeep, uploaded = services.upkeep, services.data.uploaded_backup

    def chosen(name: str) -> Path:
        if name == uploaded.name and uploaded.exists():
            return uploaded
        return backup_named(upkeep.backups, name)

    def handed_over(backup: Path) -> Response:
        response = send_file(backup, as_attachment=True)
        upkeep.backups.note_taken_away(backup)
        return response

    @pages.get("/backups")
    def backups() -> str:
        status = upkeep.schedule.status()
        return render_template(
            "upkeep/backups.html",
            backups=once_each(upkeep.backups.all()),
            status=status,
            finding=status.finding(),
            adopted_sticks=upkeep.backups.sticks.count_ever_adopted(),
            restored=upkeep.restored if "restored" in request.args else "",
        )

    @pages.post("/backups")
    @refused_on("upkeep.backups")
    def make_backup() -> Response:
        return handed_over(upkeep.schedule.back_up())

    @pages.post("/backups/<name>")
    @refused_on("upkeep.backups")
    def download(name: str) -> Response:
        """Sends a backup as a download.

        This is a POST because it changes something: the kiosk records that a copy of the backup now
        exists on another device.
        """
        return handed_over(chosen(name))

    @pages.post("/sticks/adopt")
    @refused_on("upkeep.backups")
    def adopt_stick() -> ResponseReturnValue:
        upkeep.adopt_stick()
        return redirect("/upkeep/backups", 303)

    @pages.post("/sticks/forget")
    @refused_on("upkeep.backups")
    def forget_sticks() -> ResponseReturnValue:
        upkeep.backups.sticks.forget_all()
        return redirect("/upkeep/backups", 303)

    @pages.post("/upload")
    @refused_on("upkeep.backups")
    def upload() -> str:
        allow_upload(LARGEST_BACKUP)
        return ask(keep_upload(services.data).name)

    @pages.get("/restore/<name>")
    def ask(name: str) -> str:
        label, run_id = read_label(chosen(name)), upkeep.shutdown.run_id
        return render_template("upkeep/restore.html", name=name, label=label, run_id=run_id)

    @pages.post("/restore/<name>")
    @refused_on("upkeep.backups")
    def restore(name: str) -> ResponseReturnValue:
        if is_from_before_a_restart(services):
            return redirect("/upkeep/backups", 303)
        upkeep.shutdown.restart_with(chosen(name))
        return render_template("upkeep/restarting.html", run_id=upkeep.shutdown.run_id)

    @pages.get("/api/run")
    def run() -> Response:
        return jsonify(run_id=upkeep.shutdown.run_id)


def is_from_before_a_restart(services: Services) -> bool:
    """Whether the form came from a page that was opened before the kiosk last started.

    Reloading the page that said "restoring" or "shutting down" sends its form again. That must not
    restore the backup, or shut the kiosk down, a second time.
    """
    return request.form.get("run") not in (None, services.upkeep.shutdown.run_id)


def backup_named(backups: Backups, name: str) -> Path:
    for backup in backups.all():
        if backup.path.name == name:
            return backup.path
    raise NotFound


def keep_upload(data: DataFolder) -> Path:
    """Saves an uploaded backup. It is deleted at the next start, or when someone is anonymised."""
    if not (upload := request.files.get("backup")):
        raise KioskError(_("Choose a backup file first."))
    with writing_whole(data.uploaded_backup) as file:
        upload.save(file)
    return data.uploaded_backup
