"""The pages for the kiosk's health, the self-test, and shutting down."""

import io
from typing import Literal

import segno
from flask import Blueprint, Response, jsonify, redirect, render_template, send_file
from flask.typing import ResponseReturnValue

from kiosk.console.refusals import refused_on
from kiosk.console.services import Services
from kiosk.console.upkeep.backups import is_from_before_a_restart
from kiosk.hall.requests import Answer, ConsoleSelfTest, Request
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.support.signals import Signal
from kiosk.upkeep import fault_report

# The self-test's barcode. It has only digits, like a slip's code. It is shorter, so the kiosk
# cannot mistake it for a slip.
TEST_CODE = "12321"

_SHUTTING_DOWN_SECONDS = 30


def add_health_pages(pages: Blueprint, services: Services) -> None:
    upkeep = services.upkeep

    def panels() -> dict[str, object]:
        return {
            "findings": upkeep.health.findings(),
            "test": services.hall.snapshot.controls.self_test,
            "sound_choices": upkeep.devices.sound_choices(),
            "has_camera": services.camera.live is not None,
            "buttons": {
                Button.NEXT: _("NEXT"),
                Button.PAUSE: _("PAUSE"),
                Button.BACK: _("BACK"),
                Button.VIEW: _("VIEW"),
            },
        }

    @pages.get("/")
    def health() -> str:
        return render_template("upkeep/health.html", **panels())

    @pages.get("/api/health")
    def poll() -> Response:
        shown = panels()
        return jsonify(
            testing=shown["test"] is not None,
            camera=shown["has_camera"],
            findings=render_template("upkeep/findings.html", **shown),
            sounds=render_template("upkeep/sounds.html", **shown),
            heard=render_template("upkeep/heard.html", **shown),
        )

    @pages.post("/api/self-test/<any(start, keep, stop):wish>")
    def self_test(wish: Literal["start", "keep", "stop"]) -> Response:
        reply = services.hall.submit(Request(ConsoleSelfTest(wish)))
        if reply.answer is not Answer.DONE:
            raise KioskError(reply.text)
        return jsonify(text="")

    @pages.post("/api/signal/<any(first, second):name>")
    def signal(name: str) -> Response:
        upkeep.devices.try_signal(Signal[name.upper()])
        return jsonify(text="")

    @pages.post("/api/sound/<card>")
    def choose_sound(card: str) -> Response:
        return jsonify(text=upkeep.devices.choose_sound(card))

    @pages.get("/report.txt")
    def report() -> Response:
        content = io.BytesIO(upkeep.report())
        return send_file(content, as_attachment=True, download_name=fault_report.FILE_NAME)

    @pages.get("/test-code.png")
    def test_code() -> Response:
        picture = io.BytesIO()
        segno.make_qr(TEST_CODE).save(picture, kind="png", scale=8)
        return Response(picture.getvalue(), mimetype="image/png")

    @pages.get("/switch-off")
    def ask_to_switch_off() -> str:
        return render_template("upkeep/switch_off.html", done=False, run_id=upkeep.shutdown.run_id)

    @pages.post("/switch-off")
    @refused_on("upkeep.ask_to_switch_off")
    def switch_off() -> ResponseReturnValue:
        if is_from_before_a_restart(services):
            return redirect("/upkeep/", 303)
        upkeep.hall_link.announce(upkeep.shutdown.switch_off(), _SHUTTING_DOWN_SECONDS)
        return render_template("upkeep/switch_off.html", done=True)
