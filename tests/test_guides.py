"""The Dutch guides: they name what the screens name, and every link and picture leads somewhere."""

import html
import re
from functools import cache
from unittest.mock import MagicMock
from urllib.parse import urljoin

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from kiosk import guides
from kiosk.console.app import create_app
from kiosk.console.guides import PART_FOR_ROUTE, part_for
from kiosk.support import i18n
from tests.browsing import TABLET, assert_accessible, console_page
from tests.running import Client, simulated_kiosk

PAGES = [name for name in guides.file_names() if name.endswith(".html")]


def page(name):
    return guides.content(name).decode()


def leads_somewhere(address):
    name, _, anchor = address.partition("#")
    name = name or "index.html"
    return name in guides.file_names() and (not anchor or f' id="{anchor}"' in page(name))


@cache
def dutch_sentences():
    """Every sentence of the catalogue, without its full stop, and with "…" for each value."""
    with (i18n.CATALOGUES / "nl" / "LC_MESSAGES" / "kiosk.po").open("rb") as file:
        texts = [each.string for each in read_po(file) if each.id and not each.pluralizable]
    texts = [re.sub(r"\{\w+\}", "…", text) for text in texts]
    return {sentence for text in texts for sentence in text.removesuffix(".").split(". ")}


def is_on_a_screen(name):
    # The scan card prints some of its names in capitals.
    name = name.capitalize() if name in ("JA", "NEE") else re.sub(r"\d+", "…", name)
    return set(name.removesuffix(".").split(". ")) <= dutch_sentences()


@pytest.mark.parametrize("name", PAGES)
def test_all_bold_text_is_on_a_dutch_screen(name):
    bold = re.findall(r"<strong>(.*?)</strong>", page(name), re.DOTALL)
    names = {" ".join(html.unescape(text).split()) for text in bold}
    assert "VOLGENDE" in names
    assert [each for each in names if not is_on_a_screen(each)] == []
    assert not is_on_a_screen("Partij opslaan")


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    links = re.findall(r'(?:href|src)="(?!data:)(.*?)"', page(name))
    assert f"{name}#als-er-iets-misgaat" in [urljoin(name, link) for link in links]
    assert [link for link in links if not leads_somewhere(urljoin(name, link))] == []


def test_every_picture_is_used_and_described():
    used = re.findall(r'<img src="(.*?)" alt="(.*?)"', "".join(map(page, PAGES)))
    assert {file for file, _ in used} == {name for name in guides.file_names() if ".png" in name}
    assert [file for file, description in used if not description] == []


def test_other_languages_are_told_that_the_guides_are_dutch(monkeypatch):
    assert "The guides are in Dutch" in page("jury.html")
    monkeypatch.delenv("KIOSK_LANGUAGE")
    assert 'class="note"' not in page("jury.html")


def test_the_guides_need_no_login_and_give_only_their_own_files(data, words_file):
    with simulated_kiosk(data, words=str(words_file)) as kiosk:
        visitor = Client(kiosk.url)
        link = re.search(r'href="/help/(.*?)"', visitor.fetch("")[1].decode())[1]
        assert leads_somewhere(link)
        assert b"<h1" in visitor.fetch("help/")[1]
        assert visitor.fetch("help/pictures/menu.png")[1].startswith(b"\x89PNG")
        assert visitor.fetch("help/__init__.py")[0] == 404


def test_each_page_of_the_console_has_a_part_that_exists():
    routes = [rule.rule for rule in create_app(MagicMock()).url_map.iter_rules()]
    no_pages = re.compile(r"/(api|static|help|fonts)/|/log(in|out)|/wall.png")
    parts = {route: part_for(route) for route in routes if not no_pages.search(route)}
    assert [route for route, part in parts.items() if "#" not in part] == []
    assert [part for part in set(parts.values()) if not leads_somewhere(part)] == []
    assert set(PART_FOR_ROUTE.values()) <= set(parts.values())


def test_help_opens_the_part_for_the_page(data, words_file):
    with (
        simulated_kiosk(data, words=str(words_file)) as kiosk,
        console_page(kiosk, TABLET) as console,
    ):
        console.goto(f"{kiosk.url}club/members/import")
        with console.expect_popup() as opened:
            console.get_by_role("link", name="Help").click()
        expect(opened.value.locator(":target")).to_have_text("De leden")
        expect(opened.value.locator(":target")).to_be_in_viewport()
        assert_accessible(opened.value)
