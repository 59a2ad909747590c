"""The checks that need no arithmetic: shape, dtype, strides, sharing and guard bytes."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import Any

import torch
from torch import Tensor

from fuzz import torch_private
from fuzz.backends.observation import GUARD_VALUE, Observation
from fuzz.results.verdict import BUG, MINOR, STRICT, Aspect, Divergence, Promise
from strategies.model import memory
from strategies.model.dtypes import name_of

Found = Iterator[Divergence]


def _differs(kind: str, aspect: Aspect, where: str, expected: Any, actual: Any) -> Divergence:
    summary = f"returns {aspect} {actual} where eager returns {expected}"
    return Divergence(kind, summary, aspect=aspect, where=where, expected=expected, actual=actual)


def _tensor_outputs(
    eager: Observation, compiled: Observation
) -> Iterator[tuple[str, Tensor, Tensor]]:
    """The outputs that are tensors of one shape on both sides."""
    for name, expected in eager.outputs.items():
        actual = compiled.outputs[name]
        if isinstance(expected, Tensor) and isinstance(actual, Tensor):
            if expected.shape == actual.shape:
                yield name, expected, actual


def check_shapes(eager: Observation, compiled: Observation) -> Found:
    def shape(value: Any) -> Any:
        return list(value.shape) if isinstance(value, Tensor) else type(value).__name__

    for name, expected in eager.outputs.items():
        shapes = shape(expected), shape(compiled.outputs[name])
        if shapes[0] != shapes[1]:
            yield _differs("shape", Aspect.SHAPE, name, *shapes)


def check_dtypes(eager: Observation, compiled: Observation) -> Found:
    for name, expected, actual in _tensor_outputs(eager, compiled):
        if expected.dtype != actual.dtype:
            dtypes = name_of(expected.dtype), name_of(actual.dtype)
            yield _differs("dtype", Aspect.DTYPE, name, *dtypes)
        elif expected.device != actual.device:
            yield _differs("dtype", Aspect.DEVICE, name, str(expected.device), str(actual.device))


def significant_strides(tensor: Tensor) -> list[int]:
    """The strides that address something."""
    sizes = tensor.shape if tensor.numel() else ()
    return [tensor.stride(dim) for dim, size in enumerate(sizes) if size > 1]


def _of_an_input(tensor: Tensor, seen: Observation) -> bool:
    inputs = [value for value in seen.arguments.values() if isinstance(value, Tensor)]
    return any(memory.shares_storage(tensor, value) for value in inputs)


def _same_order(expected: Tensor, actual: Tensor) -> bool:
    pairs = list(zip(significant_strides(expected), significant_strides(actual), strict=True))
    same_zeros = all((old == 0) == (new == 0) for old, new in pairs)
    return same_zeros and all((a[0] - b[0]) * (a[1] - b[1]) >= 0 for a, b in combinations(pairs, 2))


def check_strides(eager: Observation, compiled: Observation) -> Found:
    for name, expected, actual in _tensor_outputs(eager, compiled):
        if expected.stride() == actual.stride():
            continue
        if significant_strides(expected) == significant_strides(actual):
            severity, reason = STRICT, "strides that address nothing"
        elif (
            torch_private.is_view(expected)
            and not _of_an_input(expected, eager)
            and _same_order(expected, actual)
        ):
            severity, reason = MINOR, "gaps in a view of an intermediate"
        else:
            severity, reason = BUG, ""
        found = _differs("stride", Aspect.STRIDES, name, [*expected.stride()], [*actual.stride()])
        needed, kept = ([], []) if reason else (_uses(expected), _uses(actual))
        lost = [use for use in needed if use not in kept]
        notes = {"breaks": f"a later {lost[0]} raises"} if lost else {}
        yield replace(found, severity=severity, reason=reason, notes=notes)


def _uses(tensor: Tensor) -> list[str]:
    """The calls that torch accepts or refuses by the strides, and that these strides allow."""
    shape, uses = list(tensor.shape), [] if any(memory.broadcast_dims(tensor)) else ["add_(1)"]
    merged = ([*shape[:dim], -1, *shape[dim + 2 :]] for dim in range(tensor.dim() - 1))
    for sizes in ([-1], *merged):
        with suppress(RuntimeError):
            tensor.detach().view(sizes)
            uses.append(f"view({', '.join(map(str, sizes))})")
    return uses


def check_offsets(eager: Observation, compiled: Observation) -> Found:
    for name, expected, actual in _tensor_outputs(eager, compiled):
        if expected.numel() and _of_an_input(expected, eager) and _of_an_input(actual, compiled):
            offsets = expected.storage_offset(), actual.storage_offset()
            if offsets[0] != offsets[1]:
                yield _differs("stride", Aspect.OFFSET, name, *offsets)


def check_overruns(eager: Observation, compiled: Observation) -> Found:
    for name, expected, actual in _tensor_outputs(eager, compiled):
        if memory.overruns(actual) and not memory.overruns(expected):
            notes = {
                "bytes_needed": memory.extent(actual) * actual.element_size(),
                "bytes_in_storage": actual.untyped_storage().nbytes(),
            }
            summary = "returns a view that overruns its storage"
            yield Divergence("stride", summary, aspect=Aspect.OVERRUN, where=name, notes=notes)


def check_aliases(eager: Observation, compiled: Observation) -> Found:
    outputs = [output for output in _tensor_outputs(eager, compiled) if output[1].numel()]
    inputs = [
        (name, value, compiled.arguments[name])
        for name, value in eager.arguments.items()
        if isinstance(value, Tensor) and name not in eager.outputs
    ]
    for number, (name, expected, actual) in enumerate(outputs):
        for other, other_expected, other_actual in inputs + outputs[:number]:
            before = memory.shares_storage(expected, other_expected)
            after = memory.shares_storage(actual, other_actual)
            if before != after:
                change = "shares storage" if after else "no longer shares storage"
                found = _differs("alias", Aspect.SHARING, name, before, after)
                summary = f"returns {name}, which {change} with {other}"
                yield replace(found, summary=summary, other=other)
    for name, _, actual in outputs:
        if name in eager.arguments and not memory.shares_storage(actual, compiled.arguments[name]):
            found = _differs("alias", Aspect.SHARING, name, True, False)
            yield replace(found, summary=f"returns a copy of its input {name}", other=name)


def check_input_layouts(eager: Observation, compiled: Observation) -> Found:
    for name, expected in eager.arguments.items():
        if isinstance(expected, Tensor):
            before, after = (
                [list(side.shape), significant_strides(side)]
                for side in (expected, compiled.arguments[name])
            )
            if before != after:
                found = _differs("mutation", Aspect.INPUT_LAYOUT, name, before, after)
                summary = f"leaves input {name} with shape and strides {after}, not {before}"
                yield replace(found, summary=summary)


def check_guards(eager: Observation, compiled: Observation) -> Found:
    size = compiled.guard_bytes

    def trampled(buffer: Tensor) -> int:
        ends = torch.cat([buffer[:size], buffer[len(buffer) - size :]])
        return int((ends != GUARD_VALUE).sum())

    for name, buffer in compiled.buffers.items():
        if (count := trampled(buffer)) and not trampled(eager.buffers[name]):
            summary, notes = f"writes outside the storage of {name}", {"stray_bytes": count}
            yield Divergence(
                "mutation", summary, aspect=Aspect.STRAY_WRITE, where=name, notes=notes
            )


# Each check, with whether a subject that makes a given promise is held to it.
CHECKS: dict[Callable[[Observation, Observation], Found], Callable[[Promise], bool]] = {
    check_shapes: lambda promise: True,
    check_dtypes: lambda promise: True,
    check_strides: lambda promise: promise.strides,
    check_offsets: lambda promise: promise.strides,
    check_overruns: lambda promise: True,
    check_aliases: lambda promise: promise.aliasing,
    check_input_layouts: lambda promise: promise.strides and promise.writes,
    check_guards: lambda promise: promise.writes,
}
