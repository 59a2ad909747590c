"""One step in one reference run: at some precision, and on slightly disturbed operands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import torch
from torch import Tensor

from fuzz.oracle import disturb, noise
from fuzz.oracle.disturb import Dice
from fuzz.oracle.refusals import Refused, call_op, refused_on
from strategies.model import eager, memory
from strategies.model.dtypes import kind_of, symbol_of
from strategies.model.eager import Values, tensors_in
from strategies.model.ops import OPS, Numerics
from strategies.model.ops.undefined import Mask, Undefined
from strategies.model.program import ITEM_BYTES, Step, Symbol, leaves

# How a run computes a step: the dtype that stands in for each of eager's.
Precision = dict[torch.dtype, torch.dtype]
NATIVE: Precision = {}
SINGLE: Precision = {torch.float16: torch.float32, torch.bfloat16: torch.float32}
DOUBLE: Precision = {
    **dict.fromkeys((torch.float16, torch.bfloat16, torch.float32), torch.float64),
    torch.complex64: torch.complex128,
}
_FIXED = {disturb.FLOAT64: DOUBLE, disturb.FUSED: SINGLE, disturb.UP: DOUBLE, disturb.DOWN: DOUBLE}

_PUSHED = {disturb.UP: 1, disturb.DOWN: -1}
_NO_ROUNDING = (Numerics.EXACT, Numerics.EQUALITY)
# Their derivatives are constants or operands, with no terms that could cancel.
_PLAIN_GRADIENTS = (Numerics.EXACT, Numerics.ROUNDED, Numerics.SUM, Numerics.MEAN)


def is_inexact(dtype: torch.dtype) -> bool:
    return kind_of(dtype) in "fc"


def wide(dtype: torch.dtype) -> torch.dtype:
    return DOUBLE.get(dtype, dtype)


def is_bitcast(step: Step) -> bool:
    given = leaves((*step.args, *step.kwargs.values()))
    return OPS[step.op].bitcasts and any(isinstance(arg, Symbol) for arg in given)


def with_values(layout: Tensor, history: Tensor, values: Tensor) -> Tensor:
    """A tensor with one's strides, another's gradient history and a third's values."""
    if memory.overlaps_itself(layout):
        result = torch.empty(layout.shape, dtype=values.dtype)
    else:
        result = torch.empty_strided(layout.shape, layout.stride(), dtype=values.dtype)
    if history.requires_grad:
        result.copy_(history)
    result.detach().copy_(values.detach())
    return result


@contextmanager
def _default_dtype(dtype: torch.dtype) -> Iterator[None]:
    previous = torch.get_default_dtype()
    torch.set_default_dtype(dtype)
    try:
        yield
    finally:
        torch.set_default_dtype(previous)


@dataclass(frozen=True)
class Evaluated:
    """`undefined` marks elements of the last result. `operands` are as the step left them."""

    results: list[Tensor]
    undefined: Mask
    operands: Values


@dataclass(frozen=True)
class Evaluator:
    """`native` holds eager's values just after the step, and `written` names what it wrote to."""

    step: Step
    numerics: Numerics
    written: list[str]
    native: Values
    dice: Dice

    @property
    def names(self) -> list[str]:
        return self.written or list(self.step.targets)

    def arguments(self, run: Values) -> tuple[list[Any], dict[str, Any]]:
        """The step's arguments in this run, in float64. What its regions read counts among them."""
        if self.step.regions:
            return list(self._operands(run, DOUBLE).values()), {}
        return self._resolve(self._operands(run, DOUBLE), DOUBLE)

    def evaluate(self, run: Values, row: int) -> Evaluated | None:
        """The step's results, or None if torch refuses this run's operands."""
        precision = _FIXED[row] if row in _FIXED else self.dice.choice((NATIVE, SINGLE, DOUBLE))
        precision = NATIVE if is_bitcast(self.step) else precision
        jitter = self.numerics in noise.JITTERED
        try:
            done = self._call(run, row, precision, jitter)
            graded = any(result.requires_grad for result in done.results)
            if graded and not jitter and self.numerics not in _NO_ROUNDING:
                # A backward pass sums and cancels even where the forward step is exact.
                pairs = zip(
                    done.results, self._call(run, row, precision, True).results, strict=True
                )
                done = replace(done, results=[with_values(a, b, a) for a, b in pairs])
        except Refused:
            return None
        shapes = [self.native[name].shape for name in self.names]
        return done if [result.shape for result in done.results] == shapes else None

    def _operands(self, run: Values, precision: Precision) -> Values:
        """Copies of what the step reads."""
        operands = {name: run[name] for name in self.step.reads}
        for name, value in operands.items():
            if isinstance(value, Tensor):
                dtype = self.native[name].dtype
                operands[name] = value.to(precision.get(dtype, dtype), copy=True)
        return operands

    def _resolve(
        self, operands: Values, precision: Precision, run: eager.Runner | None = None
    ) -> tuple[list[Any], dict[str, Any]]:
        def widen(leaf: Any) -> Any:
            if isinstance(leaf, Symbol) and leaf.name in ITEM_BYTES:
                dtype = getattr(torch, leaf.name)
                return symbol_of(precision.get(dtype, dtype))
            return leaf

        return eager.resolve(self.step.with_leaves(widen), operands, run)

    def _run_within(self, row: int, step: Step, values: Values) -> None:
        """A step within an opaque one. A transform allows no more noise than a common factor."""
        op, (args, kwargs) = (
            OPS[step.op],
            eager.resolve(step, values, partial(self._run_within, row)),
        )
        eager.bind(step, op.call(args, kwargs, "cpu"), values)
        if step.regions or op.numerics_of(args, kwargs) in _NO_ROUNDING:
            return
        unit = noise.LIBM_ULPS * max(noise.working_eps(self.native[n].dtype) for n in self.names)
        for name in step.targets:
            if isinstance(values[name], Tensor) and is_inexact(values[name].dtype):
                # `vmap` allows no draw from torch's own generators.
                direction = _PUSHED.get(row) or self.dice.choice((-1, -0.5, 0.5, 1))
                values[name] = values[name] * (1 + unit * direction)

    def _call(self, run: Values, row: int, precision: Precision, jitter: bool) -> Evaluated:
        op, operands = OPS[self.step.op], self._operands(run, precision)
        # An invariant may compare two routes to one value, which noise would set apart.
        noisy = op.construct and not op.construct.for_any_stream and row > disturb.FUSED
        within = partial(self._run_within, row) if noisy else None
        args, kwargs = self._resolve(operands, precision, within)
        if self.numerics is Numerics.QUOTIENT:
            exact = noise.is_exact_quotient(self.native[self.names[0]].dtype, kwargs)
            jitter = jitter and not (exact or _all_short(args[:2]))
        upstream: list[Tensor] = []
        for name, value in operands.items():
            if isinstance(value, Tensor) and is_inexact(value.dtype):
                dtype = self.native[name].dtype
                # One run leaves its operands on the whole numbers that `snap` chose, as at a pole.
                if row > disturb.FUSED and row != disturb.SNAPPING[0]:
                    self._disturb(value.detach(), dtype, row, jitter)
                if value.requires_grad:
                    value.register_hook(self._gradient_noise(value, name, row, upstream))
        with refused_on(Undefined, RuntimeError, IndexError):  # The rules index by garbage too.
            if op.forbids:
                op.forbids(*args, **kwargs)
            undefined = op.undefined(*args, **kwargs) if op.undefined else False
        with _default_dtype(precision.get(torch.float32, torch.float32)):
            returned = call_op(op, args, kwargs)
        results = [operands[name] for name in self.written] or tensors_in(returned)
        for result in results:
            if result.requires_grad:
                result.register_hook(lambda grad: upstream.extend(tensors_in(grad)))
        return Evaluated(results, undefined, operands)

    def _disturb(self, operand: Tensor, dtype: torch.dtype, row: int, jitter: bool) -> None:
        def move(by: torch.dtype, where: Mask) -> None:
            step = _unit(by) * noise.finite_abs(operand) * self.dice.direction(row, operand)
            moved = (operand + step).to(operand.dtype)
            operand.copy_(torch.where((operand != 0) & moved.isfinite() & where, moved, operand))

        if jitter:
            move(dtype, ~noise.is_fill(operand, dtype) | (self.numerics is not Numerics.SOFTMAX))
        # An operand may be rounded to the result's dtype before the op sees it.
        result = self.native[self.names[0]].dtype
        if self.numerics not in _NO_ROUNDING and noise.stored_eps(result) > noise.stored_eps(dtype):
            move(result, operand.real.to(result) != operand.real)

    def _gradient_noise(
        self, operand: Tensor, name: str, row: int, upstream: list[Tensor]
    ) -> Callable[[Tensor | None], Tensor | None]:
        dtype, nans = self.native[name].dtype, operand.isnan()
        # An order that is not stable may give the gradient to any of the elements that tie.
        if OPS[self.step.op].ranks_elements and not self.step.kwargs.get("stable"):
            _, which, counts = operand.detach().unique(return_inverse=True, return_counts=True)
            nans = nans | (counts[which] > 1)
        # A statistic's gradient may take its rounded result from the operand, as in exp(x - lse).
        growth = 1.0
        if self.numerics is Numerics.STATISTIC:
            growth = max(noise.peak(operand), 1.0)
        elif self.numerics is Numerics.SOFTMAX:
            growth = max(noise.peak(operand.detach() * ~noise.is_fill(operand, dtype)), 1.0)
        if self.numerics not in _NO_ROUNDING:
            # A step that casts down computes its gradient in the narrower dtype too.
            dtype = max(dtype, self.native[self.names[0]].dtype, key=noise.stored_eps)
        # An overall maximum's gradient may be put in its place, or multiplied by a mask of zeros.
        overall = self.native[self.names[0]].numel() == 1
        picks = (
            overall and self.numerics is Numerics.EXACT and OPS[self.step.op].family == "reduction"
        )

        def hook(grad: Tensor | None) -> Tensor | None:
            if grad is None:
                return None
            size = noise.finite_abs(grad) * growth
            if self.numerics not in _PLAIN_GRADIENTS:
                # Derivatives such as 1 - tanh(x)**2 are differences of larger terms.
                size += 2 * (noise.peak(*upstream) + noise.peak(grad))
            step = (_unit(dtype) * size * self.dice.direction(row, grad)).to(grad.dtype)
            spoilt = nans | (picks and any(bool(each.isnan().any()) for each in upstream))
            return disturb.vary_nans(torch.where(step != 0, grad + step, grad), spoilt, row)

        return hook


def _unit(dtype: torch.dtype) -> float:
    return noise.stored_eps(dtype) + noise.LIBM_ULPS * noise.working_eps(dtype)


def _all_short(sides: list[Any]) -> bool:
    return all(bool(noise.is_short(torch.as_tensor(side)).all()) for side in sides)
