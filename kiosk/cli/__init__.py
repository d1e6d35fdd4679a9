"""The `kiosk` command.

It exits with 0 on success, 1 if the answer is "no", and 2 for unusable input, which it explains in
one sentence.
"""

import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from kiosk.engine.messages import RefusedError
from kiosk.support.errors import KioskError, explain

_COMMANDS = (
    "run",
    "display",
    "demo",
    "check",
    "solve",
    "words",
    "players",
    "games",
    "season",
    "tournaments",
    "classic",
    "slips",
    "voice",
    "doctor",
    "backup",
    "restore",
    "pin",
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


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="duplicate-kiosk")
def kiosk() -> None:
    """Run a duplicate Scrabble evening. KIOSK_LANGUAGE=en gives all messages in English."""


def main(arguments: list[str] | None = None) -> NoReturn:
    # The first variable stops pygame from printing a greeting on standard output. The second stops
    # SDL from catching Ctrl-C and SIGTERM.
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    try:
        sys.exit(kiosk.main(arguments, "kiosk", standalone_mode=False) or 0)
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        _fail(error.format_message())
    except (KioskError, RefusedError, OSError) as error:
        _fail(explain(error))


def _fail(sentence: str) -> NoReturn:
    click.echo(sentence, err=True)
    sys.exit(2)
