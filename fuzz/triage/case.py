"""What the stages of triage pass along, and what they all may use."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fuzz.cure import Switch
from fuzz.store.record import Cause, Trigger
from fuzz.triage.prober import Prober
from fuzz.triage.repeats import cured, matches
from fuzz.trial.tester import Tester
from fuzz.verdict import Hit, Symptom
from strategies.model.encoding import fingerprint

# Most hits take under a minute.
BUDGET_SECONDS = 600.0
HURRIED_SECONDS = 70.0
# A flaky fault gets this many tries to show at all, and fewer on each candidate of the reducer.
FLAKY_TRIES = 12
_FLAKY_TRIES_PER_PROBE = 5
# A longer program is most likely a whole batch, which showed a fault that no member does.
MANY_STEPS = 24


class Postponed(Exception):
    """A hit would take minutes, and must wait behind those that take seconds."""


@dataclass(frozen=True)
class Case:
    """One hit on its way through triage."""

    # The hit as the campaign saw it, and the best one for the same cause so far.
    original: Hit
    hit: Hit
    flaky: bool = False
    # Set when the hit turns out to be a repeat. That ends its triage.
    cause: Cause | None = None
    # The triggers of the programs that `hit` had before its ops were replaced.
    triggers: tuple[Trigger, ...] = ()
    # The other symptoms through which triage reached `hit`, each with its triggers.
    routes: tuple[tuple[Symptom, tuple[Trigger, ...]], ...] = ()
    # For each run of `hit` alone in a fresh process, the hit that it gave, or None.
    runs: tuple[Hit | None, ...] = ()
    # The member of a batch that went wrong, if it does so only in that batch.
    member: Trigger | None = None
    # How long it took to compile and run alone, if that has been tried.
    seconds: float = 0


@dataclass(frozen=True)
class Context:
    tester: Tester
    known: Sequence[Cause] = ()
    deadline: float = field(default_factory=lambda: time.monotonic() + BUDGET_SECONDS)
    hurried: bool = False
    # Shared parts of the compiler in which this run has already found a fault.
    crowded: Sequence[Switch] = ()
    _cured: dict[tuple[str, Cause], bool] = field(default_factory=dict)

    def in_a_hurry(self) -> "Context":
        return replace(self, deadline=time.monotonic() + HURRIED_SECONDS, hurried=True)

    def take_time(self) -> None:
        """Call this before slow work."""
        if self.hurried:
            raise Postponed

    def halfway(self) -> float:
        """A reduction may use half of the time that is left, since another may follow it."""
        return (time.monotonic() + self.deadline) / 2

    def prober(self, case: Case) -> Prober:
        tries = _FLAKY_TRIES_PER_PROBE if case.flaky else 1
        return Prober(self.tester, case.hit.divergence, tries, case.seconds)

    def known_cause(self, hit: Hit) -> Cause | None:
        """Only a single step, or a symptom that names its cause, is worth trying a cure on."""
        plain = len(hit.program.body) == 1 or hit.divergence.reason
        causes = (match.cause for match in (matches(hit, self.known) if plain else ()))
        alike = (cause for cause in causes if cause.symptom.kind == hit.divergence.kind)
        return next((cause for cause in alike if self._is_cured(hit, cause)), None)

    def _is_cured(self, hit: Hit, cause: Cause) -> bool:
        key = fingerprint(hit.program), cause
        if key not in self._cured:
            (self._cured[key],) = cured([hit], cause, self.tester)
        return self._cured[key]
