"""The page for marking who is present at the next game."""

from flask import Blueprint, abort, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club import newcomers
from kiosk.club.records import Records
from kiosk.console import forms
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.engine.game import Phase
from kiosk.slips.code import SlipCode, looks_like_a_code
from kiosk.slips.sheet_code import parse_sheet_code
from kiosk.store.members import Member, Status
from kiosk.support.i18n import _, ngettext


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    @club.get("/")
    def attendance() -> str:
        game = access.services.hall.game
        with access.open() as records:
            return render_template(
                "club/attendance.html",
                members=_may_play(records),
                state=_state(records),
                free_number=records.register.free_number(),
                namesakes=records.register.with_name(request.form.get("name", "")),
                in_play=game is not None and game.phase is not Phase.FINISHED,
            )

    @club.get("/api/present")
    def present() -> ResponseReturnValue:
        with access.open() as records:
            return jsonify(_state(records))

    @club.post("/api/present")
    def tick() -> ResponseReturnValue:
        """Marks attendance, from a checkbox (`member`, `present`) or a scanned code (`text`)."""
        form = request.form
        is_present = form.get("present") != "false"
        with access.open() as records:
            if "text" in form:
                member = records.roster.tick(_number_in(form["text"]))
            else:
                member = records.register.with_id(forms.number(form["member"])) or abort(404)
                records.register.set_present([member.id], is_present)
            name = member.name
            text = (
                _("{name} is present.", name=name)
                if is_present
                else _("{name} is not present.", name=name)
            )
            return jsonify({**_state(records), "text": text})

    @club.post("/present")
    @refused_on("club.attendance")
    def tick_many() -> ResponseReturnValue:
        with access.open() as records, records.database.writing():
            players = _may_play(records)
            match request.form["who"]:
                case "active":
                    chosen = {each.id for each in players if each.status is Status.ACTIVE}
                case "last":
                    chosen = _in_last_game(records)
                case "nobody":
                    chosen = set()
                    records.register.set_present((each.id for each in players), False)
                case _:
                    abort(400)
            records.register.set_present(chosen, True)
        return redirect("/club/", 303)

    @club.post("/guest")
    @refused_on("club.attendance")
    def add_guest() -> ResponseReturnValue:
        form = request.form
        with access.open() as records, records.database.writing():
            number = forms.number(form["number"])
            guest = newcomers.add_guest(records.register, number, form["name"], "namesake" in form)
            records.register.set_present([guest], True)
        return redirect("/club/", 303)


def _may_play(records: Records) -> list[Member]:
    return [member for member in records.register.named() if member.status is not Status.FORMER]


def _state(records: Records) -> dict[str, object]:
    present = records.roster.present()
    summary = ngettext("{count} player is present.", "{count} players are present.", len(present))
    if drawer := records.roster.next_drawer():
        summary += " " + _("{name} draws the first rack.", name=drawer.name)
    return {"present": [member.id for member in present], "summary": summary}


def _number_in(text: str) -> int:
    if player := parse_sheet_code(text):
        return player
    return SlipCode.parse(text).player if looks_like_a_code(text) else forms.number(text)


def _in_last_game(records: Records) -> set[int]:
    for entry in reversed(records.catalogue.entries()):
        if entry.counts and entry.summary.has_slips:
            scores = records.catalogue.result(entry).scores
            return {score.member for score in scores if score.member and score.has_played}
    return set()
