import math
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from string import ascii_uppercase, digits

import pypdfium2
import pytest
from pyzbar import pyzbar

from kiosk.engine.rulesets import DUPLICATE, RULE_SETS
from kiosk.engine.tiles import TileKind
from kiosk.paper.card_pdf import card_pdf
from kiosk.slips.batch import as_ranges, numbers_in
from kiosk.slips.card import CardCommand, card_code, parse_card_code
from kiosk.slips.code import SlipCode, looks_like_a_code
from kiosk.support.errors import KioskError

MEANINGS = [*ascii_uppercase, *digits, *" ?Ĳ", *CardCommand]
DPI = 150
PIXELS_PER_MM = DPI / 25.4


@cache
def scanned(tiles=DUPLICATE.tiles):
    """For each page, where each code's bars are, in pixels."""
    with pypdfium2.PdfDocument(card_pdf(tiles)) as document:
        pictures = [page.render(scale=DPI / 72, grayscale=True).to_numpy() for page in document]
        pages = [pyzbar.decode(picture, [pyzbar.ZBarSymbol.CODE128]) for picture in pictures]
    return [{parse_card_code(each.data.decode()): each.rect for each in page} for page in pages]


def distance(one, other):
    """Between the middles of two codes, in mm."""
    middles = [(each.left + each.width / 2, each.top + each.height / 2) for each in (one, other)]
    return math.dist(*middles) / PIXELS_PER_MM


def test_one_side_does_for_points_and_commands_and_the_other_for_a_whole_move():
    points, spelling = scanned()
    assert set(points) == {*digits, "?", *CardCommand}
    erasing = (CardCommand.ERASE_TILE, CardCommand.ERASE_RACK)
    assert set(spelling) == {*ascii_uppercase, *digits, " ", "?", CardCommand.ENTER, *erasing}


@pytest.mark.parametrize("tiles", {rules.tiles for rules in RULE_SETS.values()})
def test_every_code_decodes_at_150_dpi_and_the_letters_are_in_order(tiles):
    spelling = scanned(tiles)[1]
    in_columns = sorted(spelling, key=lambda each: (spelling[each].left // 200, spelling[each].top))
    assert "".join(in_columns[:26]) == ascii_uppercase
    assert {kind.letter for kind in tiles.kinds} <= set(spelling)


def test_a_tile_set_with_other_letters_gets_those_too_and_keeps_a_to_z_for_the_squares():
    tiles = replace(DUPLICATE.tiles, kinds=tuple(TileKind(letter, 20, 1) for letter in "EĲÅÄÖ"))
    _points, *spelling = scanned(tiles)
    assert {code for page in spelling for code in page} >= {*ascii_uppercase, *"ĲÅÄÖ?"}
    assert all(CardCommand.ENTER in page for page in spelling)


def test_a_lasers_line_across_one_code_meets_no_other_within_nine_centimetres():
    for page, least_gap in zip(scanned(), (11, 8.5), strict=True):
        for one, other in combinations(page.values(), 2):
            above = max(one.top - other.top - other.height, other.top - one.top - one.height)
            beside = abs(one.left - other.left) - one.width
            if above <= 0:
                assert beside / PIXELS_PER_MM > 90
            elif beside <= 0:
                assert above / PIXELS_PER_MM > least_gap


def test_the_codes_that_move_the_game_lie_far_from_the_jurys_usual_ones():
    points = scanned()[0]
    moving = (CardCommand.NEXT, CardCommand.NEXT_HELD, CardCommand.BACK)
    for usual, command in product((*digits, CardCommand.ENTER), moving):
        assert distance(points[usual], points[command]) > 100
    assert distance(points[CardCommand.YES], points[CardCommand.NO]) > 100


@pytest.mark.parametrize("meaning", MEANINGS)
def test_a_code_is_no_slips_and_one_wrong_digit_spoils_it(meaning):
    code = card_code(meaning)
    assert (parse_card_code(code), looks_like_a_code(code)) == (meaning, True)
    with pytest.raises(KioskError):
        SlipCode.parse(code)
    misread = {code[:at] + digit + code[at + 1 :] for at in range(6) for digit in digits}
    assert {parse_card_code(each) for each in misread - {code}} == {None}


def test_printed_codes_never_change():
    assert (card_code("A"), card_code(CardCommand.NEXT)) == ("200659", "300012")
    released = ("NEXT", "PAUSE", "VIEW", "BACK", "ERASE_TILE", "ERASE_RACK")
    assert [CardCommand[name] for name in released] == [1, 2, 3, 4, 5, 6]
    assert parse_card_code("éàà§(ç") == "A"
    assert parse_card_code(str(SlipCode(20, 6))) is None


def test_ranges_are_written_as_they_are_read():
    assert as_ranges([9, 1, 2, 3, 5, 8]) == "1-3, 5, 8-9"
    assert numbers_in("1-3, 5, 8-9", 9) == [1, 2, 3, 5, 8, 9]


@pytest.mark.parametrize("language", ["nl", "fy", "en"])
def test_the_guide_fits_on_one_page(language, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("KIOSK_LANGUAGE", language)
    assert cli("slips", "guide", "--out", tmp_path / "guide.pdf")[0] == 0
    with pypdfium2.PdfDocument(tmp_path / "guide.pdf") as document:
        (page,) = document
        text = page.get_textpage()
        assert "TAFEL H8 V" in " ".join(text.get_text_range().split())
        lowest = min(text.get_rect(index)[1] for index in range(text.count_rects()))
    assert lowest > 8 * 72 / 25.4
