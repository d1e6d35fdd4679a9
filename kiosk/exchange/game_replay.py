"""Replays a recorded game and its slips. The engine judges them as it does in a live game."""

import re
from collections.abc import Container, Mapping
from dataclasses import replace
from itertools import groupby

from kiosk.engine import commands, events
from kiosk.engine.duplicate.unknown_turns import known_points, total_of
from kiosk.engine.game import Absence, Phase, PinnedList, Turn
from kiosk.engine.joined_words import as_laid
from kiosk.engine.judging import Slip, judge
from kiosk.engine.looking_up import look_up
from kiosk.engine.messages import quoted
from kiosk.engine.moves import Move, place
from kiosk.engine.notation import parse_rack, parse_word
from kiosk.engine.rulesets import FRENCH
from kiosk.engine.standings import missing_slips
from kiosk.engine.tiles import BLANK
from kiosk.engine.vocabulary import WordStatus, rulings_in_tiles
from kiosk.exchange.game_record import NO_WORD, GameRecord, WrittenTotal
from kiosk.exchange.replaying import Replay
from kiosk.support.errors import KioskError, at_line, located
from kiosk.support.i18n import _
from kiosk.tables.rows import Row


def replay_record(
    record: GameRecord,
    pin: PinnedList,
    words: Container[str],
    members: Mapping[int, int] | None = None,
    first_drawer: int | None = None,
) -> Replay:
    """Replays a game file.

    If the file says whether a word is valid, that answer is used. Other words are looked up in
    `words`. `members` maps players to member ids, and `first_drawer` is a member id too.
    """
    run = _RecordReplay(record, pin, words, members or {}, first_drawer)
    for number, row in record.turns:
        with at_line(record.game_file, row.line):
            run.play_turn(number, row)
    # A file in French notation may not say that the game used French tiles, which have other
    # values. So if such a file's scores seem wrong, suggest the French rules.
    if run.objections and record.is_game_by_order and record.rules.tiles != FRENCH.tiles:
        run.warnings.append(
            _("If this game was played with French tiles, choose the rules french.")
        )
    for (number, player), row in record.slips.items():
        with at_line(record.slips_file, row.line):
            run.enter_slip(number, player, row)
    run.mark_absences()
    for player, total in record.totals.items():
        with at_line(record.slips_file, total.line):
            run.take_total(player, total)
    if record.has_player_rows:
        run.object_to_totals_above_the_maximum()
    return run


class _RecordReplay(Replay):
    def __init__(
        self,
        record: GameRecord,
        pin: PinnedList,
        words: Container[str],
        members: Mapping[int, int],
        first_drawer: int | None,
    ) -> None:
        self._record, self._members = record, members
        # The file says which words were not in the original game's word list. Those scored zero,
        # and must do so again. A binding list does that by itself, but only up to the length
        # `binds_up_to`. So mark the longer words as refused.
        unlisted = (word for word, is_listed in record.listed.items() if not is_listed)
        refused = {word: False for word in unlisted if len(word) > pin.binds_up_to}
        started = events.GameStarted(
            record.rules,
            pin,
            record.simulated,
            record.day.isoformat() if record.day else "",
            rulings_in_tiles(refused | record.rulings, record.rules.tiles),
            first_drawer,
        )
        super().__init__([started, events.WordsLookedUp(record.listed)], words)
        self.warnings += record.warnings
        self._absent: dict[int, set[int]] = {}

    def play_turn(self, number: int, row: Row) -> None:
        # Remove any + and - from the rack. French files write "AB+CDEFG" if A and B were left over
        # from the previous turn, and "-ABCDEFG" if the rack was drawn again.
        rack = parse_rack(re.sub("[-+\u2013\u2212]", "", row.text("rack")), self.game.rules)
        if row.flag("cancelled") and number == self.game.next_number:
            self._cancel(rack)
        else:
            self.do(commands.DrawRack(number, rack, from_record=True))
            turn = self.game.turns[-1]
            self.do(commands.StartClock(turn.id), commands.EndTime(turn.id))
            self._lay(turn, row)
            if row.flag("void"):
                self.do(commands.VoidTurn(turn.id))
        while self.game.phase in (Phase.LAID, Phase.BREAK):
            self.do(commands.MoveOn())

    def enter_slip(self, number: int, player: int, row: Row) -> None:
        slip, awarded = self._slip(row), row.optional_number("awarded")
        has_points = slip.claimed or slip.paper_points or awarded
        # Skip a score sheet's empty rows for turns that were never played.
        if number > len(self.game.turns) and not (slip.word or has_points):
            return
        turn = self.game.turn_numbered(number)
        self._enter_player(player)
        if row.flag("absent"):
            self._absent.setdefault(player, set()).add(number)
        # A slip is missing if the `missing` column says so. In a file without that column, it is
        # missing if the player is marked absent and the row has no word or points.
        is_empty = not (slip.word or slip.is_points_only)
        is_away = row.flag("absent") and is_empty and "missing" not in row.headers
        if row.flag("missing") or is_away:
            if slip.word:
                raise KioskError(_("A missing slip cannot have a word."))
            if slip.is_points_only:
                raise KioskError(_("A missing slip cannot have points."))
        elif turn.cancelled:
            self._file_unjudged(turn, player, slip)
        else:
            self.do(commands.EnterSlip(turn.id, player, slip))
        if awarded is not None and not turn.cancelled:
            self.do(commands.AwardPoints(turn.id, player, awarded))

    def mark_absences(self) -> None:
        for player, numbers in self._absent.items():
            for is_absent, run in groupby(range(1, max(numbers) + 1), numbers.__contains__):
                if is_absent:
                    turns = list(run)
                    self.do(commands.MarkAbsence(player, Absence(turns[0], turns[-1])))

    def take_total(self, player: int, written: WrittenTotal) -> None:
        """Checks the file's total for a player against the sum of their turns, or else adopts it.

        The total is adopted if some of the player's turns are empty, and they seem to hide points:
        the total is higher than the sum, or the file marks a turn as unknown. The empty turns then
        become unknown turns.
        """
        self._enter_player(player)
        game, known = self.game, known_points(self.game, player)
        empty = [turn for turn in game.counted_turns if player in missing_slips(game, turn)]
        dashes = [turn for turn in empty if turn.number in written.dashes]
        if len(dashes) < len(empty) and (written.points > known or written.has_unknown):
            self.do(*(commands.EnterSlip(turn.id, player, Slip()) for turn in dashes))
            self.do(commands.GiveTotal(player, max(known, written.points)))
            # Warn, unless the file itself marks a turn as unknown. The empty cells may just mean
            # zero points, in which case someone added up the total wrongly.
            if not written.has_unknown:
                sentence = _(
                    "The turns add up to {known}. The total of {total} counts, since some turns"
                    " are empty.",
                    known=known,
                    total=written.points,
                )
                self.warnings.append(located(self._record.slips_file, written.line, sentence))
        if written.points != total_of(self.game, player):
            sentence = _(
                "The turns add up to {known}, not {total}.", known=known, total=written.points
            )
            self.objections.append(located(self._record.slips_file, written.line, sentence))

    def object_to_totals_above_the_maximum(self) -> None:
        """Reports each total above the maximum.

        The usual cause is a typo, or a file that has running totals instead of points per turn.
        """
        for player in self.game.players:
            if (total := total_of(self.game, player)) > self.game.maximum:
                self.objections.append(
                    _(
                        "Player {player} has {total} points, but the maximum is {maximum}.",
                        player=player,
                        total=total,
                        maximum=self.game.maximum,
                    )
                )

    def _enter_player(self, player: int) -> None:
        if player not in self.game.names:
            name, member = self._record.names[player], self._members.get(player)
            self.do(commands.EnterPlayer(player, name, member))

    def _cancel(self, rack: str) -> None:
        """Adds a cancelled turn.

        Its rack is not checked, since a wrong rack may be why the turn was cancelled.
        """
        turn_id = self.game.racks_drawn + 1
        self._apply([events.RackDrawn(turn_id, rack), events.TimeEnded(turn_id)])
        self.do(commands.CancelTurn(turn_id))

    def _file_unjudged(self, turn: Turn, player: int, slip: Slip) -> None:
        """Stores a slip of a cancelled turn, in case a correction makes the turn count again."""
        slip = replace(slip, word=as_laid(slip.word, self.game.word_list))
        verdict = judge(slip, turn.board, turn.rack, self.game.rules, self.game.word_status)
        formed = verdict.placement.words if verdict.placement else ()
        looked_up = look_up(self.game, formed, self._words)
        self._apply([*looked_up, events.SlipEntered(turn.id, player, slip)])

    def _lay(self, turn: Turn, row: Row) -> None:
        if not row.text("word"):
            raise KioskError(_("Turn {number} has no word laid.", number=turn.number))
        word = _word_with_blanks(as_laid(row.text("word"), self.game.word_list), turn)
        square, direction = self._record.game_squares.read(row)
        if square is None or direction is None:
            raise KioskError(_("The word laid needs a square and a direction, such as H8 and V."))
        placement = place(Move(word, square, direction), turn.board, turn.rack, self.game.rules)
        self._apply(look_up(self.game, placement.words, self._words))
        for formed in dict.fromkeys(placement.words):
            if self.game.word_status(formed) is not WordStatus.GOOD:
                refused = _("{word} was refused by the jury.", word=formed)
                unlisted = _("{word} is not in the word list.", word=formed)
                self._object(row, refused if formed in self._record.rulings else unlisted)
                # Accept the word anyway: it was laid, so the rest of the game builds on it.
                self.do(commands.RuleOnWord(formed, accepted=True))
        self.do(commands.LayWord(turn.id, placement.move))
        written = row.optional_number("score")
        # Accept a written 0 for a void turn, since such a turn adds nothing to the maximum.
        is_void_zero = written == 0 and row.flag("void")
        if written not in (None, placement.score) and not is_void_zero:
            laid = " ".join(filter(None, map(row.text, ("word", "square", "direction"))))
            sentence = _(
                "{move} scores {points}, not {written}.",
                move=laid,
                points=placement.score,
                written=written,
            )
            self._object(row, sentence)

    def _slip(self, row: Row) -> Slip:
        row, asks = _without_question_mark(row)
        word = "" if row.text("word") in NO_WORD else row.text("word")
        paper_points = row.optional_number("paper_points")
        if word and paper_points is not None:
            raise KioskError(_("Give a slip its points or its word, not both."))
        square, direction = self._record.slip_squares.read(row)
        is_cut_short = any(
            each not in row.cells for each in {"square", "direction"} & {*row.headers}
        )
        if word and is_cut_short and not (square and direction):
            raise KioskError(_("The row has fewer cells than the header."))
        slip = Slip(
            parse_word(word) if word else "",
            square,
            direction,
            claimed=row.optional_number("claimed"),
            paper_points=paper_points,
            late=row.flag("late"),
            asks=asks,
        )
        if not slip.late and (warning := self._warning(slip, row)):
            self.warnings.append(located(self._record.slips_file, row.line, warning))
        return slip

    def _warning(self, slip: Slip, row: Row) -> str:
        if not slip.word:
            if slip.claimed and not (slip.is_points_only or row.text("awarded")):
                return _(
                    "The slip has {points} points but no word, and scores zero.",
                    points=slip.claimed,
                )
            return ""
        if slip.square and not self._record.slip_squares.is_on_board(slip.square):
            square = quoted(row.text("square"))
            return _("{square} is no square of the board, so the slip scores zero.", square=square)
        if slip.square is None or slip.direction is None:
            return _("{word} lacks its square or its direction, and scores zero.", word=slip.word)
        return ""

    def _object(self, row: Row, sentence: str) -> None:
        self.objections.append(located(self._record.game_file, row.line, sentence))


def _without_question_mark(row: Row) -> tuple[Row, bool]:
    """Removes the player's "?" from a row. Returns the new row, and whether it had a "?".

    The "?" may follow the word or the points.
    """
    columns = ("word", "claimed", "paper_points", "asks")
    has_mark = any(row.text(column).endswith("?") for column in columns)
    stripped = {column: row.text(column).rstrip("? ") for column in columns}
    row = replace(row, cells={**row.cells, **stripped})
    return row, row.flag("asks") or has_mark


def _word_with_blanks(text: str, turn: Turn) -> str:
    """Parses the word laid. In "TAfEL", the lower-case letter marks a blank.

    A word typed as "tafel" or "Tafel" has no blanks, unless the rack and the board hold enough
    blanks for all its lower-case letters.
    """
    word = parse_word(text)
    if not word.isalpha():
        raise KioskError(_("Words with a hyphen or an apostrophe are not allowed."))
    # There is no need to look for lower-case letters if brackets already mark the blanks, as in
    # TA(F)EL. And if a tile was typed as several characters, such as [IJ], the text cannot be
    # compared with the word letter by letter.
    if not word.isupper() or len(word) != len(text):
        return word
    small = sum(letter.islower() for letter in text)
    blanks = turn.rack.count(BLANK) + turn.board.tiles()[BLANK]
    # Take "tafel" or "Tafel" as a word without blanks, if there are too few blanks for all its
    # lower-case letters.
    if small > blanks and text[1:].islower():
        return word
    pairs = zip(word, text, strict=True)
    return "".join(plain.lower() if typed.islower() else plain for plain, typed in pairs)
