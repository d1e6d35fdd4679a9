"""The `kiosk words rulings` commands, which list and change the club's rulings."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.report import print_table
from kiosk.cli.settings import use_settings
from kiosk.club.documents import shown
from kiosk.club.rulings import club_rulings, forget_ruling, overruled, rule, rulings_listing
from kiosk.paper.rulings_csv import rulings_csv
from kiosk.store.rulings import Ruling
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.words.library import Library


@click.group()
def rulings() -> None:
    """The rulings that the club remembers. A change counts from the next game."""


@rulings.command("list")
@click.option("--json", "as_json", is_flag=True, help="JSON on standard output.")
@data_option
def list_(as_json: bool, data: DataFolder) -> None:
    """Each ruling, with who gave it and why."""
    in_use = Library(data).open(use_settings(data).game.words)
    given = club_rulings(data)
    set_aside = overruled(given, in_use)
    if as_json:
        fields = [{**asdict(each), "overruled": each in set_aside} for each in given]
        click.echo(json.dumps(fields, default=str))
    else:
        _print_rulings([each for each in given if each not in set_aside])
        print_overruled(set_aside)


@rulings.command("set")
@click.argument("word")
@click.argument("ruling", type=click.Choice(["accepted", "refused"]))
@click.option("--by", "author", default="", metavar="NAME")
@click.option("--reason", default="", metavar="TEXT")
@data_option
def set_(word: str, ruling: str, author: str, reason: str, data: DataFolder) -> None:
    """Give or change a ruling."""
    in_use = Library(data).open(use_settings(data).game.words).pin
    given = rule(data, in_use, word, ruling == "accepted", author, reason)
    click.echo(_("The ruling on {word} counts from the next game.", word=given.word), err=True)


@rulings.command()
@click.argument("word")
@data_option
def forget(word: str, data: DataFolder) -> None:
    """Delete the ruling on a word, so that the word list decides again."""
    use_settings(data)
    forget_ruling(data, word)


@rulings.command()
@click.option("--out", type=ANY_PATH, metavar="FILE", help="Else standard output.")
@data_option
def export(out: Path | None, data: DataFolder) -> None:
    """Write the rulings as CSV for a spreadsheet."""
    use_settings(data)
    if out:
        write_whole(out, rulings_csv(data))
    else:
        click.echo(rulings_csv(data), nl=False)


def print_overruled(set_aside: list[Ruling]) -> None:
    if set_aside:
        click.echo(_("The word list overrules these rulings of the club:"), err=True)
        _print_rulings(set_aside)


def _print_rulings(given: list[Ruling]) -> None:
    listing = rulings_listing(given)
    print_table(listing.header, ([shown(cell) for cell in row] for row in listing.rows))
