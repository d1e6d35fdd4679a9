"""Each stated limit on a file or an option: just below it, and far above.

Every command runs under a cap on memory and CPU time. Below the limit it must succeed, and above it
must refuse quickly. The limits of word lists are in `words`, and those of requests in the tests.
"""

import io
import json
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.camera.vision.photos import MOST_PAGES, MOST_PIXELS
from kiosk.cli.demo import MOST_PLAYERS as MOST_SIMULATED
from kiosk.exchange import game_record, positions
from kiosk.exchange.gcg_reading import LARGEST_GCG
from kiosk.exchange.member_import import MOST_MEMBERS
from kiosk.paper.stationery import MOST_SHEETS
from kiosk.settings.parsing import LARGEST_TOML
from kiosk.slips.batch import MOST_SLIPS
from kiosk.support.files import MEGABYTE
from kiosk.tables.grids import MOST_ROWS
from kiosk.tables.table import LARGEST_TABLE
from kiosk.tables.workbooks import LARGEST_UNPACKED
from scripts import fuzz_samples

MEMORY_CAP, SECONDS_CAP = 1000 * MEGABYTE, 300
REFUSAL_SECONDS = 5
FAR = 8

_FIRST_TURN = "turn,rack,word,square,direction,cancelled\n1,TAFELSK,TAFEL,H8,H,\n"
_GCG = "#player1 a\n#player2 b\n>a: ACT 8H CAT +10 10\n"
_POSITION = json.dumps({"board": ["." * 15] * 15, "rack": "KAT", "remark": "-" * 5000}) + "\n"


@dataclass(frozen=True)
class Limit:
    most: int
    # For a size: the command, and the content of the file `in.*` that it names.
    command: Callable[[int], str]
    content: Callable[[int], str | bytes] = lambda _size: ""


def _members(count: int) -> str:
    return "nr;naam\n" + "".join(f"{n};Simulated {n}\n" for n in range(1, count + 1))


def _padded(text: str, size: int) -> str:
    line = "#" + "-" * 998 + "\n"
    return text + line * ((size - len(text)) // len(line))


def _workbook(size: int) -> bytes:
    cells = "".join(f'<c r="{column}{{0}}"><v>{"1" * 60}</v></c>' for column in "CDEFGH")
    person = '<c r="A{0}"><v>{0}</v></c><c r="B{0}" t="inlineStr"><is><t>Simulated {0}</t></is></c>'
    head, tail = fuzz_samples.SHEET.split('<row r="2">')[0], "</sheetData></worksheet>"
    rows = (f'<row r="{n}">{person}{cells}</row>'.format(n) for n in range(2, 9000))
    body = head + "".join(rows)
    return fuzz_samples.workbook((body.ljust(size - 10_000) + tail).encode())


def _slips(players: int) -> str:
    rows = (f"1,{player},TAFEL,H8,H\n" for player in range(1, players + 1))
    return "turn,player,word,square,direction\n" + "".join(rows)


def _turns(count: int) -> str:
    cancelled = (f"{number},AEEDNRS,,,,yes\n" for number in range(2, count + 1))
    return "# turns: 0\n" + _FIRST_TURN + "".join(cancelled)


def _picture(pixels: int = 250_000, pages: int = 1) -> bytes:
    from PIL import Image

    side, file = int(pixels**0.5), io.BytesIO()
    page = Image.new("L", (side, side), 255)
    page.save(
        file, "TIFF", compression="packbits", save_all=True, append_images=[page] * (pages - 1)
    )
    return file.getvalue()


def _fixed(command: str) -> Callable[[int], str]:
    return lambda _size: command


_IMPORT = _fixed("players import in.csv")
_READ = _fixed("slips read in.tif")
LIMITS = {
    "Members": Limit(MOST_MEMBERS, _IMPORT, _members),
    "A table's bytes": Limit(LARGEST_TABLE, _IMPORT, lambda size: _padded(_members(2), size)),
    "A table's rows": Limit(MOST_ROWS, _IMPORT, lambda rows: _members(2) + ";\n" * (rows - 3)),
    "A workbook's bytes": Limit(LARGEST_UNPACKED, _fixed("players import in.xlsx"), _workbook),
    "Turns": Limit(game_record.MOST_TURNS, _fixed("check in.csv --any-word"), _turns),
    "Players": Limit(
        game_record.MOST_PLAYERS, _fixed("check game.csv --slips in.csv --any-word"), _slips
    ),
    "A GCG file's bytes": Limit(
        LARGEST_GCG, _fixed("check in.gcg"), lambda size: _padded(_GCG, size)
    ),
    "A rule set's bytes": Limit(
        LARGEST_TOML,
        _fixed("check game.csv --any-word --rules in.toml"),
        lambda size: _padded("turns = 5\n", size),
    ),
    "Positions' bytes": Limit(
        positions.LARGEST_FILE,
        _fixed("solve in.jsonl"),
        lambda size: _POSITION * (size // len(_POSITION)),
    ),
    "A scan's pixels": Limit(MOST_PIXELS, _READ, _picture),
    "A scan's pages": Limit(MOST_PAGES, _READ, lambda pages: _picture(pages=pages)),
    "Slips in a PDF": Limit(
        MOST_SLIPS, lambda slips: f"slips print --players 1-{slips // 20} --turns 1-20 --out o.pdf"
    ),
    "Score sheets": Limit(MOST_SHEETS, "slips sheets --players 1-{} --out o.pdf".format),
    "Simulated players": Limit(MOST_SIMULATED, "demo --fast --seed 1 --players {}".format),
}


def main() -> int:
    print(f"{'':<20}{'At the limit':>30}{f'{FAR} times as much':>24}")
    missed = False
    for title, limit in LIMITS.items():
        below, above = _run(title, limit.most), _run(title, FAR * limit.most)
        is_met = below[0] == 0 and above[0] == 2 and above[1] < REFUSAL_SECONDS
        figures = "".join("  exit {}{:7.1f} s{:5.0f} MB".format(*each) for each in (below, above))
        print(f"{title:<20}{limit.most:>11,}{figures}{'' if is_met else '  MISSED'}", flush=True)
        missed |= not is_met
    return int(missed)


def write_input(title: str, size: int, folder: Path) -> None:
    limit = LIMITS[title]
    (folder / "game.csv").write_text(_FIRST_TURN)
    for name in limit.command(size).split():
        if name.startswith("in."):
            content = limit.content(size)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def _run(title: str, size: int) -> tuple[int, float, float]:
    """The exit code, CPU seconds and megabytes."""
    with TemporaryDirectory() as scratch:
        # A worker writes the input: a child's peak memory includes that of this process.
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            worker.submit(write_input, title, size, Path(scratch)).result()
        with subprocess.Popen(
            [sys.executable, "-m", "kiosk", *LIMITS[title].command(size).split()],
            cwd=scratch,
            env=os.environ | {"KIOSK_DATA": scratch},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=_cap,
        ) as child:
            _pid, status, usage = os.wait4(child.pid, 0)
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / MEGABYTE
    return os.waitstatus_to_exitcode(status), seconds, megabytes


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))


if __name__ == "__main__":
    sys.exit(main())
