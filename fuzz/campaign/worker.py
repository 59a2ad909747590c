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
from fuzz.campaign import devices, machines
from fuzz.campaign.sorting import count_and_sort, sort_hits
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
from fuzz.oracle import failures
from fuzz.results.verdict import Hit, Verdict
from fuzz.store.files import fault_report
from fuzz.store.history import TRIES, is_expected, is_latest, is_no_surprise
from fuzz.store.record import Case, Cause, Record
from fuzz.system.errors import CannotTest, UsageError
from fuzz.triage.neighbours import neighbours_of, surviving_neighbour
from fuzz.triage.pipeline import Triage
from fuzz.triage.retriage import retriage
from fuzz.triage.symptoms import hit_like
from fuzz.triage.triggers import may_cause
from fuzz.trial import selftest
from fuzz.trial.tester import Tester
from strategies.model.program import Program


class Worker:
    def __init__(self, setup: Setup) -> None:
        self.plan = setup.plan
        own = limits.of_flags(self.plan.dtypes, self.plan.skip_ops)
        self.tester = Tester(setup.target, setup.scratch, limits=own)
        self._searcher, self._has_triaged = None, False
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
            self.tester.sandbox.environment |= {key: os.getenv(key) for key in devices.NO_GPUS}
            os.environ.update(devices.NO_GPUS)
        selftest.warm_up(self.tester, also=self._searcher.warm_up if self._searcher else None)
        selftest.self_test(self.tester)
        self.machine = machines.machine_of(self.tester)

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
        tester = self.tester
        program, verdict = self._run_seed(task.record, task.finding)
        on_record = task.is_on_record(tester.target, self.machine)
        if self.plan.trusts_seeds and on_record and verdict.hits:
            return Report(compiled=1, repeats=Counter([task.name]))
        report = Report(verdicts=[verdict] if verdict.skipped else [])
        count_and_sort([verdict], task.known, tester, self.plan, report)
        finding = task.finding
        if not finding or finding.target != tester.target or finding.wont_fix:
            return report
        if not (witness := finding.witness_for(self.machine)):
            return report
        if witness.program != task.record.program:  # The leading one is of a later release.
            program, verdict = self._run_seed(witness, finding)
        report.is_mended = verdict.judged and not witness.divergences_in(verdict)
        if report.is_mended:
            neighbours = neighbours_of(Hit(program, witness.hit.divergence))
            sort_hits(tester.test(neighbours), task.known, tester, self.plan, report)
        return report

    def _run_seed(self, seed: Record, finding: Record | None) -> tuple[Program, Verdict]:
        program = self.tester.backend.adapted(seed.program.with_options(self.plan.options))
        for _ in range(Replay.of(finding, count=False).tries if finding else 1):
            if (verdict := self.tester.alone(program)).hits:
                break
        return program, verdict

    def _investigate(self, task: Investigate) -> Report:
        if self.tester.limits.breach(task.hit.program):
            return Report(is_outside_limits=True)
        own = self.tester.target.backend
        case = replace(task.case, backend=task.case.backend or self._backend_for(task.hit))
        tester = self.tester if case.backend == own else self.tester.for_backend(case.backend)
        triage = replace(self._triage(tester), known=task.known, audits=self.plan.adaptive)
        outcome = triage.advance(case) if task.reduces else triage.unreduced(case.hit)
        if case.backend != own and not (outcome.case or outcome.finding or outcome.repeat):
            return Report(case=Case(task.hit, backend=own))
        repeats = Counter([outcome.repeat] if outcome.repeat and not outcome.finding else [])
        report = Report(hits=outcome.rest, repeats=repeats, case=outcome.case)
        report.origins = [
            at for graph in self.plan.models for at in graph.origins_of(outcome.guilty)
        ]
        return replace(
            report, finding=outcome.finding, known_as=outcome.repeat, learnt=outcome.learnt
        )

    def _backend_for(self, hit: Hit) -> str:
        """The backend's relative if the hit shows there too, since that is quicker to triage."""
        own = self.tester.target.backend
        relative = backends.entry(own).relative
        same = relative and hit_like(self.tester.glance(hit.program, relative), hit.divergence)
        return relative if same and same.divergence.where == hit.divergence.where else own

    def _triage(self, tester: Tester) -> Triage:
        if not self._has_triaged:
            self._has_triaged = True
            selftest.warm_up_tiers(self.tester)
        return Triage(
            tester, self.machine if tester is self.tester else machines.machine_of(tester)
        )

    def _replay(self, task: Replay) -> Report:
        """The verdicts of the first of the file's programs that diverges, or else of the first."""
        results = []
        for witness in task.record.witnesses:
            results.append(self._tries(replace(task, record=witness)))
            if any(map(witness.divergences_in, results[-1])):
                return Report(verdicts=results[-1])
        # A program that could not be run may be the very one that still diverges.
        untested = (each for each in results if all(verdict.is_mishap for verdict in each))
        verdicts = next(untested, results[0])
        if not (verdicts[0].judged and self._would_be_fixed(task)):
            return Report(verdicts=verdicts)
        survivor = surviving_neighbour(task.record, self._triage(self.tester))
        return Report(verdicts=verdicts, finding=survivor)

    def _would_be_fixed(self, task: Replay) -> bool:
        """A fix that is on record is doubted again only if the record is to be updated."""
        record, here = task.record, self.machine
        is_news = task.count or is_expected(record.seen, here)
        is_own = record.is_bug and record.target.backend == self.tester.target.backend
        return task.doubts_fix and is_own and is_news and is_latest(record.seen, here)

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
        record = task.record
        verdicts = self._replay(Replay(record, TRIES)).verdicts
        if not (hit := record.hit_in(verdicts[-1])):
            return Report(verdicts=verdicts)
        triage = self._triage(self.tester)
        finding = triage.run(hit).finding
        is_own = finding and record.divergence and triage.cause_among(record.causes, finding)[0]
        return Report(
            finding=finding, known_as=record.signature if is_own else "", verdicts=verdicts
        )

    def _retriage(self, task: Retriage) -> Report:
        own, *apart = retriage(task.record, self._triage(self.tester))
        return Report(finding=own, parts=[Report(finding=each) for each in apart])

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
