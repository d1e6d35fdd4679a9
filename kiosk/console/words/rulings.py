"""Reviewing, changing and exporting the rulings that the club remembers."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.club.rulings import LONGEST_REMARK, club_rulings, forget_ruling, overruled, rule
from kiosk.console.refusals import refused_on
from kiosk.console.services import Services
from kiosk.paper.rulings_csv import rulings_csv
from kiosk.words.library import Library, WordList


def add_ruling_pages(pages: Blueprint, services: Services) -> None:
    data = services.data

    def in_use() -> WordList:
        return Library(data).open(services.settings().game.words)

    @pages.get("/rulings")
    def rulings() -> str:
        given, word_list = club_rulings(data), in_use()
        return render_template(
            "words/rulings.html",
            rulings=given,
            overruled={each.word for each in overruled(given, word_list)},
            listed=word_list.lexicon,
            longest=LONGEST_REMARK,
        )

    @pages.post("/rulings")
    @refused_on("words.rulings")
    def give() -> ResponseReturnValue:
        form = request.form
        accepted = form["ruling"] == "accepted"
        rule(data, in_use().pin, form["word"], accepted, form["by"], form["reason"])
        return redirect(url_for(".rulings"), 303)

    @pages.post("/rulings/forget")
    @refused_on("words.rulings")
    def forget() -> ResponseReturnValue:
        forget_ruling(data, request.form["word"])
        return redirect(url_for(".rulings"), 303)

    @pages.get("/rulings.csv")
    def export_rulings() -> Response:
        headers = {"Content-Disposition": "attachment"}
        return Response(rulings_csv(data), mimetype="text/csv", headers=headers)
