"""Prepares a line of text in any script for pygame and reportlab.

Both libraries draw only from left to right, and with one font at a time. So Hebrew and Arabic words
are reversed, and the line is cut into *runs*: pieces that a single font can draw.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from arabic_reshaper import ArabicReshaper

from kiosk.support.fonts import Font, in_order_of_preference

# Says whether a font has a character.
HasCharacter = Callable[[Font, str], bool]

# The Hebrew and Arabic letters. Arabic digits are left out, because they run from left to right.
_LETTER = "[\u0590-\u065f\u066e-\u06ef\u06fa-\u06ff\u0750-\u077f\ufb1d-\ufdff\ufe70-\ufefc]"
# Words that run from right to left, with the spaces, hyphens and full stops between them.
_RIGHT_TO_LEFT = re.compile(f"{_LETTER}+(?:[ \u00a0'\"\u2019.-]+{_LETTER}+)*")
# Do not use the single glyph for "Allah", which the fonts lack. Those letters occur in names such
# as Abdullah.
_ARABIC = ArabicReshaper({"ARABIC LIGATURE ALLAH": False})


class Run(NamedTuple):
    font: Font
    text: str


def runs(line: str, bold: bool, has: HasCharacter) -> list[Run]:
    """Returns the line's runs from left to right. A letter that no font has becomes "?"."""
    fonts = in_order_of_preference(bold)
    if line.isascii():
        return [Run(fonts[0], line)]
    words = re.findall("[^ ]+| +", left_to_right(unicodedata.normalize("NFC", line)))
    parts = [part for word in words for part in _word_runs(word, fonts, has)]
    return [
        Run(font, "".join(part.text for part in neighbours))
        for font, neighbours in groupby(parts, key=lambda part: part.font)
    ]


def left_to_right(line: str) -> str:
    """Rewrites a line so that its Hebrew and Arabic look right when drawn from left to right.

    Arabic letters get their joined forms, each Hebrew or Arabic name is reversed, and vowel marks
    are left out. The rest of the line keeps its order, so a score after a name stays to its right.
    """

    def turned(name: re.Match[str]) -> str:
        joined = _ARABIC.reshape(name[0])
        return "".join(char for char in reversed(joined) if not unicodedata.combining(char))

    return _RIGHT_TO_LEFT.sub(turned, line)


def _word_runs(word: str, fonts: Sequence[Font], has: HasCharacter) -> Iterator[Run]:
    # One font for the whole word looks better than a single letter from another font.
    for font in fonts:
        if all(has(font, character) for character in word):
            yield Run(font, word)
            return
    if len(word) > 1:
        for character in word:
            yield from _word_runs(character, fonts, has)
    elif (plainer := unicodedata.normalize("NFKD", word)) != word:
        # No font has this character, so split it into its base letter and its accents. An accent
        # that no font has is left out.
        yield from _word_runs(plainer, fonts, has)
    elif not unicodedata.combining(word):
        yield Run(fonts[0], "?")
