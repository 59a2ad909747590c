"""The stage of triage that makes a program as small and as plain as it can be."""

import time
from collections.abc import Sequence
from dataclasses import replace

from fuzz.triage import generalise, passes
from fuzz.triage.case import MANY_STEPS, Case, Context
from fuzz.triage.reducer import Pass, Reducer
from fuzz.triage.repeats import hit_like, may_explain
from fuzz.triage.signature import OPERAND_CONDITIONS, trigger_for
from fuzz.triage.tidy import tidy
from fuzz.verdict import BUG, KINDS, LAYOUT_KINDS, Hit, Verdict

# One step is already a short report, so a slow compile does not hold up the search for it.
_SECONDS_FOR_ONE_STEP = 30.0
# One step has plainer ops tried even when its time is up, or a known cause would get a second file.
_SECONDS_FOR_SWAPS = 20.0


def minimise(case: Case, context: Context) -> Case:
    """Reduce the program. If it then shows a fault nearer the cause, reduce that one instead."""
    case, verdict = _reduce(case, context)
    for _ in KINDS:  # Each round moves to a more basic fault, so there are few.
        nearer = _nearer_fault(case, verdict, context)
        if nearer is None:
            break
        route = case.hit.divergence.symptom, (trigger_for(case.hit), *case.triggers)
        other = replace(case, hit=nearer, triggers=(), runs=(), routes=(*case.routes, route))
        other, verdict = _reduce(generalise.generalise(other, context), context)
        if not (other.cause or any(other.runs)):
            break
        case = other
    return case


def run_alone(case: Case, context: Context) -> tuple[Case, Verdict]:
    """One more run on the real backend, in a fresh process with an empty cache."""
    if not case.runs:
        context.tester.control.forget()
    verdict = context.tester.alone(case.hit.program, fresh=True)
    return replace(case, runs=(*case.runs, hit_like(verdict, case.hit.divergence))), verdict


def _reduce(case: Case, context: Context) -> tuple[Case, Verdict]:
    """Use the cheapest tier whose result the real backend bears out. Also gives that verdict."""
    prober = context.prober(case)
    if cause := context.known_cause(case.hit):
        return replace(case, cause=cause), Verdict()
    for reducer in prober.reducers(case.hit):
        if prober.is_costly(reducer):
            context.take_time()
        if reducer.width > 1 and len(case.hit.program.body) > MANY_STEPS:
            # One build of many long candidates would take all the time that there is.
            shorter = prober.one_by_one().reduce(case.hit, passes.STRUCTURE, context.halfway())
            case = replace(case, hit=shorter)
        small = _reduce_with(reducer, case, context)
        if cause := context.known_cause(small.hit):
            return replace(small, cause=cause), Verdict()
        small, verdict = _run_tidied(small, context)
        # A flaky fault may miss any one run, and its tiers have had several tries each.
        if any(small.runs) or (case.flaky and prober.shows(small.hit.program)):
            return small, verdict
    return _run_tidied(case, context)


def _run_tidied(case: Case, context: Context) -> tuple[Case, Verdict]:
    tidied = replace(case, hit=Hit(tidy(case.hit.program), case.hit.divergence))
    tidied, verdict = run_alone(tidied, context)
    # An error's message may hold the program's own names, which tidying changes.
    if case.hit.divergence.kind == "error" and not any(tidied.runs):
        return run_alone(case, context)
    return tidied, verdict


def _reduce_with(reducer: Reducer, case: Case, context: Context) -> Case:
    deadline = context.halfway()
    if len(case.hit.program.body) == 1:
        deadline = min(deadline, time.monotonic() + _SECONDS_FOR_ONE_STEP)

    def with_other_ops(hit: Hit, swaps: Sequence[Pass]) -> Hit:
        extra = time.monotonic() + _SECONDS_FOR_SWAPS if len(hit.program.body) == 1 else 0
        other = reducer.reduce(hit, swaps, max(deadline, extra))
        return hit if other is hit else reducer.reduce(other, passes.EVERYTHING, deadline)

    budget = reducer.budget
    small = reducer.reduce(case.hit, passes.EVERYTHING, deadline)
    if time.monotonic() > deadline and len(small.program.body) > 1:
        context.take_time()
        # Half reduced, it would be named and ranked by accidents. The slowest probes are behind it.
        deadline, reducer.budget = context.halfway(), budget
        small = reducer.reduce(small, passes.EVERYTHING, deadline)
    if small.divergence.reason:  # It is named by its message, whatever its ops are.
        return replace(case, hit=small)
    plain = part = with_other_ops(small, passes.PARTS)
    if trigger_for(part).conditions:
        swapped = with_other_ops(part, passes.CANONICAL)
        plain = swapped if _is_same_bug(part, swapped) else part
    elif context.tester.backend.screens:  # `generalise` has left this probe until now.
        plain = generalise.with_any_op(part, context.prober(case)) or part
    earlier = [trigger_for(hit) for hit in (part, small) if hit is not plain]
    return replace(case, hit=plain, triggers=(*earlier, *case.triggers))


def _is_same_bug(old: Hit, swapped: Hit) -> bool:
    """Canonical ops that fail without any of the old ops or conditions have a bug of their own."""
    before, after = trigger_for(old), trigger_for(swapped)
    # `out=` runs the same code for any op, so it counts as an op that both have.
    has_out = any("out" in step.kwargs for step in swapped.program.body)
    needed = set(before.conditions)
    if old.divergence.kind in LAYOUT_KINDS and "fused" in needed:
        needed -= OPERAND_CONDITIONS  # The old ops may have accepted no other operands.
    return has_out or bool(set(after.ops) & set(before.ops)) or set(after.conditions) >= needed


def _nearer_fault(case: Case, verdict: Verdict, context: Context) -> Hit | None:
    """A bug that explains this one: one earlier in `KINDS`, or the same in a plainer op."""
    if case.cause:
        return None
    hit, prober = case.hit, context.prober(case)
    if hit.divergence.severity == BUG:
        for kind in KINDS[: KINDS.index(hit.divergence.kind)]:
            for other in verdict.hits:
                if other.divergence.kind == kind and may_explain(other.divergence, hit):
                    return other
    plainer = (
        generalise.with_any_view,
        generalise.with_real_numbers,
        generalise.before_a_view,
        generalise.without_out,
    )
    return next(filter(None, (each(hit, prober) for each in plainer)), None)
