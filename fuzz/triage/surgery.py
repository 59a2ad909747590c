"""Cuts steps out of a program, and rewrites its inputs, keeping the values that flow through."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from torch import Tensor

from strategies.model import eager, memory
from strategies.model.dtypes import name_of
from strategies.model.ops import OPS
from strategies.model.program import (
    SCALED,
    Base,
    Call,
    Program,
    Recipe,
    Step,
    without_unused_inputs,
)
from strategies.model.values import recipe_like
from strategies.model.views import chained, plain_base

# A larger tensor keeps its recipe if it can: as literals it would swamp the file.
MAX_LITERAL = 512


def results_of(step: Step) -> list[str]:
    return list(step.targets) or eager.changed_names(step)


def as_input(
    name: str,
    value: Any,
    taken: Collection[str],
    recipe: Recipe | None = None,
    most: float = math.inf,
) -> Call:
    """The input and setup that give `name` this value and layout, or `recipe`'s values.

    A tensor of more than `most` elements gets other values that are like its own.
    """
    if not isinstance(value, Tensor):
        return Call({name: value})
    base, views = plain_base(value.detach().resolve_conj().resolve_neg())
    spare = (f"{name}_{n}" for n in range(10_000) if f"{name}_{n}" not in taken)
    names = [next(spare) for _ in views] + [name]
    if not recipe and base.numel() > most:
        recipe = recipe_like(base, len(taken))
    values = recipe or tuple(base.reshape(-1).tolist())
    spec = Base(name_of(base.dtype), tuple(base.shape), values, value.requires_grad)
    return Call({names[0]: spec}, tuple(chained(views, names)))


def _most_literals(call: Call) -> float:
    """A model's tensors are too large to spell out, and their values are made up anyway."""
    recipes = (getattr(base, "values", None) for base in call.inputs.values())
    return MAX_LITERAL if any(getattr(r, "name", "") == SCALED for r in recipes) else math.inf


def with_inputs(call: Call, new: Mapping[str, Call]) -> Call:
    held = call.held
    # What had one of these names may still be the source of another argument.
    call = call.renamed(lambda name: f"{name}_old{len(call.setup)}" if name in new else name)
    inputs = {key: value for part in (call, *new.values()) for key, value in part.inputs.items()}
    for name in held.keys() & new.keys():
        base = inputs.get(name)
        if not isinstance(base, Base):
            raise ValueError("a module holds no views")
        inputs[name] = replace(base, held=held[name])
    setup = tuple(step for part in (call, *new.values()) for step in part.setup)
    return Call(inputs, setup, call.around)


def _names(call: Call) -> set[str]:
    return {*call.inputs, *(name for step in call.setup for name in step.targets)}


def change_parameters(
    program: Program,
    change: Callable[[str, Tensor], Tensor],
    values: Callable[[Recipe | None], Recipe | None] = lambda recipe: None,
) -> Program:
    """Rebuild each tensor argument that `change` does not return as it is.

    `values` maps its old recipe, if it had one, to a new one. None keeps the values, as literals.
    """
    calls = []
    for call in program.calls:
        old, new = eager.prepare(call), {}
        for name in program.parameters:
            if (
                isinstance(old[name], Tensor)
                and (value := change(name, old[name])) is not old[name]
            ):
                recipe = values(call.recipe_behind(name))
                new[name] = as_input(name, value, _names(call), recipe, _most_literals(call))
        calls.append(with_inputs(call, new))
    return without_unused_inputs(replace(program, calls=tuple(calls)))


def keep_steps(program: Program, kept: Collection[int], outputs: Collection[str] = ()) -> Program:
    """Only these steps. What they read of the others' work arrives as inputs, with its values.

    The outputs are those of `outputs` that remain, and every result that nothing now reads.
    """
    body = tuple(step for number, step in enumerate(program.body) if number in kept)
    made = {name for step in body for name in step.targets}
    calls = []
    for call in program.calls:
        new: dict[str, Call] = {}
        settled = set(made)
        dirty: set[int] = set()
        for number, step, values in eager.walk(program, call):
            if number not in kept:
                dirty.update(memory.storage_id(values[name]) for name in eager.changed_names(step))
                continue
            for name in set(step.reads) - settled:
                changed = (
                    isinstance(values[name], Tensor) and memory.storage_id(values[name]) in dirty
                )
                if changed or name not in program.parameters:
                    new[name] = as_input(
                        name, values[name], _names(call), None, _most_literals(call)
                    )
            settled.update(step.reads)
        calls.append(with_inputs(call, dict(sorted(new.items()))))
    touched = {name for step in body for name in results_of(step)}
    ends = [
        name
        for number, step in enumerate(body)
        for name in results_of(step)
        if not any(name in later.reads for later in body[number + 1 :])
    ]
    names = tuple(dict.fromkeys([name for name in outputs if name in touched] + ends))
    if program.backward and len(program.outputs) == 1:
        names = tuple(results_of(body[-1])[:1])
    return without_unused_inputs(replace(program, calls=tuple(calls), body=body, outputs=names))


def isolate(program: Program, numbers: Collection[int]) -> Program:
    """These steps, with those that work out their Python scalars."""
    kept = set(numbers)
    for number in reversed(range(len(program.body))):
        step = program.body[number]
        wanted = {name for later in kept for name in program.body[later].reads}
        if OPS[step.op].is_operator and wanted.intersection(step.targets):
            kept.add(number)
    return keep_steps(program, kept)


def forward(program: Program) -> Program:
    plain = program.with_bases(lambda base: replace(base, requires_grad=False))
    return replace(plain, backward=False, cotangents=())


def live_steps(body: Sequence[Step], outputs: Collection[str]) -> tuple[Step, ...]:
    """Without the steps that have no effect and lead to no output."""
    live, kept = set(outputs), []
    for step in reversed(body):
        if live.intersection(step.targets) or eager.has_effect(step):
            live.update(step.reads)
            kept.append(step)
    return tuple(reversed(kept))


def without_dead_steps(program: Program) -> Program:
    return without_unused_inputs(replace(program, body=live_steps(program.body, program.outputs)))


def like(values: Tensor, model: Tensor) -> Tensor:
    """`values`, with the dimension order, broadcasting and gappiness of `model`."""
    order = memory.dimension_order(model)
    thin = tuple(slice(1 if repeats else None) for repeats in memory.broadcast_dims(model))
    result = values[thin].permute(order).contiguous()
    if not memory.is_dense(memory.unbroadcast(model)):
        result = result.repeat_interleave(2, -1)[..., ::2]
    return result.permute(memory.inverse(order)).expand(values.shape)


def with_step(program: Program, number: int, step: Step) -> Program:
    body = (*program.body[:number], step, *program.body[number + 1 :])
    return without_dead_steps(replace(program, body=body))


def tensor_parameters(program: Program) -> dict[str, Tensor]:
    """The tensor arguments of the last call."""
    values = eager.prepare(program.calls[-1])
    return {name: values[name] for name in program.parameters if isinstance(values[name], Tensor)}
