"""The board and its words for the wall, with squares named in the club's own notation."""

from collections.abc import Mapping, Sequence

from kiosk.engine.board import Square
from kiosk.engine.game import Game, Turn
from kiosk.engine.moves import Placement
from kiosk.engine.rules import Rules
from kiosk.views.wall import (
    BlankView,
    BoardView,
    MissedTop,
    PlacedTile,
    PremiumView,
    TileView,
    WordView,
)


def tiles_of(letters: str, rules: Rules) -> tuple[TileView, ...]:
    return tuple(TileView(letter, rules.tiles.values.get(letter, 0)) for letter in letters)


def board_view(rules: Rules, game: Game | None) -> BoardView:
    premiums = tuple(
        PremiumView(row, column, max(premium), of_word=premium.word > 1)
        for (row, column), premium in rules.layout.premiums.items()
        if max(premium) > 1
    )
    letters_now = game.board.letters if game else {}
    tiles = tuple(
        _placed(letters_now[square], square, turn, rules)
        for turn in (game.turns if game else ())
        if turn.laid
        for square in turn.laid.placement.new_squares
    )
    return BoardView(*rules.axis.labels(rules.layout.size), premiums, tiles)


def word_laid(turn: Turn, rules: Rules) -> WordView | None:
    return _word(turn.laid.placement, turn, rules, turn.laid.swapped) if turn.laid else None


def missed_tops(game: Game, tops: Mapping[int, Placement]) -> tuple[MissedTop, ...] | None:
    """Returns the turns in which the top beat every slip. None until the tops are known."""
    if game.laid_turns and not tops:
        return None
    missed = []
    for turn in game.laid_turns:
        top, laid = tops.get(turn.id), word_laid(turn, game.rules)
        # If no slips were entered, assume that the word laid was the players' best.
        found = max(turn.points.values(), default=turn.score)
        if top and laid and top.score > found:
            tiles = tuple(
                _placed(letter, square, turn, game.rules)
                for square, letter in top.new_letters().items()
            )
            rack = tiles_of(turn.rack, game.rules)
            missed.append(MissedTop(rack, _word(top, turn, game.rules), tiles, found, laid))
    return tuple(missed)


def _placed(letter: str, square: Square, turn: Turn, rules: Rules) -> PlacedTile:
    return PlacedTile(letter, rules.tiles.values[letter], *square, turn.number)


def _word(
    placement: Placement, turn: Turn, rules: Rules, swapped: Sequence[Square] = ()
) -> WordView:
    word, start, direction = placement.move
    blanks = tuple(
        BlankView(
            letter.upper(),
            rules.axis.name_of(square),
            square in swapped,
            rules.tiles.values[letter.upper()],
        )
        for square, letter in placement.new_letters().items()
        if letter.islower()
    )
    name = rules.axis.name_of(start)
    return WordView(turn.number, word, name, *start, direction.value, placement.score, blanks)
