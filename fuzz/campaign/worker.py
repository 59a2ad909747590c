"""A worker process: carries out tasks for one backend on one device."""

import logging
import os
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from multiprocessing.connection import Connection
from typing import Any

from fuzz import torch_private
from fuzz.backends.base import fitted
from fuzz.campaign import aims, devices, probe
from fuzz.campaign.batching import Batcher
from fuzz.campaign.explorer import Explorer
from fuzz.campaign.sources import NESTS
from fuzz.campaign.tasks import (
    CheckImport,
    Compile,
    Explore,
    Follow,
    Investigate,
    Nests,
    Reduce,
    Replay,
    Replays,
    Report,
    Retriage,
    Screen,
    Seed,
    Setup,
    Stages,
    Task,
)
from fuzz.cure import Layer
from fuzz.errors import CannotTest, UsageError
from fuzz.importer.faithful import difference
from fuzz.importer.original import OriginalTrial
from fuzz.oracle import failures
from fuzz.store.history import TRIES, is_expected, is_no_surprise
from fuzz.store.record import Cause
from fuzz.torch_private import reach
from fuzz.triage import surgery
from fuzz.triage.case import Context, Postponed
from fuzz.triage.pipeline import triage
from fuzz.triage.reducer import attempt
from fuzz.triage.repeats import find_match, may_cause, sift
from fuzz.triage.retriage import retriage
from fuzz.triage.signature import trigger_of
from fuzz.trial import selftest
from fuzz.trial.draw import Drawn, Source, draw
from fuzz.trial.tester import Tester
from fuzz.verdict import STRICT, Divergence, Hit, Verdict
from strategies.generator.configs import RunConfig
from strategies.generator.space import DEFAULT_SPACE
from strategies.generator.stream import config_at
from strategies.model.ops import matching
from strategies.model.program import Program
from strategies.model.values import VALUE_SETS


class Worker:
    def __init__(self, setup: Setup) -> None:
        self.plan = setup.plan
        if self.plan.focus is not None:
            try:
                matching(self.plan.focus)
            except ValueError as error:
                raise UsageError(f"--ops: {error}") from None
        self.tester = Tester(setup.target, setup.scratch)
        self.backend = self.tester.backend
        if sys.platform == "linux":  # On Linux, the sandboxes are forks of this process.
            # Temporary files go into this worker's folder, which is removed even after a kill. The
            # folder of precompiled headers is settled first, so that it stays shared.
            self.tester.sandbox.environment = {"TMPDIR": tempfile.gettempdir()}
            torch_private.header_folder()
            tempfile.tempdir = os.environ["TMPDIR"] = str(setup.scratch)
        selftest.start_fork_server(self.tester)
        # The fork server has kept its view of the GPU. Hide it here, or a backward pass in the
        # reducer would start it.
        if self.tester.sandbox.server:
            os.environ.update(devices.NO_GPUS)
        selftest.warm_up(self.tester)
        selftest.self_test(self.tester)
        self.machine = probe.machine_of(self.tester)
        self._widths = tuple(self.backend.vector_widths())
        self._batcher = Batcher(self.plan.batch)
        # How often each of the screen's suspicions has been compiled.
        self._suspected: Counter[object] = Counter()

    def handle(self, task: Task) -> Report:
        handlers: dict[type, Callable[[Any], Report]] = {
            Compile: self._compile,
            Nests: self._nests,
            Explore: self._explore,
            Follow: self._follow,
            Screen: self._screen,
            Seed: self._seed,
            Investigate: self._investigate,
            Retriage: self._retriage,
            Replay: self._replay,
            Replays: self._replays,
            Reduce: self._reduce,
            Stages: self._stages,
            CheckImport: self._check_import,
        }
        on_file = self._on_file(task)
        self.tester.control.expect(cause.symptom for cause in on_file)
        self.tester.may_cause = partial(may_cause, on_file)
        report = handlers[type(task)](task)
        report.fault = "\n".join(self.tester.faults)
        self.tester.faults.clear()
        report.warnings, self.tester.warnings = self.tester.warnings, []
        return report

    def _on_file(self, task: Task) -> Sequence[Cause]:
        """The causes that the task expects to meet."""
        if isinstance(task, Replay):
            return task.record.causes if task.record.divergence else ()
        return getattr(task, "known", ())

    def _draw(self, source: Source, numbers: range, report: Report) -> list[Drawn]:
        drawn, fatal = draw(self.tester.sandbox, source, numbers)
        report.tally.dismissed += Counter({"eager crashes or hangs": fatal})
        report.screened += len(drawn) if source.screens else 0
        return drawn

    def _source(self) -> Source:
        """The campaign's own stream, for programs that are to be compiled."""
        plan, screens = self.plan, self.backend.screens
        source = Source(str(plan.seed), plan.focus, self._widths, screens=screens, counts=True)
        return replace(
            source, config=RunConfig() if plan.plain else None, target=self.tester.target
        )

    def _compile(self, task: Compile) -> Report:
        source = replace(self._source(), damping=task.damping)
        if task.plain:
            source = replace(source, config=RunConfig())
        elif task.one_config:
            config = config_at(source.seed, task.numbers.start, self._widths, wide=True)
            source = replace(source, config=config)
        return self._build(source, task.numbers, task.known)

    def _nests(self, task: Nests) -> Report:
        # A GPU has no vectors of this sort, and gets the sizes of the widest that a CPU has.
        on_cpu = self.backend.device == "cpu"
        limits = reach.thresholds(max(torch_private.vector_widths(), default=0) if on_cpu else 512)
        space = fitted(DEFAULT_SPACE, self.backend.device)
        aim = partial(aims.loop_nest, limits, self._widths, space, NESTS.block)
        source = replace(self._source(), seed=f"{self.plan.seed}/{NESTS.name}", aim=aim)
        return self._build(source, task.numbers, task.known)

    def _follow(self, task: Follow) -> Report:
        source = replace(self._source(), aim=partial(aims.given, task.programs))
        return self._build(source, range(len(task.programs)), task.known)

    def _explore(self, task: Explore) -> Report:
        return self._explorer.explore(task)

    @cached_property
    def _explorer(self) -> Explorer:
        tester = self.tester
        if tester.target.device != "cpu":
            # With a fork server, the GPU is hidden from this process, so its forks are safe.
            on_cpu = replace(tester.target, device="cpu")
            tester = Tester(on_cpu, tester.scratch, may_fork=bool(tester.sandbox.server))
        return Explorer(tester, Source(str(self.plan.seed), target=tester.target))

    def _build(self, source: Source, numbers: range, known: Sequence[Cause]) -> Report:
        plan, report = self.plan, Report()
        drawn = self._draw(source, numbers, report)
        drawn = [replace(item, program=self._adapted(item.program)) for item in drawn]
        verdicts = []
        for group in self._batcher.groups(drawn, known):
            programs = [item.program for item in group]
            found = self.tester.test(programs, VALUE_SETS[1:], searches=not plan.plain)
            verdicts += found
            for item, verdict in zip(group, found, strict=True):
                if plan.adaptive:
                    self._batcher.learn(item.program, verdict, known)
                report.tried.update(item.tried if verdict.judged else ())
                report.reached |= verdict.reached
        return self._account(verdicts, known, report)

    def _seed(self, task: Seed) -> Report:
        record = task.record
        verdict = self.tester.alone(self._adapted(record.program))
        on_record = record.target == self.tester.target and is_expected(record.seen, self.machine)
        if self.plan.trusts_seeds and on_record and verdict.hits:
            return Report(compiled=1, repeats=Counter([f"seed: {record.title}"]))
        return self._account([verdict], task.known, Report())

    def _adapted(self, program: Program) -> Program:
        return replace(program, settings=self.backend.adapt(program.settings))

    def _account(self, verdicts: list[Verdict], known: Sequence[Cause], report: Report) -> Report:
        report.compiled = sum(verdict.judged for verdict in verdicts)
        report.unsupported = len(verdicts) - report.compiled
        return self._sort_hits(verdicts, known, report)

    def _sort_hits(self, verdicts: list[Verdict], known: Sequence[Cause], report: Report) -> Report:
        hits = []
        for verdict in verdicts:
            report.tally.add(verdict.tally)
            if verdict.skipped:
                report.tally.dismissed[verdict.skipped.partition(":")[0]] += 1
            for hit in verdict.hits:
                if hit.divergence.severity == STRICT and not self.plan.strict:
                    report.tally.dismissed[hit.divergence.reason] += 1
                else:
                    hits.append(hit)
        report.hits, repeats = sift(hits, known, self.tester)
        report.repeats += repeats
        return report

    def _screen(self, task: Screen) -> Report:
        report = Report()
        source = Source(
            f"{self.plan.seed}/screen", self.plan.focus, config=RunConfig(), screens=True
        )
        # Huge programs say nothing more about layouts, and are slow to draw.
        space = fitted(DEFAULT_SPACE, self.backend.device)
        source = replace(source, target=self.tester.target, space=space)
        # A cause that lies after tracing cannot explain what fake tensors show.
        tracing = (Layer.META, Layer.DECOMPOSITION)
        known = [cause for cause in task.known if all(s.layer in tracing for s in cause.cures)]
        suspects: dict[object, tuple[Program, str]] = {}
        for drawn in self._draw(source, task.numbers, report):
            program, suspicion = drawn.program, drawn.suspicion
            if suspicion and (step := attempt(partial(surgery.isolate, program, [suspicion.step]))):
                if match := find_match(Hit(step, Divergence(suspicion.kind, "")), known):
                    report.repeats[match.cause.signature] += 1
                elif self._worth_compiling(key := (suspicion.kind, trigger_of(step))):
                    suspects.setdefault(key, (step, suspicion.kind))
        raising = [[program] for program, kind in suspects.values() if kind == "error"]
        others = [program for program, kind in suspects.values() if kind != "error"]
        groups = raising + [
            others[n : n + self.plan.batch] for n in range(0, len(others), self.plan.batch)
        ]
        return self._sort_hits(
            [v for group in groups for v in self.tester.test(group)], task.known, report
        )

    def _worth_compiling(self, key: object) -> bool:
        """A suspicion that keeps coming back unexplained is compiled ever more rarely."""
        self._suspected[key] += 1
        return not self.plan.adaptive or self._suspected[key].bit_count() == 1

    def _investigate(self, task: Investigate) -> Report:
        if task.reduces:  # Its cause may have become known while it waited.
            sifted = set(task.sifted)
            fresh = [cause for cause in task.known if cause not in sifted]
            hits, repeats = sift([task.hit], fresh, self.tester)
            if not hits or hits[0] is not task.hit:
                return Report(hits=hits, repeats=repeats)
        context = Context(self.tester, task.known)
        context = context.in_a_hurry() if task.hurried else context
        try:
            outcome = triage(task.hit, context, self.machine, task.reduces)
        except Postponed:
            return Report(postponed=True)
        repeats = Counter([outcome.repeat.signature] if outcome.repeat else [])
        return Report(finding=outcome.finding, repeats=repeats, routes=outcome.routes)

    def _replay(self, task: Replay) -> Report:
        """The verdicts of the first of the file's programs that diverges, or else of the first."""
        results = []
        for witness in task.record.witnesses:
            results.append(self._tries(replace(task, record=witness)))
            if any(map(witness.divergences_in, results[-1])):
                return Report(verdicts=results[-1])
        return Report(verdicts=results[0])

    def _replays(self, task: Replays) -> Report:
        """A batch may say that a bug on record shows just as it did. Any news is got alone."""
        records = {
            number: part.record
            for number, part in enumerate(task.parts)
            if is_no_surprise(part.record.seen, self.machine)
        }
        settled: dict[int, Report] = {}
        with suppress(UsageError):  # Some file asks for what this build lacks, and will say so.
            verdicts = self.tester.test([record.program for record in records.values()])
            for (number, record), verdict in zip(records.items(), verdicts, strict=True):
                if record.is_unchanged_in(verdict):
                    settled[number] = Report(verdicts=[verdict])
        self.tester.faults.clear()  # One that belongs to a file comes again when that runs alone.
        parts = enumerate(task.parts)
        return Report(parts=[settled.get(n) or _carry_out(self, part) for n, part in parts])

    def _tries(self, task: Replay) -> list[Verdict]:
        verdicts: list[Verdict] = []
        for _ in range(task.tries):
            try:
                verdicts.append(self.tester.alone(task.record.program, fresh=True))
            except UsageError as error:  # The file asks for something that this build lacks.
                verdicts.append(Verdict(skipped=str(error)))
            if task.record.divergences_in(verdicts[-1]) and not task.count:
                break
        return verdicts

    def _reduce(self, task: Reduce) -> Report:
        record, context = task.record, Context(self.tester)
        verdicts = self._replay(Replay(record, TRIES)).verdicts
        hit = record.hit_in(verdicts[-1])
        finding = triage(hit, context, self.machine).finding if hit else None
        return Report(finding=finding, verdicts=verdicts)

    def _retriage(self, task: Retriage) -> Report:
        return Report(finding=retriage(task.record, self.tester, self.machine, task.reduces))

    def _check_import(self, task: CheckImport) -> Report:
        original = task.original
        trial = OriginalTrial(self.tester.target, [original.program], original=original)
        case, program = self.tester.verdict_of(trial), self.tester.alone(task.program, fresh=True)
        # A trampled heap shows in only some runs, which must not pass for a difference.
        for _ in range(TRIES - 1):
            if difference(case, program, []):
                case.hits += self.tester.verdict_of(trial).hits
                program.hits += self.tester.alone(task.program, fresh=True).hits
        return Report(verdicts=[case, program])

    def _stages(self, task: Stages) -> Report:
        stages = [*self.backend.stages, None]
        return Report(verdicts=[self.tester.alone(task.program, stage) for stage in stages])


def main(connection: Connection) -> None:
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    with suppress(EOFError, ConnectionError):
        try:
            worker = Worker(connection.recv())
            connection.send(worker.machine)
            while True:
                connection.send(_carry_out(worker, connection.recv()))
        except (CannotTest, UsageError) as error:
            connection.send(error)
            connection.recv()  # Wait to be stopped, since an exit would look like a crash.


def _carry_out(worker: Worker, task: Task) -> Report:
    try:
        return worker.handle(task)
    except (CannotTest, UsageError):
        raise
    except Exception as error:  # One program that the fuzzer mishandles must not end a long run.
        with suppress(failures.OutOfMemory):
            failures.check_environment(error)
        return Report(fault=traceback.format_exc())
