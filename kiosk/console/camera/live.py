"""The camera's live picture, and the gauges (sharpness, size, light) that help to set it up."""

from dataclasses import dataclass
from statistics import median

from flask import Blueprint, Response, abort, jsonify, render_template

from kiosk.camera.sighting import PictureContents
from kiosk.console.services import Services
from kiosk.drivers.devices import Kind
from kiosk.hall.camera.waiting import Status
from kiosk.support.i18n import _

_MARKS = {Status.JUDGED: "✓", Status.SURE: "✓", Status.LEFT_OUT: "-"}
# The range of each gauge: (the value that shows as empty, the value that shows as full).
_BLUR_MM = (0.7, 0.25)
_PIXELS_PER_MM = (2.0, 4.0)
_BRIGHTNESS = (0.15, 0.75)
_GOOD_ENOUGH = 0.55


@dataclass(frozen=True)
class Gauge:
    name: str
    # How full the gauge is, from 0 to 1.
    value: float
    advice: str

    @property
    def is_good(self) -> bool:
        return self.value >= _GOOD_ENOUGH


def add_routes(blueprint: Blueprint, services: Services) -> None:
    @blueprint.get("/setup")
    def setup() -> str:
        return render_template("camera/setup.html")

    @blueprint.get("/view.jpg")
    def view() -> Response:
        live = services.camera.live or abort(404)
        return Response(live.frame.picture, mimetype="image/jpeg")

    @blueprint.get("/api/live")
    def state() -> Response:
        live = services.camera.live
        contents = live.contents if live else PictureContents()
        # Draw no outlines while slips are being moved, since they would be in the wrong place.
        still = contents.slips if live and not live.frame.is_moving else ()
        slips = [(slip, services.camera.status(slip.code)) for slip in still]
        shown = [(slip, status, _MARKS.get(status, "?")) for slip, status in slips]
        return jsonify(
            has_picture=live is not None,
            outlines=render_template("camera/outlines.html", slips=shown),
            aid=render_template("camera/aid.html", gauges=gauges(contents) if live else None),
            text=_caption(services, [status for _slip, status in slips]),
        )


def status_text(status: Status) -> str:
    return {
        Status.JUDGED: _("judged"),
        Status.SURE: _("read with certainty"),
        Status.UNSURE: _("needs a look"),
        Status.SECOND: _("a second slip"),
        Status.NO_CODE: _("code unreadable"),
        Status.NO_TURN: _("not of an open turn"),
        Status.LEFT_OUT: _("left out"),
    }[status]


def gauges(contents: PictureContents) -> list[Gauge]:
    seen = [slip.marks for slip in contents.slips if slip.marks]
    if not seen:
        return []

    def share(values: list[float], scale: tuple[float, float]) -> float:
        empty, full = scale
        return min(1, max(0, (median(values) - empty) / (full - empty)))

    return [
        Gauge(
            _("Sharpness"),
            share([marks.quality.blur for marks in seen], _BLUR_MM),
            _("Turn the lens until this bar is at its longest, and clean it."),
        ),
        Gauge(
            _("Size"),
            share([marks.quality.pixels_per_mm for marks in seen], _PIXELS_PER_MM),
            _("Bring the camera closer, until six slips just fit."),
        ),
        Gauge(
            _("Light"),
            share([marks.quality.brightness for marks in seen], _BRIGHTNESS),
            _("Put a lamp beside the camera."),
        ),
        Gauge(
            _("All boxes visible"),
            1 - min(1, max(len(marks.hidden) for marks in seen) / 4),
            _("Lay the slips flat and wholly in view, and move a lamp that gives glare."),
        ),
    ]


def _caption(services: Services, statuses: list[Status]) -> str:
    live = services.camera.live
    if live is None:
        health = services.devices.healths()[Kind.CAMERA]
        return f"{Kind.CAMERA.label}: {health.label}. {health.detail}"
    if live.frame.is_moving:
        return _("Waiting for a still picture.")
    counts = (f"{status_text(each)}: {statuses.count(each)}" for each in Status if each in statuses)
    return ", ".join(counts).capitalize() or _("Lay up to six slips under the camera.")
