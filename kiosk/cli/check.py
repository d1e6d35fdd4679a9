"""The command `kiosk check`, which replays and checks a recorded game."""

from collections.abc import Container
from pathlib import Path

import click

from kiosk.cli.options import (
    ANY_PATH,
    data_option,
    json_option,
    letters_option,
    rules_option,
    slips_option,
    words_option,
)
from kiosk.cli.output import (
    print_document,
    print_standings,
    print_turns,
    remark,
)
from kiosk.cli.settings import use_language
from kiosk.club.classic_report import classic_report
from kiosk.engine.board import Axis
from kiosk.exchange.checking import ANY_LIST, AnyWord, check_files
from kiosk.exchange.game_export import result_json
from kiosk.settings.rule_files import load_rules
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.words.built_in import DEFAULT
from kiosk.words.library import Library


@click.command(epilog="kiosk check game.tsv --slips slips.csv\nkiosk check game.gcg")
@click.argument(
    "game",
    type=ANY_PATH,
    metavar="FILE",
    help="A table with each turn's rack and word, or a classic game in a .gcg file.",
)
@slips_option
@rules_option
@words_option
@click.option("--any-word", is_flag=True, help="Take every word as good.")
@letters_option
@json_option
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
    """Work out the points of a game in a file, without storing it.

    It names each score that differs from the file, and each word that is not in the word list.
    """
    use_language(data)
    if words and any_word:
        raise KioskError(_("Give --words or --any-word, not both."))
    pin = ANY_LIST
    known: Container[str] = AnyWord()
    if not any_word:
        word_list = Library(data).open(words or DEFAULT)
        pin, known = word_list.pin, word_list.lexicon
    chosen = load_rules(rules) if rules else None
    is_chosen, axis = bool(words or any_word), Axis(letters_on)
    checked = check_files(game, slips, chosen, pin, known, is_chosen=is_chosen, axis=axis)
    played, objections = checked.game, checked.objections
    if as_json:
        click.echo(result_json(played), nl=False)
    elif played.rules.classic:
        print_document(classic_report(played, "", None))
    else:
        print_turns(played)
        print_standings(played)
    remark(*objections, *checked.warnings)
    return 1 if objections else 0
