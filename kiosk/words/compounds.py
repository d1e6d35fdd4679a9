"""Splits a compound word into its two parts.

There are too many compounds to list. So the file of hints lists only the words that can begin or
end a compound. A split is rejected if both of its parts are marked `RARE`.
"""

from collections.abc import Iterator

from kiosk.words import hint_file

SHORTEST_PART = 3
# In the file of hints, this marks a first part that few known compounds begin with, or a last part
# that few end with.
RARE = "rare"
_SHORTEST_VERB = 4
# These Dutch particles can be put before nearly any verb to make a new one.
_PARTICLES = ("AAN", "AF", "BIJ", "DOOR", "IN", "MEE", "NA", "OM", "OP", "TERUG", "UIT", "WEG")
_LINKS = ("", "s", "e", "n", "en")


def parts_of(word: str) -> tuple[str, str] | None:
    """Splits a compound: MEIROZEN gives MEI and ROZEN.

    Returns None if the word cannot be split, or can be split in several ways.
    """
    usual, with_a_rare_part = list[tuple[str, str]](), list[tuple[str, str]]()
    for first, last in cuts(word):
        first_fields = hint_file.look_up(first_part_key(first))
        if not first_fields or not (last_fields := hint_file.look_up(last_part_key(last))):
            continue
        if RARE in first_fields and RARE in last_fields:
            continue
        # If the word is known with other linking letters, this spelling is wrong. For example,
        # PANNEKOEK is a misspelling of PANNENKOEK.
        if any(hint_file.look_up(other.upper() + last) for other in other_links(first.lower())):
            return None
        is_rare = RARE in first_fields or RARE in last_fields
        (with_a_rare_part if is_rare else usual).append((first_fields[0], last))
    found = usual or with_a_rare_part
    return found[0] if len(found) == 1 else None


def particle_cuts(word: str) -> Iterator[tuple[str, str]]:
    """Yields each way to split the word into a particle and a verb, such as AF and WENKT."""
    for particle in _PARTICLES:
        rest = word.removeprefix(particle)
        if rest != word and len(rest) >= _SHORTEST_VERB:
            yield particle, rest


def cuts(word: str) -> Iterator[tuple[str, str]]:
    for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
        yield word[:cut], word[cut:]


def other_links(first_part: str) -> set[str]:
    """Returns the other ways in which a compound's first part could end: "pannen" for "panne".

    Dutch joins the parts of a compound with s, e, n, en or nothing. `first_part` is in lower case.
    """
    bare = {first_part.removesuffix(link) for link in _LINKS}
    return {start + link for start in bare for link in _LINKS} - {first_part}


def first_part_key(part: str) -> str:
    """Returns the key of a compound's first part in the file of hints.

    The "+" keeps it apart from the key of a whole word with the same letters.
    """
    return f"+{part}"


def last_part_key(part: str) -> str:
    return f"-{part}"
