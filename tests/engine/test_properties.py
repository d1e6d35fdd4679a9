"""Whole games of random commands, wrong ones included."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.drawing import draw_rack
from kiosk.engine.duplicate.best_slips import ranked_moves
from kiosk.engine.game import IN_A_TURN, Phase
from kiosk.engine.judging import Outcome, Slip, judge
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.messages import RefusedError
from kiosk.engine.rulesets import RULE_SETS
from kiosk.engine.search import Search
from kiosk.engine.vocabulary import WordStatus
from kiosk.store.codec import decode, encode
from kiosk.support.files import DataFolder
from kiosk.words.library import Library
from tests.support import Table


@cache
def short_words():
    words = Library(DataFolder(None)).open().lexicon.index.decode().split()
    return Lexicon.of(word for word in words if len(word) <= 4)


@cache
def search_for(rules):
    return Search.of(short_words(), rules)


@cache
def moves_of(board, rack, rules):
    return list(search_for(rules).moves(board, rack))


def random_command(game, random):
    if game.phase is Phase.READY and (not game.turns or random.random() < 0.9):
        rack = draw_rack(game.stock, game.leftovers, game.next_number, game.rules, random)
        return commands.DrawRack(game.next_number, rack)
    turn, player = game.turns[-1], random.randint(1, 5)
    earlier = random.choice(game.turns[-3:])
    found = moves_of(earlier.board, earlier.rack, game.rules)
    slip = Slip(*random.choice(found).move) if found else Slip()
    misspelt = Slip(slip.word.upper()[::-1], slip.square, slip.direction)
    choices = {
        commands.EnterSlip(earlier.id, player, slip, replace=True): 6,
        commands.EnterSlip(earlier.id, player, misspelt): 2,
        commands.RemoveSlip(earlier.id, player): 1,
        commands.RuleOnWord(random.choice([*game.listed, "EN"]), random.random() < 0.7): 2,
        commands.StartClock(turn.id): 8,
        commands.GiveFirstSignal(turn.id): 2,
        commands.EndTime(turn.id): 8,
        commands.MoveOn(): 8,
        commands.ResetClock(turn.id): 0.5,
        commands.WithdrawRack(turn.id): 0.5,
        commands.CancelTurn(turn.id): 0.1,
        commands.ReopenTurn(turn.id): 0.5,
    }
    for each in [*moves_of(turn.board, turn.rack, game.rules)[:2], *ranked_moves(turn)[:1]]:
        choices[commands.LayWord(turn.id, each.move)] = 4
    return random.choices(list(choices), list(choices.values()))[0]


@cache
def random_game(name, seed):
    """The table at the end, and every state on the way with the length of its history."""
    table, random, states = Table(RULE_SETS[name], words=short_words()), Random(seed), []
    while table.game.phase is not Phase.RESULT and len(states) < 3000:
        with suppress(RefusedError):
            table.do(random_command(table.game, random))
        states.append((table.game, len(table.history)))
    assert len(table.game.laid_turns) >= 15
    return table, states


games = pytest.mark.parametrize(
    ("name", "seed"),
    [("duplicate", 1), ("duplicate", 2), ("duplicate", 3), ("french", 4), ("french-joker", 5)],
)


@games
def test_all_102_tiles_are_always_accounted_for(name, seed):
    for game, _length in random_game(name, seed)[1]:
        # The bag is counted here as a leader would keep it, turn by turn.
        bag = game.rules.tiles.full_bag()
        for turn in game.laid_turns:
            bag.subtract(turn.laid.placement.tiles())
            for square in turn.laid.swapped:
                bag["?"] += 1
                bag[turn.laid.board_after.letters[square]] -= 1
        assert +bag == game.stock
        rack = Counter(game.turns[-1].rack if game.phase in IN_A_TURN else game.leftovers)
        bag.subtract(rack)
        assert min(bag.values()) >= 0
        assert bag + rack + game.board.tiles() == game.rules.tiles.full_bag()
        assert bag.total() + rack.total() + len(game.board.letters) == 102


@games
def test_a_replay_of_the_stored_events_equals_the_live_state(name, seed):
    table, states = random_game(name, seed)
    stored = [decode(*encode(event)) for event in table.history]
    for game, length in [*states[::50], states[-1]]:
        assert replay(stored[:length]) == game


@games
def test_every_kept_verdict_equals_judging_the_slip_afresh(name, seed):
    for game, _length in random_game(name, seed)[1][::10]:
        for turn in game.turns:
            for verdict in turn.verdicts.values():
                assert verdict == judge(
                    verdict.slip, turn.board, turn.rack, game.rules, game.word_status
                )


@games
def test_every_move_found_is_judged_valid_at_the_same_score(name, seed):
    game = random_game(name, seed)[0].game

    def status(word):
        return WordStatus.GOOD if word in short_words() else WordStatus.UNLISTED

    for turn in game.turns:
        for move, score in moves_of(turn.board, turn.rack, game.rules):
            verdict = judge(Slip(*move), turn.board, turn.rack, game.rules, status)
            assert (verdict.outcome, verdict.points, verdict.placement.move) == (
                Outcome.VALID,
                score,
                move,
            )
