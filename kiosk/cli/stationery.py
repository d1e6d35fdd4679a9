"""The commands of `kiosk slips` that write PDFs to print before an evening, such as blank slips."""

from pathlib import Path

import click

from kiosk.cli.options import (
    data_option,
    out_pdf_option,
)
from kiosk.cli.output import (
    remark,
    write_file,
)
from kiosk.cli.records import club_records
from kiosk.paper import stationery
from kiosk.slips.batch import slip_codes
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import ngettext


@click.command("print", epilog="kiosk slips print --players 1-25,31 --names --out briefjes.pdf")
@click.option(
    "--players",
    default="1-25",
    show_default=True,
    metavar="NUMBERS",
    help="The players' numbers, such as 1-25,31.",
)
@click.option(
    "--turns", default="1-22", show_default=True, metavar="NUMBERS", help="The turns' numbers."
)
@click.option(
    "--style",
    type=click.Choice(stationery.SLIP_STYLES),
    default="compact",
    show_default=True,
    help="Eight compact slips on an A4, or four that the camera can read.",
)
@click.option("--names", is_flag=True, help="Put the members' names on the slips.")
@out_pdf_option
@data_option
def print_slips(
    players: str, turns: str, style: str, names: bool, out: Path, data: DataFolder
) -> None:
    """Write numbered slips as a PDF."""
    with club_records(data) as records:
        write_whole(out, stationery.slips(records, players, turns, style, names))
    count = len(slip_codes(players, turns))
    remark(ngettext("{count} slip is in {file}.", "{count} slips are in {file}.", count, file=out))


@click.command(epilog="kiosk slips sheets --players 1-25 --out scorebladen.pdf")
@click.option(
    "--players",
    default="",
    metavar="NUMBERS",
    help="The players' numbers, such as 1-25,31. Without this, one sheet without a number.",
)
@out_pdf_option
@data_option
def sheets(players: str, out: Path, data: DataFolder) -> None:
    """Write blank score sheets as a PDF."""
    with club_records(data) as records:
        write_file(out, stationery.blank_sheets(records, players))


@click.command()
@out_pdf_option
@data_option
def card(out: Path, data: DataFolder) -> None:
    """Write the scan card, with its two sides of barcodes, as a PDF."""
    with club_records(data) as records:
        write_file(out, stationery.card(records))


@click.command()
@out_pdf_option
@data_option
def guide(out: Path, data: DataFolder) -> None:
    """Write the evening's one-page guide as a PDF."""
    with club_records(data) as records:
        write_file(out, stationery.guide(records))


COMMANDS = (print_slips, sheets, card, guide)
