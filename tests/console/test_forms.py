"""What holds for every form: it is sent once, and a refusal comes back on the form's own page."""

import io
import time
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from kiosk.club.records import open_records
from kiosk.hall.requests import StartGame
from kiosk.settings import Settings
from kiosk.store.entrants import Entrants
from kiosk.store.members import Status
from kiosk.store.tournaments import Tournaments
from kiosk.support.files import MEGABYTE
from tests.browsing import console_page
from tests.clubs import add_members, play
from tests.console.jurors import do
from tests.running import Client, simulated_kiosk

GAME = b"turn,rack,word,square,direction\n1,SLAENRD,LAND,H8,H\n"


@pytest.fixture
def records(data):
    with open_records(data, Settings()) as opened:
        add_members(opened, "An Claes")
        add_members(opened, "Bert Maes", status=Status.FORMER)
        play(opened, {1: 32, 2: 12})
        yield opened


@pytest.fixture
def kiosk(records, data):
    with simulated_kiosk(data) as kiosk:
        yield kiosk


@pytest.fixture
def client(kiosk):
    client = Client(kiosk.url)
    client.log_in(kiosk.pin)
    return client


def post(client, path, **form):
    status, body = client.fetch(path, urlencode(form).encode())
    return status, body.decode()


def listed(records):
    return [(each.number, each.name, each.status) for each in records.register.named()]


def click_twice(page, name, records):
    """The store is kept busy, so that the second click comes before the answer to the first."""
    button = page.get_by_role("button", name=name, exact=True)
    with records.database.writing():
        button.evaluate("button => [0, 100].map((wait) => setTimeout(() => button.click(), wait))")
        time.sleep(0.3)


def test_a_double_click_saves_once_and_says_so(kiosk, records):
    with console_page(kiosk) as page:
        page.goto(kiosk.url + "club/games/import")
        page.set_input_files("[name=game]", {"name": "g", "mimeType": "text/csv", "buffer": GAME})
        page.get_by_role("button", name="Preview").click()
        page.get_by_label("Date").fill("2025-10-08")
        click_twice(page, "Save the game", records)
        expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
        assert len(records.catalogue.entries()) == 2

        page.goto(kiosk.url + "club/tournaments")
        page.get_by_label("Name").fill("Open")
        click_twice(page, "Continue", records)
        expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
        assert len(Tournaments(records.database).all()) == 1


def test_a_reload_after_a_restart_does_not_restore_or_shut_down_again(kiosk, client):
    backup, run_id = kiosk.upkeep.schedule.back_up().name, kiosk.upkeep.shutdown.run_id
    for path in (f"upkeep/restore/{backup}", "upkeep/switch-off"):
        assert f'name="run" value="{run_id}"' in client.fetch(path)[1].decode()
        assert post(client, path, run="earlier")[0] == 200
    assert not kiosk.upkeep.shutdown.restart_wanted.is_set()


def test_a_wrong_range_can_be_corrected_where_it_was_typed(kiosk):
    with console_page(kiosk) as page:
        page.goto(kiosk.url + "club/print")
        page.get_by_label("Turns").fill("1-x")
        page.get_by_label("Kind of slip").select_option("camera")
        page.get_by_label("With the members' names").uncheck()
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("1-x")
        expect(page.get_by_label("Turns")).to_have_value("1-x")
        expect(page.get_by_label("Kind of slip")).to_have_value("camera")
        expect(page.get_by_label("With the members' names")).not_to_be_checked()


def test_every_refused_form_comes_back_on_its_own_page(client):
    post(client, "club/tournaments", name="Open", day="2025-10-08", games=1)
    post(client, "club/tournaments/1/entrants", table=1, name="Cas", club="")
    for path, form, on_the_page in [
        ("club/print/sheets.pdf?players=9-x", None, 'value="9-x"'),
        ("club/tournaments/1/cards.pdf?tables=9-x", None, 'value="9-x"'),
        ("club/games/1/label", {"day": "0025-10-01", "title": "Cup"}, 'value="Cup"'),
        ("club/games/1/delete", {}, "Delete this game"),
        ("club/members/1/forget", {}, 'value="An Claes"'),
        ("club/tournaments", {"name": "Cup", "day": "", "games": "x"}, 'value="Cup"'),
        ("club/tournaments/1/import", {"sheet": "Blad2"}, 'value="Blad2"'),
        ("club/tournaments/1/games/1", {}, "Fix the racks beforehand"),
        ("club/tournaments/1/delete", {}, "Delete this tournament"),
        ("club/tournaments/1/entrants/reseat", {}, "Add an entrant"),
        ("club/tournaments/1/entrants/1/delete", {}, "Penalty points"),
        ("club/tournaments/import/save", {"token": "old"}, "A new tournament"),
        ("classic/games", {}, "A GCG file"),
        ("upkeep/upload", {}, "Make one now"),
        ("upkeep/switch-off", {}, "Shut the kiosk down now"),
        ("words/", {"word": "1", "ruling": "accepted"}, 'name="search"'),
    ]:
        status, body = client.fetch(path, None if form is None else urlencode(form).encode())
        assert status == 400, path
        assert '<p class="reply refused" role="alert">' in body.decode(), path
        assert on_the_page in body.decode(), path


def test_logging_in_leads_to_the_page_that_was_asked_for(kiosk):
    def log_in(pin):
        page.get_by_label("PIN").fill(pin)
        page.get_by_role("button", name="Log in").click()

    with console_page(kiosk) as page:
        # A page that polls would go to the login by itself, in the middle of the test's own steps.
        page.goto("about:blank")
        page.route("**/api/**", lambda route: route.abort())
        page.context.clear_cookies()
        page.goto(asked := kiosk.url + "words/?text=caf%C3%A9&search=word")
        log_in("1")
        log_in(kiosk.pin)
        expect(page).to_have_url(asked)

        page.goto(asked := kiosk.url + "club/")
        page.context.clear_cookies()
        page.get_by_role("button", name="All members").click()
        log_in(kiosk.pin)
        expect(page).to_have_url(asked)


def test_logging_in_leads_only_to_the_consoles_own_pages(kiosk):
    whole = kiosk.url + "club/"
    with console_page(kiosk) as page:
        for target in (whole, whole.removeprefix("http:"), "/\\club/", "/logout", "/club/\n"):
            form = {"pin": kiosk.pin, "next": target}
            answer = page.request.post(kiosk.url + "login", form=form, max_redirects=0)
            assert answer.headers["location"] == "/"


def test_a_guest_may_take_a_former_members_number(client, records):
    assert "former member" in post(client, "club/api/present", text=2)[1]
    assert post(client, "club/guest", number=2, name="Cas Vos")[0] == 200
    assert listed(records)[1:] == [(2, "Cas Vos", "guest"), (0, "Bert Maes", "former")]
    assert records.catalogue.result(records.catalogue.entry(1)).scores[1].member == 2


def test_a_former_member_returns_as_a_guest(client, records):
    post(client, "club/guest", number=2, name="Bert Maes")
    assert listed(records)[1:] == [(2, "Bert Maes", "guest")]
    assert [each.id for each in records.roster.present()] == [2]


def test_a_name_is_listed_twice_only_for_someone_else(client, records):
    for _time in range(2):
        assert post(client, "club/guest", number=3, name="Renée Vos")[0] == 200
    again = {"number": 4, "name": "VOS, Renee", "club": "", "category": "", "status": "guest"}
    for path in ("club/guest", "club/members"):
        status, page = post(client, path, **again)
        assert status == 400
        assert "Renée Vos is on the list already (guest, number 3)" in page
        assert 'name="namesake"' in page
    assert len(listed(records)) == 3
    assert post(client, "club/guest", namesake="on", **again)[0] == 200
    assert len(listed(records)) == 4


def test_an_entrant_gets_anothers_name_only_as_someone_else(client, records):
    post(client, "club/tournaments", name="Open", day="2025-10-08", games=1)
    entrants, fields = "club/tournaments/1/entrants", {"table": "", "club": "", "do": "change"}
    for name in ("Renée Vos", "Cas Maes"):
        assert post(client, entrants, name=name, **fields)[0] == 200
    for path in (entrants, f"{entrants}/2"):
        status, page = post(client, path, name="VOS, Renee", **fields)
        assert status == 400
        assert "Renée Vos is entered already (Table 1)" in page
        assert 'name="namesake"' in page
    assert post(client, entrants, name="Renee Vos", namesake="on", **fields)[0] == 200
    assert post(client, f"{entrants}/3", name="Renée Vos", **fields)[0] == 200
    names = [each.name for each in Entrants(records.database).of(1)]
    assert names == ["Renée Vos", "Cas Maes", "Renée Vos"]


def test_a_file_far_over_the_limit_is_refused_on_the_forms_own_page(client, monkeypatch):
    monkeypatch.setattr("kiosk.console.club.fields.LARGEST_TABLE", MEGABYTE)
    monkeypatch.setattr("kiosk.console.upkeep.backups.LARGEST_BACKUP", MEGABYTE)
    post(client, "club/tournaments", name="Open", day="2025-10-08", games=1)
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(bytes(4 * MEGABYTE)), "f")})
    multipart = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    for path in (
        "club/members/import",
        "club/games/import",
        "club/tournaments",
        "club/tournaments/1/import",
        "club/tournaments/1/games/1",
        "classic/games",
        "upkeep/upload",
    ):
        status, page = client.fetch(path, body, **multipart)
        assert status == 400, path
        assert b"The file is larger than 1 MB." in page, path
        assert b'type="file"' in page, path


def test_a_file_that_the_server_does_not_receive_gets_a_page_that_says_why(kiosk, monkeypatch):
    monkeypatch.setattr("kiosk.console.server.LARGEST_UPLOAD", MEGABYTE)
    file = {"name": "film", "mimeType": "video/mp4", "buffer": bytes(2 * MEGABYTE)}
    with console_page(kiosk) as page:
        for is_logged_in, reason in ((True, "far too large"), (False, "Log in with the PIN")):
            page.goto(kiosk.url + "club/members/import")
            page.set_input_files("[name=file]", file)
            if not is_logged_in:
                page.context.clear_cookies()
            page.get_by_role("button", name="Preview").click()
            expect(page.get_by_role("heading")).to_contain_text(reason)


def test_invisible_characters_are_dropped_from_what_is_typed(kiosk, client, records):
    name = "\ufeffCas Van\u00adden\u200bberg\u200e"
    assert post(client, "club/guest", number="\u202a3\u202c", name=name)[0] == 200
    assert records.register.with_number(3).name == "Cas Vandenberg"
    ruling = {"word": "KAS\u00adTELF", "ruling": "accepted", "by": name, "reason": name}
    assert "Cas Vandenberg" in post(client, "words/rulings", **ruling)[1]
    assert client.fetch("club/print/sheets.pdf?players=1%C2%AD-2")[0] == 200
    do(kiosk, StartGame())
    assert client.send(type="player", player="9\u200b", name=f"{name}\t")["answer"] == "done"
    assert kiosk.hall.game.names[9] == "Cas Vandenberg"

    with console_page(kiosk, permissions=["clipboard-read", "clipboard-write"]) as page:
        page.evaluate("text => navigator.clipboard.writeText(text)", "1\u200b2")
        page.locator("#slip [name=player]").press("Control+V")
        expect(page.locator("#slip [name=player]")).to_have_value("12")
