"""Builds the wall's view of a classic game."""

from dataclasses import replace

from kiosk.engine.classic import table
from kiosk.engine.classic.plays import Kind
from kiosk.engine.classic.sentences import describe_play, name_of
from kiosk.engine.game import Game, Phase
from kiosk.engine.standings import standings
from kiosk.hall.views.wall.board import word_laid
from kiosk.support.i18n import _, say
from kiosk.views.wall import ClassicView, Scene, SeatView, WallView


def with_classic(empty: WallView, game: Game) -> WallView:
    is_over, mover = game.is_over, table.to_move(game)
    result = standings(game)
    seats = tuple(
        SeatView(
            say(name_of(game, each.player)),
            each.total,
            each.rank == 1 if is_over else each.player == mover,
        )
        for each in (result if is_over else sorted(result, key=lambda each: each.player))
    )
    news, word = "", None
    if is_over:
        news = say(table.rating(sum(each.total for each in result)))
    elif played := table.played(game):
        turn, play = played[-1]
        news, word = say(name_of(game, play.player)), word_laid(turn, game.rules)
        if play.kind is not Kind.WORD or play.bonus is not None:
            news = _("{name}: {what}", name=news, what=say(describe_play(play, game.rules.axis)))
    title = _("Turn {number}", number=len(game.turns)) if mover else _("The end")
    classic = ClassicView(
        title=_("Result") if is_over else title,
        seats=seats,
        bag=table.hands(game).bag,
        news=news,
        has_clock=bool(mover) and table.house_rules(game).has_clock,
        signals={Phase.WRITING: 1, Phase.COLLECTING: 2}.get(game.phase, 0),
    )
    scene: Scene = "idle" if game.phase is Phase.FINISHED else "classic"
    return replace(empty, scene=scene, turn=len(game.turns), last_word=word, classic=classic)
