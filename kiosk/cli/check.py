"""kiosk check"""

from collections.abc import Container
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, rules_option, words_option
from kiosk.cli.report import print_document, print_standings, print_turns
from kiosk.club.classic_report import classic_report
from kiosk.engine.board import Axis
from kiosk.engine.game import ANY_LENGTH, Game, PinnedList
from kiosk.engine.standings import doubtful_words
from kiosk.errors import KioskError
from kiosk.files import DataFolder
from kiosk.i18n import _
from kiosk.paper import gcg_reading
from kiosk.paper.game_export import result_json
from kiosk.paper.game_import import replay_record
from kiosk.paper.game_record import read_record
from kiosk.paper.gcg_import import GcgReplay
from kiosk.paper.tables import TableFile
from kiosk.settings.rule_files import load_rules
from kiosk.textfiles import read_bytes
from kiosk.words.library import DEFAULT, Library

letters_option = click.option(
    "--letters-on",
    type=click.Choice([axis.value for axis in Axis]),
    default=Axis.COLUMNS.value,
    help="Where the board of whoever typed the files has its letters.",
)


class _AnyWord:
    def __contains__(self, word: object) -> bool:
        return True


@click.command()
@click.argument("game", type=ANY_PATH)
@click.option("--slips", type=ANY_PATH, metavar="FILE", help="The players' slips.")
@rules_option
@words_option
@click.option("--any-word", is_flag=True, help="Take every word as good.")
@letters_option
@click.option("--json", "as_json", is_flag=True, help="Write the result to standard output.")
@data_option
def check(
    game: Path,
    slips: Path | None,
    rules: str | None,
    words: str | None,
    any_word: bool,
    letters_on: str,
    as_json: bool,
    data: DataFolder,
) -> int:
    """Replay a recorded game and judge its slips, or a classic game in a .gcg file."""
    if words and any_word:
        raise KioskError(_("Give --words or --any-word, not both."))
    pin = PinnedList("any", "", ANY_LENGTH)
    known: Container[str] = _AnyWord()
    if not any_word:
        word_list = Library(data).open(words or DEFAULT)
        pin, known = word_list.pin, word_list.lexicon
    chosen = load_rules(rules) if rules else None
    if game.suffix.lower() == gcg_reading.SUFFIX:
        if slips:
            raise KioskError(_("A classic game has no slips."))
        content = read_bytes(game, gcg_reading.LARGEST_GCG)
        replayed = GcgReplay(gcg_reading.read_gcg(game, content, chosen), pin, known)
        played, objections = replayed.game, replayed.objections
        # A word that nobody challenged stands, so the list is asked only if one is named.
        objections += _unlisted(played) if words else []
    else:
        files = TableFile.read(game), TableFile.read(slips) if slips else None
        record = read_record(*files, chosen, Axis(letters_on))
        if words or any_word:
            record.listed.clear()
        checked = replay_record(record, pin, known)
        played, objections = checked.game, checked.objections
    if doubtful := ", ".join(doubtful_words(played)):
        objections.append(_("Counted as zero until the jury rules: {words}.", words=doubtful))
    if as_json:
        click.echo(result_json(played), nl=False)
    elif played.rules.classic:
        print_document(classic_report(played, "", None))
    else:
        print_turns(played)
        print_standings(played)
    for objection in objections:
        click.echo(objection, err=True)
    return 1 if objections else 0


def _unlisted(game: Game) -> list[str]:
    laid = (word for turn in game.turns if turn.laid for word in turn.laid.placement.words)
    return [
        _("{word} is not in the word list.", word=word)
        for word in dict.fromkeys(laid)
        if not game.listed[word]
    ]
