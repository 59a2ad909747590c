"""What the generator reaches, measured on the route that a campaign uses."""

from collections import Counter

import pytest
import torch

from fuzz.trial.draw import Source, draw
from fuzz.trial.sandbox import Sandbox
from strategies.generator.configs import MODES, OPTIONS, RunConfig
from strategies.generator.dtypes import WEIGHTS as DTYPES
from strategies.generator.stream import program_at
from strategies.model import eager, memory
from strategies.model.dtypes import name_of
from strategies.model.encoding import decode, encode, fingerprint
from strategies.model.ops import DRAWN, OPS
from strategies.model.program import Base
from strategies.model.validation import validate

DRAWS, BLOCK = 20_000, 500

# One worker draws the sample for all of these tests.
pytestmark = [pytest.mark.xdist_group("reach"), pytest.mark.slow]


class Census:
    def __init__(self):
        self.ops, self.views, self.features = Counter(), Counter(), Counter()
        self.dtypes, self.ranks, self.sizes, self.run_configs = set(), set(), set(), set()
        self.fingerprints, self.broken = set(), []

    def add(self, number, program):
        validate(program)
        key = fingerprint(program)
        if fingerprint(decode(encode(program))) != key or not eager.runs(program):
            self.broken.append(number)
        self.fingerprints.add(key)
        self.ops.update(program.ops)
        call, settings = program.calls[0], program.settings
        self.views.update(step.op for step in call.setup)
        values = eager.prepare(call)
        tensors = eager.tensors_in([values[name] for name in program.parameters])
        self.dtypes.update(name_of(tensor.dtype) for tensor in tensors)
        self.ranks.update(tensor.dim() for tensor in tensors)
        self.sizes.update(size for tensor in tensors for size in tensor.shape)
        self.run_configs.update([settings.mode, *settings.options])
        storages = [key for key in map(memory.storage_id, tensors) if key]
        reads = Counter(name for step in program.body for name in step.reads)
        features = {
            "non-contiguous input": not all(tensor.is_contiguous() for tensor in tensors),
            "aliased inputs": len(set(storages)) < len(storages),
            "scalar argument": not all(isinstance(v, Base) for v in call.inputs.values()),
            "reused value": max(reads.values(), default=0) > 1,
            "several outputs": len(program.outputs) > 1,
            "in-place step": any(OPS[op].writes for op in program.ops),
            "out=": any("out" in step.kwargs for step in program.body),
            "size from a shape": "size" in program.ops,
            "backward": program.backward,
            "dynamic": settings.dynamic,
            "threads": settings.threads > 1,
            "other later call": any(later != call for later in program.calls),
            "default settings": encode(program)["compile"] == {},
        }
        self.features.update({name: int(bool(present)) for name, present in features.items()})


@pytest.fixture(scope="module")
def census(tmp_path_factory):
    """Drawn in a sandbox, since some releases' eager kernels crash on a few of the draws."""
    torch.set_num_threads(1)
    census, sandbox = Census(), Sandbox(tmp_path_factory.mktemp("census"), forks=True)
    source = Source("", aim=lambda _, number: program_at(0, number))
    for start in range(0, DRAWS, BLOCK):
        for drawn in draw(sandbox, source, range(start, start + BLOCK))[0]:
            census.add(drawn.number, drawn.program)
    return census


def test_every_program_runs_and_survives_its_text(census):
    assert census.broken == []


def test_every_op_appears_and_none_dominates(census):
    assert len({op.name.removesuffix("_") for op in DRAWN}) >= 300
    assert [op.name for op in DRAWN if not census.ops[op.name]] == []
    assert census.ops.most_common(1)[0][1] <= 0.05 * census.ops.total()


def test_every_dtype_rank_and_edge_size_appears(census):
    assert census.dtypes >= set(map(name_of, DTYPES))
    assert census.ranks >= set(range(6))
    assert census.sizes >= {0, 1, 7, 8, 9, 15, 16, 17, 63, 64, 65, 4097}


def test_every_view_appears_outside_the_function_and_inside(census):
    views = set("permute transpose flip getitem expand select unfold diagonal contiguous".split())
    assert set(census.views) >= views
    assert set(census.ops) >= views


def test_every_way_to_compile_and_call_appears(census):
    assert census.run_configs >= {
        *MODES,
        "cpp.simdlen",
        *(key for option in OPTIONS for key in option),
    }
    assert {name: count for name, count in census.features.items() if count < 100} == {}
    assert census.features["default settings"] > DRAWS / 2


def test_most_programs_have_a_non_contiguous_input(census):
    assert census.features["non-contiguous input"] >= DRAWS / 2


def test_programs_are_distinct(census):
    assert len(census.fingerprints) >= 0.95 * DRAWS


def test_most_backward_passes_get_a_drawn_cotangent():
    drawn = [program_at(5, number, config=RunConfig(backward=True)) for number in range(100)]
    ends = [(one.body[-1].op, one.body[-1].targets) == ("mul", one.outputs[:1]) for one in drawn]
    assert 50 < sum(ends) < 90
