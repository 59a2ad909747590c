"""Sorting, selecting by rank, and searching."""

from collections.abc import Callable
from functools import partial
from typing import Any

from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, alone, along_dim, call, ops
from strategies.model.ops.op import Numerics as N


def _sort(d: Drawer, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(0.6, stable=(True,)), **d.some(descending=(True,)))


def _ranked(least: int, **options: Any) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        dim = d.dim(x)
        size = x.size(dim) if x.dim() else 1
        return call(x, d.between(least, size), dim=dim, **d.some(**options))

    return arguments


def _median(d: Drawer, x: Tensor) -> Arguments:
    return call(x) if d.chance(0.3) else call(x, dim=d.dim(x), **d.some(keepdim=(True,)))


def _search(boundaries_first: bool) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        boundaries = d.input([d.between(0, 9)], x.dtype, "ascending")
        operands = (boundaries, x) if boundaries_first else (x, boundaries)
        return call(*operands, **d.some(right=(True,), out_int32=(True,)))

    return arguments


def _isin(d: Drawer, x: Tensor) -> Arguments:
    """A long list of candidates is sorted, and a short one is compared in full."""
    count = d.pick([d.between(0, 5), d.between(16, 40)])
    return call(x, d.tensor([count], x.dtype), **d.some(invert=(True,)))


def _dim_at(position: int, default: int | None = -1) -> Callable[..., int | None]:
    return lambda *args, dim=default, **_: args[position] if len(args) > position else dim


SORTS = [
    *ops("torch", ["sort", "argsort"], _sort, kinds="fib", weight=2, undefined=undefined.sort_ties,
        index_dim=_dim_at(1), ranks_elements=True),
    Op("torch.msort", alone, kinds="fi", weight=0.3, ranks_elements=True),
    Op("torch.topk", _ranked(0, largest=(False,)), kinds="fi", weight=2,
        undefined=undefined.topk_ties, index_dim=_dim_at(2), ranks_elements=True),
    Op("torch.kthvalue", _ranked(1, keepdim=(True,)), kinds="fi", weight=0.5,
        undefined=undefined.kthvalue_ties, index_dim=_dim_at(2), ranks_elements=True),
    Op("torch.median", _median, kinds="fi", weight=0.7, undefined=undefined.median_ties,
        index_dim=_dim_at(1, default=None), ranks_elements=True),
    Op("torch.searchsorted", _search(True), kinds="fi", forbids=partial(undefined.unordered, 0)),
    Op("torch.bucketize", _search(False), kinds="fi", forbids=partial(undefined.unordered, 1)),
    Op("torch.isin", _isin, N.EQUALITY, kinds="fi", weight=0.7),
    # Any of the elements that hold the most common value may be named.
    Op("torch.mode", along_dim, kinds="fi", weight=0, undefined=undefined.everything,
        ranks_elements=True),
    Op("torch.histc", None),
]  # fmt: skip
