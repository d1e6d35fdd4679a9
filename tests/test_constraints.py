import re

from scripts.make_constraints import needed_packages
from tests.support import ROOT


def test_each_package_that_the_pi_installs_has_one_version_and_no_address():
    _heading, *lines = (ROOT / "constraints.txt").read_text().splitlines()
    pinned = [re.fullmatch(r"([a-z0-9-]+)==[0-9a-z.]+", line)[1] for line in lines]
    assert pinned == sorted(needed_packages()), "run python -m scripts.make_constraints"
