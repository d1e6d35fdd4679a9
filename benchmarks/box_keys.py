"""Scans per slip at the box: the outside evenings go in as points, through a pseudo-terminal.

Every code of the card that is scanned counts, Enter and insisting included. The pile is not used.
A move is spelled without spaces, as the card advises.
"""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.evenings import expected_of, is_as_expected, move_of, slips_of, turns_of
from benchmarks.jury import OUTSIDE
from kiosk.cli.wiring import World, open_kiosk
from kiosk.demo.box_user import BoxUser
from kiosk.demo.hardware import SimulatedHardware, SkippingTime
from kiosk.engine.game import Phase
from kiosk.settings import Settings
from kiosk.settings.devices import DeviceSettings, PinSettings
from kiosk.settings.game import GameSettings
from kiosk.support.files import DataFolder
from kiosk.support.presses import Button

MOST_FOR_A_SLIP = 3.5
MOST_FOR_A_WORD = 15


class Scans(NamedTuple):
    by_slip: list[int]
    by_word: list[int]


def play(evening: Path, user: BoxUser, space: str = "") -> Scans:
    """The highest slip of a turn goes in before its word, the others while the next clock runs."""
    scans = Scans([], [])
    points = {each["player"]: each["points"] for each in expected_of(evening)["players"]}
    slips = slips_of(evening)

    def enter(number: int, players: list[int]) -> None:
        for player in players:
            user.scan_slip(player, number)
            before = user.card_scans
            user.give_points(points[player][number - 1])
            scans.by_slip.append(user.card_scans - before)

    rest: tuple[int, list[int]] = (0, [])
    for number, turn in enumerate(turns_of(evening), 1):
        while user.hall.wall().scene != "ready":
            user.press(Button.NEXT)
        user.scan_card(*turn["rack"])
        user.press(Button.NEXT)
        enter(*rest)
        user.pass_time(user.game.rules.second_signal)
        user.wait(lambda: user.game.phase is Phase.COLLECTING)
        players = [int(slip["player"]) for slip in slips if int(slip["turn"]) == number]
        highest = max(players, key=lambda player: points[player][number - 1])
        enter(number, [highest])
        rest = (number, [player for player in players if player != highest])
        before = user.card_scans
        user.spell(move_of(turn), user.game.rules.axis, space)
        scans.by_word.append(user.card_scans - before)
        if user.game.phase is not Phase.LAID:
            raise RuntimeError(f"turn {number}: {user.box.text}")
    enter(*rest)
    return scans


@contextmanager
def _user_at_a_box() -> Iterator[BoxUser]:
    clock = SkippingTime()
    with tempfile.TemporaryDirectory() as folder, closing(SimulatedHardware(PinSettings())) as box:
        settings = Settings(
            game=GameSettings(words=str(OUTSIDE / "words" / "test-list.txt")),
            devices=DeviceSettings(speaker=False, scanner=box.scanner_port, camera="off"),
        )
        world = World(clock.now, Random(1), lambda: box.header, simulated=True)
        with open_kiosk(DataFolder(Path(folder)), settings, world) as kiosk:
            kiosk.devices.wait_until_tried()
            yield BoxUser(kiosk.hall, box, clock)


def main() -> int:
    evenings = sorted((OUTSIDE / "evenings").glob("*"))
    if not evenings:
        print(f"skipped: {OUTSIDE / 'evenings'} is absent")
    has_missed = False
    for evening in evenings:
        with _user_at_a_box() as user:
            scans = play(evening, user)
            is_exact = is_as_expected(user.game, evening)
        slip, word = mean(scans.by_slip), mean(scans.by_word)
        print(
            f"{evening.name}: {slip:.2f} scans a slip on {len(scans.by_slip)} slips;"
            f" {word:.1f} to lay a word, at most {max(scans.by_word)};"
            f" the result equals expected.json: {is_exact}"
        )
        has_missed |= not is_exact or slip > MOST_FOR_A_SLIP or word > MOST_FOR_A_WORD
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
