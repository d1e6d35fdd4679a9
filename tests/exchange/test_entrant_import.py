"""Lists of entrants and prepared games, as hosts save them."""

from dataclasses import replace

import pytest

from kiosk.club.tournaments.results import load_results
from kiosk.exchange.entrant_import import preview_entrants
from kiosk.exchange.prepared_game import prepare_game
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError
from tests.clubs import add_members
from tests.spreadsheets import xlsx
from tests.tournaments import GAMES, create, entrants_of, file


def listed(records):
    return [(each.table, each.name, each.club, each.team) for each in entrants_of(records).all()]


@pytest.mark.parametrize(
    "content",
    [
        "table,name,club\n7,Renée Test,Ronse\n8,Jan Proef,Ronse",
        "Naam:;Interclub\n\nNr;Tafel nr.;Naam;Voornaam;Club\n1;07;Test;Renée;Ronse\n"
        "2;8,0;Proef;Jan;ronse\n;9;;;\n;Totaal;2;;".encode("cp1252"),
        xlsx(
            Blad=[
                ["Club", "Deelnemer", "Tafel"],
                ["Ronse", "Jan Proef", 8.0],
                ["Ronse", "Renée Test", 7],
            ]
        ),
    ],
)
def test_the_same_list_however_it_was_saved(records, content):
    create(records, content)
    assert listed(records) == [(7, "Renée Test", "Ronse", ""), (8, "Jan Proef", "Ronse", "")]


@pytest.mark.parametrize(
    "content",
    [
        "Naam\nAn Test\nJan Proef",
        "Naam;Voornaam\nTest;An\nProef;Jan",
        "Lidnummer,Naam\n9,An Test\n4,Jan Proef",
    ],
)
def test_without_tables_they_are_given_out(records, content):
    create(records, content)
    assert listed(records) == [(1, "An Test", "", ""), (2, "Jan Proef", "", "")]


def test_further_columns_are_kept_but_private_ones_and_only_groups_are_categories(records):
    rows = [f"Test {n};{'MV'[n % 2]};{60 + n};{1400 + n};ja;t{n}@example.org" for n in range(9)]
    rows.append("Test unrated;V;70;#N/B;nee;")
    create(records, "\n".join(["Naam;Geslacht;Leeftijd;Rating;Betaald;E-mail", *rows]))
    results = load_results(records.database, 1)
    assert results.tournament.rules.categories == ("Geslacht",)
    details = {"Geslacht": "M", "Leeftijd": "60", "Rating": "1400", "Betaald": "ja"}
    assert results.entrants[0].details == details


def test_each_clubs_team_a_is_a_team_of_its_own(records):
    rows = [f"Test {n};{('Ronse', 'Gent')[n % 2]};A" for n in range(8)]
    create(records, "\n".join(["Naam;Club;Ploeg", *rows, "Test alone;Gent;"]))
    assert {team for *_others, team in listed(records)} == {"Ronse A", "Gent A", ""}
    assert not load_results(records.database, 1).tournament.rules.clubs_are_teams


@pytest.mark.parametrize("team", ["A", "Ploeg 1", "Team B", "A-ploeg", "1e ploeg"])
def test_a_later_list_joins_the_known_clubs_and_teams_and_keeps_the_rules(records, team):
    rows = [f"Test {n};{('Ronse', 'Gent')[n % 2]};{team}" for n in range(8)]
    create(records, "\n".join(["Naam;Club;Ploeg", *rows]))
    stored = load_results(records.database, 1).tournament
    by_club = replace(stored, rules=replace(stored.rules, clubs_are_teams=True))
    later = file(f"Naam;Club;Ploeg\nTest late;RONSE;{team}\nTest 1;Gent;{team}")
    preview_entrants(records, later, by_club).save(records, by_club, [])
    results = load_results(records.database, 1)
    assert {(each.club, each.team) for each in results.entrants} == {
        ("Ronse", f"Ronse {team}"),
        ("Gent", f"Gent {team}"),
    }
    assert results.tournament.rules.clubs_are_teams


def test_a_namesake_from_another_club_is_not_our_member(records):
    add_members(records, "An Test", "Jan Proef", club="Ronse")
    create(records, "Tafel;Naam;Club\n1;TEST An;SC Ronse\n2;Jan Proef;Gent")
    assert [each.member for each in entrants_of(records).all()] == [1, None]


def test_a_newer_list_updates_people_and_keeps_the_others(records):
    create(records)
    tournament = load_results(records.database, 1).tournament
    newer = file("Tafel;Naam;Club\n2;Test An;\n1;Test Bert;Gent\n;Test Fien;Gent")
    preview = preview_entrants(records, newer, tournament)
    assert preview.summary == "Entrants: 1 new, 2 changed."
    preview.save(records, tournament, preview.categories)
    assert [each.id for each in entrants_of(records).all()] == [2, 1, 3, 4, 5, 6]
    assert load_results(records.database, 1).tournament == tournament
    with pytest.raises(KioskError, match="changed meanwhile"):
        preview.save(records, tournament, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Tafel;Naam\n1;An\n1;Jan", "entrants.csv, line 3: Table 1 is taken by An"),
        ("Tafel;Naam\n1;An\n0;Jan", "line 3: A table's number is 1 to"),
        ("Tafel;Naam\n1a;An", "line 2: Column Tafel needs a whole number"),
        ("Tafel;Naam;Club\n1;;Gent", "line 2: The name is missing"),
        ("Naam;Reeks\nAn;#N/B", "line 2: Column Reeks holds the spreadsheet error"),
        ("Naam;Reeks;Reeks\nAn;A;B", "line 1: There are two columns"),
        ("Tafel;Club\n1;Gent", "no header line with: Name"),
        ("Tafel;Naam\n1;", "holds no entrants"),
        ("Naam\n" + "An\n" * 2001, "at most 2000 entrants"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_list_gets_its_row_and_cause_and_changes_nothing(records, content, cause):
    with pytest.raises(KioskError, match=cause):
        create(records, content)
    assert not Tournaments(records.database).all()


def test_racks_alone_or_with_their_words(records):
    create(records)
    alone, _objections = prepare_game(
        records, 1, 1, file("Beurt;Trekking\n2;aeiknr?\n1;TAFELSK\n3;")
    )
    assert (alone.racks, alone.script) == (("TAFELSK", "AEIKNR?"), ())
    with_words, _objections = prepare_game(records, 1, 2, file(GAMES[0]))
    assert [turn.move.word for turn in with_words.script] == ["TAFELS", "SLA"]
    assert Tournaments(records.database).prepared(1) == {1: alone, 2: with_words}
    assert load_results(records.database, 1).games_planned == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Trekking\nTAFELSK\nQQAEION", "line 3: The rack has 2 x Q"),
        ("Trekking\nTAFEL", "line 2: A prepared rack has 7 tiles"),
        ("Beurt;Trekking\n1;TAFELSK\n1;TAFELSK", "line 3: Number the turns"),
        (GAMES[0].replace("M8", "A1"), "line 3"),
    ],
)
def test_a_bad_prepared_game_is_refused(records, content, cause):
    create(records)
    with pytest.raises(KioskError, match=cause):
        prepare_game(records, 1, 1, file(content))
    assert not Tournaments(records.database).prepared(1)


def test_a_misread_accent_does_not_enter_someone_twice(records, monkeypatch):
    content = "table,name\n7,Renée Test\n8,Jan Proef"
    create(records, content)
    (tournament,) = Tournaments(records.database).all()
    monkeypatch.setattr("chardet.detect", lambda *_content, **_options: {"encoding": "cp850"})
    with pytest.raises(KioskError, match="Renée would be spelt differently"):
        preview_entrants(records, file(content.encode("mac_roman")), tournament)
