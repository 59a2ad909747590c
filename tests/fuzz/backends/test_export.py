"""What the `export` backend holds against `torch.export`."""

import torch

from fuzz.backends.exporting import Aoti, Export
from tests.support.programs import found, verdicts, written

WITH_A_BUFFER = """
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [1]}
    w: {dtype: float32, shape: [1], held: buffer, values: [2]}
  body: ["y = mul(x, w)"]
  outputs: [y]
"""


def test_only_what_the_script_does_is_under_test(monkeypatch):
    """Decomposing has faults of its own, which saving and loading never meet."""
    monkeypatch.delattr(torch.export.ExportedProgram, "run_decompositions")
    assert found("export", written(WITH_A_BUFFER)) == set()


def test_a_package_is_not_judged_if_its_writes_cannot_be_told(monkeypatch):
    monkeypatch.delattr(torch.export.ExportedProgram, "run_decompositions")
    monkeypatch.setattr(Aoti, "_loaded", Export._loaded)  # A real package takes half a minute.
    (verdict,) = verdicts("aoti", [written(WITH_A_BUFFER)])
    assert verdict.hits == [] and "does not show" in verdict.skipped
