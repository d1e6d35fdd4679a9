"""The `kiosk players` commands, which import, list and export the members."""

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
@click.option(
    "--rename",
    type=int,
    multiple=True,
    metavar="NUMBER",
    help="The new name on this number is the same person, who keeps their results.",
)
@click.option(
    "--new-person",
    type=int,
    multiple=True,
    metavar="NUMBER",
    help="The new name on this number is someone else, however alike the names are.",
)
@data_option
def import_players(
    file: Path,
    sheet: str,
    preview: bool,
    rename: tuple[int, ...],
    new_person: tuple[int, ...],
    data: DataFolder,
) -> None:
    """Add and update members from a CSV file or a workbook: all of them, or none."""
    renamed = dict.fromkeys(rename, True) | dict.fromkeys(new_person, False)
    with open_records(data, use_settings(data)) as records:
        listed = preview_members(records, TableFile.read(file, sheet)).answered(renamed)
        if not preview:
            listed.save(records)
    changes = listed.changes
    shown = [change for change in changes if change.is_real and (preview or change.before)]
    if shown:
        rows = ((change.after.number or "", change.after.name, change) for change in shown)
        print_table((_("Number"), _("Name"), _("Change")), rows)
    for change in listed.questions:
        if change.earlier_holder and change.before is None:
            sentence = _(
                "{name} on number {number} is a new person. {other} becomes a former member and"
                " keeps their results.",
                name=change.after.name,
                number=change.after.number,
                other=change.earlier_holder.name,
            )
            click.echo(sentence, err=True)
    click.echo(_("Columns read: {headers}.", headers=", ".join(listed.headers)), err=True)
    click.echo(summary(changes), err=True)
    if preview:
        click.echo(_("Nothing has been saved yet."), err=True)


@players.command("list")
@click.option("--json", "as_json", is_flag=True, help="Write the list to standard output.")
@click.option("--details", is_flag=True, help="Add the members' other fields to the JSON.")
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
