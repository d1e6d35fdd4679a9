"""The codes on the scan card, which has a barcode for each character and for a few commands.

A code has six digits. The first is 2 for a character or 3 for a command. The next four hold the
character's code point or the command's number. The last is a Luhn check digit.

A slip's code differs: it has eight digits and starts with 1.
"""

import re
from enum import IntEnum

from kiosk.slips.code import check_digit, digits_of

_CODE = re.compile(r"([23])([0-9]{4})[0-9]")


class CardCommand(IntEnum):
    """The commands on the scan card.

    Their numbers must never change, because they are in the barcodes that clubs have printed.
    """

    NEXT = 1
    PAUSE = 2
    VIEW = 3
    BACK = 4
    # This command erases the last character of the line being typed.
    ERASE_TILE = 5
    # This command erases everything typed so far. If nothing is typed, it cancels the slip that was
    # scanned and is waiting for its points.
    ERASE_RACK = 6
    ENTER = 7
    NEXT_HELD = 8
    MENU = 9
    PILE = 10
    CORRECT_LAST = 11
    YES = 12
    NO = 13


def card_code(meaning: str | CardCommand) -> str:
    """
    >>> card_code("A"), card_code(CardCommand.NEXT)
    ('200659', '300012')
    """
    digits = f"3{meaning:04}" if isinstance(meaning, CardCommand) else f"2{ord(meaning):04}"
    return digits + check_digit(digits)


def parse_card_code(text: str) -> str | CardCommand | None:
    """Returns the character or command that a code stands for, or None if it is no card code."""
    digits = digits_of(text)
    found = _CODE.fullmatch(digits)
    if not found or digits[-1] != check_digit(digits[:-1]):
        return None
    number = int(found[2])
    if found[1] == "3":
        return next((command for command in CardCommand if command == number), None)
    character = chr(number)
    return character if character.isprintable() else None
