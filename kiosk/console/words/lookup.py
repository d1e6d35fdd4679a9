"""Looking up words, anagrams and patterns, and the two-letter sheet."""

from flask import Blueprint, Response, abort, render_template, request

from kiosk.club.word_questions import Matches, matches
from kiosk.console.club.fields import download
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.services import Services
from kiosk.paper import stationery
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.words.lookup import Search


def add_lookup_pages(pages: Blueprint, services: Services) -> None:
    access = RecordsAccess(services)

    def answer(search: Search, text: str) -> Matches:
        if search is not Search.WORD:
            # Going through a million words here would delay the signals.
            return access.in_worker(matches, search, text)
        with access.open() as records:
            return matches(records, search, text)

    @pages.get("/")
    def lookup() -> str:
        text, found, problem = request.args.get("text", "").strip(), None, ""
        if (chosen := request.args.get("search", Search.WORD)) not in tuple(Search):
            abort(400)
        search = Search(chosen)
        if search is Search.WORD and not set(text).isdisjoint("?*"):
            search = Search.PATTERN
        try:
            found = answer(search, text) if text else None
        except KioskError as error:
            problem = str(error)
        return render_template(
            "words/lookup.html",
            text=text,
            search=search,
            found=found,
            problem=problem,
            in_use=services.settings().game.words,
        )

    @pages.get("/two-letters.pdf")
    def two_letters() -> Response:
        pdf = access.in_worker(stationery.two_letters)
        return download(pdf, _("Two-letter words"), ".pdf")
