"""What the box's menu offers for the game in play."""

from collections.abc import Iterator

from kiosk.engine import commands
from kiosk.engine.classic.commands import SettleRacks
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.standings import doubtful_words
from kiosk.hall.controls import questions
from kiosk.hall.controls.menu_absence import absence_items, finishing_item
from kiosk.hall.controls.menu_items import asking_first, submenu
from kiosk.hall.controls.questions import by_the_box
from kiosk.hall.controls.state import Action, AnsweredBy, Item, LastSlip, Question, State
from kiosk.hall.replies import whose
from kiosk.hall.steps import duplicate, steps_of
from kiosk.support.i18n import _


def game_items(state: State, game: Game) -> Iterator[Item]:
    if game.phase is Phase.RESULT and not doubtful_words(game):
        yield finishing_item(game)
    warning = ""
    if steps_of(game) is duplicate:
        yield from _slip_items(state, game)
        yield from absence_items(game)
        yield from _turn_items(game)
        warning = _("The result follows at once. A turn whose word is not laid does not count.")
    if game.phase is Phase.SETTLING:
        warning = _("The tiles that are left can be counted only in the console.")
        yield asking_first(_("Show the result without the tiles left"), warning, SettleRacks({}))
    elif game.phase is not Phase.RESULT:
        yield asking_first(_("End the game early"), warning, commands.EndGame(by=by_the_box()))


def _slip_items(state: State, game: Game) -> Iterator[Item]:
    if question := _first_waiting_word(game):
        yield Item(_("Rule on a word that waits"), Action(question=question))
    if game.phase is Phase.COLLECTING:
        confirming = commands.ConfirmHighest(game.turns[-1].id)
        yield Item(_("The highest slip is in"), Action(confirming, _("The highest slip is in.")))
    if state.last_ruled in game.rulings and state.last_ruled not in game.words_laid:
        withdrawing = questions.ruling(state.last_ruled, None)
        warning = _("The word then waits for a ruling again.")
        yield asking_first(_("Take the last ruling back"), warning, withdrawing)
    last = state.last_slip
    if last and last.player in game.turn(last.turn_id).verdicts:
        yield _removing(last, game)


def _turn_items(game: Game) -> Iterator[Item]:
    if game.turns and not game.turns[-1].cancelled:
        turn = game.turns[-1]
        yield asking_first(
            _("Cancel turn {number}", number=turn.number),
            _("It counts for nobody, and its tiles go back into the bag, also from the board."),
            commands.CancelTurn(turn.id, by=by_the_box()),
        )
    if game.laid_turns:
        yield submenu(_("Void a turn"), map(_voiding, reversed(game.laid_turns)), _void_means())


def _removing(last: LastSlip, game: Game) -> Item:
    """Returns the menu item that removes the last slip.

    If that slip added its player to the game, the item removes the player too.
    """
    turn, player = game.turn(last.turn_id), last.player
    removals: list[commands.Command] = [commands.RemoveSlip(turn.id, player, by=by_the_box())]
    slips = sum(player in each.verdicts for each in game.turns)
    if slips == 1 and player in turn.newcomers and player in game.names:
        removals.append(commands.RemovePlayer(player))
    who = whose(game, turn, player).rstrip(":")
    return asking_first(_("Remove the last slip"), who, commands.Several(tuple(removals)))


def _voiding(turn: Turn) -> Item:
    command = commands.VoidTurn(turn.id, not turn.void, by=by_the_box())
    if turn.void:
        label, warning = _("Count turn {number} again", number=turn.number), ""
    else:
        label, warning = _("Void turn {number}", number=turn.number), _void_means()
    return asking_first(label, warning, command, turn.number)


def _void_means() -> str:
    return _("A void turn counts for nobody. Its word stays on the board.")


def _first_waiting_word(game: Game) -> Question | None:
    """Returns a question about the first word that needs a ruling, or None.

    The search starts at the latest turn's best slip, because the game may be waiting for it.
    """
    for turn in reversed(game.turns):
        if turn.is_annulled:
            continue
        for player, verdict in sorted(turn.verdicts.items(), key=lambda pair: -pair[1].potential):
            who, vocabulary = whose(game, turn, player), game.recorded_vocabulary
            if question := questions.about_slip(who, verdict, vocabulary, AnsweredBy.BUTTONS):
                return question
    return None
