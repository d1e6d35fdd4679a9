"""A tournament's documents, its blank paper and its website."""

from pathlib import Path

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from kiosk.console.club.fields import download
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.paper.file_names import TOURNAMENT_DOCUMENTS, TOURNAMENT_FILES
from kiosk.paper.stationery import SLIP_STYLES
from kiosk.paper.tournament_files import tournament_file, tournament_website_zip
from kiosk.settings.club import NAMINGS
from kiosk.store.tournaments import Tournaments
from kiosk.support.i18n import _


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    @club.get(f"/tournaments/<id:tournament_id>/<any{TOURNAMENT_FILES}:name>")
    @refused_on("club.tournament")
    def tournament_document(tournament_id: int, name: str) -> ResponseReturnValue:
        tables, style = request.args.get("tables", ""), request.args.get("style", "compact")
        if style not in SLIP_STYLES:
            abort(400)
        content = access.in_worker(tournament_file, tournament_id, name, tables, style)
        path = Path(name)
        title = f"{_(TOURNAMENT_DOCUMENTS[path.stem])} {name_of(tournament_id)}"
        return download(content, title, path.suffix)

    @club.get("/tournaments/<id:tournament_id>/website.zip")
    @refused_on("club.tournament_standings")
    def tournament_website(tournament_id: int) -> ResponseReturnValue:
        asked = request.args.get("show", access.services.settings().club.website_shows)
        if asked not in NAMINGS:
            abort(400)
        content = access.in_worker(tournament_website_zip, tournament_id, asked)
        return download(content, f"website {name_of(tournament_id)}", ".zip")

    def name_of(tournament_id: int) -> str:
        with access.open() as records:
            return (Tournaments(records.database).with_id(tournament_id) or abort(404)).name
