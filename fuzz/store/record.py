"""What a file holds, in memory. A seed is a record without a finding."""

from dataclasses import dataclass, field
from typing import Any

from fuzz import backends
from fuzz.store.history import Sighting
from fuzz.verdict import BUG, MINOR, Divergence, Hit, Symptom, Target, Verdict
from strategies.model.program import Program


@dataclass(frozen=True)
class Trigger:
    """What a program must hold to set off a cause: these ops, under these conditions."""

    ops: tuple[str, ...]
    conditions: tuple[str, ...]

    @property
    def groups(self) -> list[str]:
        """Its ops without their variants: `interpolate` for `interpolate:bicubic`."""
        return [label.partition(":")[0] for label in self.ops]


@dataclass(frozen=True)
class Cause:
    """As much of a finding as it takes to recognise a repeat."""

    signature: str
    symptom: Symptom
    triggers: tuple[Trigger, ...]


@dataclass(frozen=True)
class Record:
    """`notes` and `comments` are the user's: any other top-level keys, and YAML comments by key."""

    program: Program
    target: Target = Target()
    title: str = ""
    divergence: Divergence | None = None
    signature: str = ""
    stage: str = ""
    blame: str = ""
    triggers: tuple[Trigger, ...] = ()
    seen: tuple[Sighting, ...] = ()
    notes: dict[str, Any] = field(default_factory=dict)
    comments: dict[str, list[str]] = field(default_factory=dict)

    @property
    def hit(self) -> Hit:
        assert self.divergence is not None
        return Hit(self.program, self.divergence)

    @property
    def cause(self) -> Cause:
        return Cause(self.signature, self.hit.divergence.symptom, self.triggers)

    @property
    def flaky(self) -> bool:
        return any(0 < sighting.shown < sighting.tries for sighting in self.seen)

    @property
    def can_be_bisected(self) -> bool:
        """PyTorch's bisector needs a fault in Inductor that always shows and kills no process."""
        found = self.hit.divergence
        survivable = found.severity == BUG and found.kind not in ("crash", "hang")
        in_reach = self.stage in backends.entry(self.target.backend).bisected_stages
        return survivable and in_reach and not self.flaky

    def divergences_in(self, verdict: Verdict) -> list[Divergence]:
        """The verdict's bugs, and also its lesser differences if this finding is itself minor."""
        own = self.divergence
        minor = own is not None and own.severity != BUG
        return [
            found
            for found in (hit.divergence for hit in verdict.hits)
            if found.severity == BUG
            or (own and minor and (found.severity == MINOR or found.reason == own.reason))
        ]
