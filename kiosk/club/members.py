"""Validates a member's details, and compares names."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher

from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.engine.messages import quoted
from kiosk.engine.notation import drop_accents
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.textfiles import without_invisible

LONGEST_TEXT = 60

# Name comparisons ignore these parts of a surname, since lists write them inconsistently.
_PARTICLES = frozenset({"van", "de", "den", "der", "het", "te", "ten", "ter", "vd"})
# Two words count as spellings of one name (Maes, Maas) if their similarity is at least this.
# Similarity runs from 0 to 1.
_ALIKE = 0.75


def checked_member(member: Member) -> Member:
    """Returns the member with its texts normalised. Raises KioskError if a field is invalid."""
    lowest = 0 if member.status is Status.FORMER else 1
    if not lowest <= member.number <= HIGHEST_PLAYER_NUMBER:
        raise KioskError(_("A player's number is 1 to {highest}.", highest=HIGHEST_PLAYER_NUMBER))
    name, club, category = map(short_text, (member.name, member.club, member.category))
    if not name:
        raise KioskError(_("The name is missing."))
    return replace(member, name=name, club=club, category=category)


def short_text(typed: str, longest: int = LONGEST_TEXT) -> str:
    """Normalises a name or label to one line, without invisible characters.

    Raises KioskError if it is too long or unprintable.
    """
    text = " ".join(unicodedata.normalize("NFC", without_invisible(typed)).split())
    if len(text) > longest:
        raise KioskError(
            _("{text} is longer than {limit} characters.", text=quoted(text), limit=longest)
        )
    if not text.isprintable():
        raise KioskError(_("{text} holds a character that cannot be shown.", text=quoted(text)))
    return text


def name_key(name: str) -> tuple[str, ...]:
    """Returns a key for comparing names, which ignores word order, case, accents and commas.

    ``PEETERS, Renée`` and ``Renee Peeters`` get the same key.
    """
    return tuple(sorted(drop_accents(name).casefold().replace(",", " ").split()))


def alphabetical(name: str) -> str:
    """Returns a sort key that ignores accents and case, so that Émile sorts beside Emma."""
    return drop_accents(name).casefold()


def by_name(members: Iterable[Member]) -> dict[tuple[str, ...], list[Member]]:
    """Groups the members by their `name_key`."""
    namesakes: dict[tuple[str, ...], list[Member]] = {}
    for member in members:
        namesakes.setdefault(name_key(member.name), []).append(member)
    return namesakes


def is_same_name(one: str, other: str) -> bool:
    """Whether two names are the same, allowing for initials, extra parts and misspellings.

    >>> is_same_name("A. Peters", "An Peeters-Claes"), is_same_name("Jan Peeters", "An Peeters")
    (True, False)
    """
    # Compare without spaces too, so that "Van den Berg" matches "Vandenberg".
    if "".join(_plain_words(one)) == "".join(_plain_words(other)):
        return True
    shorter, longer = sorted((_name_words(one), _name_words(other)), key=len)
    for word in shorter:
        match = next((each for each in longer if _is_same_word(word, each)), None)
        if match is None:
            return False
        longer.remove(match)
    return bool(shorter)


def _name_words(name: str) -> list[str]:
    """Returns a name's words, longest first, without particles such as "van".

    With this order, full words are matched before initials. Otherwise the initial "A" could use up
    the word that "Anna" should match.
    """
    words = [word for word in _plain_words(name) if word not in _PARTICLES]
    return sorted(words, key=len, reverse=True)


def _plain_words(name: str) -> list[str]:
    return re.findall(r"\w+", drop_accents(name).casefold())


def _is_same_word(one: str, other: str) -> bool:
    if one[0] != other[0]:
        return False
    is_initial = len(one) == 1 or len(other) == 1
    return is_initial or SequenceMatcher(None, one, other).ratio() >= _ALIKE
