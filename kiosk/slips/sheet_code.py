"""The code on a score sheet: the digit 4, four digits for the player, and a Luhn check digit."""

import re

from kiosk.slips.code import check_digit, digits_of

_CODE = re.compile(r"4(?!0000)[0-9]{5}")


def sheet_code(player: int) -> str:
    """
    >>> sheet_code(12)
    '400127'
    """
    digits = f"4{player:04}"
    return digits + check_digit(digits)


def parse_sheet_code(text: str) -> int | None:
    """Returns the player's number, or None if the text is not a score sheet's code."""
    digits = digits_of(text)
    is_valid = _CODE.fullmatch(digits) and digits[-1] == check_digit(digits[:-1])
    return int(digits[1:5]) if is_valid else None
