"""Creates a tournament, and imports entrants: a preview first, and then one atomic save."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.tournaments.managing import checked_tournament, save_tournament
from kiosk.club.tournaments.results import load_results
from kiosk.console import forms
from kiosk.console.club.drafts import Drafts
from kiosk.console.club.fields import allow_tables, optional_day, required_upload, upload
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.exchange.entrant_import import EntrantPreview, preview_entrants
from kiosk.store.tournaments import Tournament, TournamentRules
from kiosk.tables.table import TableFile


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    drafts = Drafts[tuple[Tournament, EntrantPreview]]()

    def preview_page(tournament: Tournament, file: TableFile) -> ResponseReturnValue:
        preview = access.in_worker(preview_entrants, file, tournament)
        token = drafts.keep((tournament, preview))
        return render_template(
            "club/entrant_import.html", tournament=tournament, preview=preview, token=token
        )

    @club.post("/tournaments")
    @refused_on("club.tournaments")
    def new_tournament() -> ResponseReturnValue:
        allow_tables(1)
        form, today = request.form, access.services.hall.snapshot.today
        rules = TournamentRules(games=forms.number(form["games"]))
        day = optional_day(form["day"]) or today
        new = checked_tournament(Tournament(0, form["name"], day, rules))
        if file := upload("file"):
            return preview_page(new, file)
        with access.open() as records:
            saved = save_tournament(records.database, new)
        return redirect(f"/club/tournaments/{saved}/entrants?saved", 303)

    @club.post("/tournaments/<id:tournament_id>/import")
    @refused_on("club.entrants")
    def preview_entrant_file(tournament_id: int) -> ResponseReturnValue:
        allow_tables(1)
        with access.open() as records:
            tournament = load_results(records.database, tournament_id).tournament
        return preview_page(tournament, required_upload("file"))

    @club.post("/tournaments/import/save")
    @refused_on("club.tournaments")
    def save_entrant_file() -> ResponseReturnValue:
        return redirect(drafts.save_once(request.form["token"], save), 303)

    def save(draft: tuple[Tournament, EntrantPreview]) -> str:
        tournament, preview = draft
        with access.open() as records:
            if tournament.id:
                # Reload the tournament, since its rules may have been changed since the preview.
                tournament = load_results(records.database, tournament.id).tournament
            saved = preview.save(records, tournament, request.form.getlist("category"))
        access.tell_hall_of_tournaments()
        return f"/club/tournaments/{saved}?saved"
