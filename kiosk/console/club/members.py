"""The list of members, and each member's own page."""

from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.anonymising import anonymise
from kiosk.club.member_season import member_figures, member_season
from kiosk.club.members import checked_member, is_same_name
from kiosk.club.newcomers import add_member
from kiosk.club.progress_chart import progress
from kiosk.club.records import Records
from kiosk.console import forms
from kiosk.console.club.fields import download, require_certainty, season_asked
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.paper.file_names import MEMBER_FILES
from kiosk.paper.publishing import members_file
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    @club.get("/members")
    def members() -> str:
        with access.open() as records:
            return render_template(
                "club/members.html",
                members=records.register.named(),
                member=Member(0, records.register.free_number(), ""),
                namesakes=records.register.with_name(request.form.get("name", "")),
                statuses=Status,
            )

    @club.post("/members")
    @refused_on("club.members")
    def new_member() -> ResponseReturnValue:
        with access.open() as records:
            add_member(records.register, _member_in_form(0), "namesake" in request.form)
        return redirect("/club/members?saved", 303)

    @club.get(f"/<any{MEMBER_FILES}:name>")
    def members_document(name: str) -> ResponseReturnValue:
        return download(access.in_worker(members_file, name), _("Members"), Path(name).suffix)

    @club.get("/members/<id:member_id>")
    def member_page(member_id: int) -> str:
        with access.open() as records:
            member = records.register.with_id(member_id) or abort(404)
            season = records.season(season_asked())
            performance = season.performance_of(member)
            return render_template(
                "club/member.html",
                member=member,
                members=records.register.named(),
                statuses=Status,
                has_history=records.register.has_history(member),
                asks_same_person=_renames_member_with_history(records, member),
                year=season.year,
                seasons=records.seasons(),
                document=member_season(season, performance),
                figures=member_figures(season, performance),
                chart=progress(season, performance),
            )

    @club.post("/members/<id:member_id>")
    @refused_on("club.member_page")
    def change_member(member_id: int) -> ResponseReturnValue:
        with access.open() as records:
            member = records.register.with_id(member_id) or abort(404)
            if not member.name:
                # The member was anonymised after this form was opened.
                return redirect(f"/club/members/{member_id}", 303)
            changed = checked_member(_member_in_form(member_id))
            if _renames_member_with_history(records, member) and "same_person" not in request.form:
                raise _maybe_someone_else(member)
            records.register.save([changed])
        return redirect(f"/club/members/{member_id}?saved", 303)

    @club.post("/members/<id:member_id>/forget")
    @refused_on("club.member_page")
    def forget(member_id: int) -> ResponseReturnValue:
        require_certainty()
        with access.open() as records:
            member = records.register.with_id(member_id) or abort(404)
        if member.name:
            with access.services.upkeep.schedule.anonymising(member):
                access.in_worker(anonymise, member)
                access.reload_hall()
        return redirect("/club/members?saved", 303)


def _renames_member_with_history(records: Records, member: Member) -> bool:
    typed = request.form.get("name", member.name)
    return records.register.has_history(member) and not is_same_name(typed, member.name)


def _member_in_form(member_id: int) -> Member:
    form = request.form
    if form["status"] not in list(Status):
        abort(400)
    return Member(
        member_id,
        forms.number(form["number"].strip() or "0"),
        form["name"],
        form["club"],
        form["category"],
        Status(form["status"]),
        on_website="off_website" not in form,
    )


def _maybe_someone_else(member: Member) -> KioskError:
    return KioskError(
        _(
            "The results of {name} would go to this new name. If it is the same person, tick the"
            " box and save again. If not, make {name} a former member without a number, and add a"
            " new member.",
            name=member.name,
        )
    )
