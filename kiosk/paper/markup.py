"""Documents as HTML. The console and the website show them with the same macros and styles."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kiosk.club.documents import shown
from kiosk.support.i18n import _, language

TEMPLATES = Path(__file__).with_name("templates")


@cache
def templates() -> Environment:
    loader = FileSystemLoader(TEMPLATES)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    environment.globals.update(_=_, language=language, shown=shown)
    return environment
