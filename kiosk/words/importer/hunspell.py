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
from kiosk.tables.textfiles import decode
from kiosk.words.importer.limits import MOST_AFFIX_LINES, MOST_TRIES, MOST_TRIES_A_STEM
from kiosk.words.importer.rows import lines

Flags = frozenset[str]

_REMARK = re.compile(r"\t| \w\w:")
_SLASH = re.compile(r"(?<!\\)/")
_CONDITION = re.compile(r"\[\^?[^\]]+\]|.")
_ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?(\S+)", re.MULTILINE)


def looks_like_dictionary(text: str) -> bool:
    """It starts with a number, and more entries have a slash than "en/of" accounts for."""
    start = text[:20_000]
    return bool(re.match(r"\s*\d+\s*\n", start)) and start.count("/") > start.count("\n") / 10


def decode_as_declared(content: bytes, affix_file: bytes, path: Path) -> str:
    if found := _ENCODING.search(affix_file):
        with suppress(LookupError, ValueError):
            if (name := codecs.lookup(found[1].decode()).name).startswith(("iso8859", "cp")):
                content = content.decode(name).encode()
    return decode(content, path)


def stems(dictionary: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each entry, and its flags as they are written."""
    for place, line in enumerate(dictionary):
        is_remark = line.startswith(("#", "\t")) or (place == 0 and line.strip().isdigit())
        stem, *flags = _SLASH.split(_REMARK.split(line.strip(), maxsplit=1)[0], maxsplit=1)
        if stem and not is_remark:
            yield stem.rstrip(), "".join(flags).partition(" ")[0]


@dataclass(frozen=True)
class _Affix:
    is_prefix: bool
    # Whether a prefix and a suffix may stand on one stem.
    combines: bool
    strip: str
    add: str
    flags: Flags
    condition: re.Pattern[str]

    def on(self, stem: str) -> str | None:
        if not self.condition.search(stem):
            return None
        if self.is_prefix:
            return self.add + stem[len(self.strip) :] if stem.startswith(self.strip) else None
        return stem.removesuffix(self.strip) + self.add if stem.endswith(self.strip) else None


class Affixes:
    """Spells out every affix. Free compounds are endless, and are not made."""

    def __init__(self, text: str, path: Path) -> None:
        self._path = path
        self._tries, self._most_tries = 0, MOST_TRIES
        self._settings: dict[str, str] = {}
        self._aliases: list[str] = []
        self._affixes: dict[str, list[_Affix]] = defaultdict(list)
        self._combines: dict[tuple[str, str], bool] = {}
        for line_number, line in enumerate(lines(text, path, most=MOST_AFFIX_LINES), 1):
            try:
                self._learn(line.split())
            except (ValueError, re.error) as error:
                cause = _("This is no Hunspell affix rule.")
                raise KioskError(located(path, line_number, cause)) from error

    def flags(self, written: str) -> Flags:
        if written.isdecimal() and len(written) < 9 and 0 < int(written) < len(self._aliases):
            written = self._aliases[int(written)]
        match self._settings.get("FLAG"):
            case "long":
                return frozenset(re.findall("..", written))
            case "num":
                return frozenset(written.split(","))
        return frozenset(written)

    def _is_forbidden(self, flags: Flags) -> bool:
        return self._settings.get("FORBIDDENWORD") in flags

    def words(self, entries: Iterable[tuple[str, str]], forbidden: set[str]) -> Iterator[str]:
        for stem, written in entries:
            self._most_tries = min(self._tries + MOST_TRIES_A_STEM, MOST_TRIES)
            yield from sorted(set(self.forms(stem, self.flags(written))) - forbidden)

    def forbidden(self, entries: Iterable[tuple[str, str]]) -> set[str]:
        return {stem for stem, written in entries if self._is_forbidden(self.flags(written))}

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        if self._is_forbidden(flags) or self._settings.get("ONLYINCOMPOUND") in flags:
            return
        if self._stands_alone(flags):
            yield stem
        yield from self._prefixed(stem, flags, after=None)
        for suffix, form in self._applied(stem, flags, prefixes=False):
            if self._stands_alone(suffix.flags):
                yield form
            yield from self._prefixed(form, flags | suffix.flags, after=suffix)
            for second, longer in self._applied(form, suffix.flags, prefixes=False):
                if self._stands_alone(second.flags):
                    yield longer

    def _prefixed(self, form: str, flags: Flags, after: _Affix | None) -> Iterator[str]:
        for prefix, longer in self._applied(form, flags, prefixes=True):
            if after is None:
                if self._stands_alone(prefix.flags):
                    yield longer
            elif after.combines and prefix.combines:
                yield longer

    def _applied(self, stem: str, flags: Flags, *, prefixes: bool) -> Iterator[tuple[_Affix, str]]:
        for flag in flags:
            affixes = self._affixes.get(flag, ())
            self._tries += len(affixes)
            if self._tries > self._most_tries:
                raise KioskError(_("{file} gives too many forms to spell out.", file=self._path))
            for affix in affixes:
                usable = self._settings.get("ONLYINCOMPOUND") not in affix.flags
                if affix.is_prefix == prefixes and usable and (form := affix.on(stem)):
                    yield affix, form

    def _stands_alone(self, flags: Flags) -> bool:
        needs_more = ("NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX", "FORBIDDENWORD")
        return not any(self._settings.get(setting) in flags for setting in needs_more)

    def _learn(self, fields: list[str]) -> None:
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
                self._affixes[flag].append(affix)
            case ["AF", flags, *_rest]:
                # The first of these lines holds their number, so that they count from 1.
                self._aliases.append(flags)
            case [setting, value, *_rest]:
                self._settings[setting] = value


@lru_cache(maxsize=10_000)
def _condition(written: str, *, at_start: bool) -> re.Pattern[str]:
    """Hunspell's conditions know only letters, sets of letters and the dot."""
    pattern = ""
    for part in _CONDITION.findall(written):
        if len(part) == 1:
            pattern += part if part == "." else re.escape(part)
        else:
            negation = "^" if part[1] == "^" else ""
            pattern += f"[{negation}{re.escape(part[1 + len(negation) : -1])}]"
    return re.compile(f"^{pattern}" if at_start else f"{pattern}$")
