"""Reductions, every form of norm, and scans."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from strategies import undefined
from strategies.dtypes import draw_dtype
from strategies.ops.op import Arguments, ArgumentStrategy, alone, along_dim, call, ops
from strategies.ops.op import Numerics as N
from strategies.shapes import draw_broadcastable

if TYPE_CHECKING:
    from strategies.draft import Draft


_ORDERS = (2, 1, 0, torch.inf, -torch.inf, 3, 0.5, -1, -2)


def _over_dims(d: Draft, x: Tensor) -> dict[str, Any]:
    form = d.weighted({"one": 55, "all": 20, "several": 22, "empty": 3})
    if form == "all":
        return {}
    dim = d.dim(x) if form == "one" else d.dims(x) if form == "several" else []
    return {"dim": dim, **d.some(keepdim=(True,))}


def _over_one_dim(d: Draft, x: Tensor) -> dict[str, Any]:
    return {} if d.chance(0.3) else {"dim": d.dim(x), **d.some(keepdim=(True,))}


def _into_dtype(d: Draft, kinds: str = "fib") -> dict[str, Any]:
    return {"dtype": draw_dtype(d, kinds)} if d.chance(d.theme.conversions) else {}


def _reduce(d: Draft, x: Tensor) -> Arguments:
    return call(x, **_over_dims(d, x))


def _reduce_one(d: Draft, x: Tensor) -> Arguments:
    return call(x, **_over_one_dim(d, x))


def _sum(d: Draft, x: Tensor) -> Arguments:
    return call(x, **_over_dims(d, x), **_into_dtype(d))


def _prod(d: Draft, x: Tensor) -> Arguments:
    return call(x, **_over_one_dim(d, x), **_into_dtype(d))


def _spread(d: Draft, x: Tensor) -> Arguments:
    return call(x, **_over_dims(d, x), **d.some(correction=(0, 2, 0.5)))


def _norm(order: str, *named: str) -> ArgumentStrategy:
    def arguments(d: Draft, x: Tensor) -> Arguments:
        which = d.some(0.6, **{order: _ORDERS + named})
        return call(x, **which, **_over_dims(d, x), **_into_dtype(d, "f"))

    return arguments


def _matrix_norm(d: Draft, x: Tensor) -> Arguments:
    options = d.some(0.6, ord=("fro", 1, -1, torch.inf, -torch.inf), keepdim=(True,))
    return call(x, dim=d.dims(x, 2, 2), **options)


def _scan(d: Draft, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **_into_dtype(d, "fi"))


def _diff(d: Draft, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(n=(2, 0)))


def _with_dims(d: Draft, x: Tensor) -> Arguments:
    return call(x, dim=d.dims(x), **d.some(keepdim=(True,)))


_SOME_RANK = range(1, 7)

REDUCTIONS = [
    *ops("torch", "sum", _sum, N.SUM, weight=8, undefined=undefined.cast_terms),
    *ops("torch", "nansum", _sum, N.SUM, kinds="fib", undefined=undefined.cast_terms),
    *ops("torch", "mean", _sum, N.MEAN, kinds="fc", weight=4),
    *ops("torch", "nanmean", _reduce, N.MEAN, kinds="f", weight=0.5),
    *ops("torch", "prod", _prod, N.PRODUCT, weight=2, undefined=undefined.cast_terms),
    *ops("torch", "amax amin", _reduce, kinds="fib", weight=2),
    *ops("torch", "max min argmax argmin", _reduce_one, kinds="fib", weight=2.5),
    *ops("torch", "aminmax", _reduce_one, kinds="fib"),
    *ops("torch", "any all", _reduce, weight=1.5),
    *ops("torch", "count_nonzero", lambda d, x: call(x, **d.some(0.7, dim=[d.dims(x)]))),
    *ops("torch", "var std var_mean std_mean", _spread, N.STATISTIC, kinds="f", weight=1.2),
    *ops("torch", "logsumexp", _with_dims, N.STATISTIC, kinds="fi"),
    *ops("torch", "norm", _norm("p", "fro"), N.STATISTIC, kinds="fc", weight=3),
    *ops("torch.linalg", "vector_norm", _norm("ord"), N.STATISTIC, kinds="fc", weight=3),
    *ops("torch.linalg", "linalg_norm=norm", _norm("ord", "fro"), N.STATISTIC, kinds="fc",
         forbids=undefined.singular_values),
    *ops("torch.linalg", "matrix_norm", _matrix_norm, N.STATISTIC, kinds="fc", ranks=range(2, 7),
         forbids=undefined.matrix_singular_values),
    *ops("torch", "dist", lambda d, x: call(x, d.like(x), **d.some(p=_ORDERS)), N.STATISTIC,
         kinds="f", weight=0.5),
    *ops("torch", "trace", alone, N.SUM, ranks=[2], weight=0.7),
    *ops("torch", "trapezoid", along_dim, N.STATISTIC, kinds="fi", ranks=_SOME_RANK, weight=0.3),
    *ops("Tensor", "sum_to_size", lambda d, x: call(x, draw_broadcastable(d, x.shape)), N.SUM,
         weight=0.4),
    *ops("torch", "quantile nanquantile cov corrcoef", None, N.STATISTIC),
]  # fmt: skip

SCANS = [
    *ops("torch", "cumsum", _scan, N.SUM, weight=4, undefined=undefined.cast_terms),
    *ops("torch", "cumprod", _scan, N.PRODUCT, weight=2, undefined=undefined.cast_terms),
    *ops("torch", "cummax cummin", along_dim, kinds="fib"),
    *ops("torch", "logcumsumexp", along_dim, N.STATISTIC, kinds="f"),
    *ops("torch", "diff", _diff, N.STATISTIC, ranks=_SOME_RANK),
    *ops("torch", "cumulative_trapezoid", along_dim, N.STATISTIC, kinds="fi", ranks=_SOME_RANK,
         weight=0.3),
    *ops("torch", "gradient", None, N.STATISTIC),
    *ops("torch.fft", "fft ifft rfft irfft fft2 ifft2 rfft2 irfft2 fftn ifftn rfftn irfftn", None,
         N.STATISTIC),
]  # fmt: skip
