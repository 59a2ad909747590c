"""How far one step's result may lie from the true value, by the op's numeric class.

Sizes are in two units. `stored` is the spacing of the result's dtype. `working` is that of the
dtype in which the step is computed, which for half precision is float32.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from typing import Any

import torch
from torch import Tensor

from fuzz.oracle.refusals import call_op
from fuzz.results.verdict import Promise
from strategies.model.eager import tensors_in
from strategies.model.ops import Numerics, Op
from strategies.model.ops.pointwise import truncates
from strategies.model.program import map_leaves

# Vector maths libraries promise 1 to 4 units in the last place, and so does CUDA's libdevice. The
# instructions that Triton uses for division, rsqrt and exp2 promise 2.
LIBM_ULPS = 4

# Classes whose error is best described as the exact result of slightly different operands.
JITTERED = frozenset(
    Numerics[name] for name in ("FORMULA", "QUOTIENT", "STATISTIC", "SOFTMAX", "RESAMPLE", "OPAQUE")
)


def stored_eps(dtype: torch.dtype) -> float:
    return torch.finfo(dtype).eps if dtype.is_floating_point or dtype.is_complex else 0.0


def working_dtype(dtype: torch.dtype) -> torch.dtype:
    return torch.float64 if dtype in (torch.float64, torch.complex128) else torch.float32


def working_eps(dtype: torch.dtype) -> float:
    return torch.finfo(working_dtype(dtype)).eps


def finite_abs(tensor: Tensor) -> Tensor:
    values = tensor.detach() if tensor.is_complex() else tensor.detach().double()
    return values.abs().double().nan_to_num(0.0, 0.0, 0.0)


def peak(*tensors: Tensor) -> float:
    """The largest finite magnitude."""
    return max((float(finite_abs(t).max()) for t in tensors if t.numel()), default=0.0)


def is_fill(tensor: Tensor, dtype: torch.dtype) -> Tensor:
    """Values so large that they are a mask's fill, and no result of arithmetic."""
    return finite_abs(tensor) >= min(1e30, torch.finfo(dtype).max)


def is_short(tensor: Tensor) -> Tensor:
    """Small multiples of 1/16, whose quotients are whole or well clear of it, and non-finites."""
    magnitude = finite_abs(tensor)
    return (magnitude < 2**16) & ((magnitude * 16).frac() == 0)


def terms_of(operands: list[Tensor], results: int) -> int:
    """An upper estimate of how many values go into each of so many results."""
    longest = max((size for t in operands for size in t.shape), default=1)
    return max(longest, max((t.numel() for t in operands), default=1) // max(results, 1))


@dataclass
class Outcome:
    """One result of one step in every run, stacked, with the float64 run's arguments."""

    op: Op
    args: list[Any]
    kwargs: dict[str, Any]
    runs: Tensor
    dtype: torch.dtype
    promise: Promise = Promise()
    # Whether an operand is infinite in any run. An earlier step's garbage may decide that.
    meets_infinity: bool = False

    @property
    def operands(self) -> list[Tensor]:
        """Those that carry magnitudes, which leaves out indices and masks."""
        tensors = tensors_in(self.args, [v for key, v in self.kwargs.items() if key != "out"])
        return [t for t in tensors if t.is_floating_point() or t.is_complex()] or tensors[:1]

    @property
    def scalars(self) -> list[float]:
        given = [*self.args, *self.kwargs.values()]
        return [abs(value) for value in given if type(value) in (int, float) and abs(value) < 1e300]

    @property
    def terms(self) -> int:
        return terms_of(self.operands, self.runs[0].numel())


# The size of the push for each element, and where the result means nothing at all.
Noise = tuple[Tensor, Tensor | bool]


def _last_place(step: Outcome) -> Tensor:
    magnitude, info = finite_abs(step.runs), torch.finfo(step.dtype)
    return magnitude.clamp(min=info.tiny) * info.eps * (magnitude > 0)


def _unless_held_by(dtype: torch.dtype, step: Outcome) -> Noise:
    inexact = (step.runs.to(dtype) != step.runs).any(0)
    return _last_place(step) * inexact, False


def _exact(step: Outcome) -> Noise:
    return _unless_held_by(step.dtype, step)


def _rounded(step: Outcome) -> Noise:
    # No wider dtype can show whether a float64 result was rounded. One that fits in float32 was
    # not.
    narrower = {torch.float64: torch.float32, torch.complex128: torch.complex64}
    return _unless_held_by(narrower.get(step.dtype, step.dtype), step)


def _libm(step: Outcome) -> Noise:
    return _last_place(step) + LIBM_ULPS * working_eps(step.dtype) * finite_abs(step.runs), False


def _squares_overflow(step: Outcome, magnitude: Tensor | float) -> Tensor | bool:
    """Whether a formula's intermediate terms can overflow, which depends on how it is written."""
    return magnitude > sqrt(torch.finfo(working_dtype(step.dtype)).max) / 4


def _pointwise_terms(step: Outcome, operands: list[Tensor]) -> Tensor:
    shape = step.runs.shape[1:]
    terms = torch.zeros(shape, dtype=torch.float64)
    for operand in operands:
        try:
            terms = terms + finite_abs(operand).expand(shape)
        except RuntimeError:  # A weight for each channel, or another member of a foreach.
            terms = terms + peak(operand)
    return terms


def _formula(step: Outcome) -> Noise:
    terms = _pointwise_terms(step, step.operands) + max([1, *step.scalars])
    size = _libm(step)[0] + LIBM_ULPS * working_eps(step.dtype) * terms
    # A scaled term overflows sooner in a kernel that keeps it in half precision.
    scaled = _pointwise_terms(step, step.operands) * max([1, *step.scalars])
    spills = (scaled > torch.finfo(step.dtype).max) & (not step.promise.wide_intermediates)
    return size, _squares_overflow(step, terms) | spills


def _composite(step: Outcome) -> Noise:
    size, undefined = _formula(step)
    return size + stored_eps(step.dtype) * _pointwise_terms(step, step.operands), undefined


def is_exact_quotient(dtype: torch.dtype, kwargs: dict[str, Any]) -> bool:
    """Whether eager finds the whole quotient with `fmod`, which never rounds, at full width."""
    return dtype in (torch.float32, torch.float64) and not truncates(kwargs)


def _quotient(step: Outcome) -> Noise:
    sides = [torch.as_tensor(side) for side in step.args[:2]]
    exact, divisor = is_short(sides[0]) & is_short(sides[-1]), sides[-1].double().abs()
    cancelled = working_eps(step.dtype) * _pointwise_terms(step, sides[:1])
    # For so large a dividend, rounding the quotient moves the result by more than the divisor.
    beyond: Any = (finite_abs(sides[0]) * working_eps(step.dtype) > divisor) & (divisor != 0)
    if is_exact_quotient(step.dtype, step.kwargs):
        # Subtracting a rounded multiple may lose the last digits of a remainder, but not all.
        cancelled = torch.minimum(torch.as_tensor(cancelled), finite_abs(divisor) / 1000)
        # If the quotient overflows, eager's vector kernel gives NaN and its scalar one does not.
        beyond = (finite_abs(sides[0]) > divisor * torch.finfo(step.dtype).max) & (divisor != 0)
    return torch.where(exact, _rounded(step)[0], _last_place(step) + cancelled), beyond


def _sum_of_magnitudes(step: Outcome) -> Tensor:
    """The op on the magnitudes of its operands: for a linear op, the sum of its terms' sizes."""

    def magnitude(leaf: Any) -> Any:
        if isinstance(leaf, Tensor) and (leaf.is_floating_point() or leaf.is_complex()):
            return finite_abs(leaf).to(leaf.dtype)
        # Integers that are added up as floats round as floats do.
        return finite_abs(leaf) if leaf is step.operands[0] else leaf

    scales = {key: abs(v) for key, v in step.kwargs.items() if key in ("alpha", "beta")}
    kwargs = {key: map_leaves(magnitude, v, list) for key, v in step.kwargs.items()} | scales
    total = call_op(step.op, map_leaves(magnitude, step.args, list), kwargs)
    return torch.maximum(total.abs().double(), finite_abs(step.runs[0]))


def grain(operands: list[Tensor]) -> float:
    """A power of two that divides every product of the operands, or 0 if there is none."""
    product = 1.0
    for operand in operands:
        parts = torch.view_as_real(operand.resolve_conj()) if operand.is_complex() else operand
        magnitude = finite_abs(parts)
        product *= next((g for g in (1, 1 / 2, 1 / 64) if not (magnitude / g).frac().any()), 0)
    return product


def _accumulation(in_stored_dtype: bool, exact_if_whole: bool) -> Callable[[Outcome], Noise]:
    def noise(step: Outcome) -> Noise:
        total = _sum_of_magnitudes(step)
        narrow = in_stored_dtype or not step.promise.wide_intermediates
        accumulator = step.dtype if narrow else working_dtype(step.dtype)
        unit = stored_eps(accumulator) + working_eps(step.dtype) * (1 + sqrt(step.terms))
        size = _last_place(step) + unit * total
        if exact_if_whole:
            exact = total * stored_eps(accumulator) < grain(step.operands)
            size = torch.where(exact, _rounded(step)[0], size)
        # A mean can overflow in its sum, which comes before the division.
        largest = total if exact_if_whole else total * step.terms
        return size, largest > torch.finfo(accumulator).max

    return noise


def _product(step: Outcome) -> Noise:
    # Eager multiplies half-precision factors in their own dtype.
    unit = stored_eps(step.dtype) * (1 + sqrt(step.terms))
    factors = finite_abs(step.operands[0])
    logs = torch.where(factors > 0, factors, 1).log()
    along = {key: step.kwargs[key] for key in ("dim", "keepdim") if key in step.kwargs}
    add_up = torch.cumsum if step.op.family == "scan" else torch.sum
    grow, shrink = (add_up(part.relu(), *step.args[1:], **along) for part in (logs, -logs))
    info = torch.finfo(step.dtype)
    # Some order of the factors overflows or underflows on the way.
    extreme = (grow.exp() > info.max) | (shrink.exp() > 1 / info.tiny)
    if step.operands[0].requires_grad:  # A gradient may divide by a factor, or multiply the others.
        extreme |= add_up(~step.operands[0].isfinite(), *step.args[1:], **along) > 0
    exact = (grow.exp() * stored_eps(step.dtype) < 1) & (grain(step.operands) == 1)
    return (_last_place(step) + unit * finite_abs(step.runs)) * ~exact, extreme


def _statistic(step: Outcome) -> Noise:
    unit = working_eps(step.dtype) * (LIBM_ULPS + sqrt(step.terms))
    # The error is absolute near 0, where a result is the difference of two terms near 1.
    scale = max(peak(step.runs[0]), 1.0)
    size = _last_place(step) + unit * scale
    # Whether an infinite term ends as an infinity or as NaN depends on the order of the terms.
    either = ~step.runs[0].isfinite() & step.meets_infinity
    largest = peak(*step.operands)
    # Next to the dtype's limit, a difference or a scaled term overflows if it is kept in it.
    spills = not step.promise.wide_intermediates and largest > torch.finfo(step.dtype).max / 4
    return size, either | _squares_overflow(step, largest) | spills


def _softmax(step: Outcome) -> Noise:
    unit = working_eps(step.dtype) * (LIBM_ULPS + sqrt(step.terms))
    # A logarithm near 0 comes of a sum near 1, so its error is absolute.
    least = float(not (step.runs[0] > 0).any())
    size = _last_place(step) + unit * finite_abs(step.runs).clamp(min=least)
    return size, ~step.runs[0].isfinite() & step.meets_infinity


def _resample(step: Outcome) -> Noise:
    # A coordinate's rounding grows with its size, and moves weight between neighbours.
    reach = LIBM_ULPS + max([step.terms, *step.runs.shape[1:]])
    unit = stored_eps(step.dtype) + working_eps(step.dtype) * reach
    image = step.operands[0]
    size = torch.full_like(step.runs, unit * peak(image), dtype=torch.float64)
    # An infinity spreads through a tiny weight and not through 0, and either weight is right.
    return size, not image.isfinite().all() or _squares_overflow(step, peak(image))


def _opaque(step: Outcome) -> Noise:
    # Any of its steps may have rounded a term as large as the largest operand or result.
    unit = stored_eps(step.dtype) + 4 * LIBM_ULPS * working_eps(step.dtype)
    size = unit * max(peak(step.runs[0], *step.operands), 1.0)
    return torch.full_like(step.runs, size, dtype=torch.float64), False


NOISE: dict[Numerics, Callable[[Outcome], Noise]] = {
    Numerics.EXACT: _exact,
    Numerics.EQUALITY: _exact,
    Numerics.ROUNDED: _rounded,
    Numerics.LIBM: _libm,
    Numerics.FORMULA: _formula,
    Numerics.COMPOSITE: _composite,
    Numerics.QUOTIENT: _quotient,
    Numerics.SUM: _accumulation(in_stored_dtype=False, exact_if_whole=True),
    Numerics.MEAN: _accumulation(in_stored_dtype=False, exact_if_whole=False),
    Numerics.CONTRACTION: _accumulation(in_stored_dtype=True, exact_if_whole=True),
    Numerics.PRODUCT: _product,
    Numerics.STATISTIC: _statistic,
    Numerics.SOFTMAX: _softmax,
    Numerics.RESAMPLE: _resample,
    Numerics.OPAQUE: _opaque,
}
