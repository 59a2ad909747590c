"""Products of matrices and vectors."""

from typing import Any

import torch
from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, call, ops
from strategies.model.ops.op import Numerics as N


def _width(d: Drawer) -> int:
    return d.pick((1, 2, 3, 4, 8, 9, 17, 1, 0))


def _right(d: Drawer, x: Tensor) -> Tensor:
    """The right factor for `x`, with the same batch."""
    return d.tensor([*x.shape[:-2], x.size(-1), _width(d)], x.dtype)


def _matmul(d: Drawer, x: Tensor) -> Arguments:
    form = d.pick(("batched", "matrix", "vector", "left"))
    if form == "left":
        inner = x.size(-2 if x.dim() > 1 else 0)
        return call(d.tensor([*x.shape[:-2], _width(d), inner], x.dtype), x)
    batch = d.broadcastable(x.shape[:-2]) if form == "batched" else ()
    columns = [] if form == "vector" else [_width(d)]
    return call(x, d.tensor([*batch, x.size(-1), *columns], x.dtype))


def _scales(d: Drawer) -> dict[str, Any]:
    return d.some(0.3, beta=(0, 2, -1), alpha=(2, 0, -1))


def _added(keep_batch: bool) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        right = _right(d, x)
        shape = [*x.shape[: -2 if keep_batch else 0], x.size(-2), right.size(-1)]
        return call(d.tensor(d.broadcastable(shape), x.dtype), x, right, **_scales(d))

    return arguments


def _row(d: Drawer, x: Tensor) -> Tensor:
    return d.tensor([x.size(-1)], x.dtype)


def _addmv(d: Drawer, x: Tensor) -> Arguments:
    return call(d.tensor([len(x)], x.dtype), x, _row(d, x), **_scales(d))


def _addr(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.tensor([len(x)], x.dtype), _row(d, x), **_scales(d))


def _linear(d: Drawer, x: Tensor) -> Arguments:
    width = _width(d)
    bias = [d.tensor([width], x.dtype)] if d.chance(0.6) else []
    return call(x, d.tensor([width, x.size(-1)], x.dtype), *bias)


def _bilinear(d: Drawer, x: Tensor) -> Arguments:
    width = d.between(1, 4)
    other = d.tensor([*x.shape[:-1], width], x.dtype)
    return call(x, other, d.tensor([d.between(1, 3), x.size(-1), width], x.dtype))


def _einsum(d: Drawer, x: Tensor) -> Arguments:
    letters = "abcdef"[: x.dim()]
    shared = d.shuffled(range(x.dim()))[: d.between(1, x.dim())]
    other = d.tensor([x.size(dim) for dim in shared] + [_width(d)], x.dtype)
    kept = [letter for letter in d.shuffled(letters + "z") if d.chance(0.6)]
    return call(f"{letters},{''.join(letters[dim] for dim in shared)}z->{''.join(kept)}", x, other)


def _tensordot(d: Drawer, x: Tensor) -> Arguments:
    count = d.between(1, x.dim())
    return call(x, d.tensor([*x.shape[-count:], _width(d)], x.dtype), dims=count)


def _small_factor(rank: int) -> ArgumentStrategy:
    return lambda d, x: call(x, d.tensor([d.between(1, 4) for _ in range(rank)], x.dtype))


def _cross(d: Drawer, x: Tensor) -> Arguments:
    dim = d.pick([dim for dim, size in enumerate(x.shape) if size == 3])
    return call(x, d.tensor(x.shape, x.dtype), dim=dim)


def _bytes(d: Drawer, x: Tensor) -> Arguments:
    left = d.apply("to", x, torch.int8)
    return call(left, _right(d, left))


def _three(d: Drawer, x: Tensor) -> Arguments:
    second = _right(d, x)
    return call([x, second, _right(d, second)])


_SOME_RANK = range(1, 7)
_COMMON: dict[str, Any] = {"numerics": N.CONTRACTION, "kinds": "fi"}

PRODUCTS = [
    Op("torch.matmul", _matmul, ranks=_SOME_RANK, weight=5, **_COMMON),
    Op("torch.mm", lambda d, x: call(x, _right(d, x)), ranks=[2], weight=3, **_COMMON),
    Op("torch.bmm", lambda d, x: call(x, _right(d, x)), ranks=[3], weight=3, **_COMMON),
    Op("torch.addmm", _added(True), ranks=[2], weight=3, **_COMMON),
    Op("torch.baddbmm", _added(True), ranks=[3], weight=2, **_COMMON),
    Op("torch.addbmm", _added(False), ranks=[3], weight=0.5, **_COMMON),
    Op("torch.mv", lambda d, x: call(x, _row(d, x)), ranks=[2], **_COMMON),
    Op("torch.addmv", _addmv, ranks=[2], **_COMMON),
    Op("torch.addr", _addr, ranks=[2], **_COMMON),
    *ops("torch", ["dot", "vdot"], lambda d, x: call(x, _row(d, x)), ranks=[1], **_COMMON),
    Op("torch.inner", lambda d, x: call(x, _row(d, x)), ranks=_SOME_RANK, weight=0.4, **_COMMON),
    Op("torch.outer", _small_factor(1), ranks=[1], aliases=["ger"], **_COMMON),
    Op("torch.kron", _small_factor(2), weight=0.4, **_COMMON),
    Op("torch.einsum", _einsum, ranks=_SOME_RANK, undefined=undefined.factored_infinity, **_COMMON),
    Op("torch.tensordot", _tensordot, ranks=_SOME_RANK, weight=0.5, **_COMMON),
    Op("torch.linalg.vecdot", lambda d, x: call(x, d.like(x), dim=d.dim(x)), ranks=_SOME_RANK,
        weight=0.4, **_COMMON),
    Op("F.linear", _linear, ranks=_SOME_RANK, weight=2, compiled_as=["_linear_pointwise"],
        **_COMMON),
    Op("F.bilinear", _bilinear, ranks=_SOME_RANK, weight=0.3, **_COMMON),
    Op("torch.linalg.cross", _cross, N.STATISTIC, kinds="fi", ranks=_SOME_RANK),
    Op("torch._int_mm", _bytes, N.CONTRACTION, kinds="i", ranks=[2], weight=0),
    Op("torch.cross", None, N.STATISTIC, rename="torch_cross"),
    Op("torch.linalg.multi_dot", _three, N.CONTRACTION, kinds="f", ranks=[2], weight=0),
]  # fmt: skip
