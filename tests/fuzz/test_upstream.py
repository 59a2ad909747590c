"""The seeds under real Inductor. Each expectation holds for one torch release and vector width."""

import pytest
import torch

from fuzz.store import files
from fuzz.store.folder import shipped

HERE = torch.__version__.partition("+")[0], torch.backends.cpu.get_cpu_capability()

# One of each kind that does not depend on the state of the heap, and the programs that must agree.
EXPECTED = {
    ("2.13.0", "AVX2"): {
        "bugs/stale-float-shape": {"shape"},
        "bugs/int8-bmm-dtype": {"dtype"},
        "bugs/copysign-stride": {"stride"},
        "bugs/times-ones-alias": {"alias"},
        "bugs/argmin-transposed": {"value"},
        "bugs/shift-rows": {"value", "mutation"},
        "bugs/avg-pool-ceil-gradient": {"gradient"},
        "bugs/sum-half-to-bool": {"error"},
        "founding/nearest-permuted-stride": set(),
        "founding/norm-size-one-shape": set(),
        "founding/bicubic-uint8-resize": set(),
        **{f"quiet/{path.stem}": set() for path in files.find([shipped("seeds") / "quiet"])},
    },
    ("2.11.0", "AVX2"): {
        "founding/nearest-permuted-stride": {"stride"},
        "founding/norm-size-one-shape": {"shape"},
    },
}


@pytest.mark.parametrize(("name", "kinds"), EXPECTED.get(HERE, {}).items())
def test_a_seed_gives_its_kinds(name, kinds, tester_for):
    record = files.read(shipped("seeds") / f"{name}.yaml")
    verdict = tester_for("inductor").alone(record.program)
    assert verdict.judged
    assert {found.kind for found in record.divergences_in(verdict)} == kinds
