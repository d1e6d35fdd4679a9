"""The tournaments, and each one's games, standings and rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.records import Records
from kiosk.club.tournaments.documents import TournamentDocuments, detail_kinds
from kiosk.club.tournaments.managing import delete_tournament, save_tournament
from kiosk.club.tournaments.results import load_results
from kiosk.console import forms
from kiosk.console.club.fields import (
    allow_tables,
    optional_day,
    require_certainty,
    required_upload,
)
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.exchange.prepared_game import prepare_game
from kiosk.paper.file_names import TOURNAMENT_DOCUMENTS
from kiosk.settings.club import NAMINGS
from kiosk.store.tournaments import TeamScore, TieBreak, Tournament, Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_PAGE = "/tournaments/<id:tournament_id>"


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    hall = access.services.hall

    def saved(tournament_id: int, part: str = "") -> ResponseReturnValue:
        access.tell_hall_of_tournaments()
        return redirect(f"/club/tournaments/{tournament_id}{part}?saved", 303)

    def overview(tournament_id: int, objections: Sequence[str] = ()) -> str:
        with access.open() as records:
            stored = Tournaments(records.database)
            results = load_results(records.database, tournament_id)
            today, day = hall.snapshot.today, results.tournament.day
            return render_template(
                "club/tournament.html",
                results=results,
                prepared=stored.prepared(tournament_id),
                today=today,
                chosen_for=[
                    each for each in (today, day) if stored.chosen_for(each) == results.tournament
                ],
                documents=TOURNAMENT_DOCUMENTS,
                objections=objections,
            )

    @club.get("/tournaments")
    def tournaments() -> ResponseReturnValue:
        with access.open() as records:
            stored = Tournaments(records.database).all()
        return render_template("club/tournaments.html", stored=stored, today=hall.snapshot.today)

    @club.get(_PAGE)
    def tournament(tournament_id: int) -> ResponseReturnValue:
        return overview(tournament_id)

    @club.get(f"{_PAGE}/standings")
    def tournament_standings(tournament_id: int) -> ResponseReturnValue:
        snapshot = hall.snapshot
        with access.open() as records:
            stored = load_results(records.database, tournament_id)
            results = stored.with_game(snapshot.game_id, snapshot.game)
            documents = TournamentDocuments(results, records.people(), records.settings.club.name)
            return render_template(
                "club/tournament_standings.html",
                results=results,
                document=documents.results(),
                namings=NAMINGS,
                naming=records.settings.club.website_shows,
            )

    @club.post(f"{_PAGE}/choose")
    @refused_on("club.tournament")
    def choose_tournament(tournament_id: int) -> ResponseReturnValue:
        day = optional_day(request.form["day"]) or abort(400)
        if day == hall.snapshot.today and hall.snapshot.in_play:
            raise KioskError(_("A game is being played already."))
        with access.open() as records:
            load_results(records.database, tournament_id)
            chosen = None if "stop" in request.form else tournament_id
            Tournaments(records.database).choose(chosen, day)
        return saved(tournament_id)

    @club.post(f"{_PAGE}/games/<id:number>")
    @refused_on("club.tournament")
    def prepare(tournament_id: int, number: int) -> ResponseReturnValue:
        allow_tables(1)
        file = required_upload("file")
        _prepared, objections = access.in_worker(prepare_game, tournament_id, number, file)
        return overview(tournament_id, objections) if objections else saved(tournament_id)

    @club.post(f"{_PAGE}/games/<id:number>/unprepare")
    @refused_on("club.tournament")
    def unprepare(tournament_id: int, number: int) -> ResponseReturnValue:
        with access.open() as records:
            if any(
                game.number == number
                for game in load_results(records.database, tournament_id).games
            ):
                raise KioskError(_("Game {number} has been started already.", number=number))
            Tournaments(records.database).prepare(tournament_id, number, None)
        return saved(tournament_id)

    @club.get(f"{_PAGE}/rules")
    def tournament_rules(tournament_id: int) -> str:
        with access.open() as records:
            results = load_results(records.database, tournament_id)
        kinds = detail_kinds(results.entrants)
        return render_template("club/tournament_rules.html", results=results, kinds=kinds)

    @club.post(f"{_PAGE}/rules")
    @refused_on("club.tournament_rules")
    def change_tournament_rules(tournament_id: int) -> ResponseReturnValue:
        with access.open() as records:
            results = load_results(records.database, tournament_id)
            _save_rules(records, results.tournament, detail_kinds(results.entrants))
        return saved(tournament_id, "/rules")

    @club.post(f"{_PAGE}/delete")
    @refused_on("club.tournament_rules")
    def remove_tournament(tournament_id: int) -> ResponseReturnValue:
        require_certainty()
        with access.open() as records:
            delete_tournament(records.database, tournament_id)
        access.reload_hall()
        return redirect("/club/tournaments?saved", 303)


def _save_rules(records: Records, tournament: Tournament, kinds: list[str]) -> None:
    form = request.form
    tie_break = next((each for each in get_args(TieBreak) if each == form["tie_break"]), None)
    team_by = next((each for each in get_args(TeamScore) if each == form["team_by"]), None)
    rules = replace(
        tournament.rules,
        games=forms.number(form["games"]),
        tie_break=tie_break or abort(400),
        team_best=forms.number(form["team_best"]),
        team_by=team_by or abort(400),
        clubs_are_teams=form["teams"] == "clubs",
        categories=tuple(kind for kind in kinds if kind in form.getlist("category")),
    )
    day = optional_day(form["day"]) or tournament.day
    save_tournament(records.database, Tournament(tournament.id, form["name"], day, rules))
