"""The ways to ask whether a program still shows a fault, from the cheapest to the truest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from fuzz.results.experiment import Experiment, Switch
from fuzz.results.verdict import FATAL_KINDS, LAYOUT_KINDS, META_KINDS, Divergence, Hit, Verdict
from fuzz.store.history import TRIES
from fuzz.triage.reducer import Pass, Reducer
from fuzz.triage.symptoms import Result, hit_like, result_of
from fuzz.trial.screen import screen, screen_job
from fuzz.trial.tester import Tester
from strategies.model.program import Program

# A C++ build costs about as much as eight more small programs in it, so candidates share builds.
_PROGRAMS_PER_BUILD = 16
# How many checks one reduction may make: with a build, and with none.
_BUILT, _UNBUILT = 40, 120
# While a hang is reduced, this share of the time limit counts as hanging. The result is confirmed
# against the whole limit.
_HANG_PATIENCE = 0.3
# A longer program is most likely a whole batch, which showed a fault that no member does.
MANY_STEPS = 24


@dataclass(frozen=True)
class Checker:
    """Looks for `fault`. A flaky one gets several `tries` at each program.

    With a `stage` or an `experiment`, it asks another compiler than the real one.
    """

    tester: Tester
    fault: Divergence
    tries: int = 1
    stage: str | None = None
    experiment: Experiment | None = None
    # Whether each program is built by itself, for a fault that its neighbours in a build set off.
    is_wary: bool = False

    @property
    def is_real(self) -> bool:
        return not (self.stage or self.experiment)

    @property
    def real(self) -> "Checker":
        return replace(self, stage=None, experiment=None)

    def without(self, switches: Sequence[Switch]) -> "Checker":
        experiment = replace(self.experiment or Experiment(), off=tuple(switches))
        return replace(self, experiment=experiment)

    def verdicts(self, programs: list[Program]) -> list[Verdict]:
        if len(programs) > 1 and self.shares_builds:
            return self.tester.test(programs)
        patience = _HANG_PATIENCE if self.fault.kind == "hang" else 1
        how = self.stage, patience, self.experiment, self.fault
        return [self.tester.glance(one, *how) for one in programs]

    @property
    def shares_builds(self) -> bool:
        """A program that raises or dies would take the others along."""
        is_harmless = self.fault.kind not in FATAL_KINDS and not self.fault.reason
        return self.is_real and self.tester.backend.batches and is_harmless and not self.is_wary

    def hits(self, programs: list[Program]) -> list[Hit | None]:
        hits: list[Hit | None] = [None] * len(programs)
        for _ in range(self.tries):
            waiting = [number for number, hit in enumerate(hits) if hit is None]
            verdicts = self.verdicts([programs[number] for number in waiting])
            for number, verdict in zip(waiting, verdicts, strict=True):
                hits[number] = hit_like(verdict, self.fault)
        return hits

    def shows(self, program: Program) -> Hit | None:
        return self.hits([program])[0]

    def results(self, programs: list[Program]) -> list[Result]:
        results = [Result.CURED] * len(programs)
        # A damaged heap can go unnoticed in one run, and anything would then seem a cure.
        may_hide = self.fault.kind == "crash" and not self.tester.backend.is_watched
        for _ in range(TRIES if may_hide else 1):
            waiting = [number for number, result in enumerate(results) if result is Result.CURED]
            verdicts = self.verdicts([programs[number] for number in waiting])
            for number, verdict in zip(waiting, verdicts, strict=True):
                results[number] = result_of(verdict, self.fault)
        return results

    def on_screen(self, program: Program) -> bool:
        """Whether fake tensors show the fault."""
        found, device = self.fault, self.tester.target.device
        if found.kind not in META_KINDS or found.reason:
            return False
        job = partial(screen_job, program, device)
        suspicion = screen(program) if device == "cpu" else self.tester.sandbox.run(job)
        return getattr(suspicion, "kind", None) == found.kind

    def earliest(self, program: Program) -> "Checker":
        """The checker that runs least of the compiler and shows the fault, or else the real one."""
        backend, kind, first = self.tester.backend, self.fault.kind, None
        if kind == "hang":  # Each try that showed it would cost a time-out.
            return self.real
        # Many faults need every stage, so starting from the last often costs one compile.
        for stage in reversed(backend.stages):
            if not (checker := replace(self.real, stage=stage)).shows(program):
                break
            first = checker
        later = [replace(self.real, stage=stage) for stage in backend.inner_stages]
        later *= kind != "stride"  # Those keep no strides.
        later += [] if self.cheapest_build().is_real else [self.cheapest_build()]
        return first or next((checker for checker in later if checker.shows(program)), self.real)

    def cheapest_build(self) -> "Checker":
        """The whole compiler, with its kernels left unbuilt if the fault does not need them."""
        skips = self.tester.backend.can_skip_builds and self.fault.kind in (*LAYOUT_KINDS, "error")
        return replace(self.real, experiment=Experiment(builds=False) if skips else None)

    def reduce(self, hit: Hit, passes: Sequence[Pass], deadline: float) -> Hit:
        # One build of many long candidates would take all the time that there is.
        fits = len(hit.program.body) <= MANY_STEPS and hit.program.settings.fullgraph
        width = _PROGRAMS_PER_BUILD if self.shares_builds and fits else 1
        budget = _BUILT if self.is_real and self.tester.backend.batches else _UNBUILT
        small = Reducer(self.hits, width, budget).reduce(hit, passes, deadline)
        if width == 1 or small is hit or self.shows(small.program):
            return small
        return replace(self, is_wary=True).reduce(hit, passes, deadline)
