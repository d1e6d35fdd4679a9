"""Builds the search's compiled core. All else about the project is in pyproject.toml."""

from pathlib import Path

from setuptools import Extension, setup

CORE = Path("kiosk/engine/search/core")

setup(
    ext_modules=[
        Extension(
            "kiosk.engine.search._core",
            sources=sorted(path.as_posix() for path in CORE.glob("*.c")),
            depends=sorted(path.as_posix() for path in CORE.glob("*.h")),
            extra_compile_args=["-std=c11", "-O3", "-fvisibility=hidden"],
            # One build serves every Python from 3.11 on, so an upgrade of the system keeps it.
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            py_limited_api=True,
            # Without a compiler the plain Python search runs, and `kiosk doctor` says so.
            optional=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
