import re
import sqlite3
from contextlib import closing
from datetime import date
from typing import get_args

import pytest

from kiosk.engine import events
from kiosk.engine.board import Direction, Layout, Square
from kiosk.engine.classic import events as classic
from kiosk.engine.corrections import Signature
from kiosk.engine.game import Absence, Phase, PinnedList
from kiosk.engine.judging import Slip
from kiosk.engine.moves import Move
from kiosk.engine.rules import Rules
from kiosk.engine.standings import Standing
from kiosk.engine.tiles import TileSet
from kiosk.store.codec import decode
from kiosk.store.database import Database, StoreError
from kiosk.store.lock import AlreadyRunningError, only_kiosk
from kiosk.store.migrations import FORMAT
from tests.support import Table, open_log

# Format 1 as it lies on clubs' disks. Add to this, but never change it.
FORMAT_1 = [
    (
        "GameStarted",
        '{"rules":{"name":"x","layout":{"rows":["W2"]},"tiles":{"kinds":[{"letter":"A","count":2,'
        '"value":1}],"vowels":"A","semivowels":""},"rack_size":6,"full_rack_bonus":40,'
        '"first_signal":1,"second_signal":2,"turn_limit":null,"break_after":3,'
        '"two_of_each_until":4,"keeps_leftovers":true,"allows_short_racks":true,'
        '"deals_one_blank":true,"swaps_blanks":false,"lays_top":true},'
        '"word_list":{"name":"n","digest":"d","binds_up_to":13}}',
        events.GameStarted(
            Rules(
                "x",
                Layout(("W2",)),
                TileSet(TileSet.parse("A2/1").kinds, "A", ""),
                *(6, 40, 1, 2, None, 3, 4),
                *(True, True, True, False, True),
            ),
            PinnedList("n", "d", 13),
        ),
    ),
    ("RackDrawn", '{"turn":1,"rack":"AB?"}', events.RackDrawn(1, "AB?")),
    ("RackWithdrawn", '{"turn":1}', events.RackWithdrawn(1)),
    ("ClockStarted", '{"turn":1}', events.ClockStarted(1)),
    ("FirstSignalGiven", '{"turn":1}', events.FirstSignalGiven(1)),
    ("TimeEnded", '{"turn":1}', events.TimeEnded(1)),
    ("ClockReset", '{"turn":1}', events.ClockReset(1)),
    ("HighestConfirmed", '{"turn":1}', events.HighestConfirmed(1)),
    ("TurnCancelled", '{"turn":1}', events.TurnCancelled(1)),
    ("TurnReopened", '{"turn":1}', events.TurnReopened(1)),
    ("WordsLookedUp", '{"listed":{"AB":false}}', events.WordsLookedUp({"AB": False})),
    (
        "SlipEntered",
        '{"turn":1,"player":2,"slip":{"word":"Ab","square":[7,3],"direction":"V","claimed":4,"late":true}}',
        events.SlipEntered(1, 2, Slip("Ab", Square(7, 3), Direction.DOWN, 4, True)),
    ),
    ("SlipRemoved", '{"turn":1,"player":2}', events.SlipRemoved(1, 2)),
    ("WordRuled", '{"word":"AB","accepted":true}', events.WordRuled("AB", True)),
    (
        "WordLaid",
        '{"turn":1,"move":["Ab",[7,3],"H"]}',
        events.WordLaid(1, Move("Ab", Square(7, 3), Direction.ACROSS)),
    ),
    ("MovedOn", '{"phase":"break"}', events.MovedOn(Phase.BREAK)),
    (
        "GameFinished",
        '{"maximum":8,"standings":[{"player":2,"points":[4],"total":4,"percent":50.0,"rank":1}]}',
        events.GameFinished(8, (Standing(2, (4,), 4, 50.0, 1),)),
    ),
    ("PlayerEntered", '{"player":2,"name":"é"}', events.PlayerEntered(2, "é")),
    ("PlayerRemoved", '{"player":2}', events.PlayerRemoved(2)),
    (
        "AbsenceMarked",
        '{"player":2,"absence":{"first":3,"last":null,"absent":true},'
        '"by":{"author":"a","reason":"r"}}',
        events.AbsenceMarked(2, Absence(3, None), by=Signature("a", "r")),
    ),
    ("TurnOpened", '{"turn":1,"player":2}', classic.TurnOpened(1, 2)),
    (
        "WordPlayed",
        '{"move":["Ab",[7,3],"H"],"rack":"A?"}',
        classic.WordPlayed(Move("Ab", Square(7, 3), Direction.ACROSS), "A?"),
    ),
    ("TilesExchanged", '{"count":1,"tiles":"A","rack":"AB"}', classic.TilesExchanged(1, "A", "AB")),
    ("TurnPassed", '{"rack":"A"}', classic.TurnPassed("A")),
    ("BlankSwapped", '{"square":[7,3]}', classic.BlankSwapped(Square(7, 3))),
    ("WordWithdrawn", '{"by_veto":true}', classic.WordWithdrawn(True)),
    ("ChallengeFailed", '{"bonus":5}', classic.ChallengeFailed(5)),
    ("PlayerPenalised", '{"player":2,"points":10}', classic.PlayerPenalised(2, 10)),
    ("PlayStopped", "{}", classic.PlayStopped()),
    ("RacksSettled", '{"racks":{"2":"Q"}}', classic.RacksSettled({2: "Q"})),
    ("TakenBack", "{}", classic.TakenBack()),
    ("PointsAwarded", '{"turn":1,"player":2,"points":3}', events.PointsAwarded(1, 2, 3)),
    ("RackCorrected", '{"turn":1,"rack":"AB?"}', events.RackCorrected(1, "AB?")),
    (
        "WordCorrected",
        '{"turn":1,"move":["Ab",[7,3],"H"]}',
        events.WordCorrected(1, Move("Ab", Square(7, 3), Direction.ACROSS)),
    ),
]
# What format 2 adds.
FORMAT_2 = [
    ("TotalGiven", '{"player":2,"total":612}', events.TotalGiven(2, 612)),
    ("SheetChecked", '{"player":2,"written_total":602}', events.SheetChecked(2, 602)),
    ("DayCorrected", '{"day":"2026-01-31"}', events.DayCorrected("2026-01-31")),
    ("TurnVoided", '{"turn":1,"void":false}', events.TurnVoided(1, False)),
    (
        "SlipEntered",
        '{"turn":1,"player":2,"slip":{"paper_points":28}}',
        events.SlipEntered(1, 2, Slip(paper_points=28)),
    ),
    (
        "WordRuled",
        '{"word":"IJS","accepted":true,"other_spellings":["YS"]}',
        events.WordRuled("IJS", True, ("YS",)),
    ),
    (
        "RackCorrected",
        '{"turn":1,"rack":"AB?","move":["Ab",[7,3],"H"]}',
        events.RackCorrected(1, "AB?", Move("Ab", Square(7, 3), Direction.ACROSS)),
    ),
]


def test_every_event_of_every_format_still_reads():
    samples = FORMAT_1 + FORMAT_2
    assert {type(event) for _kind, _body, event in samples} == set(get_args(events.Event))
    for kind, body, event in samples:
        assert decode(kind, body) == event


def test_a_field_that_the_kiosk_does_not_know_is_refused_at_any_depth():
    tried = 0
    for kind, body, _event in FORMAT_1 + FORMAT_2:
        # These two hold a mapping, in which any key is at home.
        objects = re.finditer(r'(?<!"listed":)(?<!"racks":)\{(?=")', body)
        for at in (found.end() for found in objects):
            tried += 1
            with pytest.raises(ValueError, match="from_the_future"):
                decode(kind, f'{body[:at]}"from_the_future":1,{body[at:]}')
    assert tried > len(FORMAT_1)


def test_a_corrected_day_moves_the_game(data):
    store_game(data.store)
    with open_log(data.store) as log:
        log.append(2, "", [events.DayCorrected("2026-01-31")])
        assert log.games()[0].day == date(2026, 1, 31)


def test_verifying_finds_a_missing_event_in_an_old_game(data):
    store_game(data.store)
    with open_log(data.store) as log:
        log.start("third", Table().history)
        log.verify()
        alter(data.store, "DELETE FROM events WHERE kind = 'RackDrawn'")
        with pytest.raises(StoreError, match="cannot be read"):
            log.verify()


def store_game(path):
    table = Table()
    table.play("TAFELSK", "TAFEL H8 H")
    with open_log(path) as log:
        log.start("first", Table().history)
        log.append(log.start("second", table.history), "", [], 12.5)
    return table.game


def alter(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_the_latest_game_comes_back(data):
    game = store_game(data.store)
    with open_log(data.store) as log:
        stored = log.latest()
        assert (stored.id, stored.game, stored.seconds_used) == (2, game, 12.5)
        assert (log.knows("first"), log.knows("third")) == (True, False)
        assert log._database._db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_requests_events_are_saved_together_or_not_at_all(data):
    game = store_game(data.store)
    alter(
        data.store,
        "CREATE TRIGGER full BEFORE INSERT ON events WHEN new.kind = 'MovedOn'"
        " BEGIN SELECT RAISE(FAIL, 'disk is full'); END",
    )
    with open_log(data.store) as log:
        with pytest.raises(StoreError, match="Not saved"):
            log.append(2, "x", [events.PlayerEntered(1, ""), events.MovedOn(Phase.READY)], 0)
        assert log.latest().game == game


def test_a_newer_format_and_a_damaged_file_are_refused_untouched(data):
    store_game(data.store)
    alter(data.store, f"PRAGMA user_version = {FORMAT + 1}")
    for content, cause in (
        (data.store.read_bytes(), "newer kiosk"),
        (b"junk" * 999, "cannot be read"),
    ):
        data.store.write_bytes(content)
        with pytest.raises(StoreError, match=cause):
            Database(data.store)
        assert data.store.read_bytes() == content


def test_a_damaged_event_is_one_sentence(data):
    store_game(data.store)
    alter(data.store, "UPDATE events SET body = '{' WHERE kind = 'WordLaid'")
    with open_log(data.store) as log, pytest.raises(StoreError, match=r"^[^\n]+$"):
        log.latest()


def test_a_second_kiosk_is_refused_until_the_first_has_stopped(data):
    with only_kiosk(data.lock), pytest.raises(AlreadyRunningError), only_kiosk(data.lock):
        pass
    with only_kiosk(data.lock):
        pass
