"""What cures a fault, on the real Inductor, and what follows from that."""

import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch._inductor import lowering

from fuzz import torch_private
from fuzz.cure import Experiment, Layer, Source, Survey, Switch
from fuzz.oracle.failures import from_death
from fuzz.store import files
from fuzz.store.history import Machine
from fuzz.store.record import Cause, Trigger
from fuzz.torch_private import options
from fuzz.torch_private.workarounds import workaround
from fuzz.triage.attribute import attribute, last_cure
from fuzz.triage.case import Case, Context
from fuzz.triage.pipeline import name
from fuzz.triage.repeats import Result, matches, sift
from fuzz.verdict import Divergence, Hit, Verdict
from tests.support.command import ROOT
from tests.support.programs import literal, program, verdicts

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
    assert survey.generated.startswith('extern "C"')


def test_no_option_breaks_a_sound_program(tester_for):
    one = program(
        "v = add(x, a); y = sum(v, dim=1)", x="float32 32x32 transposed", a="float32 32x32"
    )
    experiment = Experiment(tuple(options.candidates("cpp")))
    (verdict,) = tester_for("inductor").test([one], experiment=experiment)
    assert (verdict.hits, verdict.skipped) == ([], "")


def named(tester, one):
    (hit,) = tester.alone(one).hits
    return name(Case(hit, hit), Context(tester), Machine("cpu", "any", {"torch": "2.13.0"}))


@contextmanager
def lowered_as(op, other):
    with patch.dict(lowering.lowerings, {op: lowering.lowerings[other]}):
        yield


def test_a_wrong_kernel_is_named_by_its_op_and_the_workaround_works(tester_for):
    tester, one = tester_for("inductor"), program("y = relu(x)", x=literal("float32", [2]))
    with torch_private.miscompiled_relu("cpp"):
        record = named(tester, one)
        assert record.signature == "inductor/lowering aten.relu.default/value"
        assert record.blame.startswith("CppOverrides.relu, the code for aten.relu.default (")
        with (
            patch.dict(lowering.lowerings),
            patch.object(lowering, "fallbacks", {*lowering.fallbacks}),
        ):
            exec(workaround(record.cures[0], "value", record.program.settings), {})
            assert tester.alone(one).hits == []


def test_a_hit_with_a_known_trigger_is_new_unless_the_known_cure_cures_it(tester_for):
    tester, one = tester_for("inductor"), program("y = hardswish(x)", x="float32 3 random")
    with lowered_as(aten.div.Tensor, aten.mul.Tensor):
        known = named(tester, one).cause
        assert sift(tester.alone(one).hits, [known], tester) == ([], {known.signature: 1})
    with lowered_as(aten.add.Tensor, aten.sub.Tensor):
        hits = tester.alone(one).hits
        assert sift(hits, [known], tester) == (hits, {})
        # With no cure to try, the trigger alone would have hidden it.
        assert sift(hits, [replace(known, cures=())], tester)[0] == []


@pytest.mark.skipif(not torch.__version__.startswith("2.13.0"), reason="changes lines of 2.13.0")
@pytest.mark.slow
def test_faults_in_torchs_own_source_are_filed_apart_and_named():
    faults = ["fmax", "pointless_convert", "CppVecOverrides.remainder"]
    command = [sys.executable, "-m", "tests.torch_faults", *faults]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    for fault, row in zip(faults, map(json.loads, output.splitlines()), strict=True):
        assert row["filed"] == "new" and row["blame"].startswith(fault)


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


class ScriptedTester:
    """Each switch has the divergences that it leaves, run by run. Without one, a run crashes."""

    backend = SimpleNamespace(has_switches=True, generator="cpp", tiers=())

    def __init__(self, outcomes):
        self.outcomes = {switch: cycle(each) for switch, each in outcomes.items()}

    def survey(self, *_):
        return Survey(dict.fromkeys(self.outcomes, Source("function", "file.py")))

    def test(self, programs, stage, experiment):
        runs = [next(self.outcomes[s]) for s in experiment.off if s in self.outcomes] or [CRASH]
        return [Verdict([Hit(programs[0], runs[0])] if all(runs) else [])]


@pytest.mark.parametrize("by_chance", [[None, None, CRASH], [WRONG]], ids=["unnoticed", "value"])
def test_a_switch_that_only_changes_how_an_overrun_shows_is_no_cure(by_chance):
    real, innocent = Switch(Layer.PASS, "real"), Switch(Layer.PASS, "innocent")
    tester = ScriptedTester({real: [None], innocent: by_chance})
    prober = SimpleNamespace(
        first_wrong_stage=lambda _: None, on_screen=lambda _: False, last_tier=lambda _: None
    )
    context = SimpleNamespace(tester=tester, prober=lambda _: prober, deadline=0)
    hit = Hit(program("y = neg(x)", x="float32 2"), CRASH)
    assert attribute(Case(hit, hit), context).cures == (real,)


@pytest.mark.parametrize(
    ("known", "seen", "ops", "is_candidate"),
    [
        (WRONG, CRASH, ("flip", "sum"), True),
        (CRASH, WRONG, ("flip", "sum"), True),
        (WRONG, CRASH, ("sum",), False),
        (WRONG, from_death("SIGFPE", ""), ("flip", "sum"), False),
    ],
)
def test_a_known_overrun_is_tried_whether_it_crashes_or_spoils(known, seen, ops, is_candidate):
    cause = Cause("name", known.symptom, (Trigger(ops, ()),), (Switch(Layer.FEATURE, "tiling"),))
    one = program("y1 = flip(x, [0]); y = sum(y1)", x="float32 3")
    assert bool(matches(Hit(one, seen), [cause])) == is_candidate


def test_a_lost_write_is_a_repeat_of_the_view_that_is_known_to_be_a_copy(tester_for):
    tester = tester_for("inductor")
    known = files.read(ROOT / "crashes/alias-unsafe_split_with_sizes-neg-48d70f.yaml").cause
    one = program("z, y = unsafe_split(x, 2); neg_(z)", x="float32 4")
    hits = tester.alone(one).hits
    writes = [hit for hit in hits if hit.divergence.kind == "mutation"]
    assert sift(writes, [known], tester) == ([], {known.signature: 1})
