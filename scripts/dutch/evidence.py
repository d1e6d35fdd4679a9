"""What the sources say about a word."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from kiosk.words.importer.hunspell import Affixes, Flags, stems
from scripts.dutch.sources import Sources

# OpenTaal's flags for inflection. The others make compounds, names and street names, or
# put a diminutive or -heden on anything.
_INFLECTION = (
    *("A", "V", "Xe"),
    *(f"Z{letter}" for letter in "abcdefghijux"),
    *(f"P{letter}" for letter in "abcdefghijklmnopqrst"),
)


@dataclass
class Evidence:
    # OpenTaal's entries, names and phrases included. People have checked their spelling.
    checked: set[str]
    # The stems of OpenTaal's spelling checker, and what its affixes make of them. It is lenient,
    # and accepts "sleutelgatten".
    stems: set[str] = field(default_factory=set)
    accepted: set[str] = field(default_factory=set)
    # Mistakes that it knows.
    forbidden: set[str] = field(default_factory=set)
    flags: dict[str, Flags] = field(default_factory=dict)
    # The rest comes from Wiktionary. It has far more words, but also mistakes, old spellings, and
    # names that have lost their capital.
    lemmas: dict[str, str] = field(default_factory=dict)
    classes: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    @cached_property
    def sound(self) -> set[str]:
        return self.checked | self.accepted

    @cached_property
    def seen(self) -> set[str]:
        return self.sound | self.lemmas.keys()

    @cached_property
    def names(self) -> set[str]:
        """In small letters."""
        return {word.lower() for word in self.seen if not word.islower()}

    @cached_property
    def forms(self) -> dict[str, set[str]]:
        """Of each lemma, itself left out."""
        forms = defaultdict(set)
        for form, lemma in self.lemmas.items():
            if form != lemma:
                forms[lemma].add(form)
        return dict(forms)

    def has_flag(self, word: str, *starts: str) -> bool:
        return any(flag.startswith(starts) for flag in self.flags.get(word, ()))

    def belongs(self, forms: Iterable[str], lemma: str) -> bool:
        """Whether Wiktionary has one of these as a form of this lemma."""
        return any(form != lemma and self.lemmas.get(form) == lemma for form in forms)


def gather(sources: Sources) -> Evidence:
    affixes = Affixes(sources.hunspell_affixes, Path("nl.aff"))
    entries = list(stems(sources.hunspell_dictionary.splitlines()))
    evidence = Evidence(set(sources.opentaal.splitlines()), lemmas=sources.lemmas)
    evidence.forbidden = affixes.forbidden(entries) - evidence.checked
    in_phrases = {word for entry in evidence.checked if " " in entry for word in entry.split()}
    for stem, written in entries:
        flags = affixes.flags(written)
        evidence.flags[stem] = evidence.flags.get(stem, frozenset()) | flags
        inflection = frozenset(flag for flag in flags if flag.startswith(_INFLECTION))
        # A spelling checker has to accept "fait" for the sake of "fait accompli".
        if (inflection or stem not in in_phrases) and flags.isdisjoint({"Fw", "Cx"}):
            evidence.stems.add(stem)
            evidence.accepted.update(affixes.forms(stem, inflection))
    evidence.accepted -= evidence.forbidden
    evidence.classes.update({name: set(words) for name, words in sources.word_classes.items()})
    return evidence
