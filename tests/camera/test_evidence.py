import os
from datetime import date

import pytest

from kiosk.camera.evidence import Album, Evidence
from kiosk.camera.trust import Trust, TrustCounter

TODAY = date(2027, 3, 1)


def evidence_of(folder, budget, *days):
    evidence = Evidence(folder)
    evidence.limit(budget, 30, TODAY)
    for game, day in enumerate(days, 9):
        for player in range(1, 5):
            album = Album(folder, game, day)
            evidence.keep(album, 1, player, b"x" * 100, unseen=player == 4)
            if path := album.picture(1, player):
                os.utime(path, (player, player))
    return evidence


def kept(evidence):
    return {album.game_id: album.players(1) for album in evidence.albums()}


def test_the_oldest_pictures_make_way(tmp_path):
    evidence = evidence_of(tmp_path, 700, "2027-02-20", "2027-02-27")
    assert kept(evidence) == {9: {3, 4}, 10: {1, 2, 3, 4}}
    evidence.limit(0, 30, TODAY)
    assert (kept(evidence), evidence.bytes_used) == ({}, 0)


def test_pictures_expire_but_not_by_a_clock_that_is_behind(tmp_path):
    evidence = evidence_of(tmp_path, 10_000, "2027-01-29", "2027-01-30", "")
    evidence.limit(10_000, 30, date(1970, 1, 1))
    assert list(kept(evidence)) == [9, 10, 11]
    evidence.limit(10_000, 30, TODAY)
    assert list(kept(evidence)) == [10, 11]


def test_a_failing_disk_costs_only_the_picture(tmp_path):
    (tmp_path / "file").touch()
    assert kept(evidence_of(tmp_path / "file", 1000, "2027-02-20")) == {}


def test_the_counts_survive_a_restart(tmp_path):
    TrustCounter(tmp_path / "trust.json").add(checked=600, overruled=0)
    assert TrustCounter(tmp_path / "trust.json").trust.at_worst_one_in == pytest.approx(
        600 / 3, rel=0.02
    )


@pytest.mark.parametrize("content", ["", "[1]", '{"checked": "many"}', '{"other": 1}'])
def test_damaged_counts_start_anew(tmp_path, content):
    (tmp_path / "trust.json").write_text(content)
    assert TrustCounter(tmp_path / "trust.json").trust == Trust()
