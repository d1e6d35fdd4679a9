"""GCG as other programs write it."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from kiosk.engine.rulesets import rule_set
from kiosk.engine.standings import standings
from kiosk.engine.tiles import TileSet
from kiosk.exchange.checking import ANY_LIST, AnyWord
from kiosk.exchange.gcg_reading import read_gcg
from kiosk.exchange.gcg_replay import GcgReplay

PLAYERS = "#player1 one One\n#player2 two Two\n"
# KA scores 8, and 50 for the whole rack.
OUT = ">one: AK 8H KA +58 58\n"


def small(players=2, base="classic-english"):
    """With so few tiles that whoever moves first is out."""
    tiles = TileSet.parse(f"A{players}/1 K{players}/3")
    return replace(rule_set(base), tiles=tiles, rack_size=2)


def replayed(text, rules=None):
    gcg = read_gcg(Path("x.gcg"), text.encode(), rules)
    replay = GcgReplay(gcg, ANY_LIST, AnyWord())
    by_player = sorted(standings(replay.game), key=lambda each: each.player)
    return [each.total for each in by_player], replay.objections


@pytest.mark.parametrize("remark", ["CHAT", "12 34", "~0:41 (best)", "# +3 4"])
def test_what_follows_the_total_is_a_remark(remark):
    moves = [">one: ACEHLST 8D CHATS +26 26", ">two: AEEIOUU -3 +0 0", ">one: -AE +0 26"]
    assert replayed(PLAYERS + "".join(f"{move} {remark}\n" for move in moves)) == ([26, 0], [])


def test_players_with_one_nickname_take_turns():
    text = (
        "#player1 me One\n#player2 me Two\n>me: ACEHLST 8D CHATS +26 26\n>me: (challenge) +5 31\n"
        ">me: ?DEIORX H8 .Ix +2 2\n>me: ?DEIORX -- -2 0\n>me: - +0 31\n>me: F6 OX. +12 12\n"
        ">me: (time) -10 2\n"
    )
    assert replayed(text) == ([31, 2], [])


@pytest.mark.parametrize(
    ("ending", "totals"),
    [
        (">one: (AK) +8 66", [66, 0]),
        (">one: (AK) +4 62\n>two: AK (AK) -4 -4", [62, -4]),
        (">two: (AK) +-4 -4\n>one: (AK) +4 62", [62, -4]),
        (">two: AK - +0 0\n>one: (AK) +8 66", [66, 0]),
        (">two: AK - +0 0\n>one: (AK) +4 62\n>two: AK (AK) -4 -4", [62, -4]),
    ],
)
@pytest.mark.parametrize("base", ["classic-english", "classic"])
def test_the_end_racks_count_as_the_file_counts_them(ending, totals, base):
    rules = small(base=base)
    text = PLAYERS + OUT + ending
    assert replayed(text, rules) == (totals, [])
    assert replayed(text.replace("one", "me").replace("two", "me"), rules) == (totals, [])


@pytest.mark.parametrize("gain", [">one: (AAKK) +8 66", ">one: (AA) +2 60\n>one: (KK) +6 66"])
def test_the_player_who_is_out_gains_the_racks_of_all_others(gain):
    text = f"{PLAYERS}#player3 three\n{OUT}{gain}\n>two: (AA) -2 -2\n>three: (KK) -6 -6"
    assert replayed(text, small(3)) == ([66, -2, -6], [])


def test_a_wrong_end_rack_is_still_told():
    text = PLAYERS + OUT + ">one: (AK) +5 63\n>two: AK (AK) -4 -4"
    assert replayed(text, small()) == ([62, -4], ["x.gcg, line 4: This scores 4, not 5."])


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("#lexicon ODS8", 24),
        ("#lexicon fra20", 24),
        ("#tile-distribution french", 24),
        ("#lexicon SWL2024", 12),
        ("#lexicon CSW21", 14),
    ],
)
def test_the_word_list_tells_the_tiles(cli, tmp_path, line, points):
    (file := tmp_path / "x.gcg").write_text(f"{line}\n{PLAYERS}>one: 8H SKI +{points} {points}\n")
    code, out, _err = cli("check", file, "--json")
    assert (code, json.loads(out)["players"][0]["total"]) == (0, points)
