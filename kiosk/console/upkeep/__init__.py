"""The pages for the kiosk itself: health, self-test, date, settings and backups."""

from flask import Blueprint

from kiosk.console.services import Services
from kiosk.console.upkeep.backups import add_backup_pages
from kiosk.console.upkeep.date import add_date_pages
from kiosk.console.upkeep.health import add_health_pages
from kiosk.console.upkeep.settings import add_settings_pages


def routes(services: Services) -> Blueprint:
    pages = Blueprint("upkeep", __name__, "static", template_folder="templates")
    add_health_pages(pages, services)
    add_date_pages(pages, services)
    add_settings_pages(pages, services)
    add_backup_pages(pages, services)
    return pages
