"""Slips to print, and games as files."""

import threading
from contextlib import closing

from flask import Blueprint, Response, abort, request

from kiosk.console.services import Services
from kiosk.errors import KioskError
from kiosk.i18n import _
from kiosk.paper.game_export import game_tsv, slips_csv
from kiosk.paper.slips_pdf import slips_pdf
from kiosk.processes import Worker
from kiosk.slips.batch import slip_codes


def download_routes(services: Services) -> Blueprint:
    downloads = Blueprint("downloads", __name__)
    printing = threading.Lock()

    @downloads.get("/print/slips.pdf")
    def slips() -> Response:
        codes = slip_codes(request.args.get("players", ""), request.args.get("turns", ""))
        # Impatient clicks must not use up the threads that serve the wall.
        if not printing.acquire(blocking=False):
            raise KioskError(_("Other slips are being made; try again in a moment."))
        try:
            with closing(Worker()) as worker:
                pdf = worker.submit(slips_pdf, codes).result()
        finally:
            printing.release()
        return Response(pdf, mimetype="application/pdf")

    @downloads.get("/games/<int(max=999999999):game_id>/<any('game.tsv', 'slips.csv'):name>")
    def export(game_id: int, name: str) -> Response:
        game = services.stored_game(game_id) or abort(404)
        text = game_tsv(game) if name == "game.tsv" else slips_csv(game)
        headers = {"Content-Disposition": f"attachment; filename={name}"}
        return Response(text, mimetype="text/plain", headers=headers)

    return downloads
