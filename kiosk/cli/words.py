"""The `kiosk words` command group, for word lists, look-ups and rulings."""

import click

from kiosk.cli import words_lists, words_lookup, words_rulings


@click.group(commands=[*words_lists.COMMANDS, *words_lookup.COMMANDS, words_rulings.rulings])
def words() -> None:
    """Look up words, and manage the word lists and the club's rulings."""
