"""A tournament's standings and documents, and that it leaves the club's own records alone."""

import io
import json
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import pairwise
from random import Random

import openpyxl
import pytest

from kiosk.club.anonymising import anonymise
from kiosk.club.tournaments.managing import delete_tournament
from kiosk.club.tournaments.results import load_results
from kiosk.club.tournaments.seating import with_tables
from kiosk.demo.tournament import entrants_csv
from kiosk.engine import commands
from kiosk.exchange.game_import import Intake, import_game
from kiosk.paper.tournament_files import tournament_file, tournament_website
from kiosk.store.entrants import Entrant
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.support.errors import KioskError
from tests.clubs import add_members, after_check, pdf_text, play, standings_of, stored_bytes
from tests.support import outside
from tests.tournaments import (
    GAMES,
    create,
    entrants_of,
    file,
    import_points,
    named,
    places,
    standings,
)

FIRST = {1: (32, 4), 2: (28, 8), 3: (12, 9), 4: (10, 0), 5: (28, 9)}


def teams(records):
    return [(team.place, team.name, team.score) for team in standings(records).teams]


def test_places_are_shared_and_teams_add_the_places_of_their_best(records):
    create(records, team_best=2)
    import_points(records, FIRST)
    found = standings(records)
    expected = [(1, "Els", 37), (2, "An", 36), (2, "Bert", 36), (4, "Cis", 21), (5, "Dirk", 10)]
    assert places(found.overall) == expected
    assert {each.title: places(each.lines) for each in found.categories} == {
        "Reeks A": [(1, "An", 36), (1, "Bert", 36)],
        "Reeks B": [(1, "Els", 37), (2, "Cis", 21), (3, "Dirk", 10)],
        "Senior": [(1, "An", 36), (2, "Cis", 21)],
    }
    assert teams(records) == [(1, "Ronse", 6), (2, "Gent", 7), (None, "Aalst", None)]


def test_a_column_for_sex_gives_women_and_men_however_it_is_written(records):
    create(records, "Tafel;Naam;Geslacht\n1;An;V\n2;Bert;m\n3;Cis;vrouw\n4;Dirk;\n5;Els;F")
    import_points(records, FIRST)
    sizes = {each.title: len(each.lines) for each in standings(records).categories}
    assert sizes == {"Men": 1, "Women": 3}


def test_teams_by_points_and_someone_who_stayed_away_does_not_complete_one(records):
    create(records, team_best=2, team_by="points")
    import_points(records, {table: FIRST[table] for table in (1, 2, 3, 5)})
    assert teams(records) == [(1, "Ronse", 57), (None, "Aalst", None), (None, "Gent", None)]


def test_the_tie_break_takes_the_last_game_and_then_the_last_turn(records):
    create(records, tie_break="last_game")
    import_points(records, {1: (20, 0), 2: (10, 0), 3: (10, 0), 4: (10, 0), 5: (4, 6)})
    import_points(records, {1: (10, 0), 2: (20, 0), 3: (14, 6), 4: (20, 0), 5: (20, 0)}, game=1)
    order = [(place, name) for place, name, _total in places(standings(records).overall)]
    assert order == [(1, "Cis"), (2, "Els"), (3, "Bert"), (3, "Dirk"), (5, "An")]


def test_an_unknown_turn_decides_no_tie_and_a_row_is_found_by_its_table(records):
    create(records, tie_break="last_game")
    grid = "Lidnr;Tafel;1;2;Totaal\n5;1;21;9;30\n4;2;;;30\n3;3;;4;20\n2;4;15;5;20"
    import_game(records, Intake(file(GAMES[0]), file(grid), tournament=1))
    expected = [(1, "An", 30), (1, "Bert", 30), (3, "Dirk", 20), (4, "Cis", 20)]
    assert places(standings(records).overall) == expected


def test_points_follow_people_who_move_leave_or_come_late(records):
    create(records)
    entrants = entrants_of(records)
    import_points(records, FIRST)
    entrants.change(replace(named(records, "Test An"), table=2))
    entrants.change(replace(named(records, "Test Els"), is_withdrawn=True))
    entrants.save([Entrant(0, 0, "Test Fien")])
    entrants.penalise(named(records, "Test Cis"), 5, "Jury", "Telephone")
    import_points(records, {1: (1, 0), 2: (28, 6), 3: (0, 0), 5: (2, 0)}, game=1)
    overall = standings(records).overall
    assert places(overall) == [
        *((1, "An", 70), (2, "Bert", 37), (2, "Els", 37)),
        *((4, "Cis", 16), (5, "Dirk", 10), (6, "Fien", 2)),
    ]
    assert overall[0].percent == 93.33
    entrants.let_return(named(records, "Test Els"))
    assert named(records, "Test Els").table == 6
    with pytest.raises(KioskError, match="can only withdraw"):
        entrants.delete(named(records, "Test Dirk"))


def test_a_correction_and_a_wrong_seat_show_at_once(records):
    create(records)
    game = import_points(records, FIRST)
    after_check(records, game, commands.AwardPoints(1, 4, 40))
    entrants_of(records).correct_seat(game, named(records, "Test Cis").id, 4)
    assert places(standings(records).overall)[::4] == [(1, "Cis", 40), (5, "Dirk", 21)]


def test_the_register_and_the_season_stay_as_they_were(records):
    add_members(records, "Own Wim", "Test An")
    play(records, {1: 32, 2: 12})
    records.roster.tick(1)

    def club():
        return records.register.everyone(), standings_of(records), records.seasons()

    before = club()
    create(records)
    game = import_points(records, FIRST)
    after_check(records, game, commands.AwardPoints(1, 1, 3))
    assert club() == before
    assert named(records, "Test An").member == 2
    result = records.catalogue.result_of(game)
    assert [score.member for score in result.scores] == [None] * 5
    assert records.people().players(result)[1].name == "Test An"
    assert not EventLog(records.database).after_checks(4)
    with pytest.raises(KioskError, match="does not count for the season"):
        records.catalogue.label(game, None, "", True)
    with pytest.raises(KioskError, match="does not count for the season"):
        records.catalogue.link(game, [(1, 1)])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,9,,5", "slips.csv, line 3: Nobody is entered at table 9"),
        ("1,2,Test Cis,5", "line 3: The entrant at table 2 is Test Bert, not Test Cis"),
    ],
)
def test_a_game_with_someone_else_at_a_table_is_refused(records, row, cause):
    create(records)
    slips = file(f"turn,player,name,paper_points\n1,1,,5\n{row}", "slips.csv")
    with pytest.raises(KioskError, match=cause):
        import_game(records, Intake(file(GAMES[0]), slips, tournament=1))
    assert not records.catalogue.entries()


def test_a_game_counts_once_and_its_corrected_copy_keeps_the_seats(records):
    create(records)
    game = import_points(records, FIRST)
    entrants_of(records).change(replace(named(records, "Test An"), table=2))
    import_points(records, FIRST | {1: (32, 9)}, replaces=frozenset([game]))
    assert places(standings(records).overall)[0] == (1, "An", 41)
    with pytest.raises(KioskError, match="stored already"):
        import_points(records, FIRST)
    assert [each.number for each in load_results(records.database, 1).games] == [1]


def test_the_same_racks_are_no_second_game_with_other_people_or_on_another_day(records):
    create(records)
    import_points(records, {1: (32, 4), 2: (28, 8)})
    with pytest.raises(KioskError, match="stored already"):
        import_points(records, {3: (12, 9), 4: (10, 0)})
    entrants_of(records).change(replace(named(records, "Test An"), table=2))
    with pytest.raises(KioskError, match="stored already"):
        import_points(records, {1: (32, 9), 2: (28, 8)}, day=date(2020, 1, 1))


def test_a_table_of_totals_by_name(records):
    create(records)
    totals = file("Naam;Totaal\nTest Dirk;40\nan test;30", "totals.csv")
    import_game(records, Intake(file(GAMES[0]), totals, tournament=1))
    assert places(standings(records).overall) == [(1, "Dirk", 40), (2, "An", 30)]


@pytest.mark.parametrize("seed", range(40))
def test_club_mates_are_no_neighbours_wherever_that_is_possible(seed):
    random = Random(seed)
    clubs = [
        str(club) for club in range(random.randint(2, 20)) for _ in range(random.randint(1, 12))
    ]
    seated = with_tables([Entrant(0, 0, "Test", club) for club in clubs])
    in_order = sorted(seated, key=lambda each: each.table)
    assert [each.table for each in in_order] == list(range(1, len(clubs) + 1))
    unavoidable = max(0, 2 * max(Counter(clubs).values()) - len(clubs) - 1)
    assert sum(one.club == other.club for one, other in pairwise(in_order)) == unavoidable


def test_the_first_page_has_the_prize_winners_and_all_twenty_teams(records):
    create(records, entrants_csv(records, 165, Random(1)))
    import_points(records, {table: (table % 33, table % 10) for table in range(1, 166)})
    first = pdf_text(tournament_file(records, 1, "results.pdf"))[0]
    assert "Prize First Second Third Overall" in first
    assert standings(records).overall[0].entrant.name in first
    assert all(f"Testclub {club} " in first for club in range(1, 21))
    assert "Testclub 20 too few players (2)" in first


def test_the_paper_has_names_and_the_entrants_can_be_imported_again(records):
    add_members(records, "Own Wim")
    create(records)
    for name in ("seating.pdf", "cards.pdf", "slips.pdf", "sheets.pdf"):
        text = " ".join(pdf_text(tournament_file(records, 1, name, tables="1, 9")))
        assert ("Test An" in text, "Own Wim" in text) == (True, False)
    book = openpyxl.load_workbook(io.BytesIO(tournament_file(records, 1, "seating.xlsx")))
    assert book.sheetnames == ["By name", "By table"]
    again = create(records, tournament_file(records, 1, "entrants.xlsx"))
    assert [replace(each, id=0) for each in entrants_of(records, again).all()] == [
        replace(each, id=0) for each in entrants_of(records).all()
    ]


def test_the_website_leaves_out_reasons_and_a_member_who_wishes_so(records):
    (member,) = add_members(records, "Own Wim", on_website=False)
    create(records)
    entrants = entrants_of(records)
    entrants.change(replace(named(records, "Test Els"), member=member.id))
    entrants.penalise(named(records, "Test Dirk"), 5, "Juror J", "Telephone")
    import_points(records, FIRST)
    files = tournament_website(records, 1, "names")
    pages = b"".join(content for name, content in files.items() if name.endswith(".html")).decode()
    assert {"index.html", "seating.html", "game-1.html", "replay-1.html"} <= files.keys()
    assert [text for text in ("Test An", "Test Els", "Telephone") if text in pages] == ["Test An"]
    assert b"Test An" not in tournament_website(records, 1, "initials")["index.html"]


def test_the_website_gives_no_points_for_a_team_with_a_member_who_is_kept_off(records):
    (member,) = add_members(records, "Own Wim", on_website=False)
    create(records, team_best=2, team_by="points")
    entrants_of(records).change(replace(named(records, "Test Cis"), member=member.id))
    import_points(records, FIRST)
    page = tournament_website(records, 1, "names")["index.html"].decode()
    assert "36 + 10" in page
    assert "36 + 21" not in page
    assert ">57<" not in page


@pytest.mark.parametrize("is_member", [True, False])
def test_anonymising_reaches_an_entrant_under_every_name(records, is_member):
    (member,) = add_members(records, "Own Wim")
    create(records, "Tafel;Naam;Club;Reeks;Rating\n1;Zoe Peters;Ronse;A;1499\n2;Test Bert;Gent;B;")
    import_points(records, {1: (32, 9), 2: (5, 5)})
    entrants, link = entrants_of(records), member.id if is_member else None
    entrants.change(replace(named(records, "Zoe Peters"), name="Zoe Peeters", member=link))
    entrants.penalise(named(records, "Test Bert"), 5, "Jury", "Talked to Zoe Peeters")
    anonymise(records, member if is_member else Member(0, 0, "Zoe Peeters"))
    stored = stored_bytes(records)
    assert [text for text in (b"Zoe P", b'"1499"', b"Test Bert") if text in stored] == [
        b"Test Bert"
    ]
    assert places(standings(records).categories[0].lines) == [(1, "", 41)]


def test_deleting_a_tournament_takes_its_games_and_names_along(records):
    create(records)
    first_copy = import_points(records, FIRST)
    import_points(records, FIRST, replaces=frozenset({first_copy}))
    delete_tournament(records.database, 1)
    records.database.rebuild()
    records.database.empty_journal()
    assert not records.catalogue.entries()
    assert b"Test An" not in records.data.store.read_bytes()


def test_two_evenings_that_another_referee_judged_add_up(cli, tmp_path):
    evenings = [outside(f"evenings/{name}") for name in ("club-a", "club-b")]
    entrants = tmp_path / "entrants.csv"
    entrants.write_text("\n".join(["Tafel,Naam", *(f"{n},Test {n}" for n in range(1, 26))]))
    assert cli("tournaments", "create", "Cup", "--entrants", entrants)[:2] == (0, '{"id": 1}\n')
    totals = Counter()
    for evening in evenings:
        files = (evening / "game.tsv", "--slips", evening / "slips.csv")
        words = outside("words/test-list.txt")
        assert cli("games", "import", *files, "--tournament", 1, "--words", words)[0] == 0
        expected = json.loads((evening / "expected.json").read_text())
        totals.update({each["player"]: each["total"] for each in expected["players"]})
    found = json.loads(cli("tournaments", "standings", 1, "--json")[1])["players"]
    assert {each["table"]: (each["total"], each["rank"]) for each in found} == {
        table: (total, 1 + sum(other > total for other in totals.values()))
        for table, total in totals.items()
    }
