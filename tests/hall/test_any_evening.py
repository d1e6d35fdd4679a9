"""Whatever leader and jury do, the hall equals a replay of its store and a fresh judging."""

import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from kiosk.engine import commands
from kiosk.engine.board import Board
from kiosk.engine.corrections import Signature
from kiosk.engine.duplicate.best_slips import ranked_moves
from kiosk.engine.game import Absence, Phase
from kiosk.engine.judging import Outcome, Slip, judge
from kiosk.engine.laying import lay
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.search import Search
from kiosk.engine.standings import standings
from kiosk.hall.requests import Answer, DrawAtRandom, StartGame
from kiosk.hall.steps import back_step
from kiosk.store.codec import decode
from kiosk.support.files import DataFolder
from tests.hall.conftest import Club

BY = Signature("Juror A", "a reason")
LETTERS = "AEIONRSTDKL"
# Players know every one of these, and the list lacks every fifth.
KNOWN = [first + second for first in LETTERS for second in LETTERS if first != second]
KNOWN += [word + last for word in KNOWN[::3] for last in "ENS"]
LISTED = [word for index, word in enumerate(KNOWN) if index % 5]

# So that the test cannot pass by having everything refused.
DONE = Counter()

choices = st.randoms(use_true_random=True)
players = st.integers(1, 4)
has_turns = precondition(lambda self: self.game.turns)


class AnyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.opened = ExitStack()
        folder = Path(self.opened.enter_context(tempfile.TemporaryDirectory()))
        self.words = folder / "words.txt"
        self.words.write_text("\n".join(LISTED))
        self.club = Club(DataFolder(folder), self.opened).boot(self.words, break_after=2)
        self.club.evening.moves.legal = lambda *_position: None
        self.club.database._db.execute("PRAGMA synchronous = OFF")
        self.club.ask(StartGame())
        self.search = Search.of(Lexicon.of(KNOWN), self.game.rules)

    @property
    def game(self):
        return self.club.game

    def teardown(self):
        self.opened.close()

    def ask(self, command):
        before = self.game
        if self.club.ask(command).answer is not Answer.DONE:
            assert self.game is before
        else:
            DONE[type(command).__name__] += 1

    def some_move(self, turn, random):
        moves = list(self.search.moves(turn.board, turn.rack))
        return random.choice(moves[:40]).move if moves else None

    @initialize(random=choices)
    def play_two_turns(self, random):
        self.play_on(random, 2)

    @rule(random=choices, turns=st.just(1))
    def play_on(self, random, turns):
        for _ in range(turns):
            while self.game.phase in (Phase.LAID, Phase.BREAK):
                self.ask(commands.MoveOn())
            self.ask(DrawAtRandom())
            turn = self.game.turns[-1]
            self.ask(commands.StartClock(turn.id))
            self.ask(commands.EndTime(turn.id))
            for player in (1, 2, 3):
                self.enter(turn, player, random)
            if random.random() < 0.8 and (best := ranked_moves(self.game.turns[-1])):
                self.ask(commands.LayWord(turn.id, best[0].move))

    def enter(self, turn, player, random, by=None):
        # A move for another turn's board makes a good mistake.
        move = self.some_move(random.choice([turn, turn, turn, *self.game.turns[-2:]]), random)
        slip = Slip(*move or (), late=random.random() < 0.1, asks=random.random() < 0.2)
        self.ask(commands.EnterSlip(turn.id, player, slip, replace=bool(by), by=by))

    @has_turns
    @rule(random=choices, player=players)
    def mend_a_slip(self, random, player):
        turn = random.choice(self.game.turns)
        self.enter(turn, player, random, BY)
        other = random.choice(self.game.turns).id
        self.ask(
            random.choice(
                [
                    commands.RemoveSlip(other, player, by=BY),
                    commands.AwardPoints(other, player, random.randrange(50), by=BY),
                    commands.MarkAbsence(player, Absence(turn.number, None), by=BY),
                    commands.RemovePlayer(player, by=BY),
                ]
            )
        )

    @precondition(lambda self: self.game.listed)
    @rule(random=choices, accepted=st.sampled_from([True, False, None]))
    def rule_on_a_word(self, random, accepted):
        words = self.game.rulings if accepted is None and self.game.rulings else self.game.listed
        self.ask(commands.RuleOnWord(random.choice(sorted(words)), accepted, by=BY))

    @has_turns
    @rule(random=choices, restart=st.booleans())
    def correct_a_rack(self, random, restart):
        turn = random.choice(self.game.turns)
        rack = list(turn.rack)
        rack[random.randrange(len(rack))] = random.choice(LETTERS + "?")
        self.ask(commands.CorrectRack(turn.id, "".join(rack), restart, by=BY))

    @has_turns
    @rule(random=choices)
    def correct_a_word(self, random):
        turn = random.choice(self.game.turns[-3:])
        if move := self.some_move(turn, random):
            self.ask(commands.CorrectWord(turn.id, move, by=BY))

    @has_turns
    @rule(random=choices)
    def cancel_or_go_back(self, random):
        cancel = commands.CancelTurn(random.choice(self.game.turns[-3:]).id, by=BY)
        self.ask(random.choice([cancel, back_step(self.game).command or cancel]))

    @precondition(lambda self: len(self.game.turns) > 3)
    @rule()
    def finish(self):
        self.ask(commands.EndGame(by=BY))
        self.ask(commands.FinishGame())

    @invariant()
    def equals_a_replay_of_the_store(self):
        assert self.club.log.latest().game == self.game

    @invariant()
    def equals_a_fresh_judging(self):
        game = self.game
        board = Board.empty(game.rules.layout.size)
        for turn in game.turns:
            assert turn.board == board
            for verdict in turn.verdicts.values():
                if verdict.outcome is not Outcome.AWARDED:
                    assert verdict == judge(
                        verdict.slip, board, turn.rack, game.rules, game.word_status
                    )
                if verdict.placement:
                    assert game.listed.keys() >= set(verdict.placement.words)
            assert turn.cancelled or Counter(turn.rack) <= turn.stock(game.rules)
            if turn.laid:
                assert turn.laid == lay(turn.laid.placement.move, turn, game.rules)
                board = turn.laid.board_after
        assert all(is_listed == (word in LISTED) for word, is_listed in game.listed.items())

    @precondition(lambda self: self.game.phase is Phase.FINISHED)
    @invariant()
    def has_stored_its_result(self):
        with self.club.database.reading() as db:
            row = db.execute(
                "SELECT kind, body FROM events JOIN games ON result = sequence"
            ).fetchone()
        assert decode(*row).standings == standings(self.game)


def test_any_evening():
    tried = "CorrectRack CorrectWord CancelTurn ReopenTurn AwardPoints RuleOnWord FinishGame"
    # What a seed draws differs between versions of Hypothesis, so go on until all were tried.
    for number in range(10):
        run_state_machine_as_test(
            seed(number)(AnyEvening), settings=settings(max_examples=25, stateful_step_count=25)
        )
        if all(DONE[name] > 2 for name in tried.split()):
            return
    pytest.fail(f"Some commands were hardly ever carried out: {DONE}")
