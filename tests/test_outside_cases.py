"""Cases whose answers come from elsewhere."""

import json
import re
from pathlib import Path

import pytest

from tests.support import OUTSIDE, outside

RECORDS = OUTSIDE / "records" / "cases.json"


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


@pytest.mark.parametrize(
    "case",
    json.loads(RECORDS.read_text()) if RECORDS.exists() else [{"id": "absent"}],
    ids=lambda case: case["id"],
)
def test_records_as_other_programs_and_clubs_write_them(cli, tmp_path, monkeypatch, case):
    monkeypatch.chdir(outside("records"))

    def run(arguments):
        return cli(*(each.replace("{tmp}", str(tmp_path)) for each in arguments))

    def not_found(patterns, text):
        return [each for each in patterns if not re.search(each, text)]

    for arguments in case.get("before", ()):
        run(arguments)
    code, out, err = run(case["args"])
    assert code == case["expect"]["exit"], err
    assert not_found(case["expect"]["stdout_has"], out) == []
    assert not_found(case["expect"].get("stderr_has", ()), err) == []
    if then := case.get("then"):
        run(then["args"])
        written = Path(then["file"].format(tmp=tmp_path)).read_text("utf-8-sig")
        assert not_found(then["file_has"], written) == []
