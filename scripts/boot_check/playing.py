"""A simulated leader and jury, who go by what the wall says."""

import time
from collections.abc import Sequence
from functools import cache

from kiosk.api import Board, ScoredMove, Search, format_move, load_rules, load_words
from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.slips.card import CardCommand
from kiosk.slips.code import SlipCode
from kiosk.views.wall import WallView
from scripts.boot_check.console import Console
from scripts.boot_check.hands import Hands
from scripts.boot_check.waiting import CheckFailedError, expect, until

# How a menu item begins, or several ways in which it may.
_Label = str | tuple[str, ...]

_RUNNING = ("thinking", "writing")


class Play:
    def __init__(self, console: Console, hands: Hands) -> None:
        self._wall, self._hands = console.wall, hands

    def whole_turn(self, players: Sequence[int]) -> None:
        """Each of these players finds the same word, and it is laid."""
        self.new_turn()
        found = self.judge_first_slip()
        self.give_points(players, found.score)
        self.lay()
        view = self._wall()
        word = view.last_word
        laid = (word.word, word.points) if word else None
        expect(laid == (found.move.word, found.score), f"{found} was laid, not {laid}")

    def until_slips_are_due(self) -> str:
        """Go on to the second signal of a new turn, or else to the result. Gives the scene."""
        if self._wall().scene == "collecting" and slips_in(self._wall()):
            self.lay()
        while (view := self._wall()).scene not in ("collecting", "result"):
            if view.scene not in _RUNNING:
                self.next()
                continue
            if view.clock.paused:
                self._hands.give(CardCommand.PAUSE)
            until("the time is up", lambda: self._wall().scene not in _RUNNING)
        return view.scene

    def between_turns(self) -> None:
        """End the turn that another check has left unfinished, if there is one."""
        scene = self._wall().scene
        if scene == "collecting" and slips_in(self._wall()):
            self.lay()
        elif scene in ("rack", *_RUNNING, "collecting"):
            self.whole_turn([])

    def finish(self) -> None:
        """Ends the game wherever it is, if one is being played."""
        self.between_turns()
        if self._wall().scene not in ("idle", "result"):
            self.choose("Stop de partij", "Ja")
            until("the wall shows the result", lambda: self._wall().scene == "result")
        if self._wall().scene == "result":
            # The item is worded in two ways, with and without slips missing.
            self.choose(("Sluit de partij af", "Sluit af met"), "Ja")
            until("the game is finished", lambda: self._wall().scene == "idle")

    def new_turn(self) -> None:
        """Goes on to the second signal of a turn, in a new game if the last one is over."""
        if self.until_slips_are_due() == "result":
            self.finish()
            self.until_slips_are_due()

    def judge_first_slip(self) -> ScoredMove:
        """Player 1's move is spelt out, for the kiosk to judge."""
        view = self._wall()
        found = _best_without_blank(view)
        self._hands.take(SlipCode(1, view.turn))
        self._hands.enter(format_move(found.move))
        until("the first slip is in", lambda: slips_in(self._wall()) == 1)
        return found

    def give_points(self, players: Sequence[int], points: int) -> None:
        view = self._wall()
        for player in players:
            self._hands.take(SlipCode(player, view.turn))
            self._hands.enter(str(points))
        count = slips_in(view) + len(players)
        until(f"{count} slips are in", lambda: slips_in(self._wall()) == count)

    def lay(self) -> None:
        if not self._wall().next_is_possible:
            self._hands.give(CardCommand.YES)
            until("the word can be laid", lambda: self._wall().next_is_possible)
        self.next()

    def give(self, command: CardCommand) -> None:
        time.sleep(REPEAT_SECONDS)
        self._hands.give(command)

    def next(self) -> None:
        scene = self._wall().scene
        self.give(CardCommand.NEXT)
        until(f"NEXT has ended the scene '{scene}'", lambda: self._wall().scene != scene)

    def choose(self, *labels: _Label) -> None:
        """Open the menu by the card, and choose the items that begin with these texts."""
        self._hands.give(CardCommand.MENU)
        for label in labels:
            self.choose_item(label)

    def choose_item(self, label: _Label) -> None:
        def numbers() -> list[int]:
            menu = self._wall().box.menu
            items = menu.items if menu else ()
            return [item.number for item in items if item.number and item.label.startswith(label)]

        self._hands.enter(str(until(f"the menu offers '{label}'", numbers)[0]))


def slips_in(view: WallView) -> int:
    count = view.box.count
    return count.entered if count and count.turn == view.turn else 0


def game_on(view: WallView) -> tuple[object, ...]:
    """Returns the parts of the wall that a restart must not change."""
    return view.scene, view.turn, view.board, view.rack, view.maximum


def _best_without_blank(view: WallView) -> ScoredMove:
    rows = [["."] * len(view.board.column_names) for _name in view.board.row_names]
    for tile in view.board.tiles:
        rows[tile.row][tile.column] = tile.letter
    rack = "".join(tile.letter for tile in view.rack)
    # Blanks are used only when nothing else is left, since they take more keys to spell.
    for tiles in (rack.replace("?", ""), rack):
        if tiles and (tops := _search().tops(Board(tuple(map("".join, rows))), tiles)):
            return tops[0]
    raise CheckFailedError(f"the rack {rack} has no move")


@cache
def _search() -> Search:
    return Search.of(load_words(), load_rules("duplicate"))
