"""Each theme makes its features much more common than they are in plain programs."""

import pytest

from strategies import eager, programs, themes
from strategies.ops import OPS
from strategies.settings import Way
from strategies.stream import program_at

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
    ("theme", "feature"),
    [
        (themes.MEMORY, ends_in_a_write),
        (themes.LOOPS, ends_in_a_reduction),
        (themes.LOOPS, has_a_permuted_input),
        (themes.KERNELS, has_a_pool),
        (themes.EDGES, has_an_empty_input),
        (themes.NUMBERS, derives_a_number),
    ],
)
def test_a_theme_makes_its_feature_common(theme, feature, monkeypatch):
    def count(chosen):
        monkeypatch.setattr(programs, "_pick_theme", lambda *_: chosen)
        return sum(feature(program_at(0, number, way=Way())) for number in range(DRAWS))

    assert count(theme) > max(1.5 * count(themes.PLAIN), DRAWS / 10)
