"""Which entries of a list are playable words."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby, islice
from pathlib import Path

from kiosk.engine.lexicon import Lexicon
from kiosk.engine.notation import drop_accents
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, whole_number
from kiosk.words.importer.cells import bare, case_of
from kiosk.words.importer.limits import MOST_ENTRIES
from kiosk.words.options import Capitals, ReadingOptions
from kiosk.words.report import Reason, Report

_JOINERS = str.maketrans("", "", "-'`\u2010\u2011\u2013\u2018\u2019")
# A spreadsheet turns these words into booleans, and saves them in capitals.
_TRUTH_VALUES = frozenset({"WAAR", "ONWAAR", "TRUE", "FALSE"})


class WordFilter:
    """Collects the entries that can be laid with tiles.

    It does not check that they are real words.
    """

    def __init__(self, options: ReadingOptions, path: Path) -> None:
        self.report = Report()
        self._options, self._path = options, path
        self._words: list[str] = []
        self._entries = 0

    def add(self, entries: Iterable[str]) -> None:
        """Adds the entries of one file or sheet.

        Call it separately for each file or sheet, because each may use capitals in its own way.
        """
        cases: Counter[str] = Counter()
        capitalised = []
        count = 0
        # Read one entry more than is allowed, so that `_count` notices and refuses the list.
        for entry in islice(entries, MOST_ENTRIES - self._entries + 1):
            count += 1
            word = self._playable(entry, cases)
            if word and word.islower():
                self._words.append(word.upper())
            elif word:
                capitalised.append(word)
        self._count(count)
        names = self._capitals_mark_names(cases)
        for word in capitalised:
            if names and word not in _TRUTH_VALUES:
                self.report.leave_out(Reason.CAPITAL, word)
            else:
                self._words.append(word if word.isupper() else word.upper())

    def add_if_clean(self, text: str) -> bool:
        """Adds `text` quickly if it has one playable word per line, all in the same letter case.

        Returns True if it added the text. Otherwise it adds nothing and returns False.
        """
        capitals_are_words = self._options.capitals is not Capitals.NAMES
        if not text.isascii() or not (letters := text.encode().replace(b"\n", b"")).isalpha():
            return False
        if not (letters.islower() or (letters.isupper() and capitals_are_words)):
            return False
        words = text.upper().split()
        lengths = set(map(len, words))
        if min(lengths) < self._options.shortest or max(lengths) > self._options.longest:
            return False
        self._count(len(words))
        self.report.lines += len(words)
        self._words += words
        return True

    def finish(self) -> Lexicon:
        # Sort in place and drop duplicates here. `Lexicon.of` would do that with a dict, which
        # takes 50% more memory.
        self._words.sort()
        distinct = [word for word, _same in groupby(self._words)]
        lexicon = Lexicon("\n".join([*distinct, ""]).encode())
        self.report.taken = len(lexicon)
        self.report.repeated = len(self._words) - self.report.taken
        return lexicon

    def _count(self, entries: int) -> None:
        self._entries += entries
        if self._entries > MOST_ENTRIES:
            most = whole_number(MOST_ENTRIES)
            raise KioskError(
                _("{file} has more than {count} entries.", file=self._path, count=most)
            )

    def _playable(self, entry: str, cases: Counter[str]) -> str | None:
        """Returns the entry in plain letters, or None if it is left out.

        It also counts the entry's letter case in `cases`.
        """
        word, reason = entry, None
        if not (entry.isascii() and entry.isalpha()):
            word, reason = self._plain(bare(entry))
        if not reason:
            cases[case_of(word)] += 1
            if len(word) < self._options.shortest:
                reason = Reason.SHORT
            elif len(word) > self._options.longest:
                reason = Reason.LONG
        if reason:
            self.report.leave_out(reason, entry)
            return None
        return word

    def _plain(self, entry: str) -> tuple[str, Reason | None]:
        """Strips accents, hyphens and apostrophes from an entry.

        Returns the stripped word and the reason to leave it out. The reason is None for a usable
        word.
        """
        entry = entry.replace("\u0133", "ij").replace("\u0132", "IJ")
        joined = entry if entry.isalpha() else entry.translate(_JOINERS)
        word = drop_accents(joined)
        if not (word.isascii() and word.isalpha()):
            return word, Reason.SPACE if " " in entry else Reason.SIGN
        is_part_of_a_word = entry.strip("-") != entry
        if is_part_of_a_word or (joined != entry and not self._options.joined):
            return word, Reason.JOINED
        if word != joined and not self._options.accents:
            return word, Reason.ACCENT
        return word, None

    def _capitals_mark_names(self, cases: Counter[str]) -> bool:
        if self._options.capitals is not Capitals.AUTO:
            return self._options.capitals is Capitals.NAMES
        total = cases.total()
        # If most of the list is in lower case, capitals mark a name or an abbreviation. In any
        # other list, an entry with capitals is an ordinary word.
        return cases["small"] >= 0.55 * total and cases["capitals"] <= max(5, 0.1 * total)
