"""What an import took and what it left out, and why."""

from dataclasses import dataclass, field
from enum import StrEnum

from kiosk.support.i18n import _, later

MOST_EXAMPLES = 200
_LONGEST_EXAMPLE = 60


class Reason(StrEnum):
    TITLE = "title"
    CAPITAL = "capital"
    JOINED = "joined"
    ACCENT = "accent"
    SHORT = "short"
    LONG = "long"
    SPACE = "space"
    SIGN = "sign"
    BESIDE = "beside"
    AFFIXED = "affixed"
    PART = "part"

    @property
    def label(self) -> str:
        return _(_LABELS[self])


_LABELS = {
    Reason.TITLE: later("Title, heading or comment"),
    Reason.CAPITAL: later("Name or abbreviation (has a capital)"),
    Reason.JOINED: later("Has a hyphen or an apostrophe"),
    Reason.ACCENT: later("Has an accent"),
    Reason.SHORT: later("Too short"),
    Reason.LONG: later("Too long"),
    Reason.SPACE: later("Has a space"),
    Reason.SIGN: later("Has a digit or another sign"),
    Reason.BESIDE: later("Stands beside the column of words"),
    Reason.AFFIXED: later("Inflections of these words (the .aff file is missing)"),
    Reason.PART: later("File or sheet that is no word list"),
}


@dataclass
class LeftOut:
    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass
class Report:
    taken: int = 0
    # The number of entries that were duplicates of an earlier word.
    repeated: int = 0
    left_out: dict[Reason, LeftOut] = field(default_factory=dict)
    # The number of lines that should have held a word. Titles, comments and empty lines do not
    # count.
    lines: int = 0

    def leave_out(self, reason: Reason, entry: str) -> None:
        tally = self.left_out.get(reason)
        if tally is None:
            tally = self.left_out[reason] = LeftOut()
        tally.count += 1
        if tally.count <= MOST_EXAMPLES:
            shown = entry[:_LONGEST_EXAMPLE].strip()
            tally.examples.append("".join(c if c.isprintable() else " " for c in shown))

    def include(self, other: "Report") -> None:
        self.taken += other.taken
        self.repeated += other.repeated
        self.lines += other.lines
        for reason, theirs in other.left_out.items():
            ours = self.left_out.setdefault(reason, LeftOut())
            ours.count += theirs.count
            ours.examples = (ours.examples + theirs.examples)[:MOST_EXAMPLES]

    def count(self, *reasons: Reason) -> int:
        return sum(tally.count for reason, tally in self.left_out.items() if reason in reasons)
