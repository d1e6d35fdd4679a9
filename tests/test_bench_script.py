import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.fixture
def bench(tmp_path):
    """The script in a project that is set up, with two benchmarks and a helper."""
    for folder in ("scripts", "benchmarks", ".venv/bin"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / ".venv/bin/python").symlink_to(sys.executable)
    (tmp_path / "scripts/setup").symlink_to(shutil.which("true"))
    (tmp_path / "benchmarks/__init__.py").touch()
    (tmp_path / "benchmarks/helper.py").write_text("print('helper ran')")
    for name, code in (("missing", 1), ("quick", 0)):
        module = f'if __name__ == "__main__":\n    print("{name} ran")\n    exit({code})'
        (tmp_path / f"benchmarks/{name}.py").write_text(module)
    script = shutil.copy(ROOT / "scripts/bench", tmp_path / "scripts")

    def run(*names):
        done = subprocess.run([script, *names], capture_output=True, text=True, cwd="/")
        ran = [line.split()[0] for line in done.stdout.splitlines() if line.endswith(" ran")]
        return done.returncode, ran, done.stderr.strip()

    return run


def test_every_benchmark_runs_also_after_a_miss(bench):
    assert bench() == (1, ["missing", "quick"], "Missed a target or failed: missing")


def test_only_those_named_run(bench):
    assert bench("quick") == (0, ["quick"], "")


def test_an_unknown_name_is_told_before_anything_runs(bench):
    code, ran, err = bench("quick", "helper")
    assert (code, ran, err.endswith("missing quick")) == (2, [], True)
