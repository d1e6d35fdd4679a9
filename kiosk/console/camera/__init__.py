"""The pages on which the jury confirms what the camera has read."""

from flask import Blueprint

from kiosk.console.services import Services


def routes(services: Services) -> Blueprint:
    return Blueprint("camera", __name__, "static", template_folder="templates")
