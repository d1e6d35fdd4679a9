"""Compounds: which words begin and end them, as OpenTaal's own compounds show."""

import re
from collections import Counter
from collections.abc import Iterator

from kiosk.words.compounds import SHORTEST_PART, cuts, other_links
from scripts.dutch.conjugation import PARTICLES
from scripts.dutch.evidence import Evidence
from scripts.dutch.spelling import plurals

_LINKS = ("", "s", "en", "e")
# These are words too, but at the end of a longer word they are mostly a suffix, or chance.
_SUFFIXES = """ster aar ling heid schap dom ist ier eur ant ent aal aat iek ade ode ine erin eren
isme ring ding ting king ping sing ging ning ming teur tuur teit rator lator ratie latie natie"""
# The same at the start of a word.
_PREFIXES = """ver ont her aarts con com pro per pre dis des sub para mono inter tri col cor res ter
ten der den een als dat die het"""
_NO_LAST_PARTS, _NO_FIRST_PARTS = frozenset(_SUFFIXES.split()), frozenset(_PREFIXES.split())
# These can stand before any noun, and no dictionary lists the results.
_INTENSIFIERS = ("kut", "klote", "rot", "shit", "super", "mega", "nep", "kanker")
# A part is usual if so many of OpenTaal's compounds have it.
_COMPOUNDS_OF_A_USUAL_PART = 3
_LENGTHS_OF_A_RARE_PART = range(4, 9)
# On the Zipf scale.
_COMMON, _EVERYDAY = 2.5, 4.0
_LATIN_ENDING = re.compile("(?:a|ae|[^aeo]i|[^aeou]us)$")


class Compounds:
    def __init__(self, evidence: Evidence, nouns: set[str], other_starts: set[str]) -> None:
        """`other_starts` are the verb stems and adjectives, which can also begin a compound."""
        self._evidence = evidence
        self._last_words = (nouns & evidence.checked) - _NO_LAST_PARTS
        self._first_words = ((nouns | other_starts) & evidence.accepted) - _NO_FIRST_PARTS
        self._everyday_adjectives = {
            word
            for word in evidence.classes["adj"]
            if evidence.frequency(word) >= _EVERYDAY and evidence.has_flag(word, "A")
        }
        firsts, lasts, endings = Counter[str](), Counter[str](), Counter[str]()
        for noun in nouns & evidence.checked:
            for first, last in self._splits(noun):
                firsts[first] += 1
                lasts[last] += 1
            endings.update(last for _first, last in cuts(noun) if last in self._last_words)
        # With the linking letters that they take: "rechts" and "zonne".
        self.usual_first_parts = {
            first for first, count in firsts.items() if count >= _COMPOUNDS_OF_A_USUAL_PART
        }
        # Other nouns can be a part too. The shortest are left out, since they fit by chance.
        self.rare_parts = {
            noun
            for noun in nouns & evidence.headwords & evidence.classes["noun"]
            if len(noun) in _LENGTHS_OF_A_RARE_PART and noun not in _NO_FIRST_PARTS | _NO_LAST_PARTS
        }
        # If most words with this ending are no compounds, the others split by chance.
        self.usual_last_parts = {
            last
            for last, count in lasts.items()
            if count >= _COMPOUNDS_OF_A_USUAL_PART and count >= endings[last] / 2
        }

    def last_part(self, word: str) -> str | None:
        """The longest noun that the word ends in, if what stands before it is a word too."""
        return next((last for _first, last in self._splits(word)), None)

    def usual_parts(self, word: str) -> tuple[str, str] | None:
        """The two parts of a compound, if both are usual and there is only one way to split it."""
        # The Latin name of a species may fall into two Dutch words by chance.
        if _LATIN_ENDING.search(word):
            return None
        splits = [
            (first, last)
            for first, last in cuts(word)
            if first in self.usual_first_parts and last in self.usual_last_parts
        ]
        return splits[0] if len(splits) == 1 else None

    def is_well_made(self, word: str) -> bool:
        """Whether it has usual parts, and OpenTaal does not link them in another way."""
        if not (parts := self.usual_parts(word)):
            return False
        first, last = parts
        # With a particle it is mostly a verb form that is listed as a noun: "aanvijl".
        if first in _INTENSIFIERS or first in PARTICLES:
            return False
        # "wilde boom" and "hoog gebouw" are two words.
        if first.removesuffix("e") in self._everyday_adjectives:
            return False
        # A rare noun ends a word by chance: "bobberd" is no kind of "berd".
        if self._evidence.frequency(last) < _COMMON and last not in self._evidence.foreign:
            return False
        # A link may change the first part: "boonsoep" is wrong beside "bonensoep".
        others = other_links(first) | plurals(first) | self._evidence.lemmas.get(first, set())
        return self._evidence.checked.isdisjoint(each + last for each in others - {first})

    def first_word(self, first_part: str) -> str | None:
        """Without its linking letters: "dorps" gives "dorp"."""
        bare = dict.fromkeys(first_part.removesuffix(link) for link in _LINKS)
        words = [word for word in bare if len(word) >= SHORTEST_PART and word in self._first_words]
        if words:
            # "dorps" is an adjective too, but the noun is meant.
            is_adjective = words[0] in self._evidence.classes["adj"]
            return words[1] if is_adjective and first_part.endswith("s") and words[1:] else words[0]
        # A plural may change its noun: "rozen", "kippen".
        is_plural = first_part.endswith("en") and first_part in self._evidence.checked
        if is_plural and self._evidence.lemmas.get(first_part, set()) & self._first_words:
            return first_part
        return None

    def _splits(self, word: str) -> Iterator[tuple[str, str]]:
        for first, last in cuts(word):
            if last in self._last_words and self.first_word(first):
                yield first, last
