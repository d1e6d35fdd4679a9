"""The pages on which the jury confirms what the camera has read."""

from flask import Blueprint

from kiosk.console.camera import confirming, live, trust, uploads
from kiosk.console.camera.errands import Errands
from kiosk.console.services import Services


def routes(services: Services) -> Blueprint:
    room = Blueprint("camera", __name__, "static", template_folder="templates")
    errands = Errands(services)
    confirming.add_routes(room, services)
    live.add_routes(room, services)
    uploads.add_routes(room, services, errands)
    trust.add_routes(room, services, errands)
    return room
