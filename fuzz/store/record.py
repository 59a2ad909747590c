"""What a file holds, in memory. A seed is a record without a finding."""

from __future__ import annotations

import hashlib
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from fuzz import backends
from fuzz.results.diagnosis import Diagnosis, Harm
from fuzz.results.experiment import Switch
from fuzz.results.verdict import BUG, MINOR, NO_BUG, Divergence, Hit, Symptom, Target, Verdict
from fuzz.results.wording import are_alike
from fuzz.store import notes
from fuzz.store.history import Machine, Sighting, age, is_regression, sighting_on
from strategies.model.program import Program, Step


@dataclass(frozen=True)
class Trigger:
    """What a finding's program holds: these ops, under these conditions."""

    ops: tuple[str, ...]
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class Cause:
    """As much of a finding as a worker needs, to steer round it and to recognise a repeat."""

    signature: str
    symptom: Symptom
    triggers: tuple[Trigger, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    # The program to diagnose anew.
    witness: Hit | None = field(default=None, compare=False)
    # If it comes of diagnosing a cause anew, that cause's `key`.
    replaces: str = ""
    # Where it was diagnosed.
    target: Target = Target()

    @property
    def key(self) -> str:
        """Tells apart the programs of one file."""
        return repr((self.signature, self.triggers, [each.name for each in self.diagnoses]))

    def explains(self, diagnosis: Diagnosis) -> bool:
        """Another release's diagnosis has no lines to compare, so it speaks only for its own site.

        A second fault may have come to spoil the program, and so hide the first from this release.
        """
        own = [each for each in self.diagnoses if each.release == diagnosis.release]
        hidden = [each for each in self.diagnoses if all(each.site != o.site for o in own)]
        return any(each.explains(diagnosis) for each in own + hidden)


@dataclass(frozen=True)
class Case:
    """A hit on its way through triage, which has taken `seconds` so far."""

    hit: Hit
    flaky: bool = False
    seconds: float = 0
    # It has one once it has been located, and no known cause has explained it.
    diagnosis: Diagnosis | None = None
    # The hit as it was then, to which triage goes back if its reduction comes to nothing.
    located: Hit | None = None
    # The known cause that did explain it, if it is triaged in full all the same.
    audited: str = ""
    # The backend under which it is triaged, once that has been chosen.
    backend: str = ""
    # The steps of the first program that the fault needs, once those are known.
    guilty: tuple[Step, ...] = ()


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
    # One for each release on which its program has been diagnosed, the latest first.
    diagnoses: tuple[Diagnosis, ...] = ()
    # The names of the files whose causes go wrong in the same place, and were not shown to be this.
    related: tuple[str, ...] = ()

    @property
    def signatures(self) -> list[str]:
        return [self.signature, *self.aliases] if self.signature else []

    @property
    def witness(self) -> Record:
        """Its own program and what that shows, without what belongs to the cause as a whole."""
        bare = replace(self, signature="", seen=(), notes={}, comments={})
        return replace(bare, aliases=(), others=(), related=())

    @property
    def witnesses(self) -> list[Record]:
        return [self.witness, *self.others]

    @property
    def hit(self) -> Hit:
        assert self.divergence is not None
        return Hit(self.program, self.divergence)

    @property
    def cause(self) -> Cause:
        found, compiler = self.hit.divergence, backends.compiler_of(self.target.backend)
        diagnoses = (minor,) if (minor := Diagnosis.if_minor(found, compiler)) else self.diagnoses
        witness = None if minor else self.hit
        return Cause(
            self.signature, found.symptom, self.triggers, diagnoses, witness, target=self.target
        )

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

    @cached_property
    def _diagnosed(self) -> list[Cause]:
        """A program that was dismissed says nothing of any other."""
        return [each.cause for each in self.witnesses if each.divergence and not each.is_dismissed]

    @property
    def all_diagnoses(self) -> list[Diagnosis]:
        return [diagnosis for cause in self._diagnosed for diagnosis in cause.diagnoses]

    def is_explained_by(self, old: Record) -> bool:
        releases = {each.release for each in old.all_diagnoses}
        own = [
            each for each in self.all_diagnoses if each.release in releases
        ] or self.all_diagnoses
        return any(cause.explains(each) for cause in old._diagnosed for each in own)

    def has_cause_of(self, other: Record) -> bool:
        return self.is_explained_by(other) or other.is_explained_by(self)

    def is_left_of(self, mended: Record) -> bool:
        """Whether it goes wrong where that did. A partial fix will have changed the needs."""
        ours, theirs = ([c.op or c.variants for c in each.cures] for each in (self, mended))
        # With no part to blame, a site is a whole stage, and the ops have to tell.
        is_there = ours == theirs and self.stage == mended.stage
        is_there &= bool(ours) or {*self.program.ops} >= {*mended.program.ops}
        is_alike = Harm.of(self.hit.divergence).sort == Harm.of(mended.hit.divergence).sort
        is_own = self.is_bug and self.target == mended.target
        return is_own and ((is_there and is_alike) or self.is_explained_by(mended))

    def witness_for(self, machine: Machine) -> Record | None:
        """The first of its programs that has diverged on such a device, on this build or before."""
        seen, now = sighting_on(self.seen, machine), age(machine.build)
        builds = [each.first for each in ([seen] if seen else self.seen) if each.first]

        def has_shown(witness: Record) -> bool:
            releases = [age({"torch": each.release}) for each in witness.diagnoses]
            return min(releases, default=now) <= now and any(age(b) <= now for b in builds)

        return next(filter(has_shown, self.witnesses), None)

    def is_copy_of(self, other: Record) -> bool:
        """Whether they have a name in common, and nothing says that they have it by chance."""
        if {*self.signatures}.isdisjoint(other.signatures):
            return False
        pairs = [(a, b) for a in self.witnesses for b in other.witnesses]
        # One of two copies may have been judged again, and found to be no bug.
        if any(a.program == b.program and _outcome(a) == _outcome(b) for a, b in pairs):
            return True
        if self.is_bug != other.is_bug:
            return False
        if all(any(each.diagnoses for each in record.witnesses) for record in (self, other)):
            return self.has_cause_of(other) or any(a.program == b.program for a, b in pairs)
        errors = [(a, b) for a, b in pairs if a.hit.divergence.gist and b.hit.divergence.gist]
        return not errors or any(
            are_alike(a.hit.divergence.gist, b.hit.divergence.gist) or {*a.cures} & {*b.cures}
            for a, b in errors
        )

    def names_under(self, key: str) -> set[str]:
        """What is listed under this key of its notes."""
        return notes.listed(self.notes, key)

    def is_kept_apart_from(self, other: Record) -> bool:
        pairs = (self, other), (other, self)
        return any(a.names_under(notes.APART_FROM) & {*b.signatures} for a, b in pairs)

    def is_related_to(self, other: Record) -> bool:
        pairs = ((a, b) for a in self.all_diagnoses for b in other.all_diagnoses)
        return self.is_bug == other.is_bug and any(a.is_related_to(b) for a, b in pairs)

    def likeness(self, cause: Cause) -> float:
        """How much it promises to diagnose that cause's program anew. 0 is not at all."""
        is_from_here, older = cause.target == self.target, cause.witness
        if not older or (is_from_here and any(each.is_fresh for each in cause.diagnoses)):
            return 0
        if is_from_here and cause.diagnoses:
            return any(each.if_fresh_explains(self.diagnoses[0]) for each in cause.diagnoses)
        # Another target has other stages and parts, so its diagnosis can be no more than a hint.
        ours, theirs = (
            {*hit.program.ops}.union(*(each.marks for each in diagnoses[:1]))
            for hit, diagnoses in ((self.hit, self.diagnoses), (older, cause.diagnoses))
        )
        overlap = len(ours & theirs) / len(ours | theirs) + bool(older.divergence.reason)
        overlap += any(each.if_fresh_explains(self.diagnoses[0]) for each in cause.diagnoses)
        return overlap * (Harm.of(older.divergence) == Harm.of(self.hit.divergence))

    def named_apart_from(self, taken: Container[str]) -> Record:
        """With a signature of its own if its usual one is taken."""
        if self.signature not in taken:
            return self
        digest = hashlib.sha256(repr((self.is_bug, self.hit.divergence.gist)).encode()).hexdigest()
        names = (f"{self.signature} #{digest[:length]}" for length in range(6, 65))
        own = next(name for name in names if name not in taken)
        # A name that an older file has had must still find it.
        aliases = self.aliases if self.diagnoses else tuple(sorted({*self.signatures} - {own}))
        return replace(self, signature=own, aliases=aliases)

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


def _outcome(record: Record) -> str:
    return repr((record.hit.divergence.actual, record.hit.divergence.message))
