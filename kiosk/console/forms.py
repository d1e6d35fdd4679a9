"""The commands that a page or the wall can send, as JSON.

A typed number is sent as text, so that a typo gets a clear error message.
"""

import re
from abc import abstractmethod
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from kiosk.club.members import is_same_name
from kiosk.engine import commands
from kiosk.engine.game import Absence, Game
from kiosk.engine.judging import Slip, parse_slip
from kiosk.engine.messages import quoted
from kiosk.engine.notation import parse_move, parse_rack, parse_word
from kiosk.engine.rules import Rules
from kiosk.engine.vocabulary import WordStatus
from kiosk.hall import requests
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Keys, Press
from kiosk.tables.textfiles import without_invisible

Text = Annotated[str, Field(max_length=1000), AfterValidator(without_invisible)]
Name = Annotated[str, Field(min_length=1, max_length=64)]


class CommandForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    # By default a command is refused if the game is no longer in the phase that the page showed. A
    # subclass sets this to True to skip that check.
    holds_in_any_phase: ClassVar[bool] = False

    @abstractmethod
    def command(self, rules: Rules) -> requests.Command | requests.Input: ...

    def needs_signature(self) -> bool:
        return False

    def check(self, game: Game) -> None:
        """Raises KioskError if the command would not do what the page's user intended."""


class _Repair(CommandForm):
    def needs_signature(self) -> bool:
        return True


class PressForm(CommandForm):
    type: Literal["press"]
    button: Button
    held: bool = False
    by_space_bar: bool = False

    def command(self, rules: Rules) -> requests.Input:
        return Press(self.button, self.held, self.by_space_bar)


class KeysForm(CommandForm):
    type: Literal["keys"]
    text: Text

    def command(self, rules: Rules) -> requests.Input:
        return Keys(self.text)


class TypedForm(CommandForm):
    type: Literal["typed"]
    text: Text
    accepts_unlisted: bool = False

    def command(self, rules: Rules) -> requests.Input:
        return requests.Typed(self.text, self.accepts_unlisted)


class _ConfirmHighestForm(CommandForm):
    type: Literal["confirm_highest"]
    turn: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.ConfirmHighest(self.turn)


class _FinishGameForm(CommandForm):
    type: Literal["finish_game"]

    def command(self, rules: Rules) -> requests.Command:
        return commands.FinishGame()


class _DismissScanForm(CommandForm):
    holds_in_any_phase = True
    type: Literal["dismiss_scan"]
    scan: int

    def command(self, rules: Rules) -> requests.Input:
        return requests.DismissScan(self.scan)


class _ClaimScannerForm(CommandForm):
    holds_in_any_phase = True
    type: Literal["claim_scanner"]
    desk: Name
    scanner: Name

    def command(self, rules: Rules) -> requests.Input:
        return requests.ClaimScanner(self.desk, self.scanner)


class _OwnScannersForm(CommandForm):
    holds_in_any_phase = True
    type: Literal["keep_scanners", "release_scanners"]
    desk: Name

    def command(self, rules: Rules) -> requests.Input:
        if self.type == "keep_scanners":
            return requests.KeepScanners(self.desk)
        return requests.ReleaseScanners(self.desk)


class WrittenSlip(BaseModel):
    model_config = ConfigDict(extra="forbid")

    word: Text = ""
    square: Text = ""
    direction: Text = ""
    claimed: Text | int = ""
    late: bool = False
    asks: bool = False
    # True if the jury judged the slip on paper. It then gets the points in `claimed`.
    on_paper: bool = False

    def slip(self, rules: Rules) -> Slip:
        written = (self.word, self.square, self.direction, optional_number(self.claimed))
        slip = parse_slip(*written, self.late, self.asks, rules.axis)
        if self.on_paper:
            points = number(self.claimed)
            return Slip(slip.word, late=self.late, asks=self.asks, paper_points=points)
        return slip


class _SlipForm(CommandForm, WrittenSlip):
    holds_in_any_phase = True
    type: Literal["slip"]
    turn: int
    player: Text | int
    replace: bool = False

    def command(self, rules: Rules) -> requests.Command:
        return commands.EnterSlip(self.turn, number(self.player), self.slip(rules), self.replace)

    def needs_signature(self) -> bool:
        return self.replace


class _PlayerForm(CommandForm):
    holds_in_any_phase = True
    type: Literal["player"]
    player: Text | int
    name: Text = ""
    # What to do if a player in the game has this number already. True: refuse the command. False:
    # rename that player. None: refuse only if that player has a different name, so that a missing
    # name can be added and a spelling improved.
    is_new: bool | None = None

    def check(self, game: Game) -> None:
        player = number(self.player)
        known_as = game.names.get(player, "")
        is_another_name = bool(known_as) and not is_same_name(self.name, known_as)
        is_new = is_another_name if self.is_new is None else self.is_new
        if is_new and player in game.players:
            raise KioskError(
                _("Number {number} is in use in this game. Choose another.", number=player)
            )

    def command(self, rules: Rules) -> requests.Command:
        return commands.EnterPlayer(number(self.player), " ".join(self.name.split()))


class _RemovePlayerForm(_Repair):
    holds_in_any_phase = True
    type: Literal["remove_player"]
    player: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.RemovePlayer(self.player)


class _AbsenceForm(_Repair):
    holds_in_any_phase = True
    type: Literal["absence"]
    player: int
    first: Text | int
    last: Text | int = ""
    absent: bool = True

    def command(self, rules: Rules) -> requests.Command:
        absence = Absence(number(self.first), optional_number(self.last), self.absent)
        return commands.MarkAbsence(self.player, absence)


class _RemoveSlipForm(_Repair):
    holds_in_any_phase = True
    type: Literal["remove_slip"]
    turn: int
    player: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.RemoveSlip(self.turn, self.player)


class _AwardForm(_Repair):
    holds_in_any_phase = True
    type: Literal["award"]
    turn: int
    player: int
    points: Text | int

    def command(self, rules: Rules) -> requests.Command:
        return commands.AwardPoints(self.turn, self.player, number(self.points))


class _RulingForm(_Repair):
    holds_in_any_phase = True
    type: Literal["ruling"]
    word: Text
    accepted: bool | None
    # If true, the command is refused unless the word still waits for a ruling. This keeps a
    # keyboard shortcut from overturning a ruling that another desk has just given.
    only_if_waiting: bool = False

    def check(self, game: Game) -> None:
        word = parse_word(self.word).upper()
        if self.only_if_waiting and game.word_status(word) is not WordStatus.DOUBTFUL:
            raise KioskError(_("There is a ruling on {word} already.", word=word))

    def command(self, rules: Rules) -> requests.Command:
        return commands.RuleOnWord(parse_word(self.word).upper(), self.accepted)


class _RackForm(_Repair):
    type: Literal["correct_rack"]
    turn: int
    rack: Text
    restart: bool = False
    # The new word laid, or empty if only the rack is corrected.
    move: Text = ""
    accepts_unlisted: bool = False

    def command(self, rules: Rules) -> requests.Command:
        rack = parse_rack(self.rack, rules)
        move = parse_move(self.move, rules.axis) if self.move.strip() else None
        return commands.CorrectRack(self.turn, rack, self.restart, move, self.accepts_unlisted)


class _WordForm(_Repair):
    type: Literal["correct_word"]
    turn: int
    move: Text
    accepts_unlisted: bool = False

    def command(self, rules: Rules) -> requests.Command:
        move = parse_move(self.move, rules.axis)
        return commands.CorrectWord(self.turn, move, self.accepts_unlisted)


class _VoidTurnForm(_Repair):
    holds_in_any_phase = True
    type: Literal["void_turn"]
    turn: int
    void: bool = True

    def command(self, rules: Rules) -> requests.Command:
        return commands.VoidTurn(self.turn, self.void)


class _CancelTurnForm(_Repair):
    type: Literal["cancel_turn"]
    turn: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.CancelTurn(self.turn)


class _EndGameForm(_Repair):
    type: Literal["end_game"]

    def command(self, rules: Rules) -> requests.Command:
        return commands.EndGame()


Form = (
    PressForm
    | TypedForm
    | _ConfirmHighestForm
    | _FinishGameForm
    | _DismissScanForm
    | _ClaimScannerForm
    | _OwnScannersForm
    | _SlipForm
    | _PlayerForm
    | _RemovePlayerForm
    | _AbsenceForm
    | _RemoveSlipForm
    | _AwardForm
    | _RulingForm
    | _RackForm
    | _WordForm
    | _VoidTurnForm
    | _CancelTurnForm
    | _EndGameForm
)


def number(typed: str | int) -> int:
    text = str(typed).strip()
    if not re.fullmatch("[0-9]{1,6}", text):
        raise KioskError(_("{text} is no number.", text=quoted(text)))
    return int(text)


def optional_number(typed: str | int) -> int | None:
    return number(typed) if str(typed).strip() else None
