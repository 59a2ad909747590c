"""Passes that give the inputs plainer layouts, dtypes and values."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations, takewhile

import torch
from torch import Tensor

from fuzz.results.verdict import Hit
from fuzz.triage import surgery
from fuzz.triage.reducer import Edit
from strategies.model import eager, memory
from strategies.model.dtypes import name_of, symbol_of
from strategies.model.ops import OPS
from strategies.model.program import (
    ITEM_BYTES,
    Arg,
    Base,
    Call,
    Program,
    Recipe,
    Symbol,
    leaves,
    without_unused_inputs,
)
from strategies.model.values import VALUE_SETS, extremes, tensor_of
from strategies.model.views import subscript

# Plainest first. Each dtype tries those before it, so that hits of one cause end at one dtype.
_DTYPES = (torch.float32, torch.int64, torch.float16, torch.int8, torch.uint8)

# Numbers from real code, the most modest first. Few of them are exact in binary.
_ORDINARY = ((1, 0.1, 3, 0.7, -2.5, 10, 0.3, 100), (1e10, 3, 1e7, 0.1, 1e4, -7, 1e-3, 88))


def _transposed(tensor: Tensor) -> Tensor:
    return tensor.mT.contiguous().mT


def _oddness(tensor: Tensor) -> int:
    transposed = tensor.dim() > 1 and tensor.mT.is_contiguous()
    return [tensor.is_contiguous(), transposed, memory.is_dense(tensor), True].index(True)


def _layout_cost(program: Program) -> tuple[int, int]:
    prepared = map(eager.prepare, program.calls)
    tensors = eager.tensors_in([values[name] for values in prepared for name in program.parameters])
    return sum(map(_oddness, tensors)), sum(len(call.setup) for call in program.calls)


def plain_layouts(hit: Hit) -> Iterator[Edit]:
    program = hit.program
    layouts: dict[str, Callable[[Tensor], Tensor]] = {
        "contiguous": Tensor.contiguous,
        "transposed": _transposed,
        "dense": Tensor.clone,
        "regular": lambda tensor: surgery.like(tensor, tensor),
    }

    def relaid(wanted: str, layout: Callable[[Tensor], Tensor], keep_values: bool) -> Program:
        def change(name: str, tensor: Tensor) -> Tensor:
            return layout(tensor)[...] if name == wanted else tensor

        candidate = surgery.change_parameters(
            program, change, lambda old: None if keep_values else old
        )
        if _layout_cost(candidate) >= _layout_cost(program):
            raise ValueError("no plainer")
        return candidate

    for name, tensor in surgery.tensor_parameters(program).items():
        if any(name not in call.inputs for call in program.calls):
            for label, layout in list(layouts.items())[: _oddness(tensor) + 1]:
                keep_values = tensor.numel() <= surgery.MAX_LITERAL
                yield f"{label} {name}", partial(relaid, name, layout, keep_values)


def plain_aliases(hit: Hit) -> Iterator[Edit]:
    """Turn two arguments that share a storage into a small matrix and its last rows."""
    program, (call, *later) = hit.program, hit.program.calls
    if later or "shared" in call.inputs:
        return
    tensors = surgery.tensor_parameters(program)

    def shared(whole: str, tail: str) -> Program:
        base = Base(name_of(tensors[whole].dtype), (3, 2), Recipe(VALUE_SETS[0], 0))
        cuts = {whole: ..., tail: slice(1, None)}
        new = {
            name: Call({"shared": base}, (subscript(cut).step(name, "shared"),))
            for name, cut in cuts.items()
        }
        return without_unused_inputs(replace(program, calls=(surgery.with_inputs(call, new),)))

    for whole, tail in permutations(tensors, 2):
        if memory.shares_storage(tensors[whole], tensors[tail]):
            yield f"{tail} as the tail of {whole}", partial(shared, whole, tail)


def dtypes_in(program: Program) -> list[str]:
    """Of each input, and of each argument that names one."""
    given = leaves([(step.args, list(step.kwargs.values())) for step in program.steps])
    named = [leaf.name for leaf in given if isinstance(leaf, Symbol) and leaf.name in ITEM_BYTES]
    return [base.dtype for base in program.bases] + named


def with_dtype(
    program: Program, old: set[str], new: torch.dtype, only: Base | None = None
) -> Program:
    def base(spec: Base) -> Base:
        if spec.dtype not in old or only not in (None, spec):
            return spec
        if isinstance(spec.values, Recipe):
            return replace(spec, dtype=name_of(new))
        values = tensor_of(spec).real.to(new).reshape(-1).tolist()
        return replace(spec, dtype=name_of(new), values=tuple(values))

    def symbol(leaf: Arg) -> Arg:
        return symbol_of(new) if isinstance(leaf, Symbol) and leaf.name in old else leaf

    body = tuple(step.with_leaves(symbol) for step in program.body)
    return replace(program.with_bases(base), body=body)


def plain_dtypes(hit: Hit) -> Iterator[Edit]:
    program, used = hit.program, dtypes_in(hit.program)
    swapped = partial(with_dtype, program)
    if len(set(used)) > 1:
        yield "all float32", partial(swapped, set(used), torch.float32)
    for old in dict.fromkeys(used):
        for new in takewhile(lambda dtype, old=old: name_of(dtype) != old, _DTYPES):  # type: ignore[misc]
            yield f"{old} to {name_of(new)}", partial(swapped, {old}, new)
    # Data may share its dtype with an index or a mask, which has no choice.
    for name, spec in program.calls[0].inputs.items():
        if (
            isinstance(spec, Base)
            and spec.dtype in ("int64", "bool")
            and used.count(spec.dtype) > 1
        ):
            yield f"{name} to float32", partial(swapped, {spec.dtype}, torch.float32, spec)


def fill_empty(hit: Hit) -> Iterator[Edit]:
    """Give empty tensors some elements, so that a cause is named `empty` only if it needs that."""

    def filled(size: int, name: str, tensor: Tensor) -> Tensor:
        if tensor.numel():
            return tensor
        values = tensor.new_zeros([length or size for length in tensor.shape])
        return values.requires_grad_(tensor.requires_grad)

    if not all(tensor.numel() for tensor in surgery.tensor_parameters(hit.program).values()):
        for size in (1, 2):
            yield (
                f"size 0 to {size}",
                partial(surgery.change_parameters, hit.program, partial(filled, size)),
            )


def plain_values(hit: Hit) -> Iterator[Edit]:
    program = hit.program

    def refilled(name: str, recipe: str) -> Program:
        seed = list(program.calls[0].inputs).index(name)
        calls = [
            replace(call, inputs={**call.inputs, name: replace(base, values=Recipe(recipe, seed))})
            if isinstance(base := call.inputs.get(name), Base)
            else call
            for call in program.calls
        ]
        return replace(program, calls=tuple(calls))

    for name, base in program.calls[0].inputs.items():
        if isinstance(base, Base) and base.numel:
            current = getattr(base.values, "name", "special")
            for recipe in VALUE_SETS[: VALUE_SETS.index(current)] if current in VALUE_SETS else ():
                yield f"{recipe} in {name}", partial(refilled, name, recipe)


def finite_values(hit: Hit) -> Iterator[Edit]:
    """Replace NaN and infinities, so that a cause is named `extreme` only if it needs them."""

    def tamed(base: Base) -> Base:
        values = tensor_of(base).detach()
        if not values.is_floating_point() or base.numel > surgery.MAX_LITERAL:
            return base
        odd = extremes(values)
        ordinary = tuple(values.masked_fill(odd, 1).flatten().tolist())
        return replace(base, values=ordinary) if odd.any() else base

    yield "no extreme values", partial(hit.program.with_bases, tamed)


def ordinary_values(hit: Hit) -> Iterator[Edit]:
    """A fault that was met at an extreme may be there on everyday numbers too, and matter more."""
    program, tensors = hit.program, surgery.tensor_parameters(hit.program)
    floats = [name for name, tensor in tensors.items() if tensor.is_floating_point()]
    elementwise = all(OPS[op].family in ("pointwise", "cast") for op in program.ops)
    if not (elementwise and any(extremes(tensors[name]).any() for name in floats)):
        return

    def every_pair(numbers: tuple[float, ...], name: str, tensor: Tensor) -> Tensor:
        if name not in floats:
            return tensor.flatten()[:1]
        values = torch.tensor(numbers, dtype=tensor.dtype).nan_to_num(posinf=1000)
        count = len(numbers)
        crossed = values.repeat(count) if floats.index(name) else values.repeat_interleave(count)
        return crossed.requires_grad_(tensor.requires_grad)

    for numbers in _ORDINARY:
        change = partial(every_pair, numbers)
        yield f"the values {numbers}", partial(surgery.change_parameters, program, change)
