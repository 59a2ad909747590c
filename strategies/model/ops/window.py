"""Ops that slide over space: convolution, pooling, padding and resampling."""

from functools import partial
from typing import Any

from torch import Tensor

from strategies.model.ops import undefined
from strategies.model.ops.drawer import Drawer, Rejected
from strategies.model.ops.op import Arguments, ArgumentStrategy, Op, call, ops
from strategies.model.ops.op import Numerics as N


def _each(d: Drawer, values: list[int]) -> Any:
    """One value for each spatial dimension, or one for them all."""
    return values if d.chance(0.6) else min(values)


def _kernel(d: Drawer, x: Tensor, spatial: int, most: int = 4) -> list[int]:
    return [d.between(1, min(size + 1, most)) for size in x.shape[-spatial:]]


def _small(d: Drawer, spatial: int, low: int, high: int) -> Any:
    return _each(d, [d.between(low, high) for _ in range(spatial)])


def _convolution(spatial: int, transposed: bool) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        channels = x.size(-spatial - 1)
        if channels > 65:
            raise Rejected
        groups = d.pick([n for n in (1, 1, 2, channels) if n and channels % n == 0])
        width = d.between(1, 4)
        lead = [channels, width] if transposed else [width * groups, channels // groups]
        weight = d.tensor(lead + _kernel(d, x, spatial, 3), x.dtype)
        bias = [d.tensor([width * groups], x.dtype)] if d.chance(0.5) else []
        paddings = [_small(d, spatial, 0, 2)] * 3 + ([] if transposed else ["same"])
        options = d.some(stride=[_small(d, spatial, 1, 3)], padding=paddings, dilation=(2,))
        if transposed and "stride" in options:
            options |= d.some(output_padding=(1,))
        return call(x, weight, *bias, **options, **({"groups": groups} if groups > 1 else {}))

    return arguments


def _pool(spatial: int, **extra: Any) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        # Inductor unrolls small windows and loops over large ones.
        kernel = _kernel(d, x, spatial, 7 if d.chance(0.15) else 4)
        options = d.some(0.45, stride=[_small(d, spatial, 1, 4)], ceil_mode=(True,))
        padding = [d.pick((size // 2, size // 2, min(size // 2, 1), 0)) for size in kernel]
        options |= d.some(padding=[_each(d, padding)])
        return call(x, _each(d, kernel), **options, **d.some(0.3, **extra))

    return arguments


def _lp_pool(spatial: int) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        options = d.some(stride=(1, 2), ceil_mode=(True,))
        return call(x, d.pick((2, 1, 3)), min(_kernel(d, x, spatial)), **options)

    return arguments


def _adaptive(spatial: int, **extra: Any) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        # Where the sizes divide, a compiler can use a plain pool.
        even = [[n for n in range(1, 6) if size % n == 0] for size in x.shape[-spatial:]]
        sizes = [d.pick(each) for each in even] if d.chance(0.5) else _small(d, spatial, 1, 5)
        return call(x, sizes, **d.some(0.5, **extra))

    return arguments


def _pad(d: Drawer, x: Tensor) -> Arguments:
    mode = d.pick(("constant", "constant", "reflect", "replicate", "circular"))
    if mode == "constant" or x.dim() == 1:
        amounts = [d.pick((0, 1, 2, 3, -1, 1, 0, -2)) for _ in range(2 * d.between(1, x.dim()))]
        return call(x, amounts, **d.some(0.5, value=[d.scalar(x)]))
    spatial = d.between(max(x.dim() - 2, 1), min(x.dim() - 1, 3))
    amounts = [d.pick((1, 0, 2, 1, 3, -1)) for _ in range(2 * spatial)]
    return call(x, amounts, mode=mode)


_SMOOTH_MODES = {3: ("linear",), 4: ("bilinear", "bicubic"), 5: ("trilinear",)}
_SCALES = (2.0, 0.5, 1.5, 1.0, 3.0, 0.7, 2.3, 5.5, 9.4)


def _interpolate(d: Drawer, x: Tensor) -> Arguments:
    smooth = _SMOOTH_MODES[x.dim()]
    mode = d.pick(("nearest", "nearest", "nearest-exact", "area", *smooth, *smooth))
    options: dict[str, Any] = {}
    if d.chance(0.4):
        scale = d.pick(_SCALES)
        scales = [d.argument(scale) if d.chance(d.symbolic_share) else scale]
        options["scale_factor"] = d.pick([*scales, [d.pick(_SCALES) for _ in x.shape[2:]]])
        options |= d.some(0.2, recompute_scale_factor=(True,))
    else:
        options["size"] = [d.pick((d.between(1, 9), size, 2 * size, 17)) for size in x.shape[2:]]
    if mode != "nearest":
        options["mode"] = mode
    if mode in smooth:
        options |= d.some(align_corners=(True,))
        options |= d.some(0.4, antialias=(True,)) if x.dim() == 4 else {}
    return call(x, **options)


def _by_mode(
    x: Tensor, size: Any = None, scale_factor: Any = None, mode: str = "nearest", *_: Any, **__: Any
) -> N:
    return N.EXACT if mode.startswith("nearest") else N.RESAMPLE


def _grid_sample(d: Drawer, x: Tensor) -> Arguments:
    spatial = x.dim() - 2
    shape = [len(x), *(d.between(1, 5) for _ in range(spatial)), spatial]
    unit = d.input(shape, x.dtype, "positive")
    # From -1.5 to 1.5, so that some points fall outside the image.
    grid = d.apply("sub", d.apply("mul", unit, 3), 1.5)
    modes = {"mode": ("nearest", "bicubic"), "padding_mode": ("border", "reflection")}
    return call(x, grid, **d.some(0.5, **modes), align_corners=d.chance(0.5))


def _affine_grid(d: Drawer, x: Tensor) -> Arguments:
    spatial = x.dim() - 2
    theta = d.tensor([len(x), spatial, spatial + 1], x.dtype)
    return call(theta, list(x.shape), align_corners=d.chance(0.5))


def _patch_options(d: Drawer) -> dict[str, Any]:
    return d.some(stride=[_small(d, 2, 1, 3)], padding=[_small(d, 2, 0, 2)], dilation=(2,))


def _im2col(d: Drawer, x: Tensor) -> Arguments:
    return call(x, _kernel(d, x, 2, 3), **_patch_options(d))


def _fold(d: Drawer, x: Tensor) -> Arguments:
    kernel, options = _kernel(d, x, 2, 3), _patch_options(d)
    return call(d.apply("im2col", x, kernel, **options), list(x.shape[-2:]), kernel, **options)


def _max_unpool(spatial: int) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        # Windows that do not overlap never name an element twice.
        kernel = [d.between(1, min(size, 3)) for size in x.shape[-spatial:]]
        return call(*d.apply_all(f"max_pool{spatial}d", x, kernel, return_indices=True), kernel)

    return arguments


def _fractional(spatial: int) -> ArgumentStrategy:
    def arguments(d: Drawer, x: Tensor) -> Arguments:
        kernel = [d.between(1, min(size - 1, 3)) for size in x.shape[-spatial:]]
        sizes = [d.between(1, n - k) for n, k in zip(x.shape[-spatial:], kernel, strict=True)]
        samples = d.apply("frac", d.input([*x.shape[:2], spatial], x.dtype, "positive"))
        return call(x, kernel, sizes, _random_samples=samples, **d.some(return_indices=(True,)))

    return arguments


def _convolutions(n: int) -> list[Op]:
    common: dict[str, Any] = {"numerics": N.CONTRACTION, "kinds": "f", "ranks": [n + 1, n + 2]}
    # The CPU's fused kernels are for images and volumes.
    plain = ["convolution", "_convolution_pointwise"] if n > 1 else ["convolution"]
    transposed = ["_convolution_transpose_pointwise"] if n > 1 else []
    return [
        Op(
            f"F.conv{n}d",
            _convolution(n, False),
            weight=2,
            compiled_as=plain,
            **common,
            undefined=partial(undefined.padded_infinity, f"conv{n}d"),
        ),
        Op(
            f"F.conv_transpose{n}d",
            _convolution(n, True),
            compiled_as=transposed,
            **common,
            undefined=partial(undefined.padded_infinity, f"conv_transpose{n}d"),
        ),
    ]


def _pools(n: int) -> list[Op]:
    ranks, indices = [n + 1, n + 2], {"return_indices": (True,)}
    divisor = {"divisor_override": (1, 3)} if n > 1 else {}
    floats: dict[str, Any] = {"kinds": "f", "ranks": ranks}
    return [
        # Unlike the other pools, this one shares its code among all three ranks.
        Op(f"F.max_pool{n}d", _pool(n, dilation=(2,), **indices), kinds="fi", ranks=ranks, weight=3,
            forbids=partial(undefined.window_of_padding, n)),
        Op(f"F.avg_pool{n}d", _pool(n, count_include_pad=(False,), **divisor), N.MEAN, kinds="fi",
            ranks=ranks, weight=3),
        Op(f"F.adaptive_max_pool{n}d", _adaptive(n, **indices), weight=1.5, **floats),
        Op(f"F.adaptive_avg_pool{n}d", _adaptive(n), N.MEAN, weight=1.5, **floats),
        Op(f"F.lp_pool{n}d", _lp_pool(n), N.STATISTIC, weight=0.3, **floats),
        Op(f"F.max_unpool{n}d", _max_unpool(n), weight=0.3, **floats),
    ]  # fmt: skip


CONVOLUTIONS = [op for n in (1, 2, 3) for op in _convolutions(n)]
CONVOLUTIONS += [
    Op(
        "torch.convolution",
        None,
        N.CONTRACTION,
        undefined=partial(undefined.padded_infinity, "convolution"),
    )
]
POOLS = [op for n in (1, 2, 3) for op in _pools(n)]
POOLS += [
    Op(f"F.fractional_max_pool{n}d", _fractional(n), kinds="f", ranks=[n + 2], weight=0,
        forbids=undefined.samples_of_windows)
    for n in (2, 3)
]  # fmt: skip
PADS = [
    Op("F.pad", _pad, ranks=range(1, 6), forbids=undefined.wrapped_too_far,
        compiled_as=["constant_pad_nd"]),
    Op("torch.constant_pad_nd", None),
    *ops("torch.ops.aten", ["reflection_pad1d", "reflection_pad2d", "reflection_pad3d",
        "replication_pad1d", "replication_pad2d", "replication_pad3d"], None),
]  # fmt: skip
RESAMPLING = [
    Op(
        "F.interpolate",
        _interpolate,
        _by_mode,
        kinds="fi",
        ranks=[3, 4, 5],
        weight=12,
    ),
    Op("F.grid_sample", _grid_sample, N.RESAMPLE, kinds="f", ranks=[4, 5], weight=1.5),
    Op("F.affine_grid", _affine_grid, N.RESAMPLE, kinds="f", ranks=[4, 5], weight=0.4),
    Op("F.unfold", _im2col, kinds="f", ranks=[3, 4], rename="im2col"),
    Op("F.fold", _fold, N.CONTRACTION, kinds="f", ranks=[3, 4], weight=0.6),
    *ops("torch.ops.aten", ["upsample_bilinear2d", "upsample_bicubic2d"], None, N.RESAMPLE),
]
