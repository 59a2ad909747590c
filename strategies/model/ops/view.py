"""Views and bitcasts, and the copies that only move elements about."""

from typing import Any

import torch
from torch import Tensor

from strategies.model import memory
from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer, Rejected
from strategies.model.ops.op import Arguments, Op, alone, along_dim, call, ops, with_options
from strategies.model.ops.pointwise import memory_formats


def _factors(d: Drawer, count: int, parts: int) -> list[int]:
    sizes = []
    for _ in range(parts - 1):
        sizes.append(d.pick([n for n in range(1, 65) if count % n == 0]))
        count //= sizes[-1]
    return d.shuffled([*sizes, count])


def _reshape(d: Drawer, x: Tensor) -> Arguments:
    if x.dim() > 1 and x.numel() and d.chance(0.3):
        return call(x, d.shuffled([d.size(x, d.dim(x)), -1]))
    shape = _factors(d, x.numel(), d.between(1, 4))
    if x.numel() and d.chance(0.4):
        shape[d.between(0, len(shape) - 1)] = -1
    return call(x, shape)


def _view(d: Drawer, x: Tensor) -> Arguments:
    if not d.chance(0.4):
        return _reshape(d, x)
    return call(x, d.dtype_as_wide_as(x) if d.chance(0.7) else d.dtype("fi"))


def _expand(d: Drawer, x: Tensor) -> Arguments:
    sizes = [d.between(2, 5) if size == 1 else d.size(x, dim) for dim, size in enumerate(x.shape)]
    leading = d.between(1, 4)
    return call(x, [leading, *sizes] if 1 not in x.shape or d.chance(0.3) else sizes)


def _narrow(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    start = d.between(0, x.size(dim))
    return call(x, dim, start, d.between(0, x.size(dim) - start))


def _select(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    return call(x, dim, d.between(-x.size(dim), x.size(dim) - 1))


def _unfold(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    return call(x, dim, d.between(1, min(x.size(dim), 5)), d.between(1, 5))


def diagonal_options(d: Drawer, x: Tensor) -> dict[str, Any]:
    first, second = d.dims(x, 2, 2)
    return {"dim1": first, "dim2": second, **d.some(0.5, offset=(1, -1, 2, -3))}


def _as_strided(d: Drawer, x: Tensor) -> Arguments:
    # Beyond its own elements, what lies in a tensor's storage is the compiler's business.
    if not memory.is_dense(x) or not x.numel():
        raise Rejected
    room, sizes, strides = x.numel() - 1, [], []
    for _ in range(d.between(1, 3)):
        strides.append(d.between(0, min(room, 7)))
        sizes.append(d.between(1, min(room // max(strides[-1], 1) + 1, 9)))
        room -= (sizes[-1] - 1) * strides[-1]
    offset = [x.storage_offset() + d.between(0, room)] if d.chance(0.3) else []
    return call(x, sizes, strides, *offset)


def _flatten(d: Drawer, x: Tensor) -> Arguments:
    start = d.between(0, max(x.dim() - 1, 0))
    return call(x, start, d.between(start, max(x.dim() - 1, 0))) if d.chance(0.6) else call(x)


def _unflatten(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    return call(x, dim, _factors(d, x.size(dim), 2))


def _split(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    first = d.between(0, x.size(dim))
    sections = [first, x.size(dim) - first] if d.chance(0.5) else max(first, x.size(dim) // 3, 1)
    return call(x, sections, dim=dim)


def _by_sizes(d: Drawer, x: Tensor) -> Arguments:
    dim, parts = d.dim(x), d.between(2, 3)
    if x.size(dim) % parts == 0 and d.chance(0.6):
        return call(x, [x.size(dim) // parts] * parts, dim)
    first = d.between(0, x.size(dim))
    return call(x, [first, x.size(dim) - first], dim)


def _slice(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    ends = (d.between(-x.size(dim) - 1, x.size(dim) + 1) for _ in range(2))
    return call(x, dim, *ends, d.pick((1, 1, 2, 3)))


def _in_parts(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.between(1, 3), dim=d.dim(x))


def _two_dims(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.dim(x), d.dim(x))


def _memory_format(d: Drawer, x: Tensor) -> Arguments:
    return call(x, **d.some(0.5, memory_format=memory_formats(x)))


def _cat(d: Drawer, x: Tensor) -> Arguments:
    dim, parts = d.dim(x), [x]
    for _ in range(d.pick((1, 1, 2, 0, 4))):
        shape = list(x.shape)
        if d.chance(0.6):
            shape[dim] = d.pick((1, 2, 3, 0, 8, 17))
        parts.append(d.tensor(shape, d.dtype("fib") if d.chance(0.1) else x.dtype))
    return call(d.shuffled(parts), dim=dim)


def _equal_parts(d: Drawer, x: Tensor) -> list[Tensor]:
    return d.shuffled([x] + [d.tensor(x.shape, x.dtype) for _ in range(d.between(0, 2))])


def _repeat(d: Drawer, x: Tensor) -> Arguments:
    return call(x, [d.pick((1, 2, 1, 3, 1, 2, 1, 0)) for _ in range(x.dim() + d.chance(0.3))])


def _roll(d: Drawer, x: Tensor) -> Arguments:
    if d.chance(0.25):
        return call(x, d.between(-9, 9))
    dims = d.dims(x, most=2)
    return call(x, [d.between(-9, 9) for _ in dims], dims)


def _repeat_interleave(d: Drawer, x: Tensor) -> Arguments:
    dim = d.dim(x)
    if x.dim() and 1 < (size := x.size(dim)) <= 8 and d.chance(0.4):
        # The counts are a permutation, so every set of values has the same total.
        counts = d.input([size], torch.int64, "unique-indices", size)
        return call(x, counts, dim=dim, output_size=sum(range(size)))
    return call(x, d.between(1, 3), **d.some(0.7, dim=[dim]))


def _pairs(d: Drawer, x: Tensor) -> Arguments:
    return call(d.apply("stack", [x, d.tensor(x.shape, x.dtype)], dim=-1))


def _channel_shuffle(d: Drawer, x: Tensor) -> Arguments:
    return call(x, _factors(d, x.size(1), 2)[0])


def _pixel_shuffle(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.pick([n for n in (2, 3, 4, 1) if x.size(-3) % (n * n) == 0]))


def _pixel_unshuffle(d: Drawer, x: Tensor) -> Arguments:
    return call(x, d.pick([n for n in (2, 3, 4, 1) if x.size(-1) % n == x.size(-2) % n == 0]))


_SOME_RANK, _MATRICES, _IMAGES = range(1, 7), range(2, 7), range(3, 7)

VIEWS = [
    Op("torch.permute", lambda d, x: call(x, d.dims(x, x.dim())), ranks=_MATRICES, weight=5,
        variadic_from=1),
    Op("torch.transpose", _two_dims, ranks=_MATRICES, weight=5),
    Op("torch.swapaxes", _two_dims, weight=0.7, built_on="transpose", aliases=["swapdims"]),
    Op("torch.movedim", _two_dims, weight=0.7, aliases=["moveaxis"]),
    Op("torch.t", alone, ranks=range(3), weight=2),
    Op("property.T", alone, ranks=[2], weight=0.5),
    Op("property.mT", alone, ranks=_MATRICES),
    Op("property.mH", alone, ranks=_MATRICES, weight=0.3),
    Op("torch.reshape", _reshape, weight=4, variadic_from=1),
    Op("Tensor.view", _view, weight=5, undefined=undefined.bits_of_nan, bitcasts=True),
    Op("Tensor.expand", _expand, weight=3),
    Op("torch.broadcast_to", _expand, weight=0.4, built_on="expand", variadic_from=1),
    Op("torch.broadcast_tensors", lambda d, x: call(x, d.like(x)), weight=0.4),
    Op("torch.squeeze", lambda d, x: call(x, **d.some(0.7, dim=[d.dim(x), d.dims(x)])), weight=1.5,
        variadic_from=2),
    Op("torch.unsqueeze", lambda d, x: call(x, dim=d.dim(x, 1)), weight=2),
    Op("torch.flatten", _flatten, weight=2),
    Op("torch.unflatten", _unflatten, ranks=_SOME_RANK),
    *ops("torch", ["ravel", "atleast_1d", "atleast_2d", "atleast_3d", "detach"], alone, weight=0.3),
    Op("torch.narrow", _narrow, ranks=_SOME_RANK, weight=1.5),
    Op("torch.select", _select, ranks=_SOME_RANK, weight=2),
    Op("Tensor.unfold", _unfold, ranks=_SOME_RANK, weight=3),
    Op("torch.diagonal", lambda d, x: call(x, **diagonal_options(d, x)), ranks=_MATRICES,
        weight=2.5),
    Op("torch.as_strided", _as_strided, weight=2, reads_storage=True),
    Op("torch.split", _split, ranks=_SOME_RANK, weight=1.5),
    Op("torch.chunk", _in_parts, ranks=_SOME_RANK, weight=0.7, built_on="tensor_split"),
    Op("torch.tensor_split", _in_parts, ranks=_SOME_RANK, weight=0.7),
    Op("torch.unbind", along_dim, ranks=_SOME_RANK, weight=0.8),
    *ops("torch", ["real", "conj"], alone, weight=0.3),
    *ops("torch", ["imag", "view_as_real"], alone, kinds="c", weight=0.6),
    Op("torch.view_as_complex", _pairs, kinds="f", weight=0.4),
    *ops("Tensor", ["view_as", "reshape_as", "expand_as"], None),
    Op("torch.split_with_sizes", _by_sizes, ranks=_SOME_RANK, weight=0, built_on="split"),
    Op("torch.unsafe_split_with_sizes", _by_sizes, ranks=_SOME_RANK, weight=0, built_on="split"),
    Op("torch.unsafe_split", _in_parts, ranks=_SOME_RANK, weight=0, built_on="split"),
    *ops("torch", ["hsplit", "vsplit", "adjoint", "resolve_conj",
        "resolve_neg"], None),
    *ops("property", ["data", "H"], None),
    Op("torch.dsplit", None),
    *ops("Tensor", ["resize_", "resize_as_"], None, reshapes_in_place=True, reads_storage=True,
        undefined=undefined.everything),
    Op("torch._neg_view", alone, rename="neg_view", kinds="f", weight=0),
    Op("torch.linalg.diagonal", None, rename="linalg_diagonal"),
    Op("torch.ops.aten.slice", _slice, ranks=_SOME_RANK, weight=0),
    Op("torch.ops.aten.alias", alone, weight=0),
]  # fmt: skip

COPIES = [
    Op("torch.clone", _memory_format, weight=4),
    Op("Tensor.contiguous", _memory_format, weight=4),
    Op("torch.flip", lambda d, x: call(x, d.dims(x)), weight=6, variadic_from=1, reverses=True),
    *ops("torch", ["fliplr", "flipud"], alone, ranks=_MATRICES, weight=0.3),
    Op("torch.cat", _cat, ranks=_SOME_RANK, weight=8, aliases=["concat", "concatenate"]),
    Op("torch.stack", lambda d, x: call(_equal_parts(d, x), dim=d.dim(x, 1)), weight=2.5,
        built_on="cat"),
    Op("torch.hstack", lambda d, x: call(_equal_parts(d, x)), weight=0.3, built_on="cat"),
    Op("torch.vstack", lambda d, x: call(_equal_parts(d, x)), weight=0.3, built_on="cat",
        aliases=["row_stack"]),
    *ops("torch", ["dstack", "column_stack"], lambda d, x: call(_equal_parts(d, x)), weight=0.3,
        built_on="cat"),
    Op("torch.block_diag", lambda d, x: call(*_equal_parts(d, x)), ranks=range(3), weight=0.4),
    Op("torch.meshgrid", lambda d, x: call(_equal_parts(d, x), indexing=d.pick(("ij", "xy"))),
        ranks=[1], weight=0.5),
    Op("Tensor.repeat", _repeat, weight=2),
    Op("torch.tile", _repeat, weight=0.6, built_on="repeat", variadic_from=1),
    Op("torch.repeat_interleave", _repeat_interleave, weight=1.5),
    Op("torch.roll", _roll, weight=2.5),
    Op("torch.rot90", lambda d, x: call(x, d.between(-1, 3), d.dims(x, 2, 2)), ranks=_MATRICES),
    *ops("torch", ["tril", "triu"], with_options(diagonal=(1, -1, 2, -3)), ranks=_MATRICES,
        weight=1.3),
    Op("torch.diag", with_options(diagonal=(1, -1, 2)), ranks=[1, 2]),
    *ops("torch", ["diag_embed", "diagflat"], with_options(offset=(1, -1, 2)), ranks=_SOME_RANK,
        weight=0.6),
    Op("torch.narrow_copy", _narrow, ranks=_SOME_RANK, weight=0.3),
    Op("torch.unfold_copy", _unfold, ranks=_SOME_RANK, weight=0.3),
    Op("torch.transpose_copy", _two_dims, weight=0.3),
    Op("F.pixel_shuffle", _pixel_shuffle, ranks=_IMAGES, weight=0.8),
    Op("F.pixel_unshuffle", _pixel_unshuffle, ranks=_IMAGES, weight=0.8),
    Op("F.channel_shuffle", _channel_shuffle, ranks=_IMAGES, weight=0.6),
    Op("torch.view_copy", _reshape, bitcasts=True, weight=0),
    Op("torch.permute_copy", lambda d, x: call(x, d.dims(x, x.dim())), ranks=_MATRICES, weight=0),
    Op("torch.expand_copy", _expand, weight=0),
    Op("torch.diagonal_copy", lambda d, x: call(x, **diagonal_options(d, x)), ranks=_MATRICES,
        weight=0),
    Op("torch.as_strided_copy", _as_strided, reads_storage=True, weight=0),
    Op("torch.slice_copy", _slice, ranks=_SOME_RANK, weight=0),
    Op("torch.select_copy", _select, ranks=_SOME_RANK, weight=0),
    Op("torch.t_copy", alone, ranks=range(3), weight=0),
    *ops("torch", ["squeeze_copy", "unsqueeze_copy", "unbind_copy"], along_dim, weight=0),
    Op("torch.split_copy", _in_parts, ranks=_SOME_RANK, weight=0),
    Op("torch.split_with_sizes_copy", _by_sizes, ranks=_SOME_RANK, weight=0),
    Op("torch.alias_copy", alone, weight=0),
    *ops("torch", ["cartesian_prod", "combinations"], None),
    *ops("torch.fft", ["fftshift", "ifftshift"], along_dim, ranks=_SOME_RANK, weight=0),
]  # fmt: skip
