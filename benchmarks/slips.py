"""How well the camera reads: python -m benchmarks.slips [--slips N] [--writers thresholds]

Writers whom the model has never seen fill in the printed slip with the moves of three simulated
evenings, and six slips at a time are photographed synthetically.
"""

import argparse
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.photographs.desk import photograph
from benchmarks.photographs.paper import Writers
from benchmarks.photographs.players import GOOD, KINDS, MISSPELT, fill
from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.trust import most_expected
from kiosk.camera.vision.boxes import Grey
from kiosk.camera.vision.picture_reader import PictureReader
from kiosk.engine.game import ANY_LENGTH, PinnedList
from kiosk.engine.judging import Outcome
from kiosk.engine.lexicon import Lexicon
from kiosk.exchange.checking import check_files
from kiosk.slips.code import SlipCode
from scripts.handwriting.glyphs import Part, unipen

DATA = Path(__file__).parents[2] / "shared" / "data"


@dataclass(frozen=True)
class Case:
    code: SlipCode
    kind: str
    # The good move that the player had in mind, and what is on the slip.
    meant: Reading
    truth: Reading | None
    referee: Referee


def main() -> int:
    parser = argparse.ArgumentParser(description="How well the camera reads.")
    parser.add_argument("--slips", type=int, default=12_000)
    parser.add_argument("--writers", type=Part, default=Part.BENCHMARK)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not DATA.exists():
        print(f"The handwriting and the evenings are absent: {DATA}")
        return 1
    writers = Writers(unipen(DATA / "handwriting", options.writers))
    reader, with_game, without_game = PictureReader(), Tally(), Tally()
    decoded, seconds = 0, 0.0
    for picture, cases in photographs(writers, options.slips, Random(options.seed)):
        started = time.process_time()
        seen = {sighting.code: sighting for sighting in reader.read(picture).slips}
        read = {c.code: read_slip(seen[c.code], c.referee) for c in cases if c.code in seen}
        seconds += time.process_time() - started
        decoded += len(read)
        for case in cases:
            with_game.add(case, read.get(case.code))
            alone = Referee(case.referee.words)
            without_game.add(case, read_slip(seen[case.code], alone) if case.code in seen else None)
    slips = with_game.slips.total()
    print(f"{slips} slips; {writers}\nWith the game:\n{with_game}\nWithout:\n{without_game}")
    print(f"Codes read: {decoded / slips:.2%}\nCPU time: {seconds / slips * 1000:.1f} ms a slip")
    targets = {
        "85% sure and right": with_game.accepted >= 0.85,
        "under 1 in 2,000 wrong": max(with_game.wrong_share, without_game.wrong_share) < 1 / 2000,
        "99% of first proposals": with_game.proposed >= 0.99,
        "99.5% of codes": decoded / slips >= 0.995,
        "40 ms": seconds / slips < 0.04,
    }
    for missed in (target for target, is_met in targets.items() if not is_met):
        print(f"Missed: {missed}")
    return 0 if all(targets.values()) else 1


def photographs(writers: Writers, slips: int, chance: Random) -> Iterator[tuple[Grey, list[Case]]]:
    moves = list(_good_moves())
    for _ in range(math.ceil(slips / 6)):
        cases, papers = [], []
        for player in chance.sample(range(1, 25), 6):
            referee, turn, move = chance.choice(moves)
            kind = chance.choices(list(KINDS), list(KINDS.values()))[0]
            filled, code = fill(kind, move, chance), SlipCode(player, turn)
            cases.append(Case(code, kind, move, filled.truth, referee))
            papers.append(writers.any(chance).fill_in(code, filled.boxes, filled.lines, chance))
        yield photograph(papers, chance), cases


def _good_moves() -> Iterator[tuple[Referee, int, Reading]]:
    words = Lexicon.of((DATA / "words" / "test-list.txt").read_text().upper().split())
    for folder in sorted(path.parent for path in DATA.glob("evenings/*/game.tsv")):
        pin = PinnedList("test", "", ANY_LENGTH)
        game = check_files(folder / "game.tsv", folder / "slips.csv", None, pin, words).game
        referee = Referee(words, game)
        for turn in game.turns:
            for verdict in turn.verdicts.values():
                if verdict.outcome is Outcome.VALID:
                    slip = verdict.slip
                    move = Reading(
                        slip.word.upper(), str(slip.square), slip.direction, verdict.points
                    )
                    yield referee, turn.number, move


class Tally:
    """Counts by kind of slip."""

    def __init__(self) -> None:
        self.slips: Counter[str] = Counter()
        self.right: Counter[str] = Counter()
        self.sure: Counter[str] = Counter()
        self.sure_and_right: Counter[str] = Counter()
        self.repaired = 0

    def add(self, case: Case, reading: Reading | None) -> None:
        self.slips[case.kind] += 1
        if reading:
            is_right = case.truth is not None and reading.text == case.truth.text
            self.right[case.kind] += is_right
            self.sure[case.kind] += reading.sure
            self.sure_and_right[case.kind] += reading.sure and is_right
            self.repaired += case.kind == MISSPELT and reading.word == case.meant.word

    @property
    def accepted(self) -> float:
        return self.sure_and_right[GOOD] / self.slips[GOOD]

    @property
    def proposed(self) -> float:
        others = self.slips[GOOD] - self.sure[GOOD]
        return (self.right[GOOD] - self.sure_and_right[GOOD]) / others if others else 1

    @property
    def wrong_share(self) -> float:
        return (self.sure - self.sure_and_right).total() / max(1, self.sure.total())

    def __str__(self) -> str:
        wrong, sure = self.sure - self.sure_and_right, self.sure.total()
        return (
            f"  good slips sure and right: {self.accepted:.1%} of {self.slips[GOOD]}\n"
            f"  sure readings wrong: {wrong.total()} of {sure} {dict(wrong) or ''}; with 95%"
            f" confidence under 1 in {sure / most_expected(wrong.total()):.0f}\n"
            f"  first proposal right: {self.proposed:.1%} of the other good slips\n"
            f"  misspelt words proposed as meant: {self.repaired} of {self.slips[MISSPELT]}"
        )


if __name__ == "__main__":
    sys.exit(main())
