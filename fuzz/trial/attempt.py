"""Runs one trial in a child process, so that no earlier trial decides how it ends."""

import shutil
from dataclasses import replace

from fuzz.results.experiment import Experiment, Layer
from fuzz.results.verdict import Hit, Target
from fuzz.system.errors import DISK_FULL, CannotTest, DeviceFault
from fuzz.system.process import OUTSIDE_SIGNALS
from fuzz.trial.batch import Failure, Trial
from fuzz.trial.culprit import find_culprit
from fuzz.trial.endings import Ending, divergence_of
from fuzz.trial.sandbox import Death, JobFailed, Sandbox
from strategies.model.merging import merge
from strategies.model.program import Program

# With less room than this, a build or a load may fail in ways that name no disk.
_MIN_FREE_BYTES = 16 << 20


def attempt(trial: Trial, subject: Target, sandbox: Sandbox, lasting: Sandbox | None) -> Ending:
    """`lasting` may take the trials that run none of the `subject`'s generated code."""
    try:
        try:
            outcome = _in_lasting_child(trial, subject, lasting) or sandbox.run(trial)
        except DeviceFault:  # The last program may have poisoned the process.
            outcome = sandbox.run(trial, fresh=True)
        if isinstance(outcome, Death) and outcome.cause in OUTSIDE_SIGNALS:
            outcome = sandbox.run(trial)
        elif isinstance(outcome, Death) and outcome.cause and outcome.history:
            outcome = _without_history(trial, outcome, sandbox)
    except JobFailed as error:
        return error
    if isinstance(outcome, Failure) and has_regions(trial):
        sandbox.close()  # A trace that fails within a transform may never leave it.
    off = trial.experiment.off if trial.experiment and trial.target == subject else ()
    if any(switch.layer is Layer.DECOMPOSITION for switch in off):
        sandbox.close()  # Inductor would remember the fallback that it has made.
    if not isinstance(outcome, list) and shutil.disk_usage(sandbox.scratch).free < _MIN_FREE_BYTES:
        raise CannotTest(DISK_FULL)
    return outcome


def has_regions(trial: Trial) -> bool:
    return any(step.regions for program in trial.programs for step in program.body)


def _in_lasting_child(trial: Trial, subject: Target, lasting: Sandbox | None) -> Ending | None:
    """None if the trial needs a child of its own, as it does if an earlier one killed it."""
    experiment = trial.experiment or Experiment()
    # Inductor itself would remember the fallback that it makes for a part that is off.
    is_harmless = trial.target != subject or not (experiment.builds or experiment.off)
    if not (lasting and is_harmless) or has_regions(trial):
        return None
    outcome = lasting.run(trial)
    return None if isinstance(outcome, Death) and outcome.history else outcome


def _without_history(trial: Trial, death: Death, sandbox: Sandbox) -> Ending:
    """A trial killed a used child. If it spares a fresh one, an earlier program is to blame."""
    outcome = sandbox.run(trial)
    if isinstance(outcome, Death):
        return outcome

    def kills(earlier: list[Trial]) -> bool:
        sandbox.close()
        return any(isinstance(sandbox.run(each), Death) for each in (*earlier, trial))

    culprit = find_culprit(death.history, kills)
    sandbox.close()
    if culprit is None:
        return death
    if isinstance(outcome, list):
        # The damage may show only in a later program, so the victims become its batch.
        victims = [_called_like(culprit, program) for program in trial.programs]
        outcome[0].hits.append(Hit(culprit, divergence_of(death), merge([culprit, *victims])))
    return outcome


def _called_like(model: Program, program: Program) -> Program:
    return replace(program, calls=program.calls[:1] * len(model.calls))
