"""Help and usage errors in the club's language.

The commands are written in English, as plain click commands. To show help or an error, the command
line is parsed a second time, by a translated copy of the commands that runs nothing.
"""

import copy
import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import click

from kiosk.cli.settings import use_language
from kiosk.support import i18n
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _, later

Translate = Callable[[str], str]

# These modules of click translate their messages with the standard `gettext` (as `_`) and
# `ngettext`. Those functions read only .mo files, which the kiosk does not have, so they are
# replaced by the kiosk's own. `scripts/update_catalogues.py` lists the messages of click that are
# translated.
_CLICK_MODULES = (
    click.core,
    click.decorators,
    click.exceptions,
    click.formatting,
    click.parser,
    click.types,
)


def explain_usage(root: click.Group, arguments: list[str], error: click.UsageError) -> None:
    """Prints the help if `arguments` ask for it. Otherwise raises `error`, translated."""
    use_language(_data_folder_in(arguments))
    catalogue = i18n.catalogue(i18n.language())
    for module in _CLICK_MODULES:
        vars(module).update(_=catalogue.gettext, ngettext=catalogue.ngettext)

    def raised_by_the_command(**_values: object) -> NoReturn:
        raise error

    commands = translated(root, catalogue.gettext, arguments, raised_by_the_command)
    try:
        commands.main(arguments, "kiosk", standalone_mode=False, help_option_names=["-h", "--help"])
    except click.exceptions.NoArgsIsHelpError as missing_command:
        raise KioskError(missing_command.format_message()) from error
    except click.UsageError as mistake:
        line = " ".join(mistake.format_message().split())
        if not line.endswith((".", "?", "?)")):
            line += "."
        # Click gives no context for an option that lacks its value.
        if mistake.ctx:
            line += " " + _("See '{command} --help'.", command=mistake.ctx.command_path)
        raise KioskError(line) from error


def translated(
    command: click.Command,
    translate: Translate,
    arguments: Sequence[str] = (),
    callback: Callable[..., object] | None = None,
) -> click.Command:
    """Returns a translated copy of `command` and its subcommands.

    Each copy calls `callback` instead of doing the command's work. If `arguments` name one
    subcommand, only that one is copied, so the other subcommands need not be imported.
    """
    context = click.Context(command)
    paragraphs = [
        translate(" ".join(paragraph.split()))
        for paragraph in inspect.cleandoc(command.help or "").split("\n\n")
    ]
    texts: dict[str, Any] = {
        "params": [_translated_parameter(each, context, translate) for each in command.params],
        "help": "\n\n".join(paragraphs),
        "short_help": paragraphs[0],
        "epilog": _examples(command.epilog, translate) if command.epilog else None,
        "options_metavar": _placeholders("[OPTIONS]", translate),
    }
    if not isinstance(command, click.Group):
        return click.Command(command.name, callback=callback, **texts)
    names = command.list_commands(context)
    if arguments and arguments[0] in names:
        names = [arguments[0]]
    subcommands = [
        translated(subcommand, translate, arguments[1:], callback)
        for name in names
        if (subcommand := command.get_command(context, name))
    ]
    metavar = _placeholders("COMMAND ...", translate)
    return click.Group(command.name, subcommands, subcommand_metavar=metavar, **texts)


def _translated_parameter(
    original: click.Parameter, context: click.Context, translate: Translate
) -> click.Parameter:
    assert isinstance(original, click.Option | click.Argument)
    parameter = copy.copy(original)
    parameter.help = translate(original.help) if original.help else None
    if not (isinstance(original, click.Option) and original.is_flag):
        parameter.metavar = _placeholders(original.make_metavar(context), translate)
    if isinstance(original.type, click.IntRange):
        parameter.type = _PlainRange(original.type.min, original.type.max)
    if isinstance(original.type, click.types.IntParamType):
        # Click puts the type's name in its message without translating it.
        parameter.type = copy.copy(parameter.type)
        parameter.type.name = translate(later("whole number"))
    return parameter


class _PlainRange(click.IntRange):
    """Says "1 to 500" where click would say "1<=x<=500"."""

    def _describe_range(self) -> str:
        return _("{least} to {most}", least=self.min, most=self.max)


def _placeholders(text: str, translate: Translate) -> str:
    """Translates a usage text's placeholders: the words in capitals, such as FILE."""
    return re.sub("[A-Z]+", lambda word: translate(word[0]), text)


def _examples(lines: str, translate: Translate) -> str:
    """Puts a heading above a command's epilog, which holds an example on each line."""
    # Click does not wrap a paragraph that starts with \b.
    return f"\b\n{translate(later('For example'))}:\n{textwrap.indent(lines, '  ')}"


def _data_folder_in(arguments: list[str]) -> DataFolder:
    """Returns the folder that `--data` names, even if the rest of the command line is wrong."""
    finder = click.Command(None, params=[click.Option(["--data"])], add_help_option=False)
    found = finder.make_context(
        None, list(arguments), ignore_unknown_options=True, resilient_parsing=True
    )
    return DataFolder.at(found.params["data"])
