"""Drawing a rack. The *stock* is every tile that is not on the board."""

from collections import Counter
from random import Random

from kiosk.engine.messages import RefusedError
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import BLANK, spell_out


def can_draw(stock: Counter[str], rules: Rules) -> bool:
    """Whether another rack can be drawn: the stock has enough tiles, a vowel and a consonant."""
    tiles = _drawable(stock, rules)
    enough = rules.allows_short_racks or len(tiles) >= rules.rack_size
    return enough and _is_fair(tiles, 1, rules)


def draw_rack(stock: Counter[str], kept: str, turn: int, rules: Rules, random: Random) -> str:
    """Returns a new rack: the tiles `kept` from the last turn, plus random tiles.

    If that rack has too few vowels or consonants, the whole rack is drawn again.
    """
    if not can_draw(stock, rules):
        raise RefusedError("No fair rack is left in the bag.")
    tiles = _drawable(stock, rules)
    size, each = min(rules.rack_size, len(tiles)), _needed_of_each(tiles, turn, rules)
    dealt = BLANK if rules.deals_one_blank and BLANK in tiles else ""
    # In a joker game (a French variant), each rack has exactly one blank. Start the rack with that
    # blank, unless `kept` already has it.
    rack = kept if dealt in kept else dealt + kept
    while True:
        bag = spell_out(Counter(tiles) - Counter(rack))
        rack += "".join(random.sample(bag, size - len(rack)))
        if _is_fair(rack, each, rules):
            return rack
        rack = dealt


def check_in_stock(rack: str, stock: Counter[str]) -> None:
    if not rack:
        raise RefusedError("The rack is empty.")
    for tile, count in Counter(rack).items():
        if count > stock[tile]:
            raise RefusedError(
                "The rack has {count} x {tile}, but the bag holds {left}.",
                count=count,
                tile=tile,
                left=stock[tile],
            )


def check_rack(rack: str, stock: Counter[str], turn: int, rules: Rules) -> None:
    """Raises RefusedError if the rules do not allow drawing `rack` from `stock`."""
    tiles = _drawable(stock, rules)
    size = min(rules.rack_size, len(tiles))
    if len(rack) != size:
        raise RefusedError("A rack has {size} tiles, not {count}.", size=size, count=len(rack))
    check_in_stock(rack, stock)
    if rules.deals_one_blank and BLANK in tiles and rack.count(BLANK) != 1:
        raise RefusedError("In a joker game the rack holds exactly one blank.")
    if not _is_fair(rack, 1, rules):
        raise RefusedError("A rack needs a vowel and a consonant; draw again.")
    if not _is_fair(rack, _needed_of_each(tiles, turn, rules), rules):
        raise RefusedError("This turn needs two vowels and two consonants; draw again.")


def _drawable(stock: Counter[str], rules: Rules) -> str:
    if rules.deals_one_blank and stock[BLANK]:
        return BLANK + spell_out(stock).replace(BLANK, "")
    return spell_out(stock)


def _needed_of_each(tiles: str, turn: int, rules: Rules) -> int:
    return 2 if turn <= rules.two_of_each_until and _is_fair(tiles, 2, rules) else 1


def _is_fair(tiles: str, each: int, rules: Rules) -> bool:
    """Whether there are at least `each` vowels and `each` consonants.

    A blank or a Y counts as either, but not as both.
    """
    vowels = sum(tile in rules.tiles.vowels for tile in tiles)
    either = sum(tile in rules.tiles.semivowels + BLANK for tile in tiles)
    consonants = len(tiles) - vowels - either
    return max(0, each - vowels) + max(0, each - consonants) <= either
