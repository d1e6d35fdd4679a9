"""What the fuzzer does with an input. Whatever a parser accepts must work, and read back."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from random import Random

from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.typed_slip import typed_slip
from kiosk.camera.vision.photos import pictures_in
from kiosk.club.classic_report import classic_report
from kiosk.club.records import open_records
from kiosk.display.wall import Frame, compose
from kiosk.drivers.scanner import LONGEST_SCAN, Framer
from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all, replay
from kiosk.engine.board import Axis, Board, Direction
from kiosk.engine.classic.commands import PlayWord
from kiosk.engine.classic.decide import opening
from kiosk.engine.decide import decide
from kiosk.engine.drawing import draw_rack
from kiosk.engine.game import ANY_LENGTH, Game, PinnedList
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.messages import RefusedError
from kiosk.engine.notation import format_move, parse_move, parse_rack, parse_square
from kiosk.engine.rulesets import DUPLICATE, TILE_SETS
from kiosk.engine.search import Search
from kiosk.engine.standings import standings
from kiosk.exchange.entrant_import import preview_entrants
from kiosk.exchange.game_export import game_tsv, result_json, slips_csv
from kiosk.exchange.game_record import read_record
from kiosk.exchange.game_replay import replay_record
from kiosk.exchange.gcg_export import gcg_text
from kiosk.exchange.gcg_reading import read_gcg
from kiosk.exchange.gcg_replay import GcgReplay
from kiosk.exchange.member_import import preview_members
from kiosk.exchange.positions import read_positions
from kiosk.hall.clock import Clock
from kiosk.hall.controls.state import State
from kiosk.hall.machine import MachineState
from kiosk.hall.snapshot import Notice, Snapshot
from kiosk.hall.views.wall.view import static_wall
from kiosk.settings import Settings, load_settings
from kiosk.settings.rule_files import changes_of, parse_rules
from kiosk.settings.saving import change_settings, drop_wrong_settings, what_is_wrong
from kiosk.slips.batch import as_ranges, numbers_in
from kiosk.slips.card import card_code, parse_card_code
from kiosk.slips.code import SlipCode, digits_of
from kiosk.store.tournaments import Tournament
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.tables.table import TableFile
from kiosk.words.importer.reading import read_list
from kiosk.words.importer.updates import read_changes
from kiosk.words.options import ReadingOptions
from scripts import fuzz_samples as samples

# Gets the input, and a scratch folder.
Check = Callable[[bytes, Path], None]

_PIN, _WORDS = PinnedList("fuzz", "", ANY_LENGTH), Lexicon.of(samples.WORDS)
_SECOND_FILE = b"~~~\n"


@dataclass(frozen=True)
class Target:
    samples: list[bytes]
    check: Check


TARGETS: dict[str, Target] = {}


def _target(valid: Sequence[str | bytes]) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        contents = [each.encode() if isinstance(each, str) else each for each in valid]
        TARGETS[check.__name__] = Target(contents, check)
        return check

    return register


@contextmanager
def _never_refused() -> Iterator[None]:
    try:
        yield
    except (KioskError, RefusedError) as error:
        raise AssertionError(f"accepted at first, but then: {error}") from None


def _typed(content: bytes) -> str:
    return content.decode(errors="replace")


def _saved(content: bytes, path: Path) -> Path:
    path.write_bytes(content)
    return path


@_target(samples.MOVES)
def moves(content: bytes, _folder: Path) -> None:
    for axis in Axis:
        move = parse_move(_typed(content), axis)
        with _never_refused():
            assert parse_move(format_move(move, axis), axis) == move


@_target(samples.RACKS)
def racks(content: bytes, _folder: Path) -> None:
    rules = replace(DUPLICATE, tiles=TILE_SETS["dutch-ij"])
    rack = parse_rack(_typed(content), rules)
    with _never_refused():
        assert parse_rack(rack, rules) == rack


@_target(samples.SQUARES)
def squares(content: bytes, _folder: Path) -> None:
    for axis in Axis:
        square = parse_square(_typed(content), axis)
        # As every file has it.
        with _never_refused():
            assert parse_square(str(square)) == square


@_target(samples.TYPED_SLIPS)
def typed_slips(content: bytes, _folder: Path) -> None:
    proposal = Reading(word="KAT", square="H8", direction=Direction.DOWN)
    typed_slip(_typed(content), proposal, Axis.COLUMNS)


@_target(samples.CODES)
def codes(content: bytes, _folder: Path) -> None:
    text = _typed(content)
    if meaning := parse_card_code(text):
        assert card_code(meaning) == digits_of(text)
        return
    with suppress(KioskError):
        assert str(SlipCode.parse(text)) == digits_of(text)
        return
    numbers = numbers_in(text, 99)
    with _never_refused():
        assert numbers_in(as_ranges(numbers), 99) == numbers


@_target(samples.SCANS)
def scanner(content: bytes, _folder: Path) -> None:
    """It makes no difference how the bytes are spread over the reads."""

    def scans(size: int) -> list[str]:
        framer, reads = Framer(), [content[at : at + size] for at in range(0, len(content), size)]
        return [scan for read in (*reads, b"") for scan in framer.feed(read)]

    assert scans(7) == scans(len(content) + 1)
    assert all(0 < len(scan) <= LONGEST_SCAN for scan in scans(128))


@_target(samples.GAMES)
def games(content: bytes, _folder: Path) -> None:
    def read(game: bytes, slips: bytes) -> Game:
        files = TableFile(Path("game.tsv"), game), TableFile(Path("slips.csv"), slips)
        return replay_record(read_record(*files), _PIN, _WORDS).game

    game = read(*content.partition(_SECOND_FILE)[::2])
    with _never_refused():
        again = read(game_tsv(game, True).encode(), slips_csv(game, True, game.names).encode())
    assert result_json(again) == result_json(game)


@_target(samples.MEMBERS)
def members(content: bytes, folder: Path) -> None:
    with open_records(DataFolder(folder), Settings()) as records:
        preview_members(records, TableFile(Path("members.csv"), content))


@_target([*samples.ENTRANTS, *samples.MEMBERS])
def entrants(content: bytes, folder: Path) -> None:
    with open_records(DataFolder(folder), Settings()) as records:
        new = Tournament(0, "Simulated", date(2025, 10, 1))
        preview_entrants(records, TableFile(Path("entrants.csv"), content), new)


@_target([*samples.LISTS, samples.LISTS[1].encode("utf-16")])
def lists(content: bytes, _folder: Path) -> None:
    for name in ("list.txt", "list.csv"):
        _read_words({Path(name): content})


@_target(samples.LISTS)
def updates(content: bytes, _folder: Path) -> None:
    read_changes({Path("update.txt"): content}, {}, ReadingOptions())


@_target(samples.DICTIONARIES)
def hunspell(content: bytes, _folder: Path) -> None:
    affixes, _line, stems = content.partition(_SECOND_FILE)
    _read_words({Path("list.dic"): stems, Path("list.aff"): affixes})


@_target(samples.archives())
def archives(content: bytes, _folder: Path) -> None:
    _read_words({Path("list.zip"): content})


@_target([samples.SHEET])
def workbooks(content: bytes, folder: Path) -> None:
    book = samples.workbook(content)
    with suppress(KioskError):
        _read_words({Path("list.xlsx"): book})
    members(book, folder)


def _read_words(files: dict[Path, bytes]) -> None:
    lexicon = read_list(files, ReadingOptions()).lexicon
    assert all(word.isascii() and word.isalpha() and word.isupper() for word in lexicon)
    with _never_refused():
        exported = read_list({Path("export.txt"): lexicon.index}, ReadingOptions())
    assert exported.lexicon.index == lexicon.index


@_target(samples.POSITIONS)
def positions(content: bytes, folder: Path) -> None:
    for position in read_positions(_saved(content, folder / "positions.jsonl"), DUPLICATE):
        Search.of(_WORDS, DUPLICATE).tops(Board(tuple(position.board)), position.rack)
        json.dumps(position.id, allow_nan=False)


@_target(samples.GCGS)
def gcg(content: bytes, _folder: Path) -> None:
    def read(text: bytes) -> GcgReplay:
        return GcgReplay(read_gcg(Path("game.gcg"), text), _PIN, _WORDS)

    first = read(content)
    with _never_refused():
        first.finish()
        classic_report(first.game, "", None)
        again = read(gcg_text(first.game).encode())
        again.finish()
    assert not again.objections, again.objections
    assert (standings(again.game), again.game.board) == (standings(first.game), first.game.board)


@_target(samples.RULE_SETS)
def rule_sets(content: bytes, _folder: Path) -> None:
    rules = parse_rules(_typed(content))
    with _never_refused():
        again = parse_rules("\n".join([f'base = "{rules.name}"', *changes_of(rules)]))
        assert (again.tiles, changes_of(again)) == (rules.tiles, changes_of(rules))
        game = replay([events.GameStarted(rules, _PIN)])
        rack = draw_rack(game.stock, "", 1, rules, Random(1))
        tops = Search.of(_WORDS, rules).tops(game.board, rack)[:1]
        steps: list[commands.Command]
        if rules.classic:
            game = apply_all(game, opening(["Simulated one", "Simulated two"]))
            steps = [PlayWord(top.move, rack) for top in tops]
        else:
            steps = [commands.DrawRack(1, rack), commands.StartClock(1), commands.EndTime(1)]
            steps += [commands.LayWord(1, top.move) for top in tops]
        for step in steps:
            game = apply_all(game, decide(game, step, _WORDS))
        _draw_wall(game, Settings())


@_target(samples.SETTINGS)
def settings(content: bytes, folder: Path) -> None:
    """Whatever the file holds, the rescue page can mend it and the console can change it."""
    data = DataFolder(folder)
    _saved(content, data.settings)
    problem = what_is_wrong(data)
    with _never_refused():
        drop_wrong_settings(data)
        changed = change_settings(data.settings, {"club.vouchers": 7, "pins.view_lamp": None})
        assert load_settings(data.settings) == changed
    if problem:
        raise problem
    _draw_wall(None, changed)


def _draw_wall(game: Game | None, chosen: Settings) -> None:
    snapshot = Snapshot(
        game_id=1,
        game=game,
        settings=chosen,
        step="",
        clock=Clock(),
        controls=State(),
        notice=Notice(),
        simulated=True,
        today=date(2027, 9, 22),
        machine=MachineState(),
        first_drawer="",
        read_out=(),
        review={},
    )
    compose(Frame(static_wall(snapshot)), (640, 360))


@_target(samples.photos())
def photos(content: bytes, folder: Path) -> None:
    for picture in pictures_in(_saved(content, folder / "photo"), "photo"):
        assert picture.ndim == 2
