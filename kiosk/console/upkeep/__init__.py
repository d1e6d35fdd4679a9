"""The pages for the kiosk itself: self-test, settings and backups."""

from flask import Blueprint

from kiosk.console.services import Services


def routes(services: Services) -> Blueprint:
    return Blueprint("upkeep", __name__, "static", template_folder="templates")
