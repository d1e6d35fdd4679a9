"""Choosing the hint of every word that a source or a rule knows something about."""

from collections.abc import Iterator

from kiosk.engine.notation import drop_accents
from kiosk.words.compounds import RARE, cuts, first_part_key, last_part_key, particle_cuts
from kiosk.words.hints import NO_HINT, Kind
from scripts.dutch.assembly import LONGEST_GENERATED, Assembly
from scripts.dutch.misspellings import LONG_WORD
from scripts.dutch.rules import Form, Rule
from scripts.dutch.screening import (
    is_abbreviation,
    is_latin_name,
    is_old_spelling,
    is_roman_numeral,
)
from scripts.dutch.spelling import is_plain, letters_of

# A word in any spelling, and the fields of its line in the file: a kind and the related words.
Entry = tuple[str, list[str]]

_NOUN_KINDS = (Kind.PLURAL, Kind.DIMINUTIVE)
# The spelling checker's flags for a name's possessive, and for the start of a compound.
_NAME_FLAG, _FIRST_PART_FLAG = "PN", "Ca"


class Hints:
    def __init__(self, assembly: Assembly, good: dict[str, Form]) -> None:
        self._assembly, self._good = assembly, good
        self._evidence, self._misspellings = assembly.evidence, assembly.misspellings
        self._first_parts = self._find_first_parts()
        self._last_parts = self._with_inflections(assembly.compounds.usual_last_parts)
        rare_parts = assembly.compounds.rare_parts & good.keys()
        self._rare_first_parts = rare_parts - self._first_parts.keys()
        self._rare_last_parts = self._with_inflections(rare_parts) - self._last_parts
        self._verb_forms = {
            form.written for form in assembly.forms if form.rule.kind is Kind.VERB_FORM
        }
        self._unchecked_lemmas = set(self._find_unchecked_lemmas())
        self._not_dutch = self._evidence.forbidden.union(
            self._misspellings.written_apart,
            self._evidence.foreign,
            self._evidence.names,
            assembly.review.refused,
        )

    def entries(self) -> dict[str, list[str]]:
        """The lines of the file. Of several hints for one word, the first here is kept."""
        entries: dict[str, list[str]] = {}
        for hints in (
            self._good_words(),
            self._corrected_by_opentaal(),
            self._forms(of_checked_lemmas=True),
            self._common_misspellings(),
            self._parts_of_phrases(),
            self._written_otherwise(),
            self._forms(of_checked_lemmas=False),
            self._unchecked(),
            self._false_compounds(),
        ):
            for word, fields in hints:
                key = word if word.isascii() and word.isalpha() else letters_of(word)
                if 1 < len(key) <= LONGEST_GENERATED or key in self._good:
                    entries.setdefault(key.upper(), fields)
        for part in map(_on_board, self._rare_first_parts):
            entries[first_part_key(part)] = [part, RARE]
        for part in map(_on_board, self._rare_last_parts):
            entries[last_part_key(part)] = [part, RARE]
        for part, word in self._first_parts.items():
            entries[first_part_key(_on_board(part))] = [_on_board(word)]
        for part in self._last_parts:
            entries[last_part_key(_on_board(part))] = [_on_board(part)]
        return entries

    def _good_words(self) -> Iterator[Entry]:
        """The club may play with another list, which lacks them."""
        for form in self._assembly.forms:
            good = self._good.get(form.written)
            if not good or not form.is_sure:
                continue
            if form.written == form.lemma:
                if form.rule is Rule.FINITE_VERB:
                    yield form.written, [Kind.VERB_FORM, _on_board(form.lemma)]
                continue
            # A rule can give a word by chance: "poolster" is no woman who plays pool.
            is_paired = self._evidence.has_form(form.lemma, {form.written})
            if good == form or is_paired or form.rule.kind is Kind.DIMINUTIVE:
                yield self._of_form(form)
        yield from map(self._of_form, self._good.values())

    def _corrected_by_opentaal(self) -> Iterator[Entry]:
        corrected = self._evidence.forbidden.union(
            self._misspellings.corrections, self._evidence.marked
        )
        for word in sorted(corrected - {form.written for form in self._assembly.forms}):
            if word in self._evidence.disputed:
                yield word, [Kind.LISTED]
            elif is_plain(word) and (right := self._misspellings.meant(word)):
                yield word, [Kind.MISSPELLING, _on_board(right)]

    def _forms(self, *, of_checked_lemmas: bool) -> Iterator[Entry]:
        for form in self._assembly.forms:
            if form.written in self._good or form.written == form.lemma:
                continue
            if self._assembly.is_checked(form.lemma) != of_checked_lemmas:
                continue
            is_paired = self._evidence.has_form(form.lemma, {form.written})
            is_known = form.lemma in self._good or form.lemma in self._unchecked_lemmas
            if not (of_checked_lemmas or is_paired or is_known):
                continue
            if not form.written.isalpha():
                yield form.written, [Kind.JOINED, form.written]
            # If it may be a slip for a common word, a hint on its form would mislead.
            elif not self._misspellings.sounds_like_common_word(form.written, set()):
                yield self._of_form(form)

    def _written_otherwise(self) -> Iterator[Entry]:
        """OpenTaal's entries that are no plain words. Those in small letters come first."""
        evidence = self._evidence
        for entry in sorted(evidence.checked, key=lambda each: (not each.islower(), each)):
            if entry in self._good or " " in entry or any(map(str.isdigit, entry)):
                continue
            if is_roman_numeral(entry.lower()):
                continue
            if "." in entry or entry.isupper():
                yield entry, [Kind.ABBREVIATION, entry]
            elif not entry.islower():
                is_name = entry.istitle() and evidence.has_flag(entry, _NAME_FLAG)
                yield entry, [Kind.NAME if is_name else Kind.CAPITALISED, entry]
            elif not entry.isalpha():
                yield entry, [Kind.JOINED, entry]
            elif is_abbreviation(entry, evidence):
                yield entry, [Kind.ABBREVIATION, entry]

    def _common_misspellings(self) -> Iterator[Entry]:
        evidence = self._evidence
        for word in sorted(filter(is_plain, evidence.frequencies)):
            if word in self._good or word in evidence.accepted:
                continue
            if word in self._misspellings.written_apart:
                continue
            # Wiktionary may know a rare word that looks like a common one.
            is_listed = word in evidence.listed or word in evidence.classes["noun"]
            if is_listed and len(word) < LONG_WORD:
                continue
            if right := self._misspellings.meant(word):
                yield word, [Kind.MISSPELLING, _on_board(right)]

    def _parts_of_phrases(self) -> Iterator[Entry]:
        for word in sorted(filter(is_plain, self._evidence.only_in_phrases)):
            phrase = self._evidence.phrases[word]
            if not any(map(str.isdigit, phrase)):
                yield word, [Kind.PHRASE, phrase]

    def _unchecked(self) -> Iterator[Entry]:
        """The kiosk splits a compound by itself."""
        for word in sorted(self._unchecked_lemmas | set(self._find_doubtful_words())):
            if not self._splits(word) or self._is_false_compound(word):
                yield word, [Kind.UNCHECKED]

    def _find_doubtful_words(self) -> Iterator[str]:
        """Wiktionary's words that resemble another word, with their forms.

        Nothing is derived from them. Many are rare words and no mistakes: "petaal", "galet".
        """
        evidence, misspellings = self._evidence, self._misspellings
        for lemma in evidence.forms.keys() - evidence.accepted - self._good.keys():
            if is_plain(lemma) and lemma not in evidence.names:
                words = {lemma, *filter(is_plain, evidence.forms[lemma])}
                is_wrong = any(map(misspellings.is_marked_wrong, words))
                if not is_wrong and not is_old_spelling(lemma, evidence):
                    yield from words

    def _find_unchecked_lemmas(self) -> Iterator[str]:
        """The lemmas that only Wiktionary has, and that do not look like a mistake."""
        evidence = self._evidence
        nouns = {noun for noun in evidence.classes["noun"] if not is_latin_name(noun, evidence)}
        lemmas = evidence.stems.union(
            evidence.forms, evidence.classes["verb"], evidence.classes["adj"], nouns
        )
        for word in filter(self._assembly.is_plausible, lemmas - self._good.keys()):
            if not self._misspellings.is_typo(word, evidence.forms.get(word, set())):
                yield word

    def _false_compounds(self) -> Iterator[Entry]:
        evidence = self._evidence
        for word in sorted(self._not_dutch.union(evidence.frequencies, evidence.lemmas)):
            splits = self._splits(word) or self._splits_with_a_rare_part(word)
            if splits and word not in self._good and self._is_false_compound(word):
                yield word, [NO_HINT]

    def _is_false_compound(self, word: str) -> bool:
        """A word may fall into two usual parts, but be a mistake, a name or a foreign word."""
        misspellings = self._misspellings
        return (
            word in self._not_dutch
            or misspellings.is_variant(word)
            or misspellings.is_typo(word, set())
        )

    def _of_form(self, form: Form) -> Entry:
        if form.rule is Rule.COMPOUND and (
            parts := self._assembly.compounds.usual_parts(form.lemma)
        ):
            first, last = parts
            return form.written, [Kind.COMPOUND, *map(_on_board, (self._first_parts[first], last))]
        if form.written == form.lemma:
            return form.written, [Kind.LISTED]
        return form.written, [form.rule.kind, _on_board(form.lemma)]

    def _splits(self, word: str) -> bool:
        """Whether the kiosk would take it for a compound of usual parts."""
        if any(rest.lower() in self._verb_forms for _particle, rest in particle_cuts(word.upper())):
            return True
        return any(
            first in self._first_parts and last in self._last_parts for first, last in cuts(word)
        )

    def _splits_with_a_rare_part(self, word: str) -> bool:
        return any(
            (first in self._rare_first_parts and last in self._last_parts)
            or (first in self._first_parts and last in self._rare_last_parts)
            for first, last in cuts(word)
        )

    def _find_first_parts(self) -> dict[str, str]:
        """Each with the word that it is without linking letters."""
        compounds, evidence = self._assembly.compounds, self._evidence
        flagged = {stem for stem in evidence.stems if evidence.has_flag(stem, _FIRST_PART_FLAG)}
        parts = compounds.usual_first_parts | (flagged & self._good.keys())
        return {part: word for part in sorted(parts) if (word := compounds.first_word(part))}

    def _with_inflections(self, nouns: set[str]) -> set[str]:
        return nouns | {
            form.written
            for form in self._assembly.forms
            if form.lemma in nouns and form.rule.kind in _NOUN_KINDS and form.written in self._good
        }


def _on_board(word: str) -> str:
    return drop_accents(word).upper()
