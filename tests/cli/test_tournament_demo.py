import json

from benchmarks.tournament_sums import differences
from tests.shortcuts import short_words


def test_a_small_interclub_with_a_kill_equals_the_separate_calculation(cli, data, tmp_path):
    words, out = tmp_path / "short.txt", tmp_path / "out"
    words.write_bytes(short_words().index)
    data.settings.write_text("[game]\nturns = 1")
    options = ("--players", 62, "--seed", 1, "--words", words, "--out", out, "--data", data.path)
    code, _out, said = cli("demo", "--tournament", "--fast", *options)
    assert (code, "was killed after game 1" in said) == (0, True)
    reported = json.loads(cli("tournaments", "standings", 1, "--json")[1])
    assert {team["rank"] is None for team in reported["teams"]} == {True, False}
    compared, wrong = differences(out, reported)
    assert (compared > 300, wrong) == (True, [])
    reported["teams"][0]["score"] += 1
    assert len(differences(out, reported)[1]) == 1
    assert (out / "game-2" / "wall-prizes.png").exists()
