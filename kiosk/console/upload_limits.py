"""Lets a route receive files. An upload that is too large gets an ordinary error message."""

from flask import request
from werkzeug.datastructures import ImmutableMultiDict

from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _


def allow_upload(largest: int, files: int = 1) -> None:
    """Allows `files` files of `largest` bytes each. Call this before the form is read."""
    # The extra megabyte is for the form's other fields.
    request.max_content_length = files * largest + MEGABYTE
    if (request.content_length or 0) > request.max_content_length:
        # Replace the form by an empty one. The page that shows the refusal reads `request.form`,
        # and parsing the oversized request for that would raise a 413 error.
        request.form = ImmutableMultiDict()
        raise KioskError(_("The file is larger than {size} MB.", size=largest // MEGABYTE))
