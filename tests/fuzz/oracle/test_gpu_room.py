"""The room that a GPU's approximate instructions need, and that nothing else gets it."""

import math

import pytest
import torch

from fuzz.backends.observation import observe_eager
from fuzz.oracle.judge import judge
from fuzz.results.verdict import Promise, Tally
from tests.support.programs import literal, program

GPU = Promise()
EAGER = Promise(wide_intermediates=False)
OPERANDS = literal("float32", torch.linspace(-87, 87, 1001).tolist())


def kinds(body, x, result, promise, **others):
    one = program(body, x=x, **others)
    eager, subject = (observe_eager(one, one.calls[0], "cpu") for _ in range(2))
    subject.outputs["y"] = result(eager.values["x"], eager.outputs["y"])
    found = judge(one, 0, eager, subject, lambda: eager, Tally(), promise=promise)
    return [item.kind for item in found if item.severity == "bug"]


def off_by(units, exact):
    """As far from the true value as an instruction may be."""
    return (exact * (1 + units * 2.0**-23)).float()


def tritons_sigmoid(x, units):
    """A multiplication by log2(e), then ex2.approx and div.full, each within two units."""
    power = off_by(units, torch.exp2((-x * math.log2(math.e)).double()))
    return off_by(-units, 1 / (1 + power).double())


@pytest.mark.parametrize("units", [-2, 2])
@pytest.mark.parametrize(
    ("body", "result"),
    [
        ("y = sigmoid(x)", tritons_sigmoid),
        ("y, = _foreach_sigmoid([x])", tritons_sigmoid),
        ("y = silu(x)", lambda x, units: x * tritons_sigmoid(x, units)),
        ("v = cat([x, x]); y = glu(v)", lambda x, units: x * tritons_sigmoid(x, units)),
        ("y = div(x, 7)", lambda x, units: off_by(units, x.double() / 7)),
        ("y = reciprocal(x)", lambda x, units: off_by(units, 1 / x.double())),
        ("y = rsqrt(x)", lambda x, units: off_by(units, x.double().rsqrt())),
        ("y = exp2(x)", lambda x, units: off_by(units, x.double().exp2())),
        ("y = exp(x)", lambda x, units: off_by(units, x.double().exp())),
    ],
)
def test_approximate_instructions_are_no_bug_on_a_gpu(body, result, units):
    assert kinds(body, OPERANDS, lambda x, y: result(x, units), GPU) == []


@pytest.mark.parametrize("x", [-80.0, -1.0, 80.0])
def test_a_gpus_sigmoid_is_still_judged_closely(x):
    assert kinds("y = sigmoid(x)", literal("float32", [x]), lambda x, y: y * 1.0001, GPU)


def test_only_an_eager_kernel_may_add_up_in_half_precision():
    x = literal("float16", [1500, 1501, -1500, -1500])
    for promise, expected in ((EAGER, []), (Promise(), ["value"])):
        assert kinds("y = nansum(x)", x, lambda x, y: y - 1, promise) == expected
    assert kinds("y = nansum(x)", x, lambda x, y: y + 1500, EAGER) == ["value"]


@pytest.mark.parametrize(
    ("factor", "result", "expected"),
    [(3e38, math.nan, []), (3e38, 7.0, ["value"]), (3.0, math.nan, ["value"])],
)
def test_alpha_may_overflow_a_factor_that_meets_a_zero(factor, result, expected):
    x, zero = literal("float32", [factor], (1, 1)), literal("float32", [0], (1, 1))
    assert kinds("y = addmm(a, x, a, alpha=2)", x, lambda x, y: y + result, GPU, a=zero) == expected


def test_only_an_eager_kernel_may_overflow_a_scaled_term_in_half_precision():
    x, a = literal("float16", [-math.inf] * 64), literal("float16", [-65504] * 64)
    for promise, expected in ((EAGER, []), (Promise(), ["value"])):
        found = kinds("y = sub(x, a, alpha=3)", x, lambda x, y: y * math.nan, promise, a=a)
        assert found == expected
