"""Serves the Dutch guides, and says which part of them explains each page of the console."""

import mimetypes

from flask import Blueprint, Response, abort, request

from kiosk import guides

# Maps the start of a route to the section of the guides that explains that page. The first match is
# used.
PART_FOR_ROUTE = {
    "/after-check/": "secretaris.html#de-nacontrole",
    "/camera/": "organisator.html#briefjes-scannen",
    "/classic/": "spelleider.html#klassiek-scrabble",
    "/club/games/import": "secretaris.html#een-partij-van-papier-inlezen",
    "/club/games": "secretaris.html#de-uitslag-afdrukken",
    "/club/members": "secretaris.html#de-leden",
    "/club/print": "secretaris.html#papier-afdrukken",
    "/club/season": "secretaris.html#het-klassement",
    "/club/tournaments/<id:tournament_id>/entrants": "organisator.html#deelnemers-wijzigen",
    "/club/tournaments/<id:tournament_id>/standings": "organisator.html#de-uitslag-meegeven",
    "/club/tournaments": "organisator.html#het-toernooi-klaarzetten",
    "/club/": "secretaris.html#aanwezigen-en-gasten",
    "/games/": "jury.html#iets-verbeteren-met-een-tablet",
    "/upkeep/backups": "secretaris.html#back-ups",
    "/upkeep/restore/": "secretaris.html#back-ups",
    "/upkeep/screens": "organisator.html#een-extra-scherm",
    "/upkeep/settings": "secretaris.html#instellingen",
    "/upkeep/switch-off": "spelleider.html#de-avond-afsluiten",
    "/upkeep/": "secretaris.html#als-er-iets-misgaat",
    "/words/": "secretaris.html#de-woordenlijst",
}
_PART_FOR_THE_DESK = "jury.html#jureren-met-een-tablet"


def guide_routes() -> Blueprint:
    pages = Blueprint("guides", __name__, url_prefix="/help")

    @pages.get("/", defaults={"name": "index.html"})
    @pages.get("/<path:name>")
    def file(name: str) -> Response:
        if name not in guides.file_names():
            abort(404)
        return Response(guides.content(name, console="/"), mimetype=mimetypes.guess_type(name)[0])

    @pages.app_template_global()
    def help_address() -> str:
        return "/help/" + part_for(request.url_rule.rule if request.url_rule else "")

    return pages


def part_for(route: str) -> str:
    """Returns the section of the guides that explains the page at `route`, or "" if none does."""
    if route == "/":
        return _PART_FOR_THE_DESK
    return next((part for start, part in PART_FOR_ROUTE.items() if route.startswith(start)), "")
