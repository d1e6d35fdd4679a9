"""The pages on which the jury confirms what the camera has read."""

from flask import Blueprint

from kiosk.console.camera import confirming, live, trust, uploads
from kiosk.console.camera.picture_jobs import PictureJobs
from kiosk.console.services import Services


def routes(services: Services) -> Blueprint:
    blueprint = Blueprint("camera", __name__, "static", template_folder="templates")
    picture_jobs = PictureJobs(services)
    confirming.add_routes(blueprint, services)
    live.add_routes(blueprint, services)
    uploads.add_routes(blueprint, services, picture_jobs)
    trust.add_routes(blueprint, services, picture_jobs)
    return blueprint
