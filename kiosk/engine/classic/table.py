"""Derives the state of a classic game from its turns: tile counts, who moves, and the ending."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

from kiosk.engine.classic.plays import Kind, Play
from kiosk.engine.game import Game, Turn
from kiosk.engine.messages import Message, message
from kiosk.engine.rules import BlankSwap, ClassicRules, EndRacks
from kiosk.engine.tiles import spell_out

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4


@dataclass(frozen=True)
class Hands:
    """The number of tiles in the bag and on each rack, computed without knowing their letters."""

    bag: int
    held: dict[int, int]
    # The players who have no tiles left, in the order in which they ran out.
    out: list[int]


def house_rules(game: Game) -> ClassicRules:
    if game.rules.classic is None:
        raise ValueError("this is a game of duplicate")
    return game.rules.classic


def played(game: Game) -> list[tuple[Turn, Play]]:
    """Returns each completed turn, paired with what the player did in it."""
    return [(turn, turn.play) for turn in game.turns if turn.play and turn.play.kind != Kind.OPEN]


def to_move(game: Game) -> int | None:
    play = game.turns[-1].play if game.turns else None
    return play.player if play and play.kind is Kind.OPEN else None


def hands(game: Game, before: Turn | None = None) -> Hands:
    held = dict.fromkeys(game.players, game.rules.rack_size)
    bag, out = game.rules.tiles.full_bag().total() - sum(held.values()), []
    for turn, play in takewhile(lambda each: each[0] is not before, played(game)):
        if turn.laid:
            used = len(turn.laid.placement.new_squares)
            held[play.player] -= max(0, used - bag)
            bag = max(0, bag - used)
            if held[play.player] == 0:
                out.append(play.player)
    return Hands(bag, held, out)


def has_whole_rack(game: Game, turn: Turn) -> bool:
    return bool(turn.play and len(turn.rack) == hands(game, turn).held[turn.play.player])


def next_player(game: Game) -> int | None:
    """Who moves next, or None once play is over."""
    rules, out = house_rules(game), hands(game).out
    plays = [play for _turn, play in played(game)]
    active = [player for player in game.players if player not in out]
    passes = len([*takewhile(lambda play: play.kind is Kind.PASS, reversed(plays))])
    is_stuck = passes >= rules.passes * len(active)
    if game.classic.is_stopped or is_stuck:
        return None
    if out and not rules.plays_on:
        return None
    if not plays:
        return active[0]
    last = plays[-1]
    swaps_first = last.kind is Kind.BLANK_SWAP and rules.blank_swap is BlankSwap.BEFORE_A_MOVE
    if swaps_first or last.kind is Kind.VETOED:
        return last.player
    return next((player for player in active if player > last.player), active[0])


def open_to_challenge(game: Game) -> tuple[Turn, Play] | None:
    """Returns the last turn and its play, if its word can still be challenged. Otherwise None.

    A word can be challenged only once, and only until the next move is made or the leftover tiles
    are scored.
    """
    plays = played(game)
    if not plays or game.classic.end_racks is not None:
        return None
    turn, play = plays[-1]
    was_challenged = play.bonus is not None
    return (turn, play) if turn.laid and not was_challenged else None


def evident_racks(game: Game) -> dict[int, str] | None:
    """Returns the tiles left on each rack, or None if they cannot be deduced."""
    counted = hands(game)
    holders = [player for player, count in counted.held.items() if count]
    if house_rules(game).end_racks is EndRacks.NONE or not holders:
        return {}
    if len(holders) == 1 and counted.bag == 0:
        # The bag and the other racks are empty, so this player holds every tile that is not on the
        # board.
        return {holders[0]: spell_out(game.stock)}
    return None


def end_rack_points(game: Game) -> dict[int, int]:
    rule, racks = house_rules(game).end_racks, game.classic.end_racks
    if not racks or rule is EndRacks.NONE:
        return {}
    values = game.rules.tiles.values
    losses = {player: -sum(values[tile] for tile in rack) for player, rack in racks.items()}
    gain, out = -sum(losses.values()), hands(game).out
    if not out:
        return losses
    if rule is EndRacks.DOUBLED:
        return {out[0]: 2 * gain}
    return losses | {out[0]: gain}


def adjustments(game: Game) -> Counter[int]:
    """Returns each player's points from outside the turns: leftover tiles and penalties."""
    points = Counter(end_rack_points(game) if game.rules.classic else {})
    points.subtract(game.classic.penalties)
    return points


def rating(together: int) -> Message:
    """Returns a sentence that rates the game by the sum of all players' points."""
    if together > 800:
        return message("Together {points} points: excellent.", points=together)
    if together >= 700:
        return message("Together {points} points: very good.", points=together)
    if together >= 600:
        return message("Together {points} points: good.", points=together)
    return message("Together {points} points.", points=together)
