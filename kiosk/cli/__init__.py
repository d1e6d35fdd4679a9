"""The `kiosk` command.

It exits with 0 on success, 1 if the answer is "no", and 2 for unusable input, which it explains in
one line. Docstrings and `help` texts of commands are shown to users; `usage.py` translates them.
"""

import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from kiosk.engine.messages import RefusedError
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _

_COMMANDS = (
    "backup",
    "check",
    "classic",
    "demo",
    "display",
    "doctor",
    "games",
    "pin",
    "players",
    "restore",
    "run",
    "season",
    "slips",
    "solve",
    "tournaments",
    "voice",
    "words",
)


class _LazyGroup(click.Group):
    """Imports a command's module only when it is run, so `solve` does not have to load Flask."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"kiosk.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, epilog="kiosk players --help\nKIOSK_LANGUAGE=en kiosk --help")
@click.version_option(package_name="duplicate-kiosk")
def kiosk() -> None:
    """Run an evening of duplicate Scrabble, and keep the club's members, games and season.

    Put --help after a command to read what it does.
    """


def main(arguments: list[str] | None = None) -> NoReturn:
    # The first variable stops pygame from printing a greeting on standard output. The second stops
    # SDL from catching Ctrl-C and SIGTERM.
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may have letters that the locale's encoding lacks. Print those as escapes instead
        # of failing, as Python already does on standard error.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(_run(sys.argv[1:] if arguments is None else arguments))
    except click.Abort:
        click.echo(_("Aborted."), err=True)
        sys.exit(130)
    except (KioskError, RefusedError, OSError) as error:
        click.echo(explain(error), err=True)
        sys.exit(2)


def _run(arguments: list[str]) -> int:
    """Runs a command, and returns its exit code.

    Translating the commands' texts is slow, and only help and usage errors need it. So the commands
    first run untranslated, and without a `--help` option. `--help` then raises a usage error, like
    a wrong argument does, and `explain_usage` handles both in the club's language.
    """
    try:
        return kiosk.main(arguments, "kiosk", standalone_mode=False, help_option_names=[]) or 0
    except click.UsageError as error:
        from kiosk.cli.usage import explain_usage

        explain_usage(kiosk, arguments, error)
        return 0
