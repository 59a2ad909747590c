"""The nests that aim at a GPU's code generator."""

from dataclasses import replace

import pytest
import torch

from fuzz.campaign import aims
from fuzz.torch_private import options
from strategies.generator import aimed, kernels, library
from strategies.generator.space import DEFAULT_SPACE, GpuThresholds, RunConfig
from strategies.model import eager
from strategies.model.program import Program, Settings, Step
from strategies.model.validation import validate
from tests.strategies.test_aimed import assert_sound, sample
from tests.support.programs import found, program

LIMITS = GpuThresholds(4096, 8, (64, 1024), 8192, (512,), 1024, ("e4m3fn",))


def drawn(nest, count, limits=LIMITS, **config):
    return sample(aimed.kernel_nests(limits, nest, RunConfig(**config)), count)


def sizes(programs):
    values = [list(eager.prepare(one.calls[0]).values()) for one in programs]
    return {size for tensor in eager.tensors_in(values) for size in tensor.shape}


@pytest.mark.parametrize("number", range(len(kernels.THEMES)))
def test_each_nest_gives_sound_programs(number):
    nest, theme = list(kernels.THEMES.items())[number]
    assert_sound(drawn(nest, 4) + drawn(nest, 2 * bool(theme.backward), backward=True))


def test_sizes_lie_on_both_sides_of_the_thresholds_that_are_given():
    limits = replace(LIMITS, persistent=(300,), split=5000)
    assert {299, 300, 301} <= sizes(drawn(kernels.reduction, 60, limits))
    assert {4999, 5000, 5001} <= sizes(drawn(kernels.split_reduction, 60, limits))


def test_float8_is_drawn_only_where_the_device_has_it():
    for float8 in ((), ("e5m2fnuz",)):
        programs = drawn(kernels.quantised, 8, replace(LIMITS, float8=float8))
        assert {op[8:] for one in programs for op in one.ops if "through" in op} == set(float8)


def test_float8_rounds_and_has_no_verdict_past_its_range():
    one = program("y = through_e4m3fn(x, float32)", x="float32 40 random")
    values = eager.run(one)[0]
    assert 0 < (values["y"] / values["x"] - 1).abs().median() < 1 / 16
    assert (
        found("aot_eager", program("y = through_e4m3fn(x, float32)", x="float32 4 huge")) == set()
    )


def test_a_real_gpu_resizes_to_a_models_size_and_gets_a_few_large_programs():
    real = replace(LIMITS, is_real=True)
    assert [384, 384] in [list(p.body[-1].kwargs["size"]) for p in drawn(kernels.resize, 8, real)]
    for limits in (real, LIMITS):
        last = aims.kernel_nest(limits, DEFAULT_SPACE, 16, "seed", aims._REAL_SIZE_EVERY - 1)
        assert (max(base.numel for base in last.bases) > 1e6) == limits.is_real


@pytest.mark.parametrize("name", ["a dropout mask does not repeat", "two dropouts have two masks"])
def test_a_mask_that_comes_round_again_breaks_its_invariant(name, monkeypatch):
    plain = program("y = neg(x)", x="float32 2")
    step = Step(("out",), "invariant", (), regions=(library._parsed(library.INVARIANTS[name]),))
    one = Program(plain.calls, (step,), ("out",))
    assert not eager.run(one)[0]["out"]
    block = torch.rand(64, generator=torch.Generator().manual_seed(0)) > 0.5

    def repeating(x, p):
        return x * block.repeat(x.numel() // 64).view(x.shape)

    monkeypatch.setitem(vars(kernels.OPS["dropout"]), "function", repeating)
    assert eager.run(one)[0]["out"]


def test_a_file_can_hold_every_option_that_a_gpu_draws():
    of_themes = [each for theme in kernels.THEMES.values() for each in theme.options]
    for each in (*of_themes, *options._FOR_TRITON, *options._FOR_A_REAL_GPU):
        validate(replace(program("y = neg(x)", x="float32 2"), settings=Settings(options=each)))
