"""The command `kiosk backup`, which makes a backup."""

from pathlib import Path

import click

from kiosk.cli.options import (
    data_option,
)
from kiosk.cli.output import (
    remark,
)
from kiosk.cli.settings import use_language
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, copy_whole
from kiosk.support.i18n import _
from kiosk.upkeep.backups.examining import examine_store
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import refuse_vanished_store


@click.command(epilog="kiosk backup --out /media/usb/")
@click.option("--out", metavar="PATH", help="Also put a copy in this folder or file.")
@click.option("--keep", is_flag=True, help="Keep it when the automatic backups are cleared out.")
@data_option
def backup(out: str | None, keep: bool, data: DataFolder) -> None:
    """Make a backup of the club's data.

    It holds the games, the members, the word lists and the settings. The kiosk may keep running.
    """
    use_language(data)
    refuse_vanished_store(data)
    if not data.store.exists():
        raise KioskError(_("There is nothing to back up in {folder}.", folder=data.path))
    backups = Backups(data)
    made = backups.make(examine_store(data.store), keep)
    if not out:
        remark(_("Backup: {file}", file=made))
        return
    is_folder = out.endswith("/") or Path(out).is_dir()
    copy = Path(out, made.name) if is_folder else Path(out)
    copy_whole(made, copy)
    remark(_("Backup: {file}", file=copy))
    if copy.stat().st_dev == made.stat().st_dev:
        remark(_("This copy is on the same disk as the club's data. Put it on a USB stick too."))
    else:
        backups.note_taken_away(made)
