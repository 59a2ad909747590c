"""A worker's use of the cheap tiers: it draws programs, runs them there, and picks out leads."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from fuzz.campaign import aims, sources
from fuzz.campaign.rounds import Rounds, bugs_of, stands_out
from fuzz.campaign.sorting import without_echoes
from fuzz.campaign.sources import CHAINS, COPIES, PATTERNS, VARIANTS
from fuzz.campaign.steering import Steering
from fuzz.campaign.tasks import Explore, Lead, Report
from fuzz.results.coverage import TABLES, Feature, Kind
from fuzz.results.focus import Focus, of_the_focus
from fuzz.results.verdict import FATAL_KINDS, Hit, Verdict
from fuzz.store.record import Cause
from fuzz.torch_private import reach
from fuzz.triage.triggers import likeness_of, resembled
from fuzz.trial.batch import batch_key
from fuzz.trial.draw import Aim, Source, draw
from fuzz.trial.selftest import warm_up_tiers
from fuzz.trial.tester import Tester
from strategies.model.encoding import fingerprint
from strategies.model.ops import OPS
from strategies.model.program import Program

_AIMS = {CHAINS: aims.chain, sources.SYMBOLS: aims.symbolic_op}
# For a source that is steered: its arms with their weights, and what draws the picked ones.
_STEERED: dict[str, tuple[Callable[[], Mapping[Any, float]], Callable[..., Program]]] = {
    sources.OPS: (aims.op_weights, aims.picked_op),
    COPIES: (aims.copy_weights, aims.picked_copy),
    PATTERNS: (aims.pattern_weights, aims.picked_pattern),
}
# The lowerings of these families never look at a size.
_SIZELESS = ("pointwise", "cast", "foreach")


class Explorer:
    def __init__(self, tester: Tester, source: Source, focus: Sequence[Focus] = ()) -> None:
        self._tester, self._source, self._focus = tester, source, focus
        self._reported: set[Feature] = set()
        self._shortest: dict[Feature, int] = {}
        self._steering: dict[str, Steering[Any]] = {}
        self._tables = reach.tables()
        self._patterns = self._tables[Kind.PATTERN]
        warm_up_tiers(tester)

    def explore(self, task: Explore) -> Report:
        work, sandbox = task.work, self._tester.sandbox
        seed = f"{self._source.seed}/{work.name}"
        if work.source in _STEERED and work.source not in self._steering:
            # No other worker has this task, so each takes the arms in an order of its own.
            choose = random.Random(f"{seed}/{task.numbers.start}")
            weights = _STEERED[work.source][0]()
            hinted = aims.hinted(weights, self._focus) if self._focus else None
            self._steering[work.source] = Steering(weights, choose, hinted)
        steering, picks = self._steering.get(work.source), {}
        if steering:
            picked = steering.pick(len(task.numbers), self._patterns - task.fired)
            picks = dict(zip(task.numbers, picked, strict=True))
        source = replace(self._source, seed=seed, aim=_aim(task, picks))
        programs = {item.number: item.program for item in draw(sandbox, source, task.numbers)[0]}
        settled = [n for n in programs if steering and steering.is_settled(picks[n], n)]
        rounds = Rounds(work, programs, frozenset(self._reported), self._focus)
        verdicts = rounds.verdicts(sandbox, settled)
        report = Report(explored=sum(v.judged for v in verdicts.values()), tables=self._tables)
        self._tables = {}
        for number, verdict in verdicts.items():
            own = of_the_focus(verdict.reached) if self._focus else verdict.reached
            if steering and verdict.seconds:
                stood_out = stands_out(verdict, self._reported)
                steering.learn(picks[number], verdict.seconds, own, stood_out)
            if self._focus and not own and verdict.seconds:
                self._reported |= verdict.reached  # So that its like may share a trace.
                continue
            report.reached |= of_the_focus(own)
            report.near += [programs[number]] * self._is_shortest(programs[number], own)
            self._take_in(programs[number], verdict, task.known, report)
        return report

    def _is_shortest(self, program: Program, reached: Iterable[Feature]) -> bool:
        """Whether no program as short has run some line of the focus that it has."""
        steps = len(program.steps)
        lines = [line for line in of_the_focus(reached) if steps < self._shortest.get(line, inf)]
        self._shortest |= dict.fromkeys(lines, steps)
        return bool(lines)

    def _take_in(
        self, program: Program, verdict: Verdict, known: Sequence[Cause], report: Report
    ) -> None:
        report.tally.probes += verdict.tally.probes
        new = frozenset(verdict.reached - self._reported)
        # Each hit is a lead, or a known alias would hide a wrong value of the same program.
        if hits := bugs_of(verdict):
            # The rest is left for a program that does not go wrong.
            report.reached |= {feature for feature in new if feature.kind in TABLES}
            report.leads += (_suspect(hit, verdict, known) for hit in without_echoes(hits))
        elif verdict.judged:
            report.leads += _leads(program, verdict, new)
            self._reported |= new


def _aim(task: Explore, picks: Mapping[int, Any]) -> Aim:
    source = task.work.source
    if source == VARIANTS.source:
        return partial(aims.variant, task.parents)
    if source not in _STEERED:
        return _AIMS[source]
    aim = partial(_STEERED[source][1], picks)
    return partial(aim, fired=task.fired) if source == PATTERNS else aim


def _suspect(hit: Hit, verdict: Verdict, known: Sequence[Cause]) -> Lead:
    fired = sorted(feature.name for feature in verdict.reached if feature.kind is Kind.PATTERN)
    fatal = hit.divergence.kind in FATAL_KINDS
    batch = fingerprint(hit.program) if fatal else batch_key(hit.program)
    suspicion = likeness_of(hit, known, fired)
    return Lead(hit.program, batch, suspicion=suspicion, is_familiar=bool(resembled(hit, known)))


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
