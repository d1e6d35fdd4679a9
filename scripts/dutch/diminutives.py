"""Diminutives: which suffix a noun takes, and whether it is made small at all."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from scripts.dutch.compounds import Compounds
from scripts.dutch.evidence import Evidence
from scripts.dutch.nouns import Plurals
from scripts.dutch.rules import Form, Rule
from scripts.dutch.spelling import diminutives, ends_short, plurals, syllables

_ABSTRACT = ("schap", "dom", "nis", "ie", "ing", "ose", "age")
_PERSON_OR_TOOL = re.compile("(?:[^e]er|aar|ist|eur|ator)$")
# Chemicals and minerals have a plural for their kinds, but are not counted.
_SUBSTANCE = re.compile(".{3}(?:iet|aat|een|ol|yl|ium|ine|ide|sel)$")
_UNSTRESSED_ENDING = re.compile("(?:[^aeiouy]e[lr]|[bdfgkptvz]e|[^aeiouy][lmnrs]e)$")
_DIMINUTIVE_FLAG = "Y"
_LONGEST_SHORT_NOUN = 4
_LONGEST_SIMPLE_NOUN = 7
# A last part is often made small if so many of its compounds are, and this share of them.
_FEWEST_EXAMPLES, _USUAL_SHARE = 5, 0.15
# On the Zipf scale, where 1 more is ten times as common.
_EVERYDAY = 3.0
_WIDEST_GAP, _WIDEST_GAP_OF_A_LONG_NOUN = 1.4, 0.9


class Diminutives:
    def __init__(
        self, evidence: Evidence, compounds: Compounds, noun_plurals: Plurals, adjectives: set[str]
    ) -> None:
        self._evidence, self._compounds, self._adjectives = evidence, compounds, adjectives
        self._plurals = noun_plurals.shown
        self._is_counted_like_its_last_part = noun_plurals.is_counted_like_its_last_part
        self._is_other_word = noun_plurals.is_verb_or_adjective
        # For each last part, how many of OpenTaal's compounds have it, and have it made small.
        self._with_last_part, self._with_diminutive = Counter[str](), Counter[str]()
        for noun in self._plurals.keys() & evidence.checked:
            if last := compounds.last_part(noun):
                self._with_last_part[last] += 1
                self._with_diminutive[last] += not evidence.checked.isdisjoint(diminutives(noun))
        self._every_plural = {plural for noun in self._plurals for plural in plurals(noun)}

    def forms(self, noun: str) -> Iterator[Form]:
        return _with_plurals(self._singulars(noun))

    def of_headword(self, word: str) -> Iterator[Form]:
        """A compound needs no word class or plural if its last part is often made small."""
        parts = self._compounds.usual_parts(word)
        if not parts or parts[1] != self._compounds.last_part(word):
            return
        if not self._is_counted_like_its_last_part(word):
            return
        first, last = parts
        enough = max(_FEWEST_EXAMPLES, self._with_last_part[last] * _USUAL_SHARE)
        theirs = self._shown(last)
        if self._with_diminutive[last] >= enough and len(theirs) == 1:
            yield from _with_plurals([Form(first + theirs.pop(), word, Rule.USUAL_DIMINUTIVE)])

    def _singulars(self, noun: str) -> Iterator[Form]:
        if noun.endswith(("je", "isme", "ïsme", "heid", "teit", "zelf")):
            return
        if shown := self._shown(noun):
            is_concrete = self._has_checked_plural(noun) and not _is_abstract(noun)
            is_sure = is_concrete or self._is_in_use(shown)
            for small in sorted(shown):
                if small in self._evidence.checked or self._fits_the_stress(small, noun):
                    yield Form(small, noun, Rule.DIMINUTIVE, is_sure)
            return
        # "langbekken" is a plural, and no compound of "bekken".
        if noun in self._every_plural:
            return
        last = self._compounds.last_part(noun)
        if self._has_irregular_diminutive(last or noun):
            return
        if last and (theirs := self._shown(last)):
            yield from self._after_last_part(noun, last, theirs)
        elif regular := self._only_possible(noun):
            is_countable = self._is_countable(noun) and not _SUBSTANCE.search(noun)
            is_sure = is_countable and not self._misspells_another(regular, noun)
            yield Form(regular, noun, Rule.REGULAR_DIMINUTIVE, is_sure)
        elif self._ends_unstressed(noun):
            yield Form(noun + "tje", noun, Rule.REGULAR_DIMINUTIVE, is_sure=False)

    def _ends_unstressed(self, noun: str) -> bool:
        """Such as "smidse" and "venkel". But "gebel" is stressed, and "jive" has a silent e."""
        evidence = self._evidence
        if noun not in evidence.headwords or noun in evidence.foreign or noun.startswith("ge"):
            return False
        # "kromme" and "werkzoekende" are adjectives with an ending.
        has_other_lemma = bool(evidence.lemmas.get(noun, set()) - {noun})
        is_inflected = has_other_lemma or noun.endswith(("ende", "ige", "lijke"))
        if is_inflected or noun[:-1] in self._adjectives:
            return False
        return syllables(noun) > 1 and bool(_UNSTRESSED_ENDING.search(noun))

    def _after_last_part(self, noun: str, last: str, theirs: set[str]) -> Iterator[Form]:
        start = noun.removesuffix(last)
        its_plurals = self._plurals[noun]
        has_same_plural = any(start + plural in its_plurals for plural in self._plurals[last])
        is_usual = last in self._compounds.usual_last_parts
        # With another plural, it only seems to end in that noun.
        if not has_same_plural and (its_plurals or not is_usual):
            return
        # A common word without a plural is not counted, or is no noun at all: "grofweg".
        if not its_plurals and self._evidence.frequency(noun) >= _EVERYDAY:
            return
        for small in sorted(theirs):
            is_everyday = self._evidence.frequency(small) >= _EVERYDAY
            is_countable = self._is_countable(noun) or (
                is_everyday and self._is_counted_like_its_last_part(noun)
            )
            is_said = self._is_in_use(theirs) or len(noun) <= _LONGEST_SIMPLE_NOUN
            # "biologe" ends in "loge" by chance.
            is_by_chance = noun.endswith("e") and not is_usual
            is_sure = is_countable and is_said and len(theirs) == 1 and not is_by_chance
            yield Form(start + small, noun, Rule.COMPOUND_DIMINUTIVE, is_sure)

    def _fits_the_stress(self, small: str, noun: str) -> bool:
        """Wiktionary has "bizonnetje", but the plural "bizons" shows that it is "bizontje"."""
        if not ends_short(noun) or noun[-1] not in "lmnr" or syllables(noun) == 1:
            return True
        doubled = noun + noun[-1]
        if last := self._compounds.last_part(noun):
            return small.removeprefix(noun.removesuffix(last)) in self._shown(last)
        return (small == doubled + "etje") == (doubled + "en" in self._plurals[noun])

    def _is_in_use(self, smalls: set[str]) -> bool:
        """Wiktionary gives nearly every noun a diminutive, whether anybody says it or not."""
        forms = smalls | {small + "s" for small in smalls}
        return any(
            form in self._evidence.checked or self._evidence.frequency(form) for form in forms
        )

    def _has_checked_plural(self, noun: str) -> bool:
        """Wiktionary also gives a plural to what is not counted: "kokosmelk", "bakboord"."""
        its_plurals = self._plurals[noun] & self._evidence.accepted
        if noun in self._evidence.classes["noun"]:
            return bool(its_plurals)
        # "meur" may be no more than the stem of "meuren".
        return not all(map(self._is_other_word, its_plurals))

    def _is_countable(self, noun: str) -> bool:
        """Whether texts use it both in the singular and in the plural."""
        evidence = self._evidence
        # "chromen" and "vochten" are mostly other words than the plural of "chroom" and "vocht".
        its_plurals = {
            plural
            for plural in self._plurals[noun] & evidence.accepted
            if evidence.lemmas.get(plural, {noun}) == {noun} and not self._is_other_word(plural)
        }
        if not its_plurals or noun in self._adjectives or _is_abstract(noun) or len(noun) < 3:
            return False
        if len(noun) <= _LONGEST_SHORT_NOUN and not self._is_surely_a_noun(noun):
            return False
        if len(noun) <= _LONGEST_SIMPLE_NOUN and evidence.has_flag(noun, _DIMINUTIVE_FLAG):
            return True
        # "noordwesten" is a noun of its own, and no sign that "noordwest" is counted.
        if its_plurals <= evidence.classes["noun"]:
            return False
        # 1 is the lowest frequency that the source has.
        singular = evidence.frequencies.get(noun, 1)
        plural = max(evidence.frequencies.get(each, 1) for each in its_plurals)
        # "ingewand" is hardly used, and neither is "literaturen".
        gap = abs(singular - plural)
        if len(noun) <= _LONGEST_SIMPLE_NOUN or _PERSON_OR_TOOL.search(noun):
            return gap <= _WIDEST_GAP
        is_compound = self._compounds.usual_parts(noun) is not None
        is_in_use = not evidence.checked.isdisjoint(its_plurals) and (is_compound or plural > 1)
        return is_in_use and gap <= _WIDEST_GAP_OF_A_LONG_NOUN

    def _is_surely_a_noun(self, noun: str) -> bool:
        """Many short words are listed as nouns by mistake, and short forms are laid most."""
        evidence = self._evidence
        is_function_word = noun in evidence.classes["det"] or noun in evidence.classes["adp"]
        is_listed = noun in evidence.checked and noun in evidence.classes["noun"]
        is_inflected = evidence.has_form(noun, self._plurals[noun]) or evidence.has_flag(noun, "Z")
        return is_listed and is_inflected and not is_function_word

    def _misspells_another(self, small: str, noun: str) -> bool:
        """Whoever lays "mantje" means a small "man", which is "mannetje"."""
        other = small.removesuffix("tje")
        if other == noun or other not in self._plurals or small in diminutives(other):
            return False
        return self._evidence.frequencies.get(other, 0) > self._evidence.frequency(noun)

    def _has_irregular_diminutive(self, noun: str) -> bool:
        """Such as jongetje."""
        forms = self._evidence.forms.get(noun, set()) & self._evidence.checked
        return any(form.endswith("je") for form in forms) and not self._shown(noun)

    def _shown(self, noun: str) -> set[str]:
        """The diminutives that a source shows."""
        evidence, possible = self._evidence, diminutives(noun)
        # blad has blaadje, and schip has scheepje.
        if ends_short(noun):
            long = noun[:-2] + 2 * {"i": "e"}.get(noun[-2], noun[-2]) + noun[-1] + "je"
            # Its plural has a long vowel too: "bladen". So "jeetje" is not from "jet".
            is_related = noun + "en" in evidence.checked or evidence.has_form(noun, {long})
            if long in evidence.checked and long[:-2] not in self._plurals and is_related:
                return {long} | (possible & evidence.checked)
        # A loanword may end in a silent e: cakeje.
        if re.search("...e$", noun) and noun in evidence.foreign:
            possible.add(noun + "je")
        if checked := {small for small in possible if {small, small + "s"} & evidence.checked}:
            return checked
        found = {small for small in possible if {small, small + "s"} & evidence.listed}
        # A noun that is also a name forms its diminutive as the name does.
        if not found and noun in evidence.checked and noun in evidence.classes["noun"]:
            return {small for small in possible if small.capitalize() in evidence.lemmas}
        return found

    def _only_possible(self, noun: str) -> str | None:
        """The diminutive if there can be no doubt about its suffix."""
        possible, its_plurals = diminutives(noun), self._plurals[noun]
        # The e may be silent, as in "cake", or an ending, as in "zieke".
        if noun.endswith("e") and not noun.endswith(("ie", "ee", "oe")):
            return None
        # A loanword's double letter shows a short vowel, which may take -etje: "djinn".
        if noun[-1] == noun[-2] and noun[-1] in "lmnr":
            return None
        if len(possible) == 1 and (not ends_short(noun) or syllables(noun) == 1):
            return possible.pop()
        if not ends_short(noun):
            return None
        # The plural shows whether the last syllable is stressed: kanonnen, but tafels.
        is_stressed = noun + noun[-1] + "en" in its_plurals
        if noun[-1] not in "lmnr":
            keeps_its_vowel = is_stressed or its_plurals <= {noun + "s"}
            return noun + "je" if keeps_its_vowel else None
        with_etje = noun + noun[-1] + "etje"
        if is_stressed:
            return with_etje
        if noun + "s" in its_plurals and noun.endswith(("el", "em", "er", "en", "or", "um")):
            return (possible - {with_etje}).pop()
        return None


def by_spelling(noun: str) -> Iterator[Form]:
    """The diminutive and its plural, if spelling allows only one."""
    possible = diminutives(noun)
    # After a short vowel, -je is always right where -etje is too: jabje.
    if noun + "je" in possible or len(possible) == 1:
        yield from _with_plurals([Form(min(possible, key=len), noun, Rule.REGULAR_DIMINUTIVE)])


def _with_plurals(singulars: Iterable[Form]) -> Iterator[Form]:
    for singular in singulars:
        yield singular
        yield singular._replace(written=singular.written + "s")


def _is_abstract(noun: str) -> bool:
    return noun.endswith(_ABSTRACT) and syllables(noun) > 1
