"""Recognises hits of known causes without reducing them, and without letting them hide others."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import compress

import torch

from fuzz.cure import Experiment, Layer, Switch
from fuzz.oracle.disturb import SIGNED_OVERFLOW
from fuzz.store.record import Cause
from fuzz.triage import signature, surgery
from fuzz.triage.naming import GUARDS, fault_of_guards, fault_of_pattern
from fuzz.triage.reducer import attempt
from fuzz.trial.tester import Tester
from fuzz.verdict import (
    BAD_ACCESS,
    BUG,
    CPP_ERROR,
    FATAL_KINDS,
    LAYOUT_KINDS,
    SILENT_KINDS,
    Divergence,
    Hit,
    Symptom,
    Verdict,
)
from fuzz.wording import are_alike, with_sizes_alike
from strategies.model import eager
from strategies.model.ops import OPS
from strategies.model.program import Base, Program
from strategies.model.values import tensor_of

# A wrong value shows as a wrong write or gradient if the program stores or differentiates it.
_SHOWS_AS = {"mutation": "value", "gradient": "value"}
# A hit is tried against the cures of this many known causes.
_MAX_CANDIDATES = 3
# An access out of bounds kills the process or spoils values, depending on what lies in memory.
_OVERRUN = {Symptom("crash", signal=BAD_ACCESS), Symptom("value")}
_FRAMES_IF_ANY = re.compile(r"( in \S+( < \S+)?)?")


def same_fault(known: Symptom, seen: Divergence) -> bool:
    """Whether a fault with the symptom `known` could show as `seen`."""
    # Dynamo sometimes loses an error's frames, so the same words without any will do.
    shorter, longer = sorted((with_sizes_alike(each.reason) for each in (known, seen)), key=len)
    same_words = longer.startswith(shorter) and _FRAMES_IF_ANY.fullmatch(longer, len(shorter))
    if not same_words or known.signal != seen.symptom.signal:
        return False
    same_severity = (known.severity == BUG) == (seen.severity == BUG)
    return same_severity and known.kind in (seen.kind, _SHOWS_AS.get(seen.kind))


def hit_like(verdict: Verdict, divergence: Divergence) -> Hit | None:
    """The verdict's hit for the same fault. A wrong value counts for a wrong write or gradient."""
    return next(
        (hit for hit in verdict.hits if same_fault(hit.divergence.symptom, divergence)), None
    )


def may_explain(other: Divergence, hit: Hit) -> bool:
    """A layout can change what a tensor holds only through a write, or an op that reads storage."""
    if other.severity != BUG:
        return False
    is_of_contents = hit.divergence.kind in (*SILENT_KINDS, "dtype", "shape")
    if not is_of_contents or other.kind not in ("alias", "stride"):
        return True
    steps = hit.program.steps
    reads_storage = other.kind == "stride" and any(OPS[step.op].reads_storage for step in steps)
    return reads_storage or any(map(eager.changed_names, hit.program.body))


class Result(Enum):
    """What became of a fault in an experiment."""

    SHOWS = auto()
    CURED = auto()
    BROKEN = auto()  # The program failed in another way, so there is no telling.


def result_of(verdict: Verdict, fault: Divergence) -> Result:
    if hit_like(verdict, fault):
        return Result.SHOWS
    fatal = any(hit.divergence.kind in FATAL_KINDS for hit in verdict.hits)
    overruns = any({fault.symptom, hit.divergence.symptom} == _OVERRUN for hit in verdict.hits)
    return Result.BROKEN if fatal or overruns or verdict.skipped else Result.CURED


def cured(hits: Sequence[Hit], cause: Cause, tester: Tester) -> list[bool]:
    """For each hit, whether all that cures the cause cures it too. They share their compiles."""
    results = [True] * len(hits)
    builds = not (cause.stage or cause.symptom.kind in LAYOUT_KINDS)
    plan = [(Experiment((switch,), builds), Result.CURED) for switch in cause.cures]
    if cause.stage and cause.cures:
        # A fault that lies after that stage would seem cured there by anything.
        plan.append((Experiment(), Result.SHOWS))
    for experiment, wanted in plan:
        waiting = [number for number, result in enumerate(results) if result]
        programs = [hits[number].program for number in waiting]
        verdicts = tester.test(programs, stage=cause.stage, experiment=experiment)
        for number, verdict in zip(waiting, verdicts, strict=True):
            results[number] = result_of(verdict, hits[number].divergence) is wanted
    return results


def known_pattern(
    hit: Hit,
    known: Sequence[Cause],
    tester: Tester,
    stage: str | None = None,
    used: Sequence[Switch] | None = None,
) -> Cause | None:
    """A pattern's fault shows with whatever ops the pattern matches, so it needs no trigger.

    A caller that knows which patterns have acted saves a compile by giving them as `used`.
    """
    of_patterns = (c for c in known if c.cures and c.cures[0].layer is Layer.PATTERN)
    causes = {cause.signature.partition("/")[2]: cause for cause in of_patterns}
    if not (causes and tester.backend.tiers):
        return None
    builds = hit.divergence.kind not in LAYOUT_KINDS
    if used is None:
        # Some patterns act only while the graph is lowered, which the tier does not get to.
        late = [cause.cures[0] for cause in causes.values() if triggered(cause, hit.program)]
        early = tester.survey(hit.program, tester.backend.tiers[-1]).used
        used = list(dict.fromkeys([*early, *late]))
    for switch in reversed(used):
        if switch.layer is Layer.PATTERN and (cause := _cause_in(switch, hit, causes)):
            experiment = Experiment((switch,), builds)
            (verdict,) = tester.test([hit.program], stage=stage, experiment=experiment)
            if result_of(verdict, hit.divergence) is Result.CURED:
                return cause
    return None


def _cause_in(pattern: Switch, hit: Hit, causes: Mapping[str, Cause]) -> Cause | None:
    if hit.divergence.kind == "alias" and hit.divergence.other in hit.program.parameters:
        # A pattern that is known to overwrite an input with its result also returns that input.
        for cause in causes.values():
            if cause.symptom.kind == "mutation" and cause.cures[0] == pattern:
                return cause
    return causes.get(fault_of_pattern(hit, pattern))


@dataclass(frozen=True)
class Match:
    """A known cause whose trigger is in these steps."""

    cause: Cause
    steps: frozenset[int]
    fused: bool


def triggered(cause: Cause, program: Program) -> Match | None:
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


def matches(hit: Hit, known: Sequence[Cause]) -> list[Match]:
    """The known causes that the hit resembles, likeliest first."""
    whole = frozenset(range(len(hit.program.body)))
    sure: list[Match] = []
    alike: list[Match] = []
    for cause in sorted(known, key=lambda cause: cause.symptom.kind != hit.divergence.kind):
        if not same_fault(cause.symptom, hit.divergence):
            sure += filter(None, [_as_overrun(hit, cause), _as_lost_write(hit, cause)])
            continue
        # With no cure to try, the whole message is all the evidence that there is.
        if cause.gist and not cause.cures and not are_alike(cause.gist, hit.divergence.gist):
            continue
        # Any lost guard raises the same errors, so this one must not claim those of the others.
        name = cause.signature.partition("/")[2]
        if name.startswith(GUARDS) and name != fault_of_guards(hit.program):
            continue
        match = triggered(cause, hit.program)
        if not hit.divergence.reason:
            sure += filter(None, [match])
        # An error may come of other ops than it did before. A cure can tell, if there is one.
        elif match or cause.cures or not _may_have_a_cure(hit, cause):
            (sure if match else alike).append(Match(cause, whole, False))
    return sure + alike


def _as_overrun(hit: Hit, cause: Cause) -> Match | None:
    """A trigger of one op is too wide for this, since that op's fallback cures all its faults."""
    if not cause.cures or {cause.symptom, hit.divergence.symptom} != _OVERRUN:
        return None
    several = tuple(trigger for trigger in cause.triggers if len(trigger.ops) > 1)
    return triggered(replace(cause, triggers=several), hit.program)


def _as_lost_write(hit: Hit, cause: Cause) -> Match | None:
    """A write through what should have been a view does not reach the input.

    Only a feature's cause is taken, since its trigger must then show the known fault by itself.
    """
    of_feature = [switch.layer for switch in cause.cures] == [Layer.FEATURE]
    fits = (cause.symptom, hit.divergence.symptom) == (Symptom("alias"), Symptom("mutation"))
    return triggered(cause, hit.program) if of_feature and fits else None


def _candidates(hit: Hit, known: Sequence[Cause]) -> list[Match]:
    """A pass has one rule for what outputs may share, so such a cause needs no trigger."""
    found, whole = matches(hit, known), frozenset(range(len(hit.program.body)))
    for cause in known if hit.divergence.symptom == Symptom("alias") else ():
        is_of_a_pass = [switch.layer for switch in cause.cures] == [Layer.PASS]
        is_listed = any(match.cause.signature == cause.signature for match in found)
        if is_of_a_pass and cause.symptom == hit.divergence.symptom and not is_listed:
            found.append(Match(cause, whole, False))
    return found[:_MAX_CANDIDATES]


def _may_have_a_cure(hit: Hit, cause: Cause) -> bool:
    """A C++ compiler has the same words for many faults in the code that it is given."""
    return hit.divergence.notes.get("exception") == CPP_ERROR and bool(cause.triggers)


def find_match(hit: Hit, known: Sequence[Cause]) -> Match | None:
    return next(iter(matches(hit, known)), None)


def fatal_causes_in(program: Program, known: Sequence[Cause]) -> set[str]:
    """The signatures of the known errors, crashes and hangs whose triggers it holds."""
    fatal = (cause for cause in known if cause.symptom.kind in FATAL_KINDS)
    return {cause.signature for cause in fatal if triggered(cause, program)}


def may_cause(known: Sequence[Cause], program: Program, failure: Divergence) -> bool:
    """Whether it holds the trigger of a known cause that fails so."""
    return bool(fatal_causes_in(program, [c for c in known if same_fault(c.symptom, failure)]))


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
    """The hits that need triage, and a count of the rest by signature."""
    repeats: Counter[str] = Counter()
    hits = [without_excuse(hit, tester) for hit in hits]
    candidates = [_candidates(hit, known) for hit in hits]
    open_hits = dict(enumerate(hits))
    for rank in range(_MAX_CANDIDATES):
        by_cause: dict[Cause, list[int]] = defaultdict(list)
        for number, hit in open_hits.items():
            for match in candidates[number][rank : rank + 1]:
                if _can_be_tried_whole(hit, match):
                    by_cause[match.cause].append(number)
        for cause, numbers in by_cause.items():
            for number in compress(numbers, cured([hits[n] for n in numbers], cause, tester)):
                repeats[cause.signature] += 1
                del open_hits[number]
    firsts = [(hit, next(iter(candidates[n]), None)) for n, hit in open_hits.items()]
    novel, more = _sift_by_parts(firsts, known, tester)
    return novel, repeats + more


def _can_be_tried_whole(hit: Hit, match: Match) -> bool:
    """A broad cure, or none, speaks only for a program that is no more than the trigger."""
    cause = match.cause
    only_trigger = len(match.steps) == len(hit.program.body)
    if any(switch.layer is not Layer.FEATURE for switch in cause.cures):
        return True
    return only_trigger and cause.symptom.kind == hit.divergence.kind


def _sift_by_parts(
    pairs: list[tuple[Hit, Match | None]], known: Sequence[Cause], tester: Tester
) -> tuple[list[Hit], Counter[str]]:
    """A hit holds a repeat if the known trigger diverges by itself, and its cure cures that.

    What is left of the program without the trigger is compiled too, and sifted if it diverges.
    """
    novel: list[Hit] = []
    repeats: Counter[str] = Counter()
    checks: list[tuple[Hit, Match, Program, Program | None]] = []
    for hit, match in pairs:
        program = hit.program
        others = set(range(len(program.body))) - match.steps if match else set()
        if match is None or (not others and _can_be_tried_whole(hit, match)):
            novel.append(hit)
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
        same = [each for each in by_itself.hits if each.divergence.symptom == match.cause.symptom]
        if same and all(cured(same, match.cause, tester)):
            repeats[match.cause.signature] += 1
            leftovers += filter(None, [hit_like(without, hit.divergence)])
        else:
            novel.append(hit)
    if leftovers:
        more, counts = sift(leftovers, known, tester)
        return novel + more, repeats + counts
    return novel, repeats


def without_excuse(hit: Hit, tester: Tester) -> Hit:
    """A difference that overflow could explain is a bug if it shows where nothing overflows."""
    if hit.divergence.reason != SIGNED_OVERFLOW:
        return hit

    def ones(base: Base) -> Base:
        is_index = getattr(base.values, "bound", None) is not None
        fits = not is_index and base.numel <= surgery.MAX_LITERAL
        return (
            replace(base, values=tuple(torch.ones_like(tensor_of(base)).view(-1).tolist()))
            if fits
            else base
        )

    tame = attempt(partial(hit.program.with_bases, ones))
    hits = tester.glance(tame).hits if tame else []
    wanted = Symptom(hit.divergence.kind)
    return next((other for other in hits if other.divergence.symptom == wanted), hit)
