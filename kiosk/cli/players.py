"""kiosk players"""

import json
from contextlib import closing
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.report import print_table
from kiosk.cli.settings import use_settings
from kiosk.club.merging import merge, summary
from kiosk.club.register import Register
from kiosk.files import DataFolder
from kiosk.i18n import _
from kiosk.paper.member_import import read_members
from kiosk.paper.tables import TableFile
from kiosk.store.database import Database


@click.group()
def players() -> None:
    """The club's members and guests."""


@players.command("import")
@click.argument("file", type=ANY_PATH)
@click.option("--sheet", default="", metavar="NAME", help="The sheet to read, of a workbook.")
@click.option("--preview", is_flag=True, help="Show what would change, and change nothing.")
@data_option
def import_players(file: Path, sheet: str, preview: bool, data: DataFolder) -> None:
    """Add and update members from a CSV or xlsx file: all of them, or none."""
    use_settings(data)
    listed = read_members(TableFile.read(file, sheet))
    with closing(Database(data.store)) as database:
        register = Register(database)
        changes = merge(listed.members, register.named(), file)
        if not preview:
            register.save([change.after for change in changes if change.is_real])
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
    use_settings(data)
    with closing(Database(data.store)) as database:
        members = [member for member in Register(database).named() if member.number]
    if as_json:
        brief = [{"number": member.number, "name": member.name} for member in members]
        click.echo(json.dumps([vars(member) for member in members] if details else brief))
    else:
        print_table(
            (_("Number"), _("Name"), _("Club"), _("Category"), _("Status")),
            ((m.number, m.name, m.club, m.category, m.status.label) for m in members),
        )
