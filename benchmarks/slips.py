"""How well the camera reads: python -m benchmarks.slips [--written-on tablets] [--slips N]

Writers whom the model has never seen fill in the printed slip with the moves of three simulated
evenings, and six slips at a time are photographed synthetically.

Every slip is read as if it were its writer's first. A player's first nine slips are then confirmed,
and each later one is also read as their tenth. The later slips share no glyph with those nine.

A wrong sure reading is rare, so counting them takes many slips. `--only` tries one fault often.
"""

import argparse
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.photographs.desk import photograph
from benchmarks.photographs.paper import Writer, Writers
from benchmarks.photographs.players import GOOD, KINDS, MISSPELT, fill
from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.hand import UNKNOWN_HAND
from kiosk.camera.recognition.labels import Written
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import Sighting
from kiosk.camera.trust import most_expected
from kiosk.camera.vision.boxes import Grey
from kiosk.camera.vision.classifier import MODEL, Classifier
from kiosk.camera.vision.picture_reader import PictureReader
from kiosk.engine.game import ANY_LENGTH, PinnedList
from kiosk.engine.judging import Outcome
from kiosk.engine.lexicon import Lexicon
from kiosk.exchange.checking import check_files
from kiosk.slips.code import SlipCode
from scripts.handwriting.glyphs import Part

DATA = Path(__file__).parents[2] / "shared" / "data"
_PLAYERS = range(1, 7)
_SLIPS_EACH, _CONFIRMED = 30, 9
_WRITERS = {"paper": Writers.on_paper, "tablets": Writers.on_tablets}

Move = tuple[Referee, int, Reading]
# How often each kind of slip occurs.
Kinds = Mapping[str, float]


@dataclass(frozen=True)
class Case:
    code: SlipCode
    kind: str
    # The good move that the player had in mind, and what is on the slip.
    meant: Reading
    truth: Reading | None
    referee: Referee

    @property
    def confirmed_as(self) -> Written:
        """A juror reads a slip with a correction as it was meant."""
        slip = self.truth or self.meant
        return Written(slip.word, slip.square, slip.direction, slip.claimed)


def main() -> int:
    parser = argparse.ArgumentParser(description="How well the camera reads.")
    parser.add_argument("--slips", type=int, default=5400)
    parser.add_argument("--written-on", choices=_WRITERS, default="paper")
    parser.add_argument("--writers", type=Part, default=Part.BENCHMARK)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--model", type=Path, default=MODEL)
    parser.add_argument("--only", choices=KINDS, help="make every later slip of this kind")
    options = parser.parse_args()
    if not DATA.exists():
        print(f"The handwriting and the evenings are absent: {DATA}")
        return 1
    writers = _WRITERS[options.written_on](DATA / "handwriting", options.writers)
    trial, chance = Trial(PictureReader(Classifier(options.model))), Random(options.seed)
    moves = list(good_moves())
    for _ in range(math.ceil(options.slips / (len(_PLAYERS) * _SLIPS_EACH))):
        trial.play(writers, moves, {options.only: 1} if options.only else KINDS, chance)
    if options.only:
        print(f"{options.only}: {trial.wrong_later_slips()}")
        return 0
    print(f"{writers}, written on {options.written_on}\n{trial}")
    missed = [target for target, is_met in trial.targets().items() if not is_met]
    for target in missed:
        print(f"Missed: {target}")
    return 1 if missed else 0


class Trial:
    def __init__(self, reader: PictureReader) -> None:
        self._reader = reader
        self._first, self._tenth, self._without_game = Tally(), Tally(), Tally()
        # The slips of `_tenth`, read without the hand.
        self._unlearnt = Tally()
        self._decoded = 0
        # Only for the later slips, since reading with a hand takes longer.
        self._seconds = 0.0

    def play(
        self, writers: Writers, moves: Sequence[Move], later_kinds: Kinds, chance: Random
    ) -> None:
        """Six new players hand in all their slips."""
        early, late = zip(*(writers.any(chance).halves(chance) for _ in _PLAYERS), strict=True)
        hands = dict.fromkeys(_PLAYERS, UNKNOWN_HAND)
        for _ in range(_CONFIRMED):
            picture, cases = _photographed(early, moves, KINDS, chance)
            for case, seen in self._see(picture, cases):
                self._read_as_first(case, seen)
                if seen and seen.marks:
                    player = case.code.player
                    hands[player] = hands[player].after(seen.marks.scores, case.confirmed_as)
        for _ in range(_SLIPS_EACH - _CONFIRMED):
            picture, cases = _photographed(late, moves, later_kinds, chance)
            started = time.process_time()
            sightings = self._see(picture, cases)
            for case, seen in sightings:
                hand = hands[case.code.player]
                self._tenth.add(case, read_slip(seen, case.referee, hand) if seen else None)
            self._seconds += time.process_time() - started
            for case, seen in sightings:
                self._unlearnt.add(case, self._read_as_first(case, seen))

    def targets(self) -> dict[str, bool]:
        tallies = (self._first, self._tenth, self._without_game)
        return {
            "80% sure and right from a first slip": self._first.accepted >= 0.8,
            "90% from the tenth": self._tenth.accepted >= 0.9,
            "under 1 in 2,000 wrong": all(tally.wrong_share < 1 / 2000 for tally in tallies),
            "no misspelling sure as a word": not any(tally.sure_as_a_word for tally in tallies),
            "99% of first proposals": self._first.proposed >= 0.99,
            "99.5% of codes": self._decoded / self._first.slips.total() >= 0.995,
            "40 ms": self._seconds / self._tenth.slips.total() < 0.04,
        }

    def wrong_later_slips(self) -> str:
        first, tenth = (tally.wrong.total() for tally in (self._unlearnt, self._tenth))
        count = self._tenth.slips.total()
        return f"of {count} slips, {first} are sure and wrong as a first slip, {tenth} as a tenth"

    def __str__(self) -> str:
        return (
            f"As a first slip:\n{self._first}\nAs a tenth slip:\n{self._tenth}\n"
            f"  the same good slips without the hand: {self._unlearnt.accepted:.1%}\n"
            f"Without the game:\n{self._without_game}\n"
            f"Codes read: {self._decoded} of {self._first.slips.total()}\n"
            f"CPU time: {self._seconds / self._tenth.slips.total() * 1000:.1f} ms a slip"
        )

    def _see(self, picture: Grey, cases: list[Case]) -> list[tuple[Case, Sighting | None]]:
        seen = {sighting.code: sighting for sighting in self._reader.read(picture).slips}
        self._decoded += sum(case.code in seen for case in cases)
        return [(case, seen.get(case.code)) for case in cases]

    def _read_as_first(self, case: Case, seen: Sighting | None) -> Reading | None:
        reading = read_slip(seen, case.referee) if seen else None
        self._first.add(case, reading)
        self._without_game.add(case, read_slip(seen, Referee(case.referee.words)) if seen else None)
        return reading


def _photographed(
    writers: Sequence[Writer], moves: Sequence[Move], kinds: Kinds, chance: Random
) -> tuple[Grey, list[Case]]:
    """One slip by each of the writers, in one picture."""
    cases, papers = [], []
    for player, writer in zip(_PLAYERS, writers, strict=True):
        referee, turn, move = chance.choice(moves)
        kind = chance.choices(list(kinds), list(kinds.values()))[0]
        filled, code = fill(kind, move, chance), SlipCode(player, turn)
        cases.append(Case(code, kind, move, filled.truth, referee))
        papers.append(writer.fill_in(code, filled.boxes, filled.lines, chance))
    return photograph(papers, chance), cases


def good_moves() -> Iterator[Move]:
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
        self.repaired = self.sure_as_a_word = 0

    def add(self, case: Case, reading: Reading | None) -> None:
        self.slips[case.kind] += 1
        if reading:
            is_right = case.truth is not None and reading.text == case.truth.text
            self.right[case.kind] += is_right
            self.sure[case.kind] += reading.sure
            self.sure_and_right[case.kind] += reading.sure and is_right
            self.repaired += case.kind == MISSPELT and reading.word == case.meant.word
            if case.kind == MISSPELT and case.truth and reading.sure:
                self.sure_as_a_word += reading.word != case.truth.word

    @property
    def accepted(self) -> float:
        return self.sure_and_right[GOOD] / self.slips[GOOD]

    @property
    def proposed(self) -> float:
        others = self.slips[GOOD] - self.sure[GOOD]
        return (self.right[GOOD] - self.sure_and_right[GOOD]) / others if others else 1

    @property
    def wrong(self) -> Counter[str]:
        return self.sure - self.sure_and_right

    @property
    def wrong_share(self) -> float:
        return self.wrong.total() / max(1, self.sure.total())

    def __str__(self) -> str:
        wrong, sure = self.wrong, self.sure.total()
        return (
            f"  good slips sure and right: {self.accepted:.1%} of {self.slips[GOOD]}\n"
            f"  sure readings wrong: {wrong.total()} of {sure} {dict(wrong) or ''}; with 95%"
            f" confidence under 1 in {sure / most_expected(wrong.total()):.0f}\n"
            f"  first proposal right: {self.proposed:.1%} of the other good slips\n"
            f"  misspelt words proposed as meant: {self.repaired} of {self.slips[MISSPELT]};"
            f" sure as a word: {self.sure_as_a_word}"
        )


if __name__ == "__main__":
    sys.exit(main())
