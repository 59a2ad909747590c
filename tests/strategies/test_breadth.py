"""What the generator reads from torch's declarations, and the numbers and callers that it draws."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import pytest
import torch

from fuzz.campaign import aims
from fuzz.campaign.sources import HALF_PROGRAMS
from strategies.generator import aimed, loops
from strategies.generator.choices import strategy_of
from strategies.generator.draft import Draft
from strategies.generator.keywords import declared_keyword
from strategies.generator.probes import probes_of
from strategies.generator.profiles import FORMULAS
from strategies.generator.space import DEFAULT_SPACE, RunConfig
from strategies.generator.stream import Unreachable, example
from strategies.model.ops import DRAWABLE, OPS
from strategies.model.ops.drawer import Rejected
from strategies.model.ops.schemas import optional_parameters
from strategies.model.program import OVERWRITING, ProgramError, leaves
from strategies.model.values import tensor_of
from tests.strategies.test_aimed import LIMITS, assert_sound, sample
from tests.support.programs import program, verdicts

DRAWN_TYPES = {"bool", "int", "float", "number", "ScalarType", "MemoryFormat", "Tensor", "str"}


def keywords_of(op, choose):
    d = Draft(choose.draw, RunConfig(), DEFAULT_SPACE, FORMULAS)
    x, names = d.input([2, 3], torch.float32), set()
    for _ in range(40):
        with suppress(Rejected):
            names |= declared_keyword(d, op, x).keys()
    return names


def test_only_lists_are_never_drawn_by_their_type():
    """An op's own entry draws those, such as a stride for each dimension."""
    kinds = {kind for op in DRAWABLE for kind in optional_parameters(op).values()}
    assert kinds - DRAWN_TYPES - {"NoneType"} == {"List[int]"}


@pytest.mark.parametrize("name", ["poisson_nll_loss", "_foreach_add", "logspace", "qr"])
def test_each_optional_parameter_gets_a_value(name):
    drawn = example(strategy_of(partial(keywords_of, OPS[name])), name)
    assert drawn == set(optional_parameters(OPS[name])) != set()


def test_a_keyword_that_no_entry_lists_reaches_a_program():
    programs = sample(aimed.single_ops(OPS["local_response_norm"]), 30)
    assert_sound(programs)
    assert {key for one in programs for key in one.body[-1].kwargs} >= {"alpha", "beta", "k"}


def test_complex_matrices_get_gradients():
    programs = sample(aimed.single_ops(OPS["pinv"], backward=True), 90)
    assert any(b.dtype == "complex64" and b.requires_grad for one in programs for b in one.bases)


def test_a_literal_of_a_symbolic_op_is_passed_in():
    programs = sample(aimed.single_ops(OPS["pow"], backward=True, is_symbolic=True), 30)
    assert any(type(value) is int for one in programs for value in one.calls[0].inputs.values())
    assert all(one.settings.dynamic for one in programs)


def test_a_range_is_taken_past_32_bits(monkeypatch):
    monkeypatch.setattr(loops, "NESTS", {loops.counted: 1})
    programs = sample(aimed.loop_nests(LIMITS, RunConfig()), 60)
    numbers = [n for one in programs for s in one.body for n in leaves(s.args) if type(n) is int]
    assert max(numbers) > 2**31 and min(numbers) < -(2**15)


def test_each_unary_op_gets_every_value_of_each_half():
    programs = []
    with suppress(Unreachable):
        while True:
            programs.append(aims.every_half("", len(programs)))
    assert 150 < len(programs) <= HALF_PROGRAMS
    assert {one.bases[0].dtype for one in programs if one.ops == ["erf"]} == {"float16", "bfloat16"}
    assert len(tensor_of(programs[0].bases[0]).view(torch.int16).unique()) == 65_536


class Unchecked(torch.autograd.Function):
    """It keeps its operand where autograd cannot see a later write."""

    @staticmethod
    def forward(context, x):
        context.kept = x.detach()
        return x * x

    @staticmethod
    def backward(context, cotangent):
        return 2 * context.kept * cotangent


def unchecked(graph, inputs):
    return lambda x: (Unchecked.apply(x),)


@pytest.mark.parametrize(
    ("backend", "kinds"), [("eager", []), (f"{__name__}:unchecked", ["gradient"])]
)
def test_a_backward_pass_must_notice_the_callers_write_or_be_right(backend, kinds):
    one = program("y = mul(x, x)", x="float32 5 random grad")
    (call,) = (call for name, call in probes_of(one) if name == OVERWRITING)
    for each, probes in ((one, True), (replace(one, calls=(call,)), False)):
        (verdict,) = verdicts(backend, [each], probes=probes)
        assert ([hit.divergence.kind for hit in verdict.hits], verdict.skipped) == (kinds, "")


def test_a_name_cannot_hide_pythons_round():
    with pytest.raises(ProgramError, match="cannot be used"):
        program("round = size(x, 0); n = sym_round(round, -1); y = add(x, n)", x="float32 17")
