"""A row for each player with a column for each turn, totals only, and slips with points only."""

import csv
import io
import json
from datetime import date
from pathlib import Path

import pytest

from kiosk.club.member_season import member_figures
from kiosk.club.records import open_records
from kiosk.club.season_documents import season_statistics
from kiosk.engine.standings import standings
from kiosk.exchange.checking import ANY_LIST, AnyWord
from kiosk.exchange.game_export import game_tsv, slips_csv
from kiosk.exchange.game_import import Intake, import_game
from kiosk.exchange.game_record import read_record
from kiosk.exchange.game_replay import replay_record
from kiosk.exchange.running_totals import are_running_totals
from kiosk.paper.publishing import game_file
from kiosk.settings import Settings
from kiosk.support import i18n
from kiosk.support.errors import KioskError
from kiosk.tables.table import TableFile
from tests.clubs import add_members, pdf_text
from tests.spreadsheets import xlsx
from tests.support import outside

GAME = "turn,rack,word,square,direction\n1,TAFELSK,TAFEL,H8,H\n2,SLAENRD,SLA,M8,V\n"


def files(slips, game=GAME):
    content = slips if isinstance(slips, bytes) else slips.encode()
    return TableFile(Path("g"), game.encode()), TableFile(Path("s"), content)


def checked(slips, game=GAME):
    i18n.use("en")
    return replay_record(read_record(*files(slips, game)), ANY_LIST, AnyWord())


def points(slips):
    read = checked(slips)
    assert read.objections == []
    return {each.player: (*each.points, each.total) for each in standings(read.game)}


@pytest.mark.parametrize(
    "slips",
    [
        "player,1,2\n1,28,22\n2,12,0",
        "Uitslag;;\nPlaats;Nr;Naam;B1;B2;B3;Totaal;%\n;;Max;28;22;;50;\n1;1;An;28;22;;50;100\n"
        "2;2;Bert;12;;0;12;24\n;3;Cas;;;;0;\n;;Gemiddelde;20,0;11,5;;;",
        "Nr\tSpeler\tBeurt 2\tBeurt 1\n1\tAn\t22\t28\n2\tBert\t-\t12",
        "Nr,Speler,1.0,2.0,Punten\n1,2,12,afw,12\n2,1,28.0,22,50",
        "Naam;1e beurt;2e beurt\nAn;28;22\nBert;12;0",
        "turn,player,word,square,claimed\n1,1,,,28\n1,2,,,12\n2,1,,,22\n2,2,,,",
        "Speler;1;2;Totaal %\n2 Bert Maes;12;\u2014;24\n1. An Claes;28;22;100",
        "Nr;Naam;Tafel;1;2;Totaal\n1;An;5;28;22;\u2013\n;Guest;5;12;--;12",
        "Plaats;Nr;Naam;1;2\nMaximum;;;28;22\n;0;Top;28;22\n1;1;An;28;22\n2;2;Bert;12;0",
        "Naam;1;2\nMaximale score;28;22\nMax. per beurt;28;22\nComputer;28;22\nMax Top;28;22\n"
        "Jan Som;12;0\nGem.;20;11\nAantal tops;1;1\nGemiddelde score;20,5;11",
        "Speler;1;2\nGuest;12;0\n1;28;22",
        "Beurt;Tafel;Ptn\n1;1;28\n1;2;12\n2;1;22",
        "Beurt;Speler;Ptn\n1;1;28\n1;2;12\n2;1;22\n2;2;0",
    ],
)
def test_points_for_each_turn(slips):
    assert points(slips) == {1: (28, 22, 50), 2: (12, 0, 12)}


@pytest.mark.parametrize(
    "slips",
    [
        "Nr;Score;Score (%);Totaal %\n1;50;100;100\n2;0;0;0",
        "player,total\n1,50\n2,0",
        "Plaats;Lidnr;Voornaam;Naam;Punten;%\n1;1;An;Claes;50;100,00\n2;2;Bert;Maes;0;0,00",
        "Speler;1;2;Totaal\n1;;;50\n2;?;?;0",
    ],
)
def test_totals_only(slips):
    assert points(slips) == {1: (None, None, 50), 2: (None, None, 0)}


def test_a_total_stands_for_the_empty_cells_that_it_needs():
    assert points("nr,1,2,totaal\n1,28,,50\n2,28,,28") == {1: (28, None, 50), 2: (28, 0, 28)}


@pytest.mark.parametrize(
    ("slips", "sentence"),
    [
        ("nr,1,2,totaal\n1,28,12,50", "s, line 2: The turns add up to 40, not 50."),
        ("nr,1,2,totaal\n1,28,-,50", "s, line 2: The turns add up to 28, not 50."),
        ("nr,1,2\n1,28,50", "Player 1 has 78 points, but the maximum is 50."),
        ("nr;totaal\n1;1.013", "Player 1 has 1013 points, but the maximum is 50."),
    ],
)
def test_figures_that_cannot_be_right_are_told(slips, sentence):
    assert checked(slips).objections == [sentence]


@pytest.mark.parametrize(
    ("slips", "sentence"),
    [
        ("nr,1,2\n1,28,22\n1,0,0", "line 3: Line 2 has the same player"),
        ("naam,totaal\nAn,28\nAN,12", "line 3: Line 2 has the same player"),
        ("nr,B1,B2\n1,28,2z", "line 2: Column B2 needs a whole number"),
        ("nr,1,2,3\n1,28,22,9", "line 2: Turn 3 has not been played"),
        ("nr,1,2\n1,28,?", "line 2: A row with a . for a turn needs its total"),
        ("naam,totaal\nAn,28\n,12", "line 3: The row has points, but no player"),
        ("nr,één,2,totaal\n1,28,22,50", "line 1: The header lacks: 1"),
        ("nr,1,twee\n1,28,22", "line 1: The header lacks: 2"),
        ("nr,1,1\n1,28,22", 'The columns "1" and "1" mean the same'),
        ("x,speler,woord,coord,ptn\n1,1,TE,H8,4", "line 1: The header lacks: Turn"),
        ("Uitslag\nnr,naam,behaald\n1,An,50", "line 2: The header lacks: Total, or a column for"),
        (",1,2,totaal\nAn,28,22,50", "line 1: The header lacks: Player"),
        ("beurt,An,Bert\n1,28,12", "line 1: The header lacks: Player"),
        ("nr,totaal\n1,", "holds no players"),
    ],
)
def test_unusable_rows_are_named(slips, sentence):
    with pytest.raises(KioskError, match=sentence):
        checked(slips)


@pytest.mark.parametrize(
    ("slips", "sentence"),
    [
        ("nr,1,2,totaal\n1,28,,38", "line 2: The turns add up to 28. The total of 38 counts"),
        ("naam,totaal\nAn,28\nMax,12", 'line 3: The row "Max" is passed over'),
        ("beurt,speler,woord,coord,ptn\n1,1,TE,H8H,\n1,2,,,12", "line 3: The slip has 12 points"),
        ("beurt,speler,woord,coord\n1,1,TE,H8H\n1,2,TE,Z99", 'line 3: "Z99" is no square'),
    ],
)
def test_a_row_that_may_be_mistyped_is_named(slips, sentence):
    (warning,) = checked(slips).warnings
    assert sentence in warning


def test_a_dash_is_known_to_be_zero():
    assert points("nr,1,2,totaal\n1,-,,20") == {1: (0, None, 20)}


def test_french_tiles_are_suggested_if_a_game_with_references_scores_otherwise():
    (warning,) = checked("nr,1\n1,16", "N|RACK|SOLUTION|REF|PTS\n1|TABLESK|TABLE|H8|16").warnings
    assert "French tiles" in warning


def test_the_last_row_of_a_french_game():
    game = "Coup n°;Tirage;Mots;Réf;Points\n1;TABLESK;TABLE;H8;16\n"
    assert checked("nr,1\n1,16", game + ";;;;16").game.maximum == 16
    with pytest.raises(KioskError, match="line 3: Turn 2 has no word laid"):
        checked("nr,1,2\n1,16,", game + "2;KS+AEIOU;;;")


def test_unknown_turns_come_back_from_an_export():
    game = checked("nr,1,2,totaal\n1,28,,50\n2,?,,0\n3,afw,,9\n4,12,4,16").game
    assert standings(checked(slips_csv(game), game_tsv(game)).game) == standings(game)


def test_the_season_counts_a_total_and_leaves_out_what_is_not_known(data):
    i18n.use("en")
    with open_records(data, Settings()) as records:
        add_members(records, "An Claes", "Bert Maes")
        slips = "Naam;1;2;Totaal\nGuest;28;0;28\nMaes Bert;;;40\nAn Claes;28;22;50"
        game, preview = import_game(records, Intake(*files(slips), date(2025, 10, 1)))
        assert preview.names == {3: "Guest", 2: "Bert Maes", 1: "An Claes"}
        season = records.season()
        assert [each.percent for each in season.performances] == [100, 80]
        assert [row[-4:] for row in season_statistics(season).listings[0].rows] == [
            [2, None, 0, 0],
            [None, None, None, None],
        ]
        assert dict(member_figures(season, season.performances[1]))["Zero scores"] == "-"
        assert "Bert" not in game_file(records, game, "report.csv").decode()
        result = json.loads(game_file(records, game, "result.json"))
        assert result["players"][1]["points"] == [None, None]
        sheet = pdf_text(game_file(records, game, "sheets.pdf"))[1]
        assert ("The total stands for" in sheet, "No slip" in sheet) == (True, False)
        assert "2;Bert Maes;2;;;;;;22;50;" in game_file(records, game, "sheets.csv").decode()


def saved_as_csv(rows, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


SAVED_AS = {
    "club-a": lambda rows: saved_as_csv([["Réünie"], [], *rows], ";", "cp1252"),
    "club-b": lambda rows: xlsx(Uitslag=rows),
    "interclub": lambda rows: saved_as_csv(rows, "\t", "utf-16"),
}


@pytest.mark.parametrize("has_turns", [True, False], ids=["grid", "totals"])
@pytest.mark.parametrize("name", SAVED_AS)
def test_the_outside_evenings_give_their_ranking(name, has_turns):
    evening = outside(f"evenings/{name}")
    expected = json.loads((evening / "expected.json").read_text())
    turns = [turn["turn"] for turn in expected["turns"]] if has_turns else []
    rows = [["Speler", *turns, "Totaal"]] + [
        [each["player"], *each["points"][: len(turns)], each["total"]]
        for each in expected["players"]
    ]
    read = checked(SAVED_AS[name](rows), (evening / "game.tsv").read_text())
    assert read.objections == []
    assert {
        (each.player, each.total, each.percent, each.rank) for each in standings(read.game)
    } == {
        (each["player"], each["total"], each["percent"], each["rank"])
        for each in expected["players"]
    }


@pytest.mark.parametrize(
    "slips",
    [
        "Nr;Naam;Beurt;;Totaal\n;;1;2;\n1;An;28;22;50\n2;Bert;12;0;12",
        ";;1;2;\nNr;Naam;;;Punten\n1;An;28;22;50\n2;Bert;12;0;12",
        ";Beurt;B1;B2;\nNr;Naam;28;22;Totaal\n1;An;28;22;50\n2;Bert;12;0;12",
        "Speler;;Punten per beurt;;Totaal\nNr;Naam;1;2;\n1;An;28;22;50\n2;Bert;12;0;12",
        "Uitslag;;;;\n;Nr;Naam;1;2\n1;1;An;28;22\n2;2;Bert;12;0",
        "Uitslag\nNr;Naam;Beurt 1;;Beurt 2;;Totaal\n;;Ptn;Cum;Ptn;Cum;\n"
        "1;An;28;28;22;50;50\n2;Bert;12;12;0;12;12",
        ";;1;;2;\nNr;Naam;Woord;Ptn;Woord;Ptn\n1;An;TAFEL;28;SLA;22\n2;Bert;KAT;12;;0",
        "Nr;Naam;Punten;;Cum;\n;;1;2;1;2\n1;An;28;22;28;50\n2;Bert;12;0;12;12",
        "Nr;Naam;CUM;\n;;1;2\n1;An;28;50\n2;Bert;12;12",
        ";;1;2\nNr;Naam;Cum;Cum\n1;An;28;50\n2;Bert;12;12",
        "Nr;Naam;CUM1;CUM2;Totaal\n1;An;28;50;50\n2;Bert;12;12;12",
        "Nr;Naam;Beurt 2 (cum);Beurt 1 (cum)\n1;An;50;28\n2;Bert;;12",
        "Nr;Naam;1;Cum 1;2;Cum 2\n1;An;28;28;22;50\n2;Bert;12;12;0;12",
        "Nr;Naam;1;2;Totaal\n1;An;28;50;50\n2;Bert;12;12;12",
    ],
)
def test_a_header_of_two_lines_and_running_totals_give_each_turns_points(slips):
    assert points(slips) == {1: (28, 22, 50), 2: (12, 0, 12)}


def test_a_first_row_of_ones_and_twos_is_no_header():
    assert points("Nr;Naam;Totaal\n1;An;2") == {1: (None, None, 2)}


def test_points_that_happen_to_rise_are_no_running_totals():
    assert points("Nr;1;2;Totaal\n1;12;22;34") == points("Nr;1;2\n1;12;22") == {1: (12, 22, 34)}


def test_a_long_row_that_only_rises_has_running_totals():
    rising = list(range(30, 300, 30))
    assert are_running_totals([(rising, None), ([12, 12], None)])
    assert not are_running_totals([(rising, None), ([12, 7], None)])


def test_a_running_total_that_goes_down_is_refused():
    with pytest.raises(KioskError, match="line 2: The running total goes down in column Cum 2"):
        checked("Nr;Cum 1;Cum 2\n1;28;22")
