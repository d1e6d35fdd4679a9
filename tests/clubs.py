"""A small club with stored games, for the tests of its documents, season and pages."""

import io
from dataclasses import replace

import pypdfium2

from kiosk.club.documents import shown
from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.corrections import Signature
from kiosk.engine.decide import decide
from kiosk.engine.game import Phase
from kiosk.engine.judging import Slip
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.words.library import Library
from tests.support import LEXICON, WORDS, Table

CHAIR = Signature("The chair", "Misread")
# What each slip scores on the rack TAFELSK, on which TAFELS is laid.
MOVES = {32: "TAFELS H8 H", 28: "TAFEL H8 H", 12: "KAT H8 H", 10: "AF H8 H", 0: "KTA H8 H"}


def add_members(records, *names, **fields):
    first = records.register.free_number()
    members = [Member(0, number, name, **fields) for number, name in enumerate(names, first)]
    return [records.register.with_id(each) for each in records.register.save(members)]


def club_table(records, day="2025-10-01", turn_limit=2, **started):
    """A game with a binding list that the kiosk keeps."""
    words = records.data.path / "list.txt"
    words.write_text("\n".join([*WORDS, "KASTELF"]))
    library = Library(records.data)
    library.keep(word_list := library.open(str(words)))
    table = Table(words=word_list.lexicon, turn_limit=turn_limit)
    table.history = [replace(table.history[0], word_list=word_list.pin, day=day, **started)]
    table.game = replay(table.history)
    return table


def enter_members(records, table, numbers):
    for member in filter(None, map(records.register.with_number, numbers)):
        table.do(commands.EnterPlayer(member.number, member.name, member.id))


def store(records, table):
    if table.game.phase is not Phase.RESULT:
        table.do(commands.EndGame())
    table.do(commands.FinishGame())
    return EventLog(records.database).start("", table.history)


def play(records, points, **started):
    """Stores a game of one turn, with a maximum of 32. `points` has each player's, or None."""
    table = club_table(records, **started)
    enter_members(records, table, points)
    table.collect("TAFELSK")
    for player, score in points.items():
        if score is not None:
            assert table.enter(player, MOVES[score]).points == score
    table.lay(MOVES[32])
    return store(records, table)


def after_check(records, game_id, command):
    happened = decide(records.replay(game_id), replace(command, by=command.by or CHAIR), LEXICON)
    EventLog(records.database).append(game_id, "", happened)


def with_settings(records, **club):
    changed = records.settings.club.model_copy(update=club)
    return replace(records, settings=records.settings.model_copy(update={"club": changed}))


def pdf_text(content):
    """A string for each page, with single spaces."""
    with pypdfium2.PdfDocument(io.BytesIO(content)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


# Four turns, whose words score 32, 9, 6 and 2: a maximum of 49.
TURNS = (
    ("TAFELSK", "TAFELS H8 H"),
    ("LAENRDO", "SLA M8 V"),
    ("AKENRDO", "KAT H6 V"),
    ("ENRDOIU", "EN K8 V"),
)
TOPS = (32, 9, 6, 2)


def evening_table(records, points, turns=4, **started):
    """`points` has, for each player, the points on paper of each turn, or None for no slip."""
    table = club_table(records, **{"turn_limit": 4, **started})
    enter_members(records, table, points)
    for index, (rack, move) in enumerate(TURNS[:turns]):
        table.collect(rack)
        for player, scores in points.items():
            if scores[index] is not None:
                table.do(
                    commands.EnterSlip(table.turn.id, player, Slip(paper_points=scores[index]))
                )
        table.lay(move)
    return table


def evening(records, points, turns=4, **started):
    return store(records, evening_table(records, points, turns, **started))


def standings_of(records, year=None, category=None):
    """Place, name, games and percentage."""
    season = records.season(year)
    return [
        (place, season.people.member(each.member).name, each.games, each.percent)
        for place, each in season.standings(category)
    ]


def rows_of(document, listing=0):
    return ["|".join(map(shown, row)) for row in document.listings[listing].rows]


def stored_bytes(records):
    """The store and its journal."""
    return b"".join(path.read_bytes() for path in records.data.path.glob("kiosk.sqlite*"))
