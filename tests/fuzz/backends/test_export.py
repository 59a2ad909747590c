"""What the `export` backend holds against `torch.export`."""

import copy
from dataclasses import replace

import pytest
import torch

from fuzz.backends.exporting import Aoti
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


@pytest.mark.parametrize("forgets", [False, True])
def test_a_packages_state_is_judged_by_the_outputs_of_later_calls(monkeypatch, forgets):
    def loaded(backend, exported, model, settings):  # A real package takes half a minute.
        own = copy.deepcopy(exported.module())
        return lambda *args: (copy.deepcopy(own) if forgets else own)(*args)

    monkeypatch.setattr(Aoti, "_loaded", loaded)
    counter = written(WITH_A_BUFFER.replace('["y =', '["add_(w, 1)", "y ='))
    symptoms = found("aoti", replace(counter, calls=counter.calls * 3))
    assert symptoms == ({("value", "bug")} if forgets else set())
