"""The `kiosk slips` commands, which print slips and read them from photos."""

import json
from pathlib import Path

import click

from kiosk.camera.jobs import slips_in_file
from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import Sighting
from kiosk.cli.options import ANY_PATH, data_option, rules_option, words_option
from kiosk.cli.settings import use_settings
from kiosk.cli.stationery import card, guide, out_option, sheets
from kiosk.club.records import open_records
from kiosk.exchange.checking import check_files
from kiosk.paper import stationery
from kiosk.settings.rule_files import load_rules
from kiosk.slips import layout
from kiosk.slips.batch import slip_codes
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, printable, write_whole
from kiosk.support.i18n import _, ngettext
from kiosk.words.built_in import DEFAULT
from kiosk.words.library import Library

json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON to standard output.")


@click.group()
def slips() -> None:
    """Print numbered slips, and read them from photos."""


slips.add_command(sheets)
slips.add_command(card)
slips.add_command(guide)


@slips.command("print")
@click.option("--players", default="1-25", show_default=True, help="Numbers, such as 1-25,31.")
@click.option("--turns", default="1-22", show_default=True)
@click.option(
    "--style", type=click.Choice(stationery.SLIP_STYLES), default="compact", show_default=True
)
@click.option("--names", is_flag=True, help="Print the members' names too.")
@out_option
@data_option
def print_slips(
    players: str, turns: str, style: str, names: bool, out: Path, data: DataFolder
) -> None:
    """Write slips as a PDF: eight compact ones on an A4, or four that the camera can read."""
    settings, codes = use_settings(data), slip_codes(players, turns)
    with open_records(data, settings) as records:
        write_whole(out, stationery.slips(records, players, turns, style, names))
    written = ngettext(
        "{count} slip is in {file}.", "{count} slips are in {file}.", len(codes), file=out
    )
    click.echo(written, err=True)


@slips.command("layout")
@json_option
@data_option
def show_layout(as_json: bool, data: DataFolder) -> None:
    """The camera slip in mm, each box as x, y, width and height from the top left."""
    boxes = {
        "page": layout.PAGE,
        "slips": layout.SLIPS,
        "square": layout.SQUARE,
        "across": layout.ACROSS,
        "down": layout.DOWN,
        "claimed": layout.CLAIMED,
        "asks": layout.ASKS,
        "no_word": layout.NO_WORD,
        "code": layout.QR,
        "markers": layout.MARKERS,
    }
    if as_json:
        click.echo(json.dumps(boxes))
    else:
        for name, value in boxes.items():
            click.echo(f"{name:8} {json.dumps(value)}", err=True)


@slips.command()
@click.argument("images", nargs=-1, required=True, metavar="IMAGE...")
@click.option("--game", type=ANY_PATH, metavar="GAME", help="The game that the slips belong to.")
@rules_option
@words_option
@json_option
@data_option
def read(
    images: tuple[str, ...],
    game: Path | None,
    rules: str | None,
    words: str | None,
    as_json: bool,
    data: DataFolder,
) -> int:
    """Read the slips in photos or scans: JPEG, PNG, TIFF or PDF."""
    word_list = Library(data).open(words or DEFAULT)
    referee = Referee(word_list.lexicon)
    if game:
        chosen = load_rules(rules) if rules else None
        played = check_files(game, None, chosen, word_list.pin, word_list.lexicon).game
        referee = Referee(word_list.lexicon, played)
    exit_code = 0
    for image in images:
        try:
            _read_file(image, referee, as_json)
        except KioskError as error:
            click.echo(error, err=True)
            exit_code = 2
    return exit_code


def _read_file(image: str, referee: Referee, as_json: bool) -> None:
    name = printable(image)
    sightings = list(slips_in_file(Path(image), name))
    if not sightings:
        click.echo(_("No slip was found in {file}.", file=name), err=True)
    for sighting in sightings:
        reading = read_slip(sighting, referee)
        if as_json:
            click.echo(json.dumps({"image": name, **_fields(sighting, reading)}))
        else:
            click.echo(f"{name}: {_line(sighting, reading)}", err=True)


def _fields(sighting: Sighting, reading: Reading) -> dict[str, object]:
    return {
        "player": sighting.code and sighting.code.player,
        "turn": sighting.code and sighting.code.turn,
        "word": reading.word,
        "square": reading.square or None,
        "direction": reading.direction,
        "claimed": reading.claimed,
        "asks": reading.asks,
        "sure": reading.sure,
        "doubts": reading.doubts,
    }


def _line(sighting: Sighting, reading: Reading) -> str:
    code = sighting.code
    whose = _("Player {player}, turn {turn}:", player=code.player, turn=code.turn) if code else ""
    return " ".join(filter(None, (whose, reading.text, *(d.sentence for d in reading.doubts))))
