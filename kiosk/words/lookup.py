"""Finding words by their letters, or by a pattern."""

import re
from collections import Counter
from enum import StrEnum

from kiosk.engine.lexicon import Lexicon
from kiosk.engine.notation import drop_accents
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_LONGEST_QUESTION = 60


class Search(StrEnum):
    # Finds words that use all the given letters. ? is a blank.
    ANAGRAM = "anagram"
    # Finds words that use some of the given letters.
    WITHIN = "within"
    # Finds words that match a pattern, in which ? is one letter and * any number of letters.
    PATTERN = "pattern"


def spelled(text: str, wildcards: str = "") -> str:
    """Spells text as on the board: in capitals, without accents, hyphens and apostrophes."""
    letters = re.sub(r"(?<=\w)['-](?=\w)", "", drop_accents(text.strip())).upper()
    if wildcards:
        letters = re.sub(r"[._]", "?", letters).replace(" ", "")
    if not re.fullmatch(f"[A-Z{wildcards}]{{1,{_LONGEST_QUESTION}}}", letters):
        raise KioskError(_('"{text}" is not a word of letters.', text=text[:_LONGEST_QUESTION]))
    return letters


def find(lexicon: Lexicon, search: Search, text: str) -> list[str]:
    """Returns the matching words, sorted alphabetically. For WITHIN, the longest come first."""
    match search:
        case Search.PATTERN:
            return _matching(lexicon, _pattern(spelled(text, "?*")))
        case Search.ANAGRAM | Search.WITHIN:
            return _made_of(lexicon, spelled(text, "?"), all_letters=search is Search.ANAGRAM)


def two_letter_words(lexicon: Lexicon) -> list[str]:
    return _matching(lexicon, "..")


def _made_of(lexicon: Lexicon, tiles: str, *, all_letters: bool) -> list[str]:
    letters, blanks = Counter(tiles.replace("?", "")), tiles.count("?")
    # The regular expression quickly rules out nearly all words. The remaining words are checked by
    # counting their letters.
    shortest = len(tiles) if all_letters else 1
    right_length = f"(?=.{{{shortest},{len(tiles)}}}$)"
    own_letters = f"[{tiles}]*+"
    one_other_letter_per_blank = f"(?:.{own_letters}){{0,{blanks}}}"
    likely = _matching(lexicon, right_length + own_letters + one_other_letter_per_blank)
    words = [word for word in likely if (Counter(word) - letters).total() <= blanks]
    return sorted(words, key=len, reverse=True)


def _pattern(pattern: str) -> str:
    first, *pieces = pattern.replace("?", ".").split("*")
    if not pieces:
        return first
    # Atomic groups match each piece between two stars at its first fit, without backtracking.
    # Otherwise a pattern with many stars would take very long.
    return first + "".join(f"(?>.*?{piece})" for piece in pieces[:-1]) + f".*{pieces[-1]}"


def _matching(lexicon: Lexicon, expression: str) -> list[str]:
    found = re.findall(f"^(?=.){expression}$".encode(), lexicon.index, re.MULTILINE)
    return [word.decode() for word in found]
