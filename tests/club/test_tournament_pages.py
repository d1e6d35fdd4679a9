"""The host's pages, on a running kiosk."""

from urllib.parse import urlencode
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from kiosk.engine.commands import DrawRack, StartClock
from kiosk.exchange.prepared_game import prepare_game
from kiosk.hall.requests import ChooseTournament, Request, StartGame
from kiosk.store.tournaments import Tournaments
from tests.browsing import assert_accessible, console_page
from tests.clubs import add_members, pdf_text
from tests.running import Client, simulated_kiosk
from tests.tournaments import GAMES, create, file, import_points, named, places, standings


@pytest.fixture
def kiosk(data):
    with simulated_kiosk(data) as kiosk:
        yield kiosk


@pytest.fixture
def host(kiosk):
    client = Client(kiosk.url)
    client.log_in(kiosk.pin)

    def ask(path, **form):
        body = urlencode(form).encode() if form else None
        status, page = client.fetch(f"club/tournaments/{path}", body)
        return status, page.decode()

    return ask


def csv_file(text):
    return {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}


def printed(page, control):
    """Clicks it, and gives the text of the PDF that the browser gets."""
    with page.expect_download() as arriving:
        control.click()
    return " ".join(pdf_text(arriving.value.path().read_bytes()))


def test_a_file_becomes_a_seating_list_and_slips_in_eight_actions(kiosk, records):
    entrants = csv_file(
        "Naam;Club;Reeks\nRenée <b>Test;Ronse;A\nJan Proef;Ronse;B\nEls Test;Gent;B"
    )
    with console_page(kiosk) as page:
        page.get_by_role("link", name="Club").click()
        page.get_by_role("link", name="Tournaments").click()
        page.get_by_label("Name").fill("Test cup")
        page.get_by_label("The entrants").set_input_files(entrants)
        page.get_by_role("button", name="Continue").click()
        expect(page.get_by_label("Reeks")).to_be_checked()
        assert not Tournaments(records.database).all()
        page.get_by_role("button", name="Save all").click()
        seating = printed(page, page.get_by_role("link", name="Seating list: PDF"))
        slips = printed(page, page.get_by_role("button", name="Slips: PDF"))
        assert "Els Test Gent 2 Jan Proef Ronse 3 Renée <b>Test Ronse 1" in seating
        assert slips.count("Jan Proef") == 22

        page.get_by_text("Fix the racks beforehand").click()
        page.get_by_label("File").set_input_files(csv_file(GAMES[0]))
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text("Prepared: 2 racks with their words.")).to_be_visible()
        assert "TAFELS" not in page.content()
        page.get_by_role("button", name="Play it today").click()
        assert_accessible(page)
        page.get_by_role("link", name="Jury desk").click()
        expect(page.locator("#next")).to_contain_text("Start game 1")


def test_the_hosts_changes_on_the_day(host, records):
    add_members(records, "Own Wim")
    create(records)
    import_points(records, {1: (32, 0), 2: (28, 0)})
    assert host("1/entrants", table="", name="Test Fien", club="gent")[0] == 200
    assert (named(records, "Test Fien").table, named(records, "Test Fien").club) == (6, "Gent")
    status, page = host("1/entrants", table="2", name="Test Gust", club="")
    assert (status, "Table 2 is taken by Test Bert" in page, "Test Gust" in page) == (
        400,
        True,
        True,
    )
    host("1/entrants/1", do="change", table="2", name="Test An", club="Ronse", member="1")
    assert (named(records, "Test Bert").table, named(records, "Test An").member) == (1, 1)
    assert host("1/entrants/1", do="penalise", points="5", author="Jury", reason=" ")[0] == 400
    host("1/entrants/1", do="penalise", points="5", author="Jury", reason="Telephone")
    assert places(standings(records).overall) == [(1, "Bert", 28), (2, "An", 27)]
    assert "Telephone" in host("1/standings")[1]
    host("1/entrants/1", do="pardon", penalty="1")
    host("1/entrants/2", do="withdraw")
    assert places(standings(records).overall) == [(1, "An", 32), (2, "Bert", 28)]
    rules = {"name": "Cup", "day": "", "games": "2", "tie_break": "last_game", "teams": "clubs"}
    assert host("1/rules", **rules, team_by="points", team_best="0")[0] == 400
    host("1/rules", **rules, team_by="points", team_best="1", category="Senior")
    assert [(team.name, team.score) for team in standings(records).ranked_teams] == [
        ("Ronse", 32),
        ("Gent", 28),
    ]
    assert host("1/delete", sure="on")[0] == 200
    assert host("1")[0] == 400


def test_no_page_shows_a_prepared_rack_or_word_before_its_turn(kiosk, records):
    create(records)
    prepare_game(records, 1, 1, file(GAMES[1]))
    for command in (ChooseTournament(1), StartGame(), DrawRack(1, "TAFELOO"), StartClock(1)):
        assert kiosk.hall.submit(Request(command)).answer == "done"
    jury = Client(kiosk.url)
    jury.log_in(kiosk.pin)
    tournament = [f"club/tournaments/1{part}" for part in ("", "/standings", "/rules")]
    game = [f"club/games/1{part}" for part in ("", "/game.tsv", "/result.json")]
    for path in ("", "api/desk", "api/wall", "games/1/", *tournament, *game):
        status, page = jury.fetch(path)
        assert (status, b"AKENRDI" in page, b"KAT" in page) == (200, False, False), path


def test_anonymising_an_entrant_reaches_the_backups(host, kiosk, records, data):
    create(records)
    import_points(records, {1: (32, 0), 2: (28, 0)})
    kiosk.upkeep.schedule.back_up()

    def in_backups(name):
        archives = [ZipFile(path) for path in data.backups.glob("*.zip")]
        return any(name in each.read(data.store.name) for each in archives)

    assert in_backups(b"Test An")
    for entrant in (1, 5):
        assert host(f"1/entrants/{entrant}/forget", sure="on")[0] == 200
    assert [in_backups(name) for name in (b"Test An", b"Test Els", b"Test Bert")] == [
        False,
        False,
        True,
    ]
    assert "Table 1" in host("1/standings")[1]
