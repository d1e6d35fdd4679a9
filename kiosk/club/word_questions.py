"""The console's anagram and pattern searches.

Import little here, because the worker process that runs a search has to load this module first.
"""

from dataclasses import dataclass

from kiosk.club.records import Records
from kiosk.club.vocabulary import ClubVocabulary
from kiosk.words.lookup import Search, find

MOST_SHOWN = 500


@dataclass(frozen=True)
class Matches:
    words: list[str]
    count: int


def matches(records: Records, search: Search, text: str) -> Matches:
    words = find(ClubVocabulary(records.data, records.settings).good_words, search, text)
    return Matches(words[:MOST_SHOWN], len(words))
