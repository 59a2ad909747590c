"""Draws a value for any optional parameter that torch declares, knowing only its type."""

import re
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from strategies.generator.draft import Draft
from strategies.model.ops import Op
from strategies.model.ops.drawer import Rejected
from strategies.model.ops.schemas import optional_parameters

Drawer = Callable[[Draft, Op, Tensor], Any]


def _operand(d: Draft, op: Op, x: Tensor) -> Tensor:
    """Like the first, or with an element for each along one of its dimensions, as weights have."""
    shape = [d.pick(x.shape)] if x.dim() and d.chance(0.5) else x.shape
    return d.input(shape, x.dtype, "positive")


def _word(d: Draft, op: Op, x: Tensor) -> str:
    """The choices of a string are quoted in its function's documentation."""
    return d.pick(sorted(set(re.findall(r"['\"]([a-zA-Z_-]+)['\"]", op.function.__doc__ or ""))))


def _from(*values: Any) -> Drawer:
    return lambda d, op, x: d.pick(values)


_BY_TYPE: dict[str, Drawer] = {
    "bool": _from(True, False),
    "int": _from(2, 1, 0, -1, 3),
    "float": _from(0.5, 2.0, 0.125, 0.0, 1.0),
    "number": _from(2, 0.5, -1, 0, 1.5),
    "ScalarType": lambda d, op, x: d.dtype("fib"),
    "MemoryFormat": _from(torch.contiguous_format, torch.channels_last),
    "Tensor": _operand,
    "str": _word,
}
# A default of None says nothing of the type.
_IF_UNKNOWN = ("Tensor", "bool", "float", "int")


def declared_keyword(d: Draft, op: Op, x: Tensor) -> dict[str, Any]:
    """Eager will refuse many of these."""
    name, kind = d.pick([*optional_parameters(op).items()])
    if not (drawer := _BY_TYPE.get(d.pick(_IF_UNKNOWN) if kind == "NoneType" else kind)):
        raise Rejected
    return {name: drawer(d, op, x)}
