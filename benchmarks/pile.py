"""One juror, 150 slips a turn: python -m benchmarks.pile [--writers thresholds] [--turns 1 8]

Each player has the hand of a writer whom the model has never seen, and 15% of the slips are
faulty. The pile goes through a simulated sheet scanner, and is judged in Chromium on an upright
tablet. The juror starts it, takes up the first screen once the pile is through, and afterwards
refuses the unlisted words and says that the highest slip is in.

Players choose their moves in two ways. In the first room each writes the move of that player in the
outside interclub, whose simulated players choose among the best moves by their skill. In the second
they write the 150 best moves, so no two are the same. Turns between those measured get no slips.
"""

import argparse
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.evenings import move_of, slips_of, turns_of
from benchmarks.jury import OUTSIDE, browser_at_desk, do, running_kiosk
from benchmarks.photographs.paper import Writer, Writers
from benchmarks.photographs.players import KINDS, Filled, fill
from benchmarks.pile_juror import Juror
from benchmarks.sheet_feeder import Tray, scanned, simulated_feeder
from kiosk.camera.recognition.proposals import ARMS
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.cli.wiring import Kiosk
from kiosk.engine import commands
from kiosk.engine.apply import apply_all
from kiosk.engine.decide import decide
from kiosk.engine.game import Game, Phase
from kiosk.engine.judging import Outcome
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.notation import parse_direction
from kiosk.engine.search import Search
from kiosk.engine.standings import doubtful_words
from kiosk.settings.game import GameSettings
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import ASKS
from scripts.handwriting.glyphs import Part
from scripts.staged_evening import wait_for

EVENING = OUTSIDE / "evenings" / "interclub"
PLAYERS = range(1, 151)
MOST_KEYS, MOST_SCREENS = 60, 12
_PILE_MILLISECONDS = 600_000


@dataclass(frozen=True)
class Count:
    turn: int
    different_moves: int
    keys_and_taps: int
    screens: int
    # The slips that the juror took out of their stack, or that the kiosk did.
    opened: int
    is_as_typed: bool

    def __str__(self) -> str:
        return (
            f"  turn {self.turn}: {self.different_moves} different moves,"
            f" {self.keys_and_taps} keys or taps, {self.screens} screens,"
            f" {self.opened} slips taken out; the same result as typed: {self.is_as_typed}"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description="One juror, 150 slips a turn.")
    parser.add_argument("--writers", type=Part, default=Part.BENCHMARK)
    parser.add_argument("--turns", type=int, nargs="+", default=[1, 8, 15])
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not OUTSIDE.exists():
        print(f"The handwriting and the evenings are absent: {OUTSIDE}")
        return 1
    writers, chance = (
        Writers.on_paper(OUTSIDE / "handwriting", options.writers),
        Random(options.seed),
    )
    hands = {player: writers.any(chance) for player in PLAYERS}
    is_met = True
    for all_differ in (False, True):
        print("No two write the same:" if all_differ else "The interclub's moves:")
        for count in play(hands, options.turns, all_differ, chance):
            print(count, flush=True)
            is_quick = count.keys_and_taps <= MOST_KEYS and count.screens <= MOST_SCREENS
            is_met &= count.is_as_typed and (is_quick or all_differ)
    return 0 if is_met else 1


def play(
    hands: Mapping[int, Writer], numbers: list[int], all_differ: bool, chance: Random
) -> Iterator[Count]:
    settings = GameSettings(words=str(OUTSIDE / "words" / "test-list.txt"))
    with (
        TemporaryDirectory() as folder,
        simulated_feeder(Path(folder, "feeder")) as tray,
        running_kiosk(Path(folder, "data"), settings, sheet_scanner="auto") as (kiosk, _hardware),
        browser_at_desk(kiosk) as page,
    ):
        hall = kiosk.hall
        page.set_viewport_size({"width": 820, "height": 1180})
        page.click("nav a[href='/camera/']")
        for number, row in enumerate(turns_of(EVENING)[: max(numbers)], 1):
            do(hall, commands.DrawRack(number, row["rack"]))
            turn_id = _game(kiosk).turns[-1].id
            do(hall, commands.StartClock(turn_id), commands.EndTime(turn_id))
            if number in numbers:
                yield _judge_turn(kiosk, page, tray, hands, all_differ, chance)
            do(hall, commands.LayWord(turn_id, move_of(row), accepts_unlisted=True))
            while _game(kiosk).phase in (Phase.LAID, Phase.BREAK):
                do(hall, commands.MoveOn())


def _judge_turn(
    kiosk: Kiosk,
    page: Page,
    tray: Tray,
    hands: Mapping[int, Writer],
    all_differ: bool,
    chance: Random,
) -> Count:
    before = _game(kiosk)
    number, referee = len(before.turns), Referee(kiosk.hall.jury.lexicon(before), before)
    moves = _interclub_moves(referee, number, chance)
    highest = max(move.claimed or 0 for move in moves)
    if all_differ:
        moves = _best_moves(before, kiosk.hall.jury.lexicon(before), highest, chance)
    written = {}
    for player, move in zip(PLAYERS, moves, strict=True):
        filled, written[player] = _slip_for(move, highest, referee, number, chance)
        paper = hands[player].fill_in(SlipCode(player, number), filled.boxes, filled.lines, chance)
        tray.add(scanned(paper, chance))

    juror = Juror(page)
    juror.tap(page.locator("#scan"))
    page.wait_for_selector(".strip")
    page.wait_for_selector("#scan:enabled", timeout=_PILE_MILLISECONDS)
    while kiosk.hall.snapshot.waiting_slips:
        juror.judge_screen({player: reading.text for player, reading in written.items()})
    _finish_the_turn(juror, kiosk, page)

    judged, typed = _game(kiosk).turns[-1], _typed(before, written, referee).turns[-1]
    results = [
        {player: (each.slip.move, each.points) for player, each in turn.verdicts.items()}
        for turn in (judged, typed)
    ]
    counts = (juror.keys_and_taps, juror.screens, juror.opened)
    return Count(number, len(set(moves)), *counts, is_as_typed=results[0] == results[1])


def _finish_the_turn(juror: Juror, kiosk: Kiosk, page: Page) -> None:
    while words := doubtful_words(_game(kiosk)):
        # The page ignores a key that comes before anyone could have read what it is for.
        page.wait_for_timeout(2500)
        juror.press("F10")
        wait_for(lambda: doubtful_words(_game(kiosk)) != words)
    juror.tap(page.locator("[data-panel=highest] button"))
    wait_for(lambda: _game(kiosk).turns[-1].highest_is_in)


def _typed(game: Game, written: Mapping[int, Reading], referee: Referee) -> Game:
    for player, reading in written.items():
        command = commands.EnterSlip(game.turns[-1].id, player, reading.slip(game.rules.axis))
        game = apply_all(game, decide(game, command, referee.words))
    return game


def _interclub_moves(referee: Referee, number: int, chance: Random) -> list[Reading]:
    """A player whose slip is faulty or missing there takes the move of someone else."""
    valid = {}
    for row in slips_of(EVENING):
        if int(row["turn"]) == number and row["word"] and row["square"] and row["direction"]:
            move = Reading(row["word"].upper(), row["square"], parse_direction(row["direction"]))
            verdict = referee.verdict(move, number)
            if verdict and verdict.outcome is Outcome.VALID:
                valid[int(row["player"])] = replace(move, claimed=verdict.points)
    return [valid.get(player) or chance.choice(list(valid.values())) for player in PLAYERS]


def _best_moves(game: Game, words: Lexicon, highest: int, chance: Random) -> list[Reading]:
    turn, referee = game.turns[-1], Referee(words, game)
    found = Search.of(words, game.rules).moves(turn.board, turn.rack)
    best: dict[Reading, None] = {}
    for move, _score in sorted(found, key=lambda scored: -scored[1]):
        # Players do not mark their blanks, and the kiosk then counts the best way to use them.
        written = Reading(move.word.upper(), str(move.square), move.direction)
        verdict = referee.verdict(written, turn.number)
        if verdict and 0 < verdict.points <= highest:
            best[replace(written, claimed=verdict.points)] = None
        if len(best) == len(PLAYERS):
            break
    return chance.sample(list(best), len(PLAYERS))


def _slip_for(
    move: Reading, highest: int, referee: Referee, number: int, chance: Random
) -> tuple[Filled, Reading]:
    """A fault that happens to beat the evening's word is drawn again, since the board is fixed."""
    while True:
        kind = chance.choices(list(KINDS), list(KINDS.values()))[0]
        filled = fill(kind, move, chance)
        written = filled.truth or _as_a_person_reads(kind, move, filled)
        verdict = referee.verdict(written, number)
        if verdict and verdict.points <= highest:
            return filled, written


def _as_a_person_reads(kind: str, move: Reading, filled: Filled) -> Reading:
    assert move.direction
    arm, move = ARMS[move.direction], replace(move, asks=ASKS in filled.boxes)
    match kind:
        case "written over":
            return move
        case "both arms":
            return replace(move, direction=None)
        case "skipped box":
            letters = (filled.boxes.get(box, "") for box in arm)
            return replace(move, word="".join(letters))
    return Reading()


def _game(kiosk: Kiosk) -> Game:
    assert kiosk.hall.game
    return kiosk.hall.game


if __name__ == "__main__":
    sys.exit(main())
