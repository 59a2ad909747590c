"""Inductor's Triton kernels under the interpreter."""

import importlib.util
from functools import partial

import pytest

from fuzz.campaign.seeds import SeedProgram
from fuzz.campaign.supervisor import Campaign
from fuzz.campaign.tasks import Plan
from fuzz.results.verdict import BUG, Target
from fuzz.store.record import Record
from fuzz.system.errors import CannotTest
from fuzz.trial import draw
from fuzz.trial.batch import Trial
from fuzz.trial.sandbox import Sandbox
from strategies.model.values import VALUE_SETS
from tests.support import interpreted
from tests.support.campaigns import supervise
from tests.support.programs import program

INTERPRETER = Target("triton-interpreter")
pytestmark = pytest.mark.skipif(not importlib.util.find_spec("triton"), reason="needs Triton")

# Each would go wrong, or get no verdict, in the interpreter as Triton ships it.
MENDED = [
    program("v = asinh(x); w = erfc(v); y = pow(w, x)", x="float32 37"),
    program("v = mul(x, 3); y = to(v, bfloat16); z = to(x, bfloat16)", "y z", x="int32 300"),
    program("y = mul(x, x)", x="bfloat16 300"),
    program("y, i = max(x, dim=1)", "y i", x="float32 5x33"),
    program("y = var(x, dim=1)", x="float64 2x2000"),
    program("y, i = cummax(x, dim=1)", "y i", x="int32 3x9"),
    program("y = bitwise_right_shift(x, 1); z = add(x, y)", "y z", x="uint8 200"),
    program("y = mul(x, a)", x="float64 -", a="bool -"),
    program("y = amax(x)", x="float32 20000"),
]


@pytest.fixture
def sandbox(tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_INTERPRET", "1")
    made = Sandbox(tmp_path, forks=False)
    yield made
    made.close()


def test_right_kernels_agree_and_a_gap_is_counted_not_saved(sandbox):
    for one in MENDED:
        (verdict,) = sandbox.run(Trial(INTERPRETER, [one], VALUE_SETS[1:], patience=5))
        bugs = [hit.divergence for hit in verdict.hits if hit.divergence.severity == BUG]
        assert (verdict.skipped, bugs) == ("", []), one.ops
    trial = Trial(INTERPRETER, [program("y = erf(x)", x="float32 3")])
    (verdict,) = sandbox.run(partial(interpreted.without_erf, trial))
    assert verdict.skipped.startswith("a gap in the interpreter") and verdict.hits == []


def test_a_hook_that_has_moved_fails_clearly(sandbox):
    with pytest.raises(CannotTest, match="hook set_driver_to_cpu has moved in torch"):
        sandbox.run(interpreted.without_a_hook)


@pytest.mark.slow
def test_a_campaign_finds_a_fault_in_code_generation_and_calls_it_interpreted(tmp_path):
    seed = Record(program("v = neg(x); y = add(v, a)", x="float32 3x4", a="float32 3x1"))
    campaign = Campaign(Plan(), [INTERPRETER.backend], programs=1, seeds=[SeedProgram(seed)])
    _, found = supervise(campaign, tmp_path, "tests.support.wrong_triton_index")
    (record,) = found.values()
    assert record.signature == "inductor/triton/aten.add/result"
    assert "def triton_" in record.generated
    assert (record.seen[0].model, record.title.endswith("interpreted)")) == ("interpreted", True)


def test_only_kernels_with_blocks_get_the_huge_programs(tmp_path):
    def largest(target):
        drawn, _ = draw.draw(Sandbox(tmp_path, True), draw.Source("0", target=target), range(64))
        return [max([base.numel for base in one.program.bases], default=0) for one in drawn]

    cpu, gpu = largest(Target()), largest(Target("inductor", "cuda"))
    assert largest(INTERPRETER) == gpu
    different = [n for n in range(64) if cpu[n] != gpu[n]]
    assert set(different) <= {15, 31, 47, 63} and max(gpu[n] for n in different) > 30_000
