"""What each scene says."""

import io
import re
from dataclasses import replace

import pygame
import pytest

from kiosk.display import theme
from kiosk.display.drawing.elements import Rectangle, paint
from kiosk.display.wall import FULL_HD, Frame, compose, picture
from kiosk.engine import commands
from kiosk.engine.board import Axis
from kiosk.engine.moves import place
from kiosk.engine.notation import parse_move
from kiosk.hall.clock import Clock
from kiosk.hall.machine import MachineState
from kiosk.settings import Settings
from kiosk.views.tournament import LineView, PodiumView
from kiosk.views.wall import StandingView
from tests.display.samples import PLAYERS, ZEROS, hard_frames, read_out, texts, view_of, wording
from tests.support import Table


def laid(rack="TA?ELSK", move="TAFEL H8 H", **rules):
    table = Table(**rules)
    table.collect(rack)
    table.enter(7, move)
    table.lay(move)
    return table


def says(game, *phrases, **changes):
    said = wording(Frame(view_of(game, **changes)))
    return [phrase for phrase in phrases if phrase not in said] == []


@pytest.mark.usefixtures("dutch")
def test_the_word_laid_is_spelt_out_in_dutch():
    assert says(
        laid().game,
        *("Beurt 1", "Maximum 20", "TAFEL H8 horizontaal 20 punten", "Gevonden door: nr. 7"),
        *("J8: leg een echte F, blanco terug", "Naar beurt 2"),
    )
    assert says(laid("??ATELS", "QAQ H8 V").game, "H10: blanco blijft liggen, als Q")


@pytest.mark.usefixtures("dutch")
def test_the_draw_is_called_with_the_clubs_alphabet():
    table = Table()
    table.draw("TA?ELSK")
    settings = Settings.model_validate({"wall": {"alphabet": "Antwerpen"}})
    assert says(table.game, "T van Tunesië", "A van Antwerpen", "blanco", settings=settings)


@pytest.mark.usefixtures("dutch")
def test_the_welcome_has_club_date_drawer_corrections_and_the_way_to_the_console():
    assert says(
        None,
        *("De Blanco", "woensdag 22 september 2027", "Nguyễn trekt de eerste letters"),
        *("Speler 4, beurt 22: van 104 naar 0 punten.", "opnieuw beoordeeld", "http://10.42.0.1/"),
        settings=Settings.model_validate({"club": {"name": "De Blanco"}}),
        first_drawer="Nguyễn",
        read_out=read_out(4, reason="MESTBANB"),
        machine=MachineState(("http://10.42.0.1/",)),
    )


def test_a_tablet_can_read_the_consoles_address_from_the_welcome():
    from pyzbar.pyzbar import ZBarSymbol, decode

    view = view_of(None, machine=MachineState(("http://scrabble.local/", "http://10.42.0.1/")))
    wall = pygame.image.load(io.BytesIO(picture(view, (1024, 768))))
    grey = pygame.surfarray.array_green(wall).T.tobytes()
    assert decode((grey, 1024, 768), [ZBarSymbol.QRCODE])[0].data == b"http://10.42.0.1/"


@pytest.mark.parametrize(
    ("axis", "square", "above", "beside"),
    [(Axis.COLUMNS, "G8", "G", "8"), (Axis.ROWS, "H7", "7", "H")],
)
def test_the_words_row_and_column_are_lit_on_either_axis(axis, square, above, beside):
    written = texts(Frame(view_of(laid(move="TAFEL G8 H", axis=axis).game)))
    lit = [text for text in written if text.colour == theme.THEMES["dark"].palette.background]
    assert [text.text for text in sorted(lit, key=lambda text: text.area.top)] == [above, beside]
    assert square in [text.text for text in written]


def test_only_the_new_tiles_stand_out_and_only_until_the_clock_starts():
    def golden_tiles(game):
        boxes = [
            each for each in compose(Frame(view_of(game)), FULL_HD) if isinstance(each, Rectangle)
        ]
        on_board = pygame.Rect(70, 70, 1010, 1010)
        return sum(box.colour == theme.GOLD and on_board.contains(box.area) for box in boxes)

    table = laid()
    table.play("SNRDOIE", "TAFELS H8 H")
    assert golden_tiles(table.game) == 1
    table.draw("SNRDOIE")
    table.do(commands.StartClock(table.turn.id))
    assert golden_tiles(table.game) == 0


def test_the_board_has_the_clubs_colours():
    wall = pygame.image.load(io.BytesIO(picture(view_of(laid().game))))
    colours = {tuple(wall.get_at((x, y)))[:3] for x in range(0, 1080, 9) for y in range(0, 1080, 9)}
    premiums = [
        theme.PREMIUMS[of_word, factor][0] for of_word in (True, False) for factor in (2, 3)
    ]
    assert wall.get_size() == (1920, 1080)
    assert colours >= {theme.THEMES["dark"].square, *premiums}


@pytest.mark.usefixtures("dutch")
def test_each_signal_changes_both_the_colour_and_the_words():
    captions = {
        "thinking": "Thinking time",
        "writing": "Write down your word",
        "collecting": "Hand in your slip",
        "paused": "Clock stopped",
    }
    grounds = set()
    for name, caption in captions.items():
        frame = hard_frames("en")[name]
        assert caption in wording(frame)
        grounds.add(tuple(pygame.image.load(io.BytesIO(picture(frame.view))).get_at((1919, 0))))
    assert len(grounds) == len(captions)


@pytest.mark.usefixtures("dutch")
@pytest.mark.parametrize("size", [(1024, 768), FULL_HD])
@pytest.mark.parametrize(
    ("name", "players", "pattern"),
    [
        ("standings", PLAYERS, r"\((\d+)\)"),
        ("break standings", PLAYERS, r"\((\d+)\)"),
        ("podium", PLAYERS, r"\((\d+)\)"),
        ("corrections", ZEROS, r"Player (\d+)"),
        *(
            (name, ZEROS, r"Zero: (?:no\. )?([\d, ]+)")
            for name in ("laid", "ready", "rack", "thinking", "zeros", "podium")
        ),
    ],
)
def test_long_lists_page_until_everyone_has_been_shown(name, players, pattern, size):
    unseen, frame = set(players), hard_frames("en")[name]
    for page in range(60):
        found = " ".join(re.findall(pattern, wording(replace(frame, pages_turned=page), size)))
        unseen -= set(map(int, re.findall(r"\d+", found)))
        if not unseen:
            break
    assert not unseen


@pytest.mark.usefixtures("dutch")
def test_sixty_zeros_are_all_shown_within_one_thinking_time():
    frame = hard_frames("nl")["thinking"]
    pages = (wording(replace(frame, pages_turned=page), (1024, 768)) for page in range(150 // 8))
    assert set(ZEROS) <= {int(number) for number in re.findall(r"\d+", " ".join(pages))}


def test_players_who_share_a_place_share_a_step_of_the_podium():
    view = view_of(laid().game, page="standings")
    standings = tuple(
        StandingView(rank, player, name, 9 - rank, 0)
        for player, (rank, name) in enumerate(zip((1, 2, 3, 3, 3), "VWXYZ", strict=True))
    )
    frame = Frame(replace(view, scene="result", standings=standings))
    names = [{text.text for text in texts(replace(frame, pages_turned=page))} for page in (0, 1)]
    assert names[0] >= {"V", "W", "X & Y"}
    assert names[1] >= {"V", "W", "Z"}


def test_the_review_shows_each_missed_top_on_the_board_as_it_was():
    table = laid("TAFELSK", "KAT H8 H")
    table.play("SNRDOIE", "EN H9 H")
    table.do(commands.EndGame())
    table.do(commands.FinishGame())
    first, second = table.game.turns
    top = place(parse_move("TAFELS H8 V"), first.board, first.rack, table.game.rules)
    tops = {first.id: top, second.id: second.laid.placement}
    view = view_of(table.game, page="review", review=tops)
    assert [missed.top.turn for missed in view.review] == [1]
    on_board = [
        text.text
        for text in texts(Frame(view))
        if min(text.area[:2]) > 60 and text.area.left < 1080
    ]
    assert "".join(filter(str.isalpha, on_board)) == "TAFELS"
    assert f"{top.score - first.score} points more than the room" in wording(Frame(view))


@pytest.mark.usefixtures("dutch")
def test_a_wall_that_lost_the_hall_says_so_and_shows_no_clock():
    lost = hard_frames("en")["lost"]
    assert "No contact with the kiosk" in wording(lost)
    assert ":" in wording(replace(lost, is_lost=False)).split()
    assert ":" not in wording(lost).split()


def test_a_name_of_any_characters_is_drawn():
    table = laid()
    names = ["Nguyễn", "Jose\u0301", "nul\x00 tab\t", "Жанна 😀", "\u200b", "{0} %s"]
    view = view_of(table.game, page="standings")
    standings = tuple(replace(view.standings[0], name=name) for name in names)
    assert len({picture(replace(view, standings=(each,)), (640, 360)) for each in standings}) == 6


def test_painting_only_what_changed_gives_the_same_pixels():
    table = laid()
    table.draw("SNRDOIE")
    games = [table.game]
    table.do(commands.StartClock(table.turn.id))
    views = [view_of(games[0]), *(view_of(table.game, now) for now in (0, 1, 2))]
    views += [view_of(table.game, clock=Clock(2)), view_of(table.game, page="standings")]
    kept, before, changes = pygame.Surface((1280, 720)), [], []
    for view in views:
        elements, fresh = compose(Frame(view), kept.get_size()), pygame.Surface(kept.get_size())
        changes.append(paint(kept, elements, before))
        paint(fresh, elements)
        assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(fresh, "RGB")
        before = elements
    tick = changes[3]
    assert 0 < tick.width * tick.height < 0.15 * 1280 * 720


def test_the_standings_of_a_small_club_are_written_larger():
    def height_of_a_name(players):
        view = view_of(laid().game, page="standings")
        standings = tuple(replace(view.standings[0], name="Anna") for _player in range(players))
        written = texts(Frame(replace(view, scene="break", standings=standings)), (1920, 1080))
        return [text.area.height for text in written if text.text.startswith("Anna")][-1]

    assert height_of_a_name(8) > 1.3 * height_of_a_name(26)


@pytest.mark.parametrize(("sharing", "is_said"), [(4, False), (5, True)])
def test_a_step_that_shows_its_winners_in_turn_says_how_many_they_are(sharing, is_said):
    frame = hard_frames("en")["last prize"]
    winners = (LineView("Anna", place=1, score=39),) * sharing
    tournament = replace(frame.view.tournament, podium=PodiumView("Overall", (1,), winners))
    said = wording(replace(frame, view=replace(frame.view, tournament=tournament)))
    assert (f"shared by {sharing}" in said) == is_said
    assert said.count("Anna") == (3 if is_said else 4)


def test_bronze_stays_on_the_right_when_nobody_has_silver():
    frame = hard_frames("en")["last prize"]
    winners = (LineView("Gold", place=1, score=9),) * 2 + (LineView("Bronze", place=3, score=5),)
    tournament = replace(frame.view.tournament, podium=PodiumView("Overall", (1, 3), winners))
    written = texts(replace(frame, view=replace(frame.view, tournament=tournament)), FULL_HD)
    left = {each.text: each.area.left for each in written}
    assert left["Bronze"] > left["Gold"]


def test_a_ranking_says_that_more_rankings_follow():
    frame = hard_frames("en")["tournament ranking"]
    short = tuple(replace(each, lines=each.lines[:3]) for each in frame.view.tournament.rankings)
    view = replace(frame.view, tournament=replace(frame.view.tournament, rankings=short))
    assert f"2/{len(short)}" in wording(replace(frame, view=view, pages_turned=1))
