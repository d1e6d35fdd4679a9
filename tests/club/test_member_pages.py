"""A member's page of one game, and their best words."""

import html
import json
import re
from dataclasses import replace
from random import Random

import pytest

from kiosk.club.would_be_places import would_be_places
from kiosk.engine import commands
from kiosk.engine.game import Absence
from kiosk.engine.judging import Slip
from kiosk.engine.standings import places
from kiosk.paper.website import website
from kiosk.store.log import EventLog
from kiosk.words.library import Library
from tests.clubs import (
    CHAIR,
    MOVES,
    TOPS,
    add_members,
    after_check,
    club_table,
    enter_members,
    evening,
    evening_table,
    play,
    store,
)


def text_of(markup):
    without_pictures = re.sub(r"<svg.*?</svg>", "", markup, flags=re.DOTALL)
    text = html.unescape(re.sub(r"<[^>]*>", " ", without_pictures))
    return " ".join(text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "_").split())


def page(records, name="member-1-game-1.html"):
    return website(records, None, "names")[name].decode()


def turns_on(markup):
    return [text_of(each) for each in re.findall(r"<summary>(.*?)</summary>", markup, re.DOTALL)]


def losses_on(markup):
    return [int(number) for number in re.findall(r'href="#turn-(\d+)"', markup)]


@pytest.fixture
def game(records):
    add_members(records, "An", "Bert")
    enter_members(records, table := club_table(records, turn_limit=4), [1, 2])
    table.collect("TAFELSK")
    table.enter(1, "KAT H8 H")
    table.enter(2, "TAFELS H8 H")
    table.lay("TAFELS H8 H")
    table.collect("AEEENRD")
    table.do(commands.CancelTurn(table.turn.id))
    table.collect("LAENRDO")
    table.enter(1, "SAL M8 V")
    table.lay("SLA M8 V")
    table.collect("AKENRDO")
    table.enter(1, "EN K8 V")
    table.lay("KAT H6 V")
    table.do(commands.VoidTurn(table.turn.id, by=CHAIR))
    return store(records, table)


def test_each_turn_has_the_own_word_the_word_laid_and_the_top(records, game):
    markup = page(records)
    first, third, void = turns_on(markup)
    assert first.startswith("Turn 1 TAFELSK -20 Own word KAT H8 H 12 Word laid TAFELS H8 H 32 Top")
    assert re.search(r"Top KASTELF \w8 H \d+$", first)
    assert "-9 Own word SAL M8 V Not in the word list: SAL. 0 Word laid SLA M8 V 9" in third
    assert "AKENRDO Own word EN K8 V This turn counts for nobody. _" in void
    assert "Turn 2 The turn was cancelled." in text_of(markup)
    assert losses_on(markup) == [1, 3]
    drawn = re.findall(r'<path class="(own|laid|top)"[^>]*/><text[^>]*>(\w+)', markup)
    assert drawn[:3] == [("own", "KAT"), ("laid", "TAFELS"), ("top", "KASTELF")]


def test_a_correction_shows_without_its_author_or_reason(records, game):
    after_check(records, game, commands.AwardPoints(3, 1, 9))
    markup = page(records)
    assert "Points given by hand. 9" in turns_on(markup)[1]
    assert losses_on(markup) == [1]
    assert CHAIR.author not in markup
    assert CHAIR.reason not in markup


def test_only_a_known_shortfall_is_a_loss(records):
    add_members(records, "On paper", "Late", "Total", "Away")
    points = {1: (30, None, 0, 2), 2: (None, None, 1, 2), 3: [None] * 4, 4: (32, None, 6, 2)}
    table = evening_table(records, points)
    table.do(commands.GiveTotal(3, 40, by=CHAIR))
    table.do(commands.MarkAbsence(4, Absence(2, 2), by=CHAIR))
    store(records, table)
    pages = [page(records, f"member-{member}-game-1.html") for member in points]
    assert [losses_on(each) for each in pages] == [[2, 3, 1], [3], [], []]
    own = [re.search("Own word (.*) Word laid", turns_on(each)[1])[1] for each in pages]
    assert own == [
        "No slip was handed in. 0",
        "Absent. _",
        "Only the total is known. _",
        "Absent. _",
    ]
    assert "Only the points are known. 30" in turns_on(pages[0])[0]
    assert "Points 3 of 8 Percentage 37.50%" in text_of(pages[1])
    assert "Best words" not in page(records, "member-1.html")


def test_a_word_that_waits_for_a_ruling_is_no_zero(records):
    add_members(records, "An")
    table = club_table(records)
    pin = replace(table.game.word_list, binds_up_to=0)
    table.history = [replace(table.history[0], word_list=pin)]
    table.game = replace(table.game, word_list=pin)
    enter_members(records, table, [1])
    table.collect("TAFELSK")
    table.enter(1, MOVES[12])
    table.lay(MOVES[32])
    slip = replace(table.turn.verdicts[1].slip, word="LAF")
    after_check(records, store(records, table), commands.EnterSlip(1, 1, slip, replace=True))
    assert "the jury decides: LAF. _" in turns_on(page(records))[0]
    assert "Provisional" in page(records, "replay-1.html")


def test_the_season_has_the_best_words_and_leads_to_the_own_pages(records):
    add_members(records, "An")
    for day, points in enumerate((12, 0, 28), 1):
        play(records, {1: points, 2: 32}, day=f"2025-10-0{day}")
    season = page(records, "member-1.html")
    assert "Word Pts Game TAFEL 28 03-10-2025 KAT 12 01-10-2025 Games" in text_of(season)
    assert 'href="member-1-game-2.html"' in season
    assert 'href="member-1-game-2.html">An<' in page(records, "game-2.html")
    assert re.findall(r"replay-\d", page(records, "play.html")) == [f"replay-{n}" for n in "321"]


def test_a_game_whose_list_is_lost_has_no_tops_but_can_be_played(records, game):
    Library(records.data).path_of(records.replay(game).word_list).unlink()
    assert "Top" not in turns_on(page(records))[0]
    replay = page(records, "replay-1.html")
    assert "word list is lost" in replay
    first = data_of(replay)["turns"][0]
    assert first["top"] is None
    assert {12, 32} <= {score for score, _moves, _bits in first["scores"]["groups"]}


def test_a_game_in_play_is_on_no_page(records):
    add_members(records, "An")
    play(records, {1: 12})
    table = evening_table(records, {1: TOPS}, day="2025-10-08")
    table.do(commands.EnterSlip(table.turn.id, 2, Slip(paper_points=2)))
    EventLog(records.database).start("", table.history)
    names = [name for name in website(records, None, "names") if re.search(r"(game|replay)-", name)]
    assert sorted(names) == ["game-1.html", "member-1-game-1.html", "replay-1.html"]


def test_the_pages_of_a_member_who_leaves_the_website_are_removed(records, game, cli, tmp_path):
    out = tmp_path / "site"
    cli("season", "website", "--out", out)
    assert (out / "member-1-game-1.html").exists()
    records.register.save([replace(records.register.with_id(1), on_website=False)])
    cli("season", "website", "--out", out)
    assert not list(out.glob("member-1*"))
    cli("games", "label", game, "--no-counts")
    cli("season", "website", "--out", out)
    assert not [*out.glob("replay*"), *out.glob("member*")]


def data_of(replay):
    return json.loads(re.search(r'<script id="game"[^>]*>(.*?)</script>', replay)[1])


def test_a_replay_does_not_depend_on_the_total_of_a_member_who_is_kept_off(records):
    add_members(records, "An", "Bert")
    add_members(records, "Xenia", on_website=False)
    for day, hidden in (("2025-10-01", 20), ("2025-10-08", 25)):
        points = {1: TOPS, 2: (10, 0, 0, 0), 3: (hidden, 0, 0, 0)}
        evening(records, points, day=day)
    first, second = (data_of(page(records, f"replay-{game}.html")) for game in (1, 2))
    assert first == second
    assert first["places"] == [[50, 1, 1], [49, 1, 1], [11, 2, 3], [10, 3, 3], [0, 4, 4]]


@pytest.mark.parametrize("hidden", [0, 3])
def test_the_place_at_home_is_the_one_that_the_kiosk_would_give(records, hidden):
    random = Random(hidden)
    add_members(records, *"ABC"[:hidden], on_website=False)
    totals = {player: random.randrange(8) for player in range(1, 11)}
    evening(records, {player: (total, 0, 0, 0) for player, total in totals.items()})
    season = records.season(None, "names")
    ladder = would_be_places(season.results[0], season.people)
    for total in range(10):
        ranked = sorted([total, *totals.values()], reverse=True)
        _lowest, best, worst = next(each for each in ladder if total >= each.lowest_total)
        assert best <= places(ranked)[ranked.index(total)] <= worst
        assert hidden or best == worst
