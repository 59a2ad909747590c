"""Gets a verdict for every program, whatever its neighbours in a batch do."""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from fuzz import backends
from fuzz.backends.limits import OUTSIDE, Limits
from fuzz.results.coverage import Feature
from fuzz.results.experiment import Code, Experiment, Survey, Switch
from fuzz.results.focus import Focus
from fuzz.results.verdict import BUG, Divergence, Target, Verdict
from fuzz.store.files import fault_report
from fuzz.system.errors import CannotTest, UnusableSettings
from fuzz.system.process import OUTSIDE_SIGNALS
from fuzz.trial.attempt import attempt, has_regions
from fuzz.trial.batch import COMPILING, EAGER, REJECTED, RUNNING, Failure, Trial, batch_key
from fuzz.trial.control import Control
from fuzz.trial.endings import Ending, as_hit, as_it_ran, divergence_of, mishap
from fuzz.trial.halving import has_failed, in_parts
from fuzz.trial.sandbox import JOBS_PER_CHILD, Announce, Death, JobFailed, Sandbox
from strategies.model.encoding import encode_settings
from strategies.model.merging import merge
from strategies.model.program import Program

# A loaded machine can be this much slower than the usual limits allow for.
_PATIENCE_ALONE = 3.0

# A child that builds nothing does not grow, but its history has to be searched when it dies.
_EAGER_JOBS_PER_CHILD = 1000

# To try more members alone than this would cost more than halving their batch.
_MAX_SUSPECTS = 4

UNUSABLE = "settings that this machine cannot use"


class Tester:
    """Its owner reports `faults`, the tracebacks of the fuzzer's own failures, and `warnings`."""

    def __init__(
        self, target: Target, scratch: Path, may_fork: bool = True, limits: Limits = Limits()
    ) -> None:
        self.target, self.scratch = target, scratch
        self.backend = backends.load(target)
        self.limits = limits | self.backend.limits
        forks = may_fork and target.device == "cpu" and sys.platform == "linux"
        # A user's kernel is loaded once in each child.
        is_lasting = self.backend.is_watched or self.backend.runs_kernels
        compiled_jobs = JOBS_PER_CHILD if is_lasting else None
        jobs_per_child = compiled_jobs if self.backend.compiles else _EAGER_JOBS_PER_CHILD
        self.sandbox = Sandbox(scratch, forks, jobs_per_child)
        self.control = Control(self._failure_of, self.limits.plainest_dtype)
        self.compile_seconds = Trial.compile_seconds
        # Whether a program is known to be able to fail so. Those are tried first if a batch fails.
        self.may_cause: Callable[[Program, Divergence], bool] = lambda *_: False
        self.faults: list[str] = []
        self.warnings: list[str] = []
        # Why, for each of the settings that have proved unusable.
        self._unusable: dict[str, str] = {}
        self._lasting: Sandbox | None = None

    def for_backend(self, name: str) -> "Tester":
        """A tester for another backend on this device. It reports through this one."""
        other = Tester(replace(self.target, backend=name), self.scratch, limits=self.limits)
        other.sandbox, other.compile_seconds = self.sandbox, self.compile_seconds
        other.faults, other.warnings = self.faults, self.warnings
        return other

    def in_new_interpreter(self, name: str, program: Program) -> Verdict:
        """A glance under a backend whose variables must be set before torch is loaded."""
        other = self.for_backend(name)
        other.sandbox = Sandbox(self.scratch, forks=False)
        other.sandbox.environment = {**self.sandbox.environment, **backends.entry(name).environment}
        # Whatever fails there is no fault of the machine's, and so needs no control.
        trial = replace(other._trial([program], None), patience=_PATIENCE_ALONE)
        try:
            return other._verdict(trial, other._attempt(trial))
        except CannotTest as error:
            return mishap(str(error))
        finally:
            other.sandbox.close()

    @contextmanager
    def on_one_hit(self) -> Iterator[None]:
        """Make many trials of nearly the same program cheaper.

        No C++ kernel is built twice, and trials that run no generated code share a process.
        """
        with tempfile.TemporaryDirectory(dir=self.scratch) as kernels:
            lasting = Sandbox(self.scratch, forks=True, jobs_per_child=JOBS_PER_CHILD)
            self._lasting = lasting if self.sandbox.forks else None
            self.sandbox.kernels = Path(kernels)
            try:
                yield
            finally:
                lasting.close()
                self._lasting = self.sandbox.kernels = None

    def test(
        self,
        programs: Sequence[Program],
        value_sets: Sequence[str] = (),
        stage: str | None = None,
        experiment: Experiment | None = None,
        searches: bool = False,
        focus: Sequence[Focus] = (),
    ) -> list[Verdict]:
        """Compile as few times as the programs' settings allow. `stage` is another backend.

        A test that `searches` for new faults also probes the guards, and notes what it reaches.
        """
        groups: dict[object, list[int]] = defaultdict(list)
        for number, program in enumerate(programs):
            groups[batch_key(program) if self.backend.batches else number].append(number)
        verdicts: dict[int, Verdict] = {}
        for numbers in groups.values():
            trial = self._trial([programs[number] for number in numbers], stage)
            trial = replace(trial, probes=searches, notes_entries=searches, takes_shortcuts=True)
            # A reducer's candidates have most kernels in common, which are kept if built apart.
            trial = replace(trial, builds_jointly=searches and self.backend.can_skip_builds)
            trial = replace(trial, value_sets=value_sets, experiment=experiment, focus=focus)
            found = self._batch(trial)
            verdicts.update(zip(numbers, found, strict=True))
        return [verdicts[number] for number in range(len(programs))]

    def alone(self, program: Program, stage: str | None = None, fresh: bool = False) -> Verdict:
        """One program on its recorded values."""
        if fresh:
            self.sandbox.close()
        return self._batch(self._trial([program], stage))[0]

    def verdict_of(self, trial: Trial) -> Verdict:
        """For a trial of one program that its caller has made."""
        self.sandbox.close()
        return self._batch(replace(trial, compile_seconds=self.compile_seconds))[0]

    def glance(
        self,
        program: Program,
        stage: str | None = None,
        patience: float = 1,
        experiment: Experiment | None = None,
        sought: Divergence | None = None,
    ) -> Verdict:
        """Like `alone`, but takes the first timeout for a hang. Never enough for a finding."""
        trial = replace(self._trial([program], stage), patience=patience, experiment=experiment)
        trial = replace(trial, takes_shortcuts=True, sought=sought)
        return self._verdict(trial, self._run(trial))

    def reach(self, program: Program, focus: Sequence[Focus]) -> set[Feature] | None:
        """What its compile reaches, with no build if that can be. None if its process dies."""
        unbuilt = Experiment(builds=False) if self.backend.can_skip_builds else None
        trial = replace(self._trial([program], None), experiment=unbuilt, focus=focus)
        outcome = self._attempt(replace(trial, notes_entries=True, takes_shortcuts=True))
        result = outcome[0] if isinstance(outcome, list) else outcome
        return result.reached if isinstance(result, Verdict | Failure) else None

    def survey(
        self,
        program: Program,
        stage: str | None,
        off: Sequence[Switch] = (),
        roots: Sequence[Code] = (),
    ) -> Survey:
        """What takes part in compiling it. Nothing is known if that kills the process."""
        trial = replace(self._trial([program], stage), takes_shortcuts=True)
        # A used child has cached some work, whose lines would then not run.
        is_harmless = stage and not (roots or has_regions(trial))
        sandbox = self._lasting if self._lasting and is_harmless else self.sandbox
        try:
            job = partial(_survey, trial, Experiment((*off,), False, (*roots,)))
            result = sandbox.run(job, fresh=bool(roots))
        except JobFailed as error:
            self._note_fault(program, error)
            return Survey({})
        return result if isinstance(result, Survey) else Survey({})

    def _trial(self, programs: list[Program], stage: str | None) -> Trial:
        target = replace(self.target, backend=stage or self.target.backend)
        if stage and target.device not in backends.entry(stage).devices:
            target = Target(stage)  # What comes before code generation is the same on a CPU.
        return Trial(target, programs, compile_seconds=self.compile_seconds, limits=self.limits)

    def _run(self, trial: Trial) -> Ending:
        """Run a trial once. If it fails, the control checks that the machine is not to blame."""
        program = trial.programs[0]
        settings = _settings_of(program)
        if settings not in self._unusable:
            try:
                outcome = self._attempt(trial)
                is_real = trial.target == self.target and not trial.experiment
                if is_real and (failure := self._subjects_failure(outcome)):
                    self.control.check(program, failure)
                return outcome
            except UnusableSettings as error:
                self._unusable[settings] = str(error)
                self.warnings.append(f"programs with {settings} are left out: {error}")
        return [mishap(f"{UNUSABLE}: {self._unusable[settings]}") for _ in trial.programs]

    def _attempt(self, trial: Trial) -> Ending:
        return attempt(trial, self.target, self.sandbox, self._lasting)

    def _subjects_failure(self, outcome: Ending) -> Divergence | None:
        """The failure, if it may become a finding."""
        if isinstance(outcome, Failure):
            return outcome.divergence if outcome.divergence.severity == BUG else None
        if not isinstance(outcome, Death) or self._too_slow(outcome):
            return None
        excused = outcome.cause in OUTSIDE_SIGNALS or outcome.phase.name == REJECTED
        return None if excused else divergence_of(outcome)

    def _failure_of(self, program: Program) -> Divergence | None:
        self.sandbox.close()
        trial = replace(self._trial([program], None), patience=_PATIENCE_ALONE)
        # A kernel that was kept would hide that the toolchain has broken since.
        kernels, self.sandbox.kernels = self.sandbox.kernels, None
        try:
            return self._subjects_failure(self._attempt(trial))
        finally:
            self.sandbox.kernels = kernels

    def _batch(self, trial: Trial) -> list[Verdict]:
        outcome, programs = self._run(trial), list(trial.programs)
        # One member that runs out of memory has the whole batch skipped.
        if isinstance(outcome, list) and not all(map(_is_skipped_with_others, outcome)):
            return outcome
        # A timeout or a kill may say more about the machine than about any program.
        doubtful = isinstance(outcome, Death) and outcome.cause in ("", *OUTSIDE_SIGNALS)
        trial = replace(trial, builds_jointly=False)
        if len(programs) == 1:
            if isinstance(outcome, Failure) and outcome.is_joint:
                return self._batch(trial)  # An error is named by where it was raised.
            if doubtful and not self._too_slow(outcome) and not _in_eager(outcome):
                trial = replace(trial, patience=_PATIENCE_ALONE)
                outcome = self._run(trial)
            verdict = self._verdict(trial, outcome)
            if isinstance(outcome, Death) and outcome.phase.note in trial.value_sets:
                # What the earlier value sets had shown has died with the process.
                earlier = trial.value_sets[: trial.value_sets.index(outcome.phase.note)]
                for hit in self._batch(replace(trial, value_sets=earlier))[0].hits:
                    verdict.record(hit)
            return [verdict]
        verdicts = in_parts(
            programs,
            self._suspects(trial, outcome),
            lambda part: self._batch(replace(trial, programs=part)),
        )
        # No member fails by itself, so it takes several together.
        if not (doubtful or any(map(has_failed, verdicts))):
            if isinstance(outcome, JobFailed):
                self._note_fault(merge(programs), outcome)
            elif not isinstance(outcome, list):
                verdicts[0].hits.append(as_hit(merge(programs), outcome))
        return verdicts

    def _suspects(self, trial: Trial, outcome: Ending) -> list[int]:
        """The members to try alone."""
        if isinstance(outcome, Death) and not outcome.cause:
            return list(range(len(trial.programs)))  # Halving would wait for a timeout each time.
        if isinstance(outcome, Failure) and outcome.suspect is not None:
            return [outcome.suspect]
        if not isinstance(outcome, Failure | Death):
            return []
        failure = divergence_of(outcome)
        known = [n for n, each in enumerate(trial.programs) if self.may_cause(each, failure)]
        return known if len(known) <= _MAX_SUSPECTS else []

    def _too_slow(self, outcome: Ending) -> bool:
        timed_out = isinstance(outcome, Death) and (outcome.cause, outcome.phase.name) == (
            "",
            RUNNING,
        )
        return timed_out and self.backend.interpreted

    def _verdict(self, trial: Trial, outcome: Ending) -> Verdict:
        if isinstance(outcome, list):
            return outcome[0]
        if isinstance(outcome, JobFailed):
            self._note_fault(trial.programs[0], outcome)
            return mishap(f"a fault in stridefuzz: {str(outcome).splitlines()[-1]}")
        if self._too_slow(outcome):
            return mishap("too slow to interpret")
        if isinstance(outcome, Death):
            if outcome.cause in OUTSIDE_SIGNALS:
                return mishap(trial.explained("killed from outside"))
            if outcome.phase.name == REJECTED:
                return Verdict(skipped="eager rejects it")
            # Compiled code that tramples the heap may bring down whatever runs next.
            if outcome.phase.name not in (COMPILING, RUNNING):
                if not outcome.cause or self._dies_uncompiled(trial, outcome):
                    return mishap(trial.explained("eager crashes or hangs"))
        if isinstance(outcome, Failure) and self._raises_uncompiled(trial):
            return Verdict(skipped="eager rejects it")
        hit = as_hit(trial.programs[0], outcome)
        if isinstance(outcome, Failure):
            return Verdict([hit, *outcome.earlier], reached=outcome.reached)
        return Verdict([hit])

    def _note_fault(self, program: Program, error: JobFailed) -> None:
        program = as_it_ran(program, error.phase.note if error.phase else None)
        self.faults.append(fault_report(str(error), program, self.target))

    def _raises_uncompiled(self, trial: Trial) -> bool:
        """The reference runs a region by its plain meaning. `torch.cond` and its like ask more."""
        return has_regions(trial) and isinstance(
            self._attempt(replace(trial, control=True)), Failure
        )

    def _dies_uncompiled(self, trial: Trial, death: Death) -> bool:
        if self.backend.runs_kernels:
            return False
        if self.backend.compiles:
            return isinstance(self._attempt(replace(trial, control=True)), Death)
        # With no compiler to leave out, the subject is innocent only if it had not yet run.
        return death.phase.name == EAGER and death.phase.note is None


def _survey(trial: Trial, experiment: Experiment, announce: Announce) -> Survey:
    with backends.load(trial.target).experimenting(experiment) as survey:
        trial(announce)
    return survey


def _settings_of(program: Program) -> str:
    settings = encode_settings(program.settings) | ({"backward": True} if program.backward else {})
    return ", ".join(f"{key}={value}" for key, value in settings.items()) or "the default settings"


def _in_eager(outcome: Ending) -> bool:
    return isinstance(outcome, Death) and outcome.phase.name == EAGER


def _is_skipped_with_others(verdict: Verdict) -> bool:
    return bool(verdict.skipped) and not verdict.skipped.startswith(OUTSIDE)
