"""Sets a command up to see the stand-in device. Nothing that runs on it is a GPU run."""

import subprocess
from pathlib import Path

from tests.support.command import ROOT

_HERE = Path(__file__).parent


def environment(folder):
    """The variables that do so. A small library is built in `folder`."""
    library = folder / "no_accelerator.so"
    source = _HERE / "no_accelerator.cpp"
    subprocess.run(["g++", "-std=c++17", "-shared", "-fPIC", source, "-o", library], check=True)
    return {"PYTHONPATH": f"{_HERE / 'site'}:{ROOT}", "REHEARSAL_LIBRARY": str(library)}
