"""Which differences are bugs, which are lesser, and which are noise. Results are handed in."""

import statistics
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch

from fuzz.backends.observation import observe_eager
from fuzz.oracle import failures, noise, tracebacks
from fuzz.oracle.envelope import Envelope
from fuzz.oracle.judge import judge
from fuzz.results.verdict import BUG, LOST_ACCURACY, MINOR, STRICT, Tally
from fuzz.results.wording import are_alike
from fuzz.system.errors import CannotTest
from fuzz.triage.symptoms import same_fault
from strategies.model import eager
from strategies.model.eager import run
from strategies.model.ops import OPS, Numerics
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Base
from tests.support.command import FAULTS
from tests.support.programs import found, literal, program, verdicts

inf, nan = float("inf"), float("nan")


def judged(one, result, tally=None):
    """The symptoms if the compiler had given `result(eager's y)` for y."""

    def observe():
        return observe_eager(one, one.calls[0], "cpu")

    compiled = observe()
    y = compiled.outputs["y"]
    compiled.outputs["y"] = result(y) if callable(result) else torch.tensor(result, dtype=y.dtype)
    return [
        found.symptom[:3] for found in judge(one, 0, observe(), compiled, observe, tally or Tally())
    ]


def judged_gradient(one, name, gradient):
    eager, compiled = (observe_eager(one, one.calls[0], "cpu") for _ in range(2))
    compiled.bases[name].grad = torch.tensor(gradient)
    return [found.symptom[:3] for found in judge(one, 0, eager, compiled, lambda: eager, Tally())]


def floats(*values):
    return literal("float32", values)


WRONG_GRADIENT = [("gradient", BUG, "")]
WRONG = [("value", BUG, "")]
LOST = [("value", MINOR, LOST_ACCURACY)]
HARMLESS = ([], LOST, [("gradient", MINOR, LOST_ACCURACY)])

SCALED_BY = "v = full([1], 1.0); y = ldexp(v, x)"
CASES = {
    "sign of zero": ("y = neg(x)", floats(0.0), [0.0], [("value", MINOR, "sign of zero")]),
    "what follows from the sign of zero": (
        "v = neg(x); y = reciprocal(v)",
        floats(0.0),
        [inf],
        [("value", MINOR, "sign of zero")],
    ),
    "a flushed subnormal": ("y = mul(x, 2)", floats(1e-40), [0.0], [("value", MINOR, "subnormal")]),
    "signed overflow": (
        "v = add(x, 100); y = gt(v, 0)",
        literal("int8", [100]),
        [True],
        [("value", MINOR, "signed overflow")],
    ),
    "unsigned wrap-around": (
        "v = add(x, 200); y = gt(v, 99)",
        literal("uint8", [99]),
        [True],
        WRONG,
    ),
    "a cast out of range": ("y = to(x, uint8)", floats(300.0, nan, 3.0), [7, 7, 3], []),
    "a cast in range beside one that is not": (
        "y = to(x, uint8)",
        floats(300.0, 3.0),
        [7, 4],
        WRONG,
    ),
    "what follows from a cast out of range": (
        "v = to(x, int8); y = eq(v, 5)",
        floats(1e9),
        [True],
        [],
    ),
    "a shift too far": ("y = bitwise_right_shift(x, 9)", literal("int8", [-5]), [77], []),
    "an exponent beyond a C int": (SCALED_BY, literal("int64", [1 - 2**63]), [0.0], []),
    "an exponent within a C int": (SCALED_BY, literal("int64", [3]), [0.0], WRONG),
    "a shift of a negative": ("y = bitwise_right_shift(x, 1)", literal("int8", [-5]), [-2], WRONG),
    "a write to one place twice": (
        "i = tensor([0, 0]); y = index_copy(x, 0, i, x)",
        floats(1.0, 2.0),
        [1.0, 2.0],
        [],
    ),
    "an addition to one place twice": (
        "i = tensor([0, 0]); y = index_add(x, 0, i, x)",
        floats(1.0, 2.0),
        [3.0, 2.0],
        WRONG,
    ),
    "tied indices in another order": (
        "v, y = topk(x, 2)",
        floats(5.0, 1.0, 5.0),
        lambda y: y.flip(0),
        [],
    ),
    "a tied index that points elsewhere": (
        "v, y = topk(x, 2)",
        floats(5.0, 1.0, 5.0),
        [0, 1],
        WRONG,
    ),
    "an approximation with an absolute error": ("y = erf(x)", floats(0.0336416), [0.0379463], []),
    "floats summed before their cast": ("y = sum(x, dtype=int8)", floats(*[0.9] * 200), 50, WRONG),
    "integers that cancel in a sum of floats": (
        "y = sum(x, dtype=float32)",
        literal("int64", [2**62, 1, -(2**62), 1] * 8),
        1000.0,
        [],
    ),
    "small integers in a sum of floats": (
        "y = sum(x, dtype=float32)",
        literal("int64", [2, 1, -2, 1]),
        3.0,
        WRONG,
    ),
    "a mean whose sum overflows": ("y = mean(x)", floats(3e38, 3e38, -inf), nan, []),
    "a term stored in half precision": (
        "y = tanhshrink(x)",
        literal("bfloat16", [-0.3379]),
        [-0.01367],
        [],
    ),
    "a pole within rounding": ("v = to(x, float16); y = lgamma(v)", floats(-3.0015), [inf], []),
    "random values": ("y = rand_like(x)", floats(1.0), [0.123], []),
    "random integers that are all zero": (
        "v = randint_like(x, 99); y = any(v)",
        literal("int64", [1] * 9),
        False,
        [],
    ),
    "a jump on exact inputs": ("v = mul(x, 2); y = floor(v)", floats(1.5), [2.0], WRONG),
    "a jump after rounding": ("v = div(x, 3); y = floor(v)", floats(6.0), [1.0], []),
    "the sign of a NaN": ("v = sqrt(x); y = signbit(v)", floats(-1.0), lambda y: ~y, []),
    "a sum that overflows in some order": ("y = sum(x)", floats(3e38, 3e38, -3e38), 3e38, []),
    "an infinite term in a statistic": ("v, y = var_mean(x)", floats(-inf, 0.5), -inf, []),
    "a NaN term in a statistic": ("v, y = var_mean(x)", floats(nan, 0.5), 0.5, WRONG),
    "an equality on garbage": ("v = empty_like(x); y = ne(v, x)", floats(1.0), lambda y: ~y, []),
}


@pytest.mark.parametrize("name", CASES)
def test_values(name):
    body, x, result, expected = CASES[name]
    assert judged(program(body, x=x), result) == expected


@pytest.mark.parametrize(
    ("body", "x", "gradient", "expected"),
    [
        ("y = prod(x)", [inf], [1.0], []),
        ("y = selu(x)", [nan, 1.0], [1.05, 1.050701], []),
        ("y = hardshrink(x)", [nan, 1.0], [1.0, 1.0], []),
        ("y = log(x)", [-1.0, 1.0], [nan, 1.0], []),
        ("v = max(x); y = log_softmax(v, dim=0)", [inf, 0.5], [nan, nan], []),
        ("v = max(x); y = log_softmax(v, dim=0)", [1.0, 0.5], [0.0, nan], WRONG_GRADIENT),
        ("y = hardshrink(x)", [nan, 1.0], [0.0, 0.0], WRONG_GRADIENT),
        ("y = hardshrink(x)", [nan, 1.0], [0.0, nan], WRONG_GRADIENT),
        ("y = tanh(x)", [inf], [nan], WRONG_GRADIENT),
    ],
)
def test_only_a_gradient_at_a_nan_is_arbitrary(body, x, gradient, expected):
    one = program(body, x=replace(floats(*x), requires_grad=True))
    assert judged_gradient(one, "x", gradient) == expected


def test_complex_arithmetic_is_judged_where_it_is_finite():
    one = program("y = add(x, x)", x=literal("complex64", [complex(inf, 0), 1j]))
    assert judged(one, [complex(inf, 0), 2j]) == []
    assert judged(one, [complex(inf, 0), 1j]) == WRONG
    one = program("y = sum(x)", x=literal("complex64", [complex(inf, 0)]))
    assert judged(one, complex(inf, nan)) == []


@pytest.mark.parametrize(("step", "expected"), [(0.1, []), (0.25, WRONG)])
def test_a_range_is_exact_only_if_its_step_is(step, expected):
    one = program(f"v = arange(0, {4 * step}, {step}); y = mul(v, x)", x=floats(1.0))
    assert judged(one, lambda y: y + 4e-7) == expected


def added_in_turn(term, count):
    return np.full(count, term, np.float32).cumsum()[-1].item()


@pytest.mark.parametrize("count", [512, 3600])
@pytest.mark.parametrize("term", [0.1, -0.4270268, 0.7, 1.0001])
def test_equal_terms_all_round_one_way(term, count):
    """At about 4,000 terms, one more term comes to lie within what rounding may add."""
    x, total = floats(*[term] * count), added_in_turn(term, count)
    assert judged(program("y = sum(x)", x=x), total) in HARMLESS
    assert judged(program("y = sum(x)", x=x), total + term) == WRONG
    scale = replace(floats(2.0), requires_grad=True)
    for body in ("y = mul(x, a)", f"v = expand(a, [{count}]); y = mul(x, v)"):
        one = program(body, x=x, a=scale)
        assert judged_gradient(one, "a", [total]) in HARMLESS
        assert judged_gradient(one, "a", [total + term]) == WRONG_GRADIENT


@pytest.mark.parametrize(("size", "expected"), [(10**6, LOST), (10, WRONG)])
def test_terms_may_overflow_in_the_cast_to_the_results_dtype(size, expected):
    one = program("y = mean(x, dtype=float16)", x=literal("int64", [size, -4 * size]))
    assert judged(one, nan) == expected


@pytest.mark.parametrize(
    ("dtype", "large", "expected"),
    [("float32", 1e9, []), ("float16", 65504.0, []), ("float32", 1.0, WRONG)],
)
def test_a_sum_that_cancels_or_overflows_may_be_exactly_zero(dtype, large, expected):
    x, ones = literal(dtype, [large, -large, 0.1]), literal(dtype, [1.0] * 3)
    one = program("v = dot(x, a); y = logical_not(v)", x=x, a=ones)
    assert judged(one, torch.logical_not) == expected


def test_a_huge_term_leaves_other_sums_judged():
    x = literal("float32", [3e38, 1.0, 2.0, 3.0], (2, 2))
    assert judged(program("v = mul(x, 2); y = sum(v, dim=1)", x=x), [inf, 11.0]) == WRONG


def test_attention_on_operands_whose_square_overflows_gets_a_verdict():
    q = replace(literal("float64", [1.0, 2.0], (1, 2, 1)), requires_grad=True)
    v = literal("float64", [1e200, 1.0], (1, 2, 1))
    one = program("y = scaled_dot_product_attention(q, q, v)", q=q, v=v)
    assert judged(one, lambda y: y * (1 + 1e-15)) == []


@pytest.mark.parametrize(("off", "expected"), [(0, LOST), (1e-10, WRONG)])
def test_the_exact_variance_passes_where_eager_has_drifted_from_it(off, expected):
    values = (torch.randperm(8208, generator=torch.Generator().manual_seed(11)) - 4104)[16:]
    one = program("y = var(x)", x=literal("float64", values.double().tolist()))
    assert judged(one, float(statistics.variance(values.tolist())) * (1 + off)) == expected


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("y, z = _foreach_neg([x, a])", "no gradient in place of a gradient"),
        ("z, y = _foreach_neg([x, a])", ""),
        ("z = add(a, x); y = softmax(z, 0)", ""),
    ],
)
def test_a_lost_grad_fn_is_named_by_its_op_only_if_a_gradient_goes_with_it(body, reason):
    one = program(body, x="float32 2", a="float32 2 grad")
    assert judged(replace(one, backward=False), torch.Tensor.detach) == [("gradient", BUG, reason)]


@pytest.mark.parametrize(
    ("cotangents", "kinds"), [((2,), ["dtype"]), ((), ["dtype", "gradient"])], ids=str
)
def test_gradients_are_compared_only_if_both_passes_had_the_same_cotangents(cotangents, kinds):
    one = replace(program("y = neg(x)", x="float32 600 grad"), cotangents=cotangents)
    observe = partial(observe_eager, one, one.calls[0], "cpu")
    other = observe()
    other.outputs["y"] = other.outputs["y"].bfloat16()
    other.bases["x"].grad += 100
    assert [item.kind for item in judge(one, 0, observe(), other, observe, Tally())] == kinds


@pytest.mark.parametrize(
    "body",
    [
        "y = add(x, a, alpha=1.5)",
        "y = sub(x, a, alpha=-1.5)",
        "y, = _foreach_add([x], [a], alpha=1.5)",
        "y, = _foreach_sub([x], [a], alpha=-1.5)",
        "y = clone(x); _foreach_add_([y], [a], alpha=1.5)",
    ],
)
def test_a_scaled_sum_may_round_its_product(body):
    one = program(body, x=floats(2.432901382446289), a=floats(-1.6618555784225464))
    assert judged(one, [-0.05988192558288574]) == []
    assert judged(one, [-0.0599]) == WRONG


def test_a_whole_gradient_has_no_drift():
    one = program("y = add(x, a)", x="float32 20000", a=replace(floats(2.0), requires_grad=True))
    assert judged_gradient(one, "a", [19999.0]) == WRONG_GRADIENT


@pytest.mark.parametrize(("dtype", "expected"), [("bfloat16", 0), ("float32", 1)])
def test_a_step_that_casts_down_has_a_coarse_gradient(dtype, expected):
    x = replace(floats(0.0, 0.0, 0.0), requires_grad=True)
    one = program(f"v = log_softmax(x, dim=0, dtype={dtype}); y = select(v, 0, 0)", x=x)
    assert len(judged_gradient(one, "x", [0.7, -0.3, -0.3])) == expected
    assert judged_gradient(one, "x", [-3.0, -1 / 3, -1 / 3]) != []


def test_a_nan_leaves_the_gradients_of_other_maxima_judged():
    x = replace(literal("float32", [nan, 1.0, 2.0, 3.0], (2, 2)), requires_grad=True)
    one = program("y = amax(x, dim=1)", x=x)
    assert judged_gradient(one, "x", [[nan, nan], [7.0, 7.0]]) == WRONG_GRADIENT


def test_circular_padding_is_defined_up_to_what_a_crop_leaves():
    run(program("y = pad(x, [-1, 2], mode='circular')", x="float32 2x3"))
    with pytest.raises(Undefined):
        run(program("y = pad(x, [-1, 3], mode='circular')", x="float32 2x3"))


@pytest.mark.parametrize("op", ["linalg_norm", "matrix_norm"])
def test_singular_values_are_defined_only_for_a_finite_matrix(op):
    infinite = literal("float32", [-inf, 1.0, 2.0, 3.0], (2, 2))
    run(program(f"y = {op}(x, ord=-2)", x="float32 2x2"))
    run(program(f"y = {op}(x, ord=1)", x=infinite))
    with pytest.raises(Undefined):
        run(program(f"y = {op}(x, ord=-2)", x=infinite))


def test_the_gradient_of_sinc_cancels_only_near_zero():
    def at(x, gradient):
        one = program("y = sinc(x)", x=replace(floats(x), requires_grad=True))
        return judged_gradient(one, "x", [gradient])

    assert at(0.0010537018533796072, -0.0034042773) in HARMLESS
    assert at(0.0010537018533796072, 0.0034665) == at(0.5, -1.2733) == WRONG_GRADIENT


def test_erfinv_may_be_that_of_the_next_operand():
    x = 0.9995663306575464
    steep = program("y = erfinv(x)", x=literal("float64", [x]))
    beside = torch.tensor([np.nextafter(x, 1)]).erfinv()
    assert judged(steep, lambda y: beside) == []
    assert judged(steep, lambda y: y * (1 + 1e-11)) == [("value", BUG, "")]


def test_a_masked_index_needs_a_mask_for_each_element():
    body, index = "y = _unsafe_masked_index(x, a, [b], 2)", literal("int64", [0])
    run(program(body, x="float32 0x1", a=literal("bool", [False], (1, 1)), b=index))
    run(program(body, x="float32 2x0", a="bool 1x0", b=index))
    with pytest.raises(Undefined):
        run(program(body, x="float32 0x1", a="bool 0x1", b=index))


def test_a_weight_norm_needs_one_length_for_each_slice():
    run(program("y = _weight_norm(x, a, 0)", x="float32 3x3", a="float32 3x1"))
    with pytest.raises(Undefined):
        run(program("y = _weight_norm(x, a, 0)", x="float32 3x3", a="float32 3x2"))


def test_a_fractional_pool_needs_samples_from_the_unit_interval():
    def pooled(sample, keyword=", _random_samples=s"):
        samples = literal("float32", [0.5, sample], (1, 1, 2))
        body = f"y = fractional_max_pool2d(x, [2, 2], [2, 2]{keyword})"
        return program(body, x="float32 1x1x5x5", **({"s": samples} if keyword else {}))

    run(pooled(0.0))
    for one in (pooled(1.0), pooled(-0.5), pooled(0.0, keyword="")):
        with pytest.raises(Undefined):
            run(one)


def test_a_polynomial_of_nan_is_unjudged():
    one = program("y = legendre_polynomial_p(x, 3)", x=floats(0.5, nan))
    assert judged(one, lambda _: torch.tensor([-0.4375, 7.0])) == []
    assert judged(one, lambda _: torch.tensor([7.0, nan])) != []


def test_a_write_through_a_bitcast_must_leave_bools_valid():
    run(program("y = view(x, uint8); fill_(y, 1)", x="bool 4"))
    with pytest.raises(Undefined):
        run(program("y = view(x, uint8); fill_(y, 2)", x="bool 4"))


def test_a_summary_shows_the_digit_that_differs():
    one = program("y = clone(x)", x=floats(-2.0))
    eager, compiled = (observe_eager(one, one.calls[0], "cpu") for _ in range(2))
    compiled.outputs["y"] = torch.tensor([-1.9999999])
    (wrong,) = judge(one, 0, eager, compiled, lambda: eager, Tally())
    assert wrong.summary == "returns -1.9999998807907104 where eager has -2.0"


def test_padding_may_or_may_not_meet_an_infinite_weight():
    ones = literal("float32", [1.0], (1, 1, 1))
    for weight, expected in ((inf, []), (2.0, WRONG)):
        one = program(
            "y = conv1d(x, w, padding=1)", x=ones, w=literal("float32", [weight], (1, 1, 1))
        )
        assert judged(one, [[[0.0, weight, 7.0]]]) == expected


def test_running_statistics_are_followed():
    body = "v = batch_norm(x, m, s, training=True); y = neg(m)"
    one = program(body, x="float32 9x2 random", m=floats(1.0, 2.0), s=floats(1.0, 1.0))
    assert judged(one, lambda y: y * (1 + 2e-7)) == []
    assert judged(one, [-1.0, -2.0]) == WRONG


def test_ndtr_cancels_in_half_precision():
    one = program("y = ndtr(x)", x=literal("float16", [-6.0]))
    assert judged(one, [2.0**-12]) == []
    assert judged(one, [0.5]) == WRONG


def test_an_operand_may_be_rounded_to_the_results_dtype():
    one = program("y = sum(x, dtype=float16)", x=floats(1000.2, -1000.0))
    assert judged(one, 0.5) == []
    assert judged(one, 500.0) == WRONG


@pytest.mark.parametrize(
    ("body", "result", "severity"),
    [
        ("v = neg(x); y = v[:, ::2]", torch.Tensor.contiguous, MINOR),
        ("v = neg(x); y = v[:, ::2]", lambda y: y.t().contiguous().t(), BUG),
        ("y = neg(x)", lambda y: y.repeat(1, 2)[:, :4], BUG),
        ("v = neg(x); y = v[:1]", lambda y: y.as_strided([1, 4], [99, 1]), STRICT),
    ],
)
def test_strides(body, result, severity):
    assert [found[:2] for found in judged(program(body, x="float32 3x4"), result)] == [
        ("stride", severity)
    ]


def test_what_could_not_be_judged_is_counted():
    tally = Tally()
    judged(program("y = to(x, uint8)", x=floats(300.0, 1.0, 2.0, 3.0)), [9, 1, 2, 3], tally)
    assert (tally.elements, tally.unjudged) == (4, 1)
    assert tally.dismissed == {"undefined, or a jump": 1}


def test_accepting_what_eager_rejects_is_strict_only():
    beyond = program("y = index_select(x, 0, i)", x="int32 2", i=literal("int64", [7]))
    (verdict,) = verdicts(f"{FAULTS}:unchecked_index", [beyond])
    assert verdict.skipped.startswith("eager rejects it")
    assert [hit.divergence.severity for hit in verdict.hits] == [STRICT]


@pytest.mark.parametrize(
    "messages",
    [
        ("expected size 3==4, stride 12==1 at dim=0", "expected size 17==2, stride 1==5 at dim=2"),
        (
            "no match for \u2018operator-\u2019 (types are Vec<float>)",
            "no match for 'operator-' (types are Vec<int>)",
        ),
        ("cannot compute the -2 norm", "cannot compute the -inf norm"),
        ("buf12 at 0x7f3a is torch.float16", "buf3 at 0x55d0 is torch.int64"),
        (f"kernel, /a/b/c{'x7' * 25}.cpp:32, bad", f"kernel, /d/e/c{'q2' * 25}.cpp:9, bad"),
    ],
)
def test_one_cause_has_one_reason(messages):
    first, second = (failures.from_exception(RuntimeError(text)) for text in messages)
    assert first.reason == second.reason


def test_an_overflow_in_one_element_may_change_its_rank():
    # `(x - mean) / std` overflows for the second row, and `x * (weight / std)` does not.
    one = program(
        "v = batch_norm(x, a, b, weight=a); w = add(v, c); y = argsort(w, dim=0, stable=True)",
        x=literal("float32", [-1.0, -3.4e38], (2, 1)),
        a=floats(0.671875),
        b=floats(0.625),
        c=literal("float32", [1e-4, 3.4e38], (2, 1)),
    )
    assert judged(one, lambda y: 1 - y) == []


def test_a_path_is_scrubbed_and_a_link_is_kept():
    link = "https://example.org/torch/issues/1"
    assert tracebacks.scrub(f"in file:///home/me/a.py; see {link}") == f"in file://a.py; see {link}"


@pytest.mark.parametrize(
    "texts",
    [("bad expm1", "bad atan2"), (f"bad {torch.flip}", f"bad {torch.cat}")],
    ids=["names", "functions"],
)
def test_other_causes_have_other_reasons(texts):
    first, second = (failures.from_exception(RuntimeError(text)) for text in texts)
    assert first.reason != second.reason


def test_a_message_loses_its_paths():
    found = failures.from_exception(ValueError("cannot open /home/someone/cache/kernel.so"))
    assert found.message == "cannot open kernel.so"


@pytest.mark.parametrize(("backend", "severity"), [("declines", MINOR), ("calls_no_kernel", BUG)])
def test_declining_is_minor_only_while_compiling(backend, severity):
    assert found(f"{FAULTS}:{backend}", program("y = neg(x)", x="int8 2")) == {("error", severity)}


def test_what_the_compiler_bans_is_declined():
    one = program("y = unfold(x, 0, 3, 5); fill_diagonal_(y, 0)", x="float32 3")
    assert ("error", BUG) not in found("aot_eager", one)


def test_a_full_disk_is_no_finding():
    with pytest.raises(CannotTest, match="disk is full"):
        failures.from_exception(OSError(28, "No space left on device"))


@pytest.mark.parametrize("error", [AssertionError, AttributeError, TypeError, RuntimeError])
def test_a_failure_of_the_oracle_is_no_pass(error, monkeypatch):
    def fails(step):
        raise error

    monkeypatch.setitem(noise.NOISE, Numerics.LIBM, fails)
    with pytest.raises(error):
        judged(program("y = exp(x)", x="float32 2"), lambda y: y + 1)


def test_a_reference_that_torch_refuses_leaves_the_elements_unjudged(monkeypatch):
    def single_only(x):
        assert x.dtype == torch.float32
        return torch.sum(x)

    monkeypatch.setitem(vars(OPS["sum"]), "function", single_only)
    tally = Tally()
    assert judged(program("y = sum(x)", x="float32 2"), lambda y: y + 1, tally) == []
    assert (tally.unjudged, tally.dismissed) == (1, {"no reference": 1})


@pytest.mark.parametrize(
    ("message", "severity"),
    [
        ("Cannot call sizes() on it\nframe #0", BUG),
        ("it's 'odd'", BUG),
        ("x is not supported", MINOR),
        ('false INTERNAL ASSERT FAILED at "SymNodeImpl.h":57, NYI', BUG),
    ],
)
def test_a_fake_tensors_error_is_judged_even_if_dynamo_only_quotes_it(message, severity):
    failure = f"Dynamo failed to run FX node with fake tensors: f(x): got {RuntimeError(message)!r}"
    outer = type("Unsupported", (Exception,), {"__module__": "torch._dynamo.exc"})("Observed")
    outer.__cause__ = Exception(f"raised exception {RuntimeError(failure)!r}")
    quoted = failures.from_exception(outer)
    assert (quoted.severity, quoted.message) == (severity, message.splitlines()[0])
    whole = replace(quoted, reason=f"{quoted.reason} in a.f < b.g")
    assert same_fault(whole.symptom, quoted) and same_fault(quoted.symptom, whole)
    assert not same_fault(whole.symptom, replace(quoted, reason=f"{quoted.reason} in c.h"))


def test_errors_that_differ_only_after_an_opening_line_are_told_apart():
    texts = (f"please report this:\n  {what}\nin node 7" for what in ("no registers", "no table"))
    first, second = (failures.from_exception(RuntimeError(text)) for text in texts)
    assert first.message == "please report this: no registers"
    assert not are_alike(first.gist, second.gist) and are_alike("please report this:", first.gist)


@pytest.mark.parametrize(
    ("message", "one", "other", "is_same"),
    [
        ("{} is not tracked with proxy", "s83", "4*s83", True),
        ("expected a size of {}", "u0", "3", True),
        ("name '{}' is not defined", "buf3", "inf", False),
    ],
)
def test_an_error_is_the_same_for_a_symbol_and_a_formula(message, one, other, is_same):
    known, seen = (failures.from_exception(NameError(message.format(n))) for n in (one, other))
    assert same_fault(known.symptom, seen) is is_same


def test_only_our_own_frames_are_left_out_of_an_errors_reason():
    source = "def lower(): raise KeyError('x')"
    exec(compile(source, "/home/me/fuzz/strategies/torch/_inductor/ir.py", "exec"), scope := {})
    with pytest.raises(KeyError) as raised:
        scope["lower"]()
    assert failures.from_exception(raised.value).frames[0] == "ir.lower"
    with pytest.raises(AttributeError) as raised:
        tracebacks.chain(None)
    assert "tracebacks.chain" not in failures.from_exception(raised.value).frames


@pytest.mark.parametrize(
    ("call", "is_defined"),
    [
        ("batch_norm(x, mean, var, training=True)", False),
        ("batch_norm(x, mean, var)", True),
        ("batch_norm(x, var, var2, mean, training=True)", True),
        ("instance_norm(x, running_mean=mean, running_var=var)", False),
        ("torch_batch_norm(x, None, None, var, mean, True, 0.1, 0.001, False)", False),
    ],
)
def test_an_update_of_running_statistics_that_overlap_themselves_is_undefined(call, is_defined):
    inputs = {"x": "float32 4x3x2", "m": "float32 1", "var": "float32 3", "var2": "float32 3"}
    one = program(f"y = {call}", setup="mean = expand(m, [3])", **inputs)
    assert eager.runs(one) == is_defined


@pytest.mark.parametrize(
    ("values", "is_excused"), [([2.0, 2.0, 1.0], True), ([3.0, 2.0, 1.0], False)]
)
@pytest.mark.parametrize("call", ["msort(x)", "quantile(x, 1.0)", "nanquantile(x, 1.0)"])
def test_a_sort_may_give_a_gradient_to_either_of_two_that_tie(call, values, is_excused):
    one = replace(
        program(f"y = {call}", x=Base("float32", (3,), tuple(values), True)), cotangents=(2,)
    )
    observe = partial(observe_eager, one, one.calls[0], "cpu")
    other = observe()
    other.values["x"].grad[:2] = other.values["x"].grad[:2].flip(0)
    assert (judge(one, 0, observe(), other, observe, Tally()) == []) == is_excused


def test_an_infinity_is_right_only_between_runs_on_both_sides_of_a_pole():
    envelope = Envelope(torch.tensor([[9e14, 9e14, 1e-9], [-3e14, 3e14, -1e-9]]))
    assert envelope.excludes(torch.full([3], torch.inf)).tolist() == [False, True, True]
