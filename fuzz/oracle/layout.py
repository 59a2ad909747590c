"""The checks that need no arithmetic: shape, dtype, strides, sharing and guard bytes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

import torch
from torch import Tensor

from fuzz import torch_private
from fuzz.observation import GUARD_VALUE, Observation
from fuzz.verdict import BUG, MINOR, STRICT, Divergence, Promise
from strategies import memory
from strategies.dtypes import name_of

Found = Iterator[Divergence]


def _differs(
    kind: str,
    what: str,
    where: str,
    eager: Any,
    compiled: Any,
    severity: str = BUG,
    reason: str = "",
) -> Divergence:
    summary = f"returns {what} {compiled} where eager returns {eager}"
    details = {"where": where, "eager": eager, "compiled": compiled}
    return Divergence(kind, summary, details, severity, reason)


def _tensor_outputs(
    eager: Observation, compiled: Observation
) -> Iterator[tuple[str, Tensor, Tensor]]:
    """The outputs that are tensors of one shape on both sides."""
    for name, expected in eager.outputs.items():
        actual = compiled.outputs[name]
        if isinstance(expected, Tensor) and isinstance(actual, Tensor):
            if expected.shape == actual.shape:
                yield name, expected, actual


def overruns(tensor: Tensor) -> bool:
    return memory.extent(tensor) * tensor.element_size() > tensor.untyped_storage().nbytes()


def check_shapes(eager: Observation, compiled: Observation) -> Found:
    def shape(value: Any) -> Any:
        return list(value.shape) if isinstance(value, Tensor) else type(value).__name__

    for name, expected in eager.outputs.items():
        if shape(expected) != shape(compiled.outputs[name]):
            yield _differs("shape", "shape", name, shape(expected), shape(compiled.outputs[name]))


def check_dtypes(eager: Observation, compiled: Observation) -> Found:
    for name, expected, actual in _tensor_outputs(eager, compiled):
        if expected.dtype != actual.dtype:
            yield _differs("dtype", "dtype", name, name_of(expected.dtype), name_of(actual.dtype))
        elif expected.device != actual.device:
            yield _differs("dtype", "device", name, str(expected.device), str(actual.device))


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
            rating = STRICT, "strides that address nothing"
        elif (
            torch_private.is_view(expected)
            and not _of_an_input(expected, eager)
            and _same_order(expected, actual)
        ):
            rating = MINOR, "gaps in a view of an intermediate"
        else:
            rating = BUG, ""
        strides = list(expected.stride()), list(actual.stride())
        yield _differs("stride", "strides", name, *strides, *rating)


def check_offsets(eager: Observation, compiled: Observation) -> Found:
    for name, expected, actual in _tensor_outputs(eager, compiled):
        if expected.numel() and _of_an_input(expected, eager) and _of_an_input(actual, compiled):
            offsets = expected.storage_offset(), actual.storage_offset()
            if offsets[0] != offsets[1]:
                yield _differs("stride", "offset", name, *offsets)


def check_overruns(eager: Observation, compiled: Observation) -> Found:
    for name, expected, actual in _tensor_outputs(eager, compiled):
        if overruns(actual) and not overruns(expected):
            needs = memory.extent(actual) * actual.element_size()
            has = actual.untyped_storage().nbytes()
            details = {"where": name, "bytes_needed": needs, "bytes_in_storage": has}
            yield Divergence("stride", "returns a view that overruns its storage", details)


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
                details = {"where": name, "with": other, "eager": before, "compiled": after}
                yield Divergence("alias", f"returns {name}, which {change} with {other}", details)
    for name, _, actual in outputs:
        if name in eager.arguments and not memory.shares_storage(actual, compiled.arguments[name]):
            details = {"where": name, "with": name, "eager": True, "compiled": False}
            yield Divergence("alias", f"returns a copy of its input {name}", details)


def check_input_layouts(eager: Observation, compiled: Observation) -> Found:
    for name, expected in eager.arguments.items():
        if isinstance(expected, Tensor):
            before, after = (
                [list(side.shape), significant_strides(side)]
                for side in (expected, compiled.arguments[name])
            )
            if before != after:
                details = {"where": name, "eager": before, "compiled": after}
                summary = f"leaves input {name} with shape and strides {after}, not {before}"
                yield Divergence("mutation", summary, details)


def check_guards(eager: Observation, compiled: Observation) -> Found:
    size = compiled.guard_bytes

    def trampled(buffer: Tensor) -> int:
        ends = torch.cat([buffer[:size], buffer[len(buffer) - size :]])
        return int((ends != GUARD_VALUE).sum())

    for name, buffer in compiled.buffers.items():
        if (count := trampled(buffer)) and not trampled(eager.buffers[name]):
            details = {"where": name, "stray_bytes": count}
            yield Divergence("mutation", f"writes outside the storage of {name}", details)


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
