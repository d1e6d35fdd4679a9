"""The secretary's pages: attendance, members, paper, games, the season and tournaments."""

from flask import Blueprint, Response, send_file

from kiosk.club.documents import Link, shown
from kiosk.console.club import (
    attendance,
    entrant_import,
    entrants,
    game_import,
    games,
    member_import,
    members,
    printing,
    season,
    tournament_paper,
    tournaments,
)
from kiosk.console.club.fields import season_asked
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.services import Services
from kiosk.paper.markup import TEMPLATES, templates


def routes(services: Services) -> Blueprint:
    club = Blueprint("club", __name__, "static", template_folder="templates")
    access = RecordsAccess(services)
    for pages in (attendance, members, member_import, printing, games, game_import, season):
        pages.add_routes(club, access)
    for pages in (tournaments, tournament_paper, entrants, entrant_import):
        pages.add_routes(club, access)

    @club.get("/parts.css")
    def parts_style() -> Response:
        return send_file(TEMPLATES / "parts.css")

    @club.context_processor
    def for_templates() -> dict[str, object]:
        parts = templates().get_template("parts.html").module
        return {"parts": parts, "href": _address, "shown": shown}

    return club


def _address(link: Link) -> str:
    """Returns a link's URL. A link to a member keeps the season that is being viewed."""
    address, year = f"/club/{link.kind}s/{link.id}", season_asked()
    return f"{address}?year={year}" if year and link.kind == "member" else address
