"""Further calls of one function, with other sizes, strides, scalars and aliasing."""

from dataclasses import replace

from strategies.generator.draft import Draft
from strategies.generator.values import draw_scalar, passable
from strategies.model import eager
from strategies.model.program import TIE, Base, Call, Program
from strategies.model.values import VALUE_SETS

_ATTEMPTS = 4


def draw_later_call(first: Draft, program: Program, number: int) -> Call:
    """A call on which `program` still runs; its first call again if no other is found."""
    around = first.config.around_call(number)
    for attempt in range(_ATTEMPTS):
        # The body may fix some sizes, so the last attempts leave them alone.
        resize = attempt < _ATTEMPTS - 2
        call = _with_numbers(
            first, first.call if first.config.same_tensors else _tensors(first, resize)
        )
        call = replace(call, around=around)
        if eager.runs(replace(program, calls=(call,))):
            return call
    return replace(first.call, around=around)


def _with_numbers(first: Draft, call: Call) -> Call:
    numbers = {
        name: first.chance(0.5)
        if isinstance(value, bool)
        else passable(draw_scalar(first, isinstance(value, float)))
        for name, value in first.inputs.items()
        if not isinstance(value, Base)
    }
    return replace(call, inputs={**call.inputs, **numbers})


def _tensors(first: Draft, resize: bool) -> Call:
    draft = Draft(first.draw, first.config, first.space, first.profile)
    # Equal sizes change together, since the body may need them equal.
    sizes = sorted({size for item in first.parameters.values() for size in item.shape if size > 1})
    held = first.call.held
    fixed = {size for name in held for size in first.parameters[name].shape}
    new_size = {
        size: max(size + draft.pick((1, -1, 2, 3, 8)), 1)
        for size in sizes
        if resize and size not in fixed and draft.chance(0.5)
    }
    for name, old in first.parameters.items():
        if name in held:
            continue
        shape = tuple(new_size.get(size, size) for size in old.shape)
        bound = old.bound and new_size.get(old.bound, old.bound)
        parameter = replace(old, shape=shape, bound=bound)
        wants_alias = old.recipe in VALUE_SETS and draft.chance(0.15)
        if not wants_alias or draft.add_alias(name, parameter) is None:
            draft.add_parameter(name, parameter)
    state = {name: value for name, value in first.inputs.items() if name in held}
    ties = tuple(step for step in first.setup if step.op == TIE)
    return Call(draft.inputs | state, (*draft.setup, *ties))
