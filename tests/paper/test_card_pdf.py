import pypdfium2
import pytest
from pyzbar import pyzbar

from kiosk.engine.rulesets import RULE_SETS
from kiosk.paper.card_pdf import card_pdf
from kiosk.slips.batch import as_ranges, numbers_in
from kiosk.slips.card import CardCommand, card_code, parse_card_code
from kiosk.slips.code import SlipCode, looks_like_a_code
from kiosk.support.errors import KioskError

MEANINGS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ?Ĳ", *CardCommand]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_code_decodes_at_150_dpi_and_the_tiles_are_in_order(rules):
    with pypdfium2.PdfDocument(card_pdf(rules.tiles)) as document:
        (page,) = document
        symbols = pyzbar.decode(page.render(scale=150 / 72, grayscale=True).to_numpy())
    symbols.sort(key=lambda symbol: (round(symbol.rect.top / 20), symbol.rect.left))
    read = [parse_card_code(symbol.data.decode()) for symbol in symbols]
    tiles = [kind.letter for kind in rules.tiles.kinds]
    assert (read[: len(tiles)], sorted(read[len(tiles) :])) == (tiles, list(CardCommand))


@pytest.mark.parametrize("meaning", MEANINGS)
def test_a_code_is_no_slips_and_one_wrong_digit_spoils_it(meaning):
    code = card_code(meaning)
    assert (parse_card_code(code), looks_like_a_code(code)) == (meaning, True)
    with pytest.raises(KioskError):
        SlipCode.parse(code)
    misread = {code[:at] + digit + code[at + 1 :] for at in range(6) for digit in "0123456789"}
    assert {parse_card_code(each) for each in misread - {code}} == {None}


def test_printed_codes_never_change():
    assert (card_code("A"), card_code(CardCommand.NEXT)) == ("200659", "300012")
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
