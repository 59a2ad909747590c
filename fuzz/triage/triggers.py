"""What a reduced program holds. The search steers by that, and never takes it for proof."""

from collections.abc import Sequence
from contextlib import suppress

from fuzz.results.verdict import FATAL_KINDS, LAYOUT_KINDS, Divergence, Hit, Likeness
from fuzz.store.record import Cause, Trigger
from fuzz.triage import facts
from fuzz.triage.symptoms import same_fault
from strategies.model import eager
from strategies.model.ops import OPS
from strategies.model.ops.canonical import CANONICAL
from strategies.model.program import Program

# Almost any program has these.
_COMMON = {"size 1", "0-d", "sliced"}


def telling_ops(program: Program) -> set[str]:
    """A canonical op says only that something had to be there."""
    ops = (OPS[op] for op in program.ops if op not in CANONICAL)
    return {_plain_name(op.name) for op in ops if op.family != "scalar"}


def _plain_name(op: str) -> str:
    return OPS[op].out_of_place if OPS[op].out_of_place in OPS else op


def conditions(program: Program) -> set[str]:
    found = facts.of_caller(program) | ({"backward"} if program.backward else set())
    for call in program.calls:
        with suppress(*eager.REFUSALS):  # A finding may be that the subject accepts such a call.
            for _, step, values in eager.walk(program, call):
                found |= facts.of_tensors(eager.tensors_in([values[name] for name in step.reads]))
    return found - _COMMON


def trigger_of(hit: Hit) -> Trigger:
    """Values may decide a shape, but no other part of a layout, so there a NaN is an accident."""
    program, kind = hit.program, hit.divergence.kind
    accidents = {"extreme"} if kind in LAYOUT_KINDS and kind != "shape" else set()
    ops = telling_ops(program) or set(map(_plain_name, program.ops))
    return Trigger(tuple(sorted(ops)), tuple(sorted(conditions(program) - accidents)))


def triggered(causes: Sequence[Cause], program: Program) -> list[Cause]:
    """Those of which it holds a trigger."""
    ops = set(map(_plain_name, program.ops))
    pairs = [(c, trigger) for c in causes for trigger in c.triggers if ops.issuperset(trigger.ops)]
    held = conditions(program) if pairs else set()
    return [cause for cause, trigger in pairs if held.issuperset(trigger.conditions)]


def resembled(hit: Hit, known: Sequence[Cause]) -> list[Cause]:
    """Those that have its symptom, and of which it holds a trigger."""
    return triggered([c for c in known if same_fault(c.symptom, hit.divergence)], hit.program)


def likeness_of(hit: Hit, known: Sequence[Cause], patterns: Sequence[str] = ()) -> Likeness:
    found, trigger = hit.divergence, trigger_of(hit)
    if found.reason or hit.probe:
        return Likeness(f"{found.kind}: {found.reason or hit.probe}")
    if causes := resembled(hit, known):
        return Likeness(causes[0].signature)
    looks = repr((found.kind, patterns or ("aliased" in trigger.conditions or trigger.ops)))
    return Likeness(looks, tuple(sorted({"half", "extreme"}.intersection(trigger.conditions))))


def fatal_causes_in(program: Program, known: Sequence[Cause]) -> set[str]:
    """The signatures of the known errors, crashes and hangs whose triggers it holds."""
    fatal = [cause for cause in known if cause.symptom.kind in FATAL_KINDS]
    return {cause.signature for cause in triggered(fatal, program)}


def may_cause(known: Sequence[Cause], program: Program, failure: Divergence) -> bool:
    """Whether it holds the trigger of a known cause that fails so."""
    return bool(fatal_causes_in(program, [c for c in known if same_fault(c.symptom, failure)]))
