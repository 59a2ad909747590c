"""Calls of a user's kernel around its example: other views, dtypes, sizes and values."""

from dataclasses import replace

import torch
from hypothesis import strategies as st

from strategies.generator.choices import Choices
from strategies.generator.configs import RunConfig
from strategies.generator.draft import Draft
from strategies.generator.profiles import Profile
from strategies.generator.shapes import LARGE_ELEMENTS, draw_size
from strategies.generator.space import SearchSpace
from strategies.model import memory
from strategies.model.example import Example, Variable
from strategies.model.ops import kernel
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Base, Call, Program, Recipe, Ref, Settings, Step
from strategies.model.values import VALUE_SETS

_PROFILE = Profile(aliases=0, plain_layouts=0.3, permutes=2, vector_sizes=1.5)
_FLOATS = {"": 6, "float32": 1, "float64": 1, "float16": 1, "bfloat16": 1}
# A compile takes as long as a hundred plain calls.
_COMPILED_SHARE, _BACKWARD_SHARE = 0.1, 0.3
_ATTEMPTS = 12


def as_given(example: Example, op: str = kernel.AS_IT_IS, backward: bool = False) -> Program:
    bases = (replace(b, requires_grad=b.requires_grad and backward) for b in example.tensors)
    inputs = {f"x{number}": base for number, base in enumerate(bases)}
    return _program(example, Call(inputs), list(inputs), op, backward)


def _program(example: Example, call: Call, names: list[str], op: str, backward: bool) -> Program:
    targets = tuple(f"y{number}" for number in range(example.results))
    keywords = {"name": example.name} if example.name else {}
    keywords |= {"results": example.results} if targets[1:] else {}  # type: ignore[dict-item]
    step = Step(targets, op, tuple(map(Ref, names)), keywords, unpacks=len(targets) > 1)
    outputs = (targets[example.graded],) if backward and example.graded is not None else targets
    return Program((call,), (step,), outputs, backward, cotangents=(0,) * backward)


@st.composite
def calls_around(draw: st.DrawFn, example: Example, space: SearchSpace) -> Program:
    most = max(LARGE_ELEMENTS, *(base.numel for base in example.tensors))
    for _ in range(_ATTEMPTS):
        d = Draft(draw, RunConfig(), replace(space, most_elements=most), _PROFILE)
        with d.attempt():
            return _drawn(d, example)
    return as_given(example)


def _size(choose: Choices, example: Example, variable: Variable) -> int:
    own = variable.size
    near = (own, own + 1, own - 1, 2 * own + 1)
    size = choose.pick(near) if choose.chance(0.3) else draw_size(choose)
    return own if variable.is_fixed else max(size, example.least(own))


def _drawn(d: Draft, example: Example) -> Program:
    backward = example.graded is not None and d.chance(_BACKWARD_SHARE)
    variables = dict.fromkeys(each for shape in example.variables for each in shape)
    sizes = {variable: _size(d, example, variable) for variable in variables}
    floats, values, names = d.weighted(_FLOATS), d.pick(VALUE_SETS[:2]), list[str]()
    for base, shape in zip(example.tensors, example.variables, strict=True):
        assert isinstance(base.values, Recipe)
        dtype = floats if floats and base.dtype == example.float_dtype else base.dtype
        recipe = values if base.values.name in VALUE_SETS else base.values.name
        before = set(d.inputs)
        tensor = d.input(
            [sizes[n] for n in shape], getattr(torch, dtype), recipe, base.values.bound
        )
        if len(names) in example.written and memory.overlaps_itself(tensor):
            raise Rejected
        names.append(d.name_of(tensor))
        for name in d.inputs.keys() - before:
            if isinstance(own := d.inputs[name], Base):
                d.inputs[name] = replace(own, requires_grad=backward and base.requires_grad)
    if example.breach([d.values[name] for name in names]):
        raise Rejected
    compiles = not example.uncompiled and d.chance(_COMPILED_SHARE)
    op = kernel.COMPILED if compiles else kernel.AS_IT_IS
    program = _program(example, d.call, names, op, backward)
    # The cotangent of a plain sum is a broadcast view.
    cotangents = (d.between(0, 999),) if backward and d.chance(0.7) else ()
    dynamic = (compiles and d.chance(0.3)) or None
    return replace(program, cotangents=cotangents, settings=Settings(dynamic))
