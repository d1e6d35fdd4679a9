"""The commands of `kiosk words` that read a word list.

They read the word list in use, unless `--words` names another.
"""

from dataclasses import asdict
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, json_option, out_pdf_option, words_option
from kiosk.cli.output import print_json, remark, write_file_or_print
from kiosk.cli.settings import use_settings
from kiosk.club.vocabulary import ClubVocabulary
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.words.library import Library
from kiosk.words.lookup import Search, find, spelled


@click.command()
@words_option
@click.option("--out", type=ANY_PATH, metavar="FILE", help="Write to this file, not to the screen.")
@data_option
def export(words: str | None, out: Path | None, data: DataFolder) -> None:
    """Write all words of the list.

    Each word is on a line of its own, in capitals. The club's rulings are not applied.
    """
    word_list = Library(data).open(use_settings(data, words).game.words)
    write_file_or_print(out, word_list.lexicon.index)


@click.command(epilog="kiosk words check qat zee")
@click.argument("texts", metavar="WORD...", nargs=-1, required=True, help="The words to look up.")
@words_option
@json_option
@data_option
def check(texts: tuple[str, ...], words: str | None, as_json: bool, data: DataFolder) -> int:
    """Say whether words are good, with a hint for the jury."""
    vocabulary = _vocabulary(data, words)
    answers = [vocabulary.answer(spelled(text)) for text in texts]
    if as_json:
        print_json([{**asdict(each), "good": each.is_good} for each in answers])
    else:
        for each in answers:
            click.echo(f"{each.text} ({each.hint})" if each.hint else each.text)
    return 0 if all(each.is_good for each in answers) else 1


@click.command(epilog="kiosk words anagram tafel..")
@click.argument("letters", help="The letters, with . or ? for a blank.")
@click.option("--shorter", is_flag=True, help="Also show words that use only some of the letters.")
@words_option
@data_option
def anagram(letters: str, shorter: bool, words: str | None, data: DataFolder) -> int:
    """Show the words that these letters make."""
    search = Search.WITHIN if shorter else Search.ANAGRAM
    return _print_found(find(_vocabulary(data, words).good_words, search, letters))


@click.command(epilog="kiosk words pattern 'q..*'")
@click.argument(
    "pattern",
    help="Letters, with . or ? for any one letter and * for any number of them. Put it in quotes.",
)
@words_option
@data_option
def pattern(pattern: str, words: str | None, data: DataFolder) -> int:
    """Show the words that fit a pattern."""
    return _print_found(find(_vocabulary(data, words).good_words, Search.PATTERN, pattern))


@click.command()
@out_pdf_option
@words_option
@data_option
def sheet(out: Path, words: str | None, data: DataFolder) -> None:
    """Write the two-letter words on one A4, for the players' tables."""
    # Imported here, so that looking up a word never waits for the PDF library.
    from kiosk.paper.two_letter_pdf import two_letter_pdf

    write_whole(out, two_letter_pdf(data, use_settings(data), words))
    remark(_("The two-letter words are in {file}.", file=out))


COMMANDS = (export, check, anagram, pattern, sheet)


def _vocabulary(data: DataFolder, words: str | None) -> ClubVocabulary:
    return ClubVocabulary(data, use_settings(data), words)


def _print_found(found: list[str]) -> int:
    click.echo("\n".join(found) or _("No word fits."), err=not found)
    return 0 if found else 1
