"""The commands `kiosk slips sheets`, `card` and `guide`, which print blank paper."""

from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.settings import use_settings
from kiosk.club.records import open_records
from kiosk.paper import stationery
from kiosk.support.files import DataFolder, write_whole

out_option = click.option(
    "--out", type=ANY_PATH, required=True, metavar="FILE", help="The PDF to write."
)


@click.command()
@click.option("--players", default="", help="Numbers, such as 1-25,31; else one without a name.")
@out_option
@data_option
def sheets(players: str, out: Path, data: DataFolder) -> None:
    """Write blank score sheets as a PDF."""
    with open_records(data, use_settings(data)) as records:
        write_whole(out, stationery.blank_sheets(records, players))


@click.command()
@out_option
@data_option
def card(out: Path, data: DataFolder) -> None:
    """Write the scan card, with its two sides of barcodes, as a PDF."""
    with open_records(data, use_settings(data)) as records:
        write_whole(out, stationery.card(records))


@click.command()
@out_option
@data_option
def guide(out: Path, data: DataFolder) -> None:
    """Write the evening's one-page guide as a PDF."""
    with open_records(data, use_settings(data)) as records:
        write_whole(out, stationery.guide(records))
