"""The commands of `kiosk words` that read a list.

They read the list in use, unless `--words` names another.
"""

import json
from dataclasses import asdict
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, words_option
from kiosk.cli.settings import use_settings
from kiosk.club.vocabulary import ClubVocabulary
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.words.library import Library
from kiosk.words.lookup import Search, find, spelled


@click.command()
@words_option
@click.option("--out", type=ANY_PATH, metavar="FILE", help="Else standard output.")
@data_option
def export(words: str | None, out: Path | None, data: DataFolder) -> None:
    """Write a list as one word a line, in capitals, without the club's rulings."""
    settings = use_settings(data)
    index = Library(data).open(words or settings.game.words).lexicon.index
    if out:
        write_whole(out, index)
    else:
        click.echo(index, nl=False)


@click.command()
@click.argument("texts", metavar="WORD...", nargs=-1, required=True)
@words_option
@click.option("--json", "as_json", is_flag=True, help="JSON on standard output.")
@data_option
def check(texts: tuple[str, ...], words: str | None, as_json: bool, data: DataFolder) -> int:
    """Say whether words are good, with a hint for the jury. Exit 1 if one is unknown or refused."""
    vocabulary = _vocabulary(data, words)
    answers = [vocabulary.answer(spelled(text)) for text in texts]
    if as_json:
        click.echo(json.dumps([{**asdict(each), "good": each.is_good} for each in answers]))
    else:
        for each in answers:
            click.echo(f"{each.text} ({each.hint})" if each.hint else each.text, err=True)
    return 0 if all(each.is_good for each in answers) else 1


@click.command()
@click.argument("letters")
@click.option("--shorter", is_flag=True, help="Also words that use only some of the letters.")
@words_option
@data_option
def anagram(letters: str, shorter: bool, words: str | None, data: DataFolder) -> int:
    """The words that these letters make; ? or . is a blank. Exit 1 if there is none."""
    search = Search.WITHIN if shorter else Search.ANAGRAM
    return _print_found(find(_vocabulary(data, words).good_words, search, letters))


@click.command()
@click.argument("pattern")
@words_option
@data_option
def pattern(pattern: str, words: str | None, data: DataFolder) -> int:
    """The words that fit: ? or . is one letter, * any number. Exit 1 if there is none."""
    return _print_found(find(_vocabulary(data, words).good_words, Search.PATTERN, pattern))


@click.command()
@click.option("--out", type=ANY_PATH, required=True, metavar="FILE", help="The PDF to write.")
@words_option
@data_option
def sheet(out: Path, words: str | None, data: DataFolder) -> None:
    """Write the two-letter words on one A4, for the players' tables."""
    # Imported here, so that looking up a word never waits for the PDF library.
    from kiosk.paper.two_letter_pdf import two_letter_pdf

    write_whole(out, two_letter_pdf(data, use_settings(data), words))
    click.echo(_("The two-letter words are in {file}.", file=out), err=True)


COMMANDS = (export, check, anagram, pattern, sheet)


def _vocabulary(data: DataFolder, words: str | None) -> ClubVocabulary:
    return ClubVocabulary(data, use_settings(data), words)


def _print_found(found: list[str]) -> int:
    click.echo("\n".join(found) or _("No word fits."), err=not found)
    return 0 if found else 1
