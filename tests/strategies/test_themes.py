"""Each profile makes its features much more common than they are in plain programs."""

import pytest

from strategies.generator import profiles as profiles
from strategies.generator import programs
from strategies.generator.configs import RunConfig
from strategies.generator.stream import program_at
from strategies.model import eager
from strategies.model.ops import OPS

DRAWS = 300


def inputs_of(program):
    values = eager.prepare(program.calls[0])
    return eager.tensors_in([values[name] for name in program.parameters])


def ends_in_a_write(program):
    return bool(OPS[program.body[-1].op].writes)


def ends_in_a_reduction(program):
    return OPS[program.body[-1].op].family == "reduction"


def has_a_permuted_input(program):
    return any(step.op in ("permute", "transpose") for step in program.calls[0].setup)


def has_a_pool(program):
    return any(OPS[op].family == "pool" for op in program.ops)


def has_an_empty_input(program):
    return any(tensor.numel() == 0 for tensor in inputs_of(program))


def derives_a_number(program):
    return any(op.startswith("py_") for op in program.ops)


@pytest.mark.parametrize(
    ("profile", "feature"),
    [
        (profiles.MEMORY, ends_in_a_write),
        (profiles.LOOPS, ends_in_a_reduction),
        (profiles.LOOPS, has_a_permuted_input),
        (profiles.KERNELS, has_a_pool),
        (profiles.EDGES, has_an_empty_input),
        (profiles.NUMBERS, derives_a_number),
    ],
)
def test_a_theme_makes_its_feature_common(profile, feature, monkeypatch):
    def count(chosen):
        monkeypatch.setattr(programs, "_pick_profile", lambda *_: chosen)
        return sum(feature(program_at(0, number, config=RunConfig())) for number in range(DRAWS))

    assert count(profile) > max(1.5 * count(profiles.PLAIN), DRAWS / 10)
