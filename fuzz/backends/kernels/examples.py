"""Learns what a user's kernel does from its example. A campaign has another process do it."""

from dataclasses import replace

import torch
from torch import Tensor

from fuzz.backends.kernels.loading import Loaded, blaming, made_by
from fuzz.backends.kernels.names import Named
from fuzz.backends.observation import filling_new_tensors
from fuzz.system.errors import UsageError
from strategies.model import eager
from strategies.model.dtypes import name_of
from strategies.model.example import Example
from strategies.model.program import ITEM_BYTES, Base
from strategies.model.trees import flatten
from strategies.model.values import recipe_like

_MAX_REASON = 120


def outline(name: str, kernel: Loaded) -> Example:
    """As much as can be told without running it."""
    tensors = kernel.tensors
    if not tensors:
        raise UsageError("its example has no tensor")
    for tensor in tensors:
        if tensor.layout != torch.strided or name_of(tensor.dtype) not in ITEM_BYTES:
            raise UsageError(f"no program can hold a {tensor.layout} tensor of {tensor.dtype}")
    bases = (
        Base(name_of(tensor.dtype), tuple(tensor.shape), recipe_like(tensor.cpu(), number))
        for number, tensor in enumerate(tensors)
    )
    numbers = frozenset(leaf for leaf in flatten(kernel.arguments) if type(leaf) is int)
    example = Example(tuple(bases), name, numbers, device=tensors[0].device.type)
    return replace(example, has_reference=bool(kernel.reference))


def example_of(name: str, kernel: Loaded) -> Example:
    example, given, used = outline(name, kernel), _copies(kernel), _copies(kernel)
    first, second = (_seeded(kernel, seed, tensors) for seed, tensors in enumerate((used, None)))
    if not all(map(_same, first, second)) and all(map(_same, first, _seeded(kernel, 0))):
        raise UsageError("it draws random numbers, so its results cannot be compared")
    if kernel.reference and len(expected := kernel.call(kernel.reference, _copies(kernel))) != len(
        first
    ):
        raise UsageError(f"it returns {len(first)} tensors, and its reference {len(expected)}")
    graded, gradients = _gradients(kernel)
    pairs = zip(example.tensors, gradients, strict=True)
    return replace(
        example,
        tensors=tuple(replace(base, requires_grad=has_one) for base, has_one in pairs),
        results=len(first),
        graded=graded,
        written=frozenset(
            n for n, pair in enumerate(zip(given, used, strict=True)) if not _same(*pair)
        ),
        uncompiled=_why_uncompiled(kernel),
    )


def _copies(kernel: Loaded) -> list[Tensor]:
    return [tensor.detach().clone() for tensor in kernel.tensors]


def _seeded(kernel: Loaded, seed: int, tensors: list[Tensor] | None = None) -> list[Tensor]:
    torch.manual_seed(seed)
    with filling_new_tensors():
        return kernel.call(kernel.function, tensors or _copies(kernel))


def _same(first: Tensor, second: Tensor) -> bool:
    return first.shape == second.shape and torch.allclose(first, second, 0, 0, equal_nan=True)


def _gradients(kernel: Loaded) -> tuple[int | None, list[bool]]:
    """The first result that has a backward pass, and which tensors that gives a gradient."""
    tensors = [t.requires_grad_(t.is_floating_point() or t.is_complex()) for t in _copies(kernel)]
    try:
        results = kernel.call(kernel.function, tensors)
        graded = next(number for number, each in enumerate(results) if each.requires_grad)
        eager.back_propagate([results[graded]])
    except Exception:  # It has no backward formula, or writes to its arguments.
        return None, [False] * len(tensors)
    gradients = [tensor.grad is not None for tensor in tensors]
    return graded if any(gradients) else None, gradients


def _why_uncompiled(kernel: Loaded) -> str:
    try:
        kernel.call(
            torch.compile(kernel.function, backend="eager", fullgraph=True), _copies(kernel)
        )
    except Exception as error:
        reason = str(error).strip().partition("\n")[0][:_MAX_REASON]
        return f"Dynamo cannot trace its example ({reason})"
    return ""


def examples_of(named: Named) -> list[Example]:
    with blaming(named):
        return [example_of("", made_by(named))]
