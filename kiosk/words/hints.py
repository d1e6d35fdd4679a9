"""Hints for the jury about a word that needs a ruling. A hint never decides anything.

The hints are about Dutch, and do not depend on the list that the club plays with.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from kiosk.engine.lexicon import spelling
from kiosk.support.i18n import _, later
from kiosk.words import hint_file
from kiosk.words.compounds import particle_cuts, parts_of

# In the hints file, this marks a word that gets no hint. Such a word would otherwise be mistaken
# for a compound.
NO_HINT = "none"
_LONGEST_WORD = 21
# A verb that starts with one of these seldom gets a second prefix, such as AF or UIT. So a word of
# that form is not reported as a compound.
_PREFIXES = ("BE", "GE", "HER", "ONT", "VER")


class Kind(StrEnum):
    MISSPELLING = "misspelling"
    NAME = "name"
    # The word is written with a capital, so it may be a name or derived from one, like Belgisch.
    CAPITALISED = "capitalised"
    ABBREVIATION = "abbreviation"
    # The word is normally written with a hyphen or an apostrophe.
    JOINED = "joined"
    # The word is known only as part of a phrase, like "qualitate qua".
    PHRASE = "phrase"
    DIMINUTIVE = "diminutive"
    PLURAL = "plural"
    VERB_FORM = "verb"
    ADJECTIVE_FORM = "adjective"
    FEMININE = "feminine"
    COMPOUND = "compound"
    # The word is in the OpenTaal dictionary or the default list, and nothing more is known.
    LISTED = "listed"
    # The word occurs only in a source whose spelling nobody has checked.
    UNCHECKED = "unchecked"


# Maps each kind of hint to two texts. The first names the related words ("plural of AAP"), and the
# second does not ("a plural").
_TEXTS = {
    Kind.MISSPELLING: (later("known misspelling of {word}"), later("a known misspelling")),
    Kind.NAME: (later("a name: {word}"), later("a name")),
    Kind.CAPITALISED: (later("written as {word}"), later("has a capital")),
    Kind.ABBREVIATION: (later("an abbreviation: {word}"), later("an abbreviation")),
    Kind.JOINED: (later("written as {word}"), later("has a hyphen or an apostrophe")),
    Kind.PHRASE: (later("part of the phrase {word}"), later("part of a phrase")),
    Kind.DIMINUTIVE: (later("diminutive of {word}"), later("a diminutive")),
    Kind.PLURAL: (later("plural of {word}"), later("a plural")),
    Kind.VERB_FORM: (later("form of the verb {word}"), later("a form of a verb")),
    Kind.ADJECTIVE_FORM: (later("form of {word}"), later("a form of an adjective")),
    Kind.FEMININE: (later("feminine form of {word}"), later("a feminine form")),
    Kind.COMPOUND: (later("compound of {word} and {last}"), later("a compound")),
    Kind.LISTED: (later("found in an open word list"), later("found in an open word list")),
    Kind.UNCHECKED: (later("only in an unchecked list"), later("only in an unchecked list")),
}


@dataclass(frozen=True)
class Hint:
    kind: Kind
    # The words that this word is derived from, or its correct spelling. May be empty.
    related: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """The full hint, for the jury, such as "diminutive of DUB"."""
        if not self.related:
            return self.kind_text
        return _(_TEXTS[self.kind][0], word=self.related[0], last=self.related[-1])

    @property
    def kind_text(self) -> str:
        """The hint without related words, such as "a diminutive". The wall may show this text."""
        return _(_TEXTS[self.kind][1])


# The desk asks for the hints of all its words several times a second, and one hint can take
# milliseconds to find.
@lru_cache(maxsize=2000)
def hint_for(word: str) -> Hint | None:
    """The hint for a word as it lies on the board, or None if nothing is known of it."""
    letters = spelling(word).upper()
    if not letters.isalpha() or len(letters) > _LONGEST_WORD:
        return None
    if fields := hint_file.look_up(letters):
        kind, *related = fields
        return None if kind == NO_HINT else Hint(Kind(kind), tuple(related))
    parts = parts_of(letters) or _particle_and_verb(letters)
    return Hint(Kind.COMPOUND, parts) if parts else None


def _particle_and_verb(word: str) -> tuple[str, str] | None:
    for particle, rest in particle_cuts(word):
        match hint_file.look_up(rest):
            case [Kind.VERB_FORM, verb] if not verb.startswith(_PREFIXES):
                return particle, rest
    return None
