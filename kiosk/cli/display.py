"""The command `kiosk display`, which shows the wall of a running kiosk."""

import re
import secrets
import signal
from contextlib import closing, suppress
from typing import get_args
from urllib.parse import urlsplit

import click

from kiosk.cli.options import data_option
from kiosk.display.every_screen import show_on_every_screen
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.views.wall import WIDEST_MARGIN, ThemeName


@click.command(epilog="kiosk display --url scrabble.local:8080 --fullscreen")
@click.option(
    "--url",
    default="http://127.0.0.1:8080",
    show_default=True,
    metavar="ADDRESS",
    help="The kiosk's address, which is that of its console.",
)
@click.option("--fullscreen", is_flag=True, help="Fill the screen. F11 switches this on and off.")
@click.option(
    "--every-screen", is_flag=True, help="Show a whole wall on each screen. This needs sway."
)
@click.option(
    "--theme", type=click.Choice(get_args(ThemeName)), help="Make this screen dark or light."
)
@click.option(
    "--margin",
    type=click.IntRange(0, WIDEST_MARGIN),
    metavar="PERCENT",
    help="Leave a margin, if this screen cuts off the edges.",
)
@data_option
def display(
    url: str,
    fullscreen: bool,
    every_screen: bool,
    theme: ThemeName | None,
    margin: int | None,
    data: DataFolder,
) -> None:
    """Show the wall of a kiosk that runs here or elsewhere.

    On another machine it first shows a code, which the jury types under Kiosk > Screens.
    The keyboard works only on the kiosk's own machine, with its data folder.
    """
    host, port = _host_and_port(url)
    if every_screen:
        show_on_every_screen((host, port, data.wall_token, screen_key(data)), theme, margin)
        return

    from kiosk.display.link import HallLink
    from kiosk.display.wall import Overrides
    from kiosk.display.window import has_screen, show_wall

    if not has_screen():
        raise KioskError(_("There is no screen to show the wall on."))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    link = HallLink(host, port, data.wall_token, screen_key(data))
    with suppress(KeyboardInterrupt), closing(link):
        show_wall(link, "fullscreen" if fullscreen else "window", Overrides(theme, margin))


def screen_key(data: DataFolder) -> str:
    """Returns the secret by which a kiosk recognises this screen, creating it on first use."""
    path = data.path / "screen-key"
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{64}", key := path.read_text()):
            return key
    key = secrets.token_hex(32)
    # Ignore a failure to save the key. The screen still works, but the jury must let it in again
    # after each start.
    with suppress(OSError):
        write_whole(path, key.encode(), mode=0o600)
    return key


def _host_and_port(url: str) -> tuple[str, int]:
    """Parses a URL as a browser does: "http://" may be left out, and the default port is 80."""
    url = url.strip()
    with suppress(ValueError):
        parts = urlsplit(url if "//" in url else f"http://{url}")
        if parts.scheme == "http" and parts.hostname and url.isprintable() and " " not in url:
            return parts.hostname, parts.port or 80
    raise KioskError(_("{url} is no address such as http://scrabble.local:8080.", url=url))
