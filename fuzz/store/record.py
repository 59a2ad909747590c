"""What a file holds, in memory. A seed is a record without a finding."""

from __future__ import annotations

import hashlib
from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any

from fuzz import backends
from fuzz.cure import Switch
from fuzz.store import notes
from fuzz.store.history import Machine, Sighting, is_regression
from fuzz.verdict import BUG, MINOR, NO_BUG, Divergence, Hit, Symptom, Target, Verdict
from fuzz.wording import are_alike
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
    # A hit is a repeat only if each of these cures it too.
    cures: tuple[Switch, ...] = ()
    # The first wrong stage, at which the cures were found. None stands for the whole compiler.
    stage: str | None = None
    # For an error, all the words of its message.
    gist: str = ""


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
    # Each of these switches makes the fault go away. `generated` is the kernel or graph.
    cures: tuple[Switch, ...] = ()
    generated: str = ""
    # The other signatures that the cause has had.
    aliases: tuple[str, ...] = ()
    # Other programs for the same cause, which another device or build may need.
    others: tuple[Record, ...] = ()
    # What a new finding would be called by its ops alone, as in format 1. It is not stored.
    name_by_ops: str = field(default="", compare=False, repr=False)

    @property
    def signatures(self) -> list[str]:
        return [self.signature, *self.aliases] if self.signature else []

    @property
    def witness(self) -> Record:
        """Its own program and what that shows, without what belongs to the cause as a whole."""
        return replace(self, signature="", seen=(), notes={}, comments={}, aliases=(), others=())

    @property
    def witnesses(self) -> list[Record]:
        return [self.witness, *self.others]

    @property
    def hit(self) -> Hit:
        assert self.divergence is not None
        return Hit(self.program, self.divergence)

    @property
    def cause(self) -> Cause:
        stage = self.stage if self.stage in backends.STAGE_NAMES else None
        found = self.hit.divergence
        return Cause(self.signature, found.symptom, self.triggers, self.cures, stage, found.gist)

    @property
    def causes(self) -> list[Cause]:
        """One for each program, since each has its own symptom and cure."""
        return [replace(each.cause, signature=self.signature) for each in self.witnesses]

    @property
    def flaky(self) -> bool:
        return any(0 < sighting.shown < sighting.tries for sighting in self.seen)

    @property
    def is_unsteady(self) -> bool:
        """Whether it may need several tries. A crash depends on the state of the heap."""
        kinds = (each.divergence.kind for each in self.witnesses if each.divergence)
        return self.flaky or "crash" in kinds

    @property
    def is_bug(self) -> bool:
        return self.divergence is not None and self.divergence.severity == BUG

    @property
    def is_dismissed(self) -> bool:
        """Whether it was filed by an earlier oracle, and is no bug by today's."""
        return self.divergence is not None and self.divergence.reason == NO_BUG

    @property
    def wont_fix(self) -> str:
        """Why nobody means to fix it, or just `true`. Such a cause fails no CI."""
        return notes.mark(self.notes, notes.WONT_FIX)

    @property
    def upstream(self) -> str:
        """Where it has been reported."""
        return notes.mark(self.notes, notes.UPSTREAM)

    def is_back_on(self, machine: Machine) -> bool:
        """Whether showing there is a regression that anyone wants to hear of."""
        return is_regression(self.seen, machine) and not self.wont_fix

    def is_filed_in(self, old: Record) -> bool:
        """Whether this new finding is of the cause that `old` holds."""
        is_named = bool({*self.signatures} & {*old.signatures}) or self._was_named(old)
        return is_named and self.agrees_with(old)

    def agrees_with(self, other: Record) -> bool:
        """Whether the evidence of two records allows one cause. Their names alone prove nothing."""
        ours, theirs = ([c for c in each.causes if c.gist] for each in (self, other))
        alike = (are_alike(a.gist, b.gist) or {*a.cures} & {*b.cures} for a in ours for b in theirs)
        return self.is_bug == other.is_bug and (not (ours and theirs) or any(alike))

    def named_apart_from(self, taken: Container[str]) -> Record:
        """With a signature of its own if its usual one is taken. That one becomes an alias."""
        if self.signature not in taken:
            return self
        digest = hashlib.sha256(repr((self.is_bug, self.hit.divergence.gist)).encode()).hexdigest()
        names = (f"{self.signature} #{digest[:length]}" for length in range(6, 65))
        own = next(name for name in names if name not in taken)
        return replace(self, signature=own, aliases=tuple(sorted({*self.signatures} - {own})))

    def _was_named(self, old: Record) -> bool:
        """Whether `old`, which has no cure, was named for this new finding's ops."""
        if old.cures or old.signature != self.name_by_ops:
            return False
        # An error was named by its message alone, which two causes can share.
        ours, theirs = ({op for t in each.triggers for op in t.ops} for each in (self, old))
        return not self.cures or bool(ours & theirs) or not theirs

    def hit_in(self, verdict: Verdict) -> Hit | None:
        """Where a verdict has several that count, the one of the kind that this file is about."""
        counted, kind = self.divergences_in(verdict), getattr(self.divergence, "kind", None)
        hits = (hit for hit in verdict.hits if hit.divergence in counted)
        return min(hits, key=lambda hit: hit.divergence.kind != kind, default=None)

    def is_unchanged_in(self, verdict: Verdict) -> bool:
        """Whether the verdict holds this finding, with the very same wrong result."""
        return _result(self.hit.divergence) in map(_result, self.divergences_in(verdict))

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


def _result(found: Divergence) -> str:
    """As text, in which one NaN equals another."""
    return repr((found.symptom, found.where, found.element, found.expected, found.actual))
