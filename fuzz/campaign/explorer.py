"""A worker's use of the cheap tiers: it draws programs, runs them there, and picks out leads."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from fuzz.backends import LOWERINGS
from fuzz.campaign import aims, sources
from fuzz.campaign.sources import CHAINS, COPIES, CORPUS, PATTERNS, Work
from fuzz.campaign.tasks import Explore, Lead, Report
from fuzz.oracle import failures
from fuzz.results.coverage import TABLES, Feature, Kind
from fuzz.results.verdict import BUG, FATAL_KINDS, Hit, Target, Verdict
from fuzz.store.record import Cause
from fuzz.torch_private import reach
from fuzz.triage import surgery
from fuzz.triage.reducer import attempt
from fuzz.triage.symptoms import hit_like
from fuzz.triage.triggers import suspicion_of
from fuzz.trial.batch import Failure, Trial, batch_key
from fuzz.trial.draw import Aim, Source, draw
from fuzz.trial.sandbox import Announce, Death
from fuzz.trial.selftest import warm_up_tiers
from fuzz.trial.tester import Tester
from strategies.model.encoding import fingerprint
from strategies.model.ops import OPS
from strategies.model.program import Program
from strategies.model.values import VALUE_SETS

_AIMS = {
    sources.OPS: aims.single_op,
    COPIES: aims.copy,
    CHAINS: aims.chain,
    sources.SYMBOLS: aims.symbolic_op,
}
# The lowerings of these families never look at a size.
_SIZELESS = ("pointwise", "cast", "foreach")


class Explorer:
    def __init__(self, tester: Tester, source: Source) -> None:
        self._tester, self._source = tester, source
        self._reported: set[Feature] = set()
        self._patterns = aims.PatternPicker(random.Random())
        self._tables = reach.tables()
        warm_up_tiers(tester)

    def explore(self, task: Explore) -> Report:
        work, sandbox = task.work, self._tester.sandbox
        seed = f"{self._source.seed}/{work.name}"
        source = replace(self._source, seed=seed, aim=self._aim(task))
        programs = {item.number: item.program for item in draw(sandbox, source, task.numbers)[0]}
        verdicts = dict(zip(programs, self._verdicts(work, [*programs.values()]), strict=True))
        if work.source == PATTERNS:
            self._patterns.charge({number: each.seconds for number, each in verdicts.items()})
        report = Report(explored=len(programs), tables=self._tables)
        self._tables = {}
        for program, verdict in zip(programs.values(), verdicts.values(), strict=True):
            report.tally.probes += verdict.tally.probes
            new = frozenset(verdict.reached - self._reported)
            if hit := next((hit for hit in verdict.hits if hit.divergence.severity == BUG), None):
                # The rest is left for a program that does not go wrong, and so can join the corpus.
                new = frozenset(feature for feature in new if feature.kind in TABLES)
                report.reached |= new
                report.leads.append(_suspect(hit, verdict, task.known))
            elif verdict.judged:
                report.leads += _leads(program, verdict, new)
                self._reported |= new
        return report

    def _aim(self, task: Explore) -> Aim:
        if task.work.source == PATTERNS:
            return self._patterns.aim(task.numbers, task.fired)
        if task.work.source == CORPUS:
            return partial(aims.mutant, task.corpus)
        return _AIMS[task.work.source]

    def _verdicts(self, work: Work, programs: Sequence[Program]) -> list[Verdict]:
        """A program that kills its process is not judged, and those around it are run again."""
        outcome = self._tester.sandbox.run(partial(_run_all, work, programs)) if programs else []
        if not isinstance(outcome, Death):
            return outcome
        at = outcome.phase.note or 0
        crash = Hit(programs[at], failures.from_death(outcome.cause, outcome.last_words))
        fatal = Verdict([crash] if outcome.cause else [], skipped="died")
        return [
            *self._verdicts(work, programs[:at]),
            fatal,
            *self._verdicts(work, programs[at + 1 :]),
        ]


def _suspect(hit: Hit, verdict: Verdict, known: Sequence[Cause]) -> Lead:
    fired = sorted(feature.name for feature in verdict.reached if feature.kind is Kind.PATTERN)
    fatal = hit.divergence.kind in FATAL_KINDS
    batch = fingerprint(hit.program) if fatal else batch_key(hit.program)
    return Lead(hit.program, batch, suspicion=suspicion_of(hit, known, fired))


def _leads(program: Program, verdict: Verdict, new: frozenset[Feature]) -> Iterator[Lead]:
    """For a program that the tier has found right."""
    matched = any(feature.kind is Kind.MATCH for feature in verdict.reached)
    if new or matched:
        yield Lead(program, batch_key(program), new, is_unjudged=matched)
    # A lowering that looks at a size must guard it, which only symbolic sizes put to the test.
    lowers = any(kind is Kind.LINE and reach.is_in_lowerings(name) for kind, name in new)
    if lowers and any(OPS[op].family not in _SIZELESS for op in program.ops):
        symbolic = replace(program, settings=replace(program.settings, dynamic=True))
        yield Lead(symbolic, batch_key(symbolic), is_unjudged=True)


def _run_all(work: Work, programs: Sequence[Program], announce: Announce) -> list[Verdict]:
    verdicts = []
    for number, program in enumerate(programs):
        run, started = partial(_run, work, announce, number), time.monotonic()
        verdict = run(program)
        if work.tier == LOWERINGS and verdict.hits and len(program.body) > 1:
            verdict.hits[:1] = [_localised(verdict.hits[0], run)]
        verdicts.append(replace(verdict, seconds=time.monotonic() - started))
    return verdicts


def _run(work: Work, announce: Announce, number: int, program: Program) -> Verdict:
    # Static guards are the same whatever the pattern, so chains are enough to probe those.
    probes = work.source == CHAINS or bool(program.settings.dynamic)
    trial = Trial(Target(work.tier), [program], VALUE_SETS[1:], probes=probes, notes_entries=True)
    trial = replace(trial, notes_lines=True, takes_shortcuts=True)
    outcome = trial(lambda phase: announce(replace(phase, note=number)))
    if isinstance(outcome, Failure):
        return Verdict([Hit(program, outcome.divergence)], reached=outcome.reached)
    return outcome[0]


def _localised(hit: Hit, run: Callable[[Program], Verdict]) -> Hit:
    """A decomposition is of one op, so one step should show its fault."""
    for number in range(len(hit.program.body)):
        single = attempt(partial(surgery.isolate, hit.program, [number]))
        if single and (same := hit_like(run(single), hit.divergence)):
            return same
    return hit
