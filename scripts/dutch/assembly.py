"""Putting the list together: which lemmas are trusted, and which of their forms are good."""

import re
from collections.abc import Iterable, Iterator

from kiosk.engine.notation import drop_accents
from scripts.dutch.adjectives import (
    adjective_forms,
    adjectives,
    adjectives_without_e,
    degrees_without_e,
    strong_participle_as_noun,
    strong_participles,
)
from scripts.dutch.compounds import Compounds
from scripts.dutch.diminutives import Diminutives, by_spelling
from scripts.dutch.evidence import Evidence
from scripts.dutch.misspellings import Misspellings
from scripts.dutch.nouns import Plurals, nouns
from scripts.dutch.review import Review
from scripts.dutch.rules import CONJUGATION_RULES, Form, Rule
from scripts.dutch.screening import is_abbreviation, is_old_spelling, is_roman_numeral
from scripts.dutch.spelling import is_plain
from scripts.dutch.verbs import Verbs

# A form that OpenTaal lacks must fit the usual board; its own words may fit the largest.
LONGEST_GENERATED, LONGEST_CHECKED = 15, 21
_LONGEST_SHORT_WORD = 3
_LONGEST_SHORT_COMPOUND = 8
_RARE_VERB_RULES = (Rule.SEPARABLE_VERB, Rule.RARE_VERB, Rule.HEADWORD_VERB)


class Assembly:
    def __init__(self, evidence: Evidence, review: Review) -> None:
        self.evidence, self.review = evidence, review
        self.misspellings = Misspellings(evidence)
        self._verbs = Verbs(evidence)
        self._adjectives = set(filter(self.is_plausible, adjectives(evidence)))
        verbs, verb_stems, adjectival = set(self._verbs.conjugations), set(), set(self._adjectives)
        for verb, conjugation in self._verbs.conjugations.items():
            adjectival |= conjugation.participles
            if verb in self._verbs.confirmed:
                verb_stems.add(conjugation.stem)
        self.nouns = set(filter(self.is_plausible, nouns(evidence, verbs | adjectival)))
        self.compounds = Compounds(evidence, self.nouns, verb_stems | self._adjectives)
        self._plurals = Plurals(evidence, self.compounds, self.nouns, verbs, adjectival)
        self._diminutives = Diminutives(evidence, self.compounds, self._plurals, adjectival)
        # Every form that a rule gives. Those that are sure are the good words.
        self.forms = [
            *self._checked_words(),
            *self._inflections(),
            *self._checker_stems(),
            *self._unclassed_diminutives(),
        ]

    def words(self) -> dict[str, Form]:
        """The good words as they lie on the board, in small letters, each with its first form."""
        words = {word: Form(word, word, Rule.SHORT_WORD) for word in sorted(self.review.short)}
        for form in self.forms:
            word = drop_accents(form.written)
            is_playable = is_plain(word) and word.isascii() and len(word) > _LONGEST_SHORT_WORD
            if form.is_sure and is_playable:
                words.setdefault(word, form)
        return words

    def joined(self, words: dict[str, Form]) -> set[str]:
        """What else is good if hyphens and apostrophes are dropped: auto's, mee-eten."""
        found = set()
        written = self.evidence.checked | {form.written for form in self.forms if form.is_sure}
        for entry in map(drop_accents, written):
            if re.fullmatch(r"[a-z]+(?:-[a-z]+)*(?:(?<=[aiouy])'(?:s|tjes?))?", entry):
                parts = entry.partition("'")[0].split("-")
                if all(part in words for part in parts):
                    found.add(re.sub("[-']", "", entry))
        fitting = {word for word in found if _LONGEST_SHORT_WORD < len(word) <= LONGEST_GENERATED}
        return fitting - words.keys()

    def _checked_words(self) -> Iterator[Form]:
        for word in sorted(self.evidence.checked):
            if len(word) <= LONGEST_CHECKED and self.is_plausible(word):
                yield Form(word, word, Rule.OPENTAAL)

    def _checker_stems(self) -> Iterator[Form]:
        """Only those that Wiktionary or texts have too: the checker also accepts parts of words."""
        for word in sorted(self.evidence.stems - self.evidence.checked):
            if self.is_plausible(word):
                is_known = word in self.evidence.lemmas or self.evidence.frequency(word) > 0
                is_sure = is_known and not self.misspellings.has_rival_spelling(word)
                yield from self._screened([Form(word, word, Rule.CHECKER_STEM, is_sure)], word)

    def _unclassed_diminutives(self) -> Iterator[Form]:
        """Many of OpenTaal's nouns have no word class in any source."""
        for word in filter(self.is_plausible, sorted(self.evidence.headwords)):
            yield from self._screened(self._diminutives.of_headword(word), word)
        for noun in sorted(self.review.nouns):
            yield from self._screened(_unsure(by_spelling(noun)), noun)

    def _inflections(self) -> Iterator[Form]:
        for verb in sorted(filter(self.is_plausible, self._verbs.conjugations)):
            yield from self._screened(self._verbs.forms(verb), verb)
        for word in sorted(self._adjectives):
            forms = adjective_forms(word, self.evidence)
            yield from self._screened(forms if self.is_checked(word) else _unsure(forms), word)
        for word in sorted(filter(self.is_plausible, adjectives_without_e(self.evidence))):
            yield from self._screened(degrees_without_e(word, self.evidence), word)
        for word in sorted(filter(self.is_plausible, strong_participles(self.evidence))):
            yield from self._screened(strong_participle_as_noun(word), word)
        for noun in sorted(self.nouns):
            yield from self._screened(self._noun_forms(noun), noun)

    def _noun_forms(self, noun: str) -> Iterator[Form]:
        forms = [*self._plurals.forms(noun), *self._diminutives.forms(noun)]
        if self.is_checked(noun):
            yield from forms
        elif self._is_established_compound(noun):
            yield Form(noun, noun, Rule.COMPOUND)
            yield from forms
        elif noun in self.evidence.forms:
            yield from _unsure(forms)

    def _is_established_compound(self, noun: str) -> bool:
        """Wiktionary also has long compounds that one journalist made up, and inflects none."""
        evidence = self.evidence
        is_known = noun in evidence.forms or evidence.frequency(noun) > 0
        if not is_known and len(noun) > _LONGEST_SHORT_COMPOUND:
            return False
        # A foreign word may fall into two Dutch words by chance: "diamond".
        if noun in evidence.foreign:
            return False
        return self.compounds.is_well_made(noun) and not self.misspellings.is_typo(noun, set())

    def _screened(self, forms: Iterable[Form], lemma: str) -> Iterator[Form]:
        """Drops the forms of one lemma that are wrong, and makes the doubtful ones unsure."""
        forms = list(forms)
        own = {lemma, *(form.written for form in forms)}
        for form in forms:
            word = form.written
            if re.sub("jes$", "je", drop_accents(word)) in self.review.refused:
                continue
            if word in self.evidence.checked:
                if len(word) <= LONGEST_CHECKED:
                    yield form
            elif len(word) <= LONGEST_GENERATED:
                yield from self._screened_new_form(form, lemma, own)

    def _screened_new_form(self, form: Form, lemma: str, own_forms: set[str]) -> Iterator[Form]:
        word = form.written
        if self.misspellings.is_marked_wrong(word):
            # The checker refuses "printend" as a compound of "print" and "end".
            if word == lemma + "d" and lemma in self._verbs.confirmed:
                yield form._replace(is_sure=False)
            return
        is_reviewed = (
            form.rule is Rule.ADJECTIVE_AS_NOUN and form.lemma in self.review.said_of_people
        )
        is_sure = is_reviewed or (form.is_sure and not self._may_be_mistake(form, lemma, own_forms))
        if word not in self.evidence.marked:
            yield form._replace(is_sure=is_sure)
        elif is_sure:
            # The hint names the regular form. Any other marked form is called a misspelling.
            yield form._replace(is_sure=False)

    def _may_be_mistake(self, form: Form, lemma: str, own_forms: set[str]) -> bool:
        """Whether a form that OpenTaal's list lacks is more likely a misspelled other word."""
        word, misspellings = form.written, self.misspellings
        # The federations allow subjunctives, though they are also a common slip for -en.
        if form.rule is not Rule.SUBJUNCTIVE and misspellings.is_passed_over(word):
            return True
        # Forms of one verb often sound alike, or differ by a d or t: "antwoord", "antwoordt".
        harmless = own_forms if form.rule in CONJUGATION_RULES else set()
        if misspellings.sounds_like_common_word(word, harmless):
            return True
        if misspellings.has_stray_letter(word, harmless):
            return True
        if misspellings.sounds_like_other_word(word, lemma):
            return True
        if misspellings.is_plural_of_informal_diminutive(word):
            return True
        is_rare = not self.is_checked(lemma) or form.rule in _RARE_VERB_RULES
        return is_rare and misspellings.is_typo(word, own_forms)

    def is_checked(self, lemma: str) -> bool:
        return lemma in self.evidence.checked or lemma in self.evidence.stems

    def is_plausible(self, word: str) -> bool:
        """Whether it can be a word: no name, abbreviation, or other spelling of a word."""
        evidence, plain = self.evidence, drop_accents(word)
        if not is_plain(word) or plain in self.review.refused:
            return False
        is_name = word in evidence.names and word not in evidence.checked
        if len(word) <= _LONGEST_SHORT_WORD:
            return plain in self.review.short and not is_name
        if word in evidence.only_in_phrases:
            return False
        if is_roman_numeral(plain) or is_abbreviation(word, evidence):
            return False
        if word in evidence.checked:
            return not self.misspellings.has_n_before_diminutive(word)
        if is_name or is_old_spelling(word, evidence) or self.misspellings.is_marked_wrong(word):
            return False
        # "meeveren" is spelled like "veren", and so is no other spelling of "meevoeren".
        return self._verbs.is_conjugated_separable(word) or not self.misspellings.is_variant(word)


def _unsure(forms: Iterable[Form]) -> Iterator[Form]:
    return (form._replace(is_sure=False) for form in forms)
