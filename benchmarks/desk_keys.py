"""Keys per slip: an interclub is entered through the jury's desk, in real Chromium.

The simulated juror knows the slip in hand and what the page shows, and nothing else.
"""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

from playwright.sync_api import Page

from benchmarks.evenings import is_as_expected, move_of, slips_of, turns_of
from benchmarks.jury import OUTSIDE, browser_at_desk, do, running_kiosk
from kiosk.engine import commands
from kiosk.hall.writer import Hall
from kiosk.settings.game import GameSettings
from kiosk.slips.code import SlipCode

MOST_KEYS = 3.5

_SCREEN = """() => {
  const list = document.querySelector("#picks");
  const text = (row, part) => row.querySelector(part).textContent;
  const keysWait = document.querySelector("#slip").ariaBusy === "true";
  return !keysWait && list.ariaBusy === "false" && !list.dataset.isSearching && {
    lines: [...list.children].map(row =>
      [text(row, ".word"), text(row, ".square"), text(row, ".direction")[0] ?? ""].join(" ")),
    yellow: [...list.children].findIndex(row => row.matches(".lit")) + 1,
    numbered: list.querySelector(".key")?.checkVisibility({visibilityProperty: true}) ?? false,
  };
}"""
_OUTBOX_IS_EMPTY = "!Object.keys(localStorage).some(key => key.startsWith('slip '))"
_FORM_IS_FREE = "!document.querySelector('#slip').elements.player.value"


class Juror:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._keys = 0

    def enter(self, slip: dict[str, str]) -> int:
        """The number of keys after the scan."""
        self._page.keyboard.type(f"{SlipCode(int(slip['player']), int(slip['turn']))}\n")
        self._keys = 0
        self._enter_written(slip)
        self._page.wait_for_function(_FORM_IS_FREE, polling=10)
        return self._keys

    def _enter_written(self, slip: dict[str, str]) -> None:
        if slip["word"]:
            self._enter_move(
                slip["claimed"], slip["word"].upper(), slip["square"], slip["direction"]
            )
        else:
            self._type("0\n")

    def _enter_move(self, claimed: str, word: str, square: str, direction: str) -> None:
        wanted = f"{word} {square} {direction}".upper()
        self._type(claimed)
        for letter in word:
            if self._picked(wanted):
                return
            self._type(letter)
        if not self._picked(wanted):
            self._type(f" {square} {direction}\n")

    def _picked(self, wanted: str) -> bool:
        screen = self._page.wait_for_function(_SCREEN, polling=5).json_value()
        if wanted not in screen["lines"]:
            return False
        line = screen["lines"].index(wanted) + 1
        if line == screen["yellow"]:
            self._type("\n")
        else:
            self._type(f"{line}" if screen["numbered"] else f" {line}")
        return True

    def _type(self, keys: str) -> None:
        self._keys += len(keys)
        self._page.keyboard.type(keys)


def _play(evening: Path, hall: Hall, page: Page) -> dict[tuple[int, int], int]:
    """The keys for each turn and player."""
    juror, slips, keys = Juror(page), slips_of(evening), {}
    for row in turns_of(evening):
        number = int(row["turn"])
        do(hall, commands.DrawRack(number, row["rack"]))
        do(hall, commands.StartClock(number), commands.EndTime(number))
        page.locator("#leader [data-key=F8]").wait_for()
        for slip in slips:
            if slip["turn"] == row["turn"]:
                keys[number, int(slip["player"])] = juror.enter(slip)
        page.wait_for_function(_OUTBOX_IS_EMPTY)
        do(hall, commands.LayWord(number, move_of(row), accepts_unlisted=True))
        do(hall, commands.MoveOn())
        if hall.wall().scene == "break":
            do(hall, commands.MoveOn())
        page.locator("#leader [data-key=F8]").wait_for(state="detached")
    return keys


def main() -> int:
    evening = OUTSIDE / "evenings" / (sys.argv[1] if sys.argv[1:] else "interclub")
    if not evening.exists():
        print(f"skipped: {evening} is absent")
        return 0
    settings = GameSettings(words=str(OUTSIDE / "words" / "test-list.txt"))
    with (
        tempfile.TemporaryDirectory() as folder,
        running_kiosk(Path(folder), settings) as (kiosk, _hardware),
        browser_at_desk(kiosk) as page,
    ):
        keys = _play(evening, kiosk.hall, page)
        game = kiosk.hall.jury.game(1)
    by_kind = defaultdict(list)
    for (number, player), count in keys.items():
        verdict = game.turn_numbered(number).verdicts[player]
        kind = str(verdict.outcome)
        if kind == "valid":
            kind += ", right claim" if verdict.slip.claimed == verdict.points else ", wrong claim"
        by_kind[kind].append(count)
    for kind, counts in sorted(by_kind.items()):
        print(f"{kind}: {mean(counts):.2f} keys on {len(counts)} slips, at most {max(counts)}")
    print(f"all: {mean(keys.values()):.2f} keys on {len(keys)} slips")
    is_exact = is_as_expected(game, evening)
    print(f"the result equals expected.json: {is_exact}")
    return int(not is_exact or mean(by_kind["valid, right claim"]) > MOST_KEYS)


if __name__ == "__main__":
    sys.exit(main())
