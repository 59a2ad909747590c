"""What the `export` backend holds against `torch.export`."""

import torch

from tests.support.programs import found, written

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
