"""Writes constraints.txt: the versions that are installed here, for the Pi to install too.

Run it in the venv in which the tests have passed:  python -m scripts.make_constraints
"""

import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
_HEADING = "# The versions that were tested. Made by `python -m scripts.make_constraints`.\n"


def needed_packages() -> set[str]:
    """What building and running the kiosk needs, with all that those packages need."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    waiting = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    needed: set[str] = set()
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
        if applies and name not in needed:
            needed.add(name)
            waiting += metadata.requires(name) or []
    return needed


if __name__ == "__main__":
    lines = [f"{name}=={metadata.version(name)}\n" for name in sorted(needed_packages())]
    (ROOT / "constraints.txt").write_text(_HEADING + "".join(lines))
