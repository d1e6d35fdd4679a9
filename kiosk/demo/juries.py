"""Two simulated juries: one with a tablet, and one that has only the box.

Both sort a turn's slips by claimed points. They judge the highest slips first, so that the word can
be laid. They judge the other slips while the players think about the next turn.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from kiosk.demo.box_user import BoxUser
from kiosk.engine import commands
from kiosk.engine.duplicate.best_slips import best_valid_score
from kiosk.engine.game import Phase, Turn
from kiosk.engine.judging import Slip, Verdict, judge
from kiosk.engine.standings import doubtful_words
from kiosk.hall.requests import Answer, ClaimScanner, Request
from kiosk.slips.card import CardCommand
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button

# The jury assumes that a slip may be worth up to this many points more than its player claims.
_COUNTING_ERROR = 4
# The jury uses pile mode if at least this many slips have the same points. Otherwise it enters the
# slips one by one.
_SMALLEST_PILE = 3
# The name of the simulated scanner. The driver numbers scanners from 1.
_SCANNER = "1"


def _by_claim(slips: Mapping[int, Slip]) -> list[tuple[int, Slip]]:
    return sorted(slips.items(), key=lambda pair: -(pair[1].claimed or 0))


class Jury(ABC):
    def __init__(self, user: BoxUser) -> None:
        self._user, self._turn_number = user, 0
        # The slips of turn `_turn_number` that are not judged yet, highest claim first.
        self._rest: list[tuple[int, Slip]] = []

    @abstractmethod
    def lay_the_word(self, turn: Turn, slips: Mapping[int, Slip]) -> None: ...

    @abstractmethod
    def judge_the_rest(self) -> None: ...

    @abstractmethod
    def finish_the_game(self) -> None: ...

    @property
    def _turn(self) -> Turn:
        return self._user.game.turn_numbered(self._turn_number)

    def _next_slip_may_be_highest(self) -> bool:
        if not self._rest:
            return False
        _player, slip = self._rest[0]
        return (slip.claimed or 0) + _COUNTING_ERROR >= best_valid_score(self._turn)


class DeskJury(Jury):
    """Scans each slip and enters its move, with the commands that the console sends."""

    def lay_the_word(self, turn: Turn, slips: Mapping[int, Slip]) -> None:
        self._turn_number, self._rest = turn.number, _by_claim(slips)
        while self._next_slip_may_be_highest():
            self._judge(*self._rest.pop(0))
        if best_valid_score(self._turn):
            self._submit(commands.ConfirmHighest(turn.id))
            self._user.press(Button.NEXT)
        else:
            self._submit(commands.CancelTurn(turn.id))

    def judge_the_rest(self) -> None:
        while self._rest:
            self._judge(*self._rest.pop(0))

    def finish_the_game(self) -> None:
        self._submit(commands.FinishGame())

    def _judge(self, player: int, slip: Slip) -> None:
        self._submit(ClaimScanner("demo", _SCANNER))
        self._user.scan_for_a_desk(player, self._turn_number)
        self._submit(commands.EnterSlip(self._turn.id, player, slip))
        for word in doubtful_words(self._user.game):
            self._submit(commands.RuleOnWord(word, accepted=False))

    def _submit(self, command: commands.Command | ClaimScanner) -> None:
        reply = self._user.hall.submit(Request(command))
        if reply.answer is not Answer.DONE:
            raise KioskError(reply.text)


class BoxJury(Jury):
    """A jury without a console. It judges each slip on paper, scans it, and enters its points."""

    def __init__(self, user: BoxUser, watch: Callable[[str, float], None]) -> None:
        """`watch(name, seconds)` is called to keep the wall's view as a screenshot and pause."""
        super().__init__(user)
        self._watch = watch

    def lay_the_word(self, turn: Turn, slips: Mapping[int, Slip]) -> None:
        user = self._user
        self._turn_number, self._rest = turn.number, _by_claim(slips)
        while user.game.phase is Phase.COLLECTING:
            while self._next_slip_may_be_highest():
                player, slip = self._rest.pop(0)
                # The players are waiting for the word, so the jury only counts the slip's points.
                # It does not look up the slip's words yet.
                self._enter(player, self._judged(slip).potential, slip.asks)
            highest = user.box.highest
            if highest and (move := slips[highest.player].move):
                self._watch("highest", 2)
                user.spell(move, user.game.rules.axis)
                self._refuse_if_asked()
            else:
                self._confirm_in_the_menu(_("Cancel turn {number}", number=turn.number))
                self._rest = []
        # So far, the slips got their points without a check that their words are valid. Check that
        # now, and queue each slip with the wrong points to be judged again.
        for player, verdict in self._turn.verdicts.items():
            is_wrong = verdict.points != self._judged(slips[player]).points
            if is_wrong and not self._turn.cancelled:
                self._rest.append((player, slips[player]))

    def judge_the_rest(self) -> None:
        by_points: dict[int, list[int]] = {}
        for player, slip in self._rest:
            if slip.asks or player in self._turn.verdicts:
                self._enter(player, self._judged(slip).points, slip.asks)
            else:
                by_points.setdefault(self._judged(slip).points, []).append(player)
        for points, players in by_points.items():
            self._enter_equals(players, points)
        self._rest = []

    def finish_the_game(self) -> None:
        user = self._user
        if user.hall.wall().next_is_possible:
            user.hold(Button.NEXT, until=lambda: user.game.phase is Phase.FINISHED)
        else:
            self._confirm_in_the_menu(_("Finish with slips missing"))

    def _judged(self, slip: Slip) -> Verdict:
        """Judges a slip as the simulated jury does: only words in the kiosk's list are valid."""
        game, turn = self._user.game, self._turn
        status = game.vocabulary(self._user.hall.jury.lexicon(game)).status
        return judge(slip, turn.board, turn.rack, game.rules, status)

    def _enter(self, player: int, points: int, asks: bool = False) -> None:
        self._user.scan_slip(player, self._turn_number)
        self._watch("pending", 0.1)
        self._user.give_points(points, asks)
        self._watch("entered", 0.1)

    def _enter_equals(self, players: list[int], points: int) -> None:
        if len(players) < _SMALLEST_PILE:
            for player in players:
                self._enter(player, points)
            return
        self._enter(players[0], points)
        self._user.scan_card(CardCommand.PILE)
        for player in players[1:]:
            self._user.scan_slip(player, self._turn_number)
            self._watch("pile", 0.1)
        self._user.scan_card(CardCommand.PILE)

    def _refuse_if_asked(self) -> None:
        if self._user.box.mark == "question":
            self._watch("question", 4)
            self._user.press(Button.BACK)

    def _confirm_in_the_menu(self, label: str) -> None:
        user = self._user
        user.hold(Button.VIEW, until=lambda: user.box.menu)
        self._watch("menu", 3)
        user.choose(label)
        self._watch("confirmation", 3)
        user.choose(_("Yes"))
