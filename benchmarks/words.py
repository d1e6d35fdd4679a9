"""Word lists: importing and opening 1.1 million words, and the default list on outside cases.

Times are the CPU time of a whole command, Python's start included, except for opening.
"""

import gzip
import io
import os
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl

from kiosk.support.files import MEGABYTE, DataFolder
from kiosk.words.hints import Hint, Kind, hint_for
from kiosk.words.importer.limits import LARGEST_LIST
from kiosk.words.library import Library
from kiosk.words.lookup import two_letter_words

OUTSIDE = Path(__file__).parents[2] / "shared" / "data" / "words"
LARGE = 1_100_000
LISTS = ("plain.txt", "columns.csv", "meanings.txt", "ten-a-line.txt.gz", "excel.xlsx")
TOO_LARGE = ("long-line.txt", "large.txt", "swelling.gz")

# What it is, the figure, and the most it may be.
Figure = tuple[str, float, float]


def main() -> int:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # A worker writes the input: a child's peak memory includes that of this process.
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            worker.submit(write_files, folder).result()
        figures = [*_imports(folder), *_refusals(folder), *_opening(folder)]
        figures += [*_hints(), *_outside_cases(folder)]
    for title, figure, most in figures:
        print(f"{title:<46}{figure:>9.2f}  at most {most:<5g}{'MISSED' if figure > most else ''}")
    return int(any(figure > most for _title, figure, most in figures))


def write_files(folder: Path) -> None:
    real = [word for word in Library(DataFolder(folder)).open().lexicon if len(word) < 15]
    words = sorted(list(dict.fromkeys(word + end for end in ("", *"XYQ") for word in real))[:LARGE])
    (folder / "plain.txt").write_text("\n".join(words))
    table = (f'{n};"{word.lower().replace("ee", "eë")}";zn\r\n' for n, word in enumerate(words))
    (folder / "columns.csv").write_text("nr;woord;soort\r\n" + "".join(table), "utf-16")
    (folder / "meanings.txt").write_text("".join(f"{word} een woord, vorm\n" for word in words))
    lines = (" ".join(words[start : start + 10]) for start in range(0, LARGE, 10))
    (folder / "ten-a-line.txt.gz").write_bytes(gzip.compress("\n".join(lines).encode(), 1))
    _write_workbook(folder / "excel.xlsx", words)
    (folder / "long-line.txt").write_bytes(b"a" * 50 * MEGABYTE)
    (folder / "large.txt").write_bytes(b"kat\n" * (LARGEST_LIST // 4 + 1))
    (folder / "swelling.gz").write_bytes(gzip.compress(b"kat\n" * MEGABYTE) * 1000)


def _write_workbook(path: Path, words: list[str]) -> None:
    """As Excel does: shared strings, and two columns since one ends at a million rows."""
    half = len(words) // 2
    cell = '<c r="{}{}" t="s"><v>{}</v></c>'.format
    rows = (f"<row>{cell('A', n + 1, n)}{cell('B', n + 1, half + n)}</row>" for n in range(half))
    strings = (f"<si><t>{word}</t></si>" for word in words)
    openpyxl.Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as template:
        parts: dict[str, str | bytes] = {name: template.read(name) for name in template.namelist()}
    sheet = f"<worksheet><sheetData>{''.join(rows)}</sheetData></worksheet>"
    parts["xl/worksheets/sheet1.xml"] = sheet
    parts["xl/sharedStrings.xml"] = f"<sst>{''.join(strings)}</sst>"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for name, content in parts.items():
            book.writestr(name, content)


def _import(folder: Path, name: str, expected_exit: int) -> tuple[float, float]:
    """Seconds and megabytes."""
    command = [sys.executable, "-m", "kiosk", "words", "import", name, "--name", name]
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1]), "KIOSK_DATA": "."}
    with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE) as child:
        _pid, status, usage = os.wait4(child.pid, 0)
        if os.waitstatus_to_exitcode(status) != expected_exit:
            sys.exit(f"{name}: {child.communicate()[1].decode()}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / MEGABYTE


def _imports(folder: Path) -> list[Figure]:
    figures: list[Figure] = []
    for name in LISTS:
        seconds, megabytes = _import(folder, name, 0)
        figures += [(f"Import {name}, s", seconds, 30), (f"Import {name}, MB", megabytes, 500)]
    return figures


def _refusals(folder: Path) -> list[Figure]:
    return [(f"Refuse {name}, s", _import(folder, name, 2)[0], 3) for name in TOO_LARGE]


def _opening(folder: Path) -> list[Figure]:
    library, figures = Library(DataFolder(folder)), list[Figure]()
    for name in (LISTS[0], "default", "default-joined"):
        start = time.process_time()
        library.open(name)
        figures.append((f"Open {name}, s", time.process_time() - start, 0.5))
    plain = (folder / LISTS[0]).read_bytes() + b"\n"
    wrong = sum(library.open(name).lexicon.index != plain for name in LISTS)
    return [*figures, ("Imports that gave other words", wrong, 0)]


def _hints() -> list[Figure]:
    """A long compound is the slowest case: every way to split it is looked up."""
    start = time.process_time()
    hint_for("WERKGEVERSPIANO")
    return [("The first hint, ms", 1000 * (time.process_time() - start), 50)]


def _outside_cases(folder: Path) -> list[Figure]:
    if not OUTSIDE.exists():
        print(f"Skipped: the outside cases are absent from {OUTSIDE}.")
        return []
    default = Library(DataFolder(folder)).open().lexicon
    # The rules were made with these words in view, so new words would do no better.
    played = {*_outside_words("played-words.txt"), *_outside_words("more-played-words.txt")}
    lacking = [word for word in played if word not in default]
    # Whether a hint is true takes a reader, so any hint counts here.
    unhinted = [word for word in lacking if hint_for(word) is None]
    marked = [word for word in _outside_words("doubtful-words.txt") if not _is_subjunctive(word)]
    two_letters = set(_outside_words("two-letter-2018.txt"))
    return [
        (f"Of {len(played)} played words, not good, %", 100 * len(lacking) / len(played), 15),
        ("  and without any hint, %", 100 * len(unhinted) / len(played), 7),
        (
            "Marked as wrong but good, subjunctives aside",
            sum(word in default for word in marked),
            0,
        ),
        ("Two-letter words that differ", len(two_letters ^ set(two_letter_words(default))), 6),
    ]


def _is_subjunctive(word: str) -> bool:
    """OpenTaal marks these as slips for the infinitive, but the federations allow them."""
    return hint_for(word) == Hint(Kind.VERB_FORM, (word + "N",))


def _outside_words(name: str) -> list[str]:
    return (OUTSIDE / name).read_text("utf-8").upper().split()


if __name__ == "__main__":
    sys.exit(main())
