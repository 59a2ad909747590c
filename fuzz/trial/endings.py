"""The ways in which a trial can end, and what each says of its program."""

from dataclasses import replace

from fuzz.oracle import failures
from fuzz.results.verdict import Divergence, Hit, Verdict
from fuzz.trial.batch import Failure
from fuzz.trial.sandbox import Death, JobFailed
from strategies.model.program import Call, Program
from strategies.model.values import with_value_set

Ending = list[Verdict] | Failure | Death | JobFailed


def divergence_of(outcome: Failure | Death) -> Divergence:
    if isinstance(outcome, Failure):
        return outcome.divergence
    if outcome.on_device:
        return failures.from_device_fault(outcome.cause, outcome.last_words)
    if outcome.cause:
        return failures.from_death(outcome.cause, outcome.last_words)
    return failures.from_timeout(outcome.phase.name, outcome.phase.seconds)


def mishap(why: str) -> Verdict:
    return Verdict(skipped=why, is_mishap=True)


def as_hit(program: Program, outcome: Failure | Death) -> Hit:
    note = outcome.value_set if isinstance(outcome, Failure) else outcome.phase.note
    return Hit(as_it_ran(program, note), divergence_of(outcome))


def as_it_ran(program: Program, note: Call | str | None) -> Program:
    """A phase notes the value set that it runs on, or the call that probes the guards."""
    if isinstance(note, Call):
        return replace(program, calls=(*program.calls, note))
    return with_value_set(program, note) if note else program
