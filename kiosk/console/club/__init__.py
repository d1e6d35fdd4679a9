"""The secretary's pages: members, paper, games and the season."""

from flask import Blueprint

from kiosk.console.services import Services


def routes(services: Services) -> Blueprint:
    return Blueprint("club", __name__, "static", template_folder="templates")
