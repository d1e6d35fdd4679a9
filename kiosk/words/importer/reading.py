"""The playable words in a file, however it was saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kiosk.engine.lexicon import Lexicon
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.progress import Progress, between
from kiosk.words.importer import hunspell
from kiosk.words.importer.files import Files, is_dic
from kiosk.words.importer.layout import FIRST_COLUMN, find_layout
from kiosk.words.importer.losses import check_losses
from kiosk.words.importer.parts import Part, parts_of
from kiosk.words.importer.word_filter import WordFilter
from kiosk.words.options import ReadingOptions
from kiosk.words.report import Reason, Report

# The fraction of the progress bar that reading takes. Sorting the words takes the rest.
_READING_SHARE = 0.9


@dataclass(frozen=True)
class Reading:
    lexicon: Lexicon
    report: Report


def read_list(
    files: Files, options: ReadingOptions, progress: Progress | None = None, *, anyway: bool = False
) -> Reading:
    """Reads the words of all `files`.

    It raises an error if few of their lines give a word. `anyway` turns that check off.
    """
    path = next(iter(files))
    word_filter = WordFilter(options, path)
    add_parts(parts_of(files, word_filter.report), word_filter, options.column, progress)
    lexicon = word_filter.finish()
    check_losses(word_filter.report, options, path, anyway=anyway)
    if progress:
        progress(1)
    return Reading(lexicon, word_filter.report)


def add_parts(
    parts: Sequence[Part],
    word_filter: WordFilter,
    column: int | None,
    progress: Progress | None = None,
) -> None:
    size, start = sum(len(part.text) for part in parts), 0.0
    for part in parts:
        end = start + _READING_SHARE * len(part.text) / size
        _add_part(part, word_filter, column, progress and between(start, end, progress))
        start = end


def _add_part(
    part: Part, word_filter: WordFilter, column: int | None, progress: Progress | None
) -> None:
    if is_dic(part.path) or hunspell.looks_like_dictionary(part.text):
        word_filter.add(_hunspell_entries(part, word_filter.report, progress))
        return
    layout = find_layout(part, column)
    if layout is None:
        raise KioskError(_("{file} does not look like a word list.", file=part.path))
    may_be_only_words = layout.title_rows == 0 and layout.columns == FIRST_COLUMN
    if not (may_be_only_words and word_filter.add_if_clean(part.text)):
        word_filter.add(layout.entries(part.lines(progress), word_filter.report))


def _hunspell_entries(part: Part, report: Report, progress: Progress | None) -> Iterator[str]:
    report.lines += sum(1 for line in part.lines() if line)
    stems = hunspell.stems(part.lines(progress))
    if part.affixes:
        forbidden = part.affixes.forbidden(hunspell.stems(part.lines()))
        yield from part.affixes.words(stems, forbidden)
        return
    for stem, flags in stems:
        if flags:
            report.leave_out(Reason.AFFIXED, f"{stem}/{flags}")
        yield stem
