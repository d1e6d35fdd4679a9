"""Shows why a form was refused on the form's own page, so that nothing has to be typed again."""

from collections.abc import Callable
from functools import wraps
from inspect import signature

from flask import current_app, g, make_response, request
from flask.typing import ResponseReturnValue

from kiosk.engine.messages import RefusedError
from kiosk.support.errors import KioskError, explain

_View = Callable[..., ResponseReturnValue]


def refused_on(endpoint: str) -> Callable[[_View], _View]:
    """Decorates a form's route. If the route refuses, the page at `endpoint` is shown again.

    The page's function gets those of the route's arguments that it accepts, such as `game_id`. Its
    template finds the reason for the refusal in `g.refusal`, and what was typed in `request`.
    """

    def decorate(route: _View) -> _View:
        @wraps(route)
        def route_or_page(**arguments: object) -> ResponseReturnValue:
            try:
                return route(**arguments)
            except (KioskError, RefusedError, OSError) as error:
                if isinstance(error, OSError):
                    current_app.logger.warning("%s %s: %s", request.method, request.path, error)
                g.refusal = explain(error)
            page = current_app.view_functions[endpoint]
            taken = signature(page).parameters.keys() & arguments.keys()
            return make_response(page(**{name: arguments[name] for name in taken})), 400

        return route_or_page

    return decorate
