"""Passes that swap an op for a plainer one, so that two routes to one cause meet."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

import torch
from torch import Tensor

from fuzz.triage import surgery
from fuzz.triage.reduce import Edit
from fuzz.verdict import Hit
from strategies import eager
from strategies.dtypes import symbol_of
from strategies.ops import OPS
from strategies.program import Program, Ref, Step
from strategies.syntax import format_step

# What stands for any op that makes a constant, computes, copies, has a gradient that is not
# finite, writes, or writes what out of place would have another layout.
STAND_INS = ("full", "neg", "add", "clone", "sqrt", "neg_", "copy_", "cumsum_")

# Ops that share their code with another, which takes the same arguments. If that one fails too,
# the fault is the same.
BUILT_ON = {
    "std": "var",
    "std_mean": "var_mean",
    "norm": "vector_norm",
    "linalg_norm": "vector_norm",
    "matrix_norm": "vector_norm",
    "nansum": "sum",
    "nanmean": "mean",
    "true_divide": "div",
    "softmin": "softmax",
    "cross_entropy": "nll_loss",
    "float_power": "pow",
    "swapaxes": "transpose",
    "tile": "repeat",
    "broadcast_to": "expand",
    "hstack": "cat",
    "vstack": "cat",
    "dstack": "cat",
    "column_stack": "cat",
    "stack": "cat",
    "chunk": "tensor_split",
    "argmin": "argmax",
    "amin": "amax",
    "min": "max",
    "cummin": "cummax",
    "minimum": "maximum",
    "fmin": "fmax",
    "all": "any",
    "logical_or": "logical_and",
    "logical_xor": "logical_and",
}

# Plainer members of a family, tried in turn with the same dimensions.
_REDUCTIONS = {"reduction": ("sum", "amax", "argmax"), "scan": ("cumsum",)}
_SIBLINGS = {"min": ("amin",), "aminmax": ("amin",)}

_IDENTITIES = (("add", 0), ("sub", 0), ("div", 1))


def _plainer(program: Program, step: Step, tensors: list[Ref]) -> Iterator[Step]:
    used = {*program.outputs, *(name for each in program.body for name in each.reads)}
    op, first = OPS[step.op], tuple(name for name in step.targets if name in used)[:1]
    if not tensors or step.op == "full":
        return
    if isinstance(step.kwargs.get("out"), Ref):
        yield Step((), "neg_", (step.kwargs["out"],))
        yield Step((), "neg", (tensors[0],), {"out": step.kwargs["out"]})
    elif op.writes:
        yield Step((), "neg_", (tensors[0],))
        yield from [Step((), "copy_", (tensors[0], tensors[-1]))] * (len(tensors) > 1)
        yield Step((), "cumsum_", (tensors[0], 0))
    elif first:
        yield Step(first, "neg", (tensors[0],))
        yield from [Step(first, "add", tuple(tensors[:2]))] * (len(tensors) > 1)
        yield Step(first, "clone", (tensors[0],))
        for index in (..., 0) if op.family == "view" else ():
            yield Step(first, "getitem", (tensors[0], index))
        yield from [Step(first, "sqrt", (tensors[0],))] * program.backward
        dims = {key: step.kwargs[key] for key in ("dim", "keepdim") if key in step.kwargs}
        for name in _REDUCTIONS.get(op.family, ()) + _SIBLINGS.get(step.op, ()):
            yield Step(first, name, (tensors[0],), dims)


def plain_ops(hit: Hit) -> Iterator[Edit]:
    program = hit.program
    for number, step, values in eager.walk(program, program.calls[0]):
        tensors = [Ref(name) for name in step.reads if isinstance(values[name], Tensor)]
        options = list(_plainer(program, step, tensors))
        names = [option.op for option in options]
        for option in options[: names.index(step.op)] if step.op in names else options:
            label = f"{format_step(step)} as {format_step(option)}"
            yield label, partial(_swapped, program, number, option)
            if option.op == "neg_" and not values[option.reads[0]].any():
                yield f"{label} of ones", partial(_swapped_on_ones, program, number, option)


def _swapped_on_ones(program: Program, number: int, step: Step) -> Program:
    """Values shrink towards zero, on which a lost negation cannot be seen."""
    return surgery.change_parameters(
        _swapped(program, number, step), lambda _, old: old if old.any() else torch.ones_like(old)
    )


def plain_constants(hit: Hit) -> Iterator[Edit]:
    """Spell out a result whose elements are all alike, since the compiler may see that too."""
    program = hit.program
    values = eager.run(program)[0]
    for number, step in enumerate(program.body[:-1]):
        result = values[step.targets[0]] if len(step.targets) == 1 else None
        if step.op != "full" and isinstance(result, Tensor) and result.numel():
            if (result == (first := result.flatten()[0].item())).all():
                dtype = {"dtype": symbol_of(result.dtype)}
                full = Step(step.targets, "full", (tuple(result.shape), first), dtype)
                yield f"{format_step(step)} as full", partial(_swapped, program, number, full)


def plain_identities(hit: Hit) -> Iterator[Edit]:
    """Adding zeros and dividing by ones are optimised away, as multiplying by ones is."""
    program = hit.program
    for number, (first, second) in enumerate(pairwise(program.body)):
        if first.op == "full" and (second.op, *first.args[1:]) in _IDENTITIES:
            one = 1.0 if isinstance(first.args[1], float) else 1
            ones = replace(first, args=(first.args[0], one))
            times = Step(second.targets, "mul", second.args)
            body = (*program.body[:number], ones, times, *program.body[number + 2 :])
            yield f"{format_step(second)} as mul", partial(replace, program, body=body)


def plain_pools(hit: Hit) -> Iterator[Edit]:
    """An adaptive pool may be run as a plain one, and a max pool's gradient goes by its indices."""
    program = hit.program
    for number, step in enumerate(program.body):
        if step.op.startswith("adaptive_"):
            yield f"plain {step.op}", partial(_not_adaptive, program, number)
        if "max_pool" in step.op and program.backward:
            yield f"indices of {step.op}", partial(_indices_of, program, number)


def _not_adaptive(program: Program, number: int) -> Program:
    step, values = program.body[number], eager.run(program)[0]
    spatial = int(step.op[-2])
    old, new = (values[names[0]].shape[-spatial:] for names in (step.reads, step.targets))
    kernel = tuple(size // count for size, count in zip(old, new, strict=True))
    plain = replace(step, op=step.op.removeprefix("adaptive_"), args=(step.args[0], kernel))
    return surgery.with_step(program, number, plain)


def _indices_of(program: Program, number: int) -> Program:
    step = program.body[number]
    kwargs = {**step.kwargs, "return_indices": True}
    both = Step((step.targets[0], "indices"), step.op, step.args, kwargs, unpacks=True)
    body = (*program.body[:number], both)
    return surgery.without_dead_steps(
        replace(surgery.forward(program), body=body, outputs=("indices",))
    )


def base_ops(hit: Hit) -> Iterator[Edit]:
    for number, step in enumerate(hit.program.body):
        if step.op in BUILT_ON:
            kwargs = {"ord" if key == "p" else key: value for key, value in step.kwargs.items()}
            base = replace(step, op=BUILT_ON[step.op], kwargs=kwargs)
            yield f"{step.op} as {base.op}", partial(surgery.with_step, hit.program, number, base)


def members_of_foreach(hit: Hit) -> Iterator[Edit]:
    for number, step in enumerate(hit.program.body):
        if (name := step.op.removeprefix("_foreach_")) != step.op:
            for at in range(len(step.args[0]) if step.args else 0):
                args = tuple(arg[at] if isinstance(arg, tuple) else arg for arg in step.args)
                member = Step(step.targets[at : at + 1], name, args, step.kwargs)
                yield f"member {at} of {step.op}", partial(_swapped, hit.program, number, member)


def _swapped(program: Program, number: int, step: Step) -> Program:
    lost = set(program.body[number].targets) - set(step.targets)
    outputs = tuple(name for name in program.outputs if name not in lost)
    return surgery.with_step(replace(program, outputs=outputs), number, step)
