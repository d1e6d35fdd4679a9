"""The commands of `kiosk words` that change or describe lists."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress as Bars

from kiosk.cli.options import ANY_PATH, data_option
from kiosk.cli.report import print_table
from kiosk.cli.settings import use_settings
from kiosk.cli.words_rulings import print_overruled
from kiosk.club.rulings import club_rulings, overruled
from kiosk.engine.game import ANY_LENGTH
from kiosk.settings.saving import change_settings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _, whole_number
from kiosk.support.jobs import Progress
from kiosk.words import sentences
from kiosk.words.imported_lists import ImportedLists, Label
from kiosk.words.importer.losses import FewWordsError
from kiosk.words.importer.parts import load
from kiosk.words.importing import (
    ListUpdate,
    NewList,
    check_own_name,
    import_list,
    remove_list,
    update_list,
)
from kiosk.words.library import Library
from kiosk.words.options import LONGEST, SHORTEST, Capitals, ReadingOptions, parse_column
from kiosk.words.overview import overview
from kiosk.words.report import Report

_LENGTH = click.IntRange(SHORTEST, LONGEST)
_json_option = click.option("--json", "as_json", is_flag=True, help="JSON on standard output.")
_anyway_option = click.option(
    "--anyway", is_flag=True, help="Go on even if only a small part of the lines gives a word."
)


@click.command("import")
@click.argument("file", type=ANY_PATH)
@click.option("--name", required=True, help="A list of this name is replaced.")
@click.option("--binding/--not-binding", default=None, help="A word that it lacks is a zero.")
@click.option("--binding-up-to", type=_LENGTH, help="The same, for words up to this length.")
@click.option("--accents/--no-accents", default=True, help="Take reünie as REUNIE (the default).")
@click.option("--joined/--no-joined", help="Take auto's and mee-eten as AUTOS and MEEETEN.")
@click.option("--shortest", type=_LENGTH, default=ReadingOptions.shortest, show_default=True)
@click.option("--longest", type=_LENGTH, default=ReadingOptions.longest, show_default=True)
@click.option(
    "--capitals",
    type=click.Choice([each.value for each in Capitals]),
    default=Capitals.AUTO.value,
    help="Whether entries with a capital are names; by default, only in a list in small letters.",
)
@click.option("--column", default="", help='Where the words are: a number, a letter or "all".')
@click.option("--use", is_flag=True, help="Play the next games with this list.")
@_anyway_option
@_json_option
@data_option
def import_(
    file: Path,
    name: str,
    binding: bool | None,
    binding_up_to: int | None,
    accents: bool,
    joined: bool,
    shortest: int,
    longest: int,
    capitals: str,
    column: str,
    use: bool,
    anyway: bool,
    as_json: bool,
    data: DataFolder,
) -> None:
    """Read a list: text, CSV, xlsx, xls, ods or Hunspell .dic, also inside zip, gzip or tar."""
    use_settings(data)
    check_own_name(name)
    options = ReadingOptions(
        accents, joined, shortest, longest, Capitals(capitals), parse_column(column)
    )
    if binding_up_to is None and binding is not None:
        binding_up_to = ANY_LENGTH if binding else 0

    def read(anyway: bool) -> Label:
        new = NewList(name, load(file), options, binding_up_to, anyway)
        with _progress_bar(name) as progress:
            return import_list(data, new, club_rulings(data), progress)

    label = _asking_if_few_words(read, anyway)
    if use:
        change_settings(data.settings, {"game.words": label.name})
    _print_list(data, label.name, as_json)


@click.command()
@click.argument("name")
@click.option(
    "--add",
    "additions",
    type=ANY_PATH,
    multiple=True,
    metavar="FILE",
    help="Words to add, or a file with + or - before each word.",
)
@click.option("--remove", "removals", type=ANY_PATH, multiple=True, metavar="FILE")
@click.option("--as", "new_name", default="", metavar="NAME", help="Save as a second list.")
@_anyway_option
@_json_option
@data_option
def update(
    name: str,
    additions: tuple[Path, ...],
    removals: tuple[Path, ...],
    new_name: str,
    anyway: bool,
    as_json: bool,
    data: DataFolder,
) -> None:
    """Apply a yearly update. Its files are read with the options of the list's import."""
    use_settings(data)
    added, removed = ({path: load(path)[path] for path in paths} for paths in (additions, removals))

    def read(anyway: bool) -> Label:
        changes = ListUpdate(name, added, removed, new_name, anyway)
        return update_list(data, changes, club_rulings(data))

    _print_list(data, _asking_if_few_words(read, anyway).name, as_json)


@click.command()
@click.argument("name")
@_json_option
@data_option
def report(name: str, as_json: bool, data: DataFolder) -> None:
    """What the import and the updates of a list took and left out."""
    use_settings(data)
    _print_list(data, name, as_json)


@click.command("list")
@_json_option
@data_option
def list_(as_json: bool, data: DataFolder) -> None:
    """The lists to choose from."""
    lists = overview(data, use_settings(data).game.words)
    if as_json:
        click.echo(json.dumps([asdict(each) for each in lists]))
        return
    rows = [
        (
            each.name,
            each.problem or whole_number(each.words),
            sentences.binding(each.binds_up_to),
            _("In use") if each.in_use else "",
        )
        for each in lists
    ]
    print_table((_("Word list"), _("Words"), "", ""), rows)


@click.command()
@click.argument("name")
@data_option
def use(name: str, data: DataFolder) -> None:
    """Play the next games with this list. A game in progress keeps its own."""
    use_settings(data)
    word_list = Library(data).open(name)
    # Save a file by its absolute path, since the kiosk starts in another working directory.
    is_file = Path(name).is_file() and name not in ImportedLists(data)
    change_settings(data.settings, {"game.words": str(Path(name).resolve()) if is_file else name})
    click.echo(_("The next game is played with {name}.", name=word_list.pin.name), err=True)
    print_overruled(overruled(club_rulings(data), word_list))


@click.command()
@click.argument("name")
@click.option("--up-to", type=_LENGTH, help="Longer words that it lacks go to the jury.")
@click.option("--off", is_flag=True, help="Every word that it lacks goes to the jury.")
@data_option
def bind(name: str, up_to: int | None, off: bool, data: DataFolder) -> None:
    """Mark a list as binding: a slip with a word that is not in it scores zero."""
    use_settings(data)
    binds_up_to = 0 if off else up_to or ANY_LENGTH
    ImportedLists(data).bind(name, binds_up_to)
    click.echo(f"{name}: {sentences.binding(binds_up_to)}", err=True)
    print_overruled(overruled(club_rulings(data), Library(data).open(name)))


@click.command()
@click.argument("name")
@data_option
def undo(name: str, data: DataFolder) -> None:
    """Go back to the words from before the last import or update. The binding mark stays."""
    use_settings(data)
    ImportedLists(data).undo(name)
    _print_list(data, name, as_json=False)


@click.command()
@click.argument("name")
@data_option
def remove(name: str, data: DataFolder) -> None:
    """Delete an imported list. Games that were played with it keep their copy."""
    remove_list(data, name, in_use=use_settings(data).game.words)
    click.echo(_("{name} has been deleted.", name=name), err=True)


COMMANDS = (import_, update, report, list_, use, bind, undo, remove)


@contextmanager
def _progress_bar(title: str) -> Iterator[Progress]:
    console = Console(stderr=True)
    with Bars(console=console, transient=True, disable=not console.is_terminal) as bars:
        task = bars.add_task(title, total=1)
        yield lambda done: bars.update(task, completed=done)


def _asking_if_few_words(read: Callable[[bool], Label], anyway: bool) -> Label:
    """Calls `read`. If the list has suspiciously few words, asks the user whether to go on.

    Without a terminal nobody can be asked, so it raises an error that suggests --anyway.
    """
    try:
        return read(anyway)
    except FewWordsError as error:
        question = _("Go on anyway?")
        if sys.stdin.isatty() and click.confirm(f"{error} {question}", err=True):
            return read(True)
        advice = _("Nothing was changed. To go on anyway, add --anyway.")
        raise KioskError(f"{error} {advice}") from error


def _print_list(data: DataFolder, name: str, as_json: bool) -> None:
    label = ImportedLists(data).label(name)
    set_aside = overruled(club_rulings(data), Library(data).open(name))
    if as_json:
        fields = {**asdict(label), "overruled": [asdict(each) for each in set_aside]}
        click.echo(json.dumps(fields, default=str))
        return
    size, binding = sentences.words_counted(label.words), sentences.binding(label.binds_up_to)
    click.echo(f"{label.name}: {size}. {binding}.", err=True)
    _print_report(f"{label.source}: {sentences.imported(label.report)}", label.report)
    for each in label.updates:
        _print_report(f"{each.source}: {sentences.updated(each)}", each.report)
    print_overruled(set_aside)


def _print_report(sentence: str, report: Report) -> None:
    click.echo(sentence, err=True)
    rows = [
        (reason.label, whole_number(tally.count), ", ".join(tally.examples[:5]))
        for reason, tally in report.left_out.items()
    ]
    if rows:
        print_table((_("Left out"), _("How many"), _("For example")), rows)
