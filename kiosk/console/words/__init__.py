"""The pages for word lists, the club's rulings and looking up words."""

from flask import Blueprint

from kiosk.console.services import Services


def routes(services: Services) -> Blueprint:
    return Blueprint("words", __name__, "static", template_folder="templates")
