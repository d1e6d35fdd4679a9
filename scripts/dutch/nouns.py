"""Nouns: plurals and diminutives. A compound follows its last part."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from scripts.dutch.evidence import Evidence
from scripts.dutch.spelling import VOWELS, ends_short, opened, syllables, with_e

_IRREGULAR_PLURALS = (("heid", "heden"), ("um", "a"), ("us", "i"), ("man", "lieden"))
_ABSTRACT = ("heid", "teit", "isme", "schap", "dom", "nis", "tie", "sie", "gie", "fie", "mie")
_LINKS = ("", "s", "e", "en", "n")
# Such a last part is more often a suffix, or chance, than a noun.
_SUFFIXES = """ster aar ling heid schap dom ist ier eur ant ent aal aat iek ade ode ine erin eren
isme ring ding ting king ping sing ging ning ming teur tuur teit rator lator ratie latie natie"""
_NO_HEADS = frozenset(_SUFFIXES.split())
_COMPOUNDS_OF_A_USUAL_HEAD = 6
_SHORTEST_SURE_COMPOUND = 7
_LONGEST_SHORT_NOUN = 4


def plurals(noun: str) -> set[str]:
    """Those that spelling allows."""
    found = {with_e(stem, "en") for stem in opened(noun) if not noun.endswith(("a", "é"))}
    if noun.endswith("e") and not noun.endswith(("ee", "oe")):
        found = {noun + "n", *((noun[:-1] + "ën", noun + "ën") if noun.endswith("ie") else ())}
    if re.search(f"[^{VOWELS}][aiouy]$|[aeiou][ao]$", noun) and not noun.endswith("aa"):
        found.add(noun + "'s")
    elif not noun.endswith(("s", "x", "z")):
        found.add(noun + "s")
    found |= {noun.removesuffix(a) + b for a, b in _IRREGULAR_PLURALS if noun.endswith(a)}
    return found


def diminutives(noun: str) -> set[str]:
    """Those that spelling allows. Several are left if the word ends in a short vowel's syllable."""
    if noun.endswith("ng"):
        has_two = noun.endswith("ing") and syllables(noun[:-3]) > 0
        return {noun + "etje", noun[:-1] + "kje"} if has_two else {noun + "etje"}
    if noun.endswith("é"):
        return {noun[:-1] + "eetje"}
    if re.search(f"[^{VOWELS}][aiou]$|[eiu]o$|[eiou]a$", noun):
        return {noun + {"i": "e"}.get(noun[-1], noun[-1]) + "tje"}
    if noun.endswith("y"):
        return set()
    is_sonorant = noun.endswith((*VOWELS, "ij", "w", "l", "n", "r"))
    found = {noun + ("pje" if noun.endswith("m") else "tje" if is_sonorant else "je")}
    if ends_short(noun) and noun[-1] in "bglmnpr":
        doubled = noun + noun[-1] + "etje"
        return {doubled} if syllables(noun) == 1 and noun[-1] in "lmnr" else found | {doubled}
    return found


class Nouns:
    def __init__(
        self, evidence: Evidence, nouns: set[str], verbs: set[str], adjectives: set[str]
    ) -> None:
        self._evidence, self._nouns = evidence, nouns
        self._verbs, self._adjectives = verbs, adjectives
        self._heads = {noun: head for noun in nouns if (head := self.head_of(noun))}
        self._plurals: dict[str, set[str]] = {}
        for noun in sorted(nouns, key=len):
            self._plurals[noun] = self._attested_plurals(noun)
        self._every_plural = {plural for noun in nouns for plural in plurals(noun)}
        # How the compounds of each head make their plural; "" counts those that have none.
        self._habits: dict[str, Counter[str]] = defaultdict(Counter)
        for noun, head in self._heads.items():
            start = len(noun) - len(head)
            self._habits[head].update([each[start:] for each in self._plurals[noun]] or [""])

    def head_of(self, word: str) -> str | None:
        """The last part, if the word is a known word and a known noun, of 3 letters or more."""
        sound = self._evidence.checked
        for cut in range(3, len(word) - 2):
            first, head = word[:cut], word[cut:]
            if head in self._nouns and head in sound and head not in _NO_HEADS:
                starts = (first.removesuffix(link) for link in _LINKS)
                if any(len(start) > 2 and start in sound for start in starts):
                    return head
        return None

    def is_surely_a_compound(self, word: str) -> bool:
        """Names of species, such as decor-ata, fall into two known words by chance."""
        head = self.head_of(word)
        if (
            not head
            or len(word) < _SHORTEST_SURE_COMPOUND
            or re.search("(?:a|ae|[^aeo]i|[^aeou]us)$", word)
        ):
            return False
        return self._habits[head].total() >= _COMPOUNDS_OF_A_USUAL_HEAD

    def forms(self, noun: str) -> Iterator[tuple[str, str]]:
        """Each with the name of its rule."""
        yield noun, "noun"
        known = self._plurals[noun] or self._inherited_plurals(noun)
        yield from ((plural, "plural") for plural in known)
        # A guess is not built on a guess: an inherited plural gives no diminutive.
        for small in self._diminutives(noun, self._plurals[noun]):
            yield small, "diminutive"
            yield small + "s", "diminutive"

    def _attested_plurals(self, noun: str) -> set[str]:
        evidence = self._evidence
        found = plurals(noun) & evidence.seen
        if noun in self._adjectives:
            found.discard(noun + "s")
        if (head := self._heads.get(noun)) and self._plurals[head]:
            agreeing = {noun.removesuffix(head) + plural for plural in self._plurals[head]}
            if len(agreeing) > 1:
                agreeing = {plural for plural in agreeing if plural in evidence.lemmas}
            found = (found & agreeing) | (found & evidence.checked)
        # bal and balen, or pad and paden, need not belong together.
        own = {plural for plural in found if evidence.belongs({plural}, noun)}
        if own & evidence.checked and not noun.endswith(("e", "um")):
            return own & evidence.checked
        if own or len(found) > 1 or not evidence.has_flag(noun, "Z"):
            return own or {each for each in found if each not in evidence.lemmas} - self._verbs
        return found

    def _inherited_plurals(self, noun: str) -> set[str]:
        if not (head := self._heads.get(noun)) or noun in self._verbs or noun in self._adjectives:
            return set()
        # "gekanker" is ge- and a verb, not a kind of "anker".
        if noun.startswith("ge") and any(stem + "en" in self._verbs for stem in opened(noun[2:])):
            return set()
        habit = self._habits[head]
        # Most compounds of "water" have no plural, though "water" has.
        usual = {plural for plural, count in habit.items() if count >= max(2, habit.total() * 0.6)}
        return {noun.removesuffix(head) + plural for plural in usual if plural} & plurals(noun)

    def _diminutives(self, noun: str, its_plurals: set[str]) -> set[str]:
        if noun.endswith(("je", "isme", "zelf")):
            return set()
        if attested := self._attested_diminutives(noun):
            return attested
        # What cannot be counted is not made small.
        if not its_plurals or noun.endswith(_ABSTRACT) or noun in self._adjectives:
            return set()
        # "langbekken" is no compound of "bekken".
        if noun in self._every_plural:
            return set()
        # Many short words are listed as nouns by mistake, and short forms are laid most.
        if len(noun) <= _LONGEST_SHORT_NOUN and not self._is_confirmed(noun, its_plurals):
            return set()
        head = self._heads.get(noun)
        if self._has_irregular_diminutive(head or noun):
            return set()
        if head and (theirs := self._attested_diminutives(head)):
            start = noun.removesuffix(head)
            agrees = any(start + plural in its_plurals for plural in self._plurals[head])
            return {start + small for small in theirs} if agrees and len(theirs) == 1 else set()
        return _certain_diminutive(noun, its_plurals)

    def _has_irregular_diminutive(self, noun: str) -> bool:
        """Such as jongetje."""
        forms = self._evidence.forms.get(noun, set()) & self._evidence.checked
        return any(form.endswith("je") for form in forms) and not self._attested_diminutives(noun)

    def _is_confirmed(self, noun: str, its_plurals: set[str]) -> bool:
        evidence = self._evidence
        is_function_word = noun in evidence.classes["det"] or noun in evidence.classes["adp"]
        is_listed = noun in evidence.checked and noun in evidence.classes["noun"]
        is_inflected = evidence.belongs(its_plurals, noun) or evidence.has_flag(noun, "Z")
        return is_listed and is_inflected and not is_function_word

    def _attested_diminutives(self, noun: str) -> set[str]:
        evidence, possible = self._evidence, diminutives(noun)
        # blad has blaadje, and schip has scheepje.
        if ends_short(noun):
            long = noun[:-2] + 2 * {"i": "e"}.get(noun[-2], noun[-2]) + noun[-1] + "je"
            if long in evidence.checked and long[:-2] not in self._nouns:
                return {long} | (possible & evidence.checked)
        found = {small for small in possible if {small, small + "s"} & evidence.seen}
        # A noun that is also a name forms its diminutive as the name does.
        if not found and noun in evidence.checked and noun in evidence.classes["noun"]:
            found = {small for small in possible if small.capitalize() in evidence.lemmas}
        return {small for small in found if {small, small + "s"} & evidence.checked} or found


def _certain_diminutive(noun: str, its_plurals: set[str]) -> set[str]:
    """The plural shows what the singular hides: whether the last syllable is stressed."""
    possible = diminutives(noun)
    is_doubled = noun + noun[-1] + "en" in its_plurals
    if noun.endswith("e") and not noun.endswith(("ie", "ee", "oe")):
        # The e may be silent, as in "cake", or an ending, as in "zieke".
        return set()
    if not ends_short(noun):
        return possible if len(possible) == 1 else set()
    if noun[-1] not in "lmnr":
        return {noun + "je"} if is_doubled or its_plurals == {noun + "s"} else set()
    if is_doubled:
        return {noun + noun[-1] + "etje"}
    if syllables(noun) > 1 and noun.endswith(("el", "em", "er", "en", "or", "um")):
        return possible - {noun + noun[-1] + "etje"} if noun + "s" in its_plurals else set()
    return set()
