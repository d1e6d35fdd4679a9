"""Adjectives: -e, -s ("iets moois") and the degrees of comparison."""

import re
from collections.abc import Iterator

from scripts.dutch.evidence import Evidence
from scripts.dutch.spelling import ends_short, opened, syllables, with_e

# Endings that only an adjective has, and what they are before -e.
_SUFFIXES = {
    "ig": "ig",
    "lijk": "lijk",
    "isch": "isch",
    "baar": "bar",
    "zaam": "zam",
    "loos": "loz",
}
# After a hissing sound the -s is not written, and after a long vowel it needs an apostrophe.
_TAKES_NO_S = re.compile(r"(?:s|sch|sh|sj|x|z|[^aeiou][aiouy]|e|é)$")
_NUMERAL = re.compile("(?:twin|der|veer|vijf|zes|zeven|tach|negen)tig$|enhalf$|veel$")


def is_adjective(word: str, evidence: Evidence) -> bool:
    if len(word) < 3 or word in evidence.classes["det"] or _NUMERAL.search(word):
        return False
    if not _stem(word, evidence):
        return False
    if word in evidence.classes["adj"]:
        return True
    # OpenTaal also uses its flag for -e to make docente of docent.
    is_noun = word in evidence.classes["noun"] or evidence.has_flag(word, "Y", "Za", "Zb", "Zf")
    return not is_noun and evidence.has_flag(word, "Aa", "Ai", "Al", "Am", "An", "Ar")


def has_adjective_suffix(word: str) -> bool:
    return word.endswith(tuple(_SUFFIXES)) and syllables(word) > 1 and not word.endswith("uig")


def forms(word: str, evidence: Evidence) -> Iterator[tuple[str, str]]:
    """Each with the name of its rule."""
    stem = _stem(word, evidence) or word
    yield word, "adjective"
    yield with_e(stem, "e"), "adjective + e"
    if not _TAKES_NO_S.search(word) and (word + "s" in evidence.seen or not word.endswith("en")):
        yield word + "s", "adjective + s"
    if with_e(stem, "en") in evidence.lemmas:
        yield with_e(stem, "en"), "adjective + en"
    comparative = word + "der" if word.endswith("r") else with_e(stem, "er")
    superlative = word + ("t" if word.endswith("s") else "st")
    # Not every adjective has degrees, and a form in -er alone may be a noun.
    degrees = {comparative, comparative + "e", superlative, superlative + "e"} & evidence.seen
    if len(degrees) < 2:
        return
    if degrees & {comparative, comparative + "e"}:
        # "Iets mooiers" is said only of comparatives that are in common use.
        is_common = comparative in evidence.sound or comparative + "s" in evidence.seen
        endings = ("", "e", "s") if is_common else ("", "e")
        yield from ((comparative + ending, "comparative") for ending in endings)
    # Others say "meest": meest logisch, meest vast.
    if degrees & {superlative, superlative + "e"} and not word.endswith(("sch", "st", "sd", "sk")):
        yield from ((superlative + ending, "superlative") for ending in ("", "e"))


def _stem(word: str, evidence: Evidence) -> str | None:
    """What stands before its -e. None if the sources leave that open."""
    if has_adjective_suffix(word):
        suffix = next(suffix for suffix in _SUFFIXES if word.endswith(suffix))
        return word.removesuffix(suffix) + _SUFFIXES[suffix]
    # One syllable is stressed, so a short vowel stays short: zwak, zwakke.
    possible = {word + word[-1]} if ends_short(word) and syllables(word) == 1 else opened(word)
    stems = {stem for stem in possible if with_e(stem, "e") in evidence.seen}
    if len(stems) > 1:
        own = {s for s in stems if evidence.belongs({with_e(s, "e"), with_e(s, "ere")}, word)}
        stems = own if len(own) == 1 else {s for s in own if with_e(s, "e") in evidence.sound}
    return stems.pop() if len(stems) == 1 else None
