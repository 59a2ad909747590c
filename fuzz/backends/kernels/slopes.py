"""Checks a kernel's gradient against the slopes of its own results, if it has no reference."""

from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

from fuzz.results.verdict import Divergence

# The short step follows a curve closely. The long one gets past a kernel's own rounding.
_STEPS = (2.0**-10, 2.0**-4)
_ELEMENTS = 6
# The share of the largest gradient by which one may lie outside the slopes.
_SLACK = 0.02

Function = Callable[[Sequence[Tensor]], Tensor]


def wrong_slope(function: Function, arguments: Sequence[Tensor]) -> Divergence | None:
    """At a kink, any gradient between the slopes on its two sides is right."""
    tensors = [each.detach().contiguous().requires_grad_(each.requires_grad) for each in arguments]
    result = function(tensors)
    leaves = {number: each for number, each in enumerate(tensors) if each.requires_grad}
    is_precise = all(t.dtype in (torch.float32, torch.float64) for t in (result, *leaves.values()))
    if not (is_precise and result.numel() and result.requires_grad and result.isfinite().all()):
        return None
    cotangent = (torch.arange(result.numel()) % 3 + 1).view(result.shape).to(result)
    gradients = torch.autograd.grad(result, [*leaves.values()], cotangent, materialize_grads=True)
    for (number, leaf), gradient in zip(leaves.items(), gradients, strict=True):
        places = torch.linspace(0, leaf.numel() - 1, min(_ELEMENTS, leaf.numel())).long()
        for place in places.tolist():
            low, high = zip(*_slopes(function, tensors, number, place, cotangent), strict=True)
            actual, slack = float(gradient.flatten()[place]), _SLACK * float(gradient.abs().max())
            # A step out of the function's domain gives NaN, and then nothing is known.
            is_known = all(bound == bound for bound in low)
            if is_known and (actual < min(low) - slack or actual > max(high) + slack):
                slope = (low[0] + high[0] + low[1] + high[1]) / 4
                summary = f"gives the gradient {actual:.4g} where its slope is {slope:.4g}"
                return Divergence(
                    "gradient", summary, expected=slope, actual=actual, message=summary
                )
    return None


@torch.no_grad()
def _slopes(
    function: Function, tensors: list[Tensor], number: int, place: int, cotangent: Tensor
) -> Iterator[tuple[float, float]]:
    """The least and the greatest that each may be, given the rounding of the results."""
    before, value = function(tensors).double(), float(tensors[number].flatten()[place])
    for step in (sign * size * max(abs(value), 1) for size in _STEPS for sign in (1, -1)):
        moved = [tensor.clone() for tensor in tensors]
        moved[number].view(-1)[place] += step
        change = function(moved).double() - before
        slope = float((change * cotangent).sum()) / step
        rounding = float(before.abs().max()) * float((cotangent * (change != 0)).sum() + 3)
        doubt = 8 * torch.finfo(torch.float32).eps * rounding / abs(step)
        yield slope - doubt, slope + doubt
