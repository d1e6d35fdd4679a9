from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.camera.alphabet import CLASSES, LETTERS
from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.reading import Doubt
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import Marks
from kiosk.engine import commands
from kiosk.engine.board import Axis
from kiosk.slips.layout import ACROSS, ASKS, BOXES, CLAIMED, DOWN, NO_WORD, SQUARE
from tests.support import LEXICON, Table
from tests.writing import GOOD_PICTURE, sighted

GOOD = "TAFEL H8 H 28"


def table(**rules):
    table = Table(**{"binding": True, **rules})
    table.collect("TAFELSK")
    return table


REFEREE = Referee(LEXICON, table().game)


def read(text, referee=REFEREE, **details):
    reading = read_slip(sighted(text, **details), referee)
    return reading.text, *reading.doubts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GOOD, GOOD),
        ("TAFEL H8 V _28", "TAFEL H8 V 28"),
        ("TAFEL 8H H 28", GOOD),
        ("TAFEL H08 H 028", GOOD),
        ("TAFEL H_8 H 28", GOOD),
        ("TAFEL H8 H _", "TAFEL H8 H"),
    ],
)
def test_a_clear_and_valid_slip_is_sure(text, expected):
    assert read(text) == (expected,)


@pytest.mark.parametrize(
    ("text", "odds", "expected"),
    [
        ("", None, ("-", Doubt.EMPTY)),
        ("", {NO_WORD: {"X": 1}}, ("-", Doubt.EMPTY, Doubt.NO_WORD)),
        (GOOD, {NO_WORD: {"V": 1}}, (GOOD, Doubt.NO_WORD)),
        (GOOD, {ASKS: {"V": 1}}, (f"{GOOD} ?",)),
        (GOOD, {DOWN[1]: {"A": 1}}, ("TAFEL H8 ? 28", Doubt.BOTH_ARMS)),
        ("TA_EL H8 H 28", None, ("TA?EL H8 H 28", Doubt.SKIPPED_BOX)),
        ("_TAFEL H8 H 28", None, (GOOD, Doubt.SKIPPED_BOX)),
        (GOOD, {ACROSS[2]: {"#": 1, "F": 1e-4}}, ("TA?EL H8 H 28", Doubt.ALTERED)),
        (GOOD, {SQUARE[1]: {"#": 1, "8": 1e-4}}, ("TAFEL H? H 28", Doubt.ALTERED)),
        ("TAFEL H8 H 31", None, ("TAFEL H8 H 31", Doubt.UNCLEAR)),
        ("TAFEL H8 H 2", None, ("TAFEL H8 H 2", Doubt.UNCLEAR)),
        ("TAFEL _ H 28", None, ("TAFEL - H 28", Doubt.INCOMPLETE)),
        ("T H8 H 2", None, ("T H8 - 2", Doubt.INCOMPLETE)),
        ("TAFEL H9 H 28", None, ("TAFEL H9 H 28", Doubt.ZERO)),
        ("TAFEL H18 H 28", None, ("TAFEL H18 H 28", Doubt.ZERO)),
    ],
)
def test_what_is_amiss_is_named_and_not_guessed_at(text, odds, expected):
    assert read(text, odds=odds) == expected


@given(st.integers(0, 4), st.sampled_from(LETTERS), st.floats(0.5, 0.99999))
def test_a_misspelt_word_is_never_sure_and_a_clear_one_never_repaired(place, letter, chance):
    meant = GOOD[place]
    if letter != meant:
        text, *doubts = read(GOOD, odds={ACROSS[place]: {letter: chance, meant: 1 - chance}})
        assert doubts
        assert chance < 0.999 or text[place] == letter


def test_the_game_settles_between_look_alikes_but_cannot_make_that_sure():
    reading = read_slip(sighted(GOOD, odds={ACROSS[2]: {"P": 0.7, "F": 0.3}}), REFEREE)
    assert (reading.text, reading.doubts, reading.suspect) == (GOOD, (Doubt.UNCLEAR,), {ACROSS[2]})


def test_a_second_legal_reading_with_the_same_score_is_a_doubt():
    odds = {ACROSS[0]: {"K": 0.9, "T": 0.1}, ACROSS[2]: {"T": 0.9, "K": 0.1}}
    assert read("KAT H8 H 12", odds=odds)[0] == "KAT H8 H 12"
    either = {SQUARE[0]: {"H": 0.9, "F": 0.1}}
    assert read("KAT H8 H 12", odds=either) == ("KAT H8 H 12", Doubt.UNCLEAR)


def test_the_points_do_not_confirm_a_doubtful_square():
    assert read(GOOD, odds={SQUARE[0]: {"H": 0.7, "M": 0.3}}) == (GOOD, Doubt.UNCLEAR)
    assert read(GOOD, odds={SQUARE[0]: {"H": 0.9, "M": 0.1}}) == (GOOD,)


def test_without_the_game_the_points_must_be_clearer():
    odds = {CLAIMED[1]: {"8": 0.97, "0": 0.03}}
    assert read(GOOD, odds=odds) == (GOOD,)
    assert read(GOOD, Referee(LEXICON), odds=odds) == (GOOD, Doubt.UNCLEAR)
    assert read(GOOD, Referee(LEXICON)) == (GOOD,)
    assert read("TAFOL H8 H 28", Referee(LEXICON)) == ("TAFOL H8 H 28", Doubt.UNLISTED)


def test_a_faint_sign_of_alteration_is_let_pass_only_in_points_that_equal_the_score():
    assert read(GOOD, odds={CLAIMED[0]: {"2": 0.65, "#": 0.35}}) == (GOOD,)
    assert read(GOOD, odds={CLAIMED[0]: {"2": 0.3, "#": 0.7}}) == (GOOD, Doubt.ALTERED)
    assert read(GOOD, odds={ACROSS[0]: {"T": 0.65, "#": 0.35}}) == (GOOD, Doubt.UNCLEAR)
    assert read(GOOD, odds={ACROSS[0]: {"T": 0.93, "#": 0.07}}) == (GOOD, Doubt.UNCLEAR)
    too_many = read("TAFEL H8 H 31", odds={CLAIMED[0]: {"3": 0.65, "#": 0.35}})
    assert too_many == ("TAFEL H8 H 31", Doubt.UNCLEAR)


def test_rulings_count_and_an_unlisted_word_waits():
    game = table(binding=False)
    assert read("FAKEL H8 H 30", Referee(LEXICON, game.game))[1:] == (Doubt.UNLISTED,)
    game.do(commands.RuleOnWord("TAFEL", accepted=False))
    assert read(GOOD, Referee(LEXICON, game.game)) == (GOOD, Doubt.ZERO)


def test_a_board_with_letters_on_its_rows():
    referee = Referee(LEXICON, table(axis=Axis.ROWS).game)
    assert read("KAT H7 H 12", referee) == ("KAT H7 H 12",)
    assert read("KAT H7 H 12") == ("KAT H7 H 12", Doubt.ZERO)


def test_a_bad_picture_is_never_sure():
    assert read(GOOD, quality=replace(GOOD_PICTURE, blur=0.8))[1:] == (Doubt.POOR_PICTURE,)
    assert read(GOOD, hidden=[ACROSS[5]])[1:] == (Doubt.HIDDEN,)
    assert read(GOOD, hidden=[ACROSS[12]])[1:] == ()
    assert read(GOOD, turn=2)[1:] == (Doubt.NOT_PLAYED,)
    assert Doubt.NO_CODE in read_slip(replace(sighted(GOOD), code=None), REFEREE).doubts


@given(st.randoms(use_true_random=True), st.floats(0.1, 30), st.floats(0, 1))
def test_any_scribble_gives_a_reading(chance, spread, share):
    inked = (box for box in BOXES if chance.random() < share)
    scores = {box: tuple(chance.gauss(0, spread) for _ in CLASSES) for box in inked}
    reading = read_slip(replace(sighted(""), marks=Marks(scores, GOOD_PICTURE)), REFEREE)
    assert not reading.sure
    assert reading.needs_typing or reading.slip(Axis.COLUMNS).word == reading.word
