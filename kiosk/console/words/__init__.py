"""The pages for word lists, the club's rulings and looking up words."""

from flask import Blueprint

from kiosk.club.documents import shown
from kiosk.club.rulings import ruling_text
from kiosk.console.services import Services
from kiosk.console.words.lists import add_list_pages
from kiosk.console.words.lookup import add_lookup_pages
from kiosk.console.words.rulings import add_ruling_pages
from kiosk.console.words.uploads import add_upload_routes
from kiosk.support.i18n import whole_number
from kiosk.words import sentences


def routes(services: Services) -> Blueprint:
    pages = Blueprint("words", __name__, "static", template_folder="templates")
    helpers = {
        "sentences": sentences,
        "number": whole_number,
        "shown": shown,
        "ruling_text": ruling_text,
    }
    pages.context_processor(lambda: helpers)
    add_lookup_pages(pages, services)
    add_list_pages(pages, services)
    add_upload_routes(pages, services)
    add_ruling_pages(pages, services)
    return pages
