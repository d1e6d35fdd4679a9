"""A Hunspell dictionary: stems in a .dic file, and their prefixes and suffixes in an .aff file."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _
from kiosk.tables.textfiles import decode, lines
from kiosk.words.importer.limits import MOST_AFFIX_LINES, MOST_TRIES, MOST_TRIES_A_STEM

Flags = frozenset[str]

_REMARK = re.compile(r"\t| \w\w:")
_SLASH = re.compile(r"(?<!\\)/")
_CONDITION = re.compile(r"\[\^?[^\]]+\]|.")
_ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?(\S+)", re.MULTILINE)


def looks_like_dictionary(text: str) -> bool:
    """Whether the text looks like a .dic file: a count, and then many entries with a slash."""
    start = text[:20_000]
    return bool(re.match(r"\s*\d+\s*\n", start)) and start.count("/") > start.count("\n") / 10


def decode_as_declared(content: bytes, affix_file: bytes, path: Path) -> str:
    """The text of a .dic or .aff file, in the encoding that the .aff file's SET line names."""
    if found := _ENCODING.search(affix_file):
        with suppress(LookupError, ValueError):
            if (name := codecs.lookup(found[1].decode()).name).startswith(("iso8859", "cp")):
                content = content.decode(name).encode()
    return decode(content, path)


def stems(dictionary: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yields each dictionary entry as its stem and its unparsed flags."""
    for place, line in enumerate(dictionary):
        is_remark = line.startswith(("#", "\t")) or (place == 0 and line.strip().isdigit())
        stem, *flags = _SLASH.split(_REMARK.split(line.strip(), maxsplit=1)[0], maxsplit=1)
        if stem and not is_remark:
            yield stem.rstrip(), "".join(flags).partition(" ")[0]


@dataclass(frozen=True)
class _Affix:
    is_prefix: bool
    # Whether this affix may be combined with one at the other end of the stem.
    combines: bool
    strip: str
    add: str
    # This affix's own flags. They name further affixes that may follow, and markers such as
    # CIRCUMFIX.
    flags: Flags
    condition: re.Pattern[str]

    def on(self, stem: str) -> str | None:
        """The stem with this affix, or None if the affix does not fit it."""
        if not self.condition.search(stem):
            return None
        if self.is_prefix:
            return self.add + stem[len(self.strip) :] if stem.startswith(self.strip) else None
        return stem.removesuffix(self.strip) + self.add if stem.endswith(self.strip) else None


_ByFlag = dict[str, list[_Affix]]
_Suffixes = tuple[_Affix, ...]


class Affixes:
    """The rules of an .aff file. A word is a stem with at most one prefix and two suffixes.

    Compounds are not generated, since their number is unlimited.
    """

    def __init__(self, text: str, path: Path) -> None:
        self._path = path
        self._tries, self._most_tries = 0, MOST_TRIES
        self._settings: dict[str, str] = {}
        self._aliases: list[str] = []
        self._prefixes: _ByFlag = defaultdict(list)
        self._suffixes: _ByFlag = defaultdict(list)
        self._combines: dict[tuple[str, str], bool] = {}
        for line_number, line in enumerate(lines(text, path, MOST_AFFIX_LINES), 1):
            try:
                self._read_rule(line.split())
            except (ValueError, re.error) as error:
                cause = _("This is no Hunspell affix rule.")
                raise KioskError(located(path, line_number, cause)) from error

    def flags(self, written: str) -> Flags:
        """Parses the flags after an entry's slash, as in "werk/AB". Each flag names a rule.

        The entry may have a number instead. Number 3 stands for the third set of flags that the
        .aff file defines in its AF lines.
        """
        if written.isdecimal() and len(written) < 9 and 0 < int(written) < len(self._aliases):
            written = self._aliases[int(written)]
        match self._settings.get("FLAG"):
            case "long":
                return frozenset(re.findall("..", written))
            case "num":
                return frozenset(written.split(","))
        return frozenset(written)

    def words(self, entries: Iterable[tuple[str, str]], forbidden: set[str]) -> Iterator[str]:
        for stem, written in entries:
            self._most_tries = min(self._tries + MOST_TRIES_A_STEM, MOST_TRIES)
            yield from sorted(set(self.forms(stem, self.flags(written))) - forbidden)

    def forbidden(self, entries: Iterable[tuple[str, str]]) -> set[str]:
        """The entries that the dictionary marks as wrong."""
        return {
            stem for stem, written in entries if self._has("FORBIDDENWORD", self.flags(written))
        }

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        """Every word that one entry of the dictionary stands for."""
        if self._has("FORBIDDENWORD", flags) or self._has("ONLYINCOMPOUND", flags):
            return
        if not self._needs_affix(flags):
            yield stem
        for suffixes, form in self._suffixed(stem, flags):
            if self._make_a_word(None, suffixes):
                yield form
            # A suffix may allow a prefix that the stem does not.
            allowed = flags.union(*(suffix.flags for suffix in suffixes))
            for prefix in self._flagged(self._prefixes, allowed):
                yield from self._prefixed(prefix, form, suffixes)
        for prefix in self._flagged(self._prefixes, flags):
            yield from self._prefixed(prefix, stem, ())
            # A prefix may also allow a suffix that the stem does not.
            for suffixes, form in self._suffixed(stem, prefix.flags - flags):
                yield from self._prefixed(prefix, form, suffixes)

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[tuple[_Suffixes, str]]:
        """Yields the stem with each suffix that fits.

        If a suffix allows a second suffix, the form with both is yielded too.
        """
        for first in self._flagged(self._suffixes, flags):
            if form := self._attach(first, stem):
                yield (first,), form
                for second in self._flagged(self._suffixes, first.flags):
                    if longer := self._attach(second, form):
                        yield (first, second), longer

    def _prefixed(self, prefix: _Affix, form: str, suffixes: _Suffixes) -> Iterator[str]:
        if (word := self._attach(prefix, form)) and self._make_a_word(prefix, suffixes):
            yield word

    def _attach(self, affix: _Affix, stem: str) -> str | None:
        if affix.strip == stem and "FULLSTRIP" not in self._settings:
            return None
        return affix.on(stem)

    def _make_a_word(self, prefix: _Affix | None, suffixes: _Suffixes) -> bool:
        """Whether these affixes together complete a word."""
        affixes = (prefix, *suffixes) if prefix else suffixes
        if prefix and suffixes and not all(affix.combines for affix in affixes):
            return False
        if not any(affix.flags for affix in affixes):
            return True
        # A circumfix, like ge- and -t in Dutch gewerkt, needs both its prefix and its suffix.
        is_opened = prefix is not None and self._has("CIRCUMFIX", prefix.flags)
        is_closed = any(self._has("CIRCUMFIX", suffix.flags) for suffix in suffixes)
        if is_opened != is_closed:
            return False
        if any(self._has("ONLYINCOMPOUND", affix.flags) for affix in affixes):
            return False
        outermost = [affix for affix in (prefix, *suffixes[-1:]) if affix]
        if any(self._has("FORBIDDENWORD", affix.flags) for affix in outermost):
            return False
        return not all(self._needs_affix(affix.flags) for affix in outermost)

    def _flagged(self, affixes: _ByFlag, flags: Flags) -> list[_Affix]:
        """Returns the affixes that `flags` name, and counts them as attempts to attach an affix.

        Raises KioskError if one stem, or the whole dictionary, needs too many attempts.
        """
        found = [affix for flag in flags for affix in affixes.get(flag, ())]
        self._tries += len(found)
        if self._tries > self._most_tries:
            raise KioskError(_("{file} gives too many forms to spell out.", file=self._path))
        return found

    def _has(self, setting: str, flags: Flags) -> bool:
        """Whether `flags` contains the flag for `setting`.

        A setting is an option such as NEEDAFFIX. The .aff file says which flag stands for it.
        """
        return self._settings.get(setting) in flags

    def _needs_affix(self, flags: Flags) -> bool:
        # PSEUDOROOT is the older name of NEEDAFFIX.
        return self._has("NEEDAFFIX", flags) or self._has("PSEUDOROOT", flags)

    def _read_rule(self, fields: list[str]) -> None:
        match fields:
            case ["PFX" | "SFX" as kind, flag, "Y" | "N" as both, size, *_rest] if size.isdigit():
                self._combines[kind, flag] = both == "Y"
            case ["PFX" | "SFX" as kind, flag, *rule]:
                strip, written, condition, *_rest = [*rule, "."]
                add, _slash, flags = written.partition("/")
                affix = _Affix(
                    kind == "PFX",
                    self._combines.get((kind, flag), False),
                    "" if strip == "0" else strip,
                    "" if add == "0" else add,
                    self.flags(flags),
                    _condition(condition, at_start=kind == "PFX"),
                )
                (self._prefixes if affix.is_prefix else self._suffixes)[flag].append(affix)
            case ["AF", flags, *_rest]:
                # An AF line gives a set of flags a number, counting from 1. The first AF line is
                # only a count. It is stored too, so that set 1 lands at index 1.
                self._aliases.append(flags)
            case [setting, *values]:
                self._settings[setting] = values[0] if values else ""


@lru_cache(maxsize=10_000)
def _condition(written: str, *, at_start: bool) -> re.Pattern[str]:
    """Compiles an affix condition, which has only letters, [sets] and dots, to a regex."""
    pattern = ""
    for part in _CONDITION.findall(written):
        if len(part) == 1:
            pattern += part if part == "." else re.escape(part)
        else:
            negation = "^" if part[1] == "^" else ""
            pattern += f"[{negation}{re.escape(part[1 + len(negation) : -1])}]"
    return re.compile(f"^{pattern}" if at_start else f"{pattern}$")
