"""A tournament's list of entrants, and each entrant's own page."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.anonymising import anonymise
from kiosk.club.records import Records
from kiosk.club.tournaments.anonymising import entries_of
from kiosk.club.tournaments.documents import detail_kinds
from kiosk.club.tournaments.entrant_list import (
    EntrantList,
    checked_entrant,
    entered_already,
    in_known_spellings,
    namesakes,
)
from kiosk.club.tournaments.results import TournamentResults, load_results
from kiosk.console import forms
from kiosk.console.club.fields import require_certainty
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.store.entrants import Entrant, Entrants
from kiosk.store.members import Member

_LIST = "/tournaments/<id:tournament_id>/entrants"
_ENTRANT = f"{_LIST}/<id:entrant_id>"
_NEW_ENTRANT = Entrant(0, 0, "")


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    def saved(tournament_id: int, entrant_id: int | None = None) -> ResponseReturnValue:
        access.tell_hall_of_tournaments()
        page = f"/club/tournaments/{tournament_id}/entrants"
        return redirect(f"{page}/{entrant_id}?saved" if entrant_id else f"{page}?saved", 303)

    @club.get(_LIST)
    def entrants(tournament_id: int) -> str:
        with access.open() as records:
            results = load_results(records.database, tournament_id)
        return render_template(
            "club/entrants.html",
            results=results,
            entrant=_NEW_ENTRANT,
            kinds=detail_kinds(results.entrants),
            namesakes=_namesakes_in_form(_NEW_ENTRANT, results),
        )

    @club.post(_LIST)
    @refused_on("club.entrants")
    def add_entrant(tournament_id: int) -> ResponseReturnValue:
        with access.open() as records:
            results = load_results(records.database, tournament_id)
            added = _entrant_in_form(_NEW_ENTRANT, results, records)
            EntrantList(records.database, tournament_id).save([added])
        return saved(tournament_id)

    @club.post(f"{_LIST}/reseat")
    @refused_on("club.entrants")
    def reseat_everyone(tournament_id: int) -> ResponseReturnValue:
        require_certainty()
        with access.open() as records:
            EntrantList(records.database, tournament_id).give_out_tables_anew()
        return saved(tournament_id)

    @club.get(_ENTRANT)
    def entrant_page(tournament_id: int, entrant_id: int) -> str:
        with access.open() as records:
            results = load_results(records.database, tournament_id)
            entrant = EntrantList(records.database, tournament_id).with_id(entrant_id) or abort(404)
            return render_template(
                "club/entrant.html",
                results=results,
                entrant=entrant,
                kinds=detail_kinds(results.entrants),
                members=records.register.named(),
                namesakes=_namesakes_in_form(entrant, results),
                same_name=entries_of(records.database, 0, [entrant.name]),
            )

    @club.post(_ENTRANT)
    @refused_on("club.entrant_page")
    def change_entrant(tournament_id: int, entrant_id: int) -> ResponseReturnValue:
        with access.open() as records:
            results = load_results(records.database, tournament_id)
            entrant = EntrantList(records.database, tournament_id).with_id(entrant_id) or abort(404)
            _carry_out_form(records, results, entrant)
        return saved(tournament_id, entrant_id)

    @club.post(f"{_ENTRANT}/delete")
    @refused_on("club.entrant_page")
    def delete_entrant(tournament_id: int, entrant_id: int) -> ResponseReturnValue:
        require_certainty()
        with access.open() as records:
            entrants = EntrantList(records.database, tournament_id)
            entrants.delete(entrants.with_id(entrant_id) or abort(404))
        access.reload_hall()
        return saved(tournament_id)

    @club.post(f"{_ENTRANT}/forget")
    @refused_on("club.entrant_page")
    def forget_entrant(tournament_id: int, entrant_id: int) -> ResponseReturnValue:
        """Anonymises an entrant.

        An entrant who is also a member must be anonymised on the member's page instead.
        """
        require_certainty()
        with access.open() as records:
            entrant = EntrantList(records.database, tournament_id).with_id(entrant_id) or abort(404)
        if entrant.member:
            abort(400)
        if entrant.name:
            person = Member(0, 0, entrant.name)
            with access.services.upkeep.schedule.anonymising(person):
                access.in_worker(anonymise, person)
                access.reload_hall()
        return saved(tournament_id)


def _carry_out_form(records: Records, results: TournamentResults, entrant: Entrant) -> None:
    """Handles one of the forms on an entrant's page.

    The field `do` says which button was pressed.
    """
    form, entrants = request.form, EntrantList(records.database, results.tournament.id)
    match form["do"]:
        case "change" if entrant.name:
            entrants.change(_entrant_in_form(entrant, results, records))
        case "withdraw":
            entrants.change(replace(entrant, is_withdrawn=True))
        case "return":
            entrants.let_return(entrant)
        case "seat":
            game = results.game(forms.number(form["game"])) or abort(400)
            entrants.correct_seat(
                game.id, entrant.id, forms.optional_number(form["sat_at"].strip())
            )
        case "penalise":
            entrants.penalise(entrant, forms.number(form["points"]), form["author"], form["reason"])
        case "pardon":
            Entrants(records.database).remove_penalty(entrant.id, forms.number(form["penalty"]))
        case _:
            abort(400)


def _namesakes_in_form(before: Entrant, results: TournamentResults) -> list[Entrant]:
    return namesakes(before, request.form.get("name", ""), results.entrants)


def _entrant_in_form(before: Entrant, results: TournamentResults, records: Records) -> Entrant:
    form, kinds = request.form, detail_kinds(results.entrants)
    if "namesake" not in form and (known := _namesakes_in_form(before, results)):
        raise entered_already(known[0])
    member = records.register.with_id(forms.number(form.get("member", "0")))
    typed = replace(
        before,
        table=forms.optional_number(form["table"].strip()) or 0,
        name=form["name"],
        club=form["club"],
        team=form.get("team", before.team),
        details={kind: form.get(f"detail-{kind}", "") for kind in kinds},
        member=member.id if member and member.name else None,
    )
    return in_known_spellings(checked_entrant(typed), results.entrants)
