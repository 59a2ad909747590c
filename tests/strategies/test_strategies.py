"""The strategies as a library, under a plain `@given`."""

from dataclasses import replace

import pytest
import torch
from hypothesis import assume, given
from hypothesis import strategies as st

from strategies.generator.configs import RunConfig, run_configs
from strategies.generator.draft import Draft
from strategies.generator.dtypes import dtypes
from strategies.generator.layouts import layouts
from strategies.generator.partial_program import Parameter
from strategies.generator.profiles import PLAIN
from strategies.generator.programs import _pick_outputs, programs
from strategies.generator.shapes import shapes
from strategies.generator.space import DEFAULT_SPACE, SearchSpace
from strategies.generator.stream import program_at
from strategies.generator.values import recipes, scalars
from strategies.model import eager, merging
from strategies.model.encoding import fingerprint
from strategies.model.ops import OPS, matching
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Base, Call, Recipe
from strategies.model.source import IMPORTS, function_source
from strategies.model.validation import validate
from strategies.model.values import tensor_of


@given(programs(config=RunConfig()))
def test_the_source_does_what_the_steps_do(program):
    validate(program)
    namespace = {}
    exec(IMPORTS + function_source(program), namespace)
    values = eager.prepare(program.calls[0])
    outputs = namespace["fn"](*(values[name] for name in program.parameters))
    expected = [eager.run(program)[0][name] for name in program.outputs]
    if any(OPS[op].family == "random" for op in program.ops):
        outputs, expected = ([t.to("meta") for t in side] for side in (outputs, expected))
    torch.testing.assert_close(list(outputs), expected, rtol=0, atol=0, equal_nan=True)


@given(st.data(), shapes(), dtypes())
def test_a_layout_gives_the_shape_asked_for(data, shape, dtype):
    layout = data.draw(layouts(shape))
    values = {"x": torch.zeros(layout.base_shape, dtype=dtype)}
    eager.run_steps([view.step("x", "x") for view in layout.views], values)
    assert values["x"].shape == shape


@given(run_configs(), st.data())
def test_a_program_is_compiled_the_way_asked_for(config, data):
    program = data.draw(programs(config=config))
    assert (
        RunConfig(program.settings, program.backward, len(program.calls), config.same_tensors)
        == config
    )


def test_calls_on_the_same_tensors_differ_in_their_numbers_alone():
    changed = []
    for number in range(20):
        first, *later = program_at(4, number, config=RunConfig(calls=3, same_tensors=True)).calls
        assert all(call.setup == first.setup for call in later)
        new = [v for call in later for name, v in call.inputs.items() if v != first.inputs[name]]
        changed.append(bool(new))
        assert not any(isinstance(value, Base) for value in new)
    assert sum(changed) >= 15


@given(st.data())
def test_a_base_that_the_body_has_reshaped_gives_no_sibling(data):
    draft = Draft(data.draw, RunConfig(), DEFAULT_SPACE, PLAIN)
    draft.add_parameter("x", Parameter((2, 3), torch.int8, "small-integers", None))
    (base,) = draft.inputs
    draft.values[base] = torch.zeros(6, 9, dtype=torch.int8).t()
    with pytest.raises(Rejected):
        draft.sibling()


@given(st.lists(programs(config=RunConfig()), min_size=1, max_size=3))
def test_merged_parameters_are_known_without_merging(members):
    last = members[-1]
    spare = Call({**last.calls[0].inputs, "spare": 1}, last.calls[0].setup)
    members = [replace(last, calls=(spare,), outputs=("spare", *last.outputs)), *members]
    names = [f"m{number}_{name}" for number, name in merging.parameters(members)]
    assert names == merging.merge(members).parameters


@given(recipes(), scalars())
def test_a_recipe_fills_its_shape(recipe, scalar):
    assert (tensor_of(Base("bfloat16", (2, 5), recipe)) * scalar).shape == (2, 5)


@pytest.mark.parametrize("pattern", ["avg_pool*", "bitwise_not", "add_", "cumsum,tril"])
def test_focus_puts_a_matching_op_in_every_program(pattern):
    wanted = {op.name for op in matching(pattern)}
    assert all(wanted & set(program_at(1, n, pattern, config=RunConfig()).ops) for n in range(30))


def test_a_misspelt_op_gets_its_near_match():
    with pytest.raises(ValueError, match="did you mean 'interpolate'"):
        matching("interpolatte")


def test_a_program_depends_on_its_seed_and_number_alone():
    forward = [fingerprint(program_at(7, n)) for n in range(12)]
    assert forward == [fingerprint(program_at(7, n)) for n in reversed(range(12))][::-1]
    assert forward != [fingerprint(program_at(8, n)) for n in range(12)]


def test_damping_makes_an_op_rarer_without_banning_it():
    def count(damping):
        return sum(
            program_at(2, n, damping=damping, config=RunConfig()).ops.count("to")
            for n in range(400)
        )

    assert 0 < count({"to": 0.25}) < count({}) / 2


@pytest.mark.parametrize(
    ("damped", "op"), [("conv", "conv2d"), ("max_pool", "max_pool3d"), ("abs_", "abs_")]
)
def test_damping_takes_a_name_without_its_rank(damped, op):
    space = SearchSpace(dict.fromkeys(("abs", "abs_", "conv2d", "max_pool3d"), 1))

    def is_drawn(damping):
        drawn = (program_at(2, n, None, (), damping, RunConfig(), space) for n in range(40))
        return any(op in program.ops for program in drawn)

    assert is_drawn({}) and not is_drawn({damped: 0})


@pytest.mark.parametrize(
    ("dtype", "recipe", "expected"),
    [
        ("float32", Recipe("small-integers", 4), "[2.0, -1.0, 1.0, -2.0, 0.0]"),
        ("bool", Recipe("small-integers", 4), "[False, True, True, False, False]"),
        (
            "float16",
            Recipe("random", 4),
            "[-0.662109375, -3.259765625, -1.6171875, -2.44140625, -0.62158203125]",
        ),
        ("int8", Recipe("random", 4), "[-53, -80, -21, -69, -87]"),
        ("float16", Recipe("special", 3), "[inf, 65504.0, 1.0, 65504.0, -65504.0]"),
        ("int8", Recipe("special", 3), "[127, 63, 1, 63, 64]"),
        ("float32", Recipe("positive", 4), "[0.234375, 0.109375, 0.390625, 0.15625, 0.078125]"),
        ("int32", Recipe("ascending", 4), "[-4, -4, -3, -2, -1]"),
        ("int64", Recipe("indices", 4, 9), "[2, 0, 3, 1, 0]"),
        ("int64", Recipe("signed-indices", 4, 9), "[-5, -8, -2, -7, -8]"),
        ("int64", Recipe("unique-indices", 4, 9), "[4, 1, 3, 0, 2]"),
    ],
)
def test_recipes_never_change(dtype, recipe, expected):
    """Stored programs depend on these numbers."""
    assert str(tensor_of(Base(dtype, (5,), recipe)).tolist()) == expected


@pytest.mark.parametrize("dtype", ["uint8", "int8", "bfloat16", "float16", "float32"])
def test_small_integers_are_all_different(dtype):
    assert (
        tensor_of(Base(dtype, (250,), Recipe("small-integers", 1))).float().unique().numel() == 250
    )


@given(st.data())
def test_a_value_may_be_looked_up_by_a_call_that_takes_something_back(data):
    draft = Draft(data.draw, RunConfig(), DEFAULT_SPACE, PLAIN)

    def second_try():
        with draft.attempt():
            draft.input([3], torch.float32)
            raise Rejected
        return draft.name_of(draft.input([4], torch.float32))

    assert draft.values[second_try()].shape == (4,)


@given(st.data())
def test_a_draft_that_autograd_disowns_is_rejected(data):
    draft = Draft(data.draw, RunConfig(backward=True), DEFAULT_SPACE, PLAIN)
    with draft.attempt():
        whole = draft.apply("neg", draft.input([4], torch.float32))
        draft.apply_all("split", whole, 2)
        draft.apply("neg_", whole)
    assume(draft.body)
    with pytest.raises(Rejected):
        _pick_outputs(draft, [draft.name_of(whole)])
