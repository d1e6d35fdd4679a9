"""A game played again in Chromium, at a phone's size, from a folder."""

import re
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.evenings import expected_of, slips_of
from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.board import Axis, Direction, Layout, Square
from kiosk.engine.judging import Slip, judge
from kiosk.engine.moves import Move
from kiosk.engine.notation import format_move, parse_move
from kiosk.engine.rulesets import DUPLICATE, DUTCH_TILES, LARGE_LAYOUT, STANDARD_LAYOUT, TILE_SETS
from kiosk.engine.tiles import IJ
from kiosk.paper.website import website
from kiosk.support.i18n import say
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library
from tests.browsing import assert_accessible, browser
from tests.clubs import CHAIR, add_members, club_table, enter_members, store
from tests.shortcuts import short_words
from tests.support import Table, outside

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}

POINTS_OF_MOVES = """turns => turns.map((moves, index) => moves.map(move => {
    try { return replay.judge(replay.game.turns[index], move).points; }
    catch (error) { if (error instanceof replay.Refusal) return null; throw error; }
}))"""


@contextmanager
def opened(path, **device):
    """Fails afterwards if the script met an error, or if anything but the folder was asked for."""
    problems = []
    with closing(browser().new_context(**PHONE, **device)) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda each: each.url.startswith("file:") or problems.append(each.url))
        page.goto(path.as_uri())
        yield page
    assert not problems


def published(records, folder):
    for name, content in website(records, None, "names").items():
        (folder / name).write_bytes(content)
    return folder / "replay-1.html"


@pytest.fixture
def replay_page(records, tmp_path):
    """Three turns that count, with a maximum of 46. An has 46, and Bert 21."""
    add_members(records, "An", "Bert")
    enter_members(records, table := club_table(records, turn_limit=4), [1, 2])
    turns = [
        ("TAFELSK", "TAFELS H8 H", "KAT H8 H"),
        ("ENRDOIU", "EN K8 V", "EN K8 V"),
        ("L?ENRDO", "SL(A) M8 V", "ES M7 V"),
        ("AKENRDO", "KAT H6 V", "KAT H6 V"),
    ]
    for rack, laid, berts in turns:
        table.collect(rack)
        table.enter(1, laid)
        table.enter(2, berts)
        table.lay(laid)
    table.do(commands.VoidTurn(2, by=CHAIR))
    store(records, table)
    return published(records, tmp_path)


def square(page, name):
    return page.locator(f'[data-row="{int(name[1:]) - 1}"][data-column="{ord(name[0]) - 65}"]')


def tap_tiles(page, *names):
    for name in names:
        page.locator(f'#rack [aria-label="{name}"][aria-pressed=false]').first.tap()


def answer(page):
    expect(page.locator("#answer")).to_be_visible()
    return " ".join(page.locator("#answer").inner_text().split())


def result(page):
    return page.locator("#end dd").all_inner_texts()


def test_a_whole_game_by_touch(replay_page):
    with opened(replay_page) as page:
        field, hand_in = page.locator("#move"), page.get_by_role("button", name="Hand in")
        assert "TAFELS" not in page.locator("body").inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        sizes = [each.bounding_box() for each in page.locator("button:visible").all()]
        assert min(min(size["width"], size["height"]) for size in sizes) >= 44
        square(page, "H7").tap()
        tap_tiles(page, *"TAFLS")
        page.get_by_role("button", name="Erase").tap()
        page.get_by_role("button", name="Shuffle").tap()
        page.get_by_role("button", name="Erase").tap()
        tap_tiles(page, *"EL")
        hand_in.tap()
        expect(page.locator("#message")).to_contain_text("The first word must cover H8. Try again")
        assert_accessible(page)
        page.get_by_role("button", name="Downwards").tap()
        expect(field).to_have_value("TAFEL H8 H")
        hand_in.tap()
        assert answer(page).startswith(
            "4 less than the word laid. Your word TAFEL H8 H 28 Word laid TAFELS H8 H 32 Top"
        )
        page.locator("#answer .top").tap()
        assert "".join(page.locator("#board .top").all_inner_texts()) == "KASTELF"
        assert_accessible(page)
        page.locator("#next").tap()

        expect(page.locator("#turn")).to_have_text("Turn 3 of 4")
        expect(page.locator("#message")).to_contain_text("skipped")
        expect(square(page, "K9")).to_have_text("N")
        square(page, "M8").tap()
        square(page, "M8").tap()
        tap_tiles(page, "L", "blank")
        page.locator('#blank [value="A"]').tap()
        expect(field).to_have_value("SL(A) M8 V")
        hand_in.tap()
        assert "Your word SL(A) M8 V 8" in answer(page)
        page.reload()
        page.locator("#next").tap()

        # A player who taps a square for each tile.
        for name, tile in (("H6", "K"), ("H7", "A")):
            square(page, name).tap()
            tap_tiles(page, tile)
        hand_in.tap()
        assert "Your word KAT H6 V 6" in answer(page)
        page.get_by_role("button", name="Show the result").tap()
        assert result(page) == ["42 of 46", "91.30%", "2"]

        page.on("dialog", lambda dialog: dialog.accept())
        page.get_by_role("button", name="Start again").tap()
        expect(page.locator("#status")).to_have_text(re.compile(r"Turn 1 of 4\s+Points: 0"))


def test_a_whole_game_by_keyboard(replay_page):
    def tab_to(name):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"Tab does not reach {name}")

    with opened(replay_page) as page:
        tab_to("move")
        page.keyboard.type("laf h8 v\n")
        expect(page.locator("#message")).to_contain_text("Sorry, LAF is not in this game's")
        page.keyboard.press("Control+A")
        page.keyboard.type("kat 8h vert")
        assert [square(page, name).inner_text() for name in ("H8", "H9", "H10")] == [*"KAT"]
        page.keyboard.press("Enter")
        assert "Your word KAT H8 V 12" in answer(page)
        page.keyboard.press("Enter")
        expect(page.locator("#move")).to_be_focused()
        tab_to("zero")
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        page.locator("#board").focus()
        for key in ("ArrowUp", "ArrowUp", "ArrowUp", "Space", "k", "e", "Backspace", "a", "Enter"):
            page.keyboard.press(key)
        assert "Your word KAT H6 V 6" in answer(page)
        page.keyboard.press("Enter")
        assert result(page) == ["18 of 46", "39.13%", "3"]


def test_a_move_that_does_not_fit_gets_the_judges_reason(records, replay_page):
    game = records.replay(1)
    turn = game.counted_turns[1]
    moves = ["E A1 H", "LEREN L8 H", "LENDE O12 V", "TAFELS H8 H", "LA M9 V", "LEN A1 H"]
    moves += ["(L)(E)N A1 H", "SQUAW M8 V", "SL(A)K M8 V", "S-LA M8 V"]
    verdicts = [
        judge(Slip(*parse_move(move)), turn.board, turn.rack, game.rules, game.word_status)
        for move in moves
    ]
    reasons = """moves => moves.map(move => {
        try { replay.judge(replay.game.turns[1], move); } catch (error) { return error.message; }
    })"""
    with opened(replay_page) as page:
        assert page.evaluate(reasons, moves) == [say(each.reason) for each in verdicts]


def test_the_clock_signals_and_takes_nothing_away(replay_page):
    with opened(replay_page) as page:
        page.clock.install()
        page.reload()
        page.get_by_label("With a clock").tap()
        page.clock.fast_forward(151_000)
        expect(page.locator("#message")).to_have_text("Write down your word now.")
        page.clock.fast_forward(40_000)
        expect(page.locator("#message")).to_contain_text("Time is up.")
        expect(page.locator("#clock")).to_have_text("0:00")
        page.locator("#move").fill("TAFELS H8 H")
        page.keyboard.press("Enter")
        assert answer(page).startswith("As much as the word laid!")


def test_without_script_a_turn_is_shown_before_its_answer(replay_page):
    with opened(replay_page, java_script_enabled=False) as page:
        page.get_by_text("Turn 1", exact=True).tap()
        shown = page.locator("main").inner_text()
        assert ("TAFELSK" in shown, "H8" in shown, "Hand in" in shown) == (True, False, False)
        page.get_by_text("The answer", exact=True).first.tap()
        expect(page.get_by_text("TAFELS H8 H")).to_be_visible()


def test_a_members_page_fits_a_phone(replay_page):
    with opened(replay_page.with_name("member-2-game-1.html")) as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert_accessible(page)


@pytest.mark.parametrize("name", ["club-a", "club-b", "interclub"])
def test_every_slip_of_an_outside_evening_gets_its_points(cli, tmp_path, name):
    evening, words = outside(f"evenings/{name}"), outside("words/test-list.txt")
    files = (evening / "game.tsv", "--slips", evening / "slips.csv", "--words", words)
    assert cli("games", "import", *files, "--day", "2025-10-01")[0] == 0
    assert cli("season", "website", "--out", tmp_path / "site")[0] == 0
    expected = expected_of(evening)
    points = {each["player"]: each["points"] for each in expected["players"]}
    moves, wanted = ([[] for _ in expected["turns"]] for _ in range(2))
    for slip in slips_of(evening):
        index = int(slip["turn"]) - 1
        moves[index].append(f"{slip['word']} {slip['square']} {slip['direction']}")
        wanted[index].append(points[int(slip["player"])][index] or None)
    with opened(tmp_path / "site" / "replay-1.html") as page:
        assert page.evaluate(POINTS_OF_MOVES, moves) == wanted
    assert (tmp_path / "site" / "replay-1.html").stat().st_size < 1_000_000


def table_with(records, word_list, rules):
    Library(records.data).keep(word_list)
    table = Table(rules, words=word_list.lexicon)
    table.history = [replace(table.history[0], word_list=word_list.pin, day="2025-10-01")]
    table.game = replay(table.history)
    return table


def play_tops(table, search, racks):
    for rack in racks:
        table.collect(rack)
        top = search.tops(table.turn.board, rack)[0].move
        table.do(commands.EnterSlip(table.turn.id, 1, Slip(*top)))
        table.do(commands.LayWord(table.turn.id, top))


def ways_to_write(move, random):
    """The move itself, and what a player might make of it, right or wrong."""
    word, square, direction = move
    plain, at = word.upper(), random.randrange(len(word))
    words = [word, plain, plain[:at] + plain[at].lower() + plain[at + 1 :], plain[1:], plain + "E"]
    words += [plain.replace(IJ, "IJ"), plain.replace("Y", "IJ"), plain.replace("IJ", IJ)]
    yield from (Move(each, square, direction) for each in words)
    yield Move(plain, square.step(direction), direction)
    yield Move(plain, Square(square.column, square.row), direction.crossing)


def single_tiles(turn):
    """Each word that one tile of the rack makes with the board, across and down."""
    next_to = {at.step(way, n) for at in turn.board.letters for way in Direction for n in (-1, 1)}
    for at in sorted(each for each in next_to - turn.board.letters.keys() if each in turn.board):
        for way in Direction:
            before, after = turn.board.around(at, way)
            for tile in sorted(set(turn.rack) - {"?"}):
                yield Move(before + tile + after, at.step(way, -len(before)), way)


def is_one_of_two_readings(verdict, rules):
    """The judge lays IJ in the way that scores most, even if only the other way is valid."""
    return verdict.words_at_fault and len(rules.tiles.ways_to_lay(verdict.slip.word)) > 1


LOPSIDED = Layout(
    (*STANDARD_LAYOUT.rows[:8], ". " * 7 + "W3" + " ." * 7, *STANDARD_LAYOUT.rows[9:])
)
RACKS = ("IJEN?ST", "ADEK??L", "IJRM?OE")


@pytest.mark.parametrize(
    ("changes", "racks"),
    [
        ({"swaps_blanks": False, "tiles": DUTCH_TILES.changed("?5/0"), "layout": LOPSIDED}, RACKS),
        ({"axis": Axis.ROWS, "layout": LARGE_LAYOUT}, RACKS),
        ({"tiles": TILE_SETS["dutch-ij"]}, (f"{IJ}EN?STD", f"{IJ}IJKLER")),
        ({"tiles": replace(DUTCH_TILES, y_is_ij=True)}, ("IJEN?ST", "YIJKLER")),
    ],
    ids=["blanks stay", "large and turned", "IJ tile", "Y is IJ"],
)
def test_the_page_and_the_judge_agree(records, tmp_path, changes, racks):
    rules, random = replace(DUPLICATE, turn_limit=len(racks), **changes), Random(1)
    (tmp_path / "list.txt").write_bytes(short_words().index)
    word_list = Library(records.data).open(str(tmp_path / "list.txt"))
    table, search = (
        table_with(records, word_list, rules),
        open_search(word_list.lexicon, rules, records.data),
    )
    play_tops(table, search, racks)
    for word, accepted in (("STN", True), ("NET", False)):
        table.do(commands.RuleOnWord(word, accepted, by=CHAIR))
    store(records, table)
    status = table.game.vocabulary(word_list.lexicon).status
    texts, wanted = [], []
    for turn in table.game.turns:
        legal = random.sample([each.move for each in search.moves(turn.board, turn.rack)], 60)
        moves = [way for move in legal for way in ways_to_write(move, random)]
        moves += [Move(word, rules.layout.centre, Direction.DOWN) for word in ("STN", "NET")]
        written = [format_move(move, rules.axis) for move in [*moves, *single_tiles(turn)]]
        slips = {text: Slip(*parse_move(text, rules.axis)) for text in written}
        verdicts = {
            text: verdict
            for text, slip in slips.items()
            if not is_one_of_two_readings(
                verdict := judge(slip, turn.board, turn.rack, rules, status), rules
            )
        }
        texts.append(list(verdicts))
        wanted.append(
            [each.points if each.outcome == "valid" else None for each in verdicts.values()]
        )
    assert (wanted[0][-2] > 0, wanted[0][-1]) == (True, None)
    with opened(published(records, tmp_path)) as page:
        found = page.evaluate(POINTS_OF_MOVES, texts)
    for turn in zip(texts, wanted, found, strict=True):
        assert [each for each in zip(*turn, strict=True) if each[1] != each[2]] == []


def test_a_replay_with_many_blanks_is_small_and_lists_no_other_words(records):
    word_list = Library(records.data).open()
    rules = replace(DUPLICATE, turn_limit=4)
    table = table_with(records, word_list, rules)
    search = open_search(word_list.lexicon, rules, records.data)
    play_tops(table, search, ["AEGKLNO", "DEIMORT", "ENRST??", "AELNS??"])
    store(records, table)
    page = website(records, None, "names")["replay-1.html"].decode()
    legal = [each.move for each in search.moves(table.turn.board, table.turn.rack)]
    assert len(legal) > 30_000
    assert len(page) < 350_000
    laid = table.game.words_laid
    words = {move.word.upper() for move in legal if len(move.word) > 6} - laid
    assert words.isdisjoint(re.findall(r"[A-Z]{7,}", re.sub("[()]", "", page)))
