"""Looking up words, anagrams and patterns, and the two-letter sheet."""

import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import TypeVar

from flask import Blueprint, Response, abort, render_template, request

from kiosk.club.vocabulary import open_vocabulary
from kiosk.console.services import Services
from kiosk.errors import KioskError
from kiosk.files import DataFolder
from kiosk.i18n import _
from kiosk.paper.word_sheets import two_letter_pdf
from kiosk.processes import Worker
from kiosk.words.lookup import Search, find, spelled

MOST_SHOWN = 500
_PATIENCE = 5

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Found:
    words: list[str]
    count: int
    # For one word: whether it counts, and why.
    verdict: str = ""


def add_lookup_pages(pages: Blueprint, services: Services) -> None:
    turn = threading.Lock()

    def elsewhere(job: Callable[..., _Result], *arguments: object) -> _Result:
        """Searching a million words would delay the signals, and so would making a PDF."""
        if not turn.acquire(timeout=_PATIENCE):
            raise KioskError(_("The kiosk is still looking something up; try again in a moment."))
        try:
            with closing(Worker()) as worker:
                return worker.submit(job, *arguments).result()
        finally:
            turn.release()

    @pages.get("/")
    def lookup() -> str:
        text, found, problem = request.args.get("text", "").strip(), None, ""
        if (chosen := request.args.get("search", Search.WORD)) not in tuple(Search):
            abort(400)
        search = Search(chosen)
        if search is Search.WORD and not set(text).isdisjoint("?*"):
            search = Search.PATTERN
        question = (services.data, services.settings().game.words, search, text)
        try:
            if text:
                found = _look(*question) if search is Search.WORD else elsewhere(_look, *question)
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
        settings = services.settings()
        pdf = elsewhere(two_letter_pdf, services.data, settings.game.words, settings.club.name)
        return Response(pdf, mimetype="application/pdf")


def _look(data: DataFolder, list_name: str, search: Search, text: str) -> Found:
    vocabulary = open_vocabulary(data, list_name)
    words = find(vocabulary.lexicon, search, text)
    verdict = vocabulary.verdict(spelled(text)) if search is Search.WORD else ""
    return Found(words[:MOST_SHOWN], len(words), verdict)
