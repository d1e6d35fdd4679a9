"""What the sources say about a word."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from kiosk.words.importer.hunspell import Affixes, Flags, stems
from scripts.dutch.sources import Sources

# The spelling checker's flags for adjectives (A), verbs (V), feminine forms (Xe) and plurals (Z).
# The others put a particle, a diminutive or -heden on too many words, or make compounds and names.
_INFLECTION_FLAGS = ("A", "V", "Xe", *(f"Z{letter}" for letter in "abcdefghijux"))
_FORBIDDEN, _ONLY_IN_COMPOUNDS = "Fw", "Cx"


@dataclass
class Evidence:
    # OpenTaal's word list, with its names and phrases. People have checked its spelling.
    checked: set[str]
    # Those of its words that are no inflection, and that the Taalunie has approved.
    headwords: set[str] = field(default_factory=set)

    # OpenTaal's spelling checker: its stems, their flags, and the forms that the flags give.
    # The forms are not all words: it accepts "sleutelgatten".
    stems: set[str] = field(default_factory=set)
    flags: dict[str, Flags] = field(default_factory=dict)
    checker_forms: set[str] = field(default_factory=set)
    # The words that it refuses, and the replacements with which it corrects a mistake.
    forbidden: set[str] = field(default_factory=set)
    replacements: list[tuple[str, str]] = field(default_factory=list)
    # The words of OpenTaal's list that its own checker refuses. They do not count as checked.
    disputed: set[str] = field(default_factory=set)
    # From OpenTaal's list of corrections, which also marks style and likely slips. So a form
    # that it marks may still be a regular form of a rare word.
    marked: dict[str, str] = field(default_factory=dict)

    # Wiktionary: the lemmas of each form, and the lemmas of each word class. It has far more
    # words, but also mistakes, old spellings, and names that have lost their capital.
    lemmas: dict[str, set[str]] = field(default_factory=dict)
    classes: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    # How often a word occurs in Dutch texts, mistakes and names included. On this Zipf scale,
    # 1 is once in a hundred million words, and 3 is once in a million.
    frequencies: dict[str, float] = field(default_factory=dict)
    # The words of those texts that are more common in English, German or French.
    foreign: set[str] = field(default_factory=set)

    @cached_property
    def accepted(self) -> set[str]:
        """What OpenTaal's list or its spelling checker accepts."""
        return self.checked | self.checker_forms

    @cached_property
    def listed(self) -> set[str]:
        """What OpenTaal or Wiktionary has."""
        return self.accepted | self.lemmas.keys()

    @cached_property
    def names(self) -> set[str]:
        """In small letters."""
        return {word.lower() for word in self.listed if not word.islower()}

    @cached_property
    def phrases(self) -> dict[str, str]:
        """For each word in a phrase of OpenTaal's, the shortest such phrase."""
        entries = sorted(entry for entry in self.checked if " " in entry)
        longest_first = sorted(entries, key=len, reverse=True)
        return {word: entry for entry in longest_first for word in entry.split()}

    @cached_property
    def only_in_phrases(self) -> set[str]:
        """OpenTaal lists each word of a phrase by itself too: "qualitate" for "qualitate qua"."""
        return {
            word
            for word in self.phrases.keys() - self.headwords
            if self.headwords.isdisjoint(self.lemmas.get(word, ()))
        }

    @cached_property
    def forms(self) -> dict[str, set[str]]:
        """Wiktionary's forms of each lemma, without the lemma itself."""
        forms = defaultdict(set)
        for form, lemmas in self.lemmas.items():
            for lemma in lemmas - {form}:
                forms[lemma].add(form)
        return dict(forms)

    def has_flag(self, word: str, *starts: str) -> bool:
        return any(flag.startswith(starts) for flag in self.flags.get(word, ()))

    def has_form(self, lemma: str, forms: Iterable[str]) -> bool:
        """Whether Wiktionary has one of these as a form of this lemma."""
        return lemma in self.forms and not self.forms[lemma].isdisjoint(forms)

    def frequency(self, word: str) -> float:
        """As a Dutch word; 0 if it is too rare to count, or mostly foreign."""
        return 0 if word in self.foreign else self.frequencies.get(word, 0)


def gather(sources: Sources) -> Evidence:
    evidence = Evidence(set(sources.opentaal.splitlines()), set(sources.headwords.splitlines()))
    evidence.marked = sources.corrections
    _add_spelling_checker(evidence, sources)
    for form, lemma in sources.lemmas:
        evidence.lemmas.setdefault(form, set()).add(lemma)
    evidence.classes.update({name: set(words) for name, words in sources.word_classes.items()})
    evidence.frequencies = sources.frequencies["nl"]
    evidence.foreign = {
        word
        for word, in_dutch in evidence.frequencies.items()
        if any(language.get(word, 0) > in_dutch for language in sources.frequencies.values())
    }
    return evidence


def _add_spelling_checker(evidence: Evidence, sources: Sources) -> None:
    affixes = Affixes(sources.hunspell_affixes, Path("nl.aff"))
    for stem, written in stems(sources.hunspell_dictionary.splitlines()):
        flags = affixes.flags(written)
        evidence.flags[stem] = evidence.flags.get(stem, frozenset()) | flags
        if _FORBIDDEN in flags:
            evidence.forbidden.add(stem)
        if _FORBIDDEN in flags or _ONLY_IN_COMPOUNDS in flags:
            continue
        inflection = frozenset(flag for flag in flags if flag.startswith(_INFLECTION_FLAGS))
        # A spelling checker has to accept "fait" for the sake of "fait accompli".
        if inflection or stem not in evidence.phrases:
            evidence.stems.add(stem)
            evidence.checker_forms.update(affixes.forms(stem, inflection))
    evidence.disputed = evidence.checked & evidence.forbidden
    evidence.checked -= evidence.forbidden
    evidence.stems -= evidence.forbidden
    evidence.checker_forms -= evidence.forbidden
    for line in sources.hunspell_affixes.splitlines():
        match line.split():
            case ["REP", wrong, right, *_comment]:
                evidence.replacements.append((wrong, right.replace("_", " ")))
