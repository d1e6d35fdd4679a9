"""The secretary's pages, on a running kiosk."""

import io
import subprocess
import sys
import zipfile
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from kiosk.console.club.drafts import Drafts
from kiosk.slips.code import SlipCode
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError
from tests.browsing import assert_accessible, console_page
from tests.clubs import add_members, pdf_text, play, standings_of
from tests.running import Client, simulated_kiosk
from tests.support import ROOT


@pytest.fixture
def kiosk(records, data):
    add_members(records, "An Claes", "Bert <b>Maes</b>")
    play(records, {1: 32, 2: 12, 7: 28})
    with simulated_kiosk(data) as kiosk:
        yield kiosk


@pytest.fixture
def secretary(kiosk):
    client = Client(kiosk.url)
    client.log_in(kiosk.pin)

    def ask(path, **form):
        status, body = client.fetch(f"club/{path}", urlencode(form).encode() if form else None)
        return status, body if body.startswith((b"%PDF", b"PK")) else body.decode()

    return ask


def upload(page, field, text):
    file = {"name": f"{field}.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    page.set_input_files(f"[name={field}]", file)


def test_a_secretarys_evening(kiosk, records):
    with console_page(kiosk) as page:
        page.goto(kiosk.url + "club/members/import")
        upload(page, "file", "Nr;Naam\n3;Renée Vos\n3;Dirk Bos")
        page.get_by_role("button", name="Preview").click()
        expect(page.get_by_role("alert")).to_contain_text("file.csv, line 3: Number 3 is given to")
        upload(page, "file", "Nr;Naam\n3;Renée Vos\n1;An De Clercq")
        page.get_by_role("button", name="Preview").click()
        question = page.get_by_role("group", name="Number 1 was An Claes")
        expect(question.get_by_label("A new person")).to_be_checked()
        question.get_by_label("The same person").check()
        assert records.roster.member(3) is None
        page.get_by_role("button", name="Save all").click()
        expect(page.get_by_role("link", name="Renée Vos")).to_be_visible()
        assert records.register.with_id(1).name == "An De Clercq"

        page.get_by_role("link", name="Attendance").click()
        page.get_by_label("Scan a slip").fill(str(SlipCode(3, 14)))
        page.keyboard.press("Enter")
        expect(page.get_by_label("Renée Vos")).to_be_checked()
        page.get_by_label("Bert").check()
        expect(page.locator("#summary")).to_contain_text("2 players are present. Bert <b>Maes</b>")
        assert [member.number for member in records.roster.present()] == [2, 3]
        assert_accessible(page)

        page.goto(kiosk.url + "club/games/import")
        upload(page, "game", "Beurt;Trekking;Woord;Coord;HV\n1;TAFELSK;TAFELS;H8;H")
        upload(page, "slips", "Beurt;Speler;Woord;Coord;HV\n1;3;KTA;H8;H")
        page.get_by_role("button", name="Preview").click()
        page.get_by_role("radiogroup", name="KTA").get_by_label("Accept").check()
        page.get_by_label("Date").fill("2025-11-05")
        expect(page.get_by_role("group", name="own numbers")).to_contain_text("3 Renée Vos")
        page.get_by_label("Yes: the game counts").check()
        assert_accessible(page)
        page.get_by_role("button", name="Save the game").click()
        expect(page.get_by_role("row", name="Renée Vos")).to_contain_text("37.50%")

        page.get_by_role("link", name="Season").click()
        assert_accessible(page)
        page.get_by_role("link", name="Renée Vos").click()
        expect(page.locator("circle.own")).to_have_count(1)
        assert_accessible(page)


def test_correcting_the_past(kiosk, records):
    with console_page(kiosk) as page:
        page.goto(kiosk.url + "club/members/1")
        page.get_by_label("Name").fill("Nieuwe Nele")
        page.get_by_label("Category").fill("B")
        page.get_by_label("Keep off the website").check()
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("alert")).to_contain_text("The results of An Claes would go")
        page.get_by_label("The same person").check()
        page.get_by_role("button", name="Save").click()
        assert records.roster.member(1) == Member(1, 1, "Nieuwe Nele", "", "B", on_website=False)

        page.goto(kiosk.url + "club/games/1/players")
        assert standings_of(records, category="B") == []
        page.get_by_label("Nieuwe Nele was not “member” but “member, B”").check()
        page.get_by_role("button", name="Save").click()
        assert standings_of(records, category="B") == [(1, "Nieuwe Nele", 1, 100)]

        page.goto(kiosk.url + "club/games/import")
        upload(page, "game", "Beurt;Trekking;Woord;Coord;HV\n1;TAFELSK;TAFELS;H8;H")
        upload(page, "slips", "Beurt;Speler;Woord;Coord;HV\n1;1;TAFEL;H8;H")
        page.get_by_role("button", name="Preview").click()
        page.get_by_label("This is a corrected copy").check()
        page.get_by_label("Yes: the game counts").check()
        page.get_by_label("Date").fill("2025-10-01")
        assert_accessible(page)
        page.get_by_role("button", name="Save the game").click()
        assert standings_of(records, category="B") == [(1, "Nieuwe Nele", 1, 87.5)]
        assert kiosk.hall.game is None

        page.locator("summary", has_text="Delete this game").click()
        page.get_by_label("I know that this cannot be undone").check()
        page.get_by_role("button", name="Delete this game").click()
        expect(page.locator("main")).to_contain_text("No games in this season.")


def test_every_page_needs_the_login_and_keeps_a_name_text(kiosk, secretary):
    named = ["", "members", "members/2", "games/1", "games/1/players", "season", "season/rota"]
    for path in [*named, "season/statistics", "print", "games", "games/import", "members/import"]:
        assert Client(kiosk.url).fetch(f"club/{path}")[0] == 401
        status, page = secretary(path)
        assert (status, "<b>Maes" in page) == (200, False), path
        assert path not in named or "Bert &lt;b&gt;Maes" in page


def test_documents_come_from_a_worker(secretary):
    (slips,) = pdf_text(secretary("print/slips.pdf?players=1&turns=1-2&names=on")[1])
    assert slips.count("An Claes") == 2
    assert secretary("print/slips.pdf?players=two&turns=1")[0] == 400
    assert "An Claes 32" in pdf_text(secretary("games/1/ranking.pdf")[1])[0]
    with zipfile.ZipFile(io.BytesIO(secretary("season/website.zip")[1])) as website:
        assert b"A.C." in website.read("index.html")


def test_what_cannot_be_done_is_told(secretary):
    for path, form, status, sentence in (
        ("members/9", {}, 404, "does not exist"),
        ("games/9", {}, 400, "There is no game of duplicate 9."),
        ("games/1/label", {"day": "31-02", "title": ""}, 400, "is no date"),
        ("games/1/players", {"7": "1"}, 400, "Players 1 and 7 cannot be the same member."),
        ("guest", {"number": "1", "name": "Gast"}, 400, "Number 1 belongs to An Claes."),
        ("api/present", {"text": "55"}, 400, "No member has number 55."),
        ("games/1/delete", {"other": "1"}, 400, "you are sure"),
        ("games/1/label", {"day": "2162-10-01", "title": ""}, 400, "in the year 2162"),
        ("members/1/forget", {"other": "1"}, 400, "you are sure"),
        ("members/import/save", {"token": "old"}, 400, "has expired"),
        ("season?year=99999999999999999999", {}, 200, "Season 2025-2026"),
    ):
        answer = secretary(path, **form)
        assert (answer[0], sentence in answer[1]) == (status, True), path


def test_changing_members_and_games(kiosk, records, secretary):
    fields = {"club": "Ronse", "category": "", "status": "active"}
    status, page = secretary("members", number=2, name="Cas Vos", **fields)
    assert (status, 'value="Cas Vos"' in page) == (400, True)
    secretary("members", number=7, name="Cas Vos", **fields)
    secretary("season/link", now=1)
    secretary("members/3", number=4, name="Cas De Vos", **fields)
    secretary("guest", number=9, name="Dirk Bos")
    secretary("present", who="last")
    assert [(each.number, each.status) for each in records.roster.present()][2:] == [
        (4, Status.ACTIVE),
        (9, Status.GUEST),
    ]
    secretary("games/1/label", day="2024-10-01", title="Cup", counts="on")
    assert [each.member.name for each in records.season(2024).performances][:2] == [
        "An Claes",
        "Cas De Vos",
    ]
    secretary("members/1/forget", sure="on")
    assert (records.roster.member(1), kiosk.hall.game.names[1]) == (None, "")


def test_a_stored_game_is_played_again(kiosk, secretary):
    assert secretary("games/1/again", now=1)[0] == 200
    assert [(turn.rack, turn.move.word) for turn in kiosk.hall.game.script] == [
        ("TAFELSK", "TAFELS")
    ]
    assert secretary("games/1/again", now=1)[0] == 400
    assert "in play" in secretary("games")[1]
    assert "not finished yet" in secretary("games/2")[1]


def test_a_draft_is_saved_once_and_old_ones_are_dropped():
    drafts = Drafts()
    oldest, *_others, newest = [drafts.keep(number) for number in range(4)]
    saved = []

    def save(number):
        saved.append(number)
        return f"/{number}"

    assert [drafts.save_once(newest, save) for _click in range(2)] == ["/3", "/3"]
    with pytest.raises(KioskError, match="expired"):
        drafts.save_once(oldest, save)
    assert saved == [3]


def test_the_kiosk_starts_without_the_libraries_that_it_does_not_use_itself():
    libraries = {"openpyxl", "reportlab", "rich"}
    probe = f"import sys, kiosk.cli.run, kiosk.console.app; print(*{libraries} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT).split() == []
