"""scripts/test, with stand-ins for the tools that it runs."""

import shutil
import subprocess

import pytest

from tests.support import ROOT

TOOLS = ("ruff", "biome", "lint-imports", "mypy", "pytest")


@pytest.mark.parametrize("failing", [None, *TOOLS])
def test_every_tool_runs_and_any_failure_is_shown_and_fails_the_whole(tmp_path, failing):
    for folder in ("scripts", ".venv/bin"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "scripts/setup").symlink_to(shutil.which("true"))
    for tool in TOOLS:
        stand_in = tmp_path / ".venv/bin" / tool
        ending = f"echo {tool} complains; exit 1" if tool == failing else ""
        stand_in.write_text(f"#!/bin/sh\necho {tool} >>ran\n{ending}\n")
        stand_in.chmod(0o755)
    script = shutil.copy(ROOT / "scripts/test", tmp_path / "scripts")
    done = subprocess.run([script], capture_output=True, text=True)
    assert set((tmp_path / "ran").read_text().split()) == set(TOOLS)
    assert done.returncode == (1 if failing else 0)
    assert failing is None or f"{failing} complains" in done.stdout
