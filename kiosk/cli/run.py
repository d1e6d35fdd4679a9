"""kiosk run"""

import signal
import threading
from contextlib import suppress
from typing import Literal

import click

from kiosk.cli.options import data_option, words_option
from kiosk.cli.settings import use_settings, with_words
from kiosk.cli.wiring import LOOPBACK, Kiosk, World, open_kiosk
from kiosk.drivers.device import State
from kiosk.files import DataFolder
from kiosk.i18n import _


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True)
@click.option(
    "--host", default=LOOPBACK, show_default=True, help="0.0.0.0 lets the jury's tablets in."
)
@click.option(
    "--wall",
    type=click.Choice(["window", "fullscreen", "none"]),
    default="window",
    show_default=True,
)
@words_option
@data_option
def run(
    port: int,
    host: str,
    wall: Literal["window", "fullscreen", "none"],
    words: str | None,
    data: DataFolder,
) -> None:
    """Run the kiosk: hall, console and wall."""
    settings = with_words(use_settings(data), words)
    stop_on_sigterm()
    with (
        suppress(KeyboardInterrupt),
        open_kiosk(data, settings, World(), host, port, wall) as kiosk,
    ):
        announce(kiosk)
        threading.Event().wait()


def stop_on_sigterm() -> None:
    """As for Ctrl-C, so that the buzzer is switched off and the store is closed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def announce(kiosk: Kiosk) -> None:
    for url in kiosk.urls:
        click.echo(_("Console: {url}", url=url), err=True)
    pin = kiosk.access.fresh_pin or _("the club's own (to change it: kiosk pin)")
    click.echo(_("PIN: {pin}", pin=pin), err=True)
    kiosk.devices.wait_until_tried()
    for name, device in kiosk.devices.by_name.items():
        if device.health.state is State.MISSING:
            click.echo(f"{name}: {device.health.label}. {device.health.detail}", err=True)
    click.echo(_("The kiosk is running. Ctrl-C stops it."), err=True)
