"""Sorting, selecting by rank, and searching."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from torch import Tensor

from strategies import undefined
from strategies.ops.op import Arguments, ArgumentStrategy, alone, call, ops
from strategies.ops.op import Numerics as N

if TYPE_CHECKING:
    from strategies.draft import Draft


def _sort(d: Draft, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(0.6, stable=(True,)), **d.some(descending=(True,)))


def _ranked(least: int, **options: Any) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
        dim = d.dim(x)
        size = x.size(dim) if x.dim() else 1
        return call(x, d.between(least, size), dim=dim, **d.some(**options))

    return arguments


def _median(d: Draft, x: Tensor) -> Arguments:
    return call(x) if d.chance(0.3) else call(x, dim=d.dim(x), **d.some(keepdim=(True,)))


def _search(boundaries_first: bool) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
        boundaries = d.input([d.between(0, 9)], x.dtype, "ascending")
        operands = (boundaries, x) if boundaries_first else (x, boundaries)
        return call(*operands, **d.some(right=(True,), out_int32=(True,)))

    return arguments


def _isin(d: Draft, x: Tensor) -> Arguments:
    return call(x, d.tensor([d.between(0, 5)], x.dtype), **d.some(invert=(True,)))


SORTS = [
    *ops("torch", "sort argsort", _sort, kinds="fib", weight=2, undefined=undefined.sort_ties),
    *ops("torch", "msort", alone, kinds="fi", weight=0.3),
    *ops("torch", "topk", _ranked(0, largest=(False,)), kinds="fi", weight=2,
         undefined=undefined.topk_ties),
    *ops("torch", "kthvalue", _ranked(1, keepdim=(True,)), kinds="fi", weight=0.5,
         undefined=undefined.kthvalue_ties),
    *ops("torch", "median", _median, kinds="fi", weight=0.7, undefined=undefined.median_ties),
    *ops("torch", "searchsorted", _search(True), kinds="fi"),
    *ops("torch", "bucketize", _search(False), kinds="fi"),
    *ops("torch", "isin", _isin, N.EQUALITY, kinds="fi", weight=0.7),
    *ops("torch", "histc", None),
]  # fmt: skip
