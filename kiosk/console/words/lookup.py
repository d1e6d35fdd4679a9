"""Looking up words, anagrams and patterns, and the two-letter sheet."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.club.rulings import rule
from kiosk.club.vocabulary import ClubVocabulary
from kiosk.club.word_questions import matches
from kiosk.console.club.fields import download
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.console.services import Services
from kiosk.paper import stationery
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.words.library import Library
from kiosk.words.lookup import Search, spelled

_ONE_WORD = "word"


def add_lookup_pages(pages: Blueprint, services: Services) -> None:
    access = RecordsAccess(services)

    @pages.get("/")
    def lookup() -> str:
        text = request.args.get("text", "").strip()
        search = request.args.get("search", _ONE_WORD)
        if search not in (_ONE_WORD, *Search):
            abort(400)
        if search == _ONE_WORD and ("?" in text or "*" in text):
            search = Search.PATTERN
        answer, found, problem = None, None, ""
        try:
            if text and search == _ONE_WORD:
                answer = ClubVocabulary(services.data, services.settings()).answer(spelled(text))
            elif text:
                # Search in a worker: scanning a million words in this process would delay the
                # signals.
                found = access.in_worker(matches, Search(search), text)
        except KioskError as error:
            problem = str(error)
        return render_template(
            "words/lookup.html",
            text=text,
            search=search,
            answer=answer,
            found=found,
            problem=problem,
            in_use=services.settings().game.words,
        )

    @pages.post("/")
    @refused_on("words.lookup")
    def rule_on_answer() -> ResponseReturnValue:
        in_use = Library(services.data).open(services.settings().game.words).pin
        accepted = request.form["ruling"] == "accepted"
        ruling = rule(services.data, in_use, request.form["word"], accepted, author=_("Jury"))
        return redirect(url_for(".lookup", text=ruling.word), 303)

    @pages.get("/two-letters.pdf")
    def two_letters() -> Response:
        pdf = access.in_worker(stationery.two_letters)
        return download(pdf, _("Two-letter words"), ".pdf")
