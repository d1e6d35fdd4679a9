"""Names that the kiosk's own font cannot show, on paper and on the wall."""

import unicodedata

import pygame
import pytest

from kiosk.club.documents import Document, Listing
from kiosk.club.score_sheets import blank_sheet
from kiosk.display.drawing import lettering
from kiosk.paper.camera_slips_pdf import camera_slips_pdf
from kiosk.paper.document_pdf import document_pdf
from kiosk.paper.pdf import text_runs
from kiosk.paper.score_sheet_pdf import score_sheets_pdf
from kiosk.paper.slips_pdf import slips_pdf
from kiosk.paper.table_cards_pdf import table_cards_pdf
from kiosk.slips.code import SlipCode
from kiosk.store.entrants import Entrant
from kiosk.support import fonts
from tests.clubs import pdf_text

NAMES = ["Γιώργος Δήμου", "Юлия Щукина", "Şükrü Doğan", "Nguyễn Thị Hồng", "عبدالله علي", "שרה לוי"]
if fonts.EAST_ASIAN.exists():
    NAMES += ["李明", "山田 さくら", "김민준"]
NUMBERED = dict(enumerate(NAMES, 1))
CODES = [SlipCode(number, 1) for number in NUMBERED]
ABOUT = Document("", "", "", [])

PAPERS = {
    "slips": lambda: slips_pdf(CODES, NUMBERED),
    "camera slips": lambda: camera_slips_pdf(CODES, NUMBERED),
    "cards": lambda: table_cards_pdf([Entrant(0, *each) for each in NUMBERED.items()], ""),
    "sheets": lambda: score_sheets_pdf([blank_sheet(2, *each) for each in NUMBERED.items()], ABOUT),
    "ranking": lambda: document_pdf(
        Document("", "", "", [Listing("", ["No.", "Name"], list(NUMBERED.items()))])
    ),
}


@pytest.mark.parametrize("paper", PAPERS)
def test_paper_has_every_name(paper):
    # NFKC turns joined Arabic letters back into the letters that were typed.
    text = unicodedata.normalize("NFKC", " ".join(pdf_text(PAPERS[paper]())))
    assert [word for name in NAMES for word in name.split() if word not in text] == []


def drawn(text):
    return "".join(run.text for run in text_runs(text))


def test_arabic_is_joined_and_runs_from_the_right_while_the_points_keep_their_place():
    assert [unicodedata.name(each).removeprefix("ARABIC LETTER ") for each in drawn("مُحَمَّد")] == [
        "DAL FINAL FORM",
        "MEEM MEDIAL FORM",
        "HAH MEDIAL FORM",
        "MEEM INITIAL FORM",
    ]
    assert drawn("7 שרה לוי: 32 (An)") == "7 " + "שרה לוי"[::-1] + ": 32 (An)"


def test_only_a_letter_that_no_font_has_becomes_a_question_mark():
    assert drawn("Anกé") == "An?é"


@pytest.mark.parametrize("bold", [False, True])
def test_the_wall_draws_each_letter_of_a_name(bold):
    def pixels(text):
        face = lettering.Face(40, bold)
        picture = lettering.picture(text, face, (255, 255, 255), lettering.ink(text, face).width)
        return pygame.image.tobytes(picture, "RGBA")

    letters = {*"".join(NAMES), "?", "e", "o", "i"} - {" "}
    assert len({pixels(f"{letter} 1") for letter in letters}) == len(letters)


@pytest.mark.parametrize("text", ["", " ", "\u064e", "\u1ab0"])
def test_a_text_without_letters_leaves_no_ink_on_the_wall(text):
    assert lettering.ink(text, lettering.Face(40, bold=True)).width == 0
