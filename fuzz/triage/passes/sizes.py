"""Passes that shrink the inputs' sizes and ranks. None makes a tensor empty."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, product

import torch
from torch import Tensor

from fuzz.results.verdict import Hit
from fuzz.triage import surgery
from fuzz.triage.reducer import Edit, attempt
from strategies.model import eager, memory
from strategies.model.dtypes import name_of
from strategies.model.ops import OPS
from strategies.model.program import Arg, Base, Call, Program, Recipe, without_unused_inputs
from strategies.model.values import VALUE_SETS
from strategies.model.views import strided

# 17 is one past two 8-lane vectors: the least that has a vector body and a tail at most widths.
_SIZES = (1, 2, 3, 8, 17)
# A shared storage of this many elements is easy to read as it is.
_SMALL_STORAGE = 8


def _resized(arg: Arg, sizes: dict[int, int]) -> Arg:
    """A shape among a step's arguments, with these sizes changed."""
    if isinstance(arg, tuple):
        return tuple(sizes.get(item, item) if type(item) is int else item for item in arg)
    return arg


def with_sizes(program: Program, sizes: dict[int, int], start: int, shapes_too: bool) -> Program:
    """Each dimension is cut to its new size from `start` on, or repeated up to it."""

    def crop(name: str, tensor: Tensor) -> Tensor:
        part = tensor
        for dim, size in enumerate(tensor.shape):
            if sizes.get(size, 0) > size:
                part = part.index_select(dim, torch.arange(sizes[size]) % size)
            elif size in sizes:
                part = part.narrow(dim, min(start, size - sizes[size]), sizes[size])
        if tensor.dtype == torch.int64 and _holds_indices(program, name) and part.numel():
            if part.abs().max() >= min(sizes.values()):
                part = part % min(sizes.values())
        return tensor if part is tensor else surgery.like(part, tensor)

    smaller = surgery.change_parameters(program, crop)
    literals = [base for base in smaller.bases if not isinstance(base.values, Recipe)]
    shrinks = all(new < old for old, new in sizes.items())
    if shrinks and any(base.numel > surgery.MAX_LITERAL for base in literals):
        smaller = surgery.change_parameters(program, crop, lambda recipe: recipe)
    if not shapes_too:
        return smaller
    return smaller.with_steps(
        lambda step: replace(step, args=tuple(_resized(arg, sizes) for arg in step.args))
    )


def _holds_indices(program: Program, name: str) -> bool:
    users = [step for step in program.steps if name in step.operands]
    return all(OPS[step.op].family in ("index", "loss") for step in users)


def _either(*makers: Callable[[], Program]) -> Program:
    for make in makers[:-1]:
        if program := attempt(make):
            return program
    return makers[-1]()


def _sharing_like(old: Program, make: Callable[[], Program], overlapping: bool) -> Program:
    """A smaller program, whose arguments share one storage where those of `old` did.

    Each keeps its strides. They start one element apart, or else one after the other.
    """
    program = make()
    before, calls = surgery.tensor_parameters(old), []
    names = [
        name
        for name, tensor in before.items()
        if sum(memory.shares_storage(tensor, other) for other in before.values()) > 1
    ]
    names.sort(key=lambda name: before[name].storage_offset())
    for call in program.calls:
        values, start, end, views = eager.prepare(call), 0, 0, {}
        for name in names:
            shape, strides = tuple(values[name].shape), values[name].stride()
            views[name] = strided(shape, strides, start)
            end = max(end, start + memory.extent(values[name]) - values[name].storage_offset())
            start = start + 1 if overlapping else end
        (dtype,) = {name_of(before[name].dtype) for name in names}
        storage = f"storage{end}"
        base = Base(dtype, (end,), Recipe(VALUE_SETS[0], 0))
        new = {
            name: Call({storage: base}, (view.step(name, storage),)) for name, view in views.items()
        }
        calls.append(surgery.with_inputs(call, new))
    smaller = without_unused_inputs(replace(program, calls=tuple(calls)))
    if sum(base.numel for base in smaller.bases) >= sum(base.numel for base in old.bases):
        raise ValueError("no smaller")
    return smaller


def shrink_shared(hit: Hit) -> Iterator[Edit]:
    """The other passes give each argument that they shrink a storage of its own."""
    tensors = surgery.tensor_parameters(hit.program).values()
    large = any(base.numel > _SMALL_STORAGE for base in hit.program.bases)
    if large and any(memory.shares_storage(*pair) for pair in combinations(tensors, 2)):
        edits = [*shrink_sizes(hit), *drop_dimensions(hit), ("these sizes", lambda: hit.program)]
        for (label, make), overlapping in product(edits, (True, False)):
            yield (
                f"{label}, {'overlapping' if overlapping else 'side by side'}",
                partial(_sharing_like, hit.program, make, overlapping),
            )


def shrink_sizes(hit: Hit) -> Iterator[Edit]:
    """Equal sizes shrink together, since the body may need them equal."""
    program = hit.program
    shapes = [tensor.shape for tensor in surgery.tensor_parameters(program).values()]
    present = sorted({size for shape in shapes for size in shape if size > 1}, reverse=True)

    def edit(sizes: dict[int, int], start: int = 0) -> Edit:
        makers = [
            partial(with_sizes, program, sizes, start, shapes_too) for shapes_too in (True, False)
        ]
        return f"sizes {sizes} from {start}", partial(_either, *makers)

    for small in (2, 3):
        if len(larger := [size for size in present if size > small]) > 1:
            yield edit(dict.fromkeys(larger, small))
    worst = hit.divergence.element or []
    for size in present:
        # The fault may depend on the values at the wrong element, so keep the part that holds it.
        spots = {
            at
            for shape in shapes
            for length, at in zip(shape[::-1], worst[::-1], strict=False)
            if length == size
        }
        half = [size // 2] if size > 2 * _SIZES[-1] else []
        for small in [n for n in _SIZES if n < size] + half:
            yield edit({size: small}, min(spots, default=0))
        if size > _SIZES[2]:
            yield edit({size: (size + 1) // 2}, 0 if spots else size)


def drop_dimensions(hit: Hit) -> Iterator[Edit]:
    program = hit.program
    tensors = surgery.tensor_parameters(program).values()
    rank = max((tensor.dim() for tensor in tensors), default=0)

    worst = hit.divergence.element or []
    large = any(tensor.numel() > surgery.MAX_LITERAL for tensor in tensors)

    def dropped(from_end: int) -> Program:
        def drop(name: str, tensor: Tensor) -> Tensor:
            if tensor.dim() < from_end:
                return tensor
            at = worst[-from_end] if from_end <= len(worst) else 0
            return tensor.select(-from_end, min(at, tensor.size(-from_end) - 1))

        def shifted(dim: Arg) -> Arg:
            if isinstance(dim, tuple):
                return tuple(shifted(item) for item in dim if item % rank != rank - from_end)
            return dim % rank - (dim % rank > rank - from_end) if type(dim) is int else dim

        body = [
            replace(
                step, kwargs={k: shifted(v) if k == "dim" else v for k, v in step.kwargs.items()}
            )
            for step in program.body
        ]
        return replace(
            surgery.change_parameters(program, drop, lambda recipe: recipe if large else None),
            body=tuple(body),
        )

    # A 0-d tensor follows other rules, so one dimension always stays.
    for from_end in range(rank, 0, -1) if rank > 1 else ():
        # Longer dimensions wait until `shrink_sizes` has had its turn.
        if all(t.size(-from_end) in (1, 2) for t in tensors if t.dim() >= from_end):
            yield f"drop dimension -{from_end} of {rank}", partial(dropped, from_end)
