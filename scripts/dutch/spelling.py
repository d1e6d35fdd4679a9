"""How a Dutch word changes where a syllable opens or closes.

Stress decides between bal, ballen and engel, engelen, and spelling does not show it. So these
functions give every form that could be right, and the sources say which one is.
"""

import re

VOWELS = "aeiouyáàâäéèêëíîïóôöúûü"
_VOWEL = f"[{VOWELS}]"
_CONSONANT = f"[^{VOWELS}]"
# One written vowel; a trema starts a syllable of its own.
_LONE_VOWEL = f"(?:(?<!{_VOWEL})[aeiou]|(?<=qu)[aeio]|(?<=[iu])[ao]|(?<=e)[ao]|[äëïöüè])"

_SHORT = re.compile(f"{_LONE_VOWEL}[bdfgklmnprstz]$")
_DOUBLE_VOWEL = re.compile(f"([aeou])\\1({_CONSONANT})$")
_VOICED = {"f": "v", "s": "z"}
_VOICELESS = {"v": "f", "z": "s"}


def is_plain(word: str) -> bool:
    return word.isalpha() and word.islower()


def syllables(word: str) -> int:
    return len(re.findall(f"[äëïöü]{_VOWEL}*|[^äëïöü\\W](?<={_VOWEL})[aeiouy]*", word))


def ends_short(word: str) -> bool:
    """In one vowel and one consonant, as bal and engel do."""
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
    """The other way: what could be left of an infinitive without its -en."""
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
