"""Builds the wall's report on each turn, without revealing a move that could still be played."""

from kiosk.engine.duplicate import tallies
from kiosk.engine.duplicate.questions import questions
from kiosk.engine.duplicate.unknown_turns import players_unknown_in
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.standings import missing_slips
from kiosk.settings import Settings
from kiosk.views.wall import ReportView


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
    """Whether to list a player who scored the maximum among those who found the word laid.

    If only the player's points were entered, the kiosk does not know their word. Such a player is
    always listed, since leaving them out could reveal that a better move exists.
    """
    return player in turn.wrote_the_word_laid or turn.verdicts[player].slip.is_points_only


def _is_news(game: Game, turn: Turn) -> bool:
    """Whether the wall still shows this turn's report.

    It shows the report on the latest word laid. It also shows a report whose verdicts changed
    during the current or the previous turn.
    """
    return turn is game.laid_turns[-1] or turn.judged_during >= len(game.turns) - 1


def _solo(game: Game, turn: Turn) -> int | None:
    """Returns the player who alone has the turn's best score, or None.

    It returns None while a missing slip could still equal that score. During play it also returns
    None if that score beats the word laid, because that would reveal a better move.
    """
    player = tallies.solo(turn)
    if player is None or len(turn.verdicts) < 2 or players_unknown_in(game, turn):
        return None
    if game.is_over:
        is_settled = game.phase is Phase.FINISHED or _is_complete(game, turn)
        return player if is_settled else None
    # Announce no solo yet for the first turn if players joined in it. A player joins by handing in
    # a slip, so the kiosk cannot tell whether more slips will come.
    is_enrolling = len(game.laid_turns) == 1 and turn.newcomers
    is_settled = _is_complete(game, turn) and not is_enrolling
    return player if is_settled and turn.points[player] <= turn.score else None


def _is_complete(game: Game, turn: Turn) -> bool:
    return not (missing_slips(game, turn) or turn.doubtful_words)
