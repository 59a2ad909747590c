"""The tasks of a worker that draw new programs. A worker that only runs files never loads this."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from fuzz import backends, torch_private
from fuzz.backends.base import fitted
from fuzz.backends.limits import within
from fuzz.campaign import aims
from fuzz.campaign.backoff import Backoff
from fuzz.campaign.batching import Batcher
from fuzz.campaign.explorer import Explorer
from fuzz.campaign.sieve import Sieve
from fuzz.campaign.sorting import count_and_sort, sort_hits
from fuzz.campaign.sources import (
    EVERY_HALF,
    GPU_KERNELS,
    GPU_OPS,
    GPU_PATTERNS,
    MODEL,
    NESTS,
    ON_A_GPU,
    OWN_KERNEL,
    VARIANTS,
)
from fuzz.campaign.steering import Steering
from fuzz.campaign.tasks import (
    Aimed,
    AsGiven,
    Compile,
    Explore,
    Follow,
    Pieces,
    Plan,
    Report,
    Screen,
    Variants,
)
from fuzz.models.narrowing import SHORT, narrowed
from fuzz.models.pieces import Deck, as_given, first_program
from fuzz.results.coverage import Kind
from fuzz.results.verdict import Divergence, Hit, Target, Verdict
from fuzz.store.record import Cause
from fuzz.system.errors import DeviceFault, UsageError
from fuzz.torch_private import patterns, reach, triton_features
from fuzz.triage import surgery
from fuzz.triage.reducer import attempt
from fuzz.triage.triggers import likeness_of
from fuzz.trial.draw import Aim, Drawn, Source, draw
from fuzz.trial.sandbox import Announce, Death
from fuzz.trial.screen import screen
from fuzz.trial.tester import Tester
from strategies.generator.space import DEFAULT_SPACE, GpuThresholds, RunConfig, SearchSpace
from strategies.generator.stream import config_at, program_at
from strategies.model.ops import matching
from strategies.model.program import Program
from strategies.model.values import VALUE_SETS


@dataclass(frozen=True)
class _Gpu:
    thresholds: GpuThresholds
    tables: dict[Kind, set[str]]
    patterns: Steering[str]


def _read_gpu(target: Target, announce: Announce) -> _Gpu:
    backend, tables = backends.load(target), reach.tables()
    is_real = not backend.interpreted
    if backend.generator == "triton":
        tables[Kind.TRITON] = triton_features.table(is_real)
    steering = Steering(aims.pattern_weights(for_gpu=True), random.Random())
    return _Gpu(triton_features.thresholds(is_real), tables, steering)


class Searcher:
    def __init__(self, tester: Tester, plan: Plan) -> None:
        self.tester, self.backend, self.plan = tester, tester.backend, plan
        try:
            wanted = set() if plan.ops is None else {op.name for op in matching(plan.ops)}
        except ValueError as error:
            raise UsageError(f"--ops: {error}") from None
        if wanted and wanted <= tester.limits.without_ops:
            raise UsageError(f"--ops: every op that matches {plan.ops!r} is to be skipped")
        for graph in plan.models:
            if wanted and wanted.isdisjoint(node.step.op for node in graph.nodes):
                raise UsageError(f"--ops: {graph.name} has no op that matches {plan.ops!r}")
        self._wanted = frozenset(wanted)
        self._batcher, self._sieve = Batcher(plan.batch), Sieve(tester, plan.focus)
        self._backoff = Backoff()
        self.handlers: dict[type, Callable[[Any], Report]] = {
            Compile: self._compile,
            Aimed: self._aimed,
            Explore: self._explore,
            Follow: self._follow,
            Variants: self._variants,
            Screen: self._screen,
            Pieces: self._pieces,
            AsGiven: self._pieces,
        }
        self._aims = {
            NESTS: self._loop_nests,
            GPU_KERNELS: self._kernels,
            GPU_PATTERNS: self._patterns,
            GPU_OPS: self._ops,
            EVERY_HALF: lambda *_: aims.every_half,
        }

    def warm_up(self) -> None:
        """Pay for the first draw once, in the process that will be forked."""
        screen(program_at(0, 0))
        if self.backend.device != "cpu":  # It is simulated, and each fork would read them again.
            patterns.installed()

    @cached_property
    def _widths(self) -> tuple[int, ...]:
        return tuple(self.backend.vector_widths())

    def _stream(self, suffix: str = "") -> Source:
        seed, tester = f"{self.plan.seed}{suffix}", self.tester
        source = Source(seed, self.plan.ops, target=tester.target, limits=tester.limits)
        return replace(source, options=self.plan.options)

    def _draw(self, source: Source, numbers: range, report: Report) -> list[Drawn]:
        drawn, fatal = draw(self.tester.sandbox, source, numbers)
        report.tally.dismissed += Counter({"eager crashes or hangs": fatal})
        report.screened += len(drawn) if source.screens else 0
        return drawn

    def _source(self) -> Source:
        """The campaign's own stream, for programs that are to be compiled."""
        config, screens = RunConfig() if self.plan.plain else None, self.backend.screens
        source = replace(self._stream(), vector_widths=self._widths, config=config)
        return replace(source, screens=screens, counts=True)

    def _compile(self, task: Compile) -> Report:
        source = replace(self._source(), damping=task.damping)
        if task.plain:
            source = replace(source, config=RunConfig())
        elif task.one_config:
            config = config_at(source.seed, task.numbers.start, self._widths, wide=True)
            source = replace(source, config=config)
        return self._build(source, task.numbers, task.known)

    def _aimed(self, task: Aimed) -> Report:
        space = within(fitted(DEFAULT_SPACE, self.backend.device), self.tester.limits)
        if task.work == OWN_KERNEL:
            return self._own_kernel(task, space)
        seed, aim = f"{self.plan.seed}/{task.work.name}", self._aims[task.work](task, space)
        report = self._build(replace(self._source(), seed=seed, aim=aim), task.numbers, task.known)
        if task.work in ON_A_GPU and self.backend.generator != "cpp":
            report.tables = self._gpu.tables
        return report

    def _own_kernel(self, task: Aimed, space: SearchSpace) -> Report:
        aim, report = (
            partial(aims.kernel_call, self.plan.kernels[self.backend.name], space),
            Report(),
        )
        # The extreme value sets lie outside what most kernels are written for.
        results = self._judge(
            replace(self._stream(), aim=aim), task.numbers, (), task.known, report
        )
        # One fault spoils most calls, and each way of failing needs only one witness.
        witnesses: dict[str, Verdict] = {}
        for item, verdict in results:
            program, verdict.hits = item.program, verdict.hits[:1]
            symptoms = [hit.divergence.symptom for hit in verdict.hits]
            way = repr((program.body, program.backward, bool(program.calls[0].setup), symptoms))
            verdict.hits *= witnesses.setdefault(way, verdict) is verdict
        verdicts = [verdict for _, verdict in results]
        return count_and_sort(verdicts, task.known, self.tester, self.plan, report)

    def _loop_nests(self, task: Aimed, space: SearchSpace) -> Aim:
        limits = reach.thresholds(max(torch_private.vector_widths(), default=0))
        return partial(aims.loop_nest, limits, self._widths, space, NESTS.block)

    def _kernels(self, task: Aimed, space: SearchSpace) -> Aim:
        block = GPU_KERNELS.block if self.backend.batches else 1
        return partial(aims.kernel_nest, self._gpu.thresholds, space, block)

    def _patterns(self, task: Aimed, space: SearchSpace) -> Aim:
        unfired = self._gpu.tables[Kind.PATTERN] - task.fired
        picks = zip(task.numbers, self._gpu.patterns.pick(len(task.numbers), unfired), strict=True)
        return partial(aims.picked_pattern, dict(picks), fired=task.fired, space=space)

    def _ops(self, task: Aimed, space: SearchSpace) -> Aim:
        hints = aims.hinted(aims.op_weights(), self.plan.focus)
        return partial(aims.single_op, space=space, hints=hints)

    @cached_property
    def _gpu(self) -> "_Gpu":
        """Only a sandbox may ask the device anything. A used one has patterns that others lack."""
        read = self.tester.sandbox.run(partial(_read_gpu, self.tester.target), fresh=True)
        if isinstance(read, Death):
            raise DeviceFault(f"reading the GPU's properties ends with {read.cause or 'a timeout'}")
        return read

    def _follow(self, task: Follow) -> Report:
        source = replace(self._source(), aim=partial(aims.given, task.programs))
        return self._build(source, range(len(task.programs)), task.known)

    def _variants(self, task: Variants) -> Report:
        aim = partial(aims.variant, task.parents)
        source = replace(self._source(), seed=f"{self.plan.seed}/{VARIANTS.name}", aim=aim)
        return self._build(source, task.numbers, task.known)

    def _explore(self, task: Explore) -> Report:
        return self._explorer.explore(task)

    @cached_property
    def _explorer(self) -> Explorer:
        return Explorer(self.tester, self._stream(), self.plan.focus)

    def _pieces(self, task: Pieces | AsGiven) -> Report:
        is_given, report = isinstance(task, AsGiven), Report()
        deck = Deck([graph for graph in self.plan.models if graph.nodes], MODEL.block, self._wanted)
        whole = partial(as_given, self.plan.models, self.tester.limits)
        candidates = whole if is_given else deck.candidates
        aim = partial(first_program, candidates)
        source = replace(self._stream(f"/{MODEL.name}"), aim=aim, counts=True)
        # The extreme value sets would turn every output of a real layer into NaN.
        results = self._judge(source, task.numbers, (), task.known, report)
        for item, verdict in results:
            if verdict.hits and len(item.program.steps) > SHORT:
                piece = next(p for p in candidates(source.seed, item.number) if p.program())
                verdict.hits = [narrowed(hit, piece, self.tester) for hit in verdict.hits]
        verdicts = [verdict for _, verdict in results]
        # The owner of a model wants to know that it goes wrong, whoever is to blame.
        plan = replace(self.plan, keeps_all_faults=is_given)
        return count_and_sort(verdicts, task.known, self.tester, plan, report)

    def _build(self, source: Source, numbers: range, known: Sequence[Cause]) -> Report:
        report = Report()
        results = self._judge(source, numbers, VALUE_SETS[1:], known, report)
        verdicts = [verdict for _, verdict in results]
        return count_and_sort(verdicts, known, self.tester, self.plan, report)

    def _judge(
        self,
        source: Source,
        numbers: range,
        value_sets: Sequence[str],
        known: Sequence[Cause],
        report: Report,
    ) -> list[tuple[Drawn, Verdict]]:
        plan, drawn = self.plan, self._draw(source, numbers, report)
        drawn = [replace(item, program=self._adapted(item, source, numbers)) for item in drawn]
        results = []
        for group in self._batcher.groups(drawn, known):
            programs = [item.program for item in group]
            found = self.tester.test(
                programs, value_sets, searches=not plan.plain, focus=plan.focus
            )
            if plan.focus:
                self._sieve.sift(programs, found, report)
            for item, verdict in zip(group, found, strict=True):
                results.append((item, verdict))
                if plan.adaptive:
                    self._batcher.learn(item.program, verdict, known)
                report.tried.update(item.tried if verdict.judged else ())
                report.reached |= verdict.reached
        return results

    def _adapted(self, item: Drawn, source: Source, numbers: range) -> Program:
        program = self.backend.adapted(item.program)
        if self.plan.plain or self.plan.models:
            return program
        # The programs of one task get the same options, if they are to share a compile.
        number = numbers.start if self.backend.batches else item.number
        return self.backend.varied(program, f"{source.seed}/{number}").with_options(source.options)

    def _screen(self, task: Screen) -> Report:
        report = Report()
        # Huge programs say nothing more about layouts, and are slow to draw.
        space = fitted(DEFAULT_SPACE, self.backend.device)
        source = replace(self._stream("/screen"), config=RunConfig(), screens=True, space=space)
        suspects: dict[object, tuple[Program, str]] = {}
        for drawn in self._draw(source, task.numbers, report):
            program, suspicion = drawn.program, drawn.suspicion
            if suspicion and (step := attempt(partial(surgery.isolate, program, [suspicion.step]))):
                expected = Divergence(suspicion.kind, "", reason=suspicion.words)
                # The screen has no values, and so no rounding of its own.
                key = likeness_of(Hit(step, expected), task.known)._replace(noise=())
                if not self.plan.adaptive or self._backoff.is_due(key):
                    suspects.setdefault(key, (step, suspicion.kind))
        raising = [[program] for program, kind in suspects.values() if kind == "error"]
        others = [program for program, kind in suspects.values() if kind != "error"]
        groups = raising + [
            others[n : n + self.plan.batch] for n in range(0, len(others), self.plan.batch)
        ]
        verdicts = [verdict for group in groups for verdict in self.tester.test(group)]
        return sort_hits(verdicts, task.known, self.tester, self.plan, report)
