"""Recognises hits of known causes without reducing them, and without letting them hide others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from fuzz.store.record import Cause
from fuzz.triage import signature, surgery
from fuzz.triage.reducer import attempt
from fuzz.trial.tester import Tester
from fuzz.verdict import BUG, FATAL_KINDS, Divergence, Hit, Symptom, Verdict
from strategies.model.program import Program

# A wrong value shows as a wrong write or gradient if the program stores or differentiates it.
_SHOWS_AS = {"mutation": "value", "gradient": "value"}


def same_fault(known: Symptom, seen: Divergence) -> bool:
    """Whether a fault with the symptom `known` could show as `seen`."""
    if (known.reason, known.signal) != (seen.reason, seen.symptom.signal):
        return False
    same_severity = (known.severity == BUG) == (seen.severity == BUG)
    return same_severity and known.kind in (seen.kind, _SHOWS_AS.get(seen.kind))


def hit_like(verdict: Verdict, divergence: Divergence) -> Hit | None:
    """The verdict's hit for the same fault. A wrong value counts for a wrong write or gradient."""
    return next(
        (hit for hit in verdict.hits if same_fault(hit.divergence.symptom, divergence)), None
    )


@dataclass(frozen=True)
class Match:
    """A known cause whose trigger is in these steps."""

    cause: Cause
    steps: frozenset[int]
    fused: bool


def _triggered(cause: Cause, program: Program) -> Match | None:
    for trigger in cause.triggers:
        found = [
            {n for n, step in enumerate(program.body) if signature.matches(step, op)}
            for op in trigger.ops
        ]
        if all(found):
            steps, fused = frozenset().union(*found), "fused" in trigger.conditions
            around = _with_neighbours(program, steps) if fused else steps
            if signature.conditions(program, around).issuperset(trigger.conditions):
                return Match(cause, steps, fused)
    return None


def find_match(hit: Hit, known: Sequence[Cause]) -> Match | None:
    for cause in sorted(known, key=lambda cause: cause.symptom.kind != hit.divergence.kind):
        if same_fault(cause.symptom, hit.divergence):
            whole = Match(cause, frozenset(range(len(hit.program.body))), False)
            if match := whole if hit.divergence.reason else _triggered(cause, hit.program):
                return match
    return None


def fatal_causes_in(program: Program, known: Sequence[Cause]) -> set[str]:
    """The signatures of the known errors, crashes and hangs whose triggers it holds."""
    fatal = (cause for cause in known if cause.symptom.kind in FATAL_KINDS)
    return {cause.signature for cause in fatal if _triggered(cause, program)}


def _with_neighbours(program: Program, steps: frozenset[int]) -> frozenset[int]:
    touched = {name for n in steps for name in (*program.body[n].reads, *program.body[n].targets)}
    return frozenset(
        n
        for n, step in enumerate(program.body)
        if touched.intersection((*step.reads, *step.targets))
    )


def sift(
    hits: Sequence[Hit], known: Sequence[Cause], tester: Tester
) -> tuple[list[Hit], Counter[str]]:
    """The hits that need triage, and a count of the rest by signature.

    A hit is a repeat only if the known trigger diverges by itself. What is left of the program
    without that trigger is compiled too, and sifted in turn if it still diverges.
    """
    novel: list[Hit] = []
    repeats: Counter[str] = Counter()
    checks: list[tuple[Hit, Match, Program, Program | None]] = []
    for hit in hits:
        match, program = find_match(hit, known), hit.program
        if match is None:
            novel.append(hit)
            continue
        others = set(range(len(program.body))) - match.steps
        if hit.divergence.reason or (
            not others and match.cause.symptom.kind == hit.divergence.kind
        ):
            repeats[match.cause.signature] += 1
            continue
        trigger = _with_neighbours(program, match.steps) if match.fused else match.steps
        alone = attempt(partial(surgery.isolate, program, trigger))
        rest = attempt(partial(surgery.keep_steps, program, others, program.outputs))
        if alone and (rest or not others):
            checks.append((hit, match, alone, rest))
        else:
            novel.append(hit)
    verdicts = iter(tester.test([program for check in checks for program in check[2:] if program]))
    leftovers: list[Hit] = []
    for hit, match, _, rest in checks:
        by_itself, without = next(verdicts), next(verdicts) if rest else Verdict()
        if any(shown.divergence.symptom == match.cause.symptom for shown in by_itself.hits):
            repeats[match.cause.signature] += 1
            leftovers += filter(None, [hit_like(without, hit.divergence)])
        else:
            novel.append(hit)
    if leftovers:
        more, counts = sift(leftovers, known, tester)
        return novel + more, repeats + counts
    return novel, repeats
