"""The optional parameters of an op, as the installed torch declares them."""

import inspect
import re
from functools import cache
from typing import Any

import torch

from strategies.model.ops.op import Op

# A program names no device, and the generator has other ways to ask for the last three.
_NOT_OF_A_PROGRAM = {
    "device", "layout", "pin_memory", "generator", "non_blocking", "names", "cudnn_enable",
    "_stacklevel", "from", "out", "inplace", "requires_grad",
}  # fmt: skip
# With each of these the caller promises something, or leaves the result open, or makes it sparse.
# Only an op's own entry knows what may be given.
_NEED_KNOWLEDGE = {
    "assume_unique", "sorter", "output_size", "hermitian", "implicit", "scales", "scales_d",
    "scales_h", "scales_w", "sorted", "training", "driver", "sparse", "sparse_grad",
}  # fmt: skip


def _type_of(parameter: inspect.Parameter) -> str:
    """A default of None says nothing, but the annotation may."""
    named = re.search(r"\b(Tensor|bool|int|float|str)\b", str(parameter.annotation))
    return named[0] if named and parameter.default is None else type(parameter.default).__name__


@cache
def _declared(function: Any) -> dict[str, str]:
    if inspect.isfunction(function):
        optional = (p for p in inspect.signature(function).parameters.values())
        return {p.name: _type_of(p) for p in optional if p.default is not p.empty}
    name = getattr(function, "__name__", "").partition(".")[0]
    packet = function if hasattr(function, "overloads") else getattr(torch.ops.aten, name, None)
    schemas = [getattr(packet, each)._schema for each in packet.overloads()] if packet else []
    arguments = (each for schema in schemas for each in schema.arguments)
    return {
        each.name: re.sub(r"^Optional\[(.*)\]$", r"\1", str(each.real_type))
        for each in arguments
        if each.has_default_value()
    }


def optional_parameters(op: Op) -> dict[str, str]:
    """The type of each by name, in the words of ATen's schema, or else that of Python's default."""
    declared = {} if op.construct else _declared(op.function)
    return {
        name: kind
        for name, kind in declared.items()
        if name not in _NOT_OF_A_PROGRAM | _NEED_KNOWLEDGE
    }
