"""Gets a verdict for every program, whatever its neighbours in a batch do."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fuzz import backends
from fuzz.oracle import failures
from fuzz.trial.batch import COMPILING, RUNNING, Failure, Trial, batch_key, merge
from fuzz.trial.sandbox import Death, Sandbox
from fuzz.verdict import FATAL_KINDS, Divergence, Hit, Target, Verdict
from strategies.program import Program
from strategies.values import with_value_set

# A loaded machine can be this much slower than the usual limits allow for.
_PATIENCE_ALONE = 3.0

# Nothing under test sends these: a person or the kernel's memory killer does.
_OUTSIDE_SIGNALS = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP")


class Tester:
    def __init__(self, target: Target, scratch: Path) -> None:
        self.target = target
        self.backend = backends.load(target)
        self.sandbox = Sandbox(scratch, forks=target.device == "cpu" and sys.platform == "linux")

    def test(
        self, programs: Sequence[Program], value_sets: Sequence[str] = (), stage: str | None = None
    ) -> list[Verdict]:
        """Compile as few times as the programs' settings allow. `stage` is another backend."""
        groups = defaultdict(list)
        for number, program in enumerate(programs):
            groups[batch_key(program)].append(number)
        verdicts: dict[int, Verdict] = {}
        for numbers in groups.values():
            trial = self._trial([programs[number] for number in numbers], value_sets, stage)
            verdicts.update(zip(numbers, self._batch(trial), strict=True))
        return [verdicts[number] for number in range(len(programs))]

    def alone(
        self, program: Program, stage: str | None = None, fresh: bool = False, hasty: bool = False
    ) -> Verdict:
        """One program on its recorded values. `hasty` takes a first timeout for a hang."""
        if fresh:
            self.sandbox.close()
        trial = self._trial([program], (), stage)
        return self._verdict(trial, self._run(trial), hasty)

    def _trial(
        self, programs: list[Program], value_sets: Sequence[str], stage: str | None
    ) -> Trial:
        return Trial(
            replace(self.target, backend=stage or self.target.backend), programs, value_sets
        )

    def _run(self, trial: Trial) -> list[Verdict] | Failure | Death:
        outcome = self.sandbox.run(trial)
        if isinstance(outcome, Failure) and trial.target.device != "cpu":
            self.sandbox.close()  # A device error poisons its process.
        return outcome

    def _batch(self, trial: Trial) -> list[Verdict]:
        outcome, programs = self._run(trial), list(trial.programs)
        if isinstance(outcome, list):
            return outcome
        if len(programs) == 1:
            return [self._verdict(trial, outcome)]
        suspect = outcome.suspect if isinstance(outcome, Failure) else None
        if suspect is None:
            half = len(programs) // 2
            first, second = (
                replace(trial, programs=part) for part in (programs[:half], programs[half:])
            )
            verdicts = self._batch(first) + self._batch(second)
        else:
            lone = self._batch(replace(trial, programs=[programs[suspect]]))
            rest = self._batch(
                replace(trial, programs=programs[:suspect] + programs[suspect + 1 :])
            )
            verdicts = rest[:suspect] + lone + rest[suspect:]
        if not any(map(_failed, verdicts)) and (hit := _as_hit(merge(programs), outcome)):
            verdicts[0].hits.append(hit)  # It takes more than one of them.
        return verdicts

    def _verdict(
        self, trial: Trial, outcome: list[Verdict] | Failure | Death, hasty: bool = False
    ) -> Verdict:
        if isinstance(outcome, list):
            return outcome[0]
        if isinstance(outcome, Death):
            if (not outcome.cause and not hasty) or outcome.cause in _OUTSIDE_SIGNALS:
                if trial.patience == 1:
                    again = replace(trial, patience=_PATIENCE_ALONE)
                    return self._verdict(again, self._run(again))
            if outcome.cause in _OUTSIDE_SIGNALS:
                return Verdict(skipped="killed from outside")
            # Compiled code that tramples the heap may bring down whatever runs next.
            if outcome.phase.name not in (COMPILING, RUNNING):
                if isinstance(self._run(replace(trial, control=True)), Death) or not outcome.cause:
                    return Verdict(skipped="eager crashes or hangs")
        hit = _as_hit(trial.programs[0], outcome)
        return Verdict([hit] if hit else [])


def _failed(verdict: Verdict) -> bool:
    fatal = any(hit.divergence.kind in FATAL_KINDS for hit in verdict.hits)
    return fatal or bool(verdict.skipped)


def _as_hit(program: Program, outcome: Failure | Death) -> Hit | None:
    divergence: Divergence
    if isinstance(outcome, Failure):
        divergence, value_set = outcome.divergence, outcome.value_set
    elif outcome.cause in _OUTSIDE_SIGNALS:
        return None
    elif outcome.cause:
        divergence, value_set = (
            failures.from_death(outcome.cause, outcome.last_words),
            outcome.phase.note,
        )
    else:
        divergence = failures.from_timeout(outcome.phase.name, outcome.phase.seconds)
        value_set = outcome.phase.note
    return Hit(with_value_set(program, value_set) if value_set else program, divergence)
