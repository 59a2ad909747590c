"""Reductions, every form of norm, and scans."""

from typing import Any

import torch
from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, alone, along_dim, call, ops
from strategies.model.ops.op import Numerics as N

_ORDERS = (2, 1, 0, torch.inf, -torch.inf, 3, 0.5, -1, -2)


def _over_dims(d: Drawer, x: Tensor) -> dict[str, Any]:
    form = d.weighted({"one": 55, "all": 20, "several": 22, "empty": 3})
    if form == "all":
        return {}
    dim = d.dim(x) if form == "one" else d.dims(x) if form == "several" else []
    return {"dim": dim, **d.some(keepdim=(True,))}


def _over_one_dim(d: Drawer, x: Tensor) -> dict[str, Any]:
    return {} if d.chance(0.3) else {"dim": d.dim(x), **d.some(keepdim=(True,))}


def _into_dtype(d: Drawer, kinds: str = "fib") -> dict[str, Any]:
    return {"dtype": d.dtype(kinds)} if d.chance(d.cast_share) else {}


def _reduce(d: Drawer, x: Tensor) -> Arguments:
    return call(x, **_over_dims(d, x))


def _reduce_one(d: Drawer, x: Tensor) -> Arguments:
    return call(x, **_over_one_dim(d, x))


def _sum(d: Drawer, x: Tensor) -> Arguments:
    return call(x, **_over_dims(d, x), **_into_dtype(d))


def _prod(d: Drawer, x: Tensor) -> Arguments:
    return call(x, **_over_one_dim(d, x), **_into_dtype(d))


def _spread(d: Drawer, x: Tensor) -> Arguments:
    return call(x, **_over_dims(d, x), **d.some(correction=(0, 2, 0.5)))


def _norm(order: str, *named: str) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        which = d.some(0.6, **{order: _ORDERS + named})
        return call(x, **which, **_over_dims(d, x), **_into_dtype(d, "f"))

    return arguments


def _matrix_norm(d: Drawer, x: Tensor) -> Arguments:
    options = d.some(0.6, ord=("fro", 1, -1, torch.inf, -torch.inf), keepdim=(True,))
    return call(x, dim=d.dims(x, 2, 2), **options)


def _scan(d: Drawer, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **_into_dtype(d, "fi"))


def _diff(d: Drawer, x: Tensor) -> Arguments:
    return call(x, dim=d.dim(x), **d.some(n=(2, 0)))


def _with_dims(d: Drawer, x: Tensor) -> Arguments:
    return call(x, dim=d.dims(x), **d.some(keepdim=(True,)))


def _quantile(d: Drawer, x: Tensor) -> Arguments:
    ways = d.some(interpolation=("lower", "higher", "midpoint"))
    return call(x, d.pick((0.5, 0.0, 1.0, 0.25)), **_over_one_dim(d, x), **ways)


_SOME_RANK = range(1, 7)

REDUCTIONS = [
    Op("torch.sum", _sum, N.SUM, weight=8, undefined=undefined.cast_terms),
    Op("torch.nansum", _sum, N.SUM, kinds="fib", undefined=undefined.cast_terms, built_on="sum"),
    Op("torch.mean", _sum, N.MEAN, kinds="fc", weight=4),
    Op("torch.nanmean", _reduce, N.MEAN, kinds="f", weight=0.5, built_on="mean"),
    Op("torch.prod", _prod, N.PRODUCT, weight=2, undefined=undefined.cast_terms),
    Op("torch.amax", _reduce, kinds="fib", weight=2),
    Op("torch.amin", _reduce, kinds="fib", weight=2, built_on="amax"),
    Op("torch.max", _reduce_one, kinds="fib", weight=2.5),
    Op("torch.min", _reduce_one, kinds="fib", weight=2.5, built_on="max", plainer=["amin"]),
    Op("torch.argmax", _reduce_one, kinds="fib", weight=2.5),
    Op("torch.argmin", _reduce_one, kinds="fib", weight=2.5, built_on="argmax"),
    Op("torch.aminmax", _reduce_one, kinds="fib", plainer=["amin"]),
    Op("torch.any", _reduce, weight=1.5),
    Op("torch.all", _reduce, weight=1.5, built_on="any"),
    Op("torch.count_nonzero", lambda d, x: call(x, **d.some(0.7, dim=[d.dims(x)]))),
    Op("torch.var", _spread, N.STATISTIC, kinds="f", weight=1.2),
    Op("torch.std", _spread, N.STATISTIC, kinds="f", weight=1.2, built_on="var"),
    Op("torch.var_mean", _spread, N.STATISTIC, kinds="f", weight=1.2),
    Op("torch.std_mean", _spread, N.STATISTIC, kinds="f", weight=1.2, built_on="var_mean"),
    Op("torch.logsumexp", _with_dims, N.STATISTIC, kinds="fi"),
    Op("torch.norm", _norm("p", "fro"), N.STATISTIC, kinds="fc", weight=3, built_on="vector_norm",
        renamed_keywords={"p": "ord"}),
    Op("torch.linalg.vector_norm", _norm("ord"), N.STATISTIC, kinds="fc", weight=3),
    Op("torch.linalg.norm", _norm("ord", "fro"), N.STATISTIC, kinds="fc",
        forbids=undefined.singular_values, rename="linalg_norm", built_on="vector_norm"),
    Op("torch.linalg.matrix_norm", _matrix_norm, N.STATISTIC, kinds="fc", ranks=range(2, 7),
        forbids=undefined.matrix_singular_values, built_on="vector_norm"),
    Op("torch.dist", lambda d, x: call(x, d.like(x), **d.some(p=_ORDERS)), N.STATISTIC, kinds="f",
        weight=0.5),
    Op("torch.trace", alone, N.SUM, ranks=[2], weight=0.7),
    Op("torch.trapezoid", along_dim, N.STATISTIC, kinds="fi", ranks=_SOME_RANK, weight=0.3,
        aliases=["trapz"]),
    Op("Tensor.sum_to_size", lambda d, x: call(x, d.broadcastable(x.shape)), N.SUM, weight=0.4),
    *ops("torch", ["quantile", "nanquantile"], _quantile, N.STATISTIC, kinds="f", weight=0,
        ranks_elements=True),
    *ops("torch", ["cov", "corrcoef"], None, N.STATISTIC),
]  # fmt: skip

SCANS = [
    Op("torch.cumsum", _scan, N.SUM, weight=4, undefined=undefined.cast_terms),
    Op("torch.cumprod", _scan, N.PRODUCT, weight=2, undefined=undefined.cast_terms),
    Op("torch.cummax", along_dim, kinds="fib"),
    Op("torch.cummin", along_dim, kinds="fib", built_on="cummax"),
    Op("torch.logcumsumexp", along_dim, N.STATISTIC, kinds="f"),
    Op("torch.diff", _diff, N.STATISTIC, ranks=_SOME_RANK),
    Op("torch.cumulative_trapezoid", along_dim, N.STATISTIC, kinds="fi", ranks=_SOME_RANK,
        weight=0.3),
    Op("torch.gradient", along_dim, N.STATISTIC, kinds="f", ranks=_SOME_RANK, weight=0),
]  # fmt: skip
