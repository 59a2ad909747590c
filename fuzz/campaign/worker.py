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
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from fuzz import backends, torch_private
from fuzz.backends import limits
from fuzz.campaign import devices, probe
from fuzz.campaign.sorting import count_and_sort
from fuzz.campaign.tasks import (
    CheckImport,
    Investigate,
    Reduce,
    Replay,
    Replays,
    Report,
    Retriage,
    Seed,
    Setup,
    Stages,
    Task,
)
from fuzz.errors import CannotTest, UsageError
from fuzz.oracle import failures
from fuzz.store.files import fault_report
from fuzz.store.history import TRIES, Machine, is_no_surprise
from fuzz.store.record import Cause
from fuzz.triage.case import Context, Postponed
from fuzz.triage.pipeline import triage
from fuzz.triage.repeats import hit_like, may_cause, sift
from fuzz.triage.retriage import retriage
from fuzz.trial import selftest
from fuzz.trial.tester import Tester
from fuzz.verdict import Verdict


class Worker:
    def __init__(self, setup: Setup) -> None:
        self.plan = setup.plan
        own = limits.of_flags(self.plan.dtypes, self.plan.skip_ops)
        self.tester = Tester(setup.target, setup.scratch, limits=own)
        self._searcher = None
        if self.plan.draws:
            from fuzz.campaign.searcher import Searcher

            self._searcher = Searcher(self.tester, self.plan)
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
        selftest.warm_up(self.tester, also=self._searcher.warm_up if self._searcher else None)
        selftest.self_test(self.tester)
        self.machine = probe.machine_of(self.tester)

    def handle(self, task: Task) -> Report:
        handlers: dict[type, Callable[[Any], Report]] = {
            Seed: self._seed,
            Investigate: self._investigate,
            Retriage: self._retriage,
            Replay: self._replay,
            Replays: self._replays,
            Reduce: self._reduce,
            Stages: self._stages,
            CheckImport: self._check_import,
            **(self._searcher.handlers if self._searcher else {}),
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

    def _seed(self, task: Seed) -> Report:
        record = task.record
        verdict = self.tester.alone(self.tester.backend.adapted(record.program))
        on_record = task.is_on_record(self.tester.target, self.machine)
        if self.plan.trusts_seeds and on_record and verdict.hits:
            return Report(compiled=1, repeats=Counter([task.name]))
        report = Report(verdicts=[verdict] if verdict.skipped else [])
        return count_and_sort([verdict], task.known, self.tester, self.plan, report)

    def _investigate(self, task: Investigate) -> Report:
        if self.tester.limits.breach(task.hit.program):
            return Report(is_outside_limits=True)
        return self._as_the_relatives(task) or _triaged(task, self.tester, self.machine)

    def _as_the_relatives(self, task: Investigate) -> Report | None:
        """What triage under the backend's relative makes of a hit, if it shows there too."""
        name = backends.entry(self.tester.target.backend).relative
        if not (name and task.reduces):
            return None
        hit = hit_like(self.tester.glance(task.hit.program, name), task.hit.divergence)
        if not hit or hit.divergence.where != task.hit.divergence.where:
            return None
        relative = self.tester.for_backend(name)
        passed_on = replace(task, hit=hit, known=task.known_of_relative, sifted=())
        report = _triaged(passed_on, relative, probe.machine_of(relative))
        # What is left of the program beside a known cause has yet to show under this backend.
        rest = (hit_like(self.tester.glance(hit.program), hit.divergence) for hit in report.hits)
        report.hits = list(filter(None, rest))
        return report if report.finding or report.repeats else None

    def _replay(self, task: Replay) -> Report:
        """The verdicts of the first of the file's programs that diverges, or else of the first."""
        results = []
        for witness in task.record.witnesses:
            results.append(self._tries(replace(task, record=witness)))
            if any(map(witness.divergences_in, results[-1])):
                return Report(verdicts=results[-1])
        # A program that could not be run may be the very one that still diverges.
        untested = (each for each in results if all(verdict.is_mishap for verdict in each))
        return Report(verdicts=next(untested, results[0]))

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
        from fuzz.importer.faithful import difference  # It needs NumPy.
        from fuzz.importer.original import OriginalTrial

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
        stages = [*self.tester.backend.stages, None]
        return Report(verdicts=[self.tester.alone(task.program, stage) for stage in stages])


def _triaged(task: Investigate, tester: Tester, machine: Machine) -> Report:
    if task.reduces:  # Its cause may have become known while it waited.
        sifted = set(task.sifted)
        fresh = [cause for cause in task.known if cause not in sifted]
        hits, repeats = sift([task.hit], fresh, tester)
        if not hits or hits[0] is not task.hit:
            return Report(hits=hits, repeats=repeats)
    context = Context(tester, task.known, crowded=task.crowded)
    context = context.in_a_hurry() if task.hurried else context
    try:
        outcome = triage(task.hit, context, machine, task.reduces)
    except Postponed:
        return Report(postponed=True)
    repeats = Counter([outcome.repeat.signature] if outcome.repeat else [])
    return Report(finding=outcome.finding, repeats=repeats, routes=outcome.routes)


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
        program = task.hit.program if isinstance(task, Investigate) else None
        program = task.record.program if isinstance(task, Seed) else program
        text = traceback.format_exc()
        return Report(fault=fault_report(text, program, worker.tester.target) if program else text)
