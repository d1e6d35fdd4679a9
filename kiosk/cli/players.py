"""The `kiosk players` commands, which import, list and export the members."""

from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, json_option, sheet_option
from kiosk.cli.output import print_json, print_list, print_table, remark, write_file
from kiosk.cli.records import club_records
from kiosk.club.member_changes import summary
from kiosk.exchange.member_import import preview_members
from kiosk.paper.file_names import FORMATS
from kiosk.paper.publishing import members_file
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile


@click.group()
def players() -> None:
    """List, import and export the club's members."""


@players.command("import", epilog="kiosk players import leden.xlsx --preview")
@click.argument(
    "file", type=ANY_PATH, help="A workbook or a CSV file, with a number and a name in each row."
)
@sheet_option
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
    """Add and update members from a file.

    If one row cannot be read, nothing is changed.
    """
    with club_records(data) as records:
        if both := sorted(set(rename) & set(new_person)):
            raise KioskError(
                _("Give --rename or --new-person for {number}, not both.", number=both[0])
            )
        renamed = dict.fromkeys(rename, True) | dict.fromkeys(new_person, False)
        listed = preview_members(records, TableFile.read(file, sheet)).answered(renamed)
        if not preview:
            listed.save(records)
    changes = listed.changes
    shown = [change for change in changes if change.is_real and (preview or change.before)]
    if shown:
        rows = ((change.after.number or "", change.after.name, str(change)) for change in shown)
        print_table((_("Number"), _("Name"), _("Change")), rows, err=not preview)
    for change in listed.questions:
        if change.earlier_holder and change.before is None:
            sentence = _(
                "{name} on number {number} is a new person. {other} becomes a former member and"
                " keeps their results.",
                name=change.after.name,
                number=change.after.number,
                other=change.earlier_holder.name,
            )
            remark(sentence)
    remark(_("Columns read: {headers}.", headers=", ".join(listed.headers)))
    remark(summary(changes))
    if preview:
        remark(_("Nothing has been saved yet."))


@players.command("list")
@json_option
@click.option("--details", is_flag=True, help="With --json: also give club, category and status.")
@data_option
def list_players(as_json: bool, details: bool, data: DataFolder) -> None:
    """Show the members and guests who have a number."""
    with club_records(data) as records:
        members = [member for member in records.register.named() if member.number]
    if as_json:
        brief = [{"number": member.number, "name": member.name} for member in members]
        print_json([vars(member) for member in members] if details else brief)
    else:
        header = (_("Number"), _("Name"), _("Club"), _("Category"), _("Status"))
        rows = [(m.number, m.name, m.club, m.category, m.status.label) for m in members]
        print_list(header, rows, _("No members are stored in {folder}.", folder=data.path))


@players.command(epilog="kiosk players export --out leden.xlsx")
@click.option(
    "--out",
    type=ANY_PATH,
    required=True,
    metavar="FILE",
    help="The file to write. Its name ends in .pdf, .xlsx or .csv.",
)
@data_option
def export(out: Path, data: DataFolder) -> None:
    """Write the list of members.

    You can change the workbook or the CSV file, and import it again.
    """
    with club_records(data) as records:
        if out.suffix[1:].lower() not in FORMATS:
            raise KioskError(_("Let the file's name end in .pdf, .xlsx or .csv."))
        write_file(out, members_file(records, out.name))
