"""Putting the list together: which lemmas are trusted, and all their forms."""

import re
from functools import cached_property

from kiosk.engine.notation import drop_accents
from scripts.dutch import adjectives
from scripts.dutch.evidence import Evidence
from scripts.dutch.lemmas import adjective_lemmas, noun_lemmas
from scripts.dutch.nouns import Nouns
from scripts.dutch.review import Review
from scripts.dutch.screening import Screen
from scripts.dutch.spelling import is_plain
from scripts.dutch.verbs import Verbs, verb_forms

# A form that no source has must fit the usual board; the others may fit the largest.
LONGEST_GENERATED, LONGEST_ATTESTED = 15, 21

# A form, its lemma, and the name of the rule that gave it.
Derivation = tuple[str, str, str]


class Assembly:
    def __init__(self, evidence: Evidence, review: Review) -> None:
        self._evidence, self._review = evidence, review
        self._screen = Screen(evidence)

    def words(self) -> dict[str, Derivation]:
        """By their spelling on the board, in small letters."""
        words = {word: (word, word, "review") for word in self._review.short}
        for form, lemma, rule in self._derivations:
            word = drop_accents(form)
            if len(word) > 3 and word.isascii() and self._may_stand(form):
                words.setdefault(word, (form, lemma, rule))
        return words

    def joined(self, words: dict[str, Derivation]) -> set[str]:
        """What else counts if hyphens and apostrophes are dropped: auto's, mee-eten."""
        found = set()
        written = self._evidence.checked | {form for form, *_origin in self._derivations}
        for entry in map(drop_accents, written):
            if re.fullmatch(r"[a-z]+(?:-[a-z]+)*(?:(?<=[aiouy])'(?:s|tjes?))?", entry):
                parts = entry.partition("'")[0].split("-")
                if all(part in words for part in parts):
                    found.add(re.sub("[-']", "", entry))
        return {word for word in found if 3 < len(word) <= LONGEST_GENERATED} - words.keys()

    @cached_property
    def _derivations(self) -> list[Derivation]:
        evidence = self._evidence
        found = [
            (word, word, "OpenTaal") for word in sorted(filter(self._is_trusted, evidence.checked))
        ]
        verbs, participles = set(), set()
        for verb, conjugation in Verbs(evidence).conjugations():
            if self._is_trusted(verb):
                verbs.add(verb)
                participles |= conjugation.participles
                found += [
                    (form, verb, rule) for form, rule in verb_forms(verb, conjugation, evidence)
                ]
        known_adjectives = set(filter(self._is_trusted, adjective_lemmas(evidence)))
        for word in sorted(known_adjectives):
            found += [(form, word, rule) for form, rule in adjectives.forms(word, evidence)]
        known_adjectives |= participles
        known_nouns = noun_lemmas(evidence, self._is_trusted, verbs, known_adjectives)
        nouns = Nouns(evidence, known_nouns, verbs, known_adjectives)
        for word in sorted(known_nouns):
            found += [(form, word, rule) for form, rule in nouns.forms(word)]
        return found + [
            (word, word, "Hunspell") for word in sorted(filter(self._is_trusted, evidence.stems))
        ]

    def _is_trusted(self, word: str) -> bool:
        if not is_plain(word) or drop_accents(word) in self._review.refused:
            return False
        if len(word) <= 3:
            return drop_accents(word) in self._review.short and (
                word in self._evidence.checked or word not in self._evidence.names
            )
        if self._screen.is_abbreviation(word):
            return False
        return word in self._evidence.checked or not self._screen.is_suspect(word)

    def _may_stand(self, form: str) -> bool:
        if not is_plain(form) or drop_accents(form) in self._review.refused:
            return False
        if form in self._evidence.checked:
            return len(form) <= LONGEST_ATTESTED
        return len(form) <= LONGEST_GENERATED and not self._screen.is_misspelled(form)
