"""The command `kiosk voice`, which lists the clips that a club can record."""

import click

from kiosk.cli.options import (
    data_option,
)
from kiosk.cli.output import (
    print_table,
    remark,
)
from kiosk.cli.settings import use_settings
from kiosk.drivers.voice.script import Script
from kiosk.drivers.voice.sources import recordings_in
from kiosk.support import i18n
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _


@click.command()
@data_option
def voice(data: DataFolder) -> None:
    """Show what to record to give the kiosk a voice of the club's own."""
    settings = use_settings(data).wall
    folder = data.path / settings.recordings
    recordings = recordings_in(folder)
    rows = []
    for name, text in Script(i18n.language(), settings.call_words()).everything():
        file = recordings.get(name)
        rows.append((file.name if file else f"{name}.wav", text, "x" if file else ""))
    print_table((_("File"), _("Say"), _("Recorded")), rows)
    remark(_("The recordings go in {folder}.", folder=folder))
