import json

from kiosk.engine.search import compiled


def test_without_the_core_solve_says_so_and_answers_the_same(
    cli, tmp_path, words_file, monkeypatch
):
    board = ["." * 15] * 7 + [".......TAfEL..."] + ["." * 15] * 7
    racks = ["KATS?", "Q", "", "rak en"] * 60
    path = tmp_path / "in.jsonl"
    path.write_text("\n".join(json.dumps({"board": board, "rack": rack}) for rack in racks))

    def solve():
        code, out, err = cli("solve", path, "--words", words_file, "--all")
        assert code == 0
        return [json.loads(line) | {"search_us": 0} for line in out.splitlines()], err

    answers, err = solve()
    assert [answer["id"] for answer in answers] == list(range(1, 241))
    assert (err == "") == compiled.IS_BUILT
    monkeypatch.setattr(compiled, "IS_BUILT", False)
    again, err = solve()
    assert again == answers
    assert "The compiled search is not installed" in err
