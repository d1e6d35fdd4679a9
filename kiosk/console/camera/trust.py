"""The page on which a club decides how far to trust the camera, and downloads training data."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.camera.jobs import training_data
from kiosk.console.camera.picture_jobs import PictureJobs
from kiosk.console.services import Services
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def add_routes(blueprint: Blueprint, services: Services, picture_jobs: PictureJobs) -> None:
    records = services.hall.camera_records

    @blueprint.get("/trust")
    def trust() -> str:
        return render_template(
            "camera/trust.html",
            trust=records.trust(),
            settings=services.settings().camera,
            megabytes=round(records.bytes_used() / 10**6),
            games=records.games_with_pictures(),
        )

    @blueprint.post("/trust")
    def choose() -> ResponseReturnValue:
        if "reset" in request.form:
            records.reset_counts()
        else:
            services.change_settings({"camera.accept_sure": request.form["accept_sure"] == "yes"})
        return redirect(url_for(".trust"), 303)

    @blueprint.get("/boxes-<id:game_id>.npz")
    def boxes(game_id: int) -> Response:
        game = services.hall.jury.game(game_id)
        confirmed = records.pictures_of(game_id).confirmed(game)
        if not confirmed:
            raise KioskError(_("This game has no pictures of slips that a person confirmed."))
        (content,) = picture_jobs.run(training_data, confirmed)
        download = {"Content-Disposition": f"attachment; filename=boxes-{game_id}.npz"}
        return Response(content, mimetype="application/octet-stream", headers=download)
