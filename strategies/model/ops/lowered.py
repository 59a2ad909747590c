"""Ops that people seldom write, but that exported graphs and decompositions hand to a compiler."""

from functools import partial
from typing import Any

import torch
from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, alone, call, ops
from strategies.model.ops.op import Numerics as N

_ATEN = "torch.ops.aten"


def _pair(recipe: str = "small-integers") -> ArgumentStrategy:
    return lambda d, x: call(x, d.input(x.shape, x.dtype, recipe))


def _prims(names: str, arguments: ArgumentStrategy, numerics: N, kinds: str = "f") -> list[Op]:
    """A primitive is the op of the same name, with no promotion or broadcasting."""
    return [
        Op(f"torch.ops.prims.{name}", arguments, numerics, f"prims_{name}", kinds=kinds, weight=0,
            built_on=name)
        for name in names.split()
    ]  # fmt: skip


def _operator(name: str, plain: str, arguments: ArgumentStrategy, **fields: Any) -> Op:
    """What Python's operator on a tensor calls."""
    path, rename = f"{_ATEN}.__{name}__", f"aten_{name}"
    return Op(path, arguments, rename=rename, kinds="i", weight=0, built_on=plain, **fields)


def _upsample(linear: bool = False) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        return call(x, [d.between(1, 9) for _ in x.shape[2:]], *[d.chance(0.5)] * linear)

    return arguments


def _normalised(d: Drawer, x: Tensor) -> Arguments:
    weight, bias = (d.tensor([x.size(1)], x.dtype) for _ in range(2))
    return call(x, weight, bias, None, None, True, 0.1, 1e-5)


def _some_dims(d: Drawer, x: Tensor) -> list[int]:
    return sorted(dim % x.dim() for dim in d.dims(x))


def _chunk_cat(d: Drawer, x: Tensor) -> Arguments:
    return call([x, d.tensor(x.shape, x.dtype)], d.between(0, x.dim() - 1), d.between(1, 4))


def _masked_index(d: Drawer, x: Tensor) -> Arguments:
    index = d.input([d.between(1, 17)], torch.int64, "indices", len(x))
    mask = d.apply("gt", d.input([len(index), *x.shape[1:]], x.dtype), 0)
    return call(x, mask, [index], d.between(0, 3))


def _convolution(d: Drawer, x: Tensor) -> Arguments:
    weight = d.tensor([d.between(1, 4), x.size(1), d.between(1, 2), d.between(1, 2)], x.dtype)
    stride, padding = ([d.between(low, 2)] * 2 for low in (1, 0))
    return call(x, weight, None, stride, padding, [1, 1], False, [0, 0], 1, *[False] * 4)


_SOME_RANK = range(1, 7)
_FLOATS: dict[str, Any] = {"kinds": "f", "weight": 0}

BY_FAMILY = {
    "pointwise": [
        *_prims("abs neg sign ceil", alone, N.ROUNDED),
        *_prims("acos acosh asin asinh atan atanh cos cosh sin sinh tan tanh erfc exp exp2 expm1"
            " log log10 log1p log2 reciprocal rsqrt sqrt", alone, N.LIBM),
        *_prims("erf erfcx lgamma ndtri bessel_j0 bessel_j1 spherical_bessel_j0", alone, N.FORMULA),
        *_prims("add sub", _pair(), N.ROUNDED, "fi"),
        *_prims("maximum minimum fmax fmin ge gt le lt", _pair(), N.EXACT, "fi"),
        *_prims("eq ne", _pair(), N.EQUALITY, "fi"),
        *_prims("div atan2 hypot nextafter", _pair(), N.LIBM),
        *_prims("fmod remainder", _pair("positive"), N.QUOTIENT),
        *_prims("zeta", _pair("positive"), N.FORMULA),
        *_prims("frexp", alone, N.EXACT),
        *_prims("bitwise_and bitwise_or bitwise_xor", _pair(), N.EXACT, "ib"),
        *_prims("bitwise_not", alone, N.EXACT, "ib"),
        Op(f"{_ATEN}.mul.Scalar", lambda d, x: call(x, d.scalar(x)), N.ROUNDED, "mul_scalar",
            built_on="mul", **_FLOATS),
        _operator("lshift", "bitwise_left_shift", _pair("positive"), numerics=N.ROUNDED,
            undefined=undefined.shift_count, on_floats=lambda x, count: x * 2.0**count),
        _operator("rshift", "bitwise_right_shift", _pair("positive"),
            undefined=undefined.shift_count),
    ],
    "reduction": [
        Op("torch.ops.prims.sum", lambda d, x: call(x, _some_dims(d, x)), N.SUM, "prims_sum",
            ranks=_SOME_RANK, built_on="sum", **_FLOATS),
        Op("torch.ops.prims.var", lambda d, x: call(x, _some_dims(d, x), 1), N.STATISTIC,
            "prims_var", ranks=_SOME_RANK, **_FLOATS),
    ],
    "copy": [Op(f"{_ATEN}._chunk_cat", _chunk_cat, ranks=_SOME_RANK, **_FLOATS)],
    "index": [Op(f"{_ATEN}._unsafe_masked_index", _masked_index, ranks=_SOME_RANK,
        forbids=undefined.mask_for_each, **_FLOATS)],
    "convolution": [
        Op("torch._convolution", _convolution, N.CONTRACTION, ranks=[4], **_FLOATS,
           undefined=partial(undefined.padded_infinity, "_convolution")),
    ],
    "resample": [
        *(op for n in (1, 2, 3) for op in ops(_ATEN, [f"upsample_nearest{n}d",
            f"_upsample_nearest_exact{n}d"], _upsample(), ranks=[n + 2], **_FLOATS)),
        Op(f"{_ATEN}.upsample_linear1d", _upsample(True), N.RESAMPLE, ranks=[3], **_FLOATS),
    ],
    "normalisation": [
        Op("torch.native_batch_norm", _normalised, N.STATISTIC, ranks=range(2, 6), **_FLOATS,
            forbids=partial(undefined.overlapping_statistics, 3, False)),
    ],
}  # fmt: skip
