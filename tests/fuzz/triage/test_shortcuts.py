"""What makes the many trials of one hit cheap, on the real Inductor."""

from dataclasses import replace
from unittest.mock import patch

import pytest
import torch
from torch._inductor import cpp_builder, lowering

from fuzz.backends import GRAPH_PASSES
from fuzz.results.experiment import Experiment, Layer, Switch
from fuzz.system.errors import DeviceFault
from fuzz.triage.checker import Checker
from tests.support.programs import program

COS = program("y = cos(x)", x="float32 3x4 random")


def broken_toolchain():
    return patch.object(cpp_builder, "run_compile_cmd", side_effect=OSError("no compiler"))


def test_a_kernel_is_built_once_for_a_hit_and_the_control_builds_its_own(tester_for):
    tester = tester_for("inductor")
    simplest = program("y = relu(x)", x="float32 3x19")
    with tester.on_one_hit():
        assert tester.alone(COS).hits == tester.alone(simplest).hits == []
        with broken_toolchain():
            assert tester.alone(COS, fresh=True).hits == []
            with pytest.raises(DeviceFault):
                tester.alone(program("y = sin(x)", x="float32 3"))
    with broken_toolchain(), pytest.raises(DeviceFault):
        tester.alone(COS)
    assert list(tester.scratch.iterdir()) == []


@pytest.mark.parametrize(
    ("stage", "experiment", "children"),
    [
        (GRAPH_PASSES, None, 0),
        (None, Experiment(builds=False), 0),
        (GRAPH_PASSES, Experiment((Switch(Layer.PASS, "remove_noop_ops"),)), 0),
        (None, Experiment((Switch(Layer.PASS, "remove_noop_ops"),), builds=False), 1),
        (None, None, 1),
    ],
)
def test_only_a_trial_that_can_leave_no_damage_shares_a_child(
    stage, experiment, children, tester_for
):
    tester = tester_for("inductor")
    with tester.on_one_hit(), patch.object(tester.sandbox, "run", wraps=tester.sandbox.run) as run:
        (verdict,) = tester.test([COS], stage=stage, experiment=experiment)
    assert (verdict.hits, verdict.skipped, run.call_count) == ([], "", children)


@pytest.mark.parametrize(("kind", "skips_builds"), [("dtype", True), ("value", False)])
def test_only_a_fault_that_is_settled_before_the_build_is_sought_without_one(
    kind, skips_builds, tester_for
):
    tester, cos = tester_for("inductor"), torch.ops.aten.cos.default
    wrong = {"dtype": lambda x: lowering.to_dtype(x, torch.int32), "value": lowering.clone}[kind]
    with patch.dict(lowering.lowerings, {cos: wrong}):
        hit = next(hit for hit in tester.alone(COS).hits if hit.divergence.kind == kind)
        checker, tester.backend.inner_stages = Checker(tester, hit.divergence), ()
        unbuilt = replace(checker, experiment=Experiment(builds=False))
        assert checker.earliest(COS) == (unbuilt if skips_builds else checker)
