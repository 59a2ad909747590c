"""From hit to finding, against backends with planted faults."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from fuzz.campaign.machines import machine_of
from fuzz.oracle.failures import from_death
from fuzz.results.verdict import Divergence, Hit, Verdict
from fuzz.store.record import Case
from fuzz.triage import pipeline
from fuzz.triage.pipeline import Triage
from fuzz.triage.symptoms import hit_like
from fuzz.trial import batch
from strategies.model.values import VALUE_SETS
from tests.support.command import FAULTS
from tests.support.programs import finding_for, program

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
    assert first.signature == second.signature == f"{TEN}/result/op exp"
    assert first.program.ops == ["exp"]
    assert (first.seen[0].shown, first.flaky) == (3, False)


def test_an_op_is_not_swapped_for_one_with_a_bug_of_its_own(tester_for):
    record = triaged(
        tester_for(f"{FAULTS}:half_cos_and_any_neg"), program("y = cos(x)", x="float16 4")
    )
    assert record.program.ops == ["cos"]


def test_any_write_to_a_tensor_with_no_dimensions_is_one_cause(tester_for):
    tester = tester_for(f"{FAULTS}:loses_writes_to_scalars")
    writes = ("add_(x, 2)", "mul_(x, 5)")
    records = [triaged(tester, program(f"{w}; y = abs(x)", x="float32 - random")) for w in writes]
    assert [record.program.ops for record in records] == [["neg_"]] * 2


def test_an_op_that_only_had_to_be_there_names_nothing(tester_for):
    one = program("v = unfold(x, 0, 2, 3); v[2, 1] = 7; y = neg(v)", x="float32 8")
    record = triaged(tester_for(f"{FAULTS}:writes_through_windows"), one)
    assert record.diagnoses[0].needs == {"op unfold"}


def test_a_wrong_shape_that_makes_a_later_step_raise_is_the_shape_bug(tester_for):
    record = triaged(
        tester_for(TEN), program("v = amax(x, dim=0); y = mm(v, v)", x="float32 2x3x3")
    )
    assert (record.divergence.kind, record.program.ops) == ("shape", ["amax"])


def test_a_crash_is_reduced(tester_for):
    record = triaged(tester_for(TEN), program("v = neg(x); y = erf(v)", x="float32 2"))
    assert (record.divergence.kind, record.program.ops) == ("crash", ["erf"])


def test_what_fails_only_in_a_batch_is_reduced_from_the_batch(tester_for):
    members = [program(f"y = {op}(x)", x="float32 3") for op in ("sin", "neg", "cos", "abs")]
    record = triaged(tester_for(f"{FAULTS}:only_in_company"), *members)
    assert sorted(record.program.ops) == ["cos", "sin"]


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
    assert (record.divergence.kind, record.program.ops) == ("hang", ["log"])


@pytest.mark.parametrize(("later", "same"), [("SIGABRT", True), ("SIGFPE", False)])
def test_a_crash_is_not_reduced_to_one_with_an_unrelated_signal(later, same):
    one = program("y = neg(x)", x="float32 2")
    verdict = Verdict([Hit(one, from_death(later, ""))])
    assert bool(hit_like(verdict, from_death("SIGSEGV", ""))) == same


def triage_of(tester, known=(), **options):
    return Triage(tester, machine_of(tester), known, **options)


def first_hit(tester, body, **inputs):
    return tester.alone(program(body, **inputs)).hits[0]


def test_a_known_bug_hides_no_other_in_the_same_program(tester_for):
    tester, inputs = tester_for(TEN), {"a": "float32 64 random", "x": "float32 64 special"}
    known = finding_for(tester, first_hit(tester, "y = exp(a)", a=inputs["a"]))
    alone = first_hit(tester, "v = exp(a); y = neg(v)", a=inputs["a"])
    both = first_hit(tester, "v = exp(a); w = relu(x); y = add(v, w)", **inputs)
    outcomes = [triage_of(tester, known.causes).run(hit) for hit in (alone, both)]
    assert [outcome.repeat for outcome in outcomes] == [known.signature] * 2
    assert [[hit.program.ops for hit in o.rest] for o in outcomes] == [[], [["relu", "add"]]]


def test_two_faults_in_one_op_of_a_users_backend_are_told_apart_by_their_needs(tester_for):
    tester = tester_for(f"{FAULTS}:two_faults_in_cos")
    operands = ("float16 4x4", "float32 4x4 transposed", "bfloat16 7")
    half, strided, again = (first_hit(tester, "y = cos(x)", x=x) for x in operands)
    known = finding_for(tester, half)
    assert known.diagnoses[0].needs == {"op cos", "half"}
    assert finding_for(tester, strided, known.causes).diagnoses[0].needs == {"op cos", "strided"}
    assert finding_for(tester, again, known.causes) == known.signature


@pytest.mark.parametrize(("audits", "is_reduced"), [(True, True), (False, False)])
def test_a_share_of_the_repeats_is_triaged_in_full(audits, is_reduced, tester_for, monkeypatch):
    monkeypatch.setattr(pipeline, "AUDIT_EVERY", 1)
    hit = first_hit(tester := tester_for(TEN), "y = exp(x)", x="float32 9 random")
    known = finding_for(tester, hit)
    outcome = triage_of(tester, known.causes, audits=audits).run(hit)
    assert (outcome.repeat, bool(outcome.finding)) == (known.signature, is_reduced)


@pytest.mark.parametrize(("release", "is_renewed"), [("0.1", True), (None, False)])
def test_only_another_releases_file_may_show_another_wrong_value(release, is_renewed, tester_for):
    hit = first_hit(tester := tester_for(TEN), "y = exp(x)", x="float32 9 random")
    known = finding_for(tester, hit)
    (diagnosis,) = known.diagnoses
    stored = replace(diagnosis, release=release or diagnosis.release, is_fresh=False)
    old = replace(known, divergence=replace(known.divergence, actual=-7.0), diagnoses=(stored,))
    with patch.object(pipeline, "diagnose", wraps=pipeline.diagnose) as diagnose:
        assert triage_of(tester)._diagnoses_of(old.cause) == known.diagnoses * is_renewed
    assert diagnose.called == is_renewed


@pytest.mark.parametrize("is_fresh", [False, True])
@pytest.mark.parametrize(
    ("device", "is_same_answer", "is_repeat"),
    [("cuda", True, True), ("cuda", False, False), ("cpu", True, False)],
)
def test_another_devices_file_explains_a_hit_if_its_program_goes_wrong_alike_here(
    device, is_same_answer, is_repeat, is_fresh, tester_for
):
    tester = tester_for(TEN)
    known = finding_for(tester, first_hit(tester, "y = exp(x)", x="float32 9 random"))
    elsewhere = replace(
        known,
        target=replace(known.target, device=device),
        divergence=known.divergence if is_same_answer else replace(known.divergence, actual=-7.0),
        diagnoses=(replace(known.diagnoses[0], stage="another generator", is_fresh=is_fresh),),
    )
    hit = first_hit(tester, "v = neg(x); y = exp(v)", x="float32 5x9 random")
    assert bool(triage_of(tester, elsewhere.causes).run(hit).repeat) == is_repeat


def test_triage_that_pauses_keeps_what_it_has_gained(tester_for, monkeypatch):
    hit = first_hit(tester := tester_for(TEN), "v = neg(x); y = exp(v)", x="float32 5x9 random")
    with monkeypatch.context() as short:
        short.setattr(pipeline, "STRETCH_SECONDS", 0)
        paused = triage_of(tester).advance(Case(hit)).case
    assert (paused.hit.program.ops, paused.diagnosis) == (["exp"], None) and paused.seconds
    located = triage_of(tester).advance(paused).case
    assert triage_of(tester).advance(located).finding.program.bases[0].numel < 5 * 9


def test_a_hit_that_runs_out_of_time_is_still_confirmed(tester_for, monkeypatch):
    monkeypatch.setattr(pipeline, "BUDGET_SECONDS", 0)
    record = triaged(tester_for(TEN), program("y = exp(x)", x="float32 5x9 random"))
    assert (record.program.bases[0].shape, record.seen[0].shown) == ((5, 9), 3)


def test_faults_in_the_plainest_ops_neither_absorb_each_other_nor_any_other(tester_for):
    tester, known = tester_for(f"{FAULTS}:three_ops_wrong"), []
    for body in ("y = neg(x)", "y = add(x, x)", "y = floor(x)"):
        finding = finding_for(tester, first_hit(tester, body, x="float32 4x4"), known)
        assert finding.program.ops == [body[4:].partition("(")[0]]
        known += finding.causes


def test_a_reduction_that_strays_to_a_known_cause_is_undone(tester_for):
    tester = tester_for(f"{FAULTS}:two_faults_by_size")
    known = finding_for(tester, first_hit(tester, "y = cos(x)", x="float32 1"))
    new = finding_for(tester, first_hit(tester, "y = cos(x)", x="float32 40"), known.causes)
    assert new.signature != known.signature and new.program.bases[0].numel == 40


def test_a_reduction_that_is_undone_still_leaves_a_small_program(tester_for):
    tester = tester_for(f"{FAULTS}:two_faults_by_dtype")
    known = finding_for(tester, first_hit(tester, "y = cos(x)", x="float32 1"))
    new = finding_for(tester, first_hit(tester, "y = cos(x)", x="float64 9x7"), known.causes)
    (x,) = new.program.bases
    assert new.signature != known.signature and (x.dtype, x.numel) == ("float64", 1)
