"""Options that several commands share."""

from pathlib import Path

import click

from kiosk.support.files import DataFolder
from kiosk.support.privacy import keep_private

# Turn off click's own path checks, because their messages are in English. The code that reads a
# file reports a missing one itself.
ANY_PATH = click.Path(path_type=Path, readable=False)


def _data_folder(context: click.Context, _option: click.Parameter, path: Path | None) -> DataFolder:
    data = DataFolder.at(path)
    keep_private(data)
    # Set the folder's permissions after the command has run, since the command may create it.
    context.call_on_close(lambda: keep_private(data))
    return data


data_option = click.option(
    "--data",
    type=ANY_PATH,
    callback=_data_folder,
    metavar="DIR",
    help="The data folder; else KIOSK_DATA, else the platform's.",
)
words_option = click.option(
    "--words", metavar="LIST", help="A list's name, or a file, which is binding."
)
rules_option = click.option("--rules", metavar="NAME", help="A rule set's name, or a TOML file.")
