"""The texts with which the hall replies to a command that succeeded."""

from kiosk.engine import commands
from kiosk.engine.corrections import Signature, Signed
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Verdict
from kiosk.hall.requests import Answer, Reply
from kiosk.support.i18n import _, ngettext, say


def reply_to(command: commands.Command, game: Game) -> Reply:
    match command:
        case commands.EnterSlip(turn_id, player):
            turn = game.turn(turn_id)
            verdict = turn.verdicts[player]
            who = whose(game, turn, player)
            # The reply repeats the move, so that the juror can spot a typo after the form is
            # cleared.
            written = f" {verdict.slip.text(game.rules.axis)}," if verdict.slip.word else ""
            text = f"{who}{written} {_points(verdict)} {remark_on(verdict, turn)}"
            if turn.number > 1 and player in turn.newcomers and not game.names.get(player):
                text = text.strip() + " " + _("This is a new player; check the number.")
            if command.by:
                # The command is a correction, so say first that it was saved. The desk shows both a
                # zero and a refusal in red, and a saved zero could otherwise be mistaken for a
                # refusal.
                text = _("Saved.") + " " + text
            return Reply(Answer.DONE, text.strip(), verdict.outcome)
        case commands.WithdrawRack() | commands.ReopenTurn():
            # These commands need no reply text: they come from the BACK button, and the wall shows
            # the effect.
            pass
        case Signed(by=Signature()) if game.corrections:
            return Reply(Answer.DONE, say(game.corrections[-1].what))
    return Reply(Answer.DONE)


def whose(game: Game, turn: Turn, player: int, name: str = "") -> str:
    """Returns a heading for a slip, such as "Player 12 Anna, turn 3:".

    `name` is used if the game has no name for this player yet.
    """
    named = f"{player} {game.names.get(player, name)}".strip()
    return _("Player {player}, turn {number}:", player=named, number=turn.number)


def remark_on(verdict: Verdict, turn: Turn) -> str:
    """Returns a remark for the jury: why the slip scores zero, or what is unusual about it."""
    remarks = [say(verdict.reason)] if verdict.reason else []
    if verdict.outcome is Outcome.VALID and verdict.slip.claimed not in (None, verdict.points):
        remarks.append(_("The slip claims {claimed}.", claimed=verdict.slip.claimed))
    if turn.laid and verdict.points > turn.score:
        remarks.append(_("This beats the word laid; the board stays."))
    return " ".join(remarks)


def _points(verdict: Verdict) -> str:
    if verdict.outcome is Outcome.DOUBTFUL:
        return _("{points} points if accepted.", points=verdict.potential)
    return ngettext("{count} point.", "{count} points.", verdict.points)
