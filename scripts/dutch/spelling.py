"""How a Dutch word changes where a syllable opens or closes.

Stress decides between bal, ballen and engel, engelen, and spelling does not show it. So these
functions give every form that could be right, and the sources say which one is.
"""

import re

from kiosk.engine.notation import drop_accents

VOWELS = "aeiouyáàâäéèêëíîïóôöúûü"
_VOWEL = f"[{VOWELS}]"
_CONSONANT = f"[^{VOWELS}]"
# One written vowel; a trema starts a syllable of its own.
_LONE_VOWEL = f"(?:(?<!{_VOWEL})[aeiou]|(?<=qu)[aeio]|(?<=[iu])[ao]|(?<=e)[ao]|[äëïöüè])"

_SHORT = re.compile(f"{_LONE_VOWEL}[bdfgklmnprstz]$")
_DOUBLE_VOWEL = re.compile(f"([aeou])\\1({_CONSONANT})$")
_IRREGULAR_PLURALS = (("heid", "heden"), ("um", "a"), ("us", "i"), ("man", "lieden"))
_VOICED = {"f": "v", "s": "z"}
_VOICELESS = {"v": "f", "z": "s"}


def is_plain(word: str) -> bool:
    return word.isalpha() and word.islower()


def syllables(word: str) -> int:
    return len(re.findall(f"[äëïöü]{_VOWEL}*|[^äëïöü\\W](?<={_VOWEL})[aeiouy]*", word))


def ends_short(word: str) -> bool:
    """Whether it ends in one vowel and one consonant, as bal and engel do."""
    return bool(_SHORT.search(word))


def opened(word: str) -> set[str]:
    """What could stand before -e, -en or -er: boom gives bom, lief gives lief and liev."""
    if found := _DOUBLE_VOWEL.search(word):
        stems = {word[: found.start()] + found[1] + found[2]}
        if word.endswith(("ieel", "ueel")):
            stems.add(word[:-3] + "ël")
    else:
        stems = {word, word + word[-1]} if ends_short(word) else {word}
    if word[-1] in _VOICED and not ends_short(word):
        stems |= {stem[:-1] + _VOICED[word[-1]] for stem in stems}
    return stems


def closed(stem: str) -> set[str]:
    """How a stem could be spelled once its -en is taken off: lev gives leef, bakk gives bak."""
    last = _VOICELESS.get(stem[-1], stem[-1])
    if re.search(f"({_CONSONANT})\\1$", stem):
        return {stem[:-1]}
    if not re.search(f"{_LONE_VOWEL}[^{VOWELS}wxj]$", stem) or stem[-2] in "iïè":
        return {stem[:-1] + last}
    vowel = {"ë": "e", "ä": "a", "ö": "o", "ü": "u"}.get(stem[-2], stem[-2])
    long = (stem[:-2] + "e" if stem[-2] == "ë" else stem[:-1]) + vowel + last
    could_be_unstressed = vowel == "e" and syllables(stem) > 1
    return {long, stem[:-1] + last} if could_be_unstressed else {long}


def with_e(stem: str, ending: str) -> str:
    """Adds an ending that starts with e: moe and e give moeë."""
    return stem + ("ë" + ending[1:] if stem.endswith(("e", "o")) else ending)


def plurals(noun: str) -> set[str]:
    """The plurals that spelling allows."""
    if noun.endswith("ie"):
        found = {noun[:-1] + "ën", noun + "ën"}
    elif noun.endswith("e") and not noun.endswith(("ee", "oe")):
        found = {noun + "n"}
    elif noun.endswith(("a", "é")):
        found = set()
    else:
        found = {with_e(stem, "en") for stem in opened(noun)}
    if re.search(f"{_CONSONANT}[aiouy]$|[aeiou][ao]$", noun) and not noun.endswith("aa"):
        found.add(noun + "'s")
    elif not noun.endswith(("s", "x", "z")):
        found.add(noun + "s")
    for singular, plural in _IRREGULAR_PLURALS:
        if noun.endswith(singular):
            found.add(noun.removesuffix(singular) + plural)
    return found


def diminutives(noun: str) -> set[str]:
    """The diminutives that spelling allows. There are two if stress decides."""
    if noun.endswith("ng"):
        has_two = noun.endswith("ing") and syllables(noun[:-3]) > 0
        return {noun + "etje", noun[:-1] + "kje"} if has_two else {noun + "etje"}
    if noun.endswith("é"):
        return {noun[:-1] + "eetje"}
    if re.search(f"{_CONSONANT}[aiou]$|[eiu]o$|[eiou]a$", noun):
        return {noun + {"i": "e"}.get(noun[-1], noun[-1]) + "tje"}
    if noun.endswith("y"):
        return {noun + "'tje"} if noun[-2] not in VOWELS else {noun + "tje"}
    if noun.endswith("m"):
        found = {noun + "pje"}
    elif noun.endswith((*VOWELS, "ij", "w", "l", "n", "r")):
        found = {noun + "tje"}
    else:
        found = {noun + "je"}
    if ends_short(noun) and noun[-1] in "bglmnpr":
        doubled = noun + noun[-1] + "etje"
        return {doubled} if syllables(noun) == 1 and noun[-1] in "lmnr" else found | {doubled}
    return found


def letters_of(text: str) -> str:
    """In small letters, without accents, spaces or signs."""
    return re.sub("[^a-z]", "", drop_accents(text).lower())
