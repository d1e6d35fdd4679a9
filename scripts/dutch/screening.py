"""What is kept out: names, abbreviations, symbols, Roman numerals and old spellings."""

import re
from collections.abc import Iterator

from kiosk.engine.notation import drop_accents
from scripts.dutch.evidence import Evidence

_ROMAN = re.compile(r"m{0,4}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
# What may stand before a word's first vowel, loans included.
_ONSET = re.compile(
    r"(?:s?[bcdfgkpt]h?[lr]?|s?[hjlmnqrvwxz]|s?chr?|[dkstz]w|[bdfknpst]j|[cfgkps]n|[cfpt]s|ts[jh]"
    r"|sch[lmnw]|[vw][rl]|[rw]h|dz|tz|pt|ft|mn|sjw|sjm|sjl|sjn|sjt|sjp|sjr|gw|zl|s|)(?=[aeiouy])"
)
# Spellings of one sound. Wiktionary also has the one that lost in 1954, 1995 or 2005.
_ALTERNATIVES = (
    *(("k", "c"), ("kw", "qu"), ("ks", "x"), ("kk", "cc"), ("kt", "ct"), ("s", "c"), ("s", "z")),
    *(("t", "th"), ("f", "ph"), ("r", "rh"), ("i", "y"), ("ij", "y"), ("ei", "ij"), ("au", "ou")),
    *(("i", "ie"), ("e", "ae"), ("e", "oe"), ("e", "en"), ("s", "sch"), ("ies", "isch")),
    *(("oe", "ou"), ("o", "ou"), ("sj", "ch"), ("g", "ch"), ("o", "eau"), ("d", "t"), ("f", "v")),
    *((letter, 2 * letter) for letter in "aeobcdfgklmnprt"),
)
_ARCHAIC = re.compile(r"[^i]sch(?:en?)?$|ae[^r]|gh[et]|uy|[^aeiou]ck[et]n$|agelijk")
_SHORTEST_VARIANT = 5
_LONGEST_ABBREVIATION = 5


class Screen:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._checked = {drop_accents(word).lower() for word in evidence.checked}
        self._written_apart = {
            re.sub("[-' .]", "", word) for word in self._checked if not word.isalpha()
        } - self._checked

    def is_abbreviation(self, word: str) -> bool:
        """It is said letter by letter, as km and vmbo are, or is a number."""
        plain = drop_accents(word)
        if _ROMAN.fullmatch(plain):
            return True
        if len(word) > _LONGEST_ABBREVIATION:
            return False
        # After a consonant, only a letter's name needs an apostrophe: cd's, usb'tje.
        with_apostrophe = {word + "'s", word + "'tje", word + "'en"} & self._evidence.checked
        return not _ONSET.match(plain) or (bool(with_apostrophe) and plain[-1] not in "aeiouy")

    def is_suspect(self, word: str) -> bool:
        """For a word that only Wiktionary has: is it a name, or another word misspelled?"""
        plain = drop_accents(word)
        if word in self._evidence.names or self.is_misspelled(word) or _ARCHAIC.search(word):
            return True
        if self._lacks_linking_n(word):
            return True
        return len(plain) >= _SHORTEST_VARIANT and not self._checked.isdisjoint(_variants(plain))

    def _lacks_linking_n(self, word: str) -> bool:
        """Since 1995 it is slangenblad, since the only plural of slang is slangen."""
        checked = self._evidence.checked
        return any(
            word[cut:] in checked
            and word[:cut] not in checked
            and word[:cut] + "s" not in checked
            and self._evidence.lemmas.get(word[:cut] + "n") in self._evidence.classes["noun"]
            and not self._evidence.has_flag(word[:cut] + "n", "Vi")
            for cut in range(4, len(word) - 2)
            if word[cut - 1] == "e" and word[cut] != "n"
        )

    def is_misspelled(self, word: str) -> bool:
        return word in self._evidence.forbidden or drop_accents(word) in self._written_apart


def _variants(word: str) -> Iterator[str]:
    for one, other in _ALTERNATIVES:
        for old, new in ((one, other), (other, one)):
            for found in re.finditer(old, word):
                yield word[: found.start()] + new + word[found.end() :]
            if word.count(old) > 1:
                yield word.replace(old, new)
