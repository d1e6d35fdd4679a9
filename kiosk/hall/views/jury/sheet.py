"""The score sheet of a classic game in play."""

from kiosk.engine.classic import table
from kiosk.engine.classic.sentences import describe_play, name_of
from kiosk.engine.game import Game, Phase
from kiosk.engine.rules import BlankSwap, EndRacks, Veto
from kiosk.engine.standings import standings
from kiosk.hall.views.jury.parts import board_view, word_views
from kiosk.support.i18n import say
from kiosk.views.classic import EntryView, SeatView, SheetView


def sheet_view(game: Game) -> SheetView:
    rules, hands, played = table.house_rules(game), table.hands(game), table.played(game)
    totals = {each.player: each.total for each in standings(game)}
    evident = table.evident_racks(game) or {}
    seats = {
        player: SeatView(
            player, say(name_of(game, player)), totals[player], held, evident.get(player, "")
        )
        for player, held in hands.held.items()
    }
    entries = tuple(
        EntryView(
            turn.number,
            seats[play.player].name,
            say(describe_play(play, game.rules.axis)),
            turn.points[play.player],
        )
        for turn, play in reversed(played)
    )
    disputed = table.open_to_challenge(game)
    placement = disputed[1].placement if disputed else None
    has_blank = any(letter.islower() for letter in game.board.letters.values())
    return SheetView(
        seats=tuple(seats.values()),
        to_move=seats.get(table.to_move(game) or 0),
        bag=hands.bag,
        board=board_view(game.board, placement.move if placement else None, game.rules),
        entries=entries,
        disputable=word_views(game, placement.words if placement else (), ()),
        has_clock=rules.has_clock,
        allows_challenge=rules.challenges,
        allows_veto=rules.veto is not Veto.OFF,
        allows_blank_swap=has_blank and rules.blank_swap is not BlankSwap.OFF,
        asks_end_racks=game.phase is Phase.SETTLING and rules.end_racks is not EndRacks.NONE,
    )
