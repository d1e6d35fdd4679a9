"""Adjectives: -e, -s ("iets moois"), -en ("de braven") and the degrees of comparison."""

import re
from collections.abc import Iterator

from scripts.dutch.evidence import Evidence
from scripts.dutch.rules import Form, Rule
from scripts.dutch.spelling import ends_short, is_plain, opened, syllables, with_e

# Endings that only an adjective has, and how they are spelled before -e.
_SUFFIXES = {
    "ig": "ig",
    "lijk": "lijk",
    "isch": "isch",
    "baar": "bar",
    "zaam": "zam",
    "loos": "loz",
}
# After a hissing sound the -s is not written, and after a long vowel it needs an apostrophe.
_TAKES_NO_S = re.compile(r"(?:s|sch|sh|sj|x|z|st|[^aeiou][aiouy]|e|é)$")
_NUMERAL = re.compile("(?:twin|der|veer|vijf|zes|zeven|tach|negen)tig$|enhalf$|veel$")
# These say "meest" instead: meest logisch, meest vast.
_NO_SUPERLATIVE = ("sch", "st", "sd", "sk")
_IRREGULAR = ("goed", "graag", "weinig")
_PARTICIPLE = re.compile("(?:ge|be|ver|ont).{3,}(?:d|t|en)$|..end$")
# The spelling checker's flags for the comparative, and for -e.
_DEGREE_FLAGS = ("Ab", "Ao", "Aq", "As")
_LONGEST_SHORT_ADJECTIVE = 6
_E_FLAGS = ("Aa", "Ai", "Al", "Am", "An", "Ar")


def adjectives(evidence: Evidence) -> set[str]:
    candidates = evidence.checked | evidence.stems | evidence.classes["adj"]
    return {word for word in candidates if is_plain(word) and _is_adjective(word, evidence)}


def adjective_forms(word: str, evidence: Evidence) -> Iterator[Form]:
    stem = _stem(word, evidence) or word
    inflected = with_e(stem, "e")
    # Many words with an adjective's suffix are only adverbs, and take no ending: "abusievelijk".
    takes_endings = inflected in evidence.accepted
    if takes_endings or inflected in evidence.listed:
        yield Form(inflected, word, Rule.ADJECTIVE_ENDING, takes_endings)
        yield as_plural_noun(inflected, word)
        # The name of a material takes no -s either: "houten".
        if not _TAKES_NO_S.search(word) and not word.endswith("en"):
            is_shown = word + "s" in evidence.listed
            is_sure = takes_endings and (is_shown or word in evidence.classes["adj"])
            yield Form(word + "s", word, Rule.ADJECTIVE_ENDING, is_sure)
    for form in _degrees(word, stem, evidence):
        yield form if takes_endings else form._replace(is_sure=False)
        # "De dappersten" needs a degree that is sure itself.
        if form.written.endswith("e") and form.is_sure:
            yield as_plural_noun(form.written, word)


def as_plural_noun(inflected: str, lemma: str) -> Form:
    """Only what is said of people has such a plural, and no source tells which words are."""
    return Form(inflected + "n", lemma, Rule.ADJECTIVE_AS_NOUN, is_sure=False)


def _degrees(word: str, stem: str, evidence: Evidence) -> Iterator[Form]:
    comparative = word + "der" if word.endswith("r") else with_e(stem, "er")
    superlative = word + ("t" if word.endswith("s") else "st")
    degrees = {comparative, comparative + "e", superlative, superlative + "e"}
    # Not every adjective has degrees, and a form in -er or -ste alone may be a noun.
    if len(degrees & evidence.listed) < 2 or word in _IRREGULAR:
        return
    # The sources give degrees to nearly every adjective, also to "contant", so one must be in use.
    # The noun "reder" is no sign that "reed" has them, nor "paarste" that "paar" has.
    is_in_use = any(
        form in evidence.checked or evidence.frequency(form)
        for form in degrees - evidence.classes["noun"]
        if evidence.lemmas.get(form, {word}) & {word, comparative, superlative}
    )
    is_quality = len(word) <= _LONGEST_SHORT_ADJECTIVE or word.endswith("erig")
    is_sure = is_in_use or (is_quality and evidence.has_flag(word, *_DEGREE_FLAGS))
    for ending in ("", "e"):
        yield Form(comparative + ending, word, Rule.DEGREE, is_sure)
    # "Iets mooiers" is said, but hardly "iets belasters".
    takes_s = not _PARTICIPLE.search(word) or comparative + "s" in evidence.accepted
    yield Form(comparative + "s", word, Rule.DEGREE, is_sure and takes_s)
    if not word.endswith(_NO_SUPERLATIVE):
        for ending in ("", "e"):
            yield Form(superlative + ending, word, Rule.DEGREE, is_sure)


def _is_adjective(word: str, evidence: Evidence) -> bool:
    if len(word) < 3 or word in evidence.classes["det"] or _NUMERAL.search(word):
        return False
    if word in evidence.classes["adj"]:
        return _stem(word, evidence) is not None
    # OpenTaal also uses its flag for -e to make docente of docent.
    is_noun = word in evidence.classes["noun"] or evidence.has_flag(word, "Y", "Za", "Zb", "Zf")
    return not is_noun and evidence.has_flag(word, *_E_FLAGS) and bool(_stem(word, evidence))


def _stem(word: str, evidence: Evidence) -> str | None:
    """What stands before its -e. None if the sources leave that open."""
    if syllables(word) > 1 and not word.endswith("uig"):
        for suffix, before_e in _SUFFIXES.items():
            if word.endswith(suffix):
                return word.removesuffix(suffix) + before_e
    # A short vowel stays short if it is stressed, as it is in one syllable: zwak, zwakke.
    is_stressed = syllables(word) == 1 or word[-2] in "aou"
    possible = {word + word[-1]} if ends_short(word) and is_stressed else opened(word)
    stems = {stem for stem in possible if with_e(stem, "e") in evidence.listed}
    if len(stems) > 1:
        stems = {
            stem
            for stem in stems
            if evidence.has_form(word, {with_e(stem, "e"), with_e(stem, "ere")})
        }
    if len(stems) > 1:
        stems = {stem for stem in stems if with_e(stem, "e") in evidence.accepted}
    return stems.pop() if len(stems) == 1 else None
