import re

from kiosk.club.documents import Document, Listing
from kiosk.paper.document_pdf import document_pdf
from tests.clubs import pdf_text


def pages_of(*listings):
    return pdf_text(document_pdf(Document("Title", "", "", listings)))


def test_a_long_table_repeats_its_header_and_loses_no_row():
    pages = pages_of(Listing("", ["Place", "Name"], [[n, f"P{n}X"] for n in range(100)]))
    assert [page.count("Place Name") for page in pages] == [1, 1, 1]
    assert re.findall(r"P(\d+)X", " ".join(pages)) == [str(n) for n in range(100)]


def test_a_listing_that_is_drawn_as_several_tables_loses_no_row():
    pages = pages_of(Listing("", ["Name"], [[f"P{n}X"] for n in range(1001)]))
    assert re.findall(r"P(\d+)X", " ".join(pages)) == [str(n) for n in range(1001)]


def test_a_cell_that_is_higher_than_a_page_goes_on_on_the_next():
    words = [f"W{n}X" for n in range(2000)]
    pages = pages_of(Listing("", ["Turn", "Found by"], [[1, " ".join(words)], [2, "end"]]))
    assert re.findall(r"W\d+X", " ".join(pages)) == words


def test_tags_stay_text():
    tag = '<img src="x"/> &amp; <b>'
    first = Listing("", ["Name"], [[tag], [f"{tag} and a long line " * 9]], note=tag)
    (page,) = pages_of(first, Listing(tag, ["Empty"], []))
    assert page.count(tag) == 12
