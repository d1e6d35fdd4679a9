"""kiosk check"""

from collections.abc import Container
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, rules_option, words_option
from kiosk.cli.report import print_standings, print_turns
from kiosk.engine.game import ANY_LENGTH, PinnedList
from kiosk.engine.rulesets import rule_set
from kiosk.errors import KioskError
from kiosk.files import DataFolder
from kiosk.i18n import _
from kiosk.paper.game_export import result_json
from kiosk.paper.game_import import check_game
from kiosk.words.library import DEFAULT, Library


class _AnyWord:
    def __contains__(self, word: object) -> bool:
        return True


@click.command()
@click.argument("game", type=ANY_PATH)
@click.option("--slips", type=ANY_PATH, metavar="FILE", help="The players' slips.")
@rules_option
@words_option
@click.option("--any-word", is_flag=True, help="Take every word as good.")
@click.option("--json", "as_json", is_flag=True, help="Write the result to standard output.")
@data_option
def check(
    game: Path,
    slips: Path | None,
    rules: str | None,
    words: str | None,
    any_word: bool,
    as_json: bool,
    data: DataFolder,
) -> int:
    """Replay a recorded game and judge its slips."""
    if words and any_word:
        raise KioskError(_("Give --words or --any-word, not both."))
    pin = PinnedList("any", "", ANY_LENGTH)
    known: Container[str] = _AnyWord()
    if not any_word:
        word_list = Library(data).open(words or DEFAULT)
        pin, known = word_list.pin, word_list.lexicon
    checked = check_game(game, slips, rule_set(rules) if rules else None, pin, known)
    if as_json:
        click.echo(result_json(checked.game), nl=False)
    else:
        print_turns(checked.game)
        print_standings(checked.game)
    for objection in checked.objections:
        click.echo(objection, err=True)
    return 1 if checked.objections else 0
