"""What is no word for the game: names, abbreviations, Roman numerals and old spellings."""

import re

from kiosk.engine.notation import drop_accents
from scripts.dutch.evidence import Evidence

_ROMAN = re.compile(r"m{0,4}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
# What may stand before a word's first vowel, loans included.
_ONSET = re.compile(
    r"(?:s?[bcdfgkpt]h?[lr]?|s?[hjlmnqrvwxz]|s?chr?|[dkstz]w|[bdfknpst]j|[cfgkps]n|[cfpt]s|ts[jh]"
    r"|sch[lmnw]|[vw][rl]|[rw]h|dz|tz|pt|ft|mn|sjw|sjm|sjl|sjn|sjt|sjp|sjr|gw|zl|s|)(?=[aeiouy])"
)
_OLD_SPELLING = re.compile(r"[^i]sch(?:en?)?$|ae[^r]|gh[et]|uy|[^aeiou]ck[et]n$|agelijk")
_LATIN_ENDING = re.compile("(?:a|ae|i|[uie]s|um|[ea]ns|o[rn]?|x|[fg]er)$")
_LONGEST_ABBREVIATION = 5


def is_roman_numeral(word: str) -> bool:
    return bool(_ROMAN.fullmatch(word))


def is_abbreviation(word: str, evidence: Evidence) -> bool:
    """Whether it is said letter by letter, as km and vmbo are."""
    if len(word) > _LONGEST_ABBREVIATION:
        return False
    plain = drop_accents(word)
    if not _ONSET.match(plain):
        return True
    # After a consonant, only a letter's name needs an apostrophe: cd's, usb'tje.
    with_apostrophe = {word + "'s", word + "'tje", word + "'en"} & evidence.checked
    return bool(with_apostrophe) and plain[-1] not in "aeiouy"


def is_latin_name(word: str, evidence: Evidence) -> bool:
    """Wiktionary's nouns include the names of thousands of species, which no Dutch text has."""
    return bool(_LATIN_ENDING.search(word)) and not evidence.frequency(word)


def is_old_spelling(word: str, evidence: Evidence) -> bool:
    if _OLD_SPELLING.search(word):
        return True
    return any(_lacks_linking_n(word, cut, evidence) for cut in range(4, len(word) - 2))


def _lacks_linking_n(word: str, cut: int, evidence: Evidence) -> bool:
    """Since 1995 it is slangenblad, not slangeblad, because the only plural of slang is slangen."""
    first, last = word[:cut], word[cut:]
    if not first.endswith("e") or last.startswith("n") or last not in evidence.checked:
        return False
    if first in evidence.checked or first + "s" in evidence.checked:
        return False
    is_plural = not evidence.classes["noun"].isdisjoint(evidence.lemmas.get(first + "n", ()))
    return is_plural and not evidence.has_flag(first + "n", "Vi")
