"""Who is not on the website, and which files an export may replace."""

import re
from dataclasses import replace

import pytest

from kiosk.engine import commands
from kiosk.paper.publishing import season_file
from kiosk.paper.website import website
from kiosk.store.members import Member, Status
from tests.clubs import TOPS, add_members, club_table, evening, play, store, with_settings


def pages(records, naming):
    files = website(records, None, naming)
    html = {name: content.decode() for name, content in files.items() if name.endswith(".html")}
    # A replay's move tables are random digits and letters, in which anything short can occur.
    return {name: re.sub(r'"(gaps|key|id)": "[^"]*"', "", page) for name, page in html.items()}


@pytest.mark.parametrize("naming", ["names", "initials", "numbers"])
def test_a_member_who_is_kept_off_is_on_no_page(records, naming):
    add_members(records, "An Claes", "Bert Maes", club="Ronse", category="A")
    typed = club_table(records, day="2025-09-01")
    typed.do(commands.EnterPlayer(777, "Xenia Quist"))
    typed.collect("TAFELSK")
    typed.enter(777, "KAT H8 H")
    typed.lay("KAT H8 H")
    store(records, typed)
    xenia = Member(0, 777, "Xenia Quist", "Zottegem", "Zenith", on_website=False)
    (xenia_id,) = records.register.save([xenia])
    play(records, {1: 28, 2: 12, 777: 32}, first_drawer=xenia_id)
    play(records, {1: 32, 2: 32, 777: 32}, day="2025-10-08")
    site = pages(records, naming)
    for name, page in site.items():
        assert not re.findall(r"Xenia|Quist|X\.Q|777|Zottegem|Zenith", page), name
    assert set(re.findall(r"member-\d", " ".join([*site, *site.values()]))) == {
        "member-1",
        "member-2",
    }
    assert re.findall(r'<tr><td class="number">(\d)', site["index.html"])[:2] == ["2", "3"]
    assert b"Xenia Quist" in season_file(records, None, "standings.csv")


def test_no_mean_reveals_the_result_of_a_member_who_is_kept_off(records):
    add_members(records, "An", club="Ronse")
    add_members(records, "Bert", club="Gent")
    add_members(records, "Xenia", club="Ronse", on_website=False)
    sites = []
    for points in (20, 25):
        game = evening(records, {1: TOPS, 2: (10, 0, 0, 0), 3: (points, 0, 0, 0)})
        shown = pages(records, "names")
        both = shown[f"game-{game}.html"] + shown["member-1.html"]
        sites.append(re.sub(r"-\d\.html|Game \d", "", both).splitlines())
        records.catalogue.delete(game)
    assert sites[0] == sites[1]


@pytest.mark.parametrize("rank_guests", [False, True])
def test_a_guest_has_no_page(records, rank_guests):
    add_members(records, "An")
    _dirk, els = add_members(records, "Dirk", "Els", status=Status.GUEST)
    play(records, {1: 28, 2: 32, 3: 12})
    records.register.save([replace(els, status=Status.FORMER)])
    site = pages(with_settings(records, rank_guests=rank_guests), "names")
    assert set(re.findall(r"member-\d", " ".join([*site, *site.values()]))) == {"member-1"}
    assert "Dirk" in site["game-1.html"]


@pytest.mark.parametrize("language", ["nl", "fy", "en"])
def test_the_wish_travels_with_the_list_of_members(records, cli, tmp_path, monkeypatch, language):
    monkeypatch.setenv("KIOSK_LANGUAGE", language)
    add_members(records, "An")
    add_members(records, "Bert", on_website=False)
    file, other = tmp_path / "members.csv", ("--data", tmp_path / "other")
    cli("players", "export", "--out", file)
    cli("players", "import", file, *other)
    file.write_text("Nr;Naam;Club\n2;Bert;Ronse")
    cli("players", "import", file, *other)
    listed = cli("players", "list", "--json", "--details", *other)[1]
    assert re.findall(r'"on_website": (\w+)', listed) == ["true", "false"]


@pytest.mark.parametrize("name", ["index.html", "games.html", "style.css"])
def test_an_export_replaces_no_file_of_the_clubs_own_site(records, cli, tmp_path, name):
    (site := tmp_path / "site").mkdir()
    (site / name).write_text("Our own")
    status, _output, problem = cli("season", "website", "--out", site)
    assert (status, name in problem) == (2, True)
    assert {each.name: each.read_text() for each in site.iterdir()} == {name: "Our own"}


def test_an_export_removes_only_its_own_stale_pages(records, cli, tmp_path):
    site = tmp_path / "site"
    cli("season", "website", "--out", site)
    current, page = {each.name for each in site.iterdir()}, (site / "index.html").read_text()
    kept = {"game-1 - kopie.html": page, "member-of-the-year.html": page, "game-2.html": "Our own"}
    for name, text in (kept | {"member-1-game-1.html": page, "seating.html": page}).items():
        (site / name).write_text(text)
    assert cli("season", "website", "--out", site)[0] == 0
    assert {each.name for each in site.iterdir()} == current | kept.keys()
