"""The oracle must not cry wolf."""

from statistics import mean

import pytest
import torch

from fuzz.oracle.reference import Reference
from fuzz.results.verdict import BUG, EAGER_DISAGREES
from fuzz.store import files
from fuzz.system.locations import shipped
from fuzz.triage.symptoms import hit_like
from tests.benchmarks import false_alarms
from tests.support import rounding
from tests.support.programs import literal, program, verdicts

QUIET = [
    *files.find([shipped("seeds") / "quiet"]),
    shipped("seeds") / "founding/bicubic-uint8-resize.yaml",
]


def is_eagers_own(hit):
    """These backends run eager's kernels, and so have the bugs that `native` finds in those."""
    (verdict,) = verdicts("native", [hit.program])
    return hit_like(verdict, hit.divergence)


@pytest.mark.parametrize(
    ("configs", "count", "unjudged"), [("flat", 1000, 0.012), ("wide", 500, 0.03)]
)
@pytest.mark.slow
def test_backends_that_round_differently_give_no_bug(configs, count, unjudged):
    """The benchmark's first programs. The sign of a zero may differ with the CPU."""
    each_alone = (false_alarms.measure([number], configs=configs) for number in range(count))
    hits, tallies = zip(*each_alone, strict=True)
    assert [hit for each in hits for _, hit in each[BUG] if not is_eagers_own(hit)] == []
    assert sum(tally.dismissed["rounding"] for tally in tallies) > 100
    # Programs count equally. By elements, a single large output would decide so small a sample.
    assert mean(tally.unjudged / tally.elements for tally in tallies if tally.elements) < unjudged


@pytest.mark.parametrize("name", rounding.NAMES)
def test_the_quiet_programs_are_quiet_however_they_are_rounded(name):
    programs = [files.read(path).program for path in QUIET]
    assert len(programs) == 9
    judged = verdicts(f"tests.support.rounding:{name}", programs)
    assert [
        hit for verdict in judged for hit in verdict.hits if hit.divergence.severity == BUG
    ] == []


def test_random_values_that_seldom_stay_in_a_domain_give_no_bug():
    torch.manual_seed(0)
    body = "r = randn_like(x); v = mul(r, 400); y = atanh(v)"
    judged = verdicts("eager", [program(body, x="float32 2000")] * 3)
    assert [(verdict.judged, verdict.hits) for verdict in judged] == [(True, [])] * 3


@pytest.mark.parametrize("values", ["5 random", "99 special"])
@pytest.mark.parametrize("setup", ["x = base[1:]", "x = flip(base, [0])"])
def test_a_slope_that_is_more_exact_than_eagers_is_no_bug(setup, values):
    one = program("y = hardsigmoid(x)", setup=setup, base=f"float64 {values} grad")
    (verdict,) = verdicts("aot_eager_decomp_partition", [one])
    assert (verdict.hits, verdict.tally.dismissed[EAGER_DISAGREES]) == ([], 1)


@pytest.mark.parametrize("write", ["logical_not_(x)", "v = x[1:]; logical_xor_(v, a)"])
def test_a_leaf_may_be_written_by_an_op_that_has_no_derivative(write):
    one = program(f"{write}; y = add(x, a)", x="float32 2 grad", a="float32 1 random")
    samples = Reference(one, one.calls[0], seed=0).samples(("gradient", "x"))
    assert torch.allclose(samples, torch.ones_like(samples))


@pytest.mark.parametrize("body", ["y = searchsorted(edges, x)", "y = bucketize(x, edges)"])
@pytest.mark.parametrize("values", [[0.0, 2.0, 1.0], [0.0, 1.0, torch.nan]])
def test_a_search_in_boundaries_that_are_not_in_order_is_not_judged(body, values):
    one = program(body, edges=literal("float32", values), x="float32 4")
    assert "not in order" in verdicts("eager", [one])[0].skipped
