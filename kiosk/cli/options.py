"""Options that several commands share. `solve` imports this, so it must stay quick to import."""

from pathlib import Path

import click

from kiosk.engine.board import Axis
from kiosk.support.files import DataFolder
from kiosk.support.privacy import keep_private

# The type of a path that click accepts without checking it. The code that reads or writes the file
# reports any problem, so the message is the same as in the console.
ANY_PATH = click.Path(path_type=Path, readable=False)


def _data_folder(context: click.Context, _option: click.Parameter, path: Path | None) -> DataFolder:
    data = DataFolder.at(path)
    keep_private(data)
    # Make the folder private again after the command has run, since the command may create it.
    context.call_on_close(lambda: keep_private(data))
    return data


data_option = click.option(
    "--data",
    type=ANY_PATH,
    callback=_data_folder,
    metavar="DIR",
    help="The folder with the club's data, if it is not the usual one.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Give the answer as JSON, for another program."
)
words_option = click.option(
    "--words",
    metavar="LIST",
    help="Use this word list: its name, or a file with words. A file is binding.",
)
rules_option = click.option(
    "--rules", metavar="NAME", help="Use this rule set: a name such as french, or a TOML file."
)
slips_option = click.option(
    "--slips",
    type=ANY_PATH,
    metavar="FILE",
    help="A table with the players' slips, or with their points.",
)
letters_option = click.option(
    "--letters-on",
    type=click.Choice([axis.value for axis in Axis]),
    default=Axis.COLUMNS.value,
    show_default=True,
    help="Whether the letter in a square such as H8 names the column or the row.",
)
sheet_option = click.option(
    "--sheet", default="", metavar="NAME", help="The sheet to read, if the workbook has several."
)
out_folder_option = click.option(
    "--out", type=ANY_PATH, required=True, metavar="DIR", help="The folder to write to."
)
out_pdf_option = click.option(
    "--out", type=ANY_PATH, required=True, metavar="FILE", help="The PDF to write."
)
