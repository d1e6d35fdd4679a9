"""Keys for the after-check of a club's evening, in real Chromium, while the next game is on.

First the chair checks the sheets of an evening that was judged on paper, five of them wrong. Then
every sheet is filled in for a game of which only the words laid are known. The simulated chair
knows the sheet in hand and what the page shows, and nothing else.
"""

import sys
import tempfile
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Page

from benchmarks.desk_keys import Juror
from benchmarks.evenings import expected_of, is_as_expected, slips_of
from benchmarks.jury import OUTSIDE, browser_at_desk, running_kiosk
from kiosk.club.records import open_records
from kiosk.exchange.game_import import Intake, import_game
from kiosk.settings import Settings
from kiosk.settings.game import GameSettings
from kiosk.support.files import DataFolder
from kiosk.tables import csv_text
from kiosk.tables.table import TableFile

SHEETS, WRONG_SHEETS = 25, 5
MOST_KEYS, MOST_KEYS_A_LINE = 250, 5

_Slips = dict[tuple[int, int], dict[str, str]]

_SCREEN = """() => {
  const form = document.querySelector("#slip");
  const line = document.querySelector("#sheet tr[aria-current]");
  return form.ariaBusy === "false" && {
    player: Number(form.elements.player.value),
    turn: Number(line?.cells[0].textContent ?? 0),
    points: line?.querySelector(".number b").textContent,
    focus: document.activeElement.name || document.activeElement.id,
    agrees: document.querySelector("#verdict").matches(".valid"),
  };
}"""


class Chair(Juror):
    def __init__(self, page: Page, slips: _Slips) -> None:
        super().__init__(page)
        self._slips = slips

    def open(self, url: str) -> int:
        """Like the other methods, gives the number of keys."""
        self._keys = 0
        self._page.goto(url)
        if self._screen()["focus"] == "author":
            self._type("Chair\n")
        return self._keys

    def check(self, player: int, points: list[int], total: int) -> int:
        self._keys = 0
        if self._screen()["player"] != player:
            self._type(f"{player}\n")
        self._type(f"{total}\n")
        while (screen := self._screen())["player"] == player:
            if self._keys > MOST_KEYS:
                raise RuntimeError(f"sheet {player} is stuck: {self._page.inner_text('#verdict')}")
            slip = self._slips.get((screen["turn"], player))
            if screen["focus"] == "reason":
                self._type("Typo\n")
            elif screen["turn"] and slip and screen["points"] != str(points[screen["turn"] - 1]):
                self._enter_written(slip)
            elif screen["turn"] or screen["agrees"]:
                self._type("\n")
            else:
                self._keys += 1
                self._page.keyboard.press("F8")
        return self._keys

    def _screen(self) -> Any:
        return self._page.wait_for_function(_SCREEN, polling=5).json_value()


def _judged_on_paper(players: list[Any], slips: _Slips) -> tuple[TableFile, dict[int, int]]:
    """The jury's table, with four slips' points wrong, and the sheets' totals, with one wrong."""
    chance = Random(1)
    rows = {each["player"]: list(each["points"]) for each in players}
    totals = {each["player"]: each["total"] for each in players}
    miscounting, *misjudged = chance.sample(sorted(rows), WRONG_SHEETS)
    totals[miscounting] += 10
    for player in misjudged:
        turn = chance.choice([turn for turn, whose in slips if whose == player])
        rows[player][turn - 1] += 2
    header = ["player", *range(1, len(players[0]["points"]) + 1)]
    table = csv_text.write([header, *([player, *row] for player, row in rows.items())], ",")
    return TableFile(Path("table.csv"), table.encode()), totals


def main() -> int:
    evening = OUTSIDE / "evenings" / "club-a"
    if not evening.exists():
        print(f"skipped: {evening} is absent")
        return 0
    settings = GameSettings(words=str(OUTSIDE / "words" / "test-list.txt"))
    players = expected_of(evening)["players"][:SHEETS]
    slips = {(int(each["turn"]), int(each["player"])): each for each in slips_of(evening)}
    table, totals = _judged_on_paper(players, slips)
    with (
        tempfile.TemporaryDirectory() as folder,
        running_kiosk(Path(folder), settings) as (kiosk, _hardware),
        open_records(DataFolder(Path(folder)), Settings(game=settings)) as records,
        browser_at_desk(kiosk) as page,
    ):
        chair, keys, games = Chair(page, slips), [], []
        for known, written in ((table, totals), (None, {})):
            intake = Intake(TableFile.read(evening / "game.tsv"), known, date(2025, 10, 1))
            game_id, _preview = import_game(records, intake)
            signing = chair.open(f"{kiosk.urls[0]}after-check/{game_id}/")
            each_sheet = [
                chair.check(
                    each["player"], each["points"], written.get(each["player"], each["total"])
                )
                for each in players
            ]
            keys.append((signing, each_sheet))
            games.append(records.replay(game_id))
    (signing, checking), (_signed, filling) = keys
    lines = len(players[0]["points"])
    in_all, a_line = signing + sum(checking), sum(filling) / len(players) / lines
    print(f"{SHEETS} sheets, {WRONG_SHEETS} wrong: {in_all} keys, at most {max(checking)} a sheet")
    print(f"whole sheets of {lines} lines, with number and total: {a_line:.2f} keys a line")
    print(f"the first: {filling[0] / lines:.2f}; the worst: {max(filling) / lines:.2f}")
    are_exact = all(is_as_expected(game, evening) for game in games)
    are_checked = all(len(game.checked_sheets) == len(players) for game in games)
    corrections = [len(game.after_check) for game in games]
    print(f"both results equal expected.json: {are_exact}; corrections: {corrections}")
    is_right = are_exact and are_checked and corrections == [WRONG_SHEETS - 1, 0]
    return int(not is_right or in_all >= MOST_KEYS or a_line >= MOST_KEYS_A_LINE)


if __name__ == "__main__":
    sys.exit(main())
