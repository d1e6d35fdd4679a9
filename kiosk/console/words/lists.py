"""Choosing the word list in use, and each imported word list's own page."""

from contextlib import suppress

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.club.rulings import club_rulings, overruled
from kiosk.console.refusals import refused_on
from kiosk.console.services import Services
from kiosk.engine.game import ANY_LENGTH
from kiosk.store.rulings import Ruling
from kiosk.support.errors import KioskError
from kiosk.words import built_in
from kiosk.words.imported_lists import ImportedLists, same_name
from kiosk.words.importing import remove_list
from kiosk.words.library import Library
from kiosk.words.options import ReadingOptions
from kiosk.words.overview import overview


def add_list_pages(pages: Blueprint, services: Services) -> None:
    imported = ImportedLists(services.data)

    def known(name: str) -> str:
        """Returns `name` if it is a built-in or imported list. Otherwise it aborts with a 404.

        This check refuses file paths, which would expose any file on the kiosk.
        """
        return name if name in built_in.NAMES or name in imported else abort(404)

    def back_to(name: str) -> ResponseReturnValue:
        return redirect(url_for(".one_list", name=name), 303)

    @pages.get("/lists")
    def lists() -> str:
        in_use = services.settings().game.words
        return render_template(
            "words/lists.html",
            lists=overview(services.data, in_use),
            in_use=in_use,
            options=ReadingOptions(),
            any_length=ANY_LENGTH,
        )

    @pages.get("/lists/<name>")
    def one_list(name: str) -> str:
        label = None if known(name) in built_in.NAMES else imported.label(name)
        set_aside: list[Ruling] = []
        # Ignore a damaged list. Its page must still open, because the undo button is there.
        with suppress(KioskError):
            if label:
                set_aside = overruled(
                    club_rulings(services.data), Library(services.data).open(name)
                )
        return render_template(
            "words/list.html",
            name=name,
            label=label,
            overruled=set_aside,
            is_in_use=same_name(name, services.settings().game.words),
            can_undo=imported.can_undo(name),
            any_length=ANY_LENGTH,
        )

    @pages.get("/lists/<name>/words.txt")
    def export(name: str) -> Response:
        index = Library(services.data).open(known(name)).lexicon.index
        return Response(index, mimetype="text/plain", headers={"Content-Disposition": "attachment"})

    @pages.post("/lists/<name>/use")
    @refused_on("words.lists")
    def use(name: str) -> ResponseReturnValue:
        # Open the list first, so that a damaged one is refused.
        pin = Library(services.data).open(known(name)).pin
        services.change_settings({"game.words": pin.name})
        return redirect(url_for(".lists"), 303)

    @pages.post("/lists/<name>/bind")
    @refused_on("words.one_list")
    def bind(name: str) -> ResponseReturnValue:
        up_to = request.form.get("binds_up_to", type=int)
        imported.bind(name, abort(400) if up_to is None else up_to)
        return back_to(name)

    @pages.post("/lists/<name>/undo")
    @refused_on("words.one_list")
    def undo(name: str) -> ResponseReturnValue:
        imported.undo(name)
        return back_to(name)

    @pages.post("/lists/<name>/remove")
    @refused_on("words.one_list")
    def remove(name: str) -> ResponseReturnValue:
        remove_list(services.data, name, services.settings().game.words)
        return redirect(url_for(".lists"), 303)
