"""What the kiosk knows of a word that the jury has to rule on. A hint is never a verdict.

The hints are about Dutch, and do not depend on the list that the club plays with.
"""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.engine.lexicon import spelling
from kiosk.support.i18n import _, later
from kiosk.words import hint_file


class Kind(StrEnum):
    MISSPELLING = "misspelling"
    NAME = "name"
    ABBREVIATION = "abbreviation"
    # It is written with a hyphen or an apostrophe.
    JOINED = "joined"
    DIMINUTIVE = "diminutive"
    PLURAL = "plural"
    VERB_FORM = "verb"
    ADJECTIVE_FORM = "adjective"
    FEMININE = "feminine"
    COMPOUND = "compound"
    # An open dictionary has it, and no more is known.
    LISTED = "listed"


# For each kind, the text that names the related words and the text that names none.
_TEXTS = {
    Kind.MISSPELLING: (later("known misspelling of {word}"), later("a known misspelling")),
    Kind.NAME: (later("a name: {word}"), later("a name")),
    Kind.ABBREVIATION: (later("an abbreviation: {word}"), later("an abbreviation")),
    Kind.JOINED: (later("written as {word}"), later("has a hyphen or an apostrophe")),
    Kind.DIMINUTIVE: (later("diminutive of {word}"), later("a diminutive")),
    Kind.PLURAL: (later("plural of {word}"), later("a plural")),
    Kind.VERB_FORM: (later("form of the verb {word}"), later("a form of a verb")),
    Kind.ADJECTIVE_FORM: (later("form of {word}"), later("a form of an adjective")),
    Kind.FEMININE: (later("feminine form of {word}"), later("a feminine form")),
    Kind.COMPOUND: (later("compound of {word} and {last}"), later("a compound")),
    Kind.LISTED: (later("found in an open word list"), later("found in an open word list")),
}


@dataclass(frozen=True)
class Hint:
    kind: Kind
    # The words that it is made from, or its right spelling. There may be none.
    related: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """For the jury: "verkleinwoord van DUB"."""
        if not self.related:
            return self.kind_text
        return _(_TEXTS[self.kind][0], word=self.related[0], last=self.related[-1])

    @property
    def kind_text(self) -> str:
        """For the wall, where no word may be given away: "een verkleinwoord"."""
        return _(_TEXTS[self.kind][1])


def hint_for(word: str) -> Hint | None:
    """The hint for a word as it lies on the board, or None if nothing is known of it."""
    if fields := hint_file.look_up(spelling(word).upper()):
        kind, *related = fields
        return Hint(Kind(kind), tuple(related))
    return None
