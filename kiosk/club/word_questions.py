"""What someone at the console asks of the club's words. A worker can import this cheaply."""

from dataclasses import dataclass

from kiosk.club.records import Records
from kiosk.club.vocabulary import open_vocabulary
from kiosk.words.lookup import Search, find, spelled

MOST_SHOWN = 500


@dataclass(frozen=True)
class Matches:
    words: list[str]
    count: int
    # For one word: whether it counts, and why.
    verdict: str = ""


def matches(records: Records, search: Search, text: str) -> Matches:
    vocabulary = open_vocabulary(records.data, records.settings.game.words)
    words = find(vocabulary.lexicon, search, text)
    verdict = vocabulary.verdict(spelled(text)) if search is Search.WORD else ""
    return Matches(words[:MOST_SHOWN], len(words), verdict)
