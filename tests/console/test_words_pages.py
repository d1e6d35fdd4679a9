import json
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kiosk.club.rulings import club_rulings
from kiosk.console.words.import_jobs import ImportJobs
from kiosk.engine import commands
from kiosk.hall.requests import StartGame, Typed
from kiosk.support.errors import KioskError
from kiosk.words.importing import NewList, import_list
from kiosk.words.library import Library
from kiosk.words.options import ReadingOptions
from tests.browsing import assert_accessible, console_page
from tests.console.jurors import at_the_desk, do
from tests.running import Client, simulated_kiosk


@pytest.fixture
def kiosk(data):
    with simulated_kiosk(data) as running:
        yield running


def choose(page, field, name, text):
    page.set_input_files(f"[name={field}]", {"name": name, "mimeType": "", "buffer": text.encode()})


def look_up(page, search, text):
    page.check(f"[value={search}]")
    page.fill("[name=text]", text)
    page.keyboard.press("Enter")


def test_a_club_imports_uses_updates_and_consults_its_list(kiosk, data):
    with console_page(kiosk) as page:
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(kiosk.url + "words/lists")
        choose(page, "list", "swl.csv", "kat;poes\nen;plus\ntak;twijg\nzee;<i>water</i>\n")
        page.fill("[name=name]", "SWL 2026")
        page.select_option("[name=binds_up_to]", "13")
        page.click("text=Import the list")
        expect(page.get_by_role("alert")).to_contain_text("more than one column")
        page.click("text=More choices")
        assert_accessible(page)
        page.fill("[name=column]", "a")
        page.click("text=Import the list")
        expect(page.locator("#report")).to_contain_text("Taken: 4 words")
        expect(page.locator("#report")).to_contain_text("<i>water</i>")

        choose(page, "additions", "2027.txt", "+vis\n-zee\n")
        page.click("text=Update the list")
        expect(page.locator("#report")).to_contain_text("Added: 1. Removed: 1.")
        assert_accessible(page)
        page.click("text=Use this list")
        expect(page.locator(".in-use")).to_contain_text("SWL 2026")
        assert Library(data).open(kiosk.hall.snapshot.settings.game.words).pin.binds_up_to == 13

        page.click("nav.tabs >> text=Look up")
        look_up(page, "word", "zee")
        expect(page.get_by_role("status")).to_contain_text("not in the binding list")
        look_up(page, "anagram", "ak?")
        expect(page.locator(".found li")).to_have_text(["KAT", "TAK"])
        assert_accessible(page)
        assert page.request.get(kiosk.url + "words/two-letters.pdf").body().startswith(b"%PDF")

        page.click("nav.tabs >> text=rulings")
        page.fill("[name=word]", "zee")
        page.keyboard.press("Enter")
        page.click("#rulings >> text=Reverse")
        page.keyboard.type("Jury\tNot in Van Dale\n")
        expect(page.locator("#rulings")).to_contain_text("Not in Van Dale")
        assert_accessible(page)
        assert "ZEE;refused" in page.request.get(kiosk.url + "words/rulings.csv").text()
        page.click("#rulings >> text=Forget")
        expect(page.locator("main")).to_contain_text("no rulings yet")


def test_the_pages_need_a_login_and_take_no_path_for_a_list(kiosk, words_file, monkeypatch):
    monkeypatch.chdir(words_file.parent)
    client = Client(kiosk.url)
    assert client.fetch("words/?text=kat")[0] == 401
    client.log_in(kiosk.pin)
    assert client.fetch("words/lists/default/words.txt")[0] == 200
    assert client.fetch("words/lists/words.txt/words.txt")[0] == 404
    status, answer = client.fetch("words/api/import", b"name=club")
    assert status == 400
    assert "file" in json.loads(answer)["text"]


def test_one_import_at_a_time_and_one_that_dies_says_so():
    jobs = ImportJobs()
    jobs.start(sys.exit)
    with pytest.raises(KioskError, match="Another list"):
        jobs.start(print)
    while not jobs.latest.has_ended:
        time.sleep(0.02)
    assert "could not finish" in jobs.latest.problem


def test_guesses_an_official_list_and_its_replacement(kiosk, data):
    with console_page(kiosk) as page:
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(kiosk.url + "words/?text=amsterdam")
        expect(page.get_by_role("status")).to_contain_text("a name: Amsterdam")
        page.keyboard.press("F6")
        expect(page.get_by_role("status")).to_contain_text("the club has accepted it")
        look_up(page, "word", "snaftje")
        page.click("button:has-text('Refuse')")
        expect(page.get_by_role("status")).to_contain_text("the club has refused it")

        import_list(data, NewList("SWL", {Path("old.txt"): b"kat\n"}, binds_up_to=13))
        page.goto(kiosk.url + "words/lists")
        choose(page, "list", "new.txt", "snaftje\n" + "mee-eten\n" * 20)
        page.fill("[name=name]", "swl")
        page.click("text=Import the list")
        expect(page.get_by_role("alert")).to_contain_text("only 1 word from 21 lines")
        assert list(Library(data).open("swl").lexicon) == ["KAT"]
        page.click("text=Go on anyway")
        expect(page.locator("#overruled th[scope=row]")).to_have_text(["AMSTERDAM", "SNAFTJE"])
        assert Library(data).open("swl").pin.binds_up_to == 13

        page.click("text=Use this list")
        page.goto(kiosk.url + "words/rulings")
        page.click("tr:has-text('AMSTERDAM') >> text=Give again")
        page.keyboard.press("Enter")
        expect(page.locator("#rulings s")).to_have_text(["refused"])


def test_the_jury_rules_on_all_words_of_a_paper_game_and_the_club_remembers(kiosk, data):
    game = "Beurt;Trekking;Woord;Coord;HV\n1;TAFELSK;KASTELF;H8;H\n"
    slips = "Beurt;Speler;Woord;Coord;HV\n1;1;KTA;H8;H\n1;2;ALKST;H8;H\n1;3;LEA;H8;H\n"
    with console_page(kiosk) as page:
        page.goto(kiosk.url + "club/games/import")
        choose(page, "game", "game.csv", game)
        choose(page, "slips", "slips.csv", slips)
        page.click("text=Preview")
        expect(page.get_by_label("LEA", exact=True)).to_contain_text("a name: Lea")
        for word, ruling in (("KTA", "good"), ("ALKST", "wrong"), ("LEA", "wrong")):
            page.check(f"[name={word}][value={ruling}]")
        page.check("[name=KASTELF]")
        page.fill("[name=day]", "2025-10-01")
        page.click("text=Save the game")
        page.wait_for_url("**?saved")
    remembered = {each.word: each.accepted for each in club_rulings(data)}
    assert remembered == {"KTA": True, "ALKST": False, "LEA": False, "KASTELF": True}


def test_the_desk_takes_a_joined_word_as_it_is_written(data):
    import_list(data, NewList("own", {Path("a.txt"): b"mama's\n"}, ReadingOptions(joined=True)))
    with simulated_kiosk(data, words="own") as kiosk:
        do(kiosk, StartGame(), Typed("MAMASEN"), commands.StartClock(1), commands.EndTime(1))
        with at_the_desk(kiosk) as juror:
            juror.type("1\n")
            juror.box("word").fill("mama's")
            juror.box("square").fill("H8")
            juror.box("direction").fill("H")
            juror.sees("MAMAS H8 H")
            juror.press("Enter")
            juror.has_filed({(1, 1): "MAMAS H8 H"})
        assert kiosk.hall.game.turns[0].verdicts[1].points == 24
