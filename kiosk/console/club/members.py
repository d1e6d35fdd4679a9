"""The list of members, and each member's own page."""

from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.anonymising import anonymise
from kiosk.club.member_season import member_figures, member_season
from kiosk.club.progress_chart import progress
from kiosk.club.records import Records
from kiosk.console import forms
from kiosk.console.club.fields import download, season_asked
from kiosk.console.club.records_access import RecordsAccess
from kiosk.hall.requests import Reload, Request
from kiosk.paper.file_names import MEMBER_FILES
from kiosk.paper.publishing import members_file
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    @club.route("/members", methods=["GET", "POST"])
    def members() -> ResponseReturnValue:
        problem = ""
        with access.open() as records:
            if request.method == "POST" and not (problem := _save(records, 0)):
                return redirect("/club/members?saved", 303)
            return render_template(
                "club/members.html",
                members=records.register.named(),
                member=Member(0, records.register.free_number(), ""),
                statuses=Status,
                problem=problem,
            ), 400 if problem else 200

    @club.get(f"/<any{MEMBER_FILES}:name>")
    def members_document(name: str) -> ResponseReturnValue:
        return download(access.in_worker(members_file, name), _("Members"), Path(name).suffix)

    @club.route("/members/<id:member_id>", methods=["GET", "POST"])
    def member_page(member_id: int) -> ResponseReturnValue:
        problem = ""
        with access.open() as records:
            member = records.register.with_id(member_id) or abort(404)
            is_change = request.method == "POST" and member.name
            if is_change and not (problem := _save(records, member_id)):
                return redirect(f"/club/members/{member_id}?saved", 303)
            season = records.season(season_asked())
            performance = season.performance_of(member)
            return render_template(
                "club/member.html",
                member=member,
                members=records.register.named(),
                statuses=Status,
                has_history=records.register.has_history(member),
                year=season.year,
                seasons=records.seasons(),
                document=member_season(season, performance),
                figures=member_figures(season, performance),
                chart=progress(season, performance),
                problem=problem,
            ), 400 if problem else 200

    @club.post("/members/<id:member_id>/forget")
    def forget(member_id: int) -> ResponseReturnValue:
        if "sure" not in request.form:
            raise KioskError(_("Tick the box to say that you are sure."))
        with access.open() as records:
            member = records.register.with_id(member_id) or abort(404)
        if member.name:
            with access.services.upkeep.schedule.anonymising(member):
                access.in_worker(anonymise, member)
                access.services.hall.submit(Request(Reload()))
        return redirect("/club/members?saved", 303)


def _save(records: Records, member_id: int) -> str:
    """Gives what is wrong with the form, if anything."""
    form = request.form
    if form["status"] not in list(Status):
        abort(400)
    try:
        number = forms.number(form["number"].strip() or "0")
        texts = form["name"], form["club"], form["category"]
        records.register.save([Member(member_id, number, *texts, Status(form["status"]))])
    except KioskError as error:
        return str(error)
    return ""
