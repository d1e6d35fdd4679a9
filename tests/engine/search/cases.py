"""Random rule sets, lists and positions, and what must hold for the compiled core on them.

As a script it tries as many cases as its argument says.
"""

import sys
from contextlib import suppress
from dataclasses import replace
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from kiosk.engine.board import Board, Layout
from kiosk.engine.lexicon import Lexicon, spelling
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search, compiled
from kiosk.engine.tiles import TileKind, TileSet

# As many as the core takes: the last 32 are Cyrillic.
LETTERS = ascii_uppercase + "ĲÉÑΓ" + "".join(map(chr, range(0x410, 0x430)))
PREMIUMS = [f"{kind}{factor}" for kind in "LW" for factor in range(2, 6)]


class Case(NamedTuple):
    rules: Rules
    lexicon: Lexicon
    rulings: dict[str, bool]
    positions: list[tuple[Board, str]]


def random_case(seed):
    random = Random(seed)
    alphabet = random.choice(["AB", "IJĲS", "AÉÑ", "ABCDEF", LETTERS[:26], LETTERS])
    # Words of a few common letters cross each other often.
    common = "".join(random.sample(alphabet, min(len(alphabet), random.randint(2, 5))))
    letters = common * (1 + len(alphabet)) + alphabet
    rules = _rules(random, alphabet)
    size = rules.layout.size

    def word():
        length = random.choice([1, 2, 2, 3, 3, 4, 5, 6, 7, random.randint(2, size + 1)])
        return spelling("".join(random.choices(letters, k=length)))

    words = [word() for _ in range(random.choice([0, 8, 40, 120]))] + [word() + "ß", "Ж" + word()]
    ruled = [*random.sample(words, len(words) // 4), *(word() for _ in range(6))]
    rulings = {each: random.random() < 0.5 for each in ruled} if random.random() < 0.5 else {}
    boards = [_board(random, size, words, letters, laid) for laid in (0, 1, 3, size, 3 * size)]
    positions = [(board, _rack(random, rules, letters)) for board in boards]
    return Case(rules, Lexicon.of(words), rulings, positions)


def _rules(random, alphabet):
    size = random.choice([2, 3, 5, 6, 7, 8, 9, 11, 15, 21, 32])
    rack_size = random.choice([1, 2, 3, 5, 7, 7, 9, 15])
    marks = PREMIUMS + ["."] * random.choice([4, 40])
    if rack_size > 7:  # So many word premiums would be past the core's highest score.
        marks = [mark for mark in marks if mark not in ("W3", "W4", "W5")]
    values = random.choice([[0], [1], [0, 1, 2], range(11), [1, 1, 30]])
    kinds = [TileKind(letter, 9, random.choice(values)) for letter in alphabet]
    return replace(
        DUPLICATE,
        layout=Layout(tuple(" ".join(random.choices(marks, k=size)) for _ in range(size))),
        tiles=TileSet((*kinds, TileKind("?", 4, 0))),
        rack_size=rack_size,
        full_rack_bonus=random.choice([0, 50, 1000]),
    )


def _board(random, size, words, letters, laid):
    """Words and stray tiles, thrown down without regard for each other."""
    rows = [["."] * size for _ in range(size)]
    for _ in range(laid):
        tiles = [tile for tile in random.choice([*words, *letters[:9]]) if tile in letters][:size]
        if tiles and random.random() < 0.5:
            tiles[random.randrange(len(tiles))] = "."
        start = random.randint(0, size - len(tiles))
        marked = [tile.lower() if random.random() < 0.1 else tile for tile in tiles]
        random.choice(rows)[start : start + len(tiles)] = marked
        rows = [list(column) for column in zip(*rows, strict=True)]
    return Board(tuple(map("".join, rows)))


def _rack(random, rules, letters):
    length = random.choice([rules.rack_size, rules.rack_size, random.randint(0, rules.rack_size)])
    blanks = min(length, random.choice([0, 0, 1, 2, 4 if rules.layout.size < 9 else 1]))
    return "".join(
        random.sample([*random.choices(letters, k=length - blanks), *"?" * blanks], length)
    )


def compare_with_reference(seed):
    """Gives the number of moves that were compared."""
    rules, lexicon, rulings, positions = random_case(seed)
    core = Search.of(lexicon, rules).with_rulings(rulings)
    reference = Search(lexicon, rules, None).with_rulings(rulings)
    assert core.is_compiled, seed
    compared = 0
    for board, rack in positions:
        found, expected = core.moves(board, rack), reference.moves(board, rack)
        assert list(found) == list(expected), (seed, board, rack)
        assert found.score_sum == expected.score_sum, (seed, board, rack)
        assert core.tops(board, rack) == expected.tops(), (seed, board, rack)
        compared += len(found)
    return compared


def search_damaged_indexes(seed):
    """One of another length is refused. Any other may give wrong moves, but only on the board."""
    random = Random(seed)
    rules, lexicon, rulings, positions = random_case(seed)
    index = compiled.build_index(lexicon, rules)
    for damaged in (index[: random.randrange(len(index))], index[:-1], index + b"\0", b""):
        with suppress(ValueError):
            Search(lexicon, rules, damaged).tops(*positions[0])
            raise AssertionError(f"seed {seed}: an index of the wrong length was used")
    for damaged in _damaged(index, random):
        search = Search(lexicon, rules, damaged).with_rulings(rulings)
        for board, rack in positions:
            with suppress(ValueError):
                for move, _score in [*search.tops(board, rack), *search.moves(board, rack).tops()]:
                    assert all(square in board for square in move.letters()), seed


def _damaged(index, random):
    for count in (1, 30, len(index) // 4):
        content = bytearray(index)
        # Much damage would nearly always hit the header, and be refused for that.
        for place in random.choices(range(0 if count == 1 else 200, len(index)), k=count):
            content[place] = random.choice([0, 1, 2, 255, random.randrange(256)])
        yield bytes(content)
    yield index[:200].ljust(len(index), b"\xff")


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]))
    for each in seeds:
        search_damaged_indexes(each)
    print(
        sum(map(compare_with_reference, seeds)), "moves compared through", compiled._core.__file__
    )
