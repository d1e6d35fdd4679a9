"""The `kiosk words rulings` commands, which list and change the club's rulings."""

from dataclasses import asdict
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, json_option
from kiosk.cli.output import print_json, print_list, print_table, remark, write_file_or_print
from kiosk.cli.settings import use_settings
from kiosk.club.rulings import club_rulings, forget_ruling, overruled, rule, rulings_listing
from kiosk.paper.rulings_csv import rulings_csv
from kiosk.store.rulings import Ruling
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.backups.restoring import refuse_vanished_store
from kiosk.words.library import Library
from kiosk.words.lookup import spelled

_word_argument = click.argument("word", help="The word that the ruling is about.")


@click.group()
def rulings() -> None:
    """Show and change the club's rulings on words.

    A change counts from the next game.
    """


@rulings.command("list")
@json_option
@data_option
def list_(as_json: bool, data: DataFolder) -> None:
    """Show each ruling, with who gave it and why."""
    in_use = Library(data).open(use_settings(data).game.words)
    given = club_rulings(data)
    set_aside = overruled(given, in_use)
    if as_json:
        print_json([{**asdict(each), "overruled": each in set_aside} for each in given])
    else:
        listing = rulings_listing([each for each in given if each not in set_aside])
        print_list(listing.header, listing.rows, _("The club has no rulings that count."))
        print_overruled(set_aside)


@rulings.command("set", epilog='kiosk words rulings set qat accepted --reason "Van Dale"')
@_word_argument
@click.argument(
    "ruling", type=click.Choice(["accepted", "refused"]), help="Whether the word is good or not."
)
@click.option("--by", "author", default="", metavar="NAME", help="Who gave the ruling.")
@click.option("--reason", default="", help="The reason for the ruling.")
@data_option
def set_(word: str, ruling: str, author: str, reason: str, data: DataFolder) -> None:
    """Accept or refuse a word."""
    in_use = Library(data).open(use_settings(data).game.words).pin
    refuse_vanished_store(data)
    given = rule(data, in_use, word, ruling == "accepted", author, reason)
    remark(_("The ruling on {word} counts from the next game.", word=given.word))


@rulings.command()
@_word_argument
@data_option
def forget(word: str, data: DataFolder) -> None:
    """Delete the ruling on a word, so that the word list decides again."""
    use_settings(data)
    forget_ruling(data, word)
    remark(_("The ruling on {word} is deleted.", word=spelled(word)))


@rulings.command()
@click.option("--out", type=ANY_PATH, metavar="FILE", help="Write to this file, not to the screen.")
@data_option
def export(out: Path | None, data: DataFolder) -> None:
    """Write the rulings as CSV for a spreadsheet."""
    use_settings(data)
    write_file_or_print(out, rulings_csv(data))


def print_overruled(set_aside: list[Ruling]) -> None:
    if set_aside:
        remark(_("The word list overrules these rulings of the club:"))
        listing = rulings_listing(set_aside)
        print_table(listing.header, listing.rows, err=True)
