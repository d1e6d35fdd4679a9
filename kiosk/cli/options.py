"""Options that several commands share."""

from pathlib import Path

import click

from kiosk.support.files import DataFolder

# Files are opened, and refused, by their readers, which know the club's language.
ANY_PATH = click.Path(path_type=Path, readable=False)


data_option = click.option(
    "--data",
    type=ANY_PATH,
    callback=lambda _context, _option, path: DataFolder.at(path),
    metavar="DIR",
    help="The data folder; else KIOSK_DATA, else the platform's.",
)
words_option = click.option(
    "--words", metavar="LIST", help="A list's name, or a file, which is binding."
)
rules_option = click.option("--rules", metavar="NAME", help="A rule set's name, or a TOML file.")
