"""Which games count for the season, and for how much."""

import json
from dataclasses import replace
from datetime import date

import pytest

from kiosk.club.member_season import member_figures, member_season
from kiosk.club.ranking import ranking
from kiosk.club.season_documents import season_standings
from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.game import Absence, ScriptedTurn
from kiosk.engine.notation import parse_move
from kiosk.exchange.game_export import game_tsv, slips_csv
from kiosk.exchange.game_import import Intake, import_game
from kiosk.paper.publishing import game_file
from kiosk.store.log import EventLog
from kiosk.store.members import Status
from tests.clubs import (
    TOPS,
    TURNS,
    add_members,
    after_check,
    evening,
    evening_table,
    pdf_text,
    play,
    rows_of,
    standings_of,
    store,
    with_settings,
)
from tests.support import slip
from tests.tournaments import file

NO = None
SCRIPT = tuple(ScriptedTurn(rack, parse_move(move)) for rack, move in TURNS)


@pytest.fixture(autouse=True)
def members(records):
    return add_members(records, "An", "Bert", "Cas")


def test_one_perfect_evening_does_not_beat_four_good_ones(records):
    play(records, {1: 32, 2: 28, 3: 12})
    play(records, {2: 28, 3: 12}, day="2025-10-08")
    assert standings_of(records)[0] == (1, "An", 1, 100)
    for day in ("2025-10-15", "2025-10-22"):
        play(records, {2: 28}, day=day)
    assert standings_of(records) == [
        (1, "Bert", 4, 87.5),
        (2, "Cas", 2, 37.5),
        (None, "An", 1, 100),
    ]


def test_groups_that_play_side_by_side_make_one_game(records):
    for day, groups in (("2025-10-01", (1, 2)), ("2025-10-08", (2, 3))):
        for player in groups:
            play(records, {player: 32}, day=day)
    assert [row[0] for row in standings_of(records)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        pytest.param((28, 9, NO, NO), (2, "Bert", 1, 90.24), id="left at the break"),
        pytest.param((NO, NO, 6, 1), (2, "Bert", 1, 87.5), id="came late"),
        pytest.param((32, NO, NO, NO), (None, "Bert", 0, 0), id="left too soon"),
        pytest.param((32, 9, 6, NO), (2, "Bert", 1, 95.92), id="one slip short"),
        pytest.param((32, NO, NO, 2), (2, "Bert", 1, 69.39), id="no slips in between"),
        pytest.param((32, 9, 0, 0), (2, "Bert", 1, 83.67), id="zeros to the end"),
    ],
)
def test_the_season_takes_the_turns_for_which_a_member_was_present(records, points, expected):
    evening(records, {1: TOPS, 2: points})
    assert standings_of(records) == [(1, "An", 1, 100), expected]


def test_a_marked_absence_counts_wherever_it_falls_and_the_games_own_ranking_stays(
    records, members
):
    game = evening(records, {1: TOPS, 2: (32, NO, 6, 2)})
    after_check(records, game, commands.MarkAbsence(2, Absence(2, 3)))
    season = records.season()
    assert standings_of(records)[1] == (1, "Bert", 1, 100)
    assert (
        rows_of(ranking(season.results[0], season.people, season.club))[1] == "2|2|Bert|40|81.63%"
    )
    (row,) = rows_of(member_season(season, season.performance_of(members[1])))
    assert row.endswith("played 3 of 4 turns")


def test_a_short_visit_leaves_the_other_games_as_they_were(records):
    evening(records, {1: TOPS, 2: TOPS})
    evening(records, {1: TOPS, 2: (1, NO, NO, NO)}, day="2025-10-08")
    assert standings_of(records) == [(1, "An", 2, 100), (1, "Bert", 1, 100)]


def test_a_void_turn_and_points_on_paper_count_rightly(records):
    game = evening(records, {1: (0, 9, 6, 2), 2: (32, 9, 0, 2), 3: (32, NO, NO, NO)})
    after_check(records, game, commands.VoidTurn(1))
    assert standings_of(records) == [(1, "An", 1, 100), (2, "Bert", 1, 64.71)]
    an, bert = records.season().performances
    assert [an.total_of(each) for each in ("tops", "solos", "zeros")] == [3, 1, 0]
    assert [bert.total_of(each) for each in ("tops", "solos", "zeros")] == [2, 0, 1]


def counted(records):
    return [result.entry.id for result in records.season().results]


def test_a_trial_counts_only_if_the_secretary_says_so(records, cli):
    trial = evening(records, {1: TOPS}, turns=2, turn_limit=22)
    cli("games", "label", trial, "--title", "Trying the buttons")
    assert counted(records) == []
    assert "too few turns" in records.catalogue.entry(trial).remarks
    cli("games", "label", trial, "--counts")
    assert counted(records) == [trial]


def test_a_game_that_was_planned_short_is_a_trial_beside_a_whole_one(records):
    short = evening(records, {1: TOPS}, turns=1, turn_limit=1)
    assert counted(records) == [short]
    whole = evening(records, {1: TOPS}, day="2025-10-08")
    assert counted(records) == [whole]


@pytest.mark.parametrize(("player", "counts"), [(1, False), (2, True)])
def test_a_game_played_again_counts_only_for_people_who_had_not_played_it(records, player, counts):
    evening(records, {1: TOPS})
    again = evening(records, {player: TOPS, 3: TOPS}, day="2025-10-08", script=SCRIPT)
    assert (again in counted(records)) == counts


@pytest.mark.parametrize("day", ["2025-10-01", "2025-10-08"])
def test_a_game_played_again_stays_out_when_the_original_is_replaced(records, day):
    original = evening(records, {1: TOPS}, day=day)
    evening(records, {1: TOPS}, day="2025-10-08", script=SCRIPT)
    game = records.replay(original)
    files = file(game_tsv(game, with_list=True)), file(slips_csv(game))
    copy, _preview = import_game(records, Intake(*files, replaces=frozenset({original})))
    assert counted(records) == [copy]


@pytest.mark.parametrize("drawer_plays", [True, False])
@pytest.mark.parametrize("replaced", [0, 1])
def test_a_corrected_copy_leaves_the_rota_as_it_was(records, replaced, drawer_plays):
    an, bert, cas = records.roster.rota()
    points = {1: TOPS, 2: TOPS} if drawer_plays else {3: TOPS}
    games = [
        evening(records, points, day="2025-10-01", first_drawer=an.id),
        evening(records, points, day="2025-10-08", first_drawer=bert.id),
    ]
    original, other = games[replaced], games[1 - replaced]
    for _copy_of_a_copy in range(2):
        game = records.replay(original)
        files = file(game_tsv(game, with_list=True)), file(slips_csv(game))
        intake = Intake(*files, replaces=frozenset({original}), is_separate=True)
        original, _preview = import_game(records, intake)
        assert records.roster.rota() == [cas, an, bert]
        assert [each.first_drawer for each in records.catalogue.entries()] == [an.id, bert.id]
    records.catalogue.delete(original)
    assert records.roster.rota()[-1].id == records.catalogue.entry(other).first_drawer


def test_a_game_played_again_stays_out_when_a_rack_of_the_original_is_corrected(records):
    original = evening(records, {1: TOPS})
    evening(records, {1: TOPS}, day="2025-10-08", script=SCRIPT)
    after_check(records, original, commands.CorrectRack(4, "ENRDOIA"))
    assert counted(records) == [original]


def test_a_word_without_a_ruling_makes_the_result_provisional_everywhere(records, cli):
    table = evening_table(records, {1: TOPS, 2: TOPS})
    started = table.history[0]
    table.history[0] = replace(started, word_list=replace(started.word_list, binds_up_to=0))
    table.game = replay(table.history)
    game = store(records, table)
    after_check(records, game, commands.EnterSlip(1, 2, slip("FLESKAT H8 H"), replace=True))
    assert "Provisional ranking" in pdf_text(game_file(records, game, "ranking.pdf"))[0]
    assert b"yet to rule on FLESKAT" in game_file(records, game, "ranking.csv")
    assert "Provisional" in season_standings(records.season()).warning
    assert json.loads(cli("season", "standings", "--json")[1])["provisional"] is True
    after_check(records, game, commands.RuleOnWord("FLESKAT", False))
    assert b"Provisional" not in game_file(records, game, "ranking.csv")
    assert records.season().warning == ""


def test_a_members_page_has_the_mean_of_the_standings(records, members):
    for day, points in (("2025-10-01", 32), ("2025-10-08", 28), ("2025-10-15", 0)):
        play(records, {1: points}, day=day)
    season = with_settings(records, best_games=2).season()
    assert dict(member_figures(season, season.performance_of(members[0])))["Mean"] == "93.75%"
    assert rows_of(season_standings(season)) == ["1|1|An|3|60|93.75%"]


def test_no_game_gets_a_day_in_the_far_future(records, cli):
    game = play(records, {1: 32})
    year = date.today().year + 36
    refusal = (2, "", f"No game was played in the year {year}.\n")
    assert cli("games", "label", game, "--day", f"{year}-10-01") == refusal
    # An older kiosk may have stored one all the same.
    play(records, {1: 0}, day=f"{year}-10-01")
    assert records.season().year == 2025


def test_a_deleted_game_is_gone_and_its_id_is_not_used_again(records, cli):
    kept, deleted = play(records, {1: 32}), play(records, {1: 0})
    after_check(records, deleted, commands.AwardPoints(1, 1, 5))
    assert cli("games", "delete", deleted)[0] == 0
    assert (counted(records), EventLog(records.database).after_checks(4)) == ([kept], [])
    assert cli("games", "delete", deleted)[0] == 2
    in_play = EventLog(records.database).start("", evening_table(records, {}, turns=1).history)
    assert in_play > deleted
    assert "not finished" in cli("games", "delete", in_play)[2]


@pytest.fixture
def import_evening(cli, tmp_path, words_file):
    """Imports two turns, with each player's word in the first."""

    def run(words, *options, day="2025-10-01", rack="LAENRDO"):
        (game := tmp_path / "game.csv").write_text(
            f"turn,rack,word,square,direction\n1,TAFELSK,TAFELS,H8,H\n2,{rack},SLA,M8,V"
        )
        rows = [f"1,{who},{word},H8,H\n2,{who},SLA,M8,V" for who, word in words.items()]
        (slips := tmp_path / "slips.csv").write_text(
            "\n".join(["turn,player,word,square,direction", *rows])
        )
        options = ("--slips", slips, "--day", day, "--words", words_file, *options)
        return cli("games", "import", game, *options)

    return run


def test_a_corrected_evening_is_refused_until_it_may_replace_the_first(records, import_evening):
    import_evening({1: "TAFELS", 2: "KAT"}, "--title", "Cup")
    corrected = {1: "TAFELS", 2: "TAFEL"}
    for rack in ("LAENRDO", "LAENRDU"):
        code, _out, said = import_evening(corrected, rack=rack)
        assert (code, "--replace 1" in said, counted(records)) == (2, True, [1])
    assert import_evening(corrected, "--replace", 1)[0] == 0
    assert standings_of(records) == [(1, "An", 1, 100), (2, "Bert", 1, 90.24)]
    assert [(entry.id, entry.title) for entry in records.catalogue.entries()] == [(2, "Cup")]


def test_a_replacement_keeps_who_played_and_what_they_were(records, members, import_evening):
    an, bert, cas = members
    import_evening({1: "TAFELS", 2: "KAT", 9: "KAT"})
    records.catalogue.link(1, [(9, cas.id)])
    records.register.save([replace(an, number=2, status=Status.GUEST), replace(bert, number=1)])
    import_evening({1: "TAFELS", 2: "TAFEL", 9: "KAT"}, "--replace", 1, day="2025-10-02")
    assert [row[1] for row in standings_of(records)] == ["An", "Bert", "Cas"]


def test_other_groups_and_other_days_are_no_second_copy(records, import_evening):
    assert import_evening({1: "TAFELS"})[0] == 0
    assert import_evening({2: "TAFELS"}, "--replace", 1)[0] == 2
    assert import_evening({2: "TAFELS"})[0] == 0
    assert import_evening({1: "TAFEL"}, day="2025-10-08")[0] == 0
    assert import_evening({1: "KAT"}, "--keep-both")[0] == 0
    assert import_evening({3: "KAT"}, day=f"{date.today().year + 36}-10-01")[0] == 2
    assert sorted(counted(records)) == [1, 2, 3, 4]
