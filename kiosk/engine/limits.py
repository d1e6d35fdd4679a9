"""The limits on the names, reasons and points that people enter, in both kinds of game."""

from kiosk.engine.messages import RefusedError

LONGEST_NAME = 60
LONGEST_REASON = 200
MOST_POINTS = 9999


def check_name(name: str) -> None:
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise RefusedError("A name has at most {limit} ordinary characters.", limit=LONGEST_NAME)


def check_reason(reason: str) -> None:
    if len(reason) > LONGEST_REASON or not reason.isprintable():
        raise RefusedError(
            "A reason has at most {limit} ordinary characters.", limit=LONGEST_REASON
        )


def check_points(points: int) -> None:
    if not 0 <= points <= MOST_POINTS:
        raise RefusedError("Give 0 to {most} points.", most=MOST_POINTS)
