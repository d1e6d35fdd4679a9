"""The engine's messages and errors, as English templates that the user interfaces translate."""

from collections.abc import Mapping
from dataclasses import dataclass

LONGEST_QUOTE = 30


@dataclass(frozen=True)
class Message:
    """A gettext message id and the values for its ``{fields}``."""

    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return self.template.format_map(self.values)


def message(template: str, /, **values: object) -> Message:
    return Message(template, values)


def quoted(text: str) -> str:
    """Returns user input in quotes for a message, shortened and without unprintable characters."""
    shown = "".join(char if char.isprintable() else " " for char in text[:LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > LONGEST_QUOTE else f'"{shown}"'


class RefusedError(Exception):
    """The rules do not allow a command. The game is left unchanged."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, values)
        super().__init__(str(self.message))


class UnreadableError(RefusedError):
    """The text cannot be parsed as a square, direction, word, rack or board."""


class IllegalMoveError(RefusedError):
    """The move is well formed, but cannot be laid on this board from this rack."""


class UnlistedWordError(RefusedError):
    """The move forms a word that is not in the word list, so a person must accept it first."""


class SecondSlipError(RefusedError):
    """The player has a slip for this turn already."""
