"""The paper for an evening: slips, blank score sheets, the scan card and the guide."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.console.club.fields import download
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.paper import stationery
from kiosk.slips.batch import as_ranges
from kiosk.support.i18n import _


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    @club.get("/print")
    def printing() -> ResponseReturnValue:
        with access.open() as records:
            members = records.roster.present() or records.roster.rota()
            return render_template(
                "club/printing.html",
                players=as_ranges(member.number for member in members) or "1-25",
                turns=f"1-{stationery.turns_on_paper(records)}",
            )

    @club.get("/print/slips.pdf")
    @refused_on("club.printing")
    def slips() -> ResponseReturnValue:
        players, turns = request.args.get("players", ""), request.args.get("turns", "")
        style = request.args.get("style", "compact")
        if style not in stationery.SLIP_STYLES:
            abort(400)
        pdf = access.in_worker(stationery.slips, players, turns, style, "names" in request.args)
        return download(pdf, _("Slips"), ".pdf")

    @club.get("/print/sheets.pdf")
    @refused_on("club.printing")
    def blank_sheets() -> ResponseReturnValue:
        pdf = access.in_worker(stationery.blank_sheets, request.args.get("players", ""))
        return download(pdf, _("Score sheets"), ".pdf")

    @club.get("/print/card.pdf")
    @refused_on("club.printing")
    def card() -> ResponseReturnValue:
        return download(access.in_worker(stationery.card), _("Scan card"), ".pdf")

    @club.get("/print/guide.pdf")
    @refused_on("club.printing")
    def guide() -> ResponseReturnValue:
        return download(access.in_worker(stationery.guide), _("The evening"), ".pdf")
