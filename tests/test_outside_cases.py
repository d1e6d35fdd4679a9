"""Cases whose answers come from elsewhere."""

import json

import pytest

from tests.support import outside


def test_every_position(cli):
    positions = outside("search/positions.jsonl")
    code, out, _err = cli("solve", positions, "--words", outside("words/test-list.txt"), "--all")

    def essence(line):
        fields = json.loads(line)
        tops = sorted((top["word"], top["square"], top["direction"]) for top in fields["tops"])
        return fields["id"], fields["top_score"], tops, fields["move_count"], fields["score_sum"]

    assert code == 0
    assert list(map(essence, out.splitlines())) == list(
        map(essence, positions.read_text().splitlines())
    )


def test_every_score_of_the_french_games(cli):
    games = sorted(outside("games").glob("french-*.tsv"))
    assert games
    for game in games:
        rows = [line.split("\t") for line in game.read_text().splitlines() if line[0].isdigit()]
        code, out, err = cli("check", game, "--any-word", "--json")
        assert (code, err) == (0, "")
        assert [turn["score"] for turn in json.loads(out)["turns"]] == [int(row[5]) for row in rows]


@pytest.mark.parametrize("name", ["club-a", "club-b", "interclub"])
def test_every_figure_of_an_evening(cli, name):
    evening, words = outside(f"evenings/{name}"), outside("words/test-list.txt")
    code, out, _err = cli(
        "check", evening / "game.tsv", "--slips", evening / "slips.csv", "--words", words, "--json"
    )
    assert (code, json.loads(out)) == (0, json.loads((evening / "expected.json").read_text()))
