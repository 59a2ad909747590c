"""All the checks on one call."""

from collections.abc import Callable
from dataclasses import replace

from torch import Tensor

from fuzz.observation import Observation
from fuzz.oracle import layout
from fuzz.oracle.ties import check_ties
from fuzz.oracle.values import ValueCheck
from fuzz.verdict import Aspect, Divergence, Promise, Tally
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
    values = ValueCheck(program, program.calls[number], rerun, tally, thorough, promise)
    checks = [check for check, applies in layout.CHECKS.items() if applies(promise)]
    found = [item for check in checks for item in check(eager, compiled)]
    found += values(eager, compiled)
    found += check_ties(program, eager, compiled)
    if program.backward and promise.gradients:
        found += _check_history(program.outputs[0], eager, compiled)
    if number:
        found = [replace(item, call=number + 1) for item in found]
    return found


def _check_history(name: str, eager: Observation, compiled: Observation) -> list[Divergence]:
    expected, actual = eager.outputs[name], compiled.outputs[name]
    if isinstance(actual, Tensor) and getattr(expected, "requires_grad", False):
        if not actual.requires_grad:
            summary = "returns a tensor with no gradient"
            return [Divergence("gradient", summary, aspect=Aspect.REQUIRES_GRAD, where=name)]
    return []
