"""The code on a slip, which has eight digits.

The first digit is 1, which marks it as a slip's code. Then come four digits for the player, two for
the turn, and a Luhn check digit.

The code names no game, so a club can print slips in advance. It has only digits, because other
characters are garbled by zbar (the barcode library) and by scanners that act as a keyboard.
"""

import re
from dataclasses import dataclass
from typing import Self

from kiosk.engine.messages import quoted
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

HIGHEST_TURN = 99

# A scanner that acts as a keyboard presses the digit keys. On Belgian and French AZERTY layouts
# those keys type these characters, so turn them back into digits.
_AZERTY = str.maketrans("&é\"'(§è!çà-_", "123456789068")
_CODE = re.compile(r"1(?!0000)[0-9]{4}(?!00)[0-9]{3}")


@dataclass(frozen=True)
class SlipCode:
    """
    >>> str(SlipCode(player=12, turn=3))
    '10012037'
    """

    player: int
    turn: int

    def __str__(self) -> str:
        digits = f"1{self.player:04}{self.turn:02}"
        return digits + check_digit(digits)

    @staticmethod
    def is_valid(text: str) -> bool:
        digits = digits_of(text)
        return bool(_CODE.fullmatch(digits)) and digits[-1] == check_digit(digits[:-1])

    @classmethod
    def parse(cls, text: str) -> Self:
        if not cls.is_valid(text):
            raise KioskError(_("{text} is not the number of a slip.", text=quoted(text)))
        digits = digits_of(text)
        return cls(player=int(digits[1:5]), turn=int(digits[5:7]))


def looks_like_a_code(text: str) -> bool:
    """Whether a typed line came from a scanner, rather than being a rack or a move."""
    digits = digits_of(text)
    return len(digits) > 4 and digits.isdecimal()


def digits_of(text: str) -> str:
    return "".join(text.split()).lower().translate(_AZERTY)


def check_digit(digits: str) -> str:
    """Returns the Luhn check digit.

    Luhn's method doubles every second digit, starting with the last, and then sums all digits.
    """
    total = 0
    for index, digit in enumerate(reversed(digits)):
        value = int(digit) * 2 if index % 2 == 0 else int(digit)
        total += value // 10 + value % 10
    return str(-total % 10)
