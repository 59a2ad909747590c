"""Spares an empty cache the ten seconds in which Inductor builds its tests of the CPU.

Their names hold the compiler, its flags and torch's version. Only libraries that load are passed
on, and only whole: a torn one would silently turn vector code off. So each is kept with its digest.
"""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LIBRARIES = "*/*.so"
_LOAD = "import ctypes, sys, torch; list(map(ctypes.CDLL, sys.argv[1:]))"


@contextmanager
def shared_builds(cache: Path, shared: Path) -> Iterator[None]:
    """Fill `cache` from `shared`, and add to `shared` what is built meanwhile."""
    for kept in shared.glob(f"{_LIBRARIES}.*"):
        with suppress(OSError):
            copy = cache / kept.parent.name / kept.stem
            if kept.suffix == _digest(content := kept.read_bytes()) and not copy.exists():
                _write(copy, content)
    before = set(cache.glob(_LIBRARIES))
    yield
    built = set(cache.glob(_LIBRARIES)) - before
    command = [sys.executable, "-c", _LOAD, *map(str, built)]
    if built and not subprocess.run(command, capture_output=True).returncode:
        for library in built:
            with suppress(OSError):
                content = library.read_bytes()
                _write(shared / library.parent.name / (library.name + _digest(content)), content)


def _digest(content: bytes) -> str:
    return f".{hashlib.sha256(content).hexdigest()}"


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    (draft := path.with_name(f"draft-{os.getpid()}")).write_bytes(content)
    draft.replace(path)
