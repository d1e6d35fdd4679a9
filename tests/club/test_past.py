"""No change to the register alters a finished game or a past season."""

import re
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest

from kiosk.camera.evidence import PICTURES, Evidence
from kiosk.club.anonymising import anonymise, anonymise_in_backup, names_of, unlinked_names
from kiosk.club.documents import Link
from kiosk.club.linking import recognise
from kiosk.club.members import is_same_name
from kiosk.club.ranking import ranking
from kiosk.engine import commands
from kiosk.exchange.member_import import preview_members
from kiosk.store.log import EventLog
from kiosk.store.members import Member, Status
from kiosk.tables.table import TableFile
from tests.clubs import (
    add_members,
    after_check,
    club_table,
    enter_members,
    play,
    rows_of,
    standings_of,
    store,
    stored_bytes,
    with_settings,
)


def import_members(records, text, renamed=None):
    preview = preview_members(records, TableFile(Path("members.csv"), text.encode()))
    preview.answered(renamed or {}).save(records)


def register(records):
    return [
        (each.number, each.name, each.club, each.category, str(each.status))
        for each in records.register.named()
    ]


def rankings(records, game):
    result = records.catalogue.result_of(game)
    return ranking(result, records.people(), records.settings.club)


def test_a_member_who_moves_up_stays_the_winner_of_the_old_category(records):
    an, _bert = add_members(records, "An", "Bert", category="B")
    add_members(records, "Cas", category="A")
    game = play(records, {1: 32, 2: 28, 3: 12}, day="2024-10-01")
    records.register.save([replace(an, category="A")])
    play(records, {1: 32, 2: 28, 3: 12}, day="2025-10-01")
    assert [row[:2] for row in standings_of(records, 2024, "B")] == [(1, "An"), (2, "Bert")]
    assert [row[:2] for row in standings_of(records, 2025, "B")] == [(1, "Bert")]
    assert rows_of(rankings(records, game), 2)[0] == "1|1|An|32|100.00%"


@pytest.mark.parametrize("becomes", [Status.FORMER, Status.ACTIVE, None])
def test_a_game_as_a_guest_never_gives_a_place(records, becomes):
    add_members(records, "An")
    (guest,) = add_members(records, "Dirk", status=Status.GUEST)
    play(records, {1: 28, 2: 32})
    if becomes:
        records.register.save([replace(guest, status=becomes)])
    else:
        anonymise(records, guest)
    assert standings_of(records) == [(1, "An", 1, 87.5)]


def test_a_guest_who_joins_is_ranked_by_the_games_since(records):
    (dirk,) = add_members(records, "Dirk", status=Status.GUEST)
    play(records, {1: 32})
    records.register.save([replace(dirk, status=Status.ACTIVE)])
    play(records, {1: 28}, day="2025-10-08")
    assert standings_of(records) == [(1, "Dirk", 1, 87.5)]


def test_a_player_who_is_linked_later_is_what_they_were_in_their_next_game(records):
    early = play(records, {1: 32}, day="2024-10-01")
    (an,) = add_members(records, "An", category="B")
    play(records, {1: 32}, day="2025-10-01")
    records.register.save([replace(an, category="A")])
    records.catalogue.link(early, [(1, an.id)])
    assert standings_of(records, 2024, "B") == [(1, "An", 1, 100)]


def test_a_member_whose_sheet_turns_up_later_is_what_they_were_in_their_next_game(records):
    _bert, an = add_members(records, "Bert", "An", category="B")
    early = play(records, {1: 32}, day="2024-10-01")
    play(records, {2: 32}, day="2025-10-01")
    records.register.save([replace(an, category="A")])
    sheet = commands.CheckSheet(2, 28, total_stands=True, name="An", member=an.id)
    after_check(records, early, sheet)
    assert [row[:2] for row in standings_of(records, 2024, "B")] == [(1, "Bert"), (2, "An")]


def test_a_player_who_was_removed_leaves_no_name_on_the_number(records):
    add_members(records, "An")
    enter_members(records, table := club_table(records), [1])
    table.do(commands.RemovePlayer(1))
    table.collect("TAFELSK")
    table.enter(1, "KAT H8 H")
    table.lay("KAT H8 H")
    assert rows_of(rankings(records, store(records, table))) == ["1|1|Player 1|12|100.00%"]


def all_places(records, games):
    """Every place and figure, with a member's id for the name, which may change."""
    tables = [
        (
            listing.title,
            [[each.id if isinstance(each, Link) else each for each in row] for row in listing.rows],
        )
        for game in games
        for listing in rankings(records, game).listings
    ]
    seasons = [
        {
            each.member.id: (place, each.games, each.percent)
            for place, each in season.standings(group)
        }
        for season in (records.season(2024), records.season(2025))
        for group in (None, "A", "B", "")
    ]
    return tables, seasons


def change_the_register(records, random, step):
    members = records.register.named()
    one, other = random.sample([each for each in members if each.number], 2)
    save = records.register.save
    random.choice(
        [
            lambda: save([replace(one, category=random.choice(["A", "B", ""]))]),
            lambda: save([replace(one, club=random.choice(["Ronse", "Gent", ""]))]),
            lambda: save([replace(one, status=random.choice(list(Status)))]),
            lambda: save([replace(one, name=f"Renamed {step}", on_website=False)]),
            lambda: save([replace(one, number=other.number), replace(other, number=one.number)]),
            lambda: import_members(records, f"Nr;Naam;Club\n{one.number};Newcomer {step};Gent"),
            lambda: import_members(records, f"Nr;Naam;Status\n{100 + step};{one.name};actief"),
            lambda: (anonymise(records, one), add_members(records, f"Successor {step}")),
        ]
    )()


@pytest.mark.parametrize("seed", range(6))
def test_no_change_to_the_register_alters_any_place(records, seed):
    random = Random(seed)
    records = with_settings(records, rank_guests=seed % 3 == 0, team_size=seed % 2 * 2)
    for number in range(1, 9):
        club, category = random.choice(["Ronse", "Gent"]), random.choice("AB")
        status = random.choice([Status.ACTIVE, Status.ACTIVE, Status.GUEST])
        add_members(records, f"Simulated {number}", club=club, category=category, status=status)
    games = []
    for day in ("2024-10-01", "2024-10-08", "2025-10-01", "2025-10-08"):
        players = random.sample(range(1, 9), 6)
        games.append(
            play(records, {each: random.choice([32, 28, 12, 10]) for each in players}, day=day)
        )
    before = all_places(records, games)
    for step in range(15):
        change_the_register(records, random, step)
        assert all_places(records, games) == before


def test_a_wholly_different_name_on_a_number_with_results_is_a_new_person(records, cli, tmp_path):
    add_members(records, "An Peeters", club="Ronse", category="A")
    play(records, {1: 32})
    (file := tmp_path / "members.csv").write_text("Nr;Naam\n1;Nieuwe Nele")
    code, _out, said = cli("players", "import", file)
    assert (code, "An Peeters becomes a former member" in said) == (0, True)
    assert register(records) == [
        (1, "Nieuwe Nele", "", "", "active"),
        (0, "An Peeters", "Ronse", "A", "former"),
    ]
    assert standings_of(records) == [(1, "An Peeters", 1, 100)]


@pytest.mark.parametrize(
    ("name", "options", "has_the_results"),
    [
        ("An De Clercq", ["--rename", 1], "An De Clercq"),
        ("Ann Peeters", [], "Ann Peeters"),
        ("Ann Peeters", ["--new-person", 1], "An Peeters"),
    ],
)
def test_a_renaming_keeps_the_results(records, cli, tmp_path, name, options, has_the_results):
    add_members(records, "An Peeters")
    play(records, {1: 32})
    (file := tmp_path / "members.csv").write_text(f"Nr;Naam\n1;{name}")
    assert cli("players", "import", file, *options)[0] == 0
    assert (records.roster.member(1).name, standings_of(records)[0][1]) == (name, has_the_results)


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("An Peeters", "An Peeters-Claes", True),
        ("Bert Maes", "Bert Maas", True),
        ("de Wit", "M.A. de Wit", True),
        ("J. de Wit", "Wit, Jan de", True),
        ("Rik Van den Berg", "Rik Vandenberg", True),
        ("J. de Wit", "M.A. de Wit", False),
        ("An Peeters", "Jan Peeters", False),
        ("Jan de Wit", "Jan de Vos", False),
        ("An", "???", False),
    ],
)
def test_which_names_are_taken_for_one_person(one, other, is_same):
    assert (is_same_name(one, other), is_same_name(other, one)) == (is_same, is_same)


def test_empty_cells_change_nothing_and_a_dash_empties(records):
    add_members(records, "An", "Bert", club="Ronse", category="B", status=Status.GUEST)
    add_members(records, "Cas", status=Status.FORMER)
    for status in ("Status", "Gast", "Actief"):
        import_members(records, f"Nr;Naam;Club;Categorie;{status}\n1;An;;;\n2;Bert;-;;-\n3;Cas;;;")
        assert register(records) == [
            (1, "An", "Ronse", "B", "guest"),
            (2, "Bert", "", "B", "guest"),
            (3, "Cas", "", "", "former"),
        ]


def test_a_guest_with_a_members_name_is_another_person(records):
    add_members(records, "Jan Peeters")
    import_members(records, "Nr;Naam;Status\n40;Jan Peeters;gast")
    assert [row[::4] for row in register(records)] == [(1, "active"), (40, "guest")]


def test_each_row_takes_the_first_name_that_it_has(records):
    import_members(
        records,
        "Nr;Voorletters;Voornamen;Roepnaam;Tussenvoegsel;Achternaam\n"
        "1;P.;;;van;Dijk\n2;E.M.;Els Maria;;van;Dijk\n3;W.;Willem;Wim;;Smit",
    )
    assert [row[1] for row in register(records)] == [
        "P. van Dijk",
        "Els Maria van Dijk",
        "Wim Smit",
    ]


@pytest.mark.parametrize(
    ("names", "credited"),
    [
        ({3: "Jan Peeters", 12: "Jan Peeters"}, [12]),
        ({3: "Jan Peeters", 12: "Jan"}, [12]),
        ({3: "Jan Peeters", 12: ""}, [12]),
        ({3: "Jan Peeters", 4: "Peeters Jan"}, []),
        ({3: "Jan Peeters", 12: "Mia Claes"}, [3]),
    ],
)
def test_a_visitor_with_a_members_name_does_not_take_the_result(names, credited):
    assert list(recognise(names, [Member(1, 12, "Jan Peeters")])) == credited


def test_an_earlier_name_and_a_title_are_wiped_too(records):
    (wies,) = add_members(records, "Wies Vermeulen")
    game = play(records, {1: 32})
    records.catalogue.label(game, date(2025, 10, 1), "Cup Wies Vermeulen", None)
    records.register.save([wies := replace(wies, name="Wies Janssens")])
    assert names_of(records.database, wies) == {"Wies Vermeulen", "Wies Janssens"}
    anonymise(records, wies)
    assert b"wies" not in stored_bytes(records).lower()
    assert records.catalogue.entry(game).title == "Cup Anonymous 1"


def test_a_backups_store_is_wiped_also_in_mid_game_and_by_name_alone(records):
    (wies,) = add_members(records, "Wies Vermeulen")
    enter_members(records, table := club_table(records), [1])
    table.do(commands.EnterPlayer(7, "Dirk Visitor"))
    game = EventLog(records.database).start("", table.history)
    assert unlinked_names(records.database) == {"Dirk Visitor"}
    anonymise_in_backup(records.database, Member(0, 0, "Visitor, Dirk"))
    assert records.replay(game).names == {1: "Wies Vermeulen", 7: ""}
    anonymise_in_backup(records.database, wies)
    assert not re.search(b"(?i)vermeulen|dirk", stored_bytes(records))


def test_anonymising_deletes_the_pictures_of_that_persons_slips_only(records):
    wies, bert = add_members(records, "Wies Vermeulen", "Bert Maes")
    first = play(records, {1: 32, 2: 28})
    records.register.save([wies := replace(wies, number=2), replace(bert, number=1)])
    second = play(records, {1: 32, 2: 28}, day="2025-10-08")
    evidence = Evidence(records.data.camera / PICTURES)
    evidence.limit(1000, 60, date(2025, 10, 8))
    games = [evidence.of_game(game, "key") for game in (first, second)]
    for game in games:
        for player in (1, 2):
            evidence.keep(game, 1, player, b"a picture", unseen=player == 2)
    anonymise(records, wies)
    assert [game.players(1) for game in games] == [{2}, {1}]
