"""kiosk slips"""

from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.settings import use_settings
from kiosk.files import DataFolder, write_whole
from kiosk.i18n import ngettext
from kiosk.paper.slips_pdf import slips_pdf
from kiosk.slips.batch import slip_codes


@click.group()
def slips() -> None:
    """Numbered slips."""


@slips.command("print")
@click.option("--players", default="1-25", show_default=True, help="Numbers, such as 1-25,31.")
@click.option("--turns", default="1-22", show_default=True)
@click.option("--style", type=click.Choice(["compact"]), default="compact", expose_value=False)
@click.option("--out", type=ANY_PATH, required=True, metavar="FILE", help="The PDF to write.")
@data_option
def print_slips(players: str, turns: str, out: Path, data: DataFolder) -> None:
    """Write slips as a PDF, eight on an A4."""
    use_settings(data)
    codes = slip_codes(players, turns)
    write_whole(out, slips_pdf(codes))
    written = ngettext(
        "{count} slip is in {file}.", "{count} slips are in {file}.", len(codes), file=out
    )
    click.echo(written, err=True)
