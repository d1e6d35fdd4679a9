"""The season's standings, statistics and rota, and its documents and website."""

from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club import season_documents
from kiosk.club.days import season_name
from kiosk.club.linking import link_recognised, recognisable
from kiosk.club.season import current_season
from kiosk.console.club.fields import download, season_asked
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.paper.file_names import SEASON_DOCUMENTS, SEASON_FILES
from kiosk.paper.publishing import season_file
from kiosk.paper.website import website_zip
from kiosk.settings.club import NAMINGS
from kiosk.support.i18n import _


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    def name_of_season_asked() -> str:
        with access.open() as records:
            rules = records.settings.club
            return season_name(
                season_asked() or current_season(records.catalogue.entries(), rules), rules
            )

    @club.get("/season", defaults={"part": "standings"})
    @club.get("/season/<any(statistics, rota):part>")
    def season(part: str = "standings") -> ResponseReturnValue:
        with access.open() as records:
            played = records.season(season_asked())
            return render_template(
                "club/season.html",
                part=part,
                year=played.year,
                seasons=records.seasons(),
                document=season_documents.document_named(part, played, records.roster),
                titles=SEASON_DOCUMENTS,
                with_unlinked=[result.entry for result in played.results if result.unlinked],
                provisional=[each.entry for each in played.results if each.entry.is_provisional],
                without_day=[
                    each for each in records.catalogue.entries() if each.counts and not each.day
                ],
                can_link=any(recognisable(result, played.people) for result in played.results),
                namings=NAMINGS,
                naming=played.club.website_shows,
            )

    @club.post("/season/link")
    @refused_on("club.season")
    def link() -> ResponseReturnValue:
        with access.open() as records:
            played = records.season(season_asked())
            link_recognised(records.catalogue, played)
        return redirect(f"/club/season?year={played.year}&saved", 303)

    @club.get(f"/season/<any{SEASON_FILES}:name>")
    def season_document(name: str) -> ResponseReturnValue:
        path = Path(name)
        content = access.in_worker(season_file, season_asked(), name)
        return download(
            content, f"{_(SEASON_DOCUMENTS[path.stem])} {name_of_season_asked()}", path.suffix
        )

    @club.get("/season/website.zip")
    @refused_on("club.season")
    def website() -> ResponseReturnValue:
        asked = request.args.get("show", access.services.settings().club.website_shows)
        if asked not in NAMINGS:
            abort(400)
        content = access.in_worker(website_zip, season_asked(), asked)
        return download(content, f"website {name_of_season_asked()}", ".zip")
