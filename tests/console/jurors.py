"""A game in its first turn, and jurors who work at it as people do."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from kiosk.cli import main
from kiosk.engine import commands
from kiosk.hall.requests import Answer, Request, StartGame, Typed
from kiosk.slips.code import SlipCode
from tests.browsing import console_page
from tests.running import simulated_kiosk
from tests.support import WORDS, eventually, slip


def do(kiosk, *todo):
    for command in todo:
        reply = kiosk.hall.submit(Request(command))
        assert reply.answer is Answer.DONE, reply


def hand_in(kiosk, turn, slips):
    do(kiosk, *(commands.EnterSlip(turn, player, slip(text)) for player, text in slips.items()))


def next_turn(kiosk, laid="TAFEL H8 H", rack="SLAENRD", collected=True):
    do(kiosk, Typed(laid), commands.MoveOn(), Typed(rack))
    turn = kiosk.hall.game.turns[-1].id
    do(kiosk, commands.StartClock(turn), *([commands.EndTime(turn)] if collected else []))


@contextmanager
def first_turn_collected(data):
    """With a short list that is not binding, and so is quickly searched."""
    words = data.path / "short.txt"
    words.write_text("\n".join(WORDS))
    with pytest.raises(SystemExit, match="0"):
        main(["words", "import", str(words), "--name", "short", "--data", str(data.path)])
    with simulated_kiosk(data, words="short") as kiosk:
        do(kiosk, StartGame(), Typed("TAFELSK"), commands.StartClock(1), commands.EndTime(1))
        yield kiosk


class Juror:
    def __init__(self, kiosk, page):
        self.kiosk, self.page = kiosk, page
        self.type, self.press = page.keyboard.type, page.keyboard.press

    def __call__(self, selector):
        return self.page.locator(selector)

    def box(self, name):
        return self(f"#slip [name={name}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def scan(self, player, turn):
        """With a scanner in keyboard mode."""
        self.type(f"{SlipCode(player, turn)}\n")

    def claim_scanner(self, player, turn):
        """Scans a slip with the kiosk's serial scanner, and takes that slip at this desk."""
        self.kiosk.hardware.scan(str(SlipCode(player, turn)))
        self.button(f"Player {player}, turn {turn}").click()
        expect(self("#release-scanners")).to_be_visible()

    def sees(self, *moves):
        """The top of the pick list, as word, square and direction."""
        top = self(f"#picks[aria-busy=false] li:nth-child(-n + {len(moves)})")
        expect(top.locator(".word, .square, .direction")).to_have_text(
            [part + {"H": " →", "V": " ↓"}.get(part, "") for move in moves for part in move.split()]
        )

    def hears(self, text):
        expect(self("#verdict")).to_contain_text(text)

    def open(self, path):
        self.page.goto(f"{self.kiosk.url}games/1/{path}")

    def has_filed(self, expected):
        """By turn number and player, all that the kiosk holds."""

        def filed():
            self.page.wait_for_timeout(10)
            return {
                (turn.number, player): verdict.slip.text()
                for turn in self.kiosk.hall.game.turns
                for player, verdict in turn.verdicts.items()
            }

        eventually(lambda: len(filed()) >= len(expected), seconds=20)
        assert filed() == expected, filed()


@contextmanager
def at_the_desk(kiosk, **device):
    with console_page(kiosk, **device) as page:
        juror = Juror(kiosk, page)
        expect(juror.box("turn")).not_to_have_value("")
        yield juror
