"""Gathering, scattering, and assignment through an index."""

from typing import Any

import torch
from torch import Tensor

from strategies.model.dtypes import kind_of
from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, call, ops
from strategies.model.ops.op import Numerics as N
from strategies.model.ops.pointwise import mask_for
from strategies.model.ops.view import diagonal_options

_REDUCERS = ("sum", "prod", "mean", "amax", "amin")


def _slice(d: Drawer, size: int) -> slice:
    start = d.pick((None, 1, d.between(-size, size)))
    stop = d.pick((None, None, -1, d.between(0, size + 1)))
    return slice(start, stop, d.pick((None, None, 2, 3)))


def _basic_index(d: Drawer, x: Tensor) -> list[Any]:
    """Slices, integers, None and an Ellipsis, as they go between square brackets."""
    count = d.between(min(x.dim(), 1), x.dim())
    from_end = d.chance(0.3)
    index: list[Any] = [...] if from_end or not count else []
    for size in x.shape[x.dim() - count :] if from_end else x.shape[:count]:
        form = d.weighted({"slice": 6, "whole": 3, "integer": 2 if size else 0, "new": 1})
        if form == "integer":
            index.append(d.between(-size, size - 1))
        else:
            if form == "new":
                index.append(None)
            index.append(_slice(d, size) if form == "slice" else slice(None))
    return index


def _indices(d: Drawer, shape: Any, bound: int, recipe: str = "indices") -> Tensor:
    return d.input(shape, torch.int64, recipe, bound)


def _with_size(x: Tensor, dim: int, size: int) -> list[int]:
    shape = list(x.shape)
    shape[dim] = size
    return shape


def _count(d: Drawer) -> int:
    return d.pick((1, 2, 3, 5, 8, 17, 0))


def _some_unique(d: Drawer, bound: int) -> Tensor:
    return _indices(d, [d.between(1, min(bound, 17))], bound, "unique-indices")


def _index_along(d: Drawer, x: Tensor, dim: int) -> Tensor:
    if kind_of(x.dtype) in "fi" and d.chance(0.2):
        return d.apply(d.pick(("argmax", "argmin")), x, dim=dim, keepdim=True)
    return _indices(d, _with_size(x, dim, _count(d)), x.size(dim))


def _gather(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    return call(x, dim, _index_along(d, x, dim))


def _take_along_dim(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    return call(x, _index_along(d, x, dim), dim=dim)


def _index_select(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    dtype = d.pick((torch.int64, torch.int32))
    return call(x, dim, d.input([_count(d)], dtype, "indices", x.size(dim)))


def _scatter(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    if d.chance(0.4):
        return call(x, dim, _index_along(d, x, dim), d.scalar(x))
    # One index along the dimension, spread over the others, never writes an element twice.
    line = _some_unique(d, x.size(dim))
    shape = _with_size(x, dim, len(line))
    thin = [-1 if axis == dim % x.dim() else 1 for axis in range(x.dim())]
    index = d.apply("expand", d.apply("reshape", line, thin), shape)
    return call(x, dim, index, d.tensor(shape, x.dtype))


def _scatter_add(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    index = _index_along(d, x, dim)
    return call(x, dim, index, d.tensor(index.shape, x.dtype))


def _reducing(base: ArgumentStrategy, reducers: tuple[str, ...]) -> ArgumentStrategy:
    return lambda d, x: call(*base(d, x)[0], d.pick(reducers), **d.some(include_self=(False,)))


def _by_reducer(*args: Any, reduce: str = "", **_: Any) -> N:
    exact = {"amax": N.EXACT, "amin": N.EXACT, "sum": N.CONTRACTION}
    return exact.get(reduce or args[-1], N.STATISTIC)


def _by_scatter(*_: Any, reduce: str = "", **__: Any) -> N:
    return N.STATISTIC if reduce else N.EXACT


def _index_source(unique: bool, **options: Any) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        dim = d.dim(x)
        bound = x.size(dim)
        index = _some_unique(d, bound) if unique else _indices(d, [_count(d)], bound)
        source = d.tensor(_with_size(x, dim, len(index)), x.dtype)
        return call(x, dim, index, source, **d.some(**options))

    return arguments


def _index_fill(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    return call(x, dim, _indices(d, [_count(d)], x.size(dim), "signed-indices"), d.scalar(x))


def _tensor_index(d: Drawer, x: Tensor, unique: bool = False) -> list[Any]:
    """An index with a tensor in one or two of its places."""
    index: list[Any] = [slice(None)] * x.dim()
    first, *others = d.dims(x, most=2)
    count = _count(d)
    shape = [count, 2] if d.chance(0.2) else [count]
    if unique:
        index[first] = _some_unique(d, x.size(first))
        shape = list(index[first].shape)
    for dim in others if unique else [first, *others]:
        index[dim] = _indices(d, shape, x.size(dim), "signed-indices")
    return index


def _source_for(d: Drawer, x: Tensor, index: list[Any]) -> Tensor:
    return d.like(x[tuple(index)].detach())


def _setitem(d: Drawer, x: Tensor) -> Arguments:
    form = d.weighted({"basic": 6, "tensor": 2, "mask": 1, "shift": 1}) if x.dim() else "basic"
    if form == "mask":
        return call(x, d.tensor(x.shape, torch.bool), d.scalar(x))
    if form == "shift":
        lead = [slice(None)] * d.between(0, x.dim() - 1)
        target, source = d.shuffled([slice(1, None), slice(None, -1)])
        part = d.apply("getitem", x, *lead, source)
        copy = d.apply("clone", part) if d.chance(0.6) else d.apply("mul", part, d.scalar(x))
        return call(x, *lead, target, copy)
    index = _basic_index(d, x) if form == "basic" else _tensor_index(d, x, unique=True)
    return call(x, *index, d.scalar(x) if d.chance(0.3) else _source_for(d, x, index))


def _index_put(d: Drawer, x: Tensor) -> Arguments:
    accumulate = d.chance(0.5)
    first = _indices(d, [_count(d)], len(x)) if accumulate else _some_unique(d, len(x))
    index = [first]
    if x.dim() > 1 and d.chance(0.4):
        index.append(_indices(d, first.shape, x.size(1), "signed-indices"))
    return call(x, index, _source_for(d, x, index), accumulate=accumulate)


def _put(d: Drawer, x: Tensor) -> Arguments:
    index = _some_unique(d, x.numel())
    return call(x, index, d.tensor(index.shape, x.dtype), **d.some(accumulate=(True,)))


def _accumulating(*args: Any, accumulate: bool = False, **_: Any) -> N:
    return N.CONTRACTION if accumulate or args[-1] is True else N.EXACT


def _select_scatter(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    at = d.between(-x.size(dim), x.size(dim) - 1)
    return call(x, d.tensor(x.select(dim, at).shape, x.dtype), dim, at)


def _slice_scatter(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    cut = _slice(d, x.size(dim))
    source = d.tensor(_with_size(x, dim, len(range(x.size(dim))[cut])), x.dtype)
    return call(x, source, dim=dim, start=cut.start, end=cut.stop, step=cut.step or 1)


def _diagonal_scatter(d: Drawer, x: Tensor) -> Arguments:
    options = diagonal_options(d, x)
    return call(x, d.tensor(x.diagonal(**options).shape, x.dtype), **options)


def _embedding(d: Drawer, x: Tensor) -> Arguments:
    index = _indices(d, d.shape(range(3)), len(x))
    return call(index, x, **d.some(padding_idx=(0, -1)))


def _one_hot(d: Drawer, x: Tensor) -> Arguments:
    classes = d.between(1, 9)
    return call(_indices(d, x.shape, classes), classes)


def _take(d: Drawer, x: Tensor) -> Arguments:
    return call(x, _indices(d, d.shape(range(3)), x.numel(), "signed-indices"))


def _masked_scatter(d: Drawer, x: Tensor) -> Arguments:
    return call(x, mask_for(d, x), d.tensor(x.shape, x.dtype))


def _getitem(d: Drawer, x: Tensor) -> Arguments:
    return call(x, *(_tensor_index(d, x) if x.dim() and d.chance(0.25) else _basic_index(d, x)))


_SOME_RANK = range(1, 7)

INDEXING = [
    Op("operator.setitem", _setitem, weight=9, writes=True, undefined=undefined.assignment,
        written_part=lambda x, *rest: x[*rest[:-1]]),
    Op("operator.getitem", _getitem, weight=14),
    Op("torch.gather", _gather, ranks=_SOME_RANK, weight=2.5),
    Op("torch.take_along_dim", _take_along_dim, ranks=_SOME_RANK, weight=0.7),
    Op("torch.take", _take, weight=0.7),
    Op("torch.index_select", _index_select, ranks=_SOME_RANK, weight=2),
    Op("torch.scatter", _scatter, _by_scatter, ranks=_SOME_RANK, weight=2,
        undefined=undefined.repeated_scatter),
    Op("torch.scatter_add", _scatter_add, N.CONTRACTION, ranks=_SOME_RANK, weight=1.5),
    Op("torch.scatter_reduce", _reducing(_scatter_add, _REDUCERS), _by_reducer, kinds="fib",
        ranks=_SOME_RANK, weight=2),
    Op("torch.index_add", _index_source(False, alpha=(2, -1)), N.CONTRACTION, ranks=_SOME_RANK,
        weight=1.5),
    Op("torch.index_reduce", _reducing(_index_source(False), _REDUCERS[1:]), _by_reducer,
        kinds="fi", ranks=_SOME_RANK, weight=0.7),
    Op("torch.index_copy", _index_source(True), ranks=_SOME_RANK,
        undefined=undefined.repeated_index_copy),
    Op("torch.index_fill", _index_fill, ranks=_SOME_RANK, weight=1.5),
    Op("torch.index_put", _index_put, _accumulating, ranks=_SOME_RANK, weight=2,
        undefined=undefined.repeated_index_put),
    Op("torch.put", _put, _accumulating, weight=0.4, undefined=undefined.repeated_put),
    Op("torch.select_scatter", _select_scatter, ranks=_SOME_RANK, weight=1.5),
    Op("torch.slice_scatter", _slice_scatter, ranks=_SOME_RANK, weight=1.5),
    Op("torch.diagonal_scatter", _diagonal_scatter, ranks=range(2, 7)),
    Op("torch.masked_scatter", _masked_scatter, weight=0.7),
    Op("F.embedding", _embedding, kinds="f", ranks=[2], weight=1.5),
    Op("F.one_hot", _one_hot, kinds="i", weight=0.7),
    Op("Tensor.fill_diagonal_", lambda d, x: call(x, d.scalar(x)), ranks=[2], writes=True,
        weight=0.7),
    # The size of these results depends on values, which the compiler may decline to trace.
    *ops("torch", ["nonzero", "masked_select", "bincount", "unique"], None, data_dependent=True),
    Op("torch.as_strided_scatter", None, reads_storage=True),
    *ops("torch", ["unique_consecutive", "argwhere"], None, data_dependent=True),
    Op("torch.nonzero_static", None),
    Op("torch.embedding", None, rename="torch_embedding"),
    Op("torch.ops.aten.index", lambda d, x: call(x, [_indices(d, [_count(d)], len(x))]),
        ranks=_SOME_RANK, weight=0),
    Op("F.embedding_bag", None, N.STATISTIC),
]  # fmt: skip
