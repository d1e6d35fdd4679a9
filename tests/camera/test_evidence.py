import os
from datetime import date, timedelta

import pytest

from kiosk.camera.evidence import Evidence
from kiosk.camera.trust import Trust, TrustCounter

TODAY = date(2027, 3, 1)


def add_game(evidence, game_id):
    game = evidence.of_game(game_id, "key")
    for player in range(1, 5):
        evidence.keep(game, 1, player, b"x" * 100, unseen=player == 4)
        if path := game.picture(1, player):
            os.utime(path, (player, player))


def evidence_of(folder, budget, *game_ids, days=30):
    evidence = Evidence(folder)
    evidence.limit(budget, days, TODAY)
    for game_id in game_ids:
        add_game(evidence, game_id)
    return evidence


def kept(evidence):
    return {game.game_id: game.players(1) for game in evidence.games()}


def test_the_oldest_pictures_make_way(tmp_path):
    evidence = evidence_of(tmp_path, 700, 9, 10)
    assert kept(evidence) == {9: {3, 4}, 10: {1, 2, 3, 4}}
    evidence.limit(0, 30, TODAY)
    assert (kept(evidence), evidence.bytes_used) == ({}, 0)


def test_pictures_expire_in_a_club_that_starts_the_kiosk_every_week(tmp_path):
    add_game(evidence := evidence_of(tmp_path, 10_000), 9)
    evidence.limit(10_000, 30, TODAY + timedelta(1))
    add_game(evidence, 10)
    for day in (7, 14, 21, 28, 30):
        Evidence(tmp_path).limit(10_000, 30, TODAY + timedelta(day))
    assert set(kept(evidence)) == {9, 10}
    evidence.limit(10_000, 30, TODAY + timedelta(31))
    assert set(kept(evidence)) == {10}


@pytest.mark.parametrize("days", [1, 30])
@pytest.mark.parametrize(
    "dates",
    [[date(2027, 9, 1)], [date(2062, 3, 1), TODAY] * 10, [date(1970, 1, 1), TODAY] * 10],
    ids=["put right", "far ahead", "far behind"],
)
def test_no_picture_expires_by_a_date_that_jumped(tmp_path, days, dates):
    evidence = evidence_of(tmp_path, 10_000, 9, days=days)
    for today in dates:
        evidence.limit(10_000, days, today)
    assert kept(evidence) == {9: {1, 2, 3, 4}}


def test_nor_do_pictures_that_are_nearly_due(tmp_path):
    evidence = evidence_of(tmp_path, 10_000, 9, days=8)
    for today in (TODAY + timedelta(7), date(2062, 3, 1)):
        evidence.limit(10_000, 8, today)
    assert set(kept(evidence)) == {9}


def test_a_failing_disk_costs_only_the_picture(tmp_path):
    (tmp_path / "file").touch()
    assert kept(evidence_of(tmp_path / "file", 1000, 9)) == {}


def test_the_counts_survive_a_restart(tmp_path):
    TrustCounter(tmp_path / "trust.json").add(checked=600, overruled=0)
    assert TrustCounter(tmp_path / "trust.json").trust.at_worst_one_in == pytest.approx(
        600 / 3, rel=0.02
    )


@pytest.mark.parametrize("content", ["", "[1]", '{"checked": "many"}', '{"other": 1}'])
def test_damaged_counts_start_anew(tmp_path, content):
    (tmp_path / "trust.json").write_text(content)
    assert TrustCounter(tmp_path / "trust.json").trust == Trust()
