import io
import json
from contextlib import suppress
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from kiosk.club.records import open_records
from kiosk.engine import commands
from kiosk.engine.board import Axis
from kiosk.engine.drawing import draw_rack
from kiosk.engine.duplicate.best_slips import ranked_moves
from kiosk.engine.duplicate.tallies import tallies
from kiosk.engine.game import Absence, Phase
from kiosk.engine.judging import Slip
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.messages import RefusedError
from kiosk.engine.search import Search
from kiosk.engine.standings import doubtful_words
from kiosk.exchange.game_import import Intake, import_game, preview_game
from kiosk.paper.publishing import game_file
from kiosk.settings import Settings
from kiosk.settings.game import GameSettings
from kiosk.store.log import EventLog
from kiosk.store.rulings import Ruling, Rulings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.tables.table import TableFile
from tests.clubs import CHAIR, add_members, play
from tests.support import Table

GAME = "Beurt;Trekking;Woord;Coord;HV;Ptn\n1;TAFELSK;TAFELS;H8;H;32\n"
SLIPS = "Beurt;Speler;Woord;Coord;HV;Ptn\n1;1;TAFELS;H8;H;32\n1;2;KTA;H8;H;12\n"
PAIRS = [first + second for first in "AEIOU" for second in "BDEGKLMNRST"]
EVERY_PAIR = Lexicon.of([*PAIRS, *(pair[::-1] for pair in PAIRS), *(f"N{pair}" for pair in PAIRS)])


def intake(game=GAME, slips=SLIPS, **fields):
    files = (TableFile(Path(name), text.encode()) for name, text in (("g", game), ("s", slips)))
    return Intake(*files, **{"day": date(2025, 10, 1), **fields})


def exported(records, game):
    return [game_file(records, game, name).decode() for name in ("game.tsv", "slips.csv")]


def eventful_game(random):
    """With everything that a jury can do, during the game and after it."""
    table = Table(binding=random.random() < 0.5, words=Lexicon.of(PAIRS), turn_limit=6)
    search = Search.of(EVERY_PAIR, table.game.rules)

    def moves(turn):
        return [found.move for found in islice(search.moves(turn.board, turn.rack), 40)]

    def rack(turn_number):
        return draw_rack(table.game.stock, "", turn_number, table.game.rules, random)

    def meddle():
        turn, player = random.choice(table.game.turns), random.randint(1, 6)
        word = random.choice(sorted(table.game.listed) or ["EN"])
        choices = [
            commands.AwardPoints(turn.id, player, random.choice([0, 7, 99]), by=CHAIR),
            commands.RemoveSlip(turn.id, player, by=CHAIR),
            commands.RuleOnWord(word, random.choice([True, False]), by=CHAIR),
            commands.EnterPlayer(player + 3, "=Guest", by=CHAIR),
            commands.MarkAbsence(player, Absence(turn.number, random.choice([None, 4])), by=CHAIR),
            commands.CancelTurn(turn.id, by=CHAIR),
            commands.CorrectRack(turn.id, turn.rack[:6] + "E", by=CHAIR),
            *(commands.CorrectWord(turn.id, move, by=CHAIR) for move in moves(turn)[:1]),
        ]
        with suppress(RefusedError):
            table.do(random.choice(choices))

    def settle():
        while doubtful := doubtful_words(table.game):
            table.do(commands.RuleOnWord(doubtful[0], random.random() < 0.7, by=CHAIR))

    while table.game.phase is not Phase.RESULT:
        table.collect(rack(table.game.next_number))
        for player in random.sample(range(1, 7), 4):
            move = random.choice([(), *moves(table.turn)])
            slip = Slip(*move, claimed=9, late=random.random() < 0.1, asks=random.random() < 0.2)
            table.do(commands.EnterSlip(table.turn.id, player, slip))
        settle()
        if best := ranked_moves(table.turn):
            table.do(commands.LayWord(table.turn.id, best[0].move))
            table.do(commands.MoveOn())
        else:
            table.do(commands.CancelTurn(table.turn.id))
        meddle()
    settle()
    table.do(commands.FinishGame())
    for _change in range(6):
        meddle()
    settle()
    return table


def facts(game):
    return [
        (
            turn.rack,
            turn.laid,
            turn.cancelled,
            game.expected(turn),
            {player: each.slip for player, each in turn.verdicts.items()},
            turn.laid and {player: each.outcome for player, each in turn.verdicts.items()},
        )
        for turn in game.turns
    ]


@pytest.mark.parametrize("seed", range(25))
def test_export_then_import_is_identical_also_with_another_word_list(records, cli, tmp_path, seed):
    table = eventful_game(Random(seed))
    original = EventLog(records.database).start("", table.history)
    (tmp_path / "other.txt").write_text("kat\nen\nne\nde\n")
    words = str(tmp_path / "other.txt") if seed % 5 else "default"
    settings = Settings(game=GameSettings(words=words))
    with open_records(DataFolder(tmp_path / "other"), settings) as other:
        copy, preview = import_game(other, intake(*exported(records, original)))
        assert game_file(other, copy, "result.json") == game_file(records, original, "result.json")
        game = other.replay(copy)
    assert preview.objections == []
    assert (facts(game), tallies(game)) == (facts(table.game), tallies(table.game))


def test_check_gives_an_exports_result_unless_it_is_given_a_list(records, cli, tmp_path):
    game = play(records, {1: 32, 2: 0})
    cli("games", "export", game, "game.tsv", "slips.csv", "result.json", "--out", tmp_path)
    check = ("check", tmp_path / "game.tsv", "--slips", tmp_path / "slips.csv", "--json")
    assert cli(*check) == (0, (tmp_path / "result.json").read_text(), "")
    assert json.loads(cli(*check, "--any-word")[1])["players"][1]["total"] == 12


def test_day_members_and_first_draw_travel_with_an_export(records, tmp_path):
    _an, bert = add_members(records, "An Claes", "Bert Maes")
    game = play(records, {1: 32, 2: 12}, first_drawer=bert.id)
    records.catalogue.label(game, date(2024, 2, 29), "", counts=True)
    with open_records(DataFolder(tmp_path / "other"), Settings()) as other:
        bert, _cas = add_members(other, "Bert Maes", "Cas Vos")
        copy, preview = import_game(other, intake(*exported(records, game), day=None))
        entry = other.catalogue.entry(copy)
        assert (entry.day, entry.first_drawer, entry.imported) == (date(2024, 2, 29), bert.id, True)
        assert [(each.member, each.points) for each in other.season().performances] == [(bert, 12)]
    assert preview.remarks == [
        "Not recognised as members: players 1.",
        "Player 2 is taken for Bert Maes, whose number is 1.",
    ]


def test_a_simulated_game_stays_simulated(records):
    add_members(records, "An")
    files = exported(records, play(records, {1: 32}, simulated=True))
    copy, preview = import_game(records, intake(*files))
    assert (records.catalogue.entry(copy).simulated, records.season().results) == (True, [])
    assert "simulated" in preview.remarks[0]


def test_a_game_is_not_counted_twice(records):
    files = exported(records, game := play(records, {1: 32}))
    with pytest.raises(KioskError, match="stored already, as game 1"):
        import_game(records, intake(*files))
    records.catalogue.label(game, None, "", counts=False)
    assert import_game(records, intake(*files))[0] == 2


def test_a_paper_game_waits_for_the_jury_and_for_its_day(records, cli, tmp_path):
    add_members(records, "An", "Bert")
    (game := tmp_path / "g.csv").write_text(GAME)
    (slips := tmp_path / "s.csv").write_text(SLIPS)
    command = ["games", "import", game, "--slips", slips, "--title", "Cup"]
    assert cli(*command) == (2, "", "Accept or refuse these first: KTA.\n")
    assert "Give the day" in cli(*command, "--accept", "kta")[2]
    assert cli("games", "list", "--json")[1] == "[]\n"
    assert cli(*command, "--accept", "kta", "--day", "01-10-2025")[:2] == (0, '{"id": 1}\n')
    assert [each.points for each in records.season().performances] == [32, 12]
    assert "01-10-2025 Cup imported" in " ".join(cli("games", "list")[1].split())


def test_the_clubs_own_rulings_hold_for_a_paper_game(records):
    Rulings(records.database).remember(Ruling("KTA", True, "", "", date(2025, 1, 1)))
    assert [each.total for each in preview_game(records, intake()).standings] == [32, 12]


def test_a_paper_game_from_boards_with_letters_on_the_rows(records):
    game = GAME + "2;AEEENRD;EN;H11;V;2\n"
    assert preview_game(records, intake(game, axis=Axis.ROWS)).maximum == 34


def test_what_a_typed_score_sheet_has_besides_the_game(records):
    game = GAME + "2;;;;;\n3;;;;;\nTotaal;;;;;32\n"
    slips = (
        "Beurt;Speler;Naam;Coord;H/V;Woord in drukletters;Ptn;Cum;Max ptn;Max cum;Afwezig\n"
        "1;1;An;H8;H;tafels?;32;32;32;32;\n2;1;;;;;;;;;\n1;2;Bert;;;;;;;;x\n;;;;;Totaal;32;;;;\n"
    )
    stored = records.replay(import_game(records, intake(game, slips))[0])
    (turn,) = stored.turns
    assert (stored.names, stored.expected(turn)) == ({1: "An", 2: "Bert"}, {1})
    assert [(each.points, each.slip.asks) for each in turn.verdicts.values()] == [(32, True)]


@pytest.fixture
def nameless_import(records, tmp_path):
    add_members(records, "An", "Bert")
    (game := tmp_path / "g.csv").write_text(GAME)
    (slips := tmp_path / "s.csv").write_text(SLIPS.replace("KTA", "KAT"))
    return ["games", "import", game, "--slips", slips, "--day", "1 oktober 2025"]


def test_a_script_is_told_who_is_credited_by_number_and_can_undo_it(records, cli, nameless_import):
    code, _out, err = cli(*nameless_import)
    assert (code, "by their number alone: 1 An, 2 Bert." in err) == (0, True)
    assert "--other-numbers --replace 1" in err
    assert cli(*nameless_import, "--other-numbers", "--replace", 1)[0] == 0
    (result,) = records.season().results
    assert (records.season().performances, result.unlinked) == ([], [])


@pytest.mark.parametrize(("answer", "credited"), [("y", 2), ("n", 0)])
def test_a_person_is_asked_first(records, cli, nameless_import, monkeypatch, answer, credited):
    keyboard = io.StringIO(f"{answer}\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    code, out, err = cli(*nameless_import)
    assert (code, "1 An, 2 Bert.\nAre these the club's own numbers?" in err) == (0, True)
    assert (list(json.loads(out)), len(records.season().performances)) == (["id"], credited)
