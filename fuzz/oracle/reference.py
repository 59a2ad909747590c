"""Runs one call in many legitimate ways at once, to learn what rounding can explain.

Every run keeps its floats in float64, with eager's strides and sharing. Each step is computed
at a precision that the run picks, then pushed by the noise that its op is allowed. Undefined
elements get different garbage in each run, so whatever depends on them varies too, and no op
needs a rule for passing undefinedness on.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import torch
from torch import Tensor

from fuzz import torch_private
from fuzz.oracle import disturb, envelope, noise, regions
from fuzz.oracle.disturb import RUNS, Dice
from fuzz.oracle.evaluation import Evaluated, Evaluator, is_bitcast, is_inexact, wide, with_values
from fuzz.oracle.refusals import Refused, Unsettled, call_op, refused_on
from fuzz.results.verdict import Promise
from strategies.model import eager, memory
from strategies.model.dtypes import kind_of
from strategies.model.eager import Values, tensors_in
from strategies.model.ops import OPS, Numerics
from strategies.model.program import Base, Call, Program, Step, map_leaves

# Families with ops that update an operand on the side: running statistics, embedding weights.
_STATEFUL = ("normalisation", "index", "kernel")
_UPDATE_ULPS = 16

# What is compared: ("value", output), ("mutation", base) or ("gradient", base).
Subject = tuple[str, str]


class Reference:
    """`lenience`, one of `disturb.LENIENCES`, also allows that minor difference.

    `dtypes` are those of the results on another device, where autocast has other rules.
    """

    def __init__(
        self,
        program: Program,
        call: Call,
        seed: int,
        lenience: str = "",
        promise: Promise = Promise(),
        dtypes: Mapping[str, torch.dtype] | None = None,
    ) -> None:
        self._dtypes = dtypes or {}
        self.dice, self.lenience, self._promise = Dice(seed), lenience, promise
        self.native: Values = {}
        self.runs: list[Values] = [{} for _ in range(RUNS)]
        self._storages: dict[str, list[Tensor]] = {}
        # The storages that eager sees in two dtypes, of which the runs have two copies.
        self._bitcast: set[int] = set()
        # The operands of custom backward passes, each with the copy that its pass has been given.
        self._saved: list[tuple[Tensor, Tensor]] = []
        for each in (*call.earlier, call):
            self._call(program, each)
        self._results: dict[Subject, list[Any]] = {
            ("value", name): [_detached(run[name]) for run in self.runs] for name in program.outputs
        }
        for name, storages in self._storages.items():
            self._results["mutation", name] = _shared(storages)
            if self.native[name].requires_grad:
                self._results["gradient", name] = _shared(gradient_of(r[name]) for r in self.runs)
        # Several of these are kept at once, and for a model each would hold a gigabyte.
        self.runs, self.native, self._storages = [], {}, {}

    def _call(self, program: Program, call: Call) -> None:
        state = eager.state_in(call, self.native)
        self.native = eager.prepare(replace(call, setup=()), state=state)
        self.runs = [self.native | {name: run[name] for name in state} for run in self.runs]
        self._storages = {
            name: self._storages[name] if name in state else self._load(name)
            for name, value in call.inputs.items()
            if isinstance(value, Base)
        }
        for step in call.setup:
            self._run(step)
        with eager.holding(call.around):
            for step in program.body:
                self._run(step)
        roots = [root for run in self.runs for root in eager.roots(program, run)]
        if program.backward:
            # Compiled code sends zeros back from the outputs that the loss leaves out. That has a
            # check of its own, so a NaN that comes of it is no second finding.
            unused = program.outputs[len(program.cotangents) or 1 :]
            tensors = tensors_in([self.runs[disturb.FUSED][name] for name in unused])
            roots += [(out, torch.zeros_like(out)) for out in tensors if out.requires_grad]
        self._back_propagate(roots)

    def _back_propagate(self, roots: list[tuple[Tensor, Tensor]]) -> None:
        saved, self._saved = self._saved, []
        before = [copy.clone() for _, copy in saved]
        with refused_on(RuntimeError):
            eager.backward(roots)
            for (operand, copy), old in zip(saved, before, strict=True):
                if not envelope.equal(old, copy).all():
                    operand.detach().copy_(copy.detach())

    def samples(self, subject: Subject) -> Tensor:
        """The subject's elements, flat, with a row for each run."""
        rows = [torch.as_tensor(value).detach().reshape(-1) for value in self._results[subject]]
        return torch.stack(rows)

    def _load(self, name: str) -> list[Tensor]:
        base = self.native[name]
        stacked = base.detach().to(wide(base.dtype)).expand(RUNS, *base.shape)
        if self.lenience == disturb.SUBNORMAL and base.is_floating_point():
            stacked = disturb.flush_subnormals(stacked, base.dtype)
        for run, row in zip(self.runs, stacked, strict=True):
            run[name] = row.clone(memory_format=torch.contiguous_format)
            run[name].requires_grad_(base.requires_grad)
        return [run[name].detach().view(-1) for run in self.runs]

    def _run(self, step: Step) -> None:
        op = OPS[step.op]
        if op.construct and op.construct.followed_as:
            regions.follow(step, [self.native, *self.runs], self._run)
        elif op.construct:
            self._run_opaque(step, op.construct.has_backward)
        else:
            self._run_plain(step)

    def _run_opaque(self, step: Step, has_backward: bool) -> None:
        if eager.changed_names(replace(step, regions=step.regions[:-1]) if has_backward else step):
            raise Refused
        watch = regions.Watch(step)
        results = call_op(OPS[step.op], *eager.resolve(step, self.native, watch))
        eager.bind(step, results, self.native)
        if not all(isinstance(result, Tensor) for result in results):
            raise Refused
        doubt = watch.doubts(tensors_in([self.native[name] for name in step.reads]), list(results))
        evaluator = Evaluator(step, Numerics.OPAQUE, [], self.native, self.dice)
        for run, done in zip(self.runs, self._compute(evaluator, doubt), strict=True):
            copies = done.operands if done and has_backward else {}
            self._saved += [(run[k], copy) for k, copy in copies.items() if tensors_in(copy)]

    def _run_plain(self, step: Step) -> None:
        op = OPS[step.op]
        args, kwargs = eager.resolve(step, self.native)
        written = [ref.name for ref in eager.written_by(op, step.args, step.kwargs)]
        others = {name: self.native[name] for name in step.reads if name not in written}
        before = {
            k: v.clone() for k, v in others.items() if op.family in _STATEFUL and tensors_in(v)
        }
        recast = self._in_other_dtypes(written)
        room = args[0].untyped_storage().nbytes() if op.reshapes_in_place else 0
        result = call_op(op, args, kwargs)
        eager.bind(step, result, self.native)
        same = [name for name in step.reads if self.native[name] is result]
        if same and not written and not op.reshapes_in_place:
            for run in self.runs:
                eager.bind(step, run[same[0]], run)
        elif not written and self._is_view(step, tensors_in(args), tensors_in(result)):
            for run in self.runs:
                eager.bind(step, call_op(op, *eager.resolve(step, run)), run)
            if op.reshapes_in_place and args[0].untyped_storage().nbytes() > room:
                self._fill_with_garbage(step.reads[0], room // args[0].element_size())
        elif written or step.targets:
            for name in () if written else self._dtypes.keys() & step.targets:
                self.native[name] = self.native[name].to(self._dtypes[name])
            numerics = op.numerics_of(args, kwargs)
            evaluations = self._compute(Evaluator(step, numerics, written, self.native, self.dice))
            for name, old in recast.items():
                self._follow_bits(name, old)
            for name, old in before.items():
                if not envelope.equal(old, self.native[name]).all():
                    self._follow_update(name, evaluations, noise.peak(*before.values()))

    def _in_other_dtypes(self, written: list[str]) -> dict[str, Tensor]:
        """Copies of the tensors that a write changes through a bitcast."""
        storages = self._bitcast & {memory.storage_id(self.native[name]) for name in written}
        tensors = ((k, v) for k, v in self.native.items() if isinstance(v, Tensor) and storages)
        return {k: v.detach().clone() for k, v in tensors if memory.storage_id(v) in storages}

    def _follow_bits(self, name: str, old: Tensor) -> None:
        new = self.native[name].detach()
        for run in self.runs:
            own = run[name].data
            values = own.where(envelope.equal(old, new), new)
            memory.unbroadcast(own).copy_(values[tuple(map(slice, memory.unbroadcast(own).shape))])

    def _fill_with_garbage(self, name: str, start: int) -> None:
        """A storage that has grown holds anything past its old end."""
        tensors = [run[name].detach() for run in self.runs]
        tails = [t.as_strided([memory.extent(t) - start], [1], start) for t in tensors]
        garbage = self.dice.garbage(torch.stack(tails), self.native[name].dtype)
        for tail, row in zip(tails, garbage, strict=True):
            tail.copy_(row)

    def _follow_update(self, name: str, evaluations: list[Evaluated | None], terms: float) -> None:
        """Keep each run's update of an operand, such as a running mean, with noise."""
        native = self.native[name].detach()
        if memory.overlaps_itself(native):  # Several updates go to one element, in any order.
            raise Refused
        rows = [done.operands[name].detach() if done else native for done in evaluations]
        runs = torch.stack([row.to(wide(native.dtype)) for row in rows])
        unit = noise.stored_eps(native.dtype) + _UPDATE_ULPS * noise.working_eps(native.dtype)
        runs = self.dice.push(runs, torch.full_like(runs, unit * max(noise.peak(runs), terms)))
        undefined = ~runs.isfinite().all(0) | (not all(evaluations))
        runs = torch.where(undefined, self.dice.garbage(runs, native.dtype), runs)
        for run, row in zip(self.runs, runs, strict=True):
            run[name].data.copy_(row)

    def _is_view(self, step: Step, operands: list[Tensor], results: list[Tensor]) -> bool:
        if is_bitcast(step) and any(is_inexact(t.dtype) for t in operands + results):
            self._bitcast.update(map(memory.storage_id, results))
            return False
        return all(any(memory.shares_storage(a, b) for a in operands) for b in results)

    def _compute(self, evaluator: Evaluator, in_doubt: bool = False) -> list[Evaluated | None]:
        step, names, written = evaluator.step, evaluator.names, evaluator.written
        op, numerics = OPS[step.op], evaluator.numerics
        evaluations = [evaluator.evaluate(run, row) for row, run in enumerate(self.runs)]
        true_call = evaluator.arguments(self.runs[disturb.FLOAT64])
        blind: Any = self._near_equal(step) if numerics is Numerics.EQUALITY else in_doubt
        read = tensors_in([run[name] for run in self.runs for name in step.reads])
        meets_infinity = numerics in noise.JITTERED and any(t.isinf().any() for t in read)
        failed = not all(evaluations)
        if failed and op.data_dependent:
            raise Unsettled
        for number, name in enumerate(names):
            native = self.native[name]
            rows = [done.results[number] if done else native.detach() for done in evaluations]
            runs = torch.stack([row.detach().to(wide(native.dtype)) for row in rows])
            # An op that copies its operand's strides writes over itself if those overlap.
            undefined = blind | failed | memory.overlaps_itself(memory.unbroadcast(native))
            if number == len(names) - 1 or op.writes:
                for done in filter(None, evaluations):
                    undefined = undefined | done.undefined
            outcome = noise.Outcome(
                op, *true_call, runs, native.dtype, self._promise, meets_infinity
            )
            runs, mask = self._disturbed(outcome, numerics, undefined)
            if written and memory.storage_id(native) in self._bitcast and not _is_steady(runs):
                raise Refused  # The other dtype would have to see each run's rounding as bits.
            # Whatever flows back through an undefined element, or a NaN, is undefined too.
            spoilt = (mask | runs.isnan()).any(0) if native.requires_grad else None
            for row, run in enumerate(self.runs):
                value = with_values(native, rows[row], runs[row])
                if value.requires_grad and row == disturb.FUSED and spoilt is not None:
                    value.register_hook(partial(_poisoned, spoilt))
                if written and run[name].shape == value.shape:  # An `out=` may have been resized.
                    _write(run[name], value)
                else:
                    run[name] = value
        if written and step.targets and not step.unpacks:
            for run in self.runs:
                run[step.targets[0]] = run[written[0]]
        return evaluations

    def _near_equal(self, step: Step) -> Any:
        """The elements at which rounding decides whether two operands are equal."""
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
        if OPS[step.op].family != "pointwise":  # Each element meets every one of the other's.
            return (low < high) | (other_low < other_high).any()
        noisy = (low < high) | (other_low < other_high)
        return noisy & (low <= other_high) & (other_low <= high)

    def _disturbed(
        self, step: noise.Outcome, numerics: Numerics, undefined: Any
    ) -> tuple[Tensor, Tensor]:
        """The runs with their noise and garbage, and where the garbage is."""
        runs = step.runs
        if not runs.numel():
            return runs, torch.tensor(False)
        if is_inexact(step.dtype):
            with torch.no_grad():
                size, blind = noise.NOISE[numerics](step)
            runs = self.dice.push(runs, size.expand(runs.shape))
            undefined = undefined | blind
            if step.dtype.is_complex and numerics is not Numerics.EXACT:
                # Which parts become NaN depends on whether zeros are multiplied by the infinity.
                undefined = undefined | ~runs[disturb.FLOAT64].to(step.dtype).isfinite()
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
        if mask.any():
            runs = torch.where(mask, self.dice.garbage(runs, step.dtype), runs)
        return runs, mask


def gradient_of(base: Tensor) -> Tensor:
    """The gradient, with zeros for a missing one: another check tells them apart."""
    return torch.zeros_like(base) if base.grad is None else base.grad


def _detached(value: Any) -> Any:
    return value.detach() if isinstance(value, Tensor) else value


def _shared(rows: Iterable[Tensor]) -> list[Tensor]:
    """The same rows, where one that has the bits of the first is the first."""
    first, *others = (row.detach() for row in rows)

    def bits(row: Tensor) -> Tensor:
        return row.resolve_conj().resolve_neg().contiguous().view(-1).view(torch.uint8)

    return [first, *(first if torch.equal(bits(row), bits(first)) else row for row in others)]


def _write(target: Tensor, value: Tensor) -> None:
    """Eager lets an op that has no derivative write to a leaf, which then stays a leaf."""
    base = torch_private.view_base(target)
    with torch.set_grad_enabled(
        torch.is_grad_enabled() and not (base.is_leaf and base.requires_grad)
    ):
        target.copy_(value)


def _is_steady(runs: Tensor) -> bool:
    return bool(envelope.equal(runs, runs[0]).all())


def _poisoned(mask: Tensor, grad: Tensor | None) -> Tensor | None:
    return None if grad is None else grad.masked_fill(mask, torch.nan)


def _overflowed(step: noise.Outcome) -> Any:
    """Where a signed result is not what the same op gives on floats."""
    if kind_of(step.dtype) != "i" or not step.dtype.is_signed:
        return False
    # Floats are cast before they are added, so their own sum says nothing about overflow.
    if any(is_inexact(operand.dtype) for operand in step.operands):
        return False

    def as_float(leaf: Any) -> Any:
        return leaf.double() if isinstance(leaf, Tensor) and leaf.dtype == step.dtype else leaf

    kwargs = {key: value for key, value in step.kwargs.items() if key not in ("dtype", "out")}
    args = map_leaves(as_float, step.args, list)
    with suppress(Refused):
        true = step.op.on_floats(*args) if step.op.on_floats else call_op(step.op, args, kwargs)
        if isinstance(true, Tensor) and true.shape == step.runs.shape[1:]:
            info = torch.iinfo(step.dtype)
            return ~((true >= info.min) & (true < float(info.max + 1)))
    return False
