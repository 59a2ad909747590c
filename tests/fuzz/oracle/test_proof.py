"""The general test that has the last word on a wrong number, and the gaps that it has closed."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from fuzz.backends.observation import observe_eager
from fuzz.oracle import proof
from fuzz.oracle.judge import judge
from fuzz.oracle.values import subjects
from fuzz.results.verdict import BUG, LOST_ACCURACY, Aspect, Divergence, Hit, Tally, Verdict
from tests.support.programs import literal, program


def found_with(one, change):
    eager, subject = (observe_eager(one, one.calls[0], "cpu") for _ in range(2))
    change(subject)
    return judge(one, 0, eager, subject, lambda: eager, Tally())


def found_for(one, result):
    return found_with(one, lambda seen: seen.outputs.update(y=result(seen.outputs["y"].detach())))


def test_a_long_sum_that_is_added_in_turn_has_only_lost_accuracy():
    terms = np.full(2048, 11775, np.float32)
    one = program("y = sum(x)", x=literal("float32", terms.tolist()))
    (found,) = found_for(one, lambda y: torch.tensor(terms.cumsum()[-1]))
    assert (found.severity, found.reason) == ("minor", LOST_ACCURACY)


@pytest.mark.parametrize(("op", "is_bug"), [("gather(x, 0, a)", False), ("expand(x, [500])", True)])
def test_only_an_indexed_sum_may_round_each_partial_sum_to_half_precision(op, is_bug):
    x, a = literal("float16", [1.0]), literal("int64", [0] * 500)
    one = program(f"v = {op}; y = mul(v, 7)", x=replace(x, requires_grad=True), a=a)
    found = found_with(one, lambda seen: seen.bases["x"].grad.mul_(1.02))
    assert (BUG in [each.severity for each in found]) == is_bug


def test_a_sum_that_equals_one_of_its_terms_may_still_be_rounded():
    terms = [1e8, 3.0, -1e8]
    one = program("y = sum(x)", x=literal("float32", terms))
    runs = proof.rounded_runs(one, one.calls[0], 0)
    assert len(runs.of(runs.seen.outputs["y"]).unique()) > 1


def test_the_largest_float_is_not_rounded_to_infinity_on_its_way_in():
    one = program("y = log(x)", x=literal("float64", [torch.finfo(torch.float64).max]))
    assert [found.severity for found in found_for(one, lambda y: y * torch.inf)] == [BUG]


def test_a_result_that_is_exact_by_chance_may_still_be_rounded_in_another_order():
    x = torch.tensor([-2.88330078125, 2.368377447128296])
    one = program("v = mul(x, 0.1); m = amax(v); y = sub(v, m)", x=literal("float32", x.tolist()))
    assert [found.reason for found in found_for(one, lambda y: (x - x.max()) * 0.1)] == [
        LOST_ACCURACY
    ]


@pytest.mark.parametrize(("factor", "is_bug"), [(0.1, False), (0.5, True)])
def test_an_exact_sum_may_round_once_an_inexact_factor_is_moved_into_it(factor, is_bug):
    x, a = literal("float32", [3, 7, -5], (1, 3)), literal("float32", [9, -1, 4], (3, 1))
    one = program(f"v = mm(x, a); y = mul(v, {factor})", x=x, a=a)
    assert (BUG in [found.severity for found in found_for(one, lambda y: y + 1e-7)]) == is_bug


@pytest.mark.parametrize(("term", "is_bug"), [(3e38, False), (3e30, True)])
def test_a_factor_that_is_moved_into_a_sum_may_overflow_a_huge_term(term, is_bug):
    x, a = literal("float32", [4, -1], (1, 2)), literal("float32", [-np.inf, -term], (2, 1))
    one = program("v = mm(x, a); y = mul(v, 2.0)", x=x, a=a)
    severities = [found.severity for found in found_for(one, lambda y: y * torch.nan)]
    assert (BUG in severities) == is_bug


@pytest.mark.parametrize(
    ("body", "x", "how"),
    [
        ("y = sum(x)", "float32 40", "exact arithmetic"),
        ("y = exp(x)", "float32 9 random", "runs of its ATen ops"),
        ("v = abs(x); y = sum(v)", "float32 30000 random", "runs of its ATen ops"),
        ("y = softmax(x, 0)", "float32 3000 random", "runs of its ATen ops"),
        ("v = t(x); y = mm(x, v)", "float32 4x200 random", "runs of its ATen ops"),
    ],
)
def test_a_part_in_a_thousand_is_a_bug_and_says_what_proved_it(body, x, how):
    (found,) = found_for(program(body, x=x), lambda y: y * 1.001)
    assert (found.severity, found.notes["proved_by"]) == (BUG, how)


@pytest.mark.parametrize(
    ("body", "x"),
    [
        ("v = x[1:]; sin_(v); y = cumsum(x, 0)", "float32 9 random"),
        ("v = conj(x); z = mul(v, x); y = view_as_real(z)", "complex64 3 random"),
        ("v = expand(x, [3, 4]); y = tanh(v)", "float16 4 random grad"),
        ("v = argmax(x); y = add(x, v)", "bfloat16 6 random"),
    ],
)
def test_the_runs_follow_views_writes_and_gradients(body, x):
    one = program(body, x=x)
    shadow = proof.rounded_runs(one, one.calls[0], seed=0)
    for subject, tensor in subjects(observe_eager(one, one.calls[0], "cpu")).items():
        runs = shadow.of(subjects(shadow.seen)[subject]).to(tensor.dtype)
        torch.testing.assert_close(runs, tensor.detach().expand(runs.shape), rtol=0.03, atol=0.03)


def test_one_lost_term_of_a_gradient_is_a_bug():
    x = literal(
        "float32", (torch.rand(5000, generator=torch.Generator().manual_seed(0)) - 0.5).tolist()
    )
    one = program("y = mul(x, a)", x=x, a=replace(literal("float32", [2.0]), requires_grad=True))
    (found,) = found_with(one, lambda seen: seen.bases["a"].grad.sub_(0.25))
    assert (found.kind, found.severity) == ("gradient", BUG)


def test_a_lost_write_through_a_bitcast_is_a_bug():
    one = program("v = view(x, int32); add_(v, 4096); y = neg(x)", x=literal("float32", [1.5, 2]))
    assert found_for(one, lambda y: y) == []
    (found,) = found_for(one, lambda y: torch.tensor([-1.5, -2]))
    assert found.severity == BUG


@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize("mask", [[True, False, False], [True, True, True]])
def test_a_softmax_is_judged_beside_the_lowest_float_as_a_masks_fill(dtype, mask):
    body = f"v = masked_fill(x, a, {torch.finfo(getattr(torch, dtype)).min}); y = softmax(v, 0)"
    one = program(body, x=f"{dtype} 3", a=literal("bool", mask))
    for wrong in (torch.zeros_like, lambda y: y * torch.nan):
        assert [found.severity for found in found_for(one, wrong)] == [BUG]


@pytest.mark.parametrize("op", ["sum", "mean"])
def test_a_large_term_that_cannot_overflow_excuses_no_infinity(op):
    one = program(f"y = {op}(x)", x=literal("float16", [20000, 1.5, 3]))
    assert [found.severity for found in found_for(one, lambda y: y * torch.inf)] == [BUG]


def test_the_runs_share_eagers_random_numbers():
    one = program("y = dropout(x, p=0.5)", x="float32 40")
    shadow = proof.rounded_runs(one, one.calls[0], seed=0)
    assert (shadow.of(y := shadow.seen.outputs["y"]) == y).all()


def test_an_overrun_is_kept_beside_wrong_strides():
    one, verdict = program("y = neg(x)", x="float32 2"), Verdict()
    for aspect in (Aspect.STRIDES, Aspect.OVERRUN):
        verdict.record(Hit(one, Divergence("stride", "", aspect=aspect)))
    assert len(verdict.hits) == 2


@pytest.mark.parametrize(
    ("result", "breaks"),
    [(lambda y: y.t().contiguous().t(), "view(-1)"), (lambda y: y[:1].expand(2, 3), "add_(1)")],
)
def test_wrong_strides_say_what_they_break(result, breaks):
    (found,) = found_for(program("y = zeros_like(x)", x="float32 2x3"), result)
    assert found.notes == {"breaks": f"a later {breaks} raises"}


def test_tied_indices_are_checked_though_they_were_made_in_inference_mode():
    one = program("v, y = topk(x, 2)", "y", x="float32 4 grad")
    as_inferred = torch.inference_mode()(torch.clone)
    assert found_for(replace(one, backward=False), as_inferred) == []


def test_an_infinity_that_only_some_runs_meet_leaves_nan_against_infinity_open():
    body = "s, m = std_mean(x); v = add(x, m); t, y = std_mean(v)"
    one = program(body, x=literal("float32", [1, torch.inf, 2, 3]))
    assert found_for(one, lambda y: torch.tensor(torch.inf)) == []


@pytest.mark.parametrize(("value", "severity"), [(3e38, "minor"), (3e30, BUG)])
def test_a_weighted_mean_may_overflow_only_near_the_limit(value, severity):
    one = program(
        "w = softmax(x, 0); y = dot(w, a)", x="float32 3", a=literal("float32", [value, 1, value])
    )
    assert [found.severity for found in found_for(one, lambda y: y * torch.inf)] == [severity]
