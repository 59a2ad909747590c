"""The last word on a wrong number: could any rounding of the program's ATen ops have given it?

The envelope is fast, and knows each op of the table. This knows none. It has one rule for a
pointwise op, and one for any other, which may add up its terms in any order.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import prod, sqrt

import torch
from torch import Tensor

from fuzz.oracle import noise
from fuzz.oracle.disturb import FLOAT64, RUNS, Dice
from fuzz.oracle.envelope import MARGIN, Envelope
from fuzz.oracle.evaluation import is_inexact, wide
from fuzz.oracle.shadow import Shadow, Shadowed
from strategies.model.program import Call, Program

EXACT, ROUNDED, UNPROVED = "exact arithmetic", "runs of its ATen ops", "the envelope alone"
# Among thousands of elements, a few runs will miss some unlucky rounding. So there are more of
# them, unless an element lies this many spreads away.
_MAX_ROUNDS, _FAR = 8, 64.0
# How many random directions show what a small change of its operands does to an op.
_DIRECTIONS = 3
# A pointwise result that needs more bits than this fits its dtype only by chance, and another
# order of the ops would round it.
_BITS_OF_AN_EXACT_RESULT = 16
# A compiler may move a factor into a sum, so terms this near to the largest float may overflow.
_ROOM_FOR_A_FACTOR = 256
_INDEX_DTYPES = (torch.int32, torch.int64)


def rounded_runs(program: Program, call: Call, seed: int) -> Shadow:
    """A factor may be moved into a sum, so sums are exact only if no pointwise op rounds."""
    rounding = _Rounding(Dice(seed))
    runs = Shadow(program, call, "cpu", RUNS, rounding)
    return Shadow(program, call, "cpu", RUNS, rounding) if rounding.has_a_factor else runs


def left_after(rounds: Iterator[Tensor], expected: Tensor, actual: Tensor) -> tuple[Tensor, str]:
    """Which elements no run explains, and the name of the test that says so."""
    runs = next(rounds)
    for more in islice(rounds, _MAX_ROUNDS - 1):
        runs = torch.cat([runs, more])
        # Runs that miss eager's own answer have not followed the program, and clear nothing.
        is_followed, is_near = (_is_covered(runs, side, MARGIN) for side in (expected, actual))
        if (is_followed & is_near).all() or not _is_covered(runs, actual, _FAR).all():
            break
    is_proved = is_followed & ~is_near
    how = EXACT if Envelope(runs).steady[is_proved].all() else ROUNDED
    return ~(is_followed & is_near), how if is_proved.any() else UNPROVED


def _is_covered(runs: Tensor, values: Tensor, margin: float) -> Tensor:
    """An overflow in some runs excuses an overflow, and no wrong number besides."""
    finite = runs.isfinite()
    overflows = ~Envelope(runs).steady & ~finite.all(0) & ~values.isfinite()
    usual = runs.double().where(finite, torch.nan).nanmedian(0).values.to(runs.dtype)
    envelope = Envelope(runs.where(finite | ~finite.any(0), usual), margin, margin)
    return overflows | ~envelope.excludes(values)


@dataclass
class _Rounding:
    """Repeats an op as a kernel may. It notes whether any pointwise op has had to round."""

    dice: Dice
    has_a_factor: bool = False

    def __call__(self, step: Shadowed, stacks: list[Tensor]) -> list[Tensor]:
        in_float64 = step.call.with_leaves(lambda x: wide(x) if isinstance(x, torch.dtype) else x)
        step, operands = replace(step, call=in_float64), [stack[FLOAT64] for stack in stacks]
        rows = (step.again([stack[row] for stack in stacks]) for row in range(RUNS))
        outputs = [torch.stack(each) for each in zip(*rows, strict=True)]
        return [
            _Output(self, step, operands, number).as_a_kernel_may_give(runs)
            if _varies(runs) and runs.numel()
            else runs
            for number, runs in enumerate(outputs)
        ]


def _is_short(numbers: Tensor) -> Tensor:
    return (noise.finite_abs(numbers).frexp().mantissa * 2**_BITS_OF_AN_EXACT_RESULT).frac() == 0


def _varies(tensor: Tensor) -> bool:
    return is_inexact(tensor.dtype)


def _terms_among(operands: list[Tensor]) -> list[Tensor]:
    return list(filter(_varies, operands)) or operands[:1]


class _Output:
    """One output of an op. `operands` are those of the run that nothing disturbs."""

    def __init__(
        self, rounding: _Rounding, step: Shadowed, operands: list[Tensor], number: int
    ) -> None:
        self._rounding, self._dice = rounding, rounding.dice
        self._operands, self._dtype = operands, step.outputs[number].dtype
        self._on = lambda others: step.again(others)[number]
        self._adds = not step.call.is_pointwise
        numbers = (abs(x) for x in step.call.kwargs.values() if type(x) in (int, float))
        self._scale = max([1, *numbers])
        floats = [x for x in (*step.call.args, *step.call.kwargs.values()) if type(x) is float]
        self._constants = torch.tensor(floats, dtype=torch.float64).to(self._dtype)
        self._casts = any(_varies(t) and t.dtype != self._dtype for t in step.call.operands)
        self._terms = _terms_among(operands)
        # An op that is told by an index where to add does so in memory, in the result's dtype.
        is_indexed = self._adds and any(t.dtype in _INDEX_DTYPES for t in step.call.operands)
        self._eps = (noise.stored_eps if is_indexed else noise.working_eps)(self._dtype)

    def as_a_kernel_may_give(self, runs: Tensor) -> Tensor:
        true, magnitude = runs[FLOAT64], noise.finite_abs(runs[FLOAT64])
        computes = ~self._is_copied(true, self._operands)
        if self._adds:  # A sum may equal one of its terms by chance, but not once they are moved.
            moved = [self._moved(t) if _varies(t) else t for t in self._operands]
            computes |= ~self._is_copied(self._on(moved), moved)
        count = noise.terms_of(self._operands, true.numel()) if self._adds else 1
        if self._adds:  # Small whole numbers add up exactly, in any order.
            largest = count * prod(max(noise.peak(operand), 1) for operand in self._terms)
            fits = largest * max(self._eps, torch.finfo().eps) < noise.grain(self._terms)
            is_short = torch.tensor(fits and not self._rounding.has_a_factor)
        else:
            is_short = _is_short(magnitude) & _is_short(self._constants).all()
        if (rounds := computes & ~((magnitude.float() == magnitude) & is_short)).any():
            self._rounding.has_a_factor |= not self._adds
            unit = self._eps * self._units(count)
            slope = torch.stack([self._slope(unit, true) for _ in range(_DIRECTIONS)]).amax(0)
            runs = self._dice.push(runs, ((unit * magnitude + slope) * rounds).expand(runs.shape))
        if self._adds and (spilt := self._if_huge_terms_overflow(true)) is not None:
            runs[-1] = runs[-1].where(~computes | spilt.isfinite(), spilt)
        # A sum that is scaled down only at its end may overflow before that.
        is_near_limit = magnitude * count > torch.finfo(noise.working_dtype(self._dtype)).max
        runs[-1] = runs[-1].where(~(is_near_limit & computes), true * torch.inf)
        return self._stored(runs).where(computes | self._casts, runs)

    def _is_copied(self, result: Tensor, operands: list[Tensor]) -> Tensor:
        terms = (*_terms_among(operands), self._constants)
        given = torch.cat([noise.finite_abs(t).flatten() for t in terms])
        return torch.isin(noise.finite_abs(result), given[given > 0])

    def _moved(self, operand: Tensor) -> Tensor:
        """Towards zero, so that the largest float stays finite."""
        return operand * (1 - torch.finfo().eps * self._dice.uniform(operand.shape))

    def _units(self, count: int) -> float:
        """Equal terms all round one way, by up to a quarter of a unit each.

        A push of half that is enough, since the margin adds twice as much again. In float64,
        where it costs nothing, all terms are taken to be equal.
        """
        if not self._adds:
            return 2
        counts = (noise.finite_abs(t).unique(return_counts=True)[1] for t in self._terms)
        most = max((int(each.max()) for each in counts if len(each)), default=0)
        is_wide = noise.working_dtype(self._dtype) == torch.float64
        return 2 + sqrt(count) + (count if is_wide else min(most, count)) / 8

    def _slope(self, unit: float, true: Tensor) -> Tensor:
        """What it does to move the operands. A jump lies on one side only, and does not count."""
        moves = [(t, unit * self._dice.direction(RUNS - 1, t)) for t in self._operands]
        moves = [(t, by * ~noise.is_fill(t, self._dtype)) for t, by in moves]
        sides = ([t * (1 + sign * by) if _varies(t) else t for t, by in moves] for sign in (1, -1))
        return torch.minimum(*(noise.finite_abs(self._on(side) - true) for side in sides))

    def _if_huge_terms_overflow(self, true: Tensor) -> Tensor | None:
        """They may be cast to the result's dtype, or scaled, before others make up for them."""
        limit = torch.finfo(self._dtype).max / self._scale
        widest = torch.finfo(noise.working_dtype(self._dtype)).max
        # A huge term that leaves no trace in the result is a mask's fill, and nothing scales it.
        if (true.abs() > sqrt(widest)).any():
            limit = min(limit, widest / _ROOM_FOR_A_FACTOR)
        if noise.peak(*self._terms) <= limit:
            return None
        spilt = {id(t): t.where(t.abs() <= limit, t * torch.inf) for t in self._terms}
        return self._on([spilt.get(id(t), t) for t in self._operands])

    def _stored(self, runs: Tensor) -> Tensor:
        """A result is rounded to either neighbour in its dtype, or stays wide in a fused kernel."""
        half_a_unit = noise.stored_eps(self._dtype) / 2 * noise.finite_abs(runs)
        rounded = self._dice.push(runs, half_a_unit).to(self._dtype)
        stays = self._dice.uniform(torch.Size([RUNS] + [1] * (runs.dim() - 1))) < 0.5
        stays[FLOAT64] = True
        return runs.where(stays | (runs.to(self._dtype) == runs), rounded)
