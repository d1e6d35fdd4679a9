"""The command `kiosk restore`, which restores a backup."""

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
from kiosk.store.lock import only_kiosk
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import finish_restore, newest_good, stage
from kiosk.upkeep.backups.zip_file import read_label


@click.command(epilog="kiosk restore --newest")
@click.argument("file", type=ANY_PATH, required=False, help="The backup to put back.")
@click.option("--newest", is_flag=True, help="Take the newest good backup in the data folder.")
@click.option(
    "--despite-damage",
    is_flag=True,
    help="A last resort: take the file even if its settings or an earlier game cannot be read.",
)
@data_option
def restore(file: Path | None, newest: bool, despite_damage: bool, data: DataFolder) -> None:
    """Put a backup back.

    Stop the kiosk first. The data that is there now is kept aside.
    """
    use_language(data)
    if bool(file) == newest:
        raise KioskError(_("Name a backup file, or give --newest."))
    with only_kiosk(data.lock):
        file = file or _newest(data)
        label = read_label(file)
        stage(data, file, despite_damage)
        earlier = {backup.path for backup in Backups(data).on_card()}
        finish_restore(data)
        made = [backup for backup in Backups(data).on_card() if backup.path not in earlier]
    remark(_("Restored: {backup}", backup=label.describe()))
    for backup in made:
        # A restore backs up the data before and after. The backup from before is marked `kept`.
        if backup.label.kept:
            remark(_("To undo this, restore {file}", file=backup.path))


def _newest(data: DataFolder) -> Path:
    if backup := newest_good(data, Backups(data).all()):
        return backup.path
    raise KioskError(_("There is no good backup in {folder}.", folder=data.backups))
