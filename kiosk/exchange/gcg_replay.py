"""Replays a GCG file. The engine judges its moves as it does in a live game."""

import re
from collections.abc import Container

from kiosk.engine import commands, events
from kiosk.engine.board import Board, Direction
from kiosk.engine.classic import commands as classic
from kiosk.engine.classic import table
from kiosk.engine.classic.decide import opening
from kiosk.engine.game import Phase, PinnedList
from kiosk.engine.messages import quoted
from kiosk.engine.moves import Move
from kiosk.engine.notation import parse_rack, parse_square
from kiosk.engine.standings import standings
from kiosk.engine.tiles import IJ
from kiosk.exchange.gcg_reading import Gcg, Line
from kiosk.exchange.replaying import Replay
from kiosk.support.errors import KioskError, at_line, located
from kiosk.support.i18n import _

_WORD = re.compile(rf"[A-Za-z.{IJ}{IJ.lower()}]{{1,40}}")


class GcgReplay(Replay):
    """Replays a GCG file and recomputes its scores.

    `objections` has a sentence for each score that differs from the one in the file.
    """

    def __init__(self, gcg: Gcg, pin: PinnedList, words: Container[str]) -> None:
        self._gcg = gcg
        self._end_lines: list[Line] = []
        self._is_veto = False
        # For each player, how far the file's running total is off: the written total minus the
        # correct one. One mistake makes all later totals wrong by the same amount. Remembering that
        # amount lets the mistake be reported only once.
        self._drift = dict.fromkeys(gcg.names, 0)
        started = events.GameStarted(gcg.rules, pin, day=gcg.day.isoformat() if gcg.day else "")
        first = next((line.player for line in gcg.lines if line.player), 1)
        with at_line(gcg.path, 1):
            names = [name for _player, name in sorted(gcg.names.items())]
            super().__init__([started, *opening(names, first)], words)
        for line in gcg.lines:
            with at_line(gcg.path, line.number):
                self._play(line)
        if self._end_lines:
            self._settle()

    def finish(self) -> None:
        """Finishes the game. If the file stops in mid-game, leftover tiles are not scored."""
        if table.to_move(self.game):
            self.do(commands.EndGame())
        if self.game.phase is Phase.SETTLING:
            self.do(classic.SettleRacks({}))
        self.do(commands.FinishGame())

    def _play(self, line: Line) -> None:
        *before, last = line.fields
        if line.total is None:
            self._is_veto = before == ["#veto"]
            if not self._is_veto:
                self.do(classic.SwapBlank(parse_square(last)))
        elif line.is_end_rack:
            self._end_lines.append(line)
        elif last == "-" and table.to_move(self.game) is None:
            # Some programs write a pass when a player does not challenge the game's last word. The
            # game is already over, so only check the line's points and total.
            self._compare(line, 0, self._total(line.player))
        else:
            total = self._total(line.player)
            self.do(self._command(line, before, last))
            self._compare(line, self._total(line.player) - total, self._total(line.player))

    def _command(self, line: Line, before: list[str], last: str) -> commands.Command:
        if last.lower() == "(time)":
            return classic.Penalise(line.player, abs(line.points))
        if last.lower() in ("--", "(challenge)"):
            return self._dispute(line, upheld=last == "--")
        if self._end_lines or table.to_move(self.game) is None:
            raise KioskError(_("Play is over."))
        if line.player != table.to_move(self.game):
            raise KioskError(_("It is not this player's turn."))
        if last.startswith("-") and len(before) < 2:
            rack, given = self._rack("".join(before)), last[1:]
            if given.isdecimal() and len(given) < 3:
                return classic.Exchange(int(given), rack=rack)
            tiles = self._rack(given)
            return classic.Exchange(len(tiles), tiles, rack) if tiles else classic.Pass(rack)
        if len(before) not in (1, 2):
            raise KioskError(_("A move has a rack, a square and a word, such as AEFKLST 8H TAFEL."))
        move = _move(before[-1], last, self.game.board)
        return classic.PlayWord(move, self._rack("".join(before[:-1])), from_record=True)

    def _dispute(self, line: Line, upheld: bool) -> commands.Command:
        disputed = table.open_to_challenge(self.game)
        if disputed and disputed[1].player != line.player:
            raise KioskError(_("The last word is not this player's."))
        is_veto, self._is_veto = self._is_veto, False
        if is_veto:
            return classic.VetoWord(None)
        # The bonus for surviving a challenge differs between tournaments, so take it from the file.
        return classic.Challenge(upheld, max(0, line.points))

    def _settle(self) -> None:
        racks = {}
        for line in self._end_lines:
            with at_line(self._gcg.path, line.number):
                if table.to_move(self.game):
                    self.do(commands.EndGame())
                holders = [each for each, held in table.hands(self.game).held.items() if held]
                # At the end of a game, a player's line normally lists their own leftover tiles. If
                # the player used all their tiles, it lists the opponent's.
                if line.player in holders or len(holders) == 1:
                    holder = line.player if line.player in holders else holders[0]
                    racks[holder] = self._rack(line.fields[-1][1:-1])
        with at_line(self._gcg.path, self._end_lines[-1].number):
            self.do(classic.SettleRacks(racks))
        points = table.end_rack_points(self.game)
        for line in self._end_lines:
            # The player who used all their tiles may have a line for each opponent's rack. Check
            # only the last of a player's lines.
            own = [each for each in self._end_lines if each.player == line.player]
            if line is not own[-1]:
                continue
            expected = points.get(line.player, 0) - sum(each.points for each in own[:-1])
            # Compare the totals without any time penalty that comes later in the file. The replay's
            # total already includes that penalty, and this line's total does not.
            later = [each for each in self._gcg.lines if each.number > line.number]
            penalty = sum(each.points for each in later if each.player == line.player)
            self._compare(line, expected, self._total(line.player) - penalty)

    def _compare(self, line: Line, points: int, total: int) -> None:
        if line.total is None:
            return
        # Do not check the total on a line that follows the leftover tiles, such as a time penalty.
        # That total includes the points for the leftover tiles, which the replay has not added yet.
        if self._end_lines and line not in self._end_lines:
            total = line.total - self._drift[line.player]
        drift, self._drift[line.player] = self._drift[line.player], line.total - total
        if line.points != points:
            sentence = _("This scores {points}, not {written}.", points=points, written=line.points)
        elif line.total not in (total, total + drift):
            sentence = _("The total is {total}, not {written}.", total=total, written=line.total)
        else:
            return
        self.objections.append(located(self._gcg.path, line.number, sentence))

    def _total(self, player: int) -> int:
        return next(each.total for each in standings(self.game) if each.player == player)

    def _rack(self, text: str) -> str:
        return parse_rack(text, self.game.rules)


def _move(place: str, text: str, board: Board) -> Move:
    """Parses a GCG move.

    8D is across and D8 is down. A dot is a tile on the board, and a lower-case letter a blank.
    """
    square = parse_square(place)
    direction = Direction.ACROSS if place[0].isdigit() else Direction.DOWN
    word = re.sub(r"[()]", "", text).replace("[IJ]", IJ).replace("[ij]", IJ.lower())
    if not _WORD.fullmatch(word):
        raise KioskError(_("{text} is no word; use letters only.", text=quoted(text)))
    letters = Move(word, square, direction).letters()
    for spot, letter in letters.items():
        if letter == "." and spot not in board.letters:
            raise KioskError(_("The dot on {square} stands for no tile.", square=spot))
        letters[spot] = board.letters[spot] if letter == "." else letter
    return Move("".join(letters.values()), square, direction)
