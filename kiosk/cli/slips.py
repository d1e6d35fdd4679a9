"""The `kiosk slips` commands, for photos of slips and for PDFs to print (see `stationery.py`)."""

import json
from pathlib import Path

import click

from kiosk.camera.jobs import slips_in_file
from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import Sighting
from kiosk.cli import stationery
from kiosk.cli.options import (
    ANY_PATH,
    data_option,
    json_option,
    rules_option,
    words_option,
)
from kiosk.cli.output import (
    print_json,
    remark,
)
from kiosk.cli.settings import use_language
from kiosk.exchange.checking import check_files
from kiosk.settings.rule_files import load_rules
from kiosk.slips import layout
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, printable
from kiosk.support.i18n import _
from kiosk.words.built_in import DEFAULT
from kiosk.words.library import Library


@click.group(commands=stationery.COMMANDS)
def slips() -> None:
    """Make slips, score sheets and other paper, and read slips from photos."""


@slips.command("layout")
@json_option
@data_option
def show_layout(as_json: bool, data: DataFolder) -> None:
    """Show where the boxes are on a slip for the camera.

    Each box is given as x, y, width and height, in mm from the top left.
    """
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
        print_json(boxes)
    else:
        for name, value in boxes.items():
            click.echo(f"{name:8} {json.dumps(value)}")


@slips.command(epilog="kiosk slips read scan.pdf --game game.tsv")
@click.argument(
    "images", nargs=-1, required=True, metavar="IMAGE...", help="JPEG, PNG, TIFF or PDF files."
)
@click.option(
    "--game",
    type=ANY_PATH,
    metavar="FILE",
    help="The game that the slips belong to. With it, far more readings are sure.",
)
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
    """Read the slips in photos or scans."""
    use_language(data)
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
            remark(str(error))
            exit_code = 2
    return exit_code


def _read_file(image: str, referee: Referee, as_json: bool) -> None:
    name = printable(image)
    sightings = list(slips_in_file(Path(image), name))
    if not sightings:
        remark(_("No slip was found in {file}.", file=name))
    for sighting in sightings:
        reading = read_slip(sighting, referee)
        if as_json:
            print_json({"image": name, **_fields(sighting, reading)})
        else:
            click.echo(f"{name}: {_line(sighting, reading)}")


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
