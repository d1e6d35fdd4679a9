"""kiosk players"""

import json
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.report import print_table
from kiosk.cli.settings import use_settings
from kiosk.club.member_changes import summary
from kiosk.club.records import open_records
from kiosk.exchange.member_import import preview_members
from kiosk.paper.file_names import FORMATS
from kiosk.paper.publishing import members_file
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile


@click.group()
def players() -> None:
    """The club's members and guests."""


@players.command("import")
@click.argument("file", type=ANY_PATH)
@click.option("--sheet", default="", metavar="NAME", help="The sheet to read, of a workbook.")
@click.option("--preview", is_flag=True, help="Show what would change, and change nothing.")
@data_option
def import_players(file: Path, sheet: str, preview: bool, data: DataFolder) -> None:
    """Add and update members from a workbook or CSV file: all of them, or none."""
    with open_records(data, use_settings(data)) as records:
        listed = preview_members(records, TableFile.read(file, sheet))
        if not preview:
            listed.save(records)
    changes = listed.changes
    shown = [change for change in changes if change.is_real and (preview or change.before)]
    if shown:
        rows = ((change.after.number or "", change.after.name, change) for change in shown)
        print_table((_("Number"), _("Name"), _("Change")), rows)
    click.echo(_("Columns read: {headers}.", headers=", ".join(listed.headers)), err=True)
    click.echo(summary(changes), err=True)
    if preview:
        click.echo(_("Nothing has been saved yet."), err=True)


@players.command("list")
@click.option("--json", "as_json", is_flag=True, help="Write the list to standard output.")
@click.option("--details", is_flag=True, help="Add id, club, category and status to the JSON.")
@data_option
def list_players(as_json: bool, details: bool, data: DataFolder) -> None:
    """Show everyone who has a number."""
    with open_records(data, use_settings(data)) as records:
        members = [member for member in records.register.named() if member.number]
    if as_json:
        brief = [{"number": member.number, "name": member.name} for member in members]
        click.echo(json.dumps([vars(member) for member in members] if details else brief))
    else:
        print_table(
            (_("Number"), _("Name"), _("Club"), _("Category"), _("Status")),
            ((m.number, m.name, m.club, m.category, m.status.label) for m in members),
        )


@players.command()
@click.option("--out", type=ANY_PATH, required=True, metavar="FILE", help="A .pdf, .xlsx or .csv.")
@data_option
def export(out: Path, data: DataFolder) -> None:
    """Write the list of members; `import` reads the workbook and the CSV back."""
    with open_records(data, use_settings(data)) as records:
        if out.suffix[1:].lower() not in FORMATS:
            raise KioskError(_("Let the file's name end in .pdf, .xlsx or .csv."))
        write_whole(out, members_file(records, out.name))
