"""Draws sizes as values: arithmetic on symbolic sizes, and sizes and numbers that come of data."""

from typing import Any

import torch
from torch import Tensor

from strategies.generator.draft import Draft
from strategies.generator.regions import Grow, total_of
from strategies.model.ops import OPS
from strategies.model.ops.drawer import Rejected
from strategies.model.program import Ref

_ON_INTEGERS = ("py_add", "py_sub", "py_mul", "py_floordiv", "py_mod", "sym_max", "sym_min")
_LAST_STEPS = (
    ("sym_float", ()),
    ("py_truediv", (2,)),
    ("py_truediv", (4,)),
    ("py_pow", (2,)),
    ("sym_round", (-1,)),
)
# A larger count would make a tensor only to have it rejected.
_MAX_COUNT = 200
_ANY_SIZE = ("neg", "abs", "square", "sign", "clone")


def _number(d: Draft, op: str, *args: Any) -> Ref:
    return Ref(d.add(OPS[op], args, {})[0])


def _worked_on(d: Draft, number: Ref, x: Tensor) -> Ref:
    for _ in range(d.between(1, 3)):
        other = d.size(x, d.dim(x), always=True) if d.chance(0.25) else d.pick((2, 3, 1, 4, -2, 7))
        number = _number(d, d.pick(_ON_INTEGERS), *d.shuffled([number, other]))
    return number


def _as_operand(d: Draft, x: Tensor, number: Ref) -> list[str]:
    if d.chance(0.4):
        op, more = d.pick(_LAST_STEPS)
        number = _number(d, op, number, *more)
        number = _number(d, "sym_round", number, *[1] * d.chance(0.5)) if d.chance(0.25) else number
    return d.add(OPS[d.pick(("mul", "add", "sub", "clamp_min", "full_like"))], [x, number], {})


def _as_size(d: Draft, x: Tensor, number: Ref) -> list[str]:
    if abs(d.values[number.name]) > _MAX_COUNT:
        raise Rejected
    lead = [slice(None)] * d.between(0, x.dim() - 1)
    uses: list[tuple[str, list[Any]]] = [
        ("getitem", [x, *lead, slice(None, number)]),
        ("getitem", [x, *lead, slice(number, None)]),
        ("pad", [x, [0, number]]),
        ("arange", [number]),
        ("new_ones", [x, [number, 2]]),
        ("repeat", [x, [number, *[1] * (x.dim() - 1)]]),
    ]
    op, args = d.pick(uses)
    return d.add(OPS[op], args, {})


def arithmetic(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    if not x.dim():
        raise Rejected
    start = d.size(x, d.dim(x), always=True) if d.chance(0.7) else d.argument(d.between(2, 9))
    number = _worked_on(d, start, x)
    if d.chance(0.15):
        return d.add(OPS["roll"], [x, number, d.dim(x)], {})
    return d.pick((_as_operand, _as_size))(d, x, number)


def _mask(d: Draft, shape: Any) -> Tensor:
    """It comes straight from an input, so that no rounding can change a size."""
    if d.chance(0.5):
        return d.input(shape, torch.bool)
    return d.apply("gt", d.input(shape, torch.float32), 0)


def _used(d: Draft, name: str) -> list[str]:
    """A tensor whose size the compiler cannot know, put through ops that take any size."""
    for _ in range(d.between(0, 2)):
        (after,) = d.add(OPS[d.pick(_ANY_SIZE)], [Ref(name)], {})
        d.values[name], name = None, after
    return [total_of(d, name)] if d.within or d.chance(0.5) else _returned(d, name)


def _returned(d: Draft, name: str) -> list[str]:
    total = total_of(d, name)
    d.unsized.append(name)
    return [total]


def selection(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    form = d.pick(("nonzero", "masked_select", "mask", "rows"))
    if form == "masked_select":
        return _used(d, d.add(OPS[form], [x, _mask(d, d.broadcastable(x.shape))], {})[0])
    mask = _mask(d, x.shape[: 1 if form == "rows" else d.between(1, x.dim())])
    if form == "mask":
        return _used(d, d.add(OPS["getitem"], [x, mask], {})[0])
    (name,) = d.add(OPS["nonzero"], [mask], {})
    if form == "rows":
        (flat,) = d.add(OPS["getitem"], [Ref(name), slice(None), 0], {})
        (rows,) = d.add(OPS["index_select"], [x, 0, Ref(flat)], {})
        d.values[name], d.values[flat], name = None, None, rows
    return _used(d, name)


def item(d: Draft, x: Tensor, grow: Grow) -> list[str]:
    if d.chance(0.5):
        source = d.input([], torch.int64, "indices", 6)
    else:
        source = d.apply("sum", _mask(d, [d.between(1, 6)]))
    number = _number(d, "item", source)
    if not x.dim() or d.chance(0.4):
        return _as_operand(d, x, _worked_on(d, number, x) if d.chance(0.5) else number)
    if d.chance(0.3):
        return d.add(OPS["setitem"], [x, slice(None, number), d.scalar(x)], {})
    return _used(d, _as_size(d, x, number)[0])
