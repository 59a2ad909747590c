"""Passes that swap an op for a plainer one, so that two routes to one cause meet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import torch
from torch import Tensor

from fuzz.results.verdict import Hit
from fuzz.triage import surgery
from fuzz.triage.reducer import Edit
from strategies.model import eager
from strategies.model.ops import OPS, canonical, kernel
from strategies.model.program import Program, Ref, Step
from strategies.model.syntax import format_step


def plain_ops(hit: Hit) -> Iterator[Edit]:
    program = hit.program
    used = {*program.outputs, *(name for step in program.body for name in step.reads)}
    for number, step, values in eager.walk(program, program.calls[0]):
        tensors = [Ref(name) for name in step.reads if isinstance(values[name], Tensor)]
        result = tuple(name for name in step.targets if name in used)[:1]
        for option in canonical.replacements(step, tensors, result, program.backward):
            if option.op == step.op:  # The rest are no plainer.
                break
            label = f"{format_step(step)} as {format_step(option)}"
            yield label, partial(_swapped, program, number, option)
            if option.op == canonical.WRITE and not values[option.reads[0]].any():
                yield f"{label} of ones", partial(_swapped_on_ones, program, number, option)


def _swapped_on_ones(program: Program, number: int, step: Step) -> Program:
    """Swap the step and make zero inputs ones, since a lost negation of zero cannot be seen."""
    return surgery.change_parameters(
        _swapped(program, number, step), lambda _, old: old if old.any() else torch.ones_like(old)
    )


def plain_constants(hit: Hit) -> Iterator[Edit]:
    """Replace a step by a constant if its elements are all equal, as the compiler may do too."""
    program = hit.program
    values = eager.run(program)[0]
    for number, step in enumerate(program.body[:-1]):
        result = values[step.targets[0]] if len(step.targets) == 1 else None
        if step.op != canonical.CONSTANT and isinstance(result, Tensor) and result.numel():
            if (result == result.flatten()[0]).all():
                plain = canonical.constant_like(step.targets[0], result)
                yield (
                    f"{format_step(step)} as a constant",
                    partial(_swapped, program, number, plain),
                )


def base_ops(hit: Hit) -> Iterator[Edit]:
    for number, step in enumerate(hit.program.body):
        if (op := OPS[step.op]).built_on:
            kwargs = {op.renamed_keywords.get(key, key): arg for key, arg in step.kwargs.items()}
            base = replace(step, op=op.built_on, kwargs=kwargs)
            yield f"{step.op} as {base.op}", partial(surgery.with_step, hit.program, number, base)


def uncompiled_kernels(hit: Hit) -> Iterator[Edit]:
    for number, step in enumerate(hit.program.body):
        if step.op == kernel.COMPILED:
            plain = replace(step, op=kernel.AS_IT_IS)
            yield f"{step.op} as {plain.op}", partial(surgery.with_step, hit.program, number, plain)


def members_of_foreach(hit: Hit) -> Iterator[Edit]:
    for number, step in enumerate(hit.program.body):
        if (name := OPS[step.op].per_tensor) != step.op:
            for at in range(len(step.args[0]) if step.args else 0):
                args = tuple(arg[at] if isinstance(arg, tuple) else arg for arg in step.args)
                member = Step(step.targets[at : at + 1], name, args, step.kwargs)
                yield f"member {at} of {step.op}", partial(_swapped, hit.program, number, member)


def _swapped(program: Program, number: int, step: Step) -> Program:
    lost = set(program.body[number].targets) - set(step.targets)
    outputs = tuple(name for name in program.outputs if name not in lost)
    return surgery.with_step(replace(program, outputs=outputs), number, step)
