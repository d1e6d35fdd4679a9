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
# "tachtig" is a numeral, but "katachtig" is not.
_NUMERAL = re.compile(
    "(?:twin|der|veer|vijf|zes|zeven|(?:^|[eë]n|honderd)tach|negen)tig$|.half$|veel$"
)
# These say "meest" instead: meest logisch, meest vast.
_NO_SUPERLATIVE = ("sch", "st", "sd", "sk")
_IRREGULAR = ("goed", "graag", "weinig")
_PARTICIPLE = re.compile("(?:ge|be|ver|ont).{3,}(?:d|t|en)$|..end$")
_STRONG_PARTICIPLE = re.compile("(?:on)?(?:be|ver|ont|over|onder|door|vol|.*ge).{2,}[^aeiou]en")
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
            is_sure = is_sure and not _may_be_adverb(word, evidence)
            yield Form(word + "s", word, Rule.ADJECTIVE_ENDING, is_sure)
    for form in _degrees(word, stem, evidence, fewest_listed=2):
        yield form if takes_endings else form._replace(is_sure=False)
        yield from _degree_as_noun(form)


def adjectives_without_e(evidence: Evidence) -> set[str]:
    """Loanwords and adjectives in -en may have degrees, but no -e: "sexy", "verlegen"."""
    return {
        word
        for word in filter(is_plain, evidence.classes["adj"] & evidence.checked)
        if not word.endswith("e")
        and not _NUMERAL.search(word)
        and _stem(word, evidence) is None
        and (_has_checked_comparative(word, evidence) or evidence.has_form(word, {word + "st"}))
    }


def degrees_without_e(word: str, evidence: Evidence) -> Iterator[Form]:
    # Such as "gulden", whose degrees nobody uses.
    is_noun_in_en = word.endswith("en") and word in evidence.classes["noun"]
    is_checked = _has_checked_comparative(word, evidence) and not is_noun_in_en
    for form in _degrees(word, word, evidence, fewest_listed=1):
        yield form if is_checked else form._replace(is_sure=False)
        yield from _degree_as_noun(form)


def _degree_as_noun(degree: Form) -> Iterator[Form]:
    # "De dappersten" needs a degree that is sure itself.
    if degree.written.endswith("e") and degree.is_sure:
        yield as_plural_noun(degree.written, degree.lemma)


def strong_participles(evidence: Evidence) -> set[str]:
    """Those in -en that OpenTaal has, such as "gebroken", and adjectives like "onbezonnen"."""
    found = set()
    for word in filter(_STRONG_PARTICIPLE.fullmatch, evidence.checked):
        # "beperkten" is the plural of "beperkte".
        if word[:-1] in evidence.checked or word in evidence.classes["adp"]:
            continue
        verbs = evidence.lemmas.get(word, set()) & evidence.classes["verb"]
        has_added_ge = any(word.count("ge") > verb.count("ge") for verb in verbs)
        if has_added_ge or word in evidence.classes["adj"]:
            found.add(word)
    return found


def strong_participle_as_noun(participle: str) -> Iterator[Form]:
    """It takes no -e as an adjective, but it does as a noun: "de gevallene", "de gevallenen"."""
    yield Form(participle + "e", participle, Rule.ADJECTIVE_AS_NOUN, is_sure=False)
    yield as_plural_noun(participle + "e", participle)


def as_plural_noun(inflected: str, lemma: str) -> Form:
    """Only what is said of people has such a plural, and no source tells which words are."""
    return Form(inflected + "n", lemma, Rule.ADJECTIVE_AS_NOUN, is_sure=False)


def _degrees(word: str, stem: str, evidence: Evidence, fewest_listed: int) -> Iterator[Form]:
    comparative = word + "der" if word.endswith("r") else with_e(stem, "er")
    superlative = word + ("t" if word.endswith("s") else "st")
    degrees = {comparative, comparative + "e", superlative, superlative + "e"}
    # Not every adjective has degrees, and a form in -er or -ste alone may be a noun.
    if len(degrees & evidence.listed) < fewest_listed or word in _IRREGULAR:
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


def _may_be_adverb(word: str, evidence: Evidence) -> bool:
    """An adjective with -lijk behind it is often one: "recentelijk", "gewoonlijk"."""
    bases = {word.removesuffix("lijk"), word.removesuffix("elijk")} - {word}
    return not bases.isdisjoint(evidence.classes["adj"])


def _has_checked_comparative(word: str, evidence: Evidence) -> bool:
    """Whether OpenTaal has it with -er, as a comparative: "cooler", but not "stretcher"."""
    comparative = word + "er"
    return (
        evidence.has_flag(word, *_DEGREE_FLAGS)
        and comparative in evidence.checked
        and comparative not in evidence.classes["noun"]
        and evidence.lemmas.get(comparative, {word}) == {word}
    )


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
