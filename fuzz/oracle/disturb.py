"""The random changes that tell the reference runs apart. Tensors are stacked, a row to a run."""

import random

import torch
from torch import Tensor

RUNS = 12

# Row 0 is the plain float64 reference. Row 1 skips the half-precision roundings. Rows 2 and 3 are
# pushed up and down throughout. The rest are random, and two of them snap to whole numbers.
FLOAT64, FUSED, UP, DOWN = range(4)
SNAPPING = (4, 5)
# In these rows, some undefined elements become infinite.
_OVERFLOWING = slice(8, None)

# Differences that are minor. A reference with one of these allows it too.
SIGN_OF_ZERO, SUBNORMAL, SIGNED_OVERFLOW = "sign of zero", "subnormal", "signed overflow"
LENIENCES = (SIGN_OF_ZERO, SUBNORMAL, SIGNED_OVERFLOW)


class Dice:
    def __init__(self, seed: int) -> None:
        self.choice = random.Random(seed).choice
        self._generator = torch.Generator().manual_seed(seed)

    def uniform(self, shape: torch.Size) -> Tensor:
        return torch.rand(shape, generator=self._generator, dtype=torch.float64, device="cpu")

    def direction(self, row: int, like: Tensor) -> Tensor | complex:
        """Where one run pushes each element, from -1 to 1."""
        if row <= DOWN:
            return (0, 0, 1, -1)[row] * (1 + 1j if like.is_complex() else 1)
        signs = (self.uniform(like.shape) * 4 - 2).clamp(-1, 1)
        return (
            torch.complex(signs, self.uniform(like.shape) * 2 - 1) if like.is_complex() else signs
        )

    def push(self, runs: Tensor, size: Tensor) -> Tensor:
        steps = [size[row] * self.direction(row, runs[row]) for row in range(RUNS)]
        # Adding nothing would still turn -0.0 into 0.0.
        step = torch.stack(steps)
        return torch.where(step != 0, runs + step, runs)

    def garbage(self, runs: Tensor, dtype: torch.dtype) -> Tensor:
        """Any values of `dtype`, zero and the extremes among them. Row 0 keeps what eager gave."""
        noise = self.uniform(runs.shape)
        if dtype == torch.bool:
            values, high, low = noise < 0.5, 1, 0
        elif dtype.is_floating_point or dtype.is_complex:
            values, high, low = (noise * 20 - 10).to(runs.dtype), torch.inf, -torch.inf  # type: ignore[assignment]
            # Some must be small, to stay within the domain of an op like `asin`.
            values[::2] /= 1000
            values[FUSED] = torch.nan
            # An overflow may hit some elements and spare their neighbours.
            overflows = (noise[_OVERFLOWING] - 0.5).abs() > 1 / 6
            values[_OVERFLOWING] *= torch.where(overflows, torch.inf, 1)
        else:
            high, low = torch.iinfo(dtype).max, torch.iinfo(dtype).min
            values = (noise * 2.0**62).long().to(dtype)
            values[::2] = (noise[::2] * 3).to(dtype)
        values[UP], values[DOWN], values[SNAPPING[0]] = high, low, 0
        if dtype.is_complex:
            values = torch.complex(values.real, values.real)
        values[FLOAT64] = runs[FLOAT64]
        return values

    def flip_signs(self, runs: Tensor, where: Tensor) -> Tensor:
        flips = where & (self.uniform(runs.shape) < 0.5)
        flips[FLOAT64], flips[UP] = False, where[UP]
        return torch.where(flips, -runs, runs)


def snap(runs: Tensor) -> None:
    """Move some runs onto a whole number that the others straddle. No push hits one exactly."""
    low, high = runs.amin(0), runs.amax(0)
    for row in SNAPPING:
        whole = runs[row].round()
        runs[row] = torch.where((low < whole) & (whole < high), whole, runs[row])
    # Terms that cancel may leave exactly nothing, however wide the span.
    runs[SNAPPING[0]].masked_fill_((low < 0) & (high > 0), 0)


def vary_nans(grad: Tensor, nan_operands: Tensor, row: int) -> Tensor:
    """Autograd calls the gradient at a NaN arbitrary, so two runs are made to disagree on it."""
    if row == FUSED:
        return grad.masked_fill(nan_operands, torch.nan)
    return grad.masked_fill(grad.isnan(), 0) if row == UP else grad


def flush_subnormals(runs: Tensor, dtype: torch.dtype) -> Tensor:
    tiny = runs.abs() < torch.finfo(dtype).tiny
    tiny[::2] = False
    return torch.where(tiny, runs * 0, runs)
