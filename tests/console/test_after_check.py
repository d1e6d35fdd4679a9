"""The after-check by score sheet, in Chromium. On the first rack KAT scores 12 and TAFEL 28."""

import json

import pytest
from playwright.sync_api import expect

from kiosk.club.records import open_records
from kiosk.engine import commands
from kiosk.engine.judging import Slip
from kiosk.engine.standings import standings
from kiosk.exchange.game_import import Intake, import_game
from kiosk.hall.requests import StartGame
from kiosk.settings import Settings
from kiosk.slips.sheet_code import sheet_code
from tests import tournaments
from tests.browsing import assert_accessible, console_page
from tests.clubs import add_members
from tests.console.jurors import do, first_turn_collected, next_turn
from tests.running import Client
from tests.support import ROOT, slip


@pytest.fixture
def kiosk(data):
    """A finished game, judged on paper: players 1 and 2 have 28 + 22, and player 3 has 12 + 22."""
    with first_turn_collected(data) as kiosk:
        on_paper = {2: 28, 1: 28, 3: 12}
        do(
            kiosk,
            *(commands.EnterSlip(1, who, Slip(paper_points=on_paper[who])) for who in on_paper),
        )
        next_turn(kiosk)
        do(kiosk, *(commands.EnterSlip(2, who, Slip(paper_points=22)) for who in on_paper))
        do(kiosk, commands.LayWord(2, slip("SLA M8 V").move), commands.EndGame())
        do(kiosk, commands.FinishGame())
        yield kiosk


@pytest.fixture
def page(kiosk):
    with console_page(kiosk) as page:
        page.get_by_role("link", name="After-check", exact=True).click()
        says(page, "Type your name")
        page.keyboard.type("Chair\n")
        says(page, "Type the total")
        yield page


def says(page, text):
    expect(page.locator("#verdict")).to_contain_text(text)


def results(kiosk):
    return {each.player: (*each.points, each.total) for each in standings(kiosk.hall.jury.game(1))}


def read_out(kiosk):
    return [(each.player, each.turn, each.reason) for each in kiosk.hall.wall().welcome.corrections]


def test_a_name_that_is_typed_while_the_first_sheet_loads_stays_whole(kiosk):
    with console_page(kiosk) as page:
        held = []
        page.route("**/after-check/api/1/**", lambda route: held.append(route), times=1)
        with page.expect_request("**/after-check/api/1/**"):
            page.goto(kiosk.url + "after-check/")
        page.keyboard.type("Ch")
        held[0].continue_()
        says(page, "Type your name")
        page.keyboard.type("air\n")
        says(page, "Type the total")
        expect(page.locator("#author")).to_have_value("Chair")
        expect(page.locator("[name=total]")).to_be_focused()


def test_totals_that_agree_are_ticked_one_after_the_other_during_the_next_game(kiosk, page):
    do(kiosk, StartGame())
    page.keyboard.type("50\n50\n")
    says(page, "The sheet of player 2 is checked")
    expect(page.locator("#sheets h2")).to_have_text("Still to check: 1 of 3")
    # Player 3 counted on wrongly. Enter never accepts that, however often it is pressed.
    page.keyboard.type("44\n")
    says(page, "The sheet says 44, and the kiosk has 34")
    assert_accessible(page)
    page.keyboard.type("\n\n")
    says(page, "press F8")
    page.keyboard.press("F8")
    expect(page.locator("#sheets h2")).to_have_text("All sheets are checked")
    expect(page.locator("#sheets s")).to_have_text("44")
    game = kiosk.hall.jury.game(1)
    assert ({each.author for each in game.checked_sheets.values()}, game.corrections) == (
        {"Chair"},
        (),
    )


def test_lines_are_mended_and_only_corrections_are_read_out(kiosk, page):
    page.keyboard.type("12\n")
    says(page, "Go down the lines")
    page.keyboard.type("12ka\n")
    expect(page.locator("#sheet")).to_contain_text("Wrong sum")
    # What was typed outlives a reload, and nothing is stored yet.
    page.reload()
    expect(page.locator("#sheet")).to_contain_text("KAT")
    assert results(kiosk)[1] == (28, 22, 50)
    page.keyboard.type("12\n")
    says(page, "Go down the lines")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("F7")
    page.keyboard.press("Enter")
    says(page, "The lines make 12")
    page.keyboard.press("Enter")
    says(page, "player 1 is checked")

    # A word that the list lacks, and a change for which the kiosk knows no reason.
    page.keyboard.type("\n28fatel h8 h\n")
    page.get_by_role("button", name="Accept").click()
    says(page, "Turn 1")
    page.keyboard.type("0\n")
    says(page, "Say why the points of turn 2 change")
    page.keyboard.type("Copied\n")
    says(page, "The lines make 28")
    page.keyboard.press("Enter")
    says(page, "player 2 is checked")
    assert results(kiosk) == {1: (12, 0, 12), 2: (28, 0, 28), 3: (12, 22, 34)}
    assert read_out(kiosk) == [
        (1, 1, "Wrong sum"),
        (1, 2, "Handed in late"),
        (2, 2, "Slip judged again"),
    ]


def test_a_scanned_sheet_opens_and_a_new_one_is_filled_in_or_keeps_its_total(kiosk, page):
    kiosk.hall.camera_records.pictures_of(1).folder.mkdir(parents=True)
    picture = kiosk.hall.camera_records.pictures_of(1).path(2, 3)
    picture.write_bytes((ROOT / "docs" / "box.png").read_bytes())
    kiosk.hardware.scan(sheet_code(3))
    expect(page.locator("#name")).to_have_text("Player 3")
    assert [row.locator("img").count() for row in page.locator("#sheet tbody tr").all()] == [0, 1]

    page.keyboard.type(f"{sheet_code(8)}\n")
    expect(page.locator("#standing")).to_contain_text("new player")
    page.keyboard.type("34\n")
    says(page, "Go down the lines")
    page.keyboard.type("12ka\n22+")
    says(page, "The lines make 34")
    page.keyboard.press("Enter")
    says(page, "player 8 is checked")

    page.keyboard.press("Escape")
    page.keyboard.type("9\n")
    expect(page.locator("#name")).to_have_text("Player 9")
    page.keyboard.type("40")
    page.keyboard.press("F9")
    says(page, "player 9 is checked")
    assert (results(kiosk)[8], results(kiosk)[9]) == ((12, 22, 34), (None, None, 40))
    assert read_out(kiosk) == []


def test_a_tournaments_game_of_only_words_is_filled_in_by_table(kiosk, data):
    with open_records(data, Settings()) as records:
        add_members(records, "An Claes", "Bert Maes")
        tournaments.create(records)
        words = tournaments.file(tournaments.GAMES[1])
        game, _preview = import_game(records, Intake(words, tournament=1))
        assert tournaments.standings(records).overall == []
        client = Client(kiosk.url)
        client.log_in(kiosk.pin)

        def save(**draft):
            body = json.dumps({"author": "Chair"} | draft).encode()
            route = f"after-check/api/{game}/save"
            return json.loads(client.fetch(route, body, Content_Type="application/json")[1])["text"]

        save(player=2, total="30", total_stands=True)
        save(player=4, lines={1: {"word": "TAFEL", "square": "H8", "direction": "H"}})
        assert save(player=9, total="30") == "Nobody sat at table 9 in this game."
        overall = tournaments.standings(records).overall
        assert tournaments.places(overall) == [(1, "Bert", 30), (2, "Dirk", 28)]
        assert records.replay(game).members == {}
        save(player=3, total="0")
        assert tournaments.standings(records).overall == overall
        assert json.loads(client.fetch(f"after-check/api/{game}/sheets")[1])["unchecked"] == [1, 5]


def test_the_routes_need_the_login_and_name_what_is_wrong(kiosk):
    client = Client(kiosk.url)

    def save(**draft):
        body = json.dumps({"player": 1, "author": "Chair"} | draft).encode()
        status, answer = client.fetch(
            "after-check/api/1/save", body, Content_Type="application/json"
        )
        return status, json.loads(answer)["text"]

    assert (client.fetch("after-check/1/")[0], save()[0]) == (401, 401)
    client.log_in(kiosk.pin)
    assert save(author="") == (409, "Give your name first.")
    assert save(total="5o") == (400, '"5o" is no number.')
    assert save(player=0) == (409, "A player's number is 1 to 9999.")
    assert save(lines={7: {}}) == (409, "That rack is not part of this game.")
    assert kiosk.hall.jury.game(1).checked_sheets == {}
    do(kiosk, StartGame())
    assert client.fetch("after-check/2/")[0] == 400
    assert b'data-game="1"' in client.fetch("after-check/")[1]
