"""All the checks on one call."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import torch
from torch import Tensor

from fuzz.backends.observation import Observation
from fuzz.oracle import layout
from fuzz.oracle.ties import check_ties
from fuzz.oracle.values import ValueCheck
from fuzz.results.verdict import Aspect, Divergence, Promise, Tally
from strategies.model.eager import REFUSALS, run, tensors_in
from strategies.model.features import constructs
from strategies.model.ops.undefined import Undefined
from strategies.model.program import Program


def judge(
    program: Program,
    number: int,
    eager: Observation,
    compiled: Observation,
    rerun: Callable[[], Observation],
    tally: Tally,
    thorough: bool = False,
    promise: Promise = Promise(),
) -> list[Divergence]:
    """The divergences of call `number`. See `ValueCheck` for `rerun` and `thorough`."""
    values = ValueCheck(program, program.call(number), rerun, tally, thorough, promise)
    checks = [check for check, applies in layout.CHECKS.items() if applies(promise)]
    found = [item for check in checks for item in check(eager, compiled)]
    if promise.values:
        found += values(eager, compiled)
        found += check_ties(program, eager, compiled)
    if promise.gradients:
        found += _check_history(program, number, eager, compiled)
    if program.backward and promise.gradients:
        missing = list(_check_missing_gradients(eager, compiled))
        told = {("gradient", item.where) for item in missing}
        found = [item for item in found if (item.kind, item.where) not in told] + missing[:1]
    if found and constructs(program) and values.is_unsettled():
        tally.dismissed["undefined, or a jump"] += 1
        return []
    if number:
        found = [replace(item, call=number + 1) for item in found]
    return found


def _history(tensor: Tensor) -> str | None:
    if not tensor.requires_grad:
        return "no gradient"
    try:
        return "a gradient" if tensor.grad_fn else "requires_grad but no grad_fn"
    except RuntimeError:  # Autograd disowns some views once their base is written.
        return None


def _carries_gradient(program: Program, number: int, name: str) -> bool:
    """A foreach op gives a `grad_fn` to all its results, also to those that depend on no leaf."""
    try:
        values = run(replace(program, backward=False, cotangents=()))[number]
        output, given = values[name], tensors_in(list(values.values()))
        # Equal cotangents would cancel behind an op such as `softmax`.
        cotangent = torch.arange(1, output.numel() + 1).view(output.shape).to(output.dtype)
        leaves = [each for each in given if each.requires_grad and each.is_leaf]
        gradients = torch.autograd.grad(output, leaves, cotangent, allow_unused=True)
    except (*REFUSALS, Undefined):
        return True
    return any(each is not None and each.any() for each in gradients)


def _check_history(
    program: Program, number: int, eager: Observation, compiled: Observation
) -> list[Divergence]:
    for name, output in eager.outputs.items():
        if isinstance(output, Tensor) and isinstance(compiled.outputs[name], Tensor):
            expected, actual = _history(output), _history(compiled.outputs[name])
            if expected == actual or None in (expected, actual):
                continue
            found = Divergence("gradient", f"returns a tensor with {actual}", where=name)
            is_cut = output.grad_fn and not compiled.outputs[name].requires_grad
            if is_cut and _carries_gradient(program, number, name):
                return [replace(found, aspect=Aspect.REQUIRES_GRAD)]
            # No gradient is lost here. One rule decides this for all ops, so the reason names it.
            reason = f"{actual} in place of {expected}"
            sides = {"expected": expected, "actual": actual}
            return [replace(found, aspect=Aspect.HISTORY, reason=reason, **sides)]  # type: ignore[arg-type]
    return []


def _check_missing_gradients(eager: Observation, compiled: Observation) -> Iterator[Divergence]:
    """An optimizer skips a gradient that is None, and decays a weight whose gradient is zeros."""
    for name, base in eager.bases.items():
        expected, actual = base.grad, compiled.bases[name].grad
        present = actual if expected is None else expected
        if present is None or (expected is None) == (actual is None):
            continue
        # A backward pass that eager skips is run on zeros, and a zero times infinity is NaN.
        spoilt = expected is None and bool(present.isnan().any())
        if (present[~present.isnan()] if spoilt else present).any():
            continue
        wanted, given = ("None" if side is None else "all zeros" for side in (expected, actual))
        shown = "zeros or NaN" if spoilt else given
        yield Divergence(
            "gradient",
            f"gives the gradient {shown} where eager has {wanted}",
            reason=f"{given} in place of {wanted}",
            aspect=Aspect.NO_GRADIENT,
            where=name,
            expected=wanted,
            actual=shown,
        )
