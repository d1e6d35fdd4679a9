"""The command `kiosk backup`, which makes a backup."""

from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.settings import use_language
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, copy_whole
from kiosk.support.i18n import _
from kiosk.upkeep.backups.examining import examine_store
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import refuse_vanished_store


@click.command()
@click.option("--out", type=ANY_PATH, metavar="PATH", help="Also copy it to this file or folder.")
@click.option("--keep", is_flag=True, help="Do not let the backups of each turn push it out.")
@data_option
def backup(out: Path | None, keep: bool, data: DataFolder) -> None:
    """Back up the games, members, word lists and settings, also beside a running kiosk."""
    use_language(data)
    refuse_vanished_store(data)
    if not data.store.exists():
        raise KioskError(_("There is nothing to back up in {folder}.", folder=data.path))
    backups = Backups(data)
    made = backups.make(examine_store(data.store), keep)
    if out:
        out = out / made.name if out.is_dir() else out
        copy_whole(made, out)
        # Record the copy as an external backup only if it is on a different disk from the data
        # folder.
        if out.stat().st_dev != made.stat().st_dev:
            backups.note_taken_away(made)
    click.echo(_("Backup: {file}", file=out or made), err=True)
