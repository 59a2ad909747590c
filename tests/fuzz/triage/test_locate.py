"""Where a fault lies in the real Inductor, what it needs, and what follows from that."""

from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch._inductor import lowering
from torch._inductor.decomposition import select_decomp_table
from torch._inductor.fx_passes import post_grad
from torch._inductor.output_code import CompiledFxGraph

from fuzz import torch_private
from fuzz.oracle.failures import from_death, from_timeout
from fuzz.results.diagnosis import Line
from fuzz.results.experiment import Experiment, Layer, Survey, Switch
from fuzz.results.verdict import Aspect, Divergence, Hit, Verdict
from fuzz.store import files
from fuzz.store.history import Machine
from fuzz.store.record import Cause
from fuzz.torch_private import options
from fuzz.torch_private.workarounds import workaround
from fuzz.triage import facts, reproduce
from fuzz.triage.checker import Checker
from fuzz.triage.locate import Site, last_cure
from fuzz.triage.needs import needs_of
from fuzz.triage.pipeline import Triage
from fuzz.triage.symptoms import Result, may_explain, result_of
from strategies.model.program import Settings
from tests.support.programs import error, finding_for, literal, program, verdicts

aten = torch.ops.aten
CRASH, WRONG = from_death("SIGSEGV", ""), Divergence("value", "returns 0")


@given(st.integers(1, 40), st.data())
def test_halving_finds_the_last_cure_past_switches_that_break_the_compile(count, data):
    cures, breakers = (data.draw(st.sets(st.integers(0, count - 1), max_size=3)) for _ in range(2))
    switches, runs = [Switch(Layer.PASS, str(n)) for n in range(count)], []

    def run(some):
        runs.append(off := {int(switch.name) for switch in some})
        return Result.BROKEN if off & breakers else Result.CURED if off & cures else Result.SHOWS

    usable = cures - breakers
    assert last_cure(switches, run) == (switches[max(usable)] if usable else None)
    assert breakers or len(runs) <= 2 * count.bit_length() + 1


def test_a_survey_names_each_layer_that_takes_part(tester_for):
    body = "z = full([4], 2.0); c = cumsum(z, dim=0); v = hardswish(x); w = clone(v); y = mul(w, c)"
    survey = tester_for("inductor").survey(program(body, x="float32 4"), None)
    places = {str(switch): source.file for switch, source in survey.used.items()}
    assert places["decomposition aten.hardswish.default"] == "_decomp/decompositions.py"
    assert places["pass remove_noop_ops"] == "_inductor/fx_passes/post_grad.py"
    assert places["pattern pointless_cumsum_replacement"] == "_inductor/fx_passes/post_grad.py"
    assert places["lowering aten.mul.Tensor"] == "_inductor/lowering.py"
    assert "meta aten.mul.Tensor" in places and "pass remove_assert_ops" not in places
    assert survey.generated[0].startswith('extern "C"')


def test_no_option_breaks_a_sound_program(tester_for):
    one = program(
        "v = add(x, a); y = sum(v, dim=1)", x="float32 32x32 transposed", a="float32 32x32"
    )
    experiment = Experiment(tuple(options.candidates("cpp")))
    (verdict,) = tester_for("inductor").test([one], experiment=experiment)
    assert (verdict.hits, verdict.skipped) == ([], "")


def named(tester, one, known=()):
    (hit, *_) = tester.alone(one).hits
    return finding_for(tester, hit, known)


@contextmanager
def lowered_as(op, other):
    with patch.dict(lowering.lowerings, {op: lowering.lowerings[other]}):
        yield


def test_a_wrong_kernel_is_named_by_its_op_and_the_workaround_works(tester_for):
    tester, one = tester_for("inductor"), program("y = relu(x)", x=literal("float32", [2]))
    with torch_private.miscompiled_relu("cpp"):
        record = named(tester, one)
        assert record.signature == "inductor/cpp/aten.relu/result"
        assert record.blame.startswith("CppOverrides.relu, in the code for aten.relu.default (")
        with (
            patch.dict(lowering.lowerings),
            patch.object(lowering, "fallbacks", {*lowering.fallbacks}),
        ):
            exec(workaround(record.cures[0], "value", record.program.settings), {})
            assert tester.alone(one).hits == []


def test_no_variant_of_a_pattern_that_is_off_takes_its_place(tester_for):
    body = "t = transpose(k, -2, -1); s = matmul(q, t); d = div(s, 2.0); p = softmax(d, dim=-1)"
    one = program(f"{body}; y = matmul(p, v)", **dict.fromkeys("qkv", "float32 2x2x4x8 random"))
    backend = tester_for("inductor").backend

    def compiled(*off):
        with backend.experimenting(Experiment(off, builds=False)) as survey:
            verdicts("inductor", [one])
        return survey

    fused = next(switch for switch in compiled().used if "sfdp" in switch.name)
    assert [switch for switch in compiled(fused).used if "sfdp" in switch.name] == [fused]


def wrong_where(condition):
    """The lowering of `cos` is that of `sin` for operands that meet the condition."""
    cos, sin = (lowering.lowerings[op] for op in (aten.cos.default, aten.sin.default))
    return patch.dict(
        lowering.lowerings, {aten.cos.default: lambda x: (sin if condition(x) else cos)(x)}
    )


def is_double(x):
    return x.get_dtype() == torch.float64


def test_a_value_a_gradient_and_a_write_are_one_cause(tester_for):
    tester = tester_for("inductor")
    with wrong_where(is_double):
        known = named(tester, program("v = abs(x); y = cos(v)", x="float64 3x4 random"))
        assert known.signature == "inductor/lowering/aten.cos/result/float64"
        routes = program("y = sin(x)", x="float64 5 grad"), program("cos_(x)", "x", x="float64 5")
        assert [named(tester, one, known.causes) for one in routes] == [known.signature] * 2


def test_a_known_cause_does_not_absorb_a_broader_fault_of_its_op(tester_for, tmp_path):
    tester, one = tester_for("inductor"), program("y = cos(x)", x="float64 3x4 random")
    with wrong_where(is_double):
        files.write(tmp_path / "a.yaml", named(tester, one))
    known = files.read(tmp_path / "a.yaml")
    with wrong_where(lambda x: True):
        new = named(tester, one, known.causes)
    assert new.signature == "inductor/lowering/aten.cos/result" and new.is_related_to(known)


def test_a_pass_that_goes_wrong_only_beside_a_write_does_not_absorb_a_broader_fault(tester_for):
    def copies_dropped_where(condition):
        def storage_of(node):
            return object() if condition(node.graph) else real(node)

        return patch.object(post_grad, "get_node_storage", storage_of)

    tester, real = tester_for("inductor"), post_grad.get_node_storage
    with copies_dropped_where(lambda graph: "copy_" in str(graph)):
        known = named(tester, program("y = clone(x); neg_(a)", "y", x="float32 3", a="float32 3"))
    assert known.diagnoses[0].needs == {"a write"}
    with copies_dropped_where(lambda graph: True):
        new = named(tester, program("y = clone(x)", x="float32 3"), known.causes)
    assert new.diagnoses[0].site == known.diagnoses[0].site and not new.diagnoses[0].needs


def test_an_error_about_the_result_of_several_steps_is_the_fault_of_those():
    def glance(one, *_):
        if one.ops == ["neg", "abs"]:
            return Verdict([Hit(one, Divergence("dtype", "", where="b"))])
        return Verdict([Hit(one, error("no"))] * (one.ops == ["neg", "abs", "sin"]))

    backend = SimpleNamespace(is_watched=True, batches=False, stages=(), inner_stages=())
    checker = Checker(SimpleNamespace(backend=backend, glance=glance), error("no"))
    hit = Hit(program("a = neg(x); b = abs(a); y = sin(b)", x="float32 3"), error("no"))
    assert reproduce._wrong_operand(hit, checker).program.ops == ["neg", "abs"]


@pytest.mark.parametrize(("where", "explains"), [("y", True), ("z", False)])
def test_an_output_that_is_its_input_explains_its_own_history(where, explains):
    lost = Divergence("gradient", "", where="y", aspect=Aspect.HISTORY)
    hit = Hit(program("y = clone(x)", x="float32 3 grad"), lost)
    assert may_explain(Divergence("alias", "", where=where), hit) == explains


def test_a_fault_between_the_caller_and_the_kernels_is_one_cause_for_every_op(tester_for):
    run = CompiledFxGraph.__call__

    def spoilt_by_another_offset(graph, inputs):
        offset = inputs[0].storage_offset()
        is_same = vars(graph).setdefault("first_offset", offset) == offset
        return [each if is_same else each + 1 for each in run(graph, inputs)]

    def called_twice(body, dtype):
        first, later = (program(body, b=f"{dtype} 6", setup=f"x = b[{n}:{n + 4}]") for n in (0, 1))
        return replace(first, calls=first.calls + later.calls)

    tester = tester_for("inductor")
    with patch.object(CompiledFxGraph, "__call__", spoilt_by_another_offset):
        known = named(tester, called_twice("y = exp(x)", "float32"))
        assert known.diagnoses[0].needs == {"a later call with other offsets"}
        assert named(tester, called_twice("y = sum(x)", "int32"), known.causes) == known.signature


def test_a_layout_that_only_makes_room_for_a_later_calls_offset_is_no_need():
    first, later = (program("y = neg(x)", b="float32 40", setup=f"x = b[{n}::2]") for n in (0, 1))
    one = replace(first, calls=first.calls + later.calls)

    def glance(other, *_):
        is_wrong = "a later call with other offsets" in facts.of_caller(other)
        return Verdict([Hit(other, WRONG)] * is_wrong)

    backend = SimpleNamespace(generator="cpp", has_switches=False, is_watched=True, batches=False)
    tester = SimpleNamespace(backend=backend, glance=glance)
    found = needs_of(Hit(one, WRONG), Site(Checker(tester, WRONG)))
    assert found.needs == {"a later call with other offsets"}


def test_a_need_that_only_leads_to_a_path_of_the_generator_gives_way_to_it():
    one = program("y = sum(x, 1)", x="float16 3x5")
    one = replace(one, settings=Settings(options={"triton.persistent_reductions": False}))

    def is_wrong(other):
        return other.settings.options and other.bases[0].dtype == "float16"

    def survey(other, stage):
        return Survey({}, ["a kernel"], paths={"a looped reduction" if is_wrong(other) else "flat"})

    tester = SimpleNamespace(
        backend=SimpleNamespace(generator="triton", has_switches=False, is_watched=True),
        glance=lambda other, *_: Verdict([Hit(other, WRONG)] if is_wrong(other) else []),
        survey=survey,
    )
    tester.backend.batches = False
    found = needs_of(Hit(one, WRONG), Site(Checker(tester, WRONG), "triton"))
    assert found.needs == {"a looped reduction", "half"}
    # A fault before the generator must have the needs that it has on a CPU.
    found = needs_of(Hit(one, WRONG), Site(Checker(tester, WRONG), "layouts"))
    assert found.needs == {"triton.persistent_reductions", "half"}


@pytest.mark.parametrize(
    ("is_wrong", "needs"),
    [
        (lambda dtypes: "float16" in dtypes, {"half"}),
        (lambda dtypes: dtypes == {"float16", "bool"}, {"half", "bool"}),
        (lambda dtypes: dtypes != {"float32"}, {"bool"}),
    ],
)
def test_of_two_dtypes_a_fault_needs_only_those_that_it_is_right_without(is_wrong, needs):
    def glance(other, *_):
        shows = is_wrong({base.dtype for base in other.bases})
        return Verdict([Hit(other, WRONG)] if shows else [])

    one = program("y = add(x, a)", x="float16 3x5", a="bool 3x5")
    tester = SimpleNamespace(
        backend=SimpleNamespace(has_switches=False, batches=False), glance=glance
    )
    assert needs_of(Hit(one, WRONG), Site(Checker(tester, WRONG))).needs == needs


@pytest.mark.parametrize(("offset", "is_borne_out"), [(1, True), (2, False)])
def test_a_file_that_gets_other_garbage_here_goes_by_its_lines(tester_for, offset, is_borne_out):
    def at(record, offset):
        lines = frozenset({Line("lower_cos", offset)})
        return replace(record, diagnoses=(replace(record.diagnoses[0], lines=lines),))

    tester, machine = tester_for("inductor"), Machine("cpu", "any", {"torch": "2.13.0"})
    with wrong_where(is_double):
        known = named(tester, program("y = cos(x)", x="float64 3x4 random"))
        old = replace(at(known, 1), divergence=replace(known.divergence, actual=7.0))
        with patch.object(Triage, "finding", return_value=at(known, offset)):
            assert bool(Triage(tester, machine)._diagnoses_of(old.cause)) is is_borne_out


def test_a_file_with_no_diagnosis_is_diagnosed_when_a_finding_resembles_it(tester_for):
    tester, machine = tester_for("inductor"), Machine("cpu", "any", {"torch": "2.13.0"})
    with wrong_where(is_double):
        old, new = (tester.alone(program("y = cos(x)", x=f"float64 {n}")).hits[0] for n in (2, 9))
        known = [Cause("an older name", old.divergence.symptom, witness=old)]
        assert Triage(tester, machine, known).run(new).repeat == "an older name"


def test_a_cause_before_code_generation_is_that_of_any_backend_with_its_stage(tester_for):
    one = program("y = hardswish(x)", x="float32 3 random")
    with patch.dict(select_decomp_table(), {aten.hardswish.default: torch.neg}):
        known = named(tester_for("inductor"), one)
        assert known.diagnoses[0].stage == "decomposition"
        assert named(tester_for("aot_eager_decomp_partition"), one, known.causes) == known.signature


def test_the_code_that_is_shown_for_a_wrong_gradient_is_the_backward_pass(tester_for):
    with wrong_where(lambda x: True):
        record = named(tester_for("inductor"), program("y = sin(x)", x="float32 3 grad"))
    assert "in_ptr1" in record.generated  # Only that pass has a second input, the cotangent.


@pytest.mark.parametrize(
    ("fault", "left", "result"),
    [
        (CRASH, WRONG, Result.BROKEN),
        (WRONG, CRASH, Result.BROKEN),
        (WRONG, from_timeout("compiling", 1), Result.BROKEN),
        (WRONG, Divergence("stride", ""), Result.CURED),
    ],
)
def test_a_fault_is_not_cured_by_a_time_out_or_by_showing_otherwise(fault, left, result):
    verdict = Verdict([Hit(program("y = neg(x)", x="float32 2"), left)])
    assert result_of(verdict, fault) is result


@pytest.mark.parametrize(("is_watched", "result"), [(False, Result.SHOWS), (True, Result.CURED)])
def test_a_crash_that_goes_unnoticed_once_is_cured_only_under_a_watch(is_watched, result):
    one = program("y = neg(x)", x="float32 2")
    runs = iter([Verdict(), Verdict([Hit(one, CRASH)])])
    backend = SimpleNamespace(is_watched=is_watched)
    tester = SimpleNamespace(glance=lambda *_: next(runs), backend=backend)
    assert Checker(tester, CRASH).results([one]) == [result]
