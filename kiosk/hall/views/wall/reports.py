"""Builds the wall's report on each turn, without revealing a move that could still be played."""

from kiosk.engine.duplicate import tallies
from kiosk.engine.duplicate.questions import questions
from kiosk.engine.duplicate.unknown_turns import players_unknown_in
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.standings import missing_slips
from kiosk.settings import Settings
from kiosk.views.wall import ReportView

_OVER = (Phase.RESULT, Phase.FINISHED)


def reports(game: Game, settings: Settings) -> tuple[ReportView, ...]:
    return tuple(_report(game, turn, settings) for turn in reversed(game.laid_turns))


def _report(game: Game, turn: Turn, settings: Settings) -> ReportView:
    if turn.void:
        return ReportView(turn.number, _is_news(game, turn), is_void=True)
    refused = {word for verdict in turn.zeros.values() for word in verdict.words_at_fault}
    at_maximum = tallies.finders(turn)
    finders = [player for player in at_maximum if _may_have_the_word_laid(turn, player)]
    asked = questions(game, turn)
    wins_vouchers = (
        turn is game.laid_turns[0]
        and game.first_drawer is not None
        and tallies.opened_with_full_rack(game)
    )
    return ReportView(
        turn=turn.number,
        is_news=_is_news(game, turn),
        finders=tuple(finders),
        others_at_maximum=tuple(sorted(set(at_maximum).difference(finders))),
        solo=_solo(game, turn),
        zeros=tuple(sorted(turn.zeros)),
        refused_words=tuple(sorted(refused)) if settings.wall.show_refused else (),
        asked_and_good=tuple(each.player for each in asked if each.is_good),
        asked_and_refused=tuple(each.player for each in asked if each.is_good is False),
        vouchers=settings.club.vouchers if wins_vouchers else 0,
    )


def _may_have_the_word_laid(turn: Turn, player: int) -> bool:
    """Whether to list a player as having found the word laid.

    A points-only slip always is, so the room cannot tell if it had a better move.
    """
    return player in turn.wrote_the_word_laid or turn.verdicts[player].slip.is_points_only


def _is_news(game: Game, turn: Turn) -> bool:
    """Whether a turn's report is still shown: until the end of the turn after its last verdict."""
    return turn is game.laid_turns[-1] or turn.judged_during >= len(game.turns) - 1


def _solo(game: Game, turn: Turn) -> int | None:
    """Returns the only player with the turn's best score, once no missing slip could equal it.

    A solo that beats the word laid is hidden during play, since it would reveal a better move.
    """
    player = tallies.solo(turn)
    if player is None or len(turn.verdicts) < 2 or players_unknown_in(game, turn):
        return None
    if game.phase in _OVER:
        is_settled = game.phase is Phase.FINISHED or _is_complete(game, turn)
        return player if is_settled else None
    # After one turn more players may still appear, since a player joins with their first slip.
    is_enrolling = len(game.laid_turns) == 1 and turn.newcomers
    is_settled = _is_complete(game, turn) and not is_enrolling
    return player if is_settled and turn.points[player] <= turn.score else None


def _is_complete(game: Game, turn: Turn) -> bool:
    return not (missing_slips(game, turn) or turn.doubtful_words)
