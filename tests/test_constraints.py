"""The lock file covers every supported system, and not only the one on which it was written."""

from importlib.metadata import PackageNotFoundError, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}
PYTHON_3_13 = {"python_version": "3.13", "python_full_version": "3.13.0"}


def names_that_apply(lines, system):
    requirements = map(Requirement, lines)
    applying = [each for each in requirements if not each.marker or each.marker.evaluate({**system, "extra": ""})]
    return {canonicalize_name(each.name) for each in applying}


@pytest.mark.parametrize("system", [WINDOWS, PYTHON_3_13], ids=["Windows", "Python 3.13"])
def test_all_that_a_locked_package_needs_is_locked(system):
    lines = (Path(__file__).parents[1] / "constraints.txt").read_text(encoding="utf-8").splitlines()
    locked = names_that_apply([line for line in lines if line and not line.startswith("#")], system)
    needed = set()
    for name in locked:
        try:
            needed |= names_that_apply(requires(name) or [], system)
        except PackageNotFoundError:
            continue  # It is needed only on the other system.
    assert needed
    assert needed - locked == set()
