"""Whether a run shows the fault that triage is following."""

import re
from enum import Enum, auto

from fuzz.results.verdict import (
    BAD_ACCESS,
    BUG,
    FATAL_KINDS,
    SILENT_KINDS,
    Aspect,
    Divergence,
    Hit,
    Symptom,
    Verdict,
)
from fuzz.results.wording import with_sizes_alike
from strategies.model import eager
from strategies.model.ops import OPS

# A wrong value shows as a wrong write or gradient if the program stores or differentiates it.
_SHOWS_AS = {"mutation": "value", "gradient": "value"}
_FRAMES_IF_ANY = re.compile(r"( in \S+( < \S+)?)?")


class Result(Enum):
    """What became of a fault in an experiment."""

    SHOWS = auto()
    CURED = auto()
    BROKEN = auto()  # The program failed in another way, or ran out of time, which proves nothing.


def same_fault(known: Symptom, seen: Divergence) -> bool:
    """Whether a fault with the symptom `known` could show as `seen`."""
    # Dynamo sometimes loses an error's frames, so the same words without any will do.
    shorter, longer = sorted((with_sizes_alike(each.reason) for each in (known, seen)), key=len)
    same_words = longer.startswith(shorter) and _FRAMES_IF_ANY.fullmatch(longer, len(shorter))
    if not same_words or known.signal != seen.symptom.signal:
        return False
    same_severity = (known.severity == BUG) == (seen.severity == BUG)
    return same_severity and known.kind in (seen.kind, _SHOWS_AS.get(seen.kind))


def hit_like(verdict: Verdict, fault: Divergence) -> Hit | None:
    """The verdict's hit for the same fault. A wrong value counts for a wrong write or gradient."""
    return next((hit for hit in verdict.hits if same_fault(hit.divergence.symptom, fault)), None)


def result_of(verdict: Verdict, fault: Divergence) -> Result:
    if hit_like(verdict, fault):
        return Result.SHOWS
    # An access out of bounds that no longer kills the process may still spoil values.
    failures = FATAL_KINDS + SILENT_KINDS * (fault.symptom.signal == BAD_ACCESS)
    fails = any(hit.divergence.kind in failures for hit in verdict.hits)
    return Result.BROKEN if fails or verdict.skipped else Result.CURED


def may_explain(other: Divergence, hit: Hit) -> bool:
    """A layout can change what a tensor holds only through a write, or an op that reads storage."""
    if other.severity != BUG or other.kind in FATAL_KINDS:
        return False
    # An output that is its input has that input's history too.
    if other.kind == "alias" and hit.divergence.aspect is Aspect.HISTORY:
        return other.where == hit.divergence.where
    is_of_contents = hit.divergence.kind in (*SILENT_KINDS, "dtype", "shape")
    if not is_of_contents or other.kind not in ("alias", "stride"):
        return True
    reads_storage = other.kind == "stride" and any(OPS[op].reads_storage for op in hit.program.ops)
    return reads_storage or any(map(eager.changed_names, hit.program.body))
