"""Tensors made in the graph, and ops whose values are random or uninitialised."""

from functools import partial
from typing import Any

import torch
from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, alone, call, ops
from strategies.model.ops.op import Numerics as N
from strategies.model.ops.pointwise import memory_formats


def _dtype(d: Drawer, kinds: str = "fib") -> dict[str, Any]:
    return d.some(0.5, dtype=[d.dtype(kinds)])


def _shape_of(d: Drawer, x: Tensor) -> list[Any]:
    return [d.size(x, dim) for dim in range(x.dim())]


def _like(filled: bool = False, kinds: str = "fib") -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        options = _dtype(d, kinds) | d.some(0.2, memory_format=memory_formats(x))
        return call(x, *([d.scalar(x)] if filled else []), **options)

    return arguments


def _sized(method: bool = False, filled: bool = False, kinds: str = "fib") -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        fill = [d.scalar(x)] if filled else []
        return call(*([x] if method else []), _shape_of(d, x), *fill, **_dtype(d, kinds))

    return arguments


def _arange(d: Drawer, x: Tensor) -> Arguments:
    if x.dim() and d.chance(0.5):
        return call(d.size(x, d.dim(x)), **_dtype(d, "fi"))
    start, step = d.between(-4, 4), d.pick((1, 2, 3, -1, 0.5, -0.25))
    stop = start + step * d.pick((5, 8, 17, 33, 1))
    return call(start, stop, step, **_dtype(d, "f" if isinstance(step, float) else "fi"))


def _by_step(*args: Any, **_: Any) -> N:
    return N.STATISTIC if any(type(arg) is float and 16 * arg % 1 for arg in args) else N.ROUNDED


def _spaced(d: Drawer, x: Tensor) -> Arguments:
    steps = x.size(-1) if x.dim() else d.between(0, 9)
    return call(d.between(-3, 3), d.pick((1, 4, -2, 0.5)), steps, **_dtype(d, "f"))


def _rows_and_columns(d: Drawer) -> list[int]:
    return [d.between(0, 9), d.between(0, 9)]


def _constant(d: Drawer, x: Tensor) -> Arguments:
    numbers = [d.between(0, 9) for _ in range(d.pick((1, 2, 3, 9)))]
    return call(numbers if d.chance(0.6) else numbers[0], dtype=x.dtype)


def _dropout(d: Drawer, x: Tensor) -> Arguments:
    return call(x, p=d.pick((0.5, 0.0, 1.0)), training=d.chance(0.6))


def _window(d: Drawer, x: Tensor) -> Arguments:
    return call(d.pick((8, 1, 0, 2, 17)), **d.some(periodic=(False,)), **_dtype(d, "f"))


def _of_probabilities(d: Drawer, x: Tensor) -> Arguments:
    return call(d.input(x.shape, x.dtype, "positive"))


_MADE: dict[str, Any] = {"takes_device": True}
_RANDOM: dict[str, Any] = {"undefined": undefined.everything}

FACTORIES = [
    *ops("torch", ["zeros_like", "ones_like"], _like(), weight=1.5),
    Op("torch.full_like", _like(filled=True), weight=1.5),
    *ops("torch", ["zeros", "ones"], _sized(), **_MADE),
    Op("torch.full", _sized(filled=True), **_MADE),
    *ops("Tensor", ["new_zeros", "new_ones"], _sized(method=True), weight=0.5),
    Op("Tensor.new_full", _sized(method=True, filled=True), weight=0.5),
    Op("torch.arange", _arange, _by_step, weight=3, compiled_as=["iota"], **_MADE),
    *(Op(f"torch.{name}", _spaced, N.STATISTIC, **_MADE,
        undefined=partial(undefined.cast_range, getattr(torch, name)))
        for name in ("linspace", "logspace")),
    Op("torch.eye", lambda d, x: call(*_rows_and_columns(d), **_dtype(d)), **_MADE),
    *ops("torch", ["tril_indices", "triu_indices"],
        lambda d, x: call(*_rows_and_columns(d), d.between(-2, 2)), weight=0.3, **_MADE),
    Op("torch.tensor", _constant, aliases=["as_tensor"], **_MADE),
    Op("torch.scalar_tensor", lambda d, x: call(d.scalar(x), **_dtype(d)), weight=0.5, **_MADE),
    *ops("torch", ["hann_window", "hamming_window", "bartlett_window", "blackman_window",
        "kaiser_window"], _window, N.STATISTIC, weight=0, **_MADE),
    Op("Tensor.new_tensor", None),
]  # fmt: skip

_DROPS: dict[str, Any] = {"undefined": undefined.dropout, "dropout_argument": (1, "p")}

RANDOM = [
    *ops("torch", ["rand_like", "randn_like"], _like(kinds="f"), kinds="f", **_RANDOM),
    # An uninitialised bool may be neither true nor false.
    Op("torch.empty_like", _like(kinds="fi"), kinds="fi", **_RANDOM),
    Op("torch.randint_like", lambda d, x: call(x, d.between(1, 9)), kinds="fi", **_RANDOM),
    *ops("torch", ["rand", "randn"], _sized(kinds="f"), weight=0.5, **_MADE, **_RANDOM),
    Op("torch.randperm", lambda d, x: call(d.between(0, 17)), weight=0.5, **_MADE, **_RANDOM),
    *ops("Tensor", ["uniform_", "normal_", "bernoulli_", "exponential_"], alone, kinds="f",
        weight=0.5, writes=True, **_RANDOM),
    Op("F.dropout", _dropout, kinds="f", weight=2, **_DROPS),
    Op("torch.empty", _sized(kinds="fi"), weight=0, **_MADE, **_RANDOM),
    Op("torch.empty_strided", lambda d, x: call(x.shape, x.stride()), weight=0, **_MADE, **_RANDOM),
    Op("torch.randint", lambda d, x: call(d.between(1, 9), x.shape), weight=0, **_MADE, **_RANDOM),
    Op("Tensor.new_empty", _sized(method=True, kinds="fi"), kinds="fi", weight=0, **_RANDOM),
    *ops("torch", ["bernoulli", "normal"], _of_probabilities, kinds="f", weight=0, **_RANDOM),
    *ops("torch", ["multinomial", "poisson"], None, **_RANDOM),
    Op("Tensor.new_empty_strided", lambda d, x: call(x, x.shape, x.stride()), kinds="fi", weight=0,
        **_RANDOM),
    *ops("Tensor", ["random_", "cauchy_", "log_normal_"], alone, kinds="f", weight=0, writes=True,
        **_RANDOM),
    Op("Tensor.geometric_", lambda d, x: call(x, 0.5), kinds="f", weight=0, writes=True, **_RANDOM),
    *ops("F", ["dropout1d", "dropout2d", "dropout3d"], None, **_DROPS),
]  # fmt: skip
