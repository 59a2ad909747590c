"""Small loop nests, each at the sizes where a code generator changes its way of working."""

from collections.abc import Callable

import torch
from torch import Tensor

from strategies.generator import steps
from strategies.generator.copies import add_copy
from strategies.generator.draft import Draft
from strategies.generator.space import Thresholds as Thresholds
from strategies.generator.values import large_integer
from strategies.model.ops import OPS, WEIGHTS
from strategies.model.ops.drawer import Rejected
from strategies.model.program import PARAMETER

_ON_AN_INDEX = ("mul", "add", "sub", "floor_divide", "remainder", "fmod", "clamp_min", "clamp_max")


def _around(d: Draft, threshold: int) -> int:
    return max(threshold + d.pick((1, 0, -1, 3)), 1)


def _vectors(d: Draft, limits: Thresholds) -> int:
    """Some whole vectors, and a tail. A narrow dtype has the lanes of the widest beside it."""
    lanes = limits.vector_bits // d.weighted({32: 6, 64: 2, 16: 2, 8: 1})
    return lanes * d.pick((1, 2, 0, 3)) + d.pick((1, lanes - 1, 0, 2, lanes // 2 + 1)) or lanes


def _small(d: Draft) -> int:
    return d.pick((2, 3, 5, 1))


def operand(d: Draft, *shape: int) -> Tensor:
    return d.input(shape, d.dtype("f" if d.backward else "fib"))


def any_step(d: Draft, x: Tensor, *families: str, **keywords: object) -> Tensor:
    """Any op of these families. The rare ones come more often than they do in chains."""
    fitting = {
        name: weight**0.5
        for name, weight in WEIGHTS.items()
        if OPS[name].family in families and steps.takes(OPS[name], x)
    }
    for _ in range(steps.ATTEMPTS_PER_STEP):
        with d.attempt():
            op = OPS[d.weighted(fitting)]
            if not keywords:
                results = steps.add_step(d, op, x)
                return d.values[d.pick(results)]
            return d.pick(d.apply_all(op.name, x, **keywords))
    raise Rejected


def pointwise(d: Draft, x: Tensor) -> Tensor:
    return any_step(d, x, "pointwise", "cast")


def reduced(d: Draft, x: Tensor, dim: int | list[int], keepdim: bool = False) -> Tensor:
    return any_step(d, x, "reduction", dim=dim, keepdim=keepdim)


def sometimes_pointwise(d: Draft, x: Tensor) -> Tensor:
    return pointwise(d, x) if d.chance(0.4) else x


def _transposed(d: Draft, x: Tensor) -> Tensor:
    """An operand of this shape whose rows are the columns in memory."""
    *lead, rows, columns = x.shape
    return d.apply("transpose", d.input([*lead, columns, rows], x.dtype), -1, -2)


def tail(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Lanes past the end of a row must reach no result."""
    x = pointwise(d, operand(d, _small(d), _vectors(d, limits)))
    return [reduced(d, x, d.pick((-1, 0))) if d.chance(0.6) else pointwise(d, x)]


def reduction(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Along or across the vectors, unrolled or in a loop."""
    length = _around(d, limits.unrolled) if d.chance(0.3) else _vectors(d, limits)
    x = operand(d, *d.shuffled([length, _vectors(d, limits), *[_small(d)] * d.chance(0.3)]))
    dims = d.dims(x) if d.chance(0.3) else d.dim(x)
    return [sometimes_pointwise(d, reduced(d, x, dims))]


def tile(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Operands in two orders are transposed in square tiles."""
    x = operand(d, *[_small(d)] * d.chance(0.3), _vectors(d, limits), _vectors(d, limits))
    x = d.apply(d.pick(("add", "mul", "maximum")), x, _transposed(d, x))
    return [reduced(d, x, d.dims(x)) if d.chance(0.6) else sometimes_pointwise(d, x)]


def long_reduction(d: Draft, limits: Thresholds) -> list[Tensor]:
    length = _around(d, d.pick(limits.long_reductions) * d.pick((1, 2, 3)))
    x = operand(d, *d.shuffled([length, *[_small(d)] * d.chance(0.6)]))
    return [reduced(d, sometimes_pointwise(d, x), list(x.shape).index(length))]


def parallel(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Enough work for every thread, in the outer loop or in the reduced one."""
    work = _around(d, limits.per_thread * d.config.settings.threads * d.pick((1, 2, 5)))
    x = operand(d, *d.shuffled([work, d.pick((1, 3, 17))]))
    return [any_step(d, sometimes_pointwise(d, x), "reduction", "index", "scan")]


def split_loop(d: Draft, limits: Thresholds) -> list[Tensor]:
    """An index that is divided or taken modulo a size, for which a loop may be split."""
    groups, width = d.between(2, 4), _vectors(d, limits)
    x = operand(d, _small(d), groups * width)
    parts = d.input([len(x), *d.pick(([groups, 1], [1, width]))], x.dtype)
    spread = d.apply("reshape", d.apply("expand", parts, [len(x), groups, width]), x.shape)
    return [sometimes_pointwise(d, d.apply(d.pick(("add", "mul")), x, spread))]


def siblings(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Loops that read one operand are fused, and one may be reordered to suit the other."""
    x = sometimes_pointwise(d, operand(d, _vectors(d, limits), _vectors(d, limits)))
    views = [x, d.apply("t", x), d.apply("flip", x, [d.dim(x)])]
    return [
        reduced(d, view, d.dim(x)) if d.chance(0.5) else pointwise(d, view)
        for view in (x, *(d.pick(views) for _ in range(d.between(1, 2))))
    ]


def outer_loop(d: Draft, limits: Thresholds) -> list[Tensor]:
    """A row is reduced and then read again, so one row's buffer may serve them all."""
    x, dim = pointwise(d, operand(d, _small(d), _small(d), _vectors(d, limits))), d.pick((-1, 1))
    for _ in range(d.between(1, 2)):
        x = d.apply(d.pick(("sub", "mul", "add")), x, reduced(d, x, dim, keepdim=True))
    return [x]


def masked(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Loads under a condition, or through an index, within a vectorised loop."""
    x = sometimes_pointwise(d, operand(d, _small(d), _small(d), _vectors(d, limits)))
    x = any_step(d, x, "pad", "copy", "index", "pool")
    return [reduced(d, x, d.dim(x)) if d.chance(0.4) else sometimes_pointwise(d, x)]


def reused_buffers(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Results of one size that must be stored, of which some are dead when the next is made."""
    size = d.pick((3, _vectors(d, limits)))
    live = [d.input([size, size], torch.float32, "random")]
    for _ in range(d.between(2, 4)):
        stored = d.apply("mm", d.pick(live), live[0]) if d.chance(0.6) else live[-1]
        other = d.apply("t", d.pick(live)) if d.chance(0.5) else d.pick(live)
        live += [stored, d.apply(d.pick(("add", "sub", "maximum")), stored, other)]
    return [live[-1], *(d.pick(live[1:]) for _ in range(d.between(0, 1)))]


def overwritten(d: Draft, limits: Thresholds) -> list[Tensor]:
    """A loop that may write over its operand, which others still have to read."""
    families = ("index", "copy")
    return add_copy(d, d.pick([OPS[name] for name in WEIGHTS if OPS[name].family in families]))


def counted(d: Draft, limits: Thresholds) -> list[Tensor]:
    """Arithmetic on a range, which the compiler does on the loop's own index."""
    size = d.pick((9, _vectors(d, limits)))
    numbers = d.apply("arange", size, dtype=d.pick((torch.int64, torch.int64, torch.int32)))
    for _ in range(d.between(1, 3)):
        op, is_large = d.pick(_ON_AN_INDEX), d.chance(0.3)
        numbers = d.apply(op, numbers, large_integer(d) if is_large else d.pick((3, 2, -2, 7, -1)))
    x = operand(d, size)
    if d.chance(0.3):
        return [d.apply("getitem", x, d.apply("remainder", numbers, size))]
    return [d.apply(d.pick(("add", "mul", "lt")), x, sometimes_pointwise(d, numbers))]


def epilogue(d: Draft, limits: Thresholds) -> list[Tensor]:
    """A product from the compiler's own template, with the steps after it in the same kernel."""
    # The template takes only these dtypes, contiguous rows, and a weight that can be frozen.
    dtype = d.pick((torch.float32, torch.float32, torch.bfloat16, torch.float16))
    x = d.apply("contiguous", d.input([d.pick((1, 3, 9, 33)), _vectors(d, limits)], dtype))
    weight = d.input([_vectors(d, limits), x.size(1)], dtype, held=PARAMETER)
    x = d.apply("linear", x, weight, *([d.input([len(weight)], x.dtype)] if d.chance(0.5) else []))
    return [sometimes_pointwise(d, pointwise(d, x))]


Nest = Callable[[Draft, Thresholds], list[Tensor]]

NESTS: dict[Nest, float] = {
    tail: 5,
    reduction: 5,
    tile: 4,
    long_reduction: 2,
    split_loop: 1,
    siblings: 3,
    outer_loop: 2,
    masked: 4,
    reused_buffers: 2,
    overwritten: 3,
    counted: 2,
}
# For programs that are run by several threads, and for those that are tuned with frozen weights.
THREADED: dict[Nest, float] = {parallel: 6, long_reduction: 3, outer_loop: 1}
TUNED: dict[Nest, float] = {epilogue: 1}
