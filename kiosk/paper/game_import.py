"""Replaying a recorded game and its slips, through the same decisions as a live one."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from pathlib import Path

from kiosk.engine import commands
from kiosk.engine.apply import apply_all
from kiosk.engine.decide import decide
from kiosk.engine.game import Game, Phase, PinnedList, Turn
from kiosk.engine.judging import parse_slip
from kiosk.engine.moves import Move, place
from kiosk.engine.notation import parse_direction, parse_rack, parse_square, parse_word
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import DUPLICATE, rule_set
from kiosk.engine.standings import doubtful_words
from kiosk.engine.tiles import BLANK
from kiosk.errors import KioskError, at_line, located
from kiosk.i18n import _
from kiosk.paper.game_columns import GAME_COLUMNS, SLIP_COLUMNS
from kiosk.paper.rows import Row
from kiosk.paper.tables import Table, TableFile, read_table

MOST_TURNS = 200
MOST_PLAYERS = 2000

_RULES_COMMENT = re.compile(r'[\s"]*#\s*rules\s*:\s*([\w-]+)', re.IGNORECASE)
_TURNS_COMMENT = re.compile(r'[\s"]*#\s*turns\s*:\s*([0-9]{1,3})', re.IGNORECASE)


@dataclass(frozen=True)
class CheckedGame:
    game: Game
    # Where the record and the kiosk disagree, a sentence each.
    objections: list[str]


def check_game(
    game_file: Path,
    slips_file: Path | None,
    rules: Rules | None,
    pin: PinnedList,
    words: Container[str],
) -> CheckedGame:
    """Without `rules`, a comment such as ``# rules: french`` in the file decides."""
    table = read_table(TableFile.read(game_file), GAME_COLUMNS)
    replay = _Replay(Game(_rules_for(table, game_file, rules), pin), words)
    replay.play_turns(table, game_file)
    if slips_file:
        replay.enter_slips(slips_file)
    if doubtful := doubtful_words(replay.game):
        replay.objections.append(
            _("Counted as zero until the jury rules: {words}.", words=", ".join(doubtful))
        )
    return CheckedGame(replay.game, replay.objections)


def _rules_for(table: Table, path: Path, chosen: Rules | None) -> Rules:
    rules = chosen or DUPLICATE
    for number, line in enumerate(table.preamble, 1):
        if not chosen and (named := _RULES_COMMENT.match(line)):
            with at_line(path, number):
                rules = rule_set(named[1])
    for limit in filter(None, map(_TURNS_COMMENT.match, table.preamble)):
        rules = replace(rules, turn_limit=int(limit[1]) or None)
    return rules


class _Replay:
    def __init__(self, game: Game, words: Container[str]) -> None:
        self.game = game
        self.objections: list[str] = []
        self._words = words

    def play_turns(self, table: Table, path: Path) -> None:
        numbered = []
        for row in table.rows:
            with at_line(path, row.line):
                numbered.append((row.number("turn"), row))
                if len(numbered) > MOST_TURNS:
                    raise KioskError(_("A game has at most {limit} turns.", limit=MOST_TURNS))
        if not numbered:
            raise KioskError(_("{file} holds no turns.", file=path))
        for number, row in sorted(numbered, key=lambda pair: pair[0]):
            with at_line(path, row.line):
                objections = self._play_turn(number, row)
            self.objections += [located(path, row.line, objection) for objection in objections]

    def enter_slips(self, path: Path) -> None:
        lines: dict[tuple[int, int], int] = {}
        players: set[int] = set()
        for row in read_table(TableFile.read(path), SLIP_COLUMNS).rows:
            with at_line(path, row.line):
                turn, player = self.game.turn_numbered(row.number("turn")), row.number("player")
                earlier = lines.setdefault((turn.number, player), row.line)
                if earlier != row.line:
                    raise KioskError(
                        _("Line {line} has a slip of the same player and turn.", line=earlier)
                    )
                players.add(player)
                if len(players) > MOST_PLAYERS:
                    raise KioskError(_("A game has at most {limit} players.", limit=MOST_PLAYERS))
                self._enter_slip(turn, player, row)

    def _play_turn(self, number: int, row: Row) -> list[str]:
        rack = parse_rack(row.text("rack"), self.game.rules)
        self._do(commands.DrawRack(number, rack, from_record=True))
        turn = self.game.turns[-1]
        objections = []
        if row.flag("cancelled"):
            self._do(commands.CancelTurn(turn.id))
        else:
            self._do(commands.StartClock(turn.id), commands.EndTime(turn.id))
            objections = self._lay(turn, row)
        while self.game.phase in (Phase.LAID, Phase.BREAK):
            self._do(commands.MoveOn())
        return objections

    def _lay(self, turn: Turn, row: Row) -> list[str]:
        word = _word_with_blanks(row.text("word"), turn)
        move = Move(word, parse_square(row.text("square")), parse_direction(row.text("direction")))
        placement = place(move, turn.board, turn.rack, self.game.rules)
        self._take_rulings(row)
        objections = []
        for formed in dict.fromkeys(placement.words):
            if formed not in self._words and not self.game.rulings.get(formed):
                objections.append(_("{word} is not in the word list.", word=formed))
                # It was laid, so the rest of the game builds on it.
                self._do(commands.RuleOnWord(formed, accepted=True))
        self._do(commands.LayWord(turn.id, placement.move))
        written = row.optional_number("score")
        if written not in (None, placement.score):
            objections.append(
                _(
                    "{move} scores {points}, not {written}.",
                    move=placement.move,
                    points=placement.score,
                    written=written,
                )
            )
        return objections

    def _enter_slip(self, turn: Turn, player: int, row: Row) -> None:
        word = "" if row.text("word") == "-" else row.text("word")
        if word and not {"square", "direction"} <= row.cells.keys():
            raise KioskError(_("The row has fewer cells than the header."))
        square, direction = (row.text(column).strip("-") for column in ("square", "direction"))
        slip = parse_slip(word, square, direction, row.optional_number("claimed"), row.flag("late"))
        self._take_rulings(row)
        if turn.cancelled:
            self._do(commands.EnterPlayer(player))
        else:
            self._do(commands.EnterSlip(turn.id, player, slip))

    def _take_rulings(self, row: Row) -> None:
        for column, accepted in (("accepted", True), ("refused", False)):
            for word in (parse_word(text).upper() for text in row.text(column).split()):
                if word not in self.game.rulings:
                    self._do(commands.RuleOnWord(word, accepted))
                elif self.game.rulings[word] != accepted:
                    raise KioskError(_("{word} is both accepted and refused.", word=word))

    def _do(self, *todo: commands.Command) -> None:
        for command in todo:
            self.game = apply_all(self.game, decide(self.game, command, self._words))


def _word_with_blanks(text: str, turn: Turn) -> str:
    """In a game file a small letter is a blank, unless the whole word was typed that way."""
    word = parse_word(text)
    if not word.isalpha():
        raise KioskError(_("Words with a hyphen or an apostrophe are not allowed."))
    if not word.isupper() or len(word) != len(text):
        return word
    small = sum(letter.islower() for letter in text)
    blanks = turn.rack.count(BLANK) + turn.board.tiles()[BLANK]
    if small > blanks and text[1:].islower():
        return word
    pairs = zip(word, text, strict=True)
    return "".join(plain.lower() if typed.islower() else plain for plain, typed in pairs)
