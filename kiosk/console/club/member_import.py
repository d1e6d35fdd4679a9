"""Imports members: a preview first, and then one atomic save."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.member_changes import summary
from kiosk.console.club.drafts import Drafts
from kiosk.console.club.fields import allow_tables, required_upload
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.exchange.member_import import MemberPreview, preview_members
from kiosk.support.files import MEGABYTE


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    drafts = Drafts[MemberPreview]()

    @club.get("/members/import")
    def member_import(preview: MemberPreview | None = None) -> str:
        return render_template(
            "club/member_import.html",
            preview=preview,
            summary=preview and summary(preview.changes),
            token=preview and drafts.keep(preview),
        )

    @club.post("/members/import")
    @refused_on("club.member_import")
    def preview_member_file() -> str:
        allow_tables(1)
        return member_import(access.in_worker(preview_members, required_upload("file")))

    @club.post("/members/import/save")
    @refused_on("club.member_import")
    def save_member_file() -> ResponseReturnValue:
        request.max_content_length = MEGABYTE
        return redirect(drafts.save_once(request.form["token"], save), 303)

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
