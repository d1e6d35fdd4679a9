"""kiosk pin"""

import click

from kiosk.cli.options import data_option
from kiosk.cli.settings import use_settings
from kiosk.console.access import choose_pin
from kiosk.files import DataFolder
from kiosk.i18n import _


@click.command()
@data_option
def pin(data: DataFolder) -> None:
    """Choose the club's own PIN for the console."""
    use_settings(data)
    choose_pin(data.access, click.prompt(_("New PIN"), err=True).strip())
    click.echo(_("The PIN holds from the next start of the kiosk."), err=True)
