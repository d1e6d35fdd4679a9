"""The command `kiosk voice`, which lists the clips that a club can record."""

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from kiosk.cli.options import data_option
from kiosk.cli.settings import use_settings
from kiosk.drivers.voice.script import Script
from kiosk.drivers.voice.sources import recordings_in
from kiosk.support import i18n
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _


@click.command()
@data_option
def voice(data: DataFolder) -> None:
    """List what to record for a voice of the club's own, and what is recorded."""
    settings = use_settings(data).wall
    folder = data.path / settings.recordings
    recordings = recordings_in(folder)
    table = Table(_("File"), _("Say"), _("Recorded"), box=None)
    for name, text in Script(i18n.language(), settings.call_words()).everything():
        file = recordings.get(name)
        table.add_row(Text(file.name if file else f"{name}.wav"), Text(text), "x" if file else "")
    Console().print(table)
    click.echo(_("The recordings go in {folder}.", folder=folder))
