"""Misspellings: which word was meant, and which forms are too close to another word."""

import re
from collections import defaultdict
from collections.abc import Iterator

from kiosk.engine.notation import drop_accents
from scripts.dutch.evidence import Evidence
from scripts.dutch.spelling import letters_of

# Two spellings of one sound. People mix them up, and Wiktionary also has the one that was
# abolished in 1954, 1995 or 2005.
_SAME_SOUND = (
    *(("k", "c"), ("kw", "qu"), ("ks", "x"), ("kk", "cc"), ("kt", "ct"), ("s", "c"), ("s", "z")),
    *(("t", "th"), ("f", "ph"), ("r", "rh"), ("i", "y"), ("ij", "y"), ("ei", "ij"), ("au", "ou")),
    *(("i", "ie"), ("e", "ae"), ("e", "oe"), ("e", "en"), ("s", "sch"), ("ies", "isch")),
    *(("oe", "ou"), ("o", "ou"), ("sj", "ch"), ("g", "ch"), ("o", "eau"), ("d", "t"), ("f", "v")),
    *(("d", "dt"), ("t", "dt"), ("j", "y")),
    *((letter, 2 * letter) for letter in "aeoubcdfgklmnprst"),
)
# The same, but only those that sound exactly alike in every word.
_HOMOPHONES = (
    *(("d$", "t"), ("t$", "d"), ("dt$", "t"), ("dt$", "d"), ("d$", "dt"), ("t$", "dt")),
    *(("ei", "ij"), ("ij", "ei"), ("au", "ou"), ("ou", "au"), ("ch", "g"), ("g(?=t|$)", "ch")),
    ("ck", "k"),
    *(("(?<=[^aeiou])tt", "t"), ("(?<=[^aeiou])dd", "d"), ("tst", "dst"), ("dst", "tst")),
)
# On the Zipf scale. OpenTaal was gathered from texts, so it has seen every word that is this
# common, and has left it out on purpose.
_SEEN_BY_OPENTAAL = 2.0
_COMMON = 2.5
_EVERYDAY = 4.0
# How much more common the right spelling is than a mistake: 1 is ten times.
_CLEARLY_COMMONER = 1.0
_SHORTEST_VARIANT = 5
_SHORTEST_TYPO = 6
# Related words mostly share so many letters at their start.
_START = 5
_SHORTEST_MISSPELLED_NAME = 9
# Two words of this length hardly ever differ by one letter.
LONG_WORD = 10


class Misspellings:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._checked = {drop_accents(word) for word in evidence.checked}
        self._checked_starts = {word[:_START] for word in self._checked}
        # The entries with a space or a hyphen, by their letters: "perse" gives "per se".
        self.written_apart = {
            letters: word
            for word in sorted(evidence.checked)
            if not word.isalpha()
            and (letters := re.sub("[-' .]", "", drop_accents(word).lower())) not in self._checked
        }
        self._common = {word for word in evidence.checked if evidence.frequency(word) >= _COMMON}
        # The common words, by what is left of them when a letter is dropped.
        self._with_a_letter_more: dict[str, set[str]] = defaultdict(set)
        for word in self._common:
            for shorter in _without_a_letter(word):
                self._with_a_letter_more[shorter].add(word)
        # The spelling checker's corrections of a whole word or a long part of one.
        self.corrections: dict[str, list[str]] = defaultdict(list)
        for wrong, right in evidence.replacements:
            is_whole_word = wrong.startswith("^") and wrong.endswith("$")
            if is_whole_word or len(wrong.strip("^$")) >= _SHORTEST_TYPO:
                self.corrections[wrong.strip("^$")].append(right)

    def is_marked_wrong(self, word: str) -> bool:
        """Whether OpenTaal refuses the word, corrects it, or writes it apart."""
        if word in self._evidence.checked:
            return False
        if word in self._evidence.forbidden or word in self.corrections:
            return True
        return drop_accents(word) in self.written_apart

    def is_passed_over(self, word: str) -> bool:
        """Whether it is common in texts, and OpenTaal has nevertheless left it out."""
        evidence = self._evidence
        is_name = word in evidence.names
        is_common = evidence.frequency(word) >= _SEEN_BY_OPENTAAL
        return is_common and not is_name and word not in evidence.accepted

    def sounds_like_common_word(self, word: str, own_forms: set[str]) -> bool:
        """Such as "gezegt": whoever lays it means "gezegd"."""
        return not self._common.isdisjoint(_homophones(word) - own_forms)

    def sounds_like_other_word(self, word: str, lemma: str) -> bool:
        """Whether OpenTaal lacks it, but has a word of another lemma that sounds alike.

        That word need not be common: whoever lays "opgeschut" means "opgeschud".
        """
        evidence = self._evidence
        return word not in evidence.accepted and any(
            evidence.frequency(other) and evidence.lemmas.get(other, set()) - {lemma}
            for other in _homophones(word) & evidence.checked
        )

    def is_plural_of_informal_diminutive(self, word: str) -> bool:
        """Such as "broekies" for "broekjes", and "hemmetjes" for "hemdjes"."""
        if not word.endswith(("ies", "jes")):
            return False
        singular = word[:-1]
        return any(
            singular in (lemma + "ie", lemma + lemma[-1] + "ie")
            or (lemma.endswith("je") and not singular.startswith(lemma.lower()))
            for lemma in self._evidence.lemmas.get(singular, ())
        )

    def has_n_before_diminutive(self, word: str) -> bool:
        """Such as "bloementjes" for "bloemetjes". "steentjes" is right: it has a singular."""
        if not word.endswith("entjes") or word[:-1] in self._evidence.listed:
            return False
        return word.removesuffix("ntjes") + "tjes" in self._evidence.checked

    def has_stray_letter(self, word: str, own_forms: set[str]) -> bool:
        """Whether it is an everyday word with a d or t too many: "reedst"."""
        if len(word) < _SHORTEST_TYPO or word[-1] not in "dt" or word[:-1] in own_forms:
            return False
        return self._evidence.frequency(word[:-1]) >= _EVERYDAY

    def is_variant(self, word: str) -> bool:
        """Whether OpenTaal spells the same sounds, or the same two parts, in another way."""
        plain = drop_accents(word)
        return len(plain) >= _SHORTEST_VARIANT and not self._checked.isdisjoint(_variants(plain))

    def has_rival_spelling(self, word: str) -> bool:
        """Whether the same sounds are also spelled in another way.

        By Wiktionary or the texts, or in related words: "sectair" beside "sektarisch".
        """
        evidence, start = self._evidence, word[:_START]
        # "cytokinen" is the plural of "cytokine".
        others = set(_variants(word)) - {word + "n", word.removesuffix("n")}
        if any(other in evidence.lemmas or evidence.frequency(other) for other in others):
            return True
        with_c_or_k = {start.replace("c", "k"), start.replace("k", "c")}
        return start not in self._checked_starts and bool(with_c_or_k & self._checked_starts)

    def is_typo(self, word: str, own_forms: set[str]) -> bool:
        """Whether one slip of the finger in a common word gives it: "aanbik" for "aanblik"."""
        if len(word) < _SHORTEST_TYPO:
            return False
        return bool(self._one_slip_away(word) - own_forms)

    def meant(self, word: str) -> str | None:
        """The right spelling of a word that is known to be wrong, or that texts often get wrong."""
        evidence = self._evidence
        for right in (*self.corrections.get(word, ()), evidence.marked.get(word, "")):
            # The checker also completes a part of a phrase: "bain" to "au bain-marie".
            is_completed = len(letters_of(right)) > len(word) + 2 and word in letters_of(right)
            if right in evidence.checked and letters_of(right) != word and not is_completed:
                return right
        # A short word that is also a name is mostly meant as that name.
        is_name = word in evidence.names and len(word) < _SHORTEST_MISSPELLED_NAME
        is_known = evidence.frequency(word) > 0 or word in evidence.forbidden
        if len(word) < _SHORTEST_TYPO or is_name or not is_known:
            return None
        variants = set(_variants(word)) & self._common
        # The shortest words differ by one sound too often: "boever" is no mistake for "bever".
        if len(word) == _SHORTEST_TYPO:
            variants &= _homophones(word)
        # A word that sounds exactly alike is the likeliest: "gezegt" is for "gezegd", not "gezet".
        candidates = (variants & _homophones(word)) or (variants | self._one_slip_away(word))
        # "laagsten" is a plural noun, and no mistake for "laagste".
        candidates.discard(word.removesuffix("n"))
        ranked = sorted(candidates, key=lambda each: (-evidence.frequency(each), each))
        if not ranked or (ranked[0] not in variants and len(word) < LONG_WORD):
            return None
        best, *others = ranked
        runner_up = max(map(evidence.frequency, [word, *others]))
        return best if evidence.frequency(best) >= runner_up + _CLEARLY_COMMONER else None

    def _one_slip_away(self, word: str) -> set[str]:
        """The common words with a letter more or less, or with two letters swapped."""
        swapped = {
            word[:place] + word[place + 1] + word[place] + word[place + 2 :]
            for place in range(1, len(word) - 1)
        }
        found = (swapped | _without_a_letter(word)) & self._common
        return (found | self._with_a_letter_more.get(word, set())) - {word}


def _replaced(word: str, pattern: str, new: str) -> Iterator[str]:
    """The word with each match of the pattern replaced in turn."""
    for found in re.finditer(pattern, word):
        yield word[: found.start()] + new + word[found.end() :]


def _homophones(word: str) -> set[str]:
    return {other for old, new in _HOMOPHONES for other in _replaced(word, old, new)}


def _variants(word: str) -> Iterator[str]:
    for one, other in _SAME_SOUND:
        for old, new in ((one, other), (other, one)):
            if old in word:
                yield from _replaced(word, old, new)
                yield word.replace(old, new)
    # A linking s too few or too many: "rechtzaak", "tijdsverdrijf".
    for place in range(3, len(word) - 3):
        yield word[:place] + "s" + word[place:]
        if word[place] == "s":
            yield word[:place] + word[place + 1 :]


def _without_a_letter(word: str) -> set[str]:
    """Dropping the first or last letter often gives another word, so those stay."""
    return {word[:place] + word[place + 1 :] for place in range(1, len(word) - 1)}
