"""From hit to finding, against backends with planted faults."""

import math
import time
from dataclasses import replace
from itertools import chain, repeat
from unittest import mock

import pytest

from fuzz.campaign.probe import machine_of
from fuzz.oracle.failures import from_death
from fuzz.store.record import Cause, Trigger
from fuzz.triage import case
from fuzz.triage.case import Case, Context, Postponed
from fuzz.triage.generalise import without_out
from fuzz.triage.minimise import minimise
from fuzz.triage.pipeline import triage
from fuzz.triage.prober import Prober
from fuzz.triage.reducer import attempt
from fuzz.triage.repeats import hit_like, sift
from fuzz.triage.signature import signature
from fuzz.trial import batch
from fuzz.verdict import Aspect, Divergence, Hit, Symptom, Verdict
from strategies.model.ops import canonical
from strategies.model.program import Region
from strategies.model.values import VALUE_SETS
from tests.support.command import FAULTS
from tests.support.programs import finding_for, program, steps

TEN = f"{FAULTS}:ten_faults"


def triaged(tester, *programs):
    (hit, *_) = tester.test(programs, VALUE_SETS[1:])[0].hits
    return finding_for(tester, hit)


def test_two_routes_give_one_signature(tester_for):
    routes = [
        program("v = neg(x); w = exp(v); y = sum(w, dim=0)", x="float32 5x9 random transposed"),
        program("v = exp(a); copy_(x, v); y = size(x, 0)", x="float64 7", a="float32 7 random"),
    ]
    first, second = (triaged(tester_for(TEN), route) for route in routes)
    assert first.signature == second.signature == f"{TEN}/value/exp"
    assert first.program.ops == ["exp"]
    assert (first.seen[0].shown, first.flaky) == (3, False)


def test_an_op_is_not_swapped_for_one_with_a_bug_of_its_own(tester_for):
    record = triaged(
        tester_for(f"{FAULTS}:half_cos_and_any_neg"), program("y = cos(x)", x="float16 4")
    )
    assert record.program.ops == ["cos"]


def test_an_op_that_only_had_to_be_there_names_nothing(tester_for):
    one = program("v = unfold(x, 0, 2, 3); v[2, 1] = 7; y = neg(v)", x="float32 8")
    record = triaged(tester_for(f"{FAULTS}:writes_through_windows"), one)
    assert record.signature.endswith("/value/unfold/fused")


@pytest.mark.parametrize(
    ("op", "kind", "causes"), [("sin", "dtype", 1), ("sin", "value", 3), ("neg", "stride", 3)]
)
def test_an_ops_own_layout_rule_is_one_cause_on_any_operand(op, kind, causes):
    operands = ("float16 2x2", "int8 2x2", "float32 2x2 transposed")
    hits = [Hit(program(f"y = {op}(x)", x=x), Divergence(kind, "")) for x in operands]
    assert len({signature(hit, "inductor", "lowering") for hit in hits}) == causes


def test_a_chains_wrong_write_is_one_cause_whether_or_not_it_is_returned():
    one = program("y = unfold(x, 0, 1, 2); neg_(y)", x="float32 3")
    hits = [Hit(one, Divergence(kind, "", aspect=Aspect.ELEMENT)) for kind in ("value", "mutation")]
    assert len({signature(hit, "inductor", "aot-autograd") for hit in hits}) == 1


def test_an_error_that_any_view_raises_has_one_signature(tester_for):
    tester = tester_for(f"{FAULTS}:replays_no_view")
    routes = [program(f"y = {op}(x)", x="float32 1") for op in ("ravel", "squeeze")]
    assert len({triaged(tester, route).signature for route in routes}) == 1


def transformed(step):
    return replace(program("y = neg(x)", x="float32 3"), body=(step,))


def test_a_transform_that_fails_whatever_it_holds_has_one_signature(tester_for):
    tester, grad = tester_for(f"{FAULTS}:lacks_transforms"), canonical.TRANSFORMS[0]
    regions = [Region(("a",), steps(f"b = {op}(a); c = sum(b)"), ("c",)) for op in ("sin", "cos")]
    routes = [transformed(replace(grad, regions=(region,))) for region in regions]
    assert len({triaged(tester, route).signature for route in routes}) == 1


@pytest.mark.parametrize("step", canonical.TRANSFORMS, ids=lambda step: step.op)
def test_the_plainest_use_of_a_transform_is_a_program(step):
    assert attempt(lambda: transformed(step))


def test_a_wrong_shape_that_makes_a_later_step_raise_is_the_shape_bug(tester_for):
    record = triaged(
        tester_for(TEN), program("v = amax(x, dim=0); y = mm(v, v)", x="float32 2x3x3")
    )
    assert (record.divergence.kind, record.program.ops) == ("shape", ["amax"])


@pytest.mark.parametrize(
    ("call", "out", "kind"),
    [("amax(x, dim=0", "float32 3", "shape"), ("exp(x", "float32 2x3", None)],
)
def test_wrong_values_in_out_may_be_a_wrong_shape(tester_for, call, out, kind):
    hit = Hit(program(f"{call}, out=a)", "a", x="float32 2x3", a=out), Divergence("value", ""))
    nearer = without_out(hit, Prober(tester_for(TEN), hit.divergence))
    assert (nearer and nearer.divergence.kind) == kind


def test_a_crash_is_reduced(tester_for):
    record = triaged(tester_for(TEN), program("v = neg(x); y = erf(v)", x="float32 2"))
    assert (record.divergence.kind, record.program.ops) == ("crash", ["erf"])


def test_what_fails_only_in_a_batch_is_reduced_from_the_batch(tester_for):
    members = [program(f"y = {op}(x)", x="float32 3") for op in ("sin", "neg", "cos", "abs")]
    record = triaged(tester_for(f"{FAULTS}:only_in_company"), *members)
    assert sorted(record.program.ops) == ["cos", "sin"]


def test_the_same_member_does_not_have_its_batch_reduced_twice(tester_for):
    tester = tester_for(f"{FAULTS}:only_in_company")
    members = [program(f"v = abs(x); y = {op}(v)", x="float32 3") for op in ("sin", "cos")]
    (hit, *_) = tester.test(members)[0].hits
    cause = finding_for(tester, hit).cause
    assert finding_for(tester, hit, [cause]) is cause


@pytest.mark.slow
def test_a_long_batch_is_cut_down_before_candidates_share_a_build(tester_for, monkeypatch):
    tester, steps_built = tester_for(f"{FAULTS}:only_in_company"), []
    run = tester.sandbox.run

    def counted(trial, **options):
        steps_built.append(sum(len(member.body) for member in trial.programs))
        return run(trial, **options)

    monkeypatch.setattr(tester.sandbox, "run", counted)
    ops = ["sin", *["neg"] * 30, "cos"]
    members = [program(f"v = abs(x); y = {op}(v)", x="float32 3") for op in ops]
    assert sorted(triaged(tester, *members).program.ops) == ["cos", "sin"]
    assert max(steps_built) == 2 * len(ops)


def test_a_hit_that_does_not_recur_is_no_finding(tester_for):
    hit = Hit(program("y = neg(x)", x="float32 2"), Divergence("value", ""))
    assert finding_for(tester_for("eager"), hit) is None


def test_a_flaky_finding_is_kept_and_marked(tester_for, tmp_path, monkeypatch):
    monkeypatch.setenv("COUNTER_FILE", str(tmp_path / "counter"))
    record = triaged(tester_for(f"{FAULTS}:every_other_time"), program("y = neg(x)", x="float32 1"))
    assert record.flaky


@pytest.mark.parametrize("backend", ["only_in_company", "every_other_time"])
def test_in_a_hurry_a_hit_that_does_not_show_alone_each_time_is_postponed(
    backend, tester_for, tmp_path, monkeypatch
):
    monkeypatch.setenv("COUNTER_FILE", str(tmp_path / "counter"))
    tester = tester_for(f"{FAULTS}:{backend}")
    members = [program(f"y = {op}(x)", x="float32 3") for op in ("sin", "neg", "cos")]
    hit = next(hit for verdict in tester.test(members, VALUE_SETS[1:]) for hit in verdict.hits)
    with pytest.raises(Postponed):
        triage(hit, Context(tester).in_a_hurry(), machine_of(tester))


def test_in_a_hurry_only_a_finished_reduction_is_filed(tester_for):
    tester = tester_for(TEN)
    (hit,) = tester.alone(program("v = neg(x); y = exp(v)", x="float32 3 random")).hits
    context = Context(tester).in_a_hurry()
    assert triage(hit, context, machine_of(tester)).finding.program.ops == ["exp"]
    with pytest.raises(Postponed):
        minimise(Case(hit, hit), replace(context, deadline=0))


def test_a_reduction_that_runs_out_of_time_goes_on_with_half_of_the_rest(tester_for):
    tester = tester_for(TEN)
    (hit,) = tester.alone(program("v = neg(x); y = exp(v)", x="float32 3 random")).hits
    context = mock.Mock(wraps=Context(tester), tester=tester)
    context.halfway.side_effect = chain([0], repeat(math.inf))
    assert minimise(Case(hit, hit), context).hit.program.ops == ["exp"]


def test_a_fault_in_every_op_has_one_signature(tester_for):
    tester = tester_for(f"{FAULTS}:wrong_everywhere")
    bodies = ("y = floor(x)", "y = sum(x, dim=0)")
    assert len({triaged(tester, program(body, x="float32 2x3")).signature for body in bodies}) == 1


def test_an_error_that_holds_a_variables_name_is_not_lost(tester_for):
    record = triaged(
        tester_for(f"{FAULTS}:names_a_node"), program("v7 = tril(x)", "v7", x="int8 2x2")
    )
    assert record.divergence.kind == "error"


def test_a_fault_of_the_second_call_keeps_two_calls(tester_for):
    record = triaged(tester_for(f"{FAULTS}:stale_results"), program("y = neg(x)", x="float32 3"))
    assert len(record.program.calls) == 2


@pytest.mark.slow
def test_a_hang_is_reduced(tester_for, monkeypatch):
    monkeypatch.setitem(batch._RUN_SECONDS, "cpu", 1.5)
    record = triaged(
        tester_for(f"{FAULTS}:never_returns"), program("v = neg(x); y = log(v)", x="float16 1")
    )
    assert record.signature.endswith("/hang/log")


def test_a_known_wrong_value_hides_no_wrong_gradient(tester_for):
    tester = tester_for(f"{FAULTS}:tanh_gradient")
    verdict = tester.alone(program("y = tanh(x)", x="float32 3 random grad"))
    assert verdict.skipped == ""
    hits = verdict.hits
    assert sift(hits, known("tanh"), tester)[0] == hits != []


def known(op, *conditions):
    return [Cause(op, Symptom("value"), (Trigger((op,), conditions),))]


@pytest.mark.parametrize(
    ("body", "cause", "repeats", "novel"),
    [
        ("v = exp(a); y = neg(v)", known("exp"), 1, []),
        # With the known trigger out, the rest still diverges.
        ("v = exp(a); w = relu(x); y = add(v, w)", known("exp"), 1, [["relu", "add"]]),
        # The known op is there, but is not what goes wrong.
        ("v = exp(a); y = neg(v)", known("neg"), 0, [["exp", "neg"]]),
        ("y = exp(a)", known("exp", "half"), 0, [["exp"]]),
    ],
)
def test_a_known_bug_hides_no_other(body, cause, repeats, novel, tester_for):
    tester = tester_for(TEN)
    hits = tester.alone(program(body, a="float32 64 random", x="float32 64 special")).hits
    left, counted = sift(hits, cause, tester)
    assert (counted.total(), [hit.program.ops for hit in left]) == (repeats, novel)


def test_a_fault_nearer_the_cause_is_the_finding(tester_for):
    tester = tester_for(TEN)
    one = program("v = abs(x); w = neg(v); y = exp(w); neg_(v)", x="float32 2x3 random transposed")
    (hit,) = (hit for hit in tester.alone(one).hits if hit.divergence.kind == "value")
    # The first reduction has no time at either try, and so leaves both faults in the program.
    context = mock.Mock(wraps=Context(tester), tester=tester)
    context.halfway.side_effect = chain([0, 0], repeat(math.inf))
    assert minimise(Case(hit, hit), context).hit.program.ops == ["abs"]


def test_one_step_meets_its_plainer_op_even_when_the_time_is_up(tester_for):
    tester = tester_for(f"{FAULTS}:wrong_everywhere")
    (hit,) = tester.alone(program("y = ceil(x)", x="float16 2")).hits
    assert minimise(Case(hit, hit), Context(tester, deadline=0)).hit.program.ops == ["neg"]


def test_a_reduction_leaves_time_for_the_next():
    context = Context(tester=None, deadline=time.monotonic() + 100)
    assert context.halfway() == pytest.approx(context.deadline - 50, abs=1)


def test_a_hit_that_runs_out_of_time_is_still_confirmed(tester_for, monkeypatch):
    monkeypatch.setattr(case, "BUDGET_SECONDS", 0)
    record = triaged(tester_for(TEN), program("y = exp(x)", x="float32 5x9 random"))
    assert (record.program.bases[0].shape, record.seen[0].shown) == ((5, 9), 3)


@pytest.mark.parametrize(("later", "same"), [("SIGABRT", True), ("SIGFPE", False)])
def test_a_crash_is_not_reduced_to_one_with_an_unrelated_signal(later, same):
    one = program("y = neg(x)", x="float32 2")
    verdict = Verdict([Hit(one, from_death(later, ""))])
    assert bool(hit_like(verdict, from_death("SIGSEGV", ""))) == same
