"""Runs a task's programs at a cheap tier, several in one trace where nothing is lost by it."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial

from fuzz.backends import GRAPH_PASSES, LOWERINGS
from fuzz.campaign.sources import CHAINS, Work
from fuzz.oracle import failures
from fuzz.results.coverage import Feature, Kind
from fuzz.results.focus import Focus
from fuzz.results.verdict import BUG, FATAL_KINDS, Hit, Target, Verdict
from fuzz.torch_private import lowerings
from fuzz.triage import surgery
from fuzz.triage.reducer import attempt
from fuzz.triage.symptoms import hit_like
from fuzz.trial.batch import Failure, Trial, batch_key
from fuzz.trial.sandbox import Announce, Death, Sandbox
from strategies.model.merging import merge
from strategies.model.program import Program
from strategies.model.values import VALUE_SETS

# A trace has a fixed cost of about two small programs. A larger batch is too often spoilt.
_PROGRAMS_PER_TRACE = 8

# The numbers of the programs that share a run.
Round = Sequence[int]


def bugs_of(verdict: Verdict) -> list[Hit]:
    return [hit for hit in verdict.hits if hit.divergence.severity == BUG]


def stands_out(verdict: Verdict, seen: Set[Feature]) -> bool:
    """Whether it matters which program gave this, which a batch does not tell."""
    is_fatal = any(hit.divergence.kind in FATAL_KINDS for hit in verdict.hits)
    is_matched = any(feature.kind is Kind.MATCH for feature in verdict.reached)
    return is_fatal or is_matched or not verdict.judged or not verdict.reached <= seen


@dataclass(frozen=True)
class Rounds:
    """Only a program that has run alone has `seconds` and `reached` in its verdict."""

    work: Work
    programs: Mapping[int, Program]
    seen: frozenset[Feature]
    focus: Sequence[Focus] = ()

    def verdicts(self, sandbox: Sandbox, may_share: Collection[int] = ()) -> dict[int, Verdict]:
        batches: dict[object, list[int]] = defaultdict(list)
        for number, program in self.programs.items():
            shares = number in may_share and self.work.tier == GRAPH_PASSES
            key = batch_key(program) if shares and not self._probes(program) else number
            batches[key].append(number)
        rounds = [
            numbers[start : start + _PROGRAMS_PER_TRACE]
            for numbers in batches.values()
            for start in range(0, len(numbers), _PROGRAMS_PER_TRACE)
        ]
        return self._surviving(sandbox, rounds)

    def _surviving(self, sandbox: Sandbox, rounds: Sequence[Round]) -> dict[int, Verdict]:
        """A program that kills its process is not judged, and those around it are run again."""
        outcome = sandbox.run(partial(self._run_all, rounds)) if rounds else {}
        if not isinstance(outcome, Death):
            return outcome
        at = outcome.phase.note or 0
        before, fatal, after = rounds[:at], rounds[at], rounds[at + 1 :]
        death = failures.from_death(outcome.cause, outcome.last_words)
        hits = [Hit(merge([self.programs[n] for n in fatal]), death)] if outcome.cause else []
        if len(fatal) > 1:
            found = self._surviving(sandbox, [[number] for number in fatal])
            _keep_if_none_shows_it(hits, [*found.values()])
        else:
            found = {fatal[0]: Verdict(hits, skipped="died")}
        return self._surviving(sandbox, before) | found | self._surviving(sandbox, after)

    def _run_all(self, rounds: Sequence[Round], announce: Announce) -> dict[int, Verdict]:
        verdicts: dict[int, Verdict] = {}
        lowerings.forget_turns()
        for place, numbers in enumerate(rounds):
            run = partial(self._run, announce, place)
            shared = run(*(self.programs[n] for n in numbers)) if len(numbers) > 1 else []
            if shared and not any(stands_out(verdict, self.seen) for verdict in shared):
                for number, verdict in zip(numbers, shared, strict=True):
                    if not bugs_of(verdict):
                        verdicts[number] = replace(verdict, reached=set())
            for number in (number for number in numbers if number not in verdicts):
                verdicts[number] = self._alone(self.programs[number], run)
            hits = [hit for verdict in shared for hit in bugs_of(verdict)]
            _keep_if_none_shows_it(hits, [verdicts[number] for number in numbers])
        return verdicts

    def _alone(self, program: Program, run: Callable[[Program], list[Verdict]]) -> Verdict:
        started = time.monotonic()
        (verdict,) = run(program)
        if self.work.tier == LOWERINGS and verdict.hits and len(program.body) > 1:
            verdict.hits[:1] = [_localised(verdict.hits[0], run)]
        return replace(verdict, seconds=time.monotonic() - started)

    def _probes(self, program: Program) -> bool:
        # Static guards are the same whatever the pattern, so chains are enough to probe those.
        return self.work.source == CHAINS or bool(program.settings.dynamic)

    def _run(self, announce: Announce, place: int, *programs: Program) -> list[Verdict]:
        trial = Trial(Target(self.work.tier), programs, VALUE_SETS[1:], notes_entries=True)
        trial = replace(trial, notes_lines=not self.focus, focus=self.focus, takes_shortcuts=True)
        # To prove a number wrong takes the oracle longer than the tier, and the compile goes on.
        trial = replace(trial, probes=self._probes(programs[0]), stops_early=True)
        outcome = trial(lambda phase: announce(replace(phase, note=place)))
        if not isinstance(outcome, Failure):
            return outcome
        failed = Hit(merge(programs), outcome.divergence)
        return [Verdict([failed], reached=outcome.reached)]


def _keep_if_none_shows_it(of_a_batch: Sequence[Hit], alone: Sequence[Verdict]) -> None:
    """It then takes several of the programs together, as a pass that fuses siblings does."""
    if of_a_batch and not any(map(bugs_of, alone)):
        first = of_a_batch[0]
        alone[0].hits.append(Hit(first.batch or first.program, first.divergence))


def _localised(hit: Hit, run: Callable[[Program], list[Verdict]]) -> Hit:
    """A decomposition is of one op, so one step should show its fault."""
    for number in range(len(hit.program.body)):
        single = attempt(partial(surgery.isolate, hit.program, [number]))
        if single and (same := hit_like(run(single)[0], hit.divergence)):
            return same
    return hit
