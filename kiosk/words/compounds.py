"""Finding the two parts of a compound. There are too many compounds to list them.

The file of hints has the words that often begin or end one.
"""

from collections.abc import Iterator

from kiosk.words import hint_file

SHORTEST_PART = 3
_SHORTEST_VERB = 4
# These make a new verb of nearly any other.
_PARTICLES = ("AAN", "AF", "BIJ", "DOOR", "IN", "MEE", "NA", "OM", "OP", "TERUG", "UIT", "WEG")
_LINKS = ("", "s", "e", "n", "en")


def parts_of(word: str) -> tuple[str, str] | None:
    """MEI and ROZEN for MEIROZEN. None unless the word splits in exactly one way."""
    found = []
    for first, last in cuts(word):
        first_word = hint_file.look_up(first_part_key(first))
        if first_word and hint_file.look_up(last_part_key(last)):
            # PANNEKOEK is no new compound, but PANNENKOEK misspelled.
            if any(hint_file.look_up(other.upper() + last) for other in other_links(first.lower())):
                return None
            found.append((first_word[0], last))
    return found[0] if len(found) == 1 else None


def particle_cuts(word: str) -> Iterator[tuple[str, str]]:
    """The ways in which it could be a particle and a verb: AF and WENKT."""
    for particle in _PARTICLES:
        rest = word.removeprefix(particle)
        if rest != word and len(rest) >= _SHORTEST_VERB:
            yield particle, rest


def cuts(word: str) -> Iterator[tuple[str, str]]:
    for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
        yield word[:cut], word[cut:]


def other_links(first_part: str) -> set[str]:
    """The first part of a compound, in small letters, with other linking letters after it."""
    bare = {first_part.removesuffix(link) for link in _LINKS}
    return {start + link for start in bare for link in _LINKS} - {first_part}


def first_part_key(part: str) -> str:
    """The sign keeps these keys apart from the words, and together in the file."""
    return f"+{part}"


def last_part_key(part: str) -> str:
    return f"-{part}"
