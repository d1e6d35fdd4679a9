"""The scorekeeper's commands, as JSON."""

from typing import Literal

from kiosk.console.forms import CommandForm, Text, number
from kiosk.engine import commands
from kiosk.engine.classic import commands as classic
from kiosk.engine.notation import parse_move, parse_rack, parse_square
from kiosk.engine.rules import Rules
from kiosk.hall import requests


class _StartForm(CommandForm):
    type: Literal["start_classic"]
    name1: Text = ""
    name2: Text = ""
    name3: Text = ""
    name4: Text = ""

    def command(self, rules: Rules) -> requests.Command:
        names = (self.name1, self.name2, *filter(str.strip, (self.name3, self.name4)))
        return requests.StartGame(classic=names)


class PlayForm(CommandForm):
    type: Literal["play"]
    move: Text
    rack: Text = ""

    def command(self, rules: Rules) -> classic.PlayWord:
        return classic.PlayWord(parse_move(self.move, rules.axis), parse_rack(self.rack, rules))


class _ExchangeForm(CommandForm):
    type: Literal["exchange"]
    # The number of tiles to exchange, or their letters.
    tiles: Text
    rack: Text = ""

    def command(self, rules: Rules) -> requests.Command:
        rack = parse_rack(self.rack, rules)
        if self.tiles.strip().isdecimal():
            return classic.Exchange(number(self.tiles), rack=rack)
        tiles = parse_rack(self.tiles, rules)
        return classic.Exchange(len(tiles), tiles, rack)


class _PassForm(CommandForm):
    type: Literal["pass"]
    rack: Text = ""

    def command(self, rules: Rules) -> requests.Command:
        return classic.Pass(parse_rack(self.rack, rules))


class _SwapBlankForm(CommandForm):
    type: Literal["swap_blank"]
    square: Text

    def command(self, rules: Rules) -> requests.Command:
        return classic.SwapBlank(parse_square(self.square, rules.axis))


class _VetoForm(CommandForm):
    type: Literal["veto"]
    move: Text

    def command(self, rules: Rules) -> requests.Command:
        return classic.VetoWord(parse_move(self.move, rules.axis))


class _SettleForm(CommandForm):
    type: Literal["settle"]
    rack1: Text = ""
    rack2: Text = ""
    rack3: Text = ""
    rack4: Text = ""

    def command(self, rules: Rules) -> requests.Command:
        racks = enumerate((self.rack1, self.rack2, self.rack3, self.rack4), 1)
        return classic.SettleRacks({player: parse_rack(rack, rules) for player, rack in racks})


class _BareForm(CommandForm):
    type: Literal["challenge", "stop_play"]

    def command(self, rules: Rules) -> requests.Command:
        return classic.Challenge() if self.type == "challenge" else commands.EndGame()


ClassicForm = (
    _StartForm
    | PlayForm
    | _ExchangeForm
    | _PassForm
    | _SwapBlankForm
    | _VetoForm
    | _SettleForm
    | _BareForm
)
