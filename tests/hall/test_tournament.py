"""A tournament in the hall: played at the box, and shown on the wall."""

from contextlib import ExitStack
from dataclasses import replace
from random import Random

import pytest

from kiosk.club.records import open_records
from kiosk.club.tournaments.results import load_results
from kiosk.demo.tournament import entrants_csv
from kiosk.display.drawing.lettering import NO_BREAK
from kiosk.display.page_turner import PageTurner
from kiosk.display.wall import Frame
from kiosk.engine import commands
from kiosk.engine.corrections import Signature
from kiosk.engine.judging import Slip
from kiosk.engine.standings import missing_slips
from kiosk.exchange.prepared_game import prepare_game
from kiosk.hall.machine import MachineState
from kiosk.hall.requests import ChooseTournament, Typed
from kiosk.settings import Settings
from kiosk.store.entrants import Entrant
from kiosk.store.names import Names
from kiosk.support.presses import Button
from tests.clubs import add_members, standings_of
from tests.display.samples import texts, wording
from tests.hall.conftest import Club
from tests.tournaments import GAMES, create, entrants_of, file, named, places, standings

POINTS = {1: 32, 2: 28, 3: 12, 4: 10, 5: 28}


@pytest.fixture
def records(club, data):
    with open_records(data, Settings()) as opened:
        yield opened


def choose(club, records, *entrants, **rules):
    club.ask(ChooseTournament(create(records, *entrants, **rules)))


def hand_in(club, points):
    for table, each in points.items():
        club.ask(commands.EnterSlip(club.game.turns[-1].id, table, Slip(paper_points=each)))


def one_turn(club, points):
    club.collect()
    hand_in(club, points)
    assert club.ask(Typed("TAFELS H8 H")).answer == "done"


def finish(club):
    club.ask(commands.EndGame())
    club.ask(commands.FinishGame())


def overall(club):
    return [(line.name, line.score) for line in club.wall.tournament.rankings[0].lines]


def test_a_whole_tournament_with_only_the_box(club, records):
    add_members(records, "Own Wim", "Own Xan")
    records.roster.tick(2)
    create(records, team_best=2)
    prepare_game(records, 1, 1, file(GAMES[0].rpartition("2,")[0]))
    club.choose("Play the tournament Test cup")
    assert (club.wall.page, club.wall.next_does) == ("seating", "Start game 1")
    assert club.scan(1, turn=1).text == "Table 1: Test An"
    assert club.scan(9, turn=1).mark == "refused"
    for _step in ("start", "draw", "clock"):
        club.press()
    club.hold(Button.NEXT)
    for table, points in POINTS.items():
        assert club.give(table, points).mark == "accepted"
    club.press()
    club.press()
    assert overall(club)[0] == ("Test An", 32)
    club.hold(Button.NEXT)

    called = []
    assert club.wall.next_does == "Start the prize-giving"
    while club.wall.next_does != "Show the standings":
        club.press()
        podium = club.wall.tournament.podium
        called.append((podium.title, [line.name.removeprefix("Test ") for line in podium.called]))
    assert called[-6:] == [
        *(("Teams", []), ("Teams", ["Gent"]), ("Teams", ["Ronse", "Gent"])),
        *(("Overall", []), ("Overall", ["Bert", "Els"]), ("Overall", ["An", "Bert", "Els"])),
    ]
    club.hold(Button.BACK)
    club.press(Button.VIEW)
    assert "Test An" not in wording(Frame(club.wall))
    club.press()
    club.press()
    assert club.wall.page == "standings"

    club.choose("Back to the club's own evening")
    assert (club.wall.tournament, club.wall.page, standings_of(records)) == (None, "board", [])
    club.press()
    assert club.game.names == {2: "Own Xan"}


def test_a_restart_takes_up_the_tournament_and_the_next_day_is_a_club_evening(club, records, data):
    choose(club, records, games=2)
    one_turn(club, POINTS)
    finish(club)
    with ExitStack() as opened:
        again = Club(data, opened).boot()
        assert (again.wall.page, again.wall.next_does) == ("seating", "Start game 2")
        again.press()
        again.hold(Button.BACK)
        assert again.wall.next_does == "Start game 2"
        tournaments = again.evening._tournaments
        today = tournaments._today()
        tournaments._today = lambda: today.fromordinal(today.toordinal() + 1)
        again.wait(1)
        assert (again.wall.tournament, again.wall.next_does) == (None, "Start a game")


def test_a_spare_table_is_no_member_and_its_points_wait_for_a_name(club, records):
    add_members(records, *(f"Own {number}" for number in range(1, 8)))
    choose(club, records)
    one_turn(club, {1: 32, 7: 28})
    assert (club.game.names.get(7), club.game.members) == (None, {})
    finish(club)
    assert overall(club) == [("Test An", 32), ("Table 7", 28)]
    entrants_of(records).save([Entrant(0, 7, "Test Gust")])
    club.wait(1)
    assert overall(club) == [("Test An", 32), ("Test Gust", 28)]


def test_a_newcomer_is_not_given_a_table_with_the_points_of_someone_else(club, records):
    choose(club, records, games=2)
    one_turn(club, {1: 32, 2: 12, 6: 28})
    entrants = entrants_of(records)
    entrants.change(replace(named(records, "Test Bert"), is_withdrawn=True))
    club.wait(1)
    assert 2 in entrants.used_tables()
    finish(club)
    entrants.save([Entrant(0, 0, "Test Fien"), Entrant(0, 0, "Test Gust")])
    club.wait(1)
    assert [named(records, name).table for name in ("Test Fien", "Test Gust")] == [2, 7]
    assert places(standings(records).overall) == [(1, "An", 32), (2, "", 28), (3, "Bert", 12)]


def test_the_slips_of_someone_who_takes_part_again_are_expected_again(club, records):
    choose(club, records)
    one_turn(club, POINTS)
    entrants = entrants_of(records)
    entrants.change(replace(named(records, "Test Bert"), is_withdrawn=True))
    club.wait(1)
    entrants.let_return(named(records, "Test Bert"))
    club.wait(1)
    club.collect("LAENRDO")
    assert missing_slips(club.game, club.game.turns[1]) == [1, 2, 3, 4, 5]


def test_someone_who_returns_after_a_cancelled_turn_owes_no_slip_of_their_absence(club, records):
    choose(club, records)
    one_turn(club, POINTS)
    entrants = entrants_of(records)
    entrants.change(replace(named(records, "Test Bert"), is_withdrawn=True))
    club.collect("LAENRDO")
    club.ask(commands.CancelTurn(club.game.turns[-1].id))
    club.collect("LAENRDO")
    club.ask(Typed("SLA M8 V"))
    entrants.let_return(named(records, "Test Bert"))
    club.collect("AKENRDO")
    assert [2 in missing_slips(club.game, turn) for turn in club.game.turns[2:]] == [False, True]


def test_the_game_in_play_follows_the_list_of_entrants(club, records):
    choose(club, records)
    one_turn(club, {1: 32, 2: 28, 3: 12})
    entrants = entrants_of(records)
    entrants.change(replace(named(records, "Test An"), table=9, name="Test Ann"))
    entrants.change(replace(named(records, "Test Dirk"), is_withdrawn=True))
    entrants.change(replace(named(records, "Test Cis"), is_withdrawn=True))
    entrants.change(replace(named(records, "Test Els"), table=8))
    entrants.save([Entrant(0, 6, "Test Fien")])
    club.wait(1)
    names = {1: "Test Ann", 2: "Test Bert", 3: "Test Cis", 6: "Test Fien", 8: "Test Els"}
    assert club.game.names == names
    assert missing_slips(club.game, club.game.turns[0]) == []
    club.collect("LAENRDO")
    assert missing_slips(club.game, club.game.turns[1]) == [1, 2, 6, 8]
    finish(club)
    assert places(standings(records).overall) == [(1, "Ann", 32), (2, "Bert", 28), (3, "Cis", 12)]


@pytest.mark.parametrize("change", [{}, {"is_withdrawn": True}, {"table": 9}, {"name": "Test D."}])
def test_deleting_an_entrant_without_slips_takes_their_name_out_of_the_games(club, records, change):
    choose(club, records)
    entrants = entrants_of(records)
    dirk = named(records, "Test Dirk")
    entrants.save([Entrant(0, 6, "Test Dirk")])
    club.press()
    club.hold(Button.BACK)
    one_turn(club, {1: 32, 6: 28})
    entrants.change(replace(dirk, **change))
    club.wait(1)
    finish(club)
    entrants.delete(entrants.with_id(dirk.id))
    left = {(each.player, each.name) for each in Names(records.database).entered() if each.name}
    assert left == {(each.table, each.name) for each in entrants.all()}


def test_nothing_prepared_and_no_better_score_shows_before_its_time(club, records):
    choose(club, records, team_best=2, team_by="points")
    prepare_game(
        records, 1, 1, file(GAMES[0].replace("TAFELS,", "TAFEL,").replace("SLA,M8", "LA,L8"))
    )
    club.press()
    assert not club.wall.rack
    club.press()
    club.press()
    club.hold(Button.NEXT)
    hand_in(club, {1: 32, 2: 12, 3: 32})
    assert "TAFEL" not in repr(club.wall)
    club.press()
    club.press(Button.VIEW)
    assert overall(club) == [("Test An", 28), ("Test Cis", 28), ("Test Bert", 12)]
    assert club.wall.tournament.rankings[1].lines[0].score == 56
    assert "LAENRDO" not in repr(club.wall) + repr(club.game.rulings)
    club.ask(commands.EndGame())
    assert overall(club)[0] == ("Test An", 32)


def test_racks_alone_leave_the_words_to_the_room_and_are_drawn_while_their_tiles_last(
    club, records
):
    choose(club, records)
    prepare_game(records, 1, 1, file("Trekking\nTAFELSF\nFFAEION"))
    club.press()
    club.press()
    assert club.game.turns[0].rack == "TAFELSF"
    club.press()
    club.hold(Button.NEXT)
    club.ask(Typed("TAFEL H8 H"))
    club.press()
    club.press()
    assert club.game.turns[1].rack != "FFAEION"
    assert "cannot be drawn any more" in club.wall.notice
    assert club.game.rules.turn_limit == 2


def test_an_after_check_shows_on_the_wall(club, records):
    choose(club, records)
    one_turn(club, POINTS)
    finish(club)
    club.ask(commands.AwardPoints(1, 4, 40, by=Signature("Jury", "Misread")))
    assert overall(club)[0] == ("Test Dirk", 40)
    assert load_results(records.database, 1).is_over


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)])
def test_each_of_165_players_is_shown_within_20_seconds_and_so_is_every_zero(club, records, size):
    choose(club, records, entrants_csv(records, 165, Random(1)))
    everyone = {each.name for each in entrants_of(records).all()}

    def shown_within(seconds):
        view, turner = club.wall, PageTurner()
        pages = {turner.pages_turned(now, view) for now in range(seconds)}
        return {each.text for page in pages for each in texts(Frame(view, pages_turned=page), size)}

    assert everyone <= shown_within(20)
    one_turn(
        club, {table: 32 if table <= 60 else 10 * (table % 20) // 19 for table in range(1, 166)}
    )
    said = " ".join(shown_within(120)).replace(NO_BREAK, " ")
    assert ("60 players" in said, "57, 58" in said) == (True, False)
    assert all(str(table) in said for table in range(80, 166, 20))
    club.ask(commands.EndGame())
    assert everyone <= shown_within(20)
    assert {"Overall", "Teams", "Reeks A", "Senior", "Regio Zuid"} <= shown_within(120)


def test_guests_who_look_for_their_table_are_not_reminded_of_backups(club, records):
    club.ask(MachineState(warning="No backup.", network_warning="No hotspot."))
    assert "No backup." in wording(Frame(club.wall))
    choose(club, records)
    shown = wording(Frame(club.wall))
    assert (club.wall.page, "No backup." in shown, "No hotspot." in shown) == (
        "seating",
        False,
        True,
    )
