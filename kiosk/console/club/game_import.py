"""Imports a game. A preview comes first, where the jury rules on words that the list lacks."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.console import forms
from kiosk.console.club.drafts import Drafts
from kiosk.console.club.fields import allow_tables, optional_day, required_upload, upload
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.engine.board import Axis
from kiosk.engine.rulesets import RULE_SETS
from kiosk.exchange.game_import import Intake, import_game, preview_game
from kiosk.exchange.game_preview import Preview
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    drafts = Drafts[tuple[Intake, Preview]]()

    @club.get("/games/import")
    def game_import() -> str:
        # This function is also called when saving was refused. The form's token then says which
        # preview to show again.
        return page(request.form.get("token", ""))

    def page(token: str) -> str:
        draft = drafts.waiting(token)
        with access.open() as records:
            tournaments = Tournaments(records.database).all()
        return render_template(
            "club/game_import.html",
            preview=draft and draft[1],
            token=token,
            rule_sets=[name for name, rules in RULE_SETS.items() if not rules.classic],
            tournaments=tournaments,
        )

    @club.post("/games/import")
    @refused_on("club.game_import")
    def preview_game_files() -> str:
        allow_tables(2)
        if (axis := request.form.get("letters", Axis.COLUMNS)) not in list(Axis):
            abort(400)
        rules = RULE_SETS.get(request.form.get("rules", ""))
        intake = Intake(required_upload("game"), upload("slips"), rules=rules, axis=Axis(axis))
        tournament = forms.optional_number(request.form.get("tournament", ""))
        intake = replace(intake, tournament=tournament)
        return page(drafts.keep((intake, access.in_worker(preview_game, intake))))

    @club.post("/games/import/save")
    @refused_on("club.game_import")
    def save_game_files() -> ResponseReturnValue:
        request.max_content_length = MEGABYTE
        return redirect(drafts.save_once(request.form["token"], save), 303)

    def save(draft: tuple[Intake, Preview]) -> str:
        form, (intake, preview) = request.form, draft
        asked = [*preview.doubtful, *preview.laid_unlisted]
        intake = replace(
            intake,
            day=optional_day(form["day"]),
            title=form["title"],
            rulings={word: form[word] == "good" for word in asked if word in form},
            replaces=_games_to_replace(preview),
            is_separate=bool(preview.twins),
            own_numbers=_has_own_numbers(preview),
        )
        game_id, _preview = access.in_worker(import_game, intake)
        if intake.replaces:
            access.reload_hall()
        if intake.tournament:
            return f"/club/tournaments/{intake.tournament}/standings?saved"
        return f"/club/games/{game_id}?saved"


def _has_own_numbers(preview: Preview) -> bool:
    answer = request.form.get("numbers")
    if preview.by_number_alone and answer not in ("own", "other"):
        raise KioskError(_("Say whether these are the club's own numbers."))
    return answer != "other"


def _games_to_replace(preview: Preview) -> frozenset[int]:
    """Returns the ids of the stored games that the imported game replaces.

    The preview lists the stored games that look like the imported one. The form must say "replace"
    or "keep" for each of them. Otherwise this raises KioskError.
    """
    answers = {twin.entry.id: request.form.get(f"twin-{twin.entry.id}") for twin in preview.twins}
    for game, answer in answers.items():
        if answer not in ("replace", "keep"):
            raise KioskError(_("Say whether this game replaces game {number}.", number=game))
    return frozenset(game for game, answer in answers.items() if answer == "replace")
