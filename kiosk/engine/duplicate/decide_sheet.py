"""Turns the check of a player's score sheet, after the game, into events."""

from collections.abc import Container
from dataclasses import replace

from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.corrections import Signature
from kiosk.engine.duplicate.decide_jury import decide_for_jury
from kiosk.engine.duplicate.unknown_turns import total_of
from kiosk.engine.duplicate.usual_reasons import usual_reason
from kiosk.engine.events import Event
from kiosk.engine.game import Game, Phase
from kiosk.engine.joined_words import as_laid
from kiosk.engine.limits import check_points
from kiosk.engine.messages import Message, RefusedError, message


class SheetTrial:
    """Tries out what entering a score sheet would change, without saving anything.

    It also finds what the jury must still supply, such as a reason or a ruling on a word.
    """

    def __init__(self, game: Game, sheet: commands.CheckSheet, word_list: Container[str]) -> None:
        if game.phase is not Phase.FINISHED or game.rules.classic:
            raise RefusedError("Finish the game before checking its score sheets.")
        self.game = game
        self.happened: list[Event] = []
        # Maps the id of each turn whose points change to the reason that the kiosk worked out, or
        # to None if it found no reason.
        self.corrected: dict[int, Message | None] = {}
        self._sheet, self._word_list = sheet, word_list
        self._is_new = sheet.player not in game.players
        if self._is_new:
            self._do(commands.EnterPlayer(sheet.player, sheet.name, sheet.member))
        for word, accepted in sheet.rulings.items():
            self._do(commands.RuleOnWord(word, accepted, by=self._signature()))
        for line in sheet.lines:
            self._enter(line)
        if sheet.total is not None:
            check_points(sheet.total)
            if sheet.total_stands:
                self._give_total(sheet.total)

    @property
    def open_question(self) -> Message | None:
        for line in self._sheet.lines:
            turn = self.game.turn(line.turn)
            if waiting := turn.doubtful_words & {*turn.verdicts[self._sheet.player].words_at_fault}:
                words = ", ".join(sorted(waiting))
                return message("Accept or refuse these first: {words}.", words=words)
            if line.turn in self.corrected and not (self.corrected[line.turn] or line.reason):
                return message("Say why the points of turn {number} change.", number=turn.number)
        if not self._has_points_to_check():
            return message(
                "No line of this sheet is known. Fill them in, or keep only the total (F9)."
            )
        return None

    def _has_points_to_check(self) -> bool:
        player, written = self._sheet.player, self._sheet.total
        if any(player in turn.verdicts for turn in self.game.counted_turns):
            return True
        # The kiosk knows none of this player's turns, so only a total can be checked.
        if written is not None:
            return written == total_of(self.game, player)
        # No total was given either. That is fine for a player who was already in the game, whose
        # total stays as it is. A new player would have no points at all.
        return not self._is_new

    def _enter(self, line: commands.SheetLine) -> None:
        """Enters one line of the score sheet.

        If that changes the player's points, it is recorded as a correction, with author and reason.
        """
        game, player = self.game, self._sheet.player
        turn = game.turn(line.turn)
        slip = replace(line.slip, word=as_laid(line.slip.word, game.word_list))
        entering = commands.EnterSlip(turn.id, player, slip, replace=True)
        after = apply_all(game, decide_for_jury(game, entering, self._word_list))
        old, new = turn.verdicts.get(player), after.turn(turn.id).verdicts[player]
        if old and old.points != new.points and not turn.void:
            self.corrected[turn.id] = usual_reason(old, new, turn, game.rules)
        changes_total = total_of(game, player) != total_of(after, player)
        is_signed = turn.id in self.corrected or (changes_total and game.is_unknown(player, turn))
        self._do(replace(entering, by=self._signature(line.reason) if is_signed else None))

    def _give_total(self, total: int) -> None:
        player = self._sheet.player
        is_correction = player in self.game.rest_of_total and total != total_of(self.game, player)
        self._do(commands.GiveTotal(player, total, by=self._signature() if is_correction else None))

    def _signature(self, reason: str = "") -> Signature | None:
        return self._sheet.by and replace(self._sheet.by, reason=reason)

    def _do(self, command: commands.JuryCommand) -> None:
        happened = decide_for_jury(self.game, command, self._word_list)
        self.happened += happened
        self.game = apply_all(self.game, happened)


def decide_sheet(game: Game, sheet: commands.CheckSheet, word_list: Container[str]) -> list[Event]:
    trial = SheetTrial(game, sheet, word_list)
    if question := trial.open_question:
        raise RefusedError(question.template, **question.values)
    checked = events.SheetChecked(sheet.player, sheet.total, by=sheet.by)
    return [*trial.happened, checked]
