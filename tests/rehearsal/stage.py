"""Sets a command up to see the stand-in device. Nothing that runs on it is a GPU run."""

from pathlib import Path

from tests.support.command import ROOT

ENVIRONMENT = {"PYTHONPATH": f"{Path(__file__).parent / 'site'}:{ROOT}"}
