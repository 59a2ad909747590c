"""The work that is skipped in Inductor must make no difference to what it generates."""

from dataclasses import replace

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from torch._inductor.graph import GraphLowering
from torch.utils._sympy.functions import FloorDiv

from fuzz.results.experiment import Experiment
from fuzz.results.verdict import Target
from fuzz.torch_private import reach
from fuzz.torch_private.shortcuts import is_linear
from fuzz.trial.batch import Trial
from strategies.generator import aimed
from strategies.generator.configs import RunConfig
from strategies.generator.stream import example

X, Y, Z = sympy.symbols("x0 x1 x1_inner", integer=True, nonnegative=True)
STRIDES = st.integers(-70, 70) | st.sampled_from([0, 1, -1, 4096, 2**31])


@given(STRIDES, STRIDES, STRIDES, STRIDES)
def test_sympy_leaves_a_linear_index_as_it_is(a, b, c, offset):
    index = a * X + b * Y + c * Z + offset
    assert is_linear(index)
    assert sympy.srepr(sympy.simplify(index)) == sympy.srepr(index)


@pytest.mark.parametrize("other", [X * Y, Y * (X + 1) - X * Y, X / 2, FloorDiv(X, 2), X > 0, 3])
def test_nothing_else_counts_as_linear(other):
    assert not is_linear(other)


def test_the_generated_code_is_the_same_with_less_work(tester_for, monkeypatch):
    nests = aimed.loop_nests(reach.thresholds(256), RunConfig())
    programs = [example(nests, str(number)) for number in range(6)]
    trial = Trial(Target(), programs, experiment=Experiment(builds=False))

    def job(trial, announce):
        codes, simplified = [], []
        codegen, simplify = GraphLowering.codegen, sympy.simplify

        def noted(graph):
            result = codegen(graph)
            codes.append(result[0].value.partition("def get_args")[0])
            return result

        monkeypatch.setattr(GraphLowering, "codegen", noted)
        monkeypatch.setattr(sympy, "simplify", lambda e: simplified.append(e) or simplify(e))
        trial(announce)
        return codes, len(simplified)

    run = tester_for("inductor").sandbox.run
    (usual, work), (quick, less) = (
        run(lambda announce, on=on: job(replace(trial, takes_shortcuts=on), announce))
        for on in (False, True)
    )
    assert "cpp_fused" in usual[0]
    assert quick == usual
    assert less < work / 2
