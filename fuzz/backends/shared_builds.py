"""Spares an empty cache the ten seconds in which Inductor builds its tests of the CPU.

Their names hold the compiler, its flags and torch's version. Only libraries that load are passed
on, and only whole: a torn one would turn vector code off for good.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LIBRARIES = "*/*.so"
_LOAD = "import ctypes, sys, torch; list(map(ctypes.CDLL, sys.argv[1:]))"


@contextmanager
def shared_builds(cache: Path, shared: Path) -> Iterator[None]:
    """Fill `cache` from `shared`, and add to `shared` what is built meanwhile."""
    _copy(shared.glob(_LIBRARIES), cache)
    before = set(cache.glob(_LIBRARIES))
    yield
    if built := set(cache.glob(_LIBRARIES)) - before:
        if not subprocess.run(
            [sys.executable, "-c", _LOAD, *built], capture_output=True
        ).returncode:
            _copy(built, shared)


def _copy(libraries: Iterable[Path], folder: Path) -> None:
    for library in libraries:
        copy = folder / library.parent.name / library.name
        with suppress(OSError):
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                with (draft := copy.with_suffix(f".{os.getpid()}")).open("wb") as file:
                    file.write(library.read_bytes())
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(copy)
