from random import Random

from hypothesis import given
from hypothesis import strategies as st

from kiosk.camera.alphabet import CLASSES, LETTERS
from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.hand import UNKNOWN_HAND
from kiosk.camera.recognition.labels import Written
from kiosk.engine.board import Direction
from kiosk.slips.layout import ACROSS, CLAIMED
from tests.camera.test_deciding import GOOD, REFEREE
from tests.writing import sighted

# An 8 that the model takes for a 9, and an F that could nearly be a P.
ODD_EIGHT = {CLAIMED[1]: {"9": 0.7, "8": 0.3}}
ODD_F = {ACROSS[2]: {"F": 0.55, "P": 0.45}}


def taught(text, odds=None, confirmed_as=None, hand=UNKNOWN_HAND):
    word, square, direction, points = (confirmed_as or text).split()
    written = Written(word, square, Direction(direction), int(points))
    return hand.after(sighted(text, odds=odds).marks.scores, written)


def is_sure(odds, hand):
    reading = read_slip(sighted(GOOD, odds=odds), REFEREE, hand)
    return reading.sure and reading.text == GOOD


def test_a_digit_that_is_always_misread_is_learnt_and_the_real_one_still_read():
    hand = taught("KAT H9 H 19", hand=taught(GOOD, ODD_EIGHT))
    assert not is_sure(ODD_EIGHT, UNKNOWN_HAND)
    assert is_sure(ODD_EIGHT, hand)
    assert read_slip(sighted("TAFEL H8 H 29"), REFEREE, hand).claimed == 29


def test_a_letter_that_could_be_another_stays_in_doubt_however_well_the_hand_is_known():
    hand = taught("PAK H8 H 16", hand=taught(GOOD, ODD_F))
    assert not is_sure(ODD_F, hand)
    untidy = {ACROSS[2]: {"F": 0.7, "P": 0.07, "#": 0.23}}
    assert not is_sure(untidy, taught(GOOD, untidy))


def test_an_untidy_letter_is_forgiven_in_who_always_writes_it_so_but_no_alteration():
    untidy = {ACROSS[3]: {"E": 0.91, "#": 0.09}}
    hand = taught(GOOD, untidy)
    assert not is_sure(untidy, taught(GOOD))
    assert is_sure(untidy, hand)
    assert not is_sure({ACROSS[3]: {"E": 0.2, "#": 0.8}}, hand)


@given(st.integers(0, 4), st.sampled_from(LETTERS), st.floats(0.501, 0.99999))
def test_a_jury_that_always_repairs_a_misspelling_does_not_teach_that(place, letter, chance):
    meant = GOOD[place]
    if letter != meant:
        misspelt = {ACROSS[place]: {letter: chance, meant: 1 - chance}}
        hand = taught(f"{letter * 3} H8 H 12")
        for _ in range(3):
            hand = taught(GOOD, misspelt, hand=hand)
        assert not is_sure(misspelt, hand)
        reading = read_slip(sighted(GOOD, odds=misspelt), REFEREE, hand)
        assert chance < 0.999 or reading.word[place] == letter


def test_no_hand_changes_the_scores_of_a_words_letters():
    chance, hand = Random(1), UNKNOWN_HAND
    letters = [CLASSES.index(letter) for letter in LETTERS]
    for _ in range(12):
        scores = {box: [chance.gauss(0, 4) for _ in CLASSES] for box in ACROSS}
        for each in scores.values():
            each[-2:] = -20, -20
            each[chance.choice(letters)] += 15
        adjusted = hand.adjusted(scores)
        for box in ACROSS:
            assert all(adjusted[box][at] == scores[box][at] for at in letters)
        word = "".join(chance.choices(LETTERS, k=len(ACROSS)))
        hand = hand.after(scores, Written(word, "", Direction.ACROSS, None))
    assert adjusted != scores


def test_a_hand_stops_growing_and_learns_nothing_from_boxes_that_do_not_match():
    sizes, hand = [], UNKNOWN_HAND
    for _ in range(10):
        hand = taught(GOOD, hand=hand)
        sizes.append(len(hand.packed))
    assert sizes[0] < sizes[-2] == sizes[-1]
    assert taught(GOOD, confirmed_as="KAT H10 H 5") == UNKNOWN_HAND
