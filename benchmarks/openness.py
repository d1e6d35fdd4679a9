"""What the play-outs cost, and whether their advice holds on racks that they have not seen.

A simulated room finds one of the five best scores of each turn, and up to four words with it.
Times are CPU time, on the default word list.
"""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from kiosk.engine import events
from kiosk.engine.analysis.openness import RACKS, Openness, blocking, play_out, suggest
from kiosk.engine.apply import apply
from kiosk.engine.drawing import draw_rack
from kiosk.engine.game import Game, Phase
from kiosk.engine.moves import Placement, place
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search, why_not_compiled
from kiosk.support.files import DataFolder
from kiosk.words.library import Library

GAMES = 20
MOST_SECONDS_A_WORD = 0.1


def main() -> int:
    if reason := why_not_compiled(DUPLICATE):
        print(reason)
        return 1
    with TemporaryDirectory() as scratch:
        word_list = Library(DataFolder(Path(scratch))).open()
    search, random = Search.of(word_list.lexicon, DUPLICATE), Random(1)
    choices = [
        choice
        for _game in range(GAMES)
        for choice in _choices(Game(DUPLICATE, word_list.pin), search, random)
    ]
    seconds, overruled = [], []
    for game, equals in choices:
        started = time.process_time()
        figures = {each.move: play_out(game, each.move, search, seed=1) for each in equals}
        seconds.append((time.process_time() - started) / len(equals))
        plain = suggest(equals, {})
        if plain.move in blocking(figures):
            both = (plain, suggest(equals, figures))
            overruled.append([_on_fresh_racks(game, each, search) for each in both])

    held = sum(
        after.mean_top > before.mean_top or after.dead_risk < before.dead_risk
        for before, after in overruled
    )
    print(f"{RACKS} racks for one word: {fmean(seconds):.3f} s, at most {MOST_SECONDS_A_WORD}")
    print(f"Turns with equal words: {len(choices)}; the plain choice blocks in {len(overruled)}")
    print(f"Of those, with a higher top or less risk on fresh racks: {held}, at least 90%")
    for name, side in zip(
        ("Plain choice", "Suggestion"), zip(*overruled, strict=True), strict=False
    ):
        top, risk = fmean(each.mean_top for each in side), fmean(each.dead_risk for each in side)
        print(f"  {name}: mean next top {top:.1f}, dead board {risk:.1%}")
    is_sound = bool(overruled) and held >= 0.9 * len(overruled)
    return 0 if is_sound and fmean(seconds) <= MOST_SECONDS_A_WORD else 1


def _choices(game: Game, search: Search, random: Random) -> Iterator[tuple[Game, list[Placement]]]:
    """The turns of one game in which the leader has to choose, the last one apart."""
    while True:
        number, board = game.next_number, game.board
        rack = draw_rack(game.stock, "", number, game.rules, random)
        game = apply(game, events.RackDrawn(number, rack))
        moves = search.moves(board, rack)
        if not moves:
            return
        found = moves.scoring(random.choice(list(moves.scores())[:5]))
        written = random.sample(found, min(len(found), 4))
        equals = [place(each.move, board, rack, game.rules) for each in written]
        after = apply(game, events.WordLaid(number, suggest(equals, {}).move))
        if after.phase_after_turn is Phase.RESULT:
            return
        if len(equals) > 1:
            yield game, equals
        game = after


def _on_fresh_racks(game: Game, placement: Placement, search: Search) -> Openness:
    return play_out(game, placement.move, search, seed=2, racks=2000) or Openness((0,))


if __name__ == "__main__":
    sys.exit(main())
