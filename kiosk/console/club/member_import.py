"""Imports members: a preview first, and then one atomic save."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.member_changes import summary
from kiosk.console.club.drafts import Drafts
from kiosk.console.club.fields import allow_tables, required_upload
from kiosk.console.club.records_access import RecordsAccess
from kiosk.exchange.member_import import MemberPreview, preview_members
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    drafts = Drafts[MemberPreview]()

    def page(preview: MemberPreview | None = None, problem: str = "") -> ResponseReturnValue:
        return render_template(
            "club/member_import.html",
            preview=preview,
            summary=preview and summary(preview.changes),
            token=preview and drafts.keep(preview),
            problem=problem,
        ), 400 if problem else 200

    @club.route("/members/import", methods=["GET", "POST"])
    def preview_member_file() -> ResponseReturnValue:
        if request.method == "GET":
            return page()
        try:
            allow_tables(1)
            return page(access.in_worker(preview_members, required_upload("file")))
        except KioskError as error:
            return page(problem=str(error))

    @club.post("/members/import/save")
    def save_member_file() -> ResponseReturnValue:
        request.max_content_length = MEGABYTE
        try:
            return redirect(drafts.save_once(request.form["token"], save), 303)
        except KioskError as error:
            return page(problem=str(error))

    def save(preview: MemberPreview) -> str:
        with access.open() as records:
            preview.answered(_renamed(preview)).save(records)
        return "/club/members?saved"


def _renamed(preview: MemberPreview) -> dict[int, bool]:
    """Maps member numbers to the user's answer to the question "Is this the same person?".

    The preview page asks that when a number has one name in the file and another in the register.
    """
    numbers = (change.after.number for change in preview.questions)
    answers = {number: request.form.get(f"number-{number}") for number in numbers}
    return {number: answer == "same" for number, answer in answers.items() if answer}
