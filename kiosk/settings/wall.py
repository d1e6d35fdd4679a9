"""How the wall looks and sounds."""

import re
import unicodedata

from pydantic import Field, field_validator

from kiosk.engine.tiles import IJ
from kiosk.settings.section import Section
from kiosk.support.i18n import _, later
from kiosk.views.wall import WIDEST_MARGIN, ThemeName

_LONGEST_CALL_WORD = 20
_STANDARD_ALPHABET = later(
    "Alfa, Bravo, Charlie, Delta, Echo, Foxtrot, Golf, Hotel, India, Juliett, Kilo, Lima, Mike, "
    "November, Oscar, Papa, Quebec, Romeo, Sierra, Tango, Uniform, Victor, Whiskey, X-ray, "
    "Yankee, Zulu"
)


class WallSettings(Section):
    theme: ThemeName = Field(
        default="dark",
        title=later("Colours of the wall"),
        json_schema_extra={"labels": {"dark": later("dark"), "light": later("light")}},
    )
    margin: int = Field(
        default=0,
        ge=0,
        le=WIDEST_MARGIN,
        title=later("Margin, if the screen cuts off the edges (percent)"),
    )
    alphabet: str = Field(
        default="",
        max_length=600,
        title=later("The club's own call words, such as: Antwerpen, Brugge"),
    )
    show_refused: bool = Field(default=True, title=later("Show refused words to the hall"))
    voice: bool = Field(default=False, title=later("A voice calls the tiles and the word laid"))
    recordings: str = Field(
        default="voice", max_length=200, title=later("Folder with the club's own recordings")
    )

    @field_validator("alphabet")
    @classmethod
    def _one_word_per_letter(cls, text: str) -> str:
        _by_letter(text)
        return text

    def call_words(self) -> dict[str, str]:
        """Maps each letter to its word in the spelling alphabet.

        The club's own words override the standard ones.
        """
        return _by_letter(_(_STANDARD_ALPHABET)) | _by_letter(self.alphabet)


def _by_letter(text: str) -> dict[str, str]:
    """Splits `text` into words, and keys each word by its first letter.

    If `text` has commas, semicolons or line breaks, it is split on those. That allows a word such
    as "New York". Otherwise it is split on spaces.
    """
    text = unicodedata.normalize("NFC", text).strip()
    entries = re.split(r"[,;\n]", text) if re.search(r"[,;\n]", text) else text.split()
    words: dict[str, str] = {}
    for word in filter(None, (" ".join(entry.split()) for entry in entries)):
        letter = IJ if word.startswith("IJ") else unicodedata.normalize("NFD", word)[0].upper()
        if not letter.isalpha() or not 1 < len(word) <= _LONGEST_CALL_WORD:
            raise ValueError(
                _(
                    "The call word {word} must start with a letter and have 2 to {limit} letters.",
                    word=word,
                    limit=_LONGEST_CALL_WORD,
                )
            )
        if letter in words:
            raise ValueError(
                _("{first} and {second} call the same letter.", first=words[letter], second=word)
            )
        words[letter] = word
    return words
