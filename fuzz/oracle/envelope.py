"""Whether values lie within what the legitimate runs produced, element by element."""

import torch
from torch import Tensor

# An element is wrong only this many spreads beyond the runs. Where they disagree by a large part
# of the value itself, a few runs say little about the rest, so the margin is much wider.
MARGIN = 1.0
WILD_MARGIN = 16.0
WILD_SPREAD = 0.25

# An element whose runs differ widely but by less than this is a sum that cancelled, and is judged.
NEAR_ZERO = 1e-3


def parts(tensor: Tensor) -> Tensor:
    """Real numbers: a complex element becomes two along the last dimension."""
    if not tensor.is_complex():
        return tensor
    return torch.view_as_real(tensor.resolve_conj().contiguous()).flatten(-2)


def equal(first: Tensor, second: Tensor) -> Tensor:
    return (first == second) | ((first != first) & (second != second))


class Envelope:
    """`samples` has a row for each legitimate run, in the dtype of the result."""

    def __init__(
        self, samples: Tensor, margin: float = MARGIN, wild_margin: float = WILD_MARGIN
    ) -> None:
        self.first = samples[0]
        self.steady = equal(samples, self.first).all(0)
        wide = samples.double()
        self.low, self.high = wide.amin(0), wide.amax(0)
        spread = self.high - self.low
        wild = spread > WILD_SPREAD * torch.maximum(self.low.abs(), self.high.abs())
        self.margin = spread * torch.where(wild, wild_margin, margin)
        if not samples.is_floating_point():
            # float64 cannot tell neighbouring large integers apart.
            self.margin += self.high.abs() * 2.0**-50
        self.open = ~self.steady & (~spread.isfinite() | (samples.dtype == torch.bool))
        jumps = wild & (spread > NEAR_ZERO) if samples.is_floating_point() else ~self.steady
        self.unjudged = self.open | jumps
        # Runs that land far apart on both sides of zero may have had a pole between them.
        self._spans_a_pole = jumps & (self.low < 0) & (self.high > 0)

    def excludes(self, values: Tensor) -> Tensor:
        wide = values.double()
        inside = (wide >= self.low - self.margin) & (wide <= self.high + self.margin)
        inside |= wide.isinf() & self._spans_a_pole
        return torch.where(self.steady, ~equal(values, self.first), ~(inside | self.open))
