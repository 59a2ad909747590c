"""The first stage of triage, which finds a short program that shows the fault by itself."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import torch

from fuzz.oracle.disturb import SIGNED_OVERFLOW
from fuzz.results.verdict import BUG, KINDS, LOST_ACCURACY, Hit, Symptom
from fuzz.triage import passes, surgery
from fuzz.triage.checker import MANY_STEPS, Checker
from fuzz.triage.reducer import attempt
from fuzz.triage.symptoms import hit_like, may_explain
from fuzz.trial.tester import Tester
from strategies.model.program import Base, Program, Recipe
from strategies.model.values import VALUE_SETS, tensor_of, with_value_set

# A flaky fault gets this many tries to show at all, and fewer on each later program.
FLAKY_TRIES = 12
TRIES_PER_CHECK = 5


def reproduce(hit: Hit, checker: Checker) -> tuple[Hit, Checker] | None:
    """Show the fault alone, and give the earliest checker that does."""
    earliest = checker.earliest(hit.program)
    if not earliest.is_real:
        return hit, earliest
    checker.tester.sandbox.close()
    for shown, tries in _attempts(hit, checker):
        if shown:
            return shown, Checker(checker.tester, shown.divergence, max(tries, checker.tries))
    return None


def _attempts(hit: Hit, checker: Checker) -> Iterator[tuple[Hit | None, int]]:
    """Each brings back more of what the campaign had around it."""
    program = hit.program
    yield checker.shows(program), 1
    # A trampled heap shows now as a wrong value and now as a crash.
    others = checker.tester.alone(program).hits
    yield next((other for other in others if other.divergence.severity == BUG), None), 1
    # The campaign called the function on each value set in turn, which may leave stale state.
    calls = [call for name in VALUE_SETS for call in with_value_set(program, name).calls]
    for larger in filter(None, (attempt(lambda: replace(program, calls=(*calls,))), hit.batch)):
        yield checker.shows(larger), 1
    if hit.divergence.kind != "hang":
        yield replace(checker, tries=FLAKY_TRIES).shows(program), TRIES_PER_CHECK


def shorten(hit: Hit, checker: Checker, deadline: float) -> tuple[Hit, Checker]:
    """Only the steps, calls and settings that the fault needs, with their operands as they were."""
    first = hit
    hit = _one_step(hit, checker) or hit
    checker = replace(checker, fault=hit.divergence)
    hit = checker.reduce(hit, passes.STRUCTURE, deadline)
    if nearer := _nearer_fault(hit, checker) or _wrong_operand(hit, checker):
        return shorten(
            nearer, Checker(checker.tester, nearer.divergence).earliest(nearer.program), deadline
        )
    # What was dropped may have hidden the fault from an earlier stage.
    is_other = hit.program != first.program and not checker.stage
    return hit, replace(checker, fault=hit.divergence).earliest(
        hit.program
    ) if is_other else checker


def _one_step(hit: Hit, checker: Checker) -> Hit | None:
    """Try each step by itself, on the values that it saw. Most causes are a single op."""
    program = hit.program
    numbers = range(len(program.body) if 1 < len(program.body) <= MANY_STEPS else 0)
    singles = {n: one for n in numbers if (one := attempt(partial(surgery.isolate, program, [n])))}
    for number, verdict in zip(singles, checker.verdicts([*singles.values()]), strict=True):
        if verdict.hits and checker.shares_builds:  # It may go wrong only beside the others.
            (verdict,) = checker.verdicts([singles[number]])
        if same := hit_like(verdict, hit.divergence):
            return same
        # A bug of another kind may be behind this one, as a wrong shape makes a later step raise.
        for other in (other for other in verdict.hits if may_explain(other.divergence, hit)):
            if (rest := without_steps(program, {number})) and not checker.shows(rest):
                return other
    return None


def _nearer_fault(hit: Hit, checker: Checker) -> Hit | None:
    """A bug of the same program that explains this one, being earlier in `KINDS`."""
    earlier = KINDS[: KINDS.index(hit.divergence.kind)] if hit.divergence.severity == BUG else ()
    others = checker.verdicts([hit.program])[0].hits if earlier and not checker.is_real else []
    nearer = (o for o in others if o.divergence.kind in earlier and may_explain(o.divergence, hit))
    return min(nearer, key=lambda other: KINDS.index(other.divergence.kind), default=None)


def _wrong_operand(hit: Hit, checker: Checker) -> Hit | None:
    """An error leaves no results to judge, and the last step may only refuse what it was given."""
    if not (hit.program.body[1:] and hit.divergence.symptom[:2] == ("error", BUG)):
        return None
    *earlier, last = hit.program.body
    start = attempt(partial(surgery.keep_steps, hit.program, range(len(earlier)), last.reads))
    others = checker.verdicts([start])[0].hits if start else []
    wrong = (other for other in others if other.divergence.kind in ("shape", "dtype"))
    return next((other for other in wrong if other.divergence.where in last.reads), None)


def without_steps(program: Program, numbers: set[int]) -> Program | None:
    others = set(range(len(program.body))) - numbers
    return attempt(partial(surgery.keep_steps, program, others, program.outputs))


def without_excuse(hit: Hit, tester: Tester) -> Hit:
    """A difference that overflow or rounding could explain is a bug if it shows without them."""
    if hit.divergence.reason not in (SIGNED_OVERFLOW, LOST_ACCURACY):
        return hit

    def plain(base: Base) -> Base:
        if getattr(base.values, "bound", None) is not None:
            return base
        if hit.divergence.reason == LOST_ACCURACY:  # Integers may be indices, and do not round.
            return replace(base, values=Recipe(VALUE_SETS[0], 0)) if "float" in base.dtype else base
        ones = torch.ones_like(tensor_of(base)).view(-1).tolist()
        return replace(base, values=tuple(ones)) if base.numel <= surgery.MAX_LITERAL else base

    tame = attempt(partial(hit.program.with_bases, plain))
    hits, wanted = tester.glance(tame).hits if tame else [], Symptom(hit.divergence.kind)
    return next((other for other in hits if other.divergence.symptom == wanted), hit)
