"""The first two stages of triage, which find a program that shows the fault by itself."""

import time
from dataclasses import replace
from functools import partial

from fuzz.triage import surgery
from fuzz.triage.case import FLAKY_TRIES, MANY_STEPS, Case, Context
from fuzz.triage.naming import fault_of_guards
from fuzz.triage.prober import Prober
from fuzz.triage.reducer import attempt
from fuzz.triage.repeats import hit_like, may_explain, same_fault
from fuzz.triage.signature import trigger_of
from fuzz.verdict import BUG, FATAL_KINDS
from strategies.model.program import Program
from strategies.model.values import VALUE_SETS, with_value_set


def separate_calls(case: Case, context: Context) -> Case:
    """Where the last call shares other storage, a call is wrong by itself or a guard is lost."""
    program = case.hit.program
    if not (unguarded := fault_of_guards(program)):
        return case
    for calls in (program.calls[-1:], program.calls[:-1]):
        if hit := context.prober(case).shows(replace(program, calls=calls)):
            return replace(case, original=hit, hit=hit)
    known = (cause for cause in context.known if cause.signature.endswith(f"/{unguarded}"))
    return replace(case, cause=next(known, None))


def localise(case: Case, context: Context) -> Case:
    """Try each step by itself, on the values that it saw. Most causes are a single op."""
    program, prober = case.hit.program, context.prober(case)
    if not 1 < len(program.body) <= MANY_STEPS:
        return case
    prober = prober.cheaper(program) or prober
    steps = (attempt(partial(surgery.isolate, program, [n])) for n in range(len(program.body)))
    singles = {number: single for number, single in enumerate(steps) if single}
    for number, verdict in zip(singles, prober.verdicts(list(singles.values())), strict=True):
        if same := hit_like(verdict, case.hit.divergence):
            return replace(case, hit=same)
        # A bug of another kind may be behind this one, as a wrong shape makes a later step raise.
        for other in verdict.hits:
            found = other.divergence
            plausible = may_explain(found, case.hit) and found.kind not in FATAL_KINDS
            if plausible and _passes_without(program, number, prober):
                return replace(case, hit=other)
    return case


def _passes_without(program: Program, number: int, prober: Prober) -> bool:
    others = set(range(len(program.body))) - {number}
    rest = attempt(partial(surgery.keep_steps, program, others, program.outputs))
    return rest is not None and not prober.shows(rest)


def reproduce(case: Case, context: Context) -> Case | None:
    """Show the fault alone. Each attempt brings back more of what the campaign had around it."""
    whole = replace(case, hit=case.original)
    context.tester.sandbox.close()
    single = _alone(case, context) if case.hit is not case.original else None
    if shown := single or _alone(whole, context):
        return shown
    context.take_time()
    attempts = [_as_another_bug, _after_other_calls, _in_its_batch, _with_many_tries]
    return next(filter(None, (each(whole, context) for each in attempts)), None)


def _shown_by(program: Program, case: Case, prober: Prober) -> Case | None:
    start = time.monotonic()
    hit = prober.shows(program)
    return replace(case, hit=hit, seconds=time.monotonic() - start) if hit else None


def _alone(case: Case, context: Context) -> Case | None:
    prober, program = context.prober(case), case.hit.program
    # The real backend has shown it once, so a compile can be saved if fake tensors show it too.
    return case if prober.on_screen(program) else _shown_by(program, case, prober)


def _as_another_bug(case: Case, context: Context) -> Case | None:
    """A trampled heap shows now as a wrong value and now as a crash."""
    hits = context.tester.alone(case.hit.program).hits
    return next((replace(case, hit=hit) for hit in hits if hit.divergence.severity == BUG), None)


def _after_other_calls(case: Case, context: Context) -> Case | None:
    """The campaign called the function on each value set in turn, which may leave stale state."""
    program = case.hit.program
    calls = [call for name in VALUE_SETS for call in with_value_set(program, name).calls]
    recalled = attempt(lambda: replace(program, calls=tuple(calls)))
    return _shown_by(recalled, case, context.prober(case)) if recalled else None


def _in_its_batch(case: Case, context: Context) -> Case | None:
    """A batch takes minutes to reduce, so the member that went wrong is kept as a trigger."""
    if case.hit.batch is None:
        return None
    member = trigger_of(case.hit.program)
    for cause in context.known:
        if member in cause.triggers and same_fault(cause.symptom, case.hit.divergence):
            return replace(case, cause=cause)
    return _shown_by(case.hit.batch, replace(case, member=member), context.prober(case))


def _with_many_tries(case: Case, context: Context) -> Case | None:
    if case.hit.divergence.kind == "hang":
        return None
    prober = replace(context.prober(case), tries=FLAKY_TRIES)
    return _shown_by(case.hit.program, replace(case, flaky=True), prober)
