"""Feeds the kiosk's parsers damaged samples: python -m scripts.fuzz [--seconds N] [TARGET...]

A finding is any outcome but a result or a refusal, or an input that takes too long. Exit 1 if
there is one. The same seed gives the same inputs.
"""

import os
import re
import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp

import click

from kiosk.engine.messages import RefusedError
from kiosk.support.errors import KioskError
from scripts.fuzz_targets import TARGETS

_KIOSK = Path(__file__).parents[1] / "kiosk"
_PIECES = [
    *(sign.encode() for sign in "\0\t\r\n \"'\\/()[]{}#?.,;:=+-*|>~ßĲĳé²٣İ\u0301\u2028\ufeff"),
    *b"0 1 2 3 27 99 -1 1e999 nan true null [IJ] (t) ../ \\u0000 \\ud800 \xff".split(),
    *(b"9" * 5000, b"0x" + b"f" * 5000),
]
_BYTE, _TOKEN = re.compile(rb".", re.DOTALL), re.compile(rb"\w+|.", re.DOTALL)
_LINE = re.compile(rb".*\n|.+")
# Changing a longer input again costs more than it finds.
_LONG = 4000


class TooSlow(BaseException):
    """Not an Exception, which a parser might catch and report as a damaged file."""


@dataclass
class Tally:
    accepted: int = 0
    refused: int = 0
    # By the place where it went wrong: the shortest input, and the traceback.
    findings: dict[str, tuple[bytes, str]] = field(default_factory=dict)

    def note(self, content: bytes, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [each for each in frames if Path(each.filename).is_relative_to(_KIOSK)]
        last = ours[-1] if ours else frames[1]
        place = f"{type(error).__name__} at {Path(last.filename).name}:{last.lineno}"
        if place not in self.findings or len(content) < len(self.findings[place][0]):
            self.findings[place] = content, "".join(traceback.format_exception(error, limit=-4))


def mutated(sample: bytes, samples: Sequence[bytes], random: Random) -> bytes:
    """One change to a byte, a word or a line."""
    parts = random.choice([_BYTE, _TOKEN, _TOKEN, _LINE]).findall(sample) or [b""]
    here, there = random.randrange(len(parts)), random.randrange(len(parts))
    match random.randrange(12):
        case 0:
            parts[here] = b""
        case 1:
            del parts[here:]
        case 2:
            parts[here], parts[there] = parts[there], parts[here]
        case 3:
            parts.insert(here, parts[there])
        case 4:
            parts[here] = random.randbytes(1)
        case 5:
            parts[here] = parts[here].swapcase()
        case 6:
            parts[here] = random.choice(_TOKEN.findall(random.choice(samples)))
        case 7:
            parts.insert(here, random.choice(_LINE.findall(random.choice(samples))))
        case 8:
            # Long runs show a parser that needs quadratic time.
            run = b"".join(parts[here : here + random.randint(1, 2)]) or b" "
            parts.insert(here, run * (random.choice([20, 20, 300, 300, 50_000]) // len(run)))
        case 9:
            parts.insert(here, random.choice(_PIECES))
        case _:
            parts[here] = random.choice(_PIECES)
    return b"".join(parts)


def inputs(name: str, seed: int) -> Iterator[bytes]:
    """The samples as they are, and then changed, without end."""
    random, samples = Random(f"{name} {seed}"), TARGETS[name].samples
    yield from samples
    while True:
        content = random.choice(samples)
        for _change in range(random.choice([1, 1, 1, 2, 2, 5])):
            content = mutated(content, samples, random) if len(content) < _LONG else content
        yield content


def fuzz(name: str, contents: Iterator[bytes], folder: Path, patience: float) -> Tally:
    """`patience` is the CPU time that one input may take."""
    tally = Tally()
    for content in contents:
        try:
            with _within(patience):
                TARGETS[name].check(content, folder)
            tally.accepted += 1
        except (KioskError, RefusedError):
            tally.refused += 1
        except (Exception, TooSlow) as error:
            tally.note(content, error)
    return tally


@contextmanager
def _within(seconds: float) -> Iterator[None]:
    def interrupt(*_signal: object) -> None:
        raise TooSlow

    before = signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def _cpu_seconds() -> float:
    """Including that of child processes, in which workbooks are read."""
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def _for(seconds: float, contents: Iterator[bytes]) -> Iterator[bytes]:
    end = _cpu_seconds() + seconds
    while _cpu_seconds() < end:
        yield next(contents)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(TARGETS)), metavar="[TARGET]...")
@click.option("--seconds", default=30.0, show_default=True, help="CPU time for each target.")
@click.option("--seed", default=1, show_default=True)
@click.option("--patience", default=2.0, show_default=True, help="CPU seconds for one input.")
def main(names: tuple[str, ...], seconds: float, seed: int, patience: float) -> None:
    os.environ["KIOSK_LANGUAGE"] = "en"
    kept = None
    for name in names or TARGETS:
        with TemporaryDirectory() as scratch:
            tally = fuzz(name, _for(seconds, inputs(name, seed)), Path(scratch), patience)
        print(f"{name:<12}{tally.accepted:>8} accepted{tally.refused:>8} refused", flush=True)
        for number, (place, (content, story)) in enumerate(tally.findings.items(), 1):
            kept = kept or Path(mkdtemp(prefix="kiosk-fuzz-"))
            (path := kept / f"{name}-{number}").write_bytes(content)
            print(f"  {place}, on {path}\n{story[-1500:]}", flush=True)
    sys.exit(bool(kept))


if __name__ == "__main__":
    main()
