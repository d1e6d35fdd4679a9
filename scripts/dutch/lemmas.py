"""Which words are adjectives and which are nouns. The sources' word classes are noisy."""

import re
from collections.abc import Callable

from scripts.dutch.adjectives import has_adjective_suffix, is_adjective
from scripts.dutch.evidence import Evidence
from scripts.dutch.nouns import Nouns, diminutives, plurals
from scripts.dutch.spelling import is_plain

_NOUN_FLAGS = ("Y", "Za", "Zb", "Zc", "Zd", "Ze", "Zf", "Zh", "Zi")
_INTENSIFIER = re.compile("^(?:kei|super|reuze|bere|aller|mega|ultra|hyper)")


def adjective_lemmas(evidence: Evidence) -> set[str]:
    own = evidence.checked | evidence.stems
    more = {word for word in evidence.classes["adj"] - own if _is_likely_adjective(word, evidence)}
    return {word for word in own | more if is_plain(word) and is_adjective(word, evidence)}


def _is_likely_adjective(word: str, evidence: Evidence) -> bool:
    """For one that only Wiktionary has."""
    # It puts "kei-" before hundreds of adjectives, which no dictionary does.
    if _INTENSIFIER.sub("", word) in evidence.checked:
        return False
    if word not in evidence.forms and not has_adjective_suffix(word):
        return False
    # Its "iberisch" and "tibetaans" have lost their capital.
    if word.endswith("isch"):
        kin = {word[:-4] + ending for ending in ("", "ie", "iek", "e", "isme", "icus")}
        return bool(kin & evidence.checked) and not kin & evidence.names
    return not word.endswith("s") or word.endswith(("loos", "eus"))


def noun_lemmas(
    evidence: Evidence, is_trusted: Callable[[str], bool], verbs: set[str], adjectives: set[str]
) -> set[str]:
    listed, lemmas = evidence.classes["noun"], set(evidence.lemmas.values())
    other_classes = evidence.classes["adj"] | evidence.classes["verb"] | verbs | adjectives
    confirmed = listed & (evidence.checked | evidence.stems | lemmas)
    flagged = {word for word in evidence.stems if evidence.has_flag(word, *_NOUN_FLAGS)}
    inflected = {
        word
        for word in lemmas - listed - other_classes
        if is_plain(word) and evidence.belongs(plurals(word) | diminutives(word), word)
    }
    nouns = set(filter(is_trusted, confirmed | flagged | inflected))
    # The lists of nouns hold some plurals too.
    nouns -= {plural for noun in nouns for plural in plurals(noun)} - lemmas
    # Of the words that one source has and nothing confirms, the compounds are sound.
    unconfirmed = (listed | lemmas) - nouns - other_classes - evidence.sound - evidence.flags.keys()
    is_compound = Nouns(evidence, nouns, verbs, adjectives).is_surely_a_compound
    return nouns | set(filter(is_trusted, filter(is_compound, unconfirmed)))
