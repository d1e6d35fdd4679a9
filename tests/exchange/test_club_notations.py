"""Games and slips in the notations of other clubs and programs."""

import json
from datetime import date
from pathlib import Path

import pytest

from kiosk.club.days import parse_day
from kiosk.engine.notation import format_move
from kiosk.exchange.checking import ANY_LIST, AnyWord
from kiosk.exchange.game_record import read_record
from kiosk.exchange.game_replay import replay_record
from kiosk.support import i18n
from kiosk.support.errors import KioskError
from kiosk.tables.table import TableFile

GAME = "turn,rack,word,square,direction\n1,TAFELSK,TAFEL,H8,H\n2,SLAENRD,SLA,M8,V\n"
FRENCH = "Coup;Tirage;Mot retenu;Réf.;Points\n1;-TABLEUR;TABLE;H4;16\n2;UR+SONIE;SOIR;9H;13\n"
ELIOT = """Eliot 1.5

# rules: french
    N |   RACK   |    SOLUTION     | REF | PTS | P | BONUS
   ===|==========|=================|=====|=====|===|======
    1 |  TABLEUR | TABLE           |  H4 |  16 | 0 |
    2 | UR+SONIE | SOIR            |  9H |  13 | 0 |

   Total: 29

Rack 0: UNE+AEIT
"""


def checked(game=GAME, slips=None):
    files = TableFile(Path("g"), game.encode()), slips and TableFile(Path("s"), slips.encode())
    return replay_record(read_record(*files), ANY_LIST, AnyWord())


def laid(game):
    return [format_move(turn.laid.placement.move) for turn in game.turns]


@pytest.mark.parametrize("text", [FRENCH, ELIOT], ids=["a French club", "Eliot"])
def test_french_headers_racks_and_references(text):
    read = checked(text, "Coup;Joueur;Mot;Réf\n2;1;SOIR;9H\n2;2;SOIR;H9")
    assert (read.objections, read.game.rules.name) == ([], "french")
    assert laid(read.game) == ["TABLE D8 H", "SOIR I8 V"]
    assert read.game.turns[1].points == {1: 13, 2: 0}


@pytest.mark.parametrize(
    "written", ["VM8", "M8V", "m 8 v", "V-M8", "M8 vert.", "8M V", "V 8M", "M8 (V)", "M8/verticaal"]
)
@pytest.mark.parametrize(("column", "cell"), [("", ""), (",hv", ","), (",hv", ",V"), (",hv", "")])
def test_a_direction_that_is_written_onto_the_square(written, column, cell):
    read = checked(slips=f"turn,player,word,square{column}\n2,1,SLA,{written}{cell}")
    assert (read.game.turns[1].points, read.warnings) == ({1: read.game.turns[1].score}, [])


def test_column_h_is_told_from_the_direction_h():
    rows = [f"1,{player},TAFEL,{text}" for player, text in enumerate(["HH8", "H8V", "V8H"], 1)]
    verdicts = checked(slips="\n".join(["turn,player,word,square", *rows])).game.turns[0].verdicts
    assert [each.slip.text() for each in verdicts.values()] == [
        "TAFEL H8 H",
        "TAFEL H8 V",
        "TAFEL H8 V",
    ]


def test_the_words_laid_may_have_their_direction_on_the_square_too():
    game = GAME.replace(",direction", "").replace("H8,H", "HH8").replace("M8,V", "M8V")
    assert laid(checked(game).game) == ["TAFEL H8 H", "SLA M8 V"]


@pytest.mark.parametrize(
    ("slips", "sentence"),
    [
        ("turn,player,word,square,hv\n2,1,SLA,M8V,H", 'line 2: The square "M8V" and the direction'),
        ("turn,player,word,square\n2,1,SLA,8M\n1,1,TE,H8", "line 1: The header lacks: Direction"),
    ],
)
def test_a_direction_is_never_guessed(slips, sentence):
    i18n.use("en")
    with pytest.raises(KioskError, match=sentence):
        checked(slips=slips)


def test_a_zero_that_may_be_a_typing_error_is_named(cli, tmp_path):
    (game := tmp_path / "g.csv").write_text(GAME)
    (slips := tmp_path / "s.csv").write_text("turn,player,word,square\n1,1,TE,Z99H\n1,2,TE,H8")
    for command in (("check",), ("games", "import", "--day", "1-10-2025")):
        code, _out, err = cli(*command, game, "--slips", slips)
        assert code == 0
        assert 'line 2: "Z99H" is no square of the board' in err
        assert "line 3: TE lacks its square or its direction" in err


@pytest.mark.parametrize("language", ["nl", "fy", "en"])
def test_every_day_that_a_document_prints_is_read(language):
    i18n.use(language)
    for day in (date(2025, month, 3) for month in range(1, 13)):
        assert parse_day(i18n.short_date(day)) == parse_day(i18n.long_date(day)) == day


@pytest.mark.parametrize(
    "text", ["2025-10-15", "15-10-2025 (cup)", "15/10/2025", "15.10.2025", "15 okt. 2025"]
)
def test_the_day_above_a_game(text):
    assert checked(f"# day: {text}\n{GAME}").game.day == "2025-10-15"


@pytest.mark.parametrize("text", ["01/02/2025", "31-02-2025", "1-2-25", "soon"])
def test_a_day_that_is_unclear_is_refused(text):
    i18n.use("en")
    with pytest.raises(KioskError, match="g, line 1: Write the day as"):
        checked(f"# day: {text}\n{GAME}")


def test_solve_takes_each_turn_of_a_game(cli, tmp_path, words_file):
    (game := tmp_path / "game.tsv").write_text(GAME.replace(",", "\t"))
    code, out, _err = cli("solve", game, "--words", words_file)
    first, second = map(json.loads, out.splitlines())
    assert (code, first["id"], first["tops"][0]["word"], second["id"]) == (0, 1, "FLETS", 2)
    assert {"word": "SLA", "square": "M8", "direction": "V"} in second["tops"]
