"""The command `kiosk pin`, which sets the console's PIN."""

from pathlib import Path

import click

from kiosk.cli.options import (
    ANY_PATH,
    data_option,
)
from kiosk.cli.output import (
    remark,
)
from kiosk.cli.settings import use_language
from kiosk.console.access import choose_pin
from kiosk.support.files import MEGABYTE, DataFolder
from kiosk.support.i18n import _
from kiosk.tables.textfiles import read_text


@click.command()
@click.option(
    "--from",
    "file",
    type=ANY_PATH,
    metavar="FILE",
    help="Read the PIN from this file.",
)
@data_option
def pin(file: Path | None, data: DataFolder) -> None:
    """Choose the club's own PIN for the console."""
    use_language(data)
    chosen = read_text(file, MEGABYTE) if file else click.prompt(_("New PIN"), err=True)
    choose_pin(data.access, chosen)
    remark(_("The PIN holds from the next start of the kiosk."))
