import json
from datetime import date

import pytest

from kiosk.club import season_documents
from kiosk.club.linking import link_recognised
from kiosk.club.member_season import member_season
from kiosk.club.progress_chart import progress
from kiosk.club.results import mean_percent
from kiosk.engine import commands
from kiosk.store.log import EventLog
from kiosk.store.members import Status
from kiosk.support.errors import KioskError
from tests.clubs import add_members, after_check, club_table, play, rows_of, store, with_settings


def standings(records, **club):
    return rows_of(season_documents.season_standings(with_settings(records, **club).season()))


@pytest.fixture
def three_games(records):
    add_members(records, "An", "Bert", category="A")
    add_members(records, "Cas", category="B")
    add_members(records, "Dirk", status=Status.GUEST)
    play(records, {1: 32, 2: 28, 3: None, 4: 32}, day="2025-09-01")
    play(records, {1: 0, 2: 28}, day="2025-12-31")
    play(records, {1: 32, 2: 12, 3: 28}, day="2026-08-31")


@pytest.mark.usefixtures("three_games")
@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (
            {"minimum_games": 1},
            ["1|3|Cas|1|28|87.50%", "2|2|Bert|3|68|70.83%", "3|1|An|3|64|66.67%"],
        ),
        (
            {"rank_by": "points", "minimum_games": 1},
            ["1|2|Bert|3|68|70.83%", "2|1|An|3|64|66.67%", "3|3|Cas|1|28|87.50%"],
        ),
        ({}, ["1|2|Bert|3|68|70.83%", "2|1|An|3|64|66.67%", "|3|Cas|1|28|87.50%"]),
        (
            {"minimum_games": 2},
            ["1|2|Bert|3|68|70.83%", "2|1|An|3|64|66.67%", "|3|Cas|1|28|87.50%"],
        ),
        (
            {"best_games": 2, "minimum_games": 1},
            ["1|1|An|3|64|100.00%", "2|2|Bert|3|56|87.50%", "2|3|Cas|1|28|87.50%"],
        ),
        (
            {"season_starts": 1},
            ["1|1|An|1|32|100.00%", "2|3|Cas|1|28|87.50%", "3|2|Bert|1|12|37.50%"],
        ),
    ],
)
def test_standings_follow_the_settings(records, settings, expected):
    assert standings(records, **settings) == expected


@pytest.mark.usefixtures("three_games")
def test_guests_and_categories(records):
    assert standings(records, rank_guests=True, minimum_games=1)[0] == "1|4|Dirk|1|32|100.00%"
    document = season_documents.season_standings(records.season())
    assert [each.title for each in document.listings[1:]] == ["Category A", "Category B"]
    assert rows_of(document, 1) == ["1|2|Bert|3|68|70.83%", "2|1|An|3|64|66.67%"]


@pytest.mark.usefixtures("three_games")
def test_statistics_and_a_members_own_season(records):
    season = records.season()
    assert rows_of(season_documents.season_statistics(season))[::2] == [
        "1|An|3|100.00%|100.00%|2|1|0|1",
        "3|Cas|1|33.33%|87.50%|0|0|0|0",
    ]
    cas = season.performance_of(records.register.with_number(3))
    assert rows_of(member_season(season, cas))[:2] == [
        "31-08-2026|Game 3|2|28|87.50%|0|0|0|0|",
        "31-12-2025|Game 2||||||||absent",
    ]
    assert rows_of(season_documents.season_results(season))[2] == "3|Cas|||87.50%"


@pytest.mark.usefixtures("three_games")
def test_the_chart_has_a_point_for_each_game_played_at_its_level(records):
    season = records.season()
    chart = progress(season, season.performance_of(records.register.with_number(1)))
    levels = {level.label: level.y for level in chart.levels}
    assert [point.y for point in chart.own] == [levels["100%"], levels["0%"], levels["100%"]]
    assert [point.x for point in chart.own] == sorted({point.x for point in chart.room})


@pytest.mark.usefixtures("three_games")
def test_an_after_check_flows_through(records):
    after_check(records, 2, commands.AwardPoints(1, 1, 32))
    assert standings(records)[0] == "1|1|An|3|96|100.00%"
    assert rows_of(season_documents.season_statistics(records.season()))[0].endswith("|3|2|0|0")


def test_a_simulated_game_counts_only_when_told_to_and_then_says_so(records):
    add_members(records, "An")
    game = play(records, {1: 32}, simulated=True)
    assert (standings(records), records.season().warning) == ([], "")
    records.catalogue.label(game, date(2025, 10, 1), "", counts=True)
    document = season_documents.season_standings(records.season())
    assert (len(rows_of(document)), "1 simulated game" in document.warning) == (1, True)


def test_games_that_do_not_count(records):
    add_members(records, "An")
    counted = play(records, {1: 32})
    records.catalogue.label(play(records, {1: 0}), date(2025, 10, 1), "Practice", counts=False)
    play(records, {1: 0}, day="")
    play(records, {1: 0}, day="1970-01-01")
    play(records, {1: None})
    store(records, club_table(records))
    EventLog(records.database).start("", club_table(records).history)
    classic = play(records, {1: 0})
    with records.database.writing() as db:
        db.execute("UPDATE games SET classic = TRUE WHERE id = ?", (classic,))
    assert [result.entry.id for result in records.season().results] == [counted]
    assert records.seasons() == {2025: "2025-2026"}


def test_a_game_moves_to_the_season_of_its_corrected_day(records):
    add_members(records, "An")
    records.catalogue.label(play(records, {1: 32}), date(2024, 3, 1), "", counts=True)
    assert (records.season().name, records.season(2025).results) == ("2023-2024", [])


def test_vouchers_go_to_whoever_drew_a_rack_that_was_laid_whole(records):
    an, bert = add_members(records, "An", "Bert")
    table = club_table(records, first_drawer=an.id)
    table.collect("TAFELSK")
    table.enter(2, "KASTELF H8 H")
    table.lay("KASTELF H8 H")
    store(records, table)
    play(records, {1: 32}, first_drawer=bert.id, day="2025-10-08")
    rota = season_documents.season_rota(records.season(), records.roster.rota())
    assert rows_of(rota) == ["1|1|An|1|01-10-2025|3", "2|2|Bert|1|08-10-2025|0"]


def test_games_from_before_the_members_were_entered_can_be_linked(records):
    game = play(records, {1: 32, 2: 28, 3: 12})
    _an, bert, _cas = add_members(records, "An", "Bert", "Cas")
    records.catalogue.link(game, [(3, None)])
    assert standings(records) == []
    link_recognised(records.catalogue, records.season())
    assert standings(records) == ["1|1|An|1|32|100.00%", "2|2|Bert|1|28|87.50%"]
    with pytest.raises(KioskError, match="Players 2 and 3 cannot be the same member"):
        records.catalogue.link(game, [(3, bert.id)])
    assert records.season().results[0].scores[2].member is None


def test_a_mean_is_rounded_half_up():
    assert (mean_percent([80.0, 80.01]), mean_percent([1.0, 1.01]), mean_percent([])) == (
        80.01,
        1.01,
        0,
    )


@pytest.mark.usefixtures("three_games")
def test_the_standings_for_a_script(cli):
    result = json.loads(cli("season", "standings", "--json")[1])
    assert (result["season"], result["games"]) == ("2025-2026", [1, 2, 3])
    assert (result["members"][2]["name"], result["members"][2]["place"]) == ("Cas", None)
    assert result["members"][1] == {
        "place": 2,
        "number": 1,
        "name": "An",
        "games": 3,
        "points": 64,
        "percent": 66.67,
        "tops": 2,
        "solos": 1,
        "full_racks": 0,
        "zeros": 1,
    }
    assert "70.83%" in cli("season", "standings")[1]
    assert json.loads(cli("season", "standings", "--json", "--year", 2020)[1])["members"] == []


def test_empty_standings_say_why(records, cli):
    assert "No game counts" in cli("season", "standings")[2]
    play(records, {8: 32, 9: 28}, day="2025-09-01")
    assert "is linked to a member" in cli("season", "standings")[2]
    add_members(records, "Dirk", status=Status.GUEST)
    play(records, {1: 32, 9: 28}, day="2025-09-08")
    assert "Only guests" in cli("season", "standings")[2]
