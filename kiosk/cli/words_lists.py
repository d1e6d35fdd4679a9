"""The commands of `kiosk words` that change or describe word lists."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress as Bars

from kiosk.cli.options import ANY_PATH, data_option, json_option
from kiosk.cli.output import confirm, print_json, print_table, remark
from kiosk.cli.settings import use_settings
from kiosk.cli.words_rulings import print_overruled
from kiosk.club.rulings import club_rulings, overruled
from kiosk.engine.game import ANY_LENGTH
from kiosk.settings.saving import change_settings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _, whole_number
from kiosk.support.progress import Progress
from kiosk.words import sentences
from kiosk.words.imported_lists import ImportedLists, Label
from kiosk.words.importer.files import load
from kiosk.words.importer.losses import FewWordsError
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
_BINDING_UP_TO_HELP = "Binding only for words up to this length. The jury decides on longer ones."
_name_argument = click.argument("name", help="The list's name in 'kiosk words list'.")
_anyway_option = click.option(
    "--anyway", is_flag=True, help="Go on even if only a small part of the lines gives a word."
)


@click.command("import", epilog="kiosk words import swl.zip --name SWL --binding-up-to 13 --use")
@click.argument(
    "file",
    type=ANY_PATH,
    help="A text file, a CSV file, a workbook or a Hunspell .dic file. It may be inside a zip, gzip"
    " or tar file.",
)
@click.option(
    "--name",
    required=True,
    metavar="NAME",
    help="A name for the list. A list that has this name is replaced.",
)
@click.option(
    "--binding/--not-binding",
    default=None,
    help="Whether a word that is not in the list scores zero. If not, the jury decides.",
)
@click.option("--binding-up-to", type=_LENGTH, metavar="LENGTH", help=_BINDING_UP_TO_HELP)
@click.option(
    "--accents/--no-accents",
    default=True,
    show_default=True,
    help="Take reünie as REUNIE, or leave such words out.",
)
@click.option(
    "--joined/--no-joined",
    show_default=True,
    help="Take auto's and mee-eten as AUTOS and MEEETEN, or leave such words out.",
)
@click.option(
    "--shortest",
    type=_LENGTH,
    default=ReadingOptions.shortest,
    show_default=True,
    metavar="LENGTH",
    help="Leave out shorter words.",
)
@click.option(
    "--longest",
    type=_LENGTH,
    default=ReadingOptions.longest,
    show_default=True,
    metavar="LENGTH",
    help="Leave out longer words.",
)
@click.option(
    "--capitals",
    type=click.Choice([each.value for each in Capitals]),
    default=Capitals.AUTO.value,
    show_default=True,
    help="Leave out entries with a capital as names, or keep them as words. With auto they are"
    " names only in a list in small letters.",
)
@click.option(
    "--column",
    default="",
    metavar="COLUMN",
    help='The column with the words: a number, a letter or "all".',
)
@click.option("--use", is_flag=True, help="Play the next games with this list.")
@_anyway_option
@json_option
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
    """Import a word list from a file."""
    use_settings(data)
    check_own_name(name)
    if binding is False and binding_up_to:
        raise KioskError(_("Give --not-binding or --binding-up-to, not both."))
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
    _describe_list(data, label.name, as_json, err=True)


@click.command(epilog="kiosk words update SWL --add nieuw.txt --remove geschrapt.txt")
@_name_argument
@click.option(
    "--add",
    "additions",
    type=ANY_PATH,
    multiple=True,
    metavar="FILE",
    help="A file with words to add, or with + or - before each word.",
)
@click.option(
    "--remove",
    "removals",
    type=ANY_PATH,
    multiple=True,
    metavar="FILE",
    help="A file with words to remove.",
)
@click.option(
    "--as",
    "new_name",
    default="",
    metavar="NAME",
    help="Save the result under this name, and leave the list as it is.",
)
@_anyway_option
@json_option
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
    """Add words to a list or remove them, as in a yearly update.

    The files are read with the options with which the list was imported.
    """
    use_settings(data)
    added, removed = ({path: load(path)[path] for path in paths} for paths in (additions, removals))

    def read(anyway: bool) -> Label:
        changes = ListUpdate(name, added, removed, new_name, anyway)
        return update_list(data, changes, club_rulings(data))

    _describe_list(data, _asking_if_few_words(read, anyway).name, as_json, err=True)


@click.command()
@_name_argument
@json_option
@data_option
def report(name: str, as_json: bool, data: DataFolder) -> None:
    """Show what was taken and left out when a list was imported or updated."""
    use_settings(data)
    _describe_list(data, name, as_json, err=False)


@click.command("list")
@json_option
@data_option
def list_(as_json: bool, data: DataFolder) -> None:
    """Show the word lists to choose from."""
    lists = overview(data, use_settings(data).game.words)
    if as_json:
        print_json([asdict(each) for each in lists])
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
    print_table((_("Word list"), _("Words"), _("Binding"), _("Remark")), rows)


@click.command()
@_name_argument
@data_option
def use(name: str, data: DataFolder) -> None:
    """Play the next games with this list. A game in progress keeps its own."""
    use_settings(data)
    word_list = Library(data).open(name)
    # Save a file by its absolute path, since the kiosk starts in another working directory.
    is_file = Path(name).is_file() and name not in ImportedLists(data)
    change_settings(data.settings, {"game.words": str(Path(name).resolve()) if is_file else name})
    remark(_("The next game is played with {name}.", name=word_list.pin.name))
    print_overruled(overruled(club_rulings(data), word_list))


@click.command()
@_name_argument
@click.option("--up-to", type=_LENGTH, metavar="LENGTH", help=_BINDING_UP_TO_HELP)
@click.option("--off", is_flag=True, help="Not binding: the jury decides on words that it lacks.")
@data_option
def bind(name: str, up_to: int | None, off: bool, data: DataFolder) -> None:
    """Make a list binding: a word that is not in it scores zero."""
    use_settings(data)
    if up_to and off:
        raise KioskError(_("Give --up-to or --off, not both."))
    binds_up_to = 0 if off else up_to or ANY_LENGTH
    ImportedLists(data).bind(name, binds_up_to)
    remark(f"{name}: {sentences.binding(binds_up_to)}")
    print_overruled(overruled(club_rulings(data), Library(data).open(name)))


@click.command()
@_name_argument
@data_option
def undo(name: str, data: DataFolder) -> None:
    """Undo the last import or update of a list.

    Whether the list is binding does not change.
    """
    use_settings(data)
    ImportedLists(data).undo(name)
    _describe_list(data, name, as_json=False, err=True)


@click.command()
@_name_argument
@data_option
def remove(name: str, data: DataFolder) -> None:
    """Delete an imported list. Games that were played with it keep their copy."""
    remove_list(data, name, in_use=use_settings(data).game.words)
    remark(_("{name} has been deleted.", name=name))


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
        if sys.stdin.isatty() and confirm(f"{error} {question}"):
            return read(True)
        advice = _("Nothing was changed. To go on anyway, add --anyway.")
        raise KioskError(f"{error} {advice}") from error


def _describe_list(data: DataFolder, name: str, as_json: bool, err: bool) -> None:
    label = ImportedLists(data).label(name)
    set_aside = overruled(club_rulings(data), Library(data).open(name))
    if as_json:
        print_json({**asdict(label), "overruled": [asdict(each) for each in set_aside]})
        return
    size, binding = sentences.words_counted(label.words), sentences.binding(label.binds_up_to)
    click.echo(f"{label.name}: {size}. {binding}.", err=err)
    _print_report(f"{label.source}: {sentences.imported(label.report)}", label.report, err)
    for each in label.updates:
        _print_report(f"{each.source}: {sentences.updated(each)}", each.report, err)
    print_overruled(set_aside)


def _print_report(sentence: str, report: Report, err: bool) -> None:
    click.echo(sentence, err=err)
    rows = [
        (reason.label, whole_number(tally.count), ", ".join(tally.examples[:5]))
        for reason, tally in report.left_out.items()
    ]
    if rows:
        print_table((_("Left out"), _("How many"), _("For example")), rows, err)
