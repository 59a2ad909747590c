"""Runs one call in many legitimate ways at once, to learn what rounding can explain.

Every run keeps its floats in float64, with eager's strides and sharing. Each step is computed
at a precision that the run picks, then pushed by the noise that its op is allowed. Undefined
elements get different garbage in each run, so whatever depends on them varies too, and no op
needs a rule for passing undefinedness on.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from fuzz.oracle import disturb, envelope, noise
from fuzz.oracle.disturb import RUNS, Dice
from strategies import eager, memory
from strategies.dtypes import kind_of, name_of
from strategies.eager import REFUSALS, Values, tensors_in
from strategies.ops import OPS, Numerics, Op
from strategies.program import ITEM_BYTES, Base, Call, Program, Step, Symbol, leaves, map_leaves
from strategies.undefined import Undefined

# How a run computes a step: the dtype that stands in for each of eager's.
Precision = dict[torch.dtype, torch.dtype]
NATIVE: Precision = {}
SINGLE: Precision = {torch.float16: torch.float32, torch.bfloat16: torch.float32}
DOUBLE: Precision = {
    **dict.fromkeys((torch.float16, torch.bfloat16, torch.float32), torch.float64),
    torch.complex64: torch.complex128,
}

# Families with ops that update an operand on the side: running statistics, embedding weights.
_STATEFUL = ("normalisation", "index")
_UPDATE_ULPS = 16

# What is compared: ("value", output), ("mutation", base) or ("gradient", base).
Subject = tuple[str, str]


def _widened(tensor: Tensor) -> Tensor:
    return tensor.to(DOUBLE.get(tensor.dtype, tensor.dtype))


def _is_inexact(dtype: torch.dtype) -> bool:
    return kind_of(dtype) in "fc"


@contextmanager
def _default_dtype(dtype: torch.dtype) -> Iterator[None]:
    previous = torch.get_default_dtype()
    torch.set_default_dtype(dtype)
    try:
        yield
    finally:
        torch.set_default_dtype(previous)


class Reference:
    """`lenience`, one of `disturb.LENIENCES`, also allows that minor difference."""

    def __init__(self, program: Program, call: Call, seed: int, lenience: str = "") -> None:
        self.dice, self.lenience = Dice(seed), lenience
        self.native = eager.prepare(replace(call, setup=()))
        self.runs = [dict(self.native) for _ in range(RUNS)]
        bases = [name for name, value in call.inputs.items() if isinstance(value, Base)]
        storages = {name: self._load(name) for name in bases}
        for step in (*call.setup, *program.body):
            self._run(step)
        self._results: dict[Subject, list[Any]] = {
            ("value", name): [run[name] for run in self.runs] for name in program.outputs
        }
        if program.backward:
            eager.back_propagate(run[program.outputs[0]] for run in self.runs)
        for name in bases:
            self._results["mutation", name] = storages[name]
            self._results["gradient", name] = [gradient_of(run[name]) for run in self.runs]

    def samples(self, subject: Subject) -> Tensor:
        """The subject's elements, flat, with a row for each run."""
        rows = [torch.as_tensor(value).detach().reshape(-1) for value in self._results[subject]]
        return torch.stack(rows)

    def _load(self, name: str) -> list[Tensor]:
        base = self.native[name]
        stacked = _widened(base.detach()).expand(RUNS, *base.shape)
        if self.lenience == disturb.SUBNORMAL and base.is_floating_point():
            stacked = disturb.flush_subnormals(stacked, base.dtype)
        for run, row in zip(self.runs, stacked, strict=True):
            run[name] = row.clone(memory_format=torch.contiguous_format)
            run[name].requires_grad_(base.requires_grad)
        return [run[name].detach().view(-1) for run in self.runs]

    def _run(self, step: Step) -> None:
        op = OPS[step.op]
        args, kwargs = eager.resolve(step, self.native)
        written = [ref.name for ref in eager.written_by(op, step.args, step.kwargs)]
        others = {name: self.native[name] for name in step.reads if name not in written}
        before = {
            k: v.clone() for k, v in others.items() if op.family in _STATEFUL and tensors_in(v)
        }
        result = op.call(args, kwargs, "cpu")
        eager.bind(step, result, self.native)
        same = [name for name in step.reads if self.native[name] is result]
        if same and not written and not op.reshapes_in_place:
            for run in self.runs:
                eager.bind(step, run[same[0]], run)
        elif not written and self._is_view(step, tensors_in(args), tensors_in(result)):
            for run in self.runs:
                eager.run_step(step, run, checked=False)
        else:
            self._compute(step, op, op.numerics_of(args, kwargs), written)
        for name, old in before.items():
            if not envelope.equal(old, self.native[name]).all():
                self._follow_update(name, old)

    def _follow_update(self, name: str, old: Tensor) -> None:
        """Take eager's word for an operand that a step updates on the side, give or take noise."""
        new = self.native[name].detach()
        size = _UPDATE_ULPS * noise.stored_eps(new.dtype) * noise.peak(old, new)
        for row, run in enumerate(self.runs):
            run[name].detach().copy_(_widened(new) + size * self.dice.direction(row, new))

    def _is_view(self, step: Step, operands: list[Tensor], results: list[Tensor]) -> bool:
        if _is_bitcast(step) and any(_is_inexact(t.dtype) for t in operands + results):
            return False
        return all(any(memory.shares_storage(a, b) for a in operands) for b in results)

    def _compute(self, step: Step, op: Op, numerics: Numerics, written: list[str]) -> None:
        names = written or list(step.targets)
        if not names:
            return
        evaluations = [self._evaluate(step, numerics, written, row) for row in range(RUNS)]
        true_call = eager.resolve(_at(step, DOUBLE), self._operands(step, DOUBLE, disturb.FLOAT64))
        blind: Any = self._near_equal(step) if numerics is Numerics.EQUALITY else False
        failed = any(evaluation is None for evaluation in evaluations)
        for number, name in enumerate(names):
            native = self.native[name]
            rows = [done[0][number] if done else native.detach() for done in evaluations]
            runs = torch.stack([row.detach().to(_widened(native).dtype) for row in rows])
            undefined = blind | failed
            if number == len(names) - 1 or op.writes:
                for done in filter(None, evaluations):
                    undefined = undefined | done[1]
            outcome = noise.Outcome(op, *true_call, runs, native.dtype)
            runs = self._disturbed(outcome, numerics, undefined)
            for row, run in enumerate(self.runs):
                value = _with_values(native, rows[row], runs[row])
                if written and run[name].shape == value.shape:  # An `out=` may have been resized.
                    run[name].copy_(value)
                else:
                    run[name] = value
        if written and step.targets and not step.unpacks:
            for run in self.runs:
                run[step.targets[0]] = run[written[0]]

    def _operands(self, step: Step, precision: Precision, row: int) -> Values:
        """Copies of what the step reads, at this precision."""
        operands = {name: self.runs[row][name] for name in step.reads}
        for name, value in operands.items():
            if isinstance(value, Tensor):
                dtype = self.native[name].dtype
                operands[name] = value.to(precision.get(dtype, dtype), copy=True)
        return operands

    def _evaluate(
        self, step: Step, numerics: Numerics, written: list[str], row: int
    ) -> tuple[list[Tensor], Any] | None:
        """One run's results and undefined elements, or None if garbage made the step fail."""
        fixed = {
            disturb.FLOAT64: DOUBLE,
            disturb.FUSED: SINGLE,
            disturb.UP: DOUBLE,
            disturb.DOWN: DOUBLE,
        }
        precision = fixed[row] if row in fixed else self.dice.choice((NATIVE, SINGLE, DOUBLE))
        if _is_bitcast(step):
            precision = NATIVE
        jitter = numerics in noise.JITTERED
        try:
            results, undefined = self._call(step, numerics, written, row, precision, jitter)
            inexact = numerics not in (Numerics.EXACT, Numerics.EQUALITY)
            if inexact and not jitter and any(result.requires_grad for result in results):
                # A backward pass sums and cancels even where the forward step is exact.
                graded, _ = self._call(step, numerics, written, row, precision, jitter=True)
                results = [_with_values(a, b, a) for a, b in zip(results, graded, strict=True)]
        except (*REFUSALS, Undefined):
            return None
        natives = [self.native[name] for name in written or step.targets]
        if [result.shape for result in results] != [native.shape for native in natives]:
            return None
        return results, undefined

    def _call(
        self,
        step: Step,
        numerics: Numerics,
        written: list[str],
        row: int,
        precision: Precision,
        jitter: bool,
    ) -> tuple[list[Tensor], Any]:
        op, operands = OPS[step.op], self._operands(step, precision, row)
        floats = {
            k: v for k, v in operands.items() if isinstance(v, Tensor) and _is_inexact(v.dtype)
        }
        if jitter and row > disturb.FUSED:
            steady = numerics is Numerics.QUOTIENT and _all_short(step, operands)
            for name, value in {} if steady is True else floats.items():
                self._jitter(value, self.native[name].dtype, row)
        if row > disturb.FUSED and numerics not in (Numerics.EXACT, Numerics.EQUALITY):
            # An operand may be rounded to the result's dtype before the op sees it.
            dtype = self.native[(written or step.targets)[0]].dtype
            for name, value in floats.items():
                if noise.stored_eps(dtype) > noise.stored_eps(self.native[name].dtype):
                    self._jitter(value, dtype, row, where=value.real.to(dtype) != value.real)
        upstream = [0.0]
        for name, value in floats.items():
            if value.requires_grad:
                value.register_hook(self._gradient_noise(name, numerics, row, upstream))
        args, kwargs = eager.resolve(_at(step, precision), operands)
        if op.forbids:
            op.forbids(*args, **kwargs)
        undefined = op.undefined(*args, **kwargs) if op.undefined else False
        with _default_dtype(precision.get(torch.float32, torch.float32)):
            result = op.call(args, kwargs, "cpu")
        results = [operands[name] for name in written] or tensors_in(result)
        for result in results:
            if result.requires_grad:
                result.register_hook(lambda grad: upstream.append(_peak_of(grad)))
        return results, undefined

    def _jitter(self, operand: Tensor, dtype: torch.dtype, row: int, where: Any = True) -> None:
        unit = noise.stored_eps(dtype) + noise.LIBM_ULPS * noise.working_eps(dtype)
        plain = operand.detach()
        moved = (plain + unit * noise.finite_abs(plain) * self.dice.direction(row, plain)).to(
            plain.dtype
        )
        plain.copy_(torch.where(where & (plain != 0) & moved.isfinite(), moved, plain))

    def _gradient_noise(
        self, name: str, numerics: Numerics, row: int, upstream: list[float]
    ) -> Any:
        dtype = self.native[name].dtype
        simple = numerics in (Numerics.EXACT, Numerics.ROUNDED, Numerics.SUM, Numerics.MEAN)

        def hook(grad: Tensor | None) -> Tensor | None:
            if grad is None:
                return None
            unit = noise.stored_eps(dtype) + noise.LIBM_ULPS * noise.working_eps(dtype)
            size = unit * noise.finite_abs(grad)
            if not simple:
                # Derivatives such as 1 - tanh(x)**2 are differences of larger terms.
                size += 2 * unit * (max(upstream) + noise.peak(grad))
            step = (size * self.dice.direction(row, grad)).to(grad.dtype)
            return torch.where(step != 0, grad + step, grad)

        return hook

    def _near_equal(self, step: Step) -> Any:
        """Where noisy operands of an equality may or may not meet."""
        spans = []
        for number in range(min(len(step.args), 2)):
            rows = [eager.resolve(step, run)[0][number] for run in self.runs]
            stacked = torch.stack([torch.as_tensor(row).detach().real.double() for row in rows])
            # A NaN in only some runs stands for any value at all.
            wild = stacked.isnan().any(0) & ~stacked.isnan().all(0)
            spans.append(
                (stacked.amin(0).where(~wild, -torch.inf), stacked.amax(0).where(~wild, torch.inf))
            )
        (low, high), (other_low, other_high) = spans[0], spans[-1]
        if step.op == "isin":
            return (low < high) | (other_low < other_high).any()
        noisy = (low < high) | (other_low < other_high)
        return noisy & (low <= other_high) & (other_low <= high)

    def _disturbed(self, step: noise.Outcome, numerics: Numerics, undefined: Any) -> Tensor:
        runs = step.runs
        if not runs.numel():
            return runs
        if _is_inexact(step.dtype):
            with torch.no_grad():
                size, blind = noise.NOISE[numerics](step)
            runs = self.dice.push(runs, size.expand(runs.shape))
            undefined = undefined | blind
        elif numerics is Numerics.RESAMPLE:
            # Eager blends integer pixels in fixed point, and rounds after each axis.
            pushed = self.dice.push(runs.double(), torch.ones_like(runs, dtype=torch.float64))
            runs = pushed.round().clamp(0, torch.iinfo(step.dtype).max).to(step.dtype)
        elif self.lenience == disturb.SIGNED_OVERFLOW and numerics is not Numerics.EXACT:
            undefined = undefined | _overflowed(step)
        if step.dtype.is_floating_point:
            disturb.snap(runs)
            loose = runs.isnan() | ((runs == 0) & (self.lenience == disturb.SIGN_OF_ZERO))
            runs = self.dice.flip_signs(runs, loose)
            if self.lenience == disturb.SUBNORMAL:
                runs = disturb.flush_subnormals(runs, step.dtype)
        mask = torch.as_tensor(undefined)
        return torch.where(mask, self.dice.garbage(runs, step.dtype), runs) if mask.any() else runs


def gradient_of(base: Tensor) -> Tensor:
    """No gradient and a gradient of zeros say the same thing."""
    return torch.zeros_like(base) if base.grad is None else base.grad


def _peak_of(grad: Tensor | None) -> float:
    return 0.0 if grad is None else noise.peak(grad)


def _is_bitcast(step: Step) -> bool:
    given = leaves((*step.args, *step.kwargs.values()))
    return step.op in ("view", "view_copy") and any(isinstance(arg, Symbol) for arg in given)


def _at(step: Step, precision: Precision) -> Step:
    """The step with its dtype arguments at this precision."""

    def widen(leaf: Any) -> Any:
        if isinstance(leaf, Symbol) and leaf.name in ITEM_BYTES:
            dtype = getattr(torch, leaf.name)
            return Symbol(name_of(precision.get(dtype, dtype)))
        return leaf

    return step.with_leaves(widen)


def _all_short(step: Step, operands: Values) -> bool:
    sides = eager.resolve(step, operands)[0][:2]
    return all(bool(noise.is_short(torch.as_tensor(side)).all()) for side in sides)


def _with_values(native: Tensor, graded: Tensor, values: Tensor) -> Tensor:
    """A tensor with `native`'s strides, `graded`'s history and these values."""
    strides = None if memory.overlaps_itself(native) else native.stride()
    result = torch.empty(native.shape, dtype=values.dtype)
    if strides is not None:
        result = torch.empty_strided(native.shape, strides, dtype=values.dtype)
    if graded.requires_grad:
        result.copy_(graded)
    result.detach().copy_(values.detach())
    return result


def _overflowed(step: noise.Outcome) -> Any:
    """Where a signed result is not what the same op gives on floats."""
    if kind_of(step.dtype) != "i" or not step.dtype.is_signed:
        return False

    def as_float(leaf: Any) -> Any:
        return leaf.double() if isinstance(leaf, Tensor) and leaf.dtype == step.dtype else leaf

    kwargs = {key: value for key, value in step.kwargs.items() if key not in ("dtype", "out")}
    with suppress(*REFUSALS):
        args = map_leaves(as_float, step.args, list)
        if step.op.name.startswith("bitwise_left_shift"):
            true = args[0] * 2.0 ** args[1]
        else:
            true = step.op.call(args, kwargs, "cpu")
        if isinstance(true, Tensor) and true.shape == step.runs.shape[1:]:
            info = torch.iinfo(step.dtype)
            return ~((true >= info.min) & (true < float(info.max + 1)))
    return False
