"""The page on which the jury's chair checks the score sheets of a finished game."""

from dataclasses import asdict

from flask import Blueprint, Response, jsonify, redirect, render_template
from flask.typing import ResponseReturnValue

from kiosk.club.score_sheets import sheet_header
from kiosk.console.after_check.draft import read_draft
from kiosk.console.after_check.sheet_view import sheet_view, sheets_to_check
from kiosk.console.api import json_body
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.services import Services
from kiosk.engine.commands import CheckSheet
from kiosk.engine.game import Game
from kiosk.hall.requests import Answer, Request
from kiosk.store.seats import Seat, Seats
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, short_date


def routes(services: Services) -> Blueprint:
    pages = Blueprint("after_check", __name__, "static", template_folder="templates")
    hall, access = services.hall, RecordsAccess(services)

    def newcomer(game: Game, game_id: int, player: int) -> Seat:
        """Returns who has number `player`, for a score sheet of someone who is not in the game yet.

        The `Seat` is empty if that player is in the game already, or if no member has that number.
        """
        if player in game.players:
            return Seat()
        with access.open() as records:
            member = records.roster.member(player)
            result = records.catalogue.result_of(game_id)
            seats = Seats(records.database).of(game_id)
        if result.entry.tournament:
            if player not in seats:
                raise KioskError(_("Nobody sat at table {number} in this game.", number=player))
            return seats[player]
        if member is None or any(score.member == member.id for score in result.scores):
            return Seat()
        return Seat(member.name, member.id)

    def drafted(game_id: int) -> tuple[Game, Seat, CheckSheet]:
        game, draft = hall.jury.game(game_id), read_draft(json_body())
        seat = newcomer(game, game_id, draft.player)
        return game, seat, draft.command(game.rules, seat)

    def names_in(game_id: int) -> dict[int, str]:
        with access.open() as records:
            result = records.catalogue.result_of(game_id)
            people = records.people()
            seats = Seats(records.database).of(game_id) if result.entry.tournament else {}
        entrants = {table: seat.name for table, seat in seats.items()}
        return entrants | {
            score.player: people.player(score).name
            for score in result.scores
            if score.member or score.seat.name
        }

    @pages.get("/")
    def last_game() -> ResponseReturnValue:
        with access.open() as records:
            finished = [entry for entry in records.catalogue.entries() if entry.finished]
        if not finished:
            return render_template("after_check/none.html")
        return redirect(f"{finished[-1].id}/")

    @pages.get("/<id:game_id>/")
    def page(game_id: int) -> str:
        with access.open() as records:
            entry = records.catalogue.result_of(game_id).entry
        day = short_date(entry.day) if entry.day else ""
        return render_template("after_check/page.html", entry=entry, day=day)

    @pages.get("/api/<id:game_id>/sheets")
    def sheets(game_id: int) -> Response:
        listed = sheets_to_check(hall.jury.game(game_id), names_in(game_id))
        return jsonify(
            html=render_template("after_check/list.html", sheets=listed),
            unchecked=[each.player for each in listed if not each.is_checked],
        )

    @pages.post("/api/<id:game_id>/try")
    def try_sheet(game_id: int) -> Response:
        """Previews the score sheet with the corrections typed so far, without saving anything."""
        game, seat, command = drafted(game_id)
        name = seat.name or names_in(game_id).get(command.player, "")
        sheet = sheet_view(game, command, hall.jury.try_sheet(game_id, command), name)
        pictures = hall.camera_records.pictures_of(game_id)
        html = render_template(
            "after_check/sheet.html",
            game=game_id,
            sheet=sheet,
            header=sheet_header(),
            pictured=[each.id for each in game.turns if sheet.player in pictures.players(each.id)],
        )
        return jsonify(**asdict(sheet), html=html, may_be_member=seat.member is not None)

    @pages.post("/api/<id:game_id>/save")
    def save_sheet(game_id: int) -> ResponseReturnValue:
        *_rest, command = drafted(game_id)
        reply = hall.submit(Request(command, game=game_id))
        return jsonify(asdict(reply)), 200 if reply.answer is Answer.DONE else 409

    @pages.get("/api/scan")
    def last_scan() -> Response:
        """Returns how many score sheets the kiosk's scanners have read, and whose was last."""
        controls = hall.snapshot.controls
        return jsonify(count=controls.sheets_scanned, player=controls.last_sheet)

    return pages
