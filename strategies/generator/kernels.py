"""Small programs, each at the sizes where a GPU's code generator changes its way of working."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from strategies.generator import library, loops, steps
from strategies.generator.draft import Draft
from strategies.generator.loops import any_step, operand, pointwise, reduced, sometimes_pointwise
from strategies.generator.space import GpuThresholds, Thresholds
from strategies.model.ops import OPS
from strategies.model.program import TEMPLATES, Step

Nest = Callable[[Draft, GpuThresholds], list[Tensor]]

_ALIGNMENT = 16
_ACTIVATIONS = ("gelu", "relu", "silu", "tanh", "sigmoid")
_MODEL_DTYPES = (torch.bfloat16, torch.float16, torch.float32)
# Between them, these have each accumulator that a kernel can hold.
_ACCUMULATORS = ("sum", "amax", "amin", "prod", "any", "argmax", "argmin", "max", "min", "var")
_IMAGE_SIZES = (224, 256, 384)


def _near(d: Draft, threshold: int) -> int:
    """On it, just past it either way, or a whole number of aligned runs or half a block away."""
    away = (1, 0, -1, 0, 3, _ALIGNMENT, -_ALIGNMENT, _ALIGNMENT // 2, threshold // 2, threshold)
    return max(threshold + d.pick(away), 2)


def _side(d: Draft, most: int = 128, least: int = 0) -> int:
    """Blocks and tiles are powers of two, and a mask is left out where one divides the size."""
    block = d.pick([size for size in (16, 32, 8, 64, 4, 128, 256) if least <= size <= most])
    return block * d.pick((1, 1, 1, 3, 5)) if d.chance(0.55) else block + d.pick((1, -1, 3, 8))


def _rows(d: Draft, length: int, elements: int = 40_000) -> int:
    # The widest blocks of rows are tried only where rows are many and short.
    is_short = length <= 2 * _ALIGNMENT
    rows = (
        _side(d, least=32 * is_short)
        if d.chance(0.8 if is_short else 0.5)
        else d.pick((1, 2, 3, 5))
    )
    return rows if rows * length <= elements else d.pick((1, 2, 3))


def _length(d: Draft, limits: GpuThresholds) -> int:
    """Of a dimension that is unrolled, held in one block, or gone through in a loop."""
    if d.chance(0.3):
        return _side(d, 256)
    return _near(d, d.pick((*limits.persistent, limits.persistent[-1], limits.unrolled)))


def _with_long_dim(d: Draft, length: int, kinds: str = "fib") -> tuple[Tensor, int]:
    """An operand, and its dimension of this length."""
    others = [_rows(d, length), *[d.pick((2, 3))] * d.chance(0.2)][d.chance(0.12) :]
    dim = len(others) if d.chance(0.55) else d.between(0, len(others))
    shape = [*others[:dim], length, *others[dim:]]
    x = d.input(shape, d.dtype("f" if d.backward else kinds))
    return sometimes_pointwise(d, x), dim


def _all_results(d: Draft, x: Tensor, family: str, **keywords: Any) -> list[Tensor]:
    """Values and indices alike."""
    any_step(d, x, family, **keywords)
    return [d.values[name] for name in d.body[-1].targets]


def _reductions(d: Draft, x: Tensor, dim: int | list[int] | None) -> list[Tensor]:
    """A few of one operand, which share a kernel. Most ops are sums, so the others are favoured."""
    results: list[Tensor] = []
    if x.dtype != torch.bool and d.chance(0.4):
        # A lane that is past the end holds 0, which shows only among values of one sign.
        x = d.apply("add", d.apply("abs", x), 1)
        x = d.apply("neg", x) if d.chance(0.5) else x
    for _ in range(d.between(1, 3)):
        with d.attempt():
            keywords = {"dim": dim, "keepdim": d.chance(0.3)} if dim is not None else {}
            is_any = d.chance(0.3)
            results += (
                _all_results(d, x, "reduction", **keywords)
                if is_any and keywords
                else d.apply_all(d.pick(_ACCUMULATORS), x, **keywords)
            )
    return [sometimes_pointwise(d, d.pick(results[:1])), *results[1:]]


def whole_blocks(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """Elementwise work on a size that some blocks divide, and others do not."""
    count = _near(d, limits.block // d.pick((1, 1, 2, 4, 8, 32)))
    rows = d.pick([n for n in (1, 2, 3, 16, 64) if count % n == 0])
    x = pointwise(d, operand(d, rows, count // rows))
    return [any_step(d, x, "pad", "copy", "index") if d.chance(0.3) else sometimes_pointwise(d, x)]


def aligned(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """A part of an operand is read or written, which starts on an aligned address or beside one."""
    x, start = operand(d, _side(d), _side(d)), d.pick((1, 0, 2, 4, 8, _ALIGNMENT))
    flat = d.apply("flatten", sometimes_pointwise(d, x)) if d.chance(0.5) else x
    part = d.apply("getitem", flat, Ellipsis, slice(start, None))
    if not d.backward and d.chance(0.5):
        d.apply(d.pick(("add_", "mul_", "copy_")), part, d.like(part))
    return [pointwise(d, part) if d.chance(0.7) else reduced(d, part, -1)]


def reduction(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    x, dim = _with_long_dim(d, _length(d, limits))
    return _reductions(d, x, dim)


def several_dims(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """The reduced dimensions may lie apart, or in another order than in memory."""
    x = operand(d, *d.shuffled([_side(d, 64), _side(d, 64), d.pick((1, 2, 3, 5))]))
    x = d.apply("permute", x, d.shuffled(range(3))) if d.chance(0.6) else x
    x = sometimes_pointwise(d, x)
    return _reductions(d, x, None if d.chance(0.5) else d.dims(x, least=2))


def split_reduction(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """Too few results to fill the chip. Across rows, a far shorter dimension is split."""
    if d.chance(0.5):
        x, dim = operand(d, d.pick((1, 2, 3)), _near(d, limits.split)), 1
    else:
        x, dim = operand(d, _near(d, d.pick((128, 256, 1024))), d.pick((2, 3, 16, 17))), 0
    return _reductions(d, sometimes_pointwise(d, x), dim)


def scan(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    x, dim = _with_long_dim(d, _near(d, limits.split) if d.chance(0.25) else _length(d, limits))
    results = _all_results(d, x, "scan", dim=dim)
    return [sometimes_pointwise(d, results[0]), *results[1:]]


def sort(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """The block that is sorted is filled up to a power of two."""
    length = _near(d, d.pick(limits.sorts)) if d.chance(0.2) else _side(d, 64)
    x = sometimes_pointwise(d, operand(d, *d.shuffled([length, d.pick((1, 2, 3, 8))])))
    if d.chance(0.3) or length not in x.shape:
        return _all_results(d, x, "sort")
    order = {"stable": d.chance(0.7), "descending": d.chance(0.5)}
    return d.apply_all("sort", x, dim=list(x.shape).index(length), **order)


def tiles(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """Operands in several orders, or broadcast, are gone through in tiles."""
    shape = [*[d.pick((2, 3, 8))] * d.chance(0.35), _side(d, 64), _side(d, 64)]
    x = operand(d, *shape)
    for _ in range(d.between(1, 2)):
        order = d.shuffled(range(len(shape))) if d.chance(0.4) else [*range(len(shape))][::-1]
        other = d.input([shape[order.index(dim)] for dim in range(len(shape))], x.dtype)
        x = d.apply(d.pick(("add", "mul", "maximum")), x, d.apply("permute", other, order))
    return [reduced(d, x, d.dim(x)) if d.chance(0.25) else sometimes_pointwise(d, x)]


def padded_rows(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """A stored result whose long rows get room between them, and then is read in some way."""
    is_lowered = "padding_stride_threshold" in d.config.settings.options
    length = _side(d) if is_lowered else _near(d, limits.padding)
    x = d.input([*[2] * d.chance(0.3), d.pick((2, 3, 8)), length], d.dtype("f"))
    stored = d.apply("sub", x, reduced(d, x, -1, keepdim=True)) if d.chance(0.5) else x
    stored = any_step(d, stored, "scan", "normalisation", "pointwise")
    reader = any_step(d, stored, "matmul", "view", "copy", "reduction")
    return [sometimes_pointwise(d, reader), *[stored] * d.chance(0.3)]


def indexed(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """Loads through an index, and the atomics of a scatter or of a gather's gradient."""
    x = operand(d, *d.shuffled([_side(d, 32), d.pick((1, 2, 5, _side(d, 32)))]))
    x = any_step(d, sometimes_pointwise(d, x), "index")
    return [reduced(d, x, d.dim(x)) if d.chance(0.2) else sometimes_pointwise(d, x)]


def computed_index(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """The index is made in the same kernel, so its own masks and range bear on the access."""
    size, width = d.pick((1, 5, _side(d, 32))), d.pick((1, 3, _side(d, 32)))
    table = operand(d, size, *[width] * d.chance(0.6))
    index = d.input([_side(d, 32)], torch.int64, "indices", size)
    makers: Sequence[Callable[[], Tensor]] = (
        lambda: any_step(d, index, "pad", "copy"),
        lambda: d.apply("pad", index, [d.between(0, 3), d.between(1, 3)]),
        lambda: d.apply("sub", index, size),
        lambda: d.apply("remainder", pointwise(d, index), size),
        lambda: d.apply("zeros_like", index),
        lambda: index,
    )
    index = d.pick(makers)()
    if d.chance(0.5):
        return [sometimes_pointwise(d, d.apply("getitem", table, index))]
    values = d.tensor([*index.shape, *table.shape[1:]], table.dtype)
    return [d.apply("index_put", table, [index], values, accumulate=True)]


def _weight(d: Draft, like: Tensor, *shape: int) -> Tensor:
    return d.input(shape, like.dtype)


def layer(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """A norm, a softmax or a loss, between the steps that a model has around it."""
    width = _length(d, limits)
    x = d.input([*[2] * d.chance(0.3), _rows(d, width, 20_000), width], d.pick(_MODEL_DTYPES))
    before: Sequence[Callable[[], Tensor]] = (
        lambda: x,
        lambda: d.apply("add", x, _weight(d, x, *x.shape)),
        lambda: d.apply("masked_fill", x, d.input([width], torch.bool), -torch.inf),
        lambda: d.apply("mul", x, 0.125),
    )
    given = d.pick(before)()
    y = any_step(d, given, "normalisation", *["loss"] * d.chance(0.3))
    y = d.apply(d.pick(_ACTIVATIONS), y) if d.chance(0.3) else y
    return [d.apply("add", y, given) if d.chance(0.25) else y]


def product(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """A matmul with a bias or a scale, a step before it, and steps after it that can be fused."""
    rows, inner, columns = (_side(d, 32) if d.chance(0.85) else d.pick((1, 3)) for _ in range(3))
    batch = [d.pick((2, 1, 3))] * d.chance(0.25)
    x = d.input([*batch, rows, inner], d.pick(_MODEL_DTYPES))
    x, w = pointwise(d, x) if d.chance(0.2) else x, _weight(d, x, *batch, inner, columns)
    if d.chance(0.4):
        y = d.apply("matmul", x, w)
    else:
        bias = _weight(d, x, *d.pick(([columns], [rows, columns], [rows, 1])))
        scales = d.some(0.4, beta=(0.5, 0, 2), alpha=(2, 0.5, 0))
        y = d.apply("baddbmm" if batch else "addmm", bias, x, w, **scales)
    y = d.apply(d.pick(_ACTIVATIONS), y) if d.chance(0.5) else pointwise(d, y)
    return [d.apply("matmul", y, _weight(d, y, columns, _side(d, 32))) if d.chance(0.2) else y]


def both_orders(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """One operand is reduced along its rows and across them, as in the gradient of a norm."""
    x = d.input([_side(d), _side(d)], d.pick(_MODEL_DTYPES))
    x = sometimes_pointwise(d, x)
    across = d.apply(d.pick(("sum", "sum", "mean", "prod", "amax")), x, 0)
    return [sometimes_pointwise(d, reduced(d, x, 1, keepdim=d.chance(0.5))), across]


def side_by_side(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """Unrelated loops, which one kernel may share out among its blocks."""
    operands = [operand(d, _side(d, 32), _side(d, 32)) for _ in range(d.between(2, 3))]
    if d.chance(0.3):
        return _all_results(d, operands[0], "foreach")
    return [reduced(d, x, d.dim(x)) if d.chance(0.4) else pointwise(d, x) for x in operands]


def quantised(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """Each group of a row is scaled by its largest element, and perhaps goes through float8."""
    group, groups = d.pick((16, 32, 128)), d.pick((1, 2, 4, 8))
    x = d.input([d.pick((1, 3, 16)), group * groups], d.pick(_MODEL_DTYPES))
    x = d.apply("rms_norm", x, [x.size(1)], eps=0.1) if d.chance(0.6) else x
    x = d.apply("reshape", x, [len(x), groups, group])
    scale = d.apply("clamp_min", d.apply("amax", d.apply("abs", x), -1, keepdim=True), 0.5)
    y = d.apply("div", x, scale) if d.chance(0.7) else x
    if limits.float8 and not d.backward and d.chance(0.7):
        y = d.apply(f"through_{d.pick(limits.float8)}", y, y.dtype)
    return [y, scale]


def bits(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """A kernel holds half precision in float32, so each cast has to say where it rounds."""
    dtype = d.pick(_MODEL_DTYPES) if d.chance(0.5) else d.dtype("fi")
    x = sometimes_pointwise(d, d.input([d.pick((1, 3)), _side(d, 32)], dtype))
    for _ in range(d.between(1, 2)):
        is_bitcast = not d.backward and d.chance(0.5)
        x = d.apply(
            *("view", x, d.dtype_as_wide_as(x)) if is_bitcast else ("to", x, d.dtype("fib"))
        )
    return [sometimes_pointwise(d, x)]


def read_twice(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """One op is applied twice to one operand, so the two differ only in their arguments."""
    x = sometimes_pointwise(d, operand(d, d.pick((2, 3, 16)), _side(d, 32)))
    first = any_step(d, x, d.pick(("cast", "cast", "reduction", "scan", "pad", "copy", "index")))
    second = d.values[d.pick(steps.add_step(d, OPS[d.body[-1].op], x))]
    with d.attempt():
        if d.chance(0.5):
            return [d.apply("add", first, second)]
    return [sometimes_pointwise(d, first), sometimes_pointwise(d, second)]


def searched(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """A binary search, in boundaries that the program has made and may then have cut."""
    rows = [d.pick((2, 3))] * d.chance(0.4)
    x = d.input([*rows, _side(d, 32)], d.dtype("fi"))
    ordered = d.apply_all("sort", d.input([*rows, _side(d, 16)], x.dtype), dim=-1)[0]
    part = slice(d.pick((None, 1, 3)), None, d.pick((None, 2, 3)))
    ordered = d.apply("getitem", ordered, Ellipsis, part) if d.chance(0.7) else ordered
    found = d.apply("searchsorted", ordered, x, **d.some(right=(True,), out_int32=(True,)))
    return [reduced(d, found, -1) if d.chance(0.2) else sometimes_pointwise(d, found)]


def overwritten(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """An operand is written with what was read of it elsewhere, perhaps by another block."""
    size = _side(d, 32)
    x = d.apply("contiguous", operand(d, size, d.pick((size, size, 3))))
    moved = any_step(d, x, "copy", "view") if d.chance(0.5) else d.apply("flip", x, d.dims(x))
    read = sometimes_pointwise(d, d.apply("t", x) if d.chance(0.3) else moved)
    source = read if d.chance(0.6) else d.like(x)
    d.apply(d.pick(("copy_", "add_", "mul_")), x, source)
    return [pointwise(d, read) if d.chance(0.5) else d.apply("neg", x)]


def resize(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """An image of any size is brought to one that a model takes."""
    dtype = d.pick((torch.float32, torch.uint8, torch.float16))
    x = d.input([1, d.pick((3, 1)), d.between(2, 96), d.between(2, 96)], dtype)
    is_full = d.chance(1 if limits.is_real else 0.15)
    size = d.pick(_IMAGE_SIZES) if is_full else _side(d, 32)
    mode = d.pick(("bilinear", "bicubic", "nearest"))
    smooth = d.some(antialias=(True,), align_corners=(True,)) if mode != "nearest" else {}
    return [d.apply("interpolate", x, size=[size, size], mode=mode, **smooth)]


def draws(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """A GPU makes its random numbers within the kernel, and again wherever they are needed."""
    x = d.input([d.pick((1, 3, 16)), _side(d)], d.pick(_MODEL_DTYPES))
    if d.backward and d.chance(0.6):
        region = d.region(Step((), "invariant", ()), [], lambda: [_mask_taken_back(d, x)])
    else:
        region = library.instance(d, d.pick([*library.INVARIANTS.values()]), x=d.name_of(x))
    return [d.values[name] for name in d.add(OPS["invariant"], [], {}, [region])]


def _mask_taken_back(d: Draft, x: Tensor) -> Tensor:
    """Twice `x`, whose gradient is 2 only if the backward pass draws the same mask again."""
    region = d.region(Step((), "checkpoint", ()), [x], lambda own: [d.apply("dropout", own, p=0.5)])
    dropped = d.values[d.add(OPS["checkpoint"], [x], {"use_reentrant": False}, [region])[0]]
    return d.apply("where", d.apply("eq", dropped, 0), d.apply("mul", x, 2), dropped)


def real_size(d: Draft, limits: GpuThresholds) -> list[Tensor]:
    """Enough rows to fill a chip, and to need more blocks than one axis of a grid holds."""
    rows, columns = d.pick(((limits.block + 16, 1280), (65_537, 17), (1 << 20, 2)))
    x = d.input([_near(d, rows) if d.chance(0.3) else rows, columns], torch.float32)
    if d.chance(0.4):
        return [d.apply("add", x, d.apply("t", d.input(x.shape[::-1], x.dtype)))]
    return [d.apply(d.pick(("sum", "amax", "argmax")), x, dim) for dim in (1, 0)]


def _as_on_a_cpu(nest: loops.Nest) -> Nest:
    """Sixteen lanes of float32 give sizes on and beside the multiples of 16."""
    return lambda d, limits: nest(d, Thresholds(32 * _ALIGNMENT, limits.unrolled, 0, ()))


Options = dict[str, Any]


@dataclass(frozen=True)
class Theme:
    """A nest is compiled with one of its `options`, which open the paths that it is made for."""

    weight: float
    options: Sequence[Options] = ({},)
    backward: float = 0.1


_LOOPED: Options = {"triton.persistent_reductions": False}
_IN_N_DIMS: Options = {"triton.prefer_nd_tiling": True, "triton.max_tiles": 3}
_DESCRIBED: Options = {"triton.use_tensor_descriptor": True, "assume_aligned_inputs": True}
_TEMPLATE: Options = {"max_autotune_gemm": True, TEMPLATES: "TRITON"}

THEMES: dict[Nest, Theme] = {
    whole_blocks: Theme(5),
    aligned: Theme(3),
    reduction: Theme(12, ({}, {}, {}, _LOOPED)),
    several_dims: Theme(5, ({}, {}, _LOOPED, _IN_N_DIMS | {"triton.tile_reductions": True})),
    split_reduction: Theme(6, backward=0.05),
    scan: Theme(6, ({}, {}, _LOOPED)),
    sort: Theme(5, backward=0.05),
    tiles: Theme(
        6, ({}, {}, {}, _IN_N_DIMS, _IN_N_DIMS | {"triton.use_block_ptr": True}, _DESCRIBED)
    ),
    padded_rows: Theme(4, ({}, {"padding_stride_threshold": 0})),
    indexed: Theme(5, backward=0.25),
    computed_index: Theme(4),
    layer: Theme(8, ({}, {}, _LOOPED), backward=0.4),
    product: Theme(
        7,
        (
            {},
            {},
            {},
            _TEMPLATE,
            _TEMPLATE,
            {"triton.native_matmul": True},
            {"force_shape_pad": True},
        ),
        backward=0.2,
    ),
    both_orders: Theme(2, ({"triton.mix_order_reduction_non_strict_mode": True},), backward=0),
    side_by_side: Theme(2, ({"combo_kernels": True},), backward=0),
    quantised: Theme(2),
    bits: Theme(4, ({}, {}, {}, {"emulate_precision_casts": True}), backward=0),
    read_twice: Theme(3),
    searched: Theme(2, backward=0),
    overwritten: Theme(4, backward=0),
    resize: Theme(1),
    draws: Theme(2, backward=0.4),
    _as_on_a_cpu(loops.masked): Theme(4),
    _as_on_a_cpu(loops.siblings): Theme(2),
    _as_on_a_cpu(loops.outer_loop): Theme(2),
    _as_on_a_cpu(loops.counted): Theme(2, backward=0),
    _as_on_a_cpu(loops.split_loop): Theme(1),
    _as_on_a_cpu(loops.reused_buffers): Theme(1),
    _as_on_a_cpu(loops.overwritten): Theme(2, backward=0),
}
