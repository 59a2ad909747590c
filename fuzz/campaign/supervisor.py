"""Runs a campaign: hands out tasks, keeps what comes back, and stops on time."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from fuzz import backends
from fuzz.campaign import accounts, devices
from fuzz.campaign.activity import activities
from fuzz.campaign.deadline import GRACE_SECONDS, Deadline, Stage
from fuzz.campaign.filing import Filing
from fuzz.campaign.fixes import Fixes
from fuzz.campaign.journal import Run
from fuzz.campaign.launcher import Launcher, Node, WorkerSpec
from fuzz.campaign.pool import Done, Lost, Pool, SetAside, WorkerHandle
from fuzz.campaign.seeds import SeedProgram
from fuzz.campaign.signals import stop_on_signals
from fuzz.campaign.sources import AS_GIVEN, MODEL, Work
from fuzz.campaign.state import Pending, State
from fuzz.campaign.tasks import AsGiven, Investigate, Plan, Replay, Report, Seed, Task
from fuzz.campaign.work_queue import WorkQueue
from fuzz.results.focus import FocusResult
from fuzz.results.stats import Discovery, SeedResult, Stats
from fuzz.results.verdict import BUG
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import TRIES, Machine
from fuzz.store.priority import priority
from fuzz.store.record import Record
from fuzz.system.errors import DISK_FULL, CannotTest, UsageError, is_disk_full

_PUBLISH_SECONDS = 5.0


class Observer(Protocol):
    def update(self, stats: Stats) -> None: ...
    def found(self, discovery: Discovery) -> None: ...
    def warn(self, message: str) -> None: ...


@dataclass(frozen=True)
class Campaign:
    """One of `seconds` and `programs` is set.

    The causes in `shipped` are known. With `copies_shipped`, the file of each that shows is copied.
    """

    plan: Plan
    backends: Sequence[str]
    seconds: float | None = None
    programs: int | None = None
    seeds: Sequence[SeedProgram] = ()
    shipped: CrashFolder | None = None
    copies_shipped: bool = True
    environment: Mapping[str, str] = field(default_factory=dict)


class Supervisor:
    """`run` is new, or holds what an interrupted run had done."""

    def __init__(
        self, campaign: Campaign, run: Run, folder: CrashFolder, state: State, observer: Observer
    ) -> None:
        self.campaign, self.state, self.observer = campaign, state, observer
        self._run, self.stats = run, run.stats
        self._filing = Filing(folder, campaign.shipped, campaign.copies_shipped)
        self._fixes = Fixes(campaign.seeds, self.stats.seeds, self._filing)
        self.stats.focus = self.stats.focus or [*map(FocusResult.before_a_run, campaign.plan.focus)]
        self._published = time.monotonic()
        self._deadline = Deadline(campaign.seconds, run.stats.seconds)
        self._queues: dict[str, WorkQueue] = {}
        self._leftovers: list[Pending] = []
        self._warned: set[str] = set()
        # The backends of which no worker has yet accepted the command.
        self._unproved = set(campaign.backends)

    def run(self, launcher: Launcher) -> Stats:
        try:
            with stop_on_signals(self._interrupt), Pool(launcher) as pool:
                self._take_up()
                while self._step(pool):
                    self.stats.doing = activities(pool.workers)
                    self._show()
            self._run.finished = not self.stats.interrupted
        except (CannotTest, UsageError, OSError) as error:
            if isinstance(error, OSError) and not is_disk_full(error):
                raise
            # A run that has results still ends with its summary, and gives the error there.
            if not self.stats.compiled.total():
                self._run.finished = not self._run.leg
                raise
            place = f" ({name})" if (name := getattr(error, "filename", None)) else ""
            self.stats.failure = DISK_FULL + place if isinstance(error, OSError) else str(error)
        finally:
            accounts.take_stock(self.stats, self._queues.values(), self.state, self._filing)
            self._show()
            self._publish(final=True)
        return self.stats

    def _interrupt(self) -> None:
        self.stats.interrupted = True

    def _take_up(self) -> None:
        self._leftovers, problems = self.state.load() if self.campaign.plan.adaptive else ([], [])
        for problem in problems:
            self.observer.warn(problem)

    def _start_workers(self, node: Node, pool: Pool) -> None:
        campaign = self.campaign
        for number, backend in enumerate(campaign.backends):
            usable = [d for d in node.devices if d.kind in backends.entry(backend).devices]
            if not usable:
                raise UsageError(f"{backend} does not run on {node.devices[0].name}")
            # A kernel is written for the device that its example is on.
            own = {example.device for example in campaign.plan.kernels.get(backend, ())}
            usable = [device for device in usable if device.kind in own] or usable
            jobs = len(range(number, node.jobs, len(campaign.backends)))
            for device in devices.share_out(usable, jobs, len(campaign.backends)):
                spec = WorkerSpec(backend, device, campaign.plan, campaign.environment, node.name)
                self._queue(spec)
                pool.add(spec)

    def _queue(self, spec: WorkerSpec) -> WorkQueue:
        """Devices of one model share a queue, on whatever node they are."""
        model = spec.device.model if spec.node or spec.device.kind != "cpu" else ""
        name = f"{spec.backend} on {model or 'cpu'}"
        if name not in self._queues:
            plan, programs = self.campaign.plan, self.campaign.programs
            # A count of programs, or a choice of ops, is for the chains.
            explores = ((programs is None and plan.adaptive) or bool(plan.focus)) and not plan.ops
            seeds, models = self.campaign.seeds, () if spec.backend in plan.kernels else plan.models
            if plan.kernels:
                is_own = spec.backend in plan.kernels
                seeds = [
                    s for s in seeds if (s.record.target.backend == spec.backend) or not is_own
                ]
            queue = WorkQueue(
                spec.target,
                name,
                seeds,
                programs,
                self._run.leg,
                model,
                explores,
                bool(models),
                sum(len(graph.parts) for graph in models),
                self._run.seeds_run.get(name, 0),
                plan.focus,
            )
            queue.backlog.pending = [item for item in self._leftovers if queue.owns(item)]
            self._leftovers = [item for item in self._leftovers if not queue.owns(item)]
            self._queues[name] = queue
            found = {item.file for item in self.stats.discoveries}
            for path, record in self._filing.folder.entries.values():
                # It was found before a resumption, or before this device joined.
                if str(path) in found:
                    self._follow_up(queue, record)
        return self._queues[name]

    def _step(self, pool: Pool) -> bool:
        """Give out tasks and take in what has finished. False once the campaign is over."""
        for node in pool.launcher.arrivals():
            self._start_workers(node, pool)
        if self.stats.interrupted or self._is_over(pool):
            return False

        if self._unproved:
            self._unproved -= {worker.spec.backend for worker in pool.workers if worker.machine}
            self._publish()  # Saved before any task, so that a resumed run draws new programs.

        events = pool.dispatch(partial(self._task_for, pool))
        for event in events or []:
            if isinstance(event, Done):
                self._finish(event)
            elif isinstance(event, Lost):
                self._lose(event)
            else:
                self._set_aside(event, pool)
        return events is not None

    def _task_for(self, pool: Pool, worker: WorkerHandle) -> Task | None:
        spec, machine = worker.spec, worker.machine
        if machine is None or self._unproved:
            return None
        queue = self._queue(spec)
        workers = sum(self._queue(other.spec) is queue for other in pool.workers)
        backlog, has_bug = queue.backlog, bool(self.stats.new_bugs)
        owed, fresh = backlog.owed / workers, backlog.fresh / workers
        stage = self._deadline.stage(owed, fresh, backlog.seconds_per_hit, has_bug)
        if stage is Stage.EXPLAINING and not self.stats.compiled[queue.name]:
            stage = Stage.CLOSING
        known = self._fixes.known(self._filing.known(spec.backend, machine))
        return queue.next_task(known, self.stats.repeats, stage)

    def _is_over(self, pool: Pool) -> bool:
        def is_owed(worker: WorkerHandle) -> bool:
            queue = self._queue(worker.spec)
            owes_more = (
                queue.backlog.owed or queue.unreplayed or not self.stats.compiled[queue.name]
            )
            return bool(owes_more) or isinstance(worker.task, Replay | AsGiven | Seed)

        overtime = -self._deadline.left
        return overtime > 0 and (overtime > GRACE_SECONDS or not any(map(is_owed, pool.workers)))

    def _set_aside(self, event: SetAside, pool: Pool) -> None:
        others = any(worker.spec.backend == event.spec.backend for worker in pool.workers)
        if isinstance(event.error, UsageError) or not others:
            raise event.error
        self.stats.set_aside[event.spec.name] = str(event.error)
        self.observer.warn(f"{event.spec.name} is set aside: {event.error}")

    def _lose(self, lost: Lost) -> None:
        queue = self._queue(lost.spec)
        self.stats.tally.dismissed[f"a worker ended by {lost.cause}"] += 1
        self.observer.warn(f"a worker for {lost.spec.name} ended by {lost.cause}; that is no bug")
        if not queue.retry(lost.task):
            self.stats.faults += 1
            self.state.log_fault(
                f"A task was given up, since its workers kept ending by {lost.cause}."
            )
            queue.learn(lost.task, Report(), 0)
            self._close(queue, lost.task, Report(fault=lost.cause))

    def _finish(self, done: Done) -> None:
        queue, stats, task, report = self._queue(done.spec), self.stats, done.task, done.report
        queue.learn(task, report, done.seconds)
        name = type(task).__name__.lower()
        stats.work[name] = stats.work.get(name, 0) + done.seconds
        for warning in (f"{queue.name}: {text}" for text in report.warnings):
            if warning not in self._warned:  # Every worker of the queue reports the same warning.
                self._warned.add(warning)
                self.observer.warn(warning)
        if report.fault:
            stats.faults += 1
            log = self.state.log_fault(report.fault)
            self.observer.warn(f"stridefuzz itself failed on a program; see {log}")
            if not (report.finding or report.repeats or report.case) and queue.retry_unreduced(
                task
            ):
                return
        origin, seed = queue.origin_of(task), queue.seed_of(task)
        is_on_record = isinstance(task, Seed) and task.is_on_record(queue.target, done.machine)
        known_as = task.name if isinstance(task, Seed) and is_on_record else ""
        for hit in report.hits:
            saved = self.state.save(hit, queue.target, queue.name)
            queue.backlog.pending.append(
                replace(saved, origin=origin, seed=seed, known_as=known_as)
            )
        causes, filed = list(report.repeats), len(stats.discoveries)
        if report.finding:
            causes.append(self._file(report, done.machine, queue, origin))
        if isinstance(task, Investigate) and causes:
            case, is_known = task.case, len(stats.discoveries) == filed
            stats.known_seconds += (case.seconds + done.seconds) * is_known
            stats.audited += bool(case.audited)
            stats.audits_failed += case.audited not in ("", causes[-1])
        queue.unreplayed += self._filing.note_repeats(causes, done.spec.backend, done.machine)
        if report.origins and causes and origin in (AS_GIVEN, MODEL):
            self._filing.note_origins(causes[-1], report.origins)
        accounts.count_task(stats, done, queue.name, origin, causes)
        # `smoke` is the same every time only if each of the shipped seeds is run too.
        if isinstance(task, Seed) and self.campaign.plan.trusts_seeds:
            seed = task.record.title if any(v.is_mishap for v in report.verdicts) else seed
        if report.is_mended:
            self._fixes.note_mended(seed)
        if seed:
            self._note_seed(seed, report, causes)
        if isinstance(task, Replay):
            self._filing.note_replay(task.record, done.machine, report.verdicts)
        if isinstance(task, Seed):
            self._run.seeds_run[queue.name] = min(
                queue.unfinished, default=len(self.campaign.seeds)
            )
        self._close(queue, task, report)

    def _note_seed(self, file: str, report: Report, causes: list[str]) -> None:
        result = self.stats.seeds.setdefault(file, SeedResult())
        result.causes = sorted({*result.causes, *causes})
        for verdict in (verdict for verdict in report.verdicts if verdict.skipped):
            result.skipped, result.untested = verdict.skipped, result.untested or verdict.is_mishap
            self.observer.warn(f"{file} is skipped: {verdict.skipped}")

    def _close(self, queue: WorkQueue, task: Task, report: Report) -> None:
        if not isinstance(task, Investigate):
            return
        pending = queue.backlog.in_triage.pop(id(task.case))
        if report.case:
            queue.backlog.pending.append(self.state.update(replace(pending, case=report.case)))
        elif report.finding or report.repeats:
            self.state.resolve(pending)
        # The model did diverge, and its owner must not be told otherwise.
        elif report.fault or pending.origin is AS_GIVEN:
            queue.backlog.stuck.append(pending)
        elif not report.is_outside_limits:
            self.stats.tally.dismissed["did not show again"] += 1
            self.state.set_aside(pending)

    def _file(self, report: Report, machine: Machine, queue: WorkQueue, origin: Work | None) -> str:
        """Save a report's finding, and give the signature of its file."""
        assert report.finding is not None
        is_elsewhere = report.known_as and not self._fixes.has(report.known_as)
        if not is_elsewhere and (mended := self._fixes.take(report.finding, machine)):
            self.observer.warn(f"the fix of {mended[0]} is incomplete: {report.finding.title}")
            if self._fixes.are_all_incomplete:
                self._deadline.bring_forward()
            return mended[1].signature
        path, signature, change = self._filing.file(report.finding, report.known_as, machine)
        record = replace(report.finding, signature=signature)
        # Its own diagnoses were named before anyone knew which file the finding would go to.
        names = {report.finding.signature: signature}
        self._filing.learn(
            [replace(c, signature=names.get(c.signature, c.signature)) for c in report.learnt]
        )
        if change is Change.KNOWN:
            self.stats.repeats[signature] += 1
            return signature
        queue.reward(origin)
        found, seconds = record.hit.divergence, round(self._deadline.elapsed, 1)
        severity = BUG if found.severity == BUG else "minor"
        discovery = Discovery(
            str(path),
            record.title,
            severity,
            seconds,
            change is Change.REGRESSION,
            priority(record),
            origin.name if origin else "",
        )
        self.stats.discoveries.append(discovery)
        self._publish()
        self.observer.found(discovery)
        for other in self._queues.values():
            self._follow_up(other, record)
        return signature

    def _follow_up(self, queue: WorkQueue, record: Record) -> None:
        """Have a new finding replayed on every device model that has not seen it."""
        if record.target.backend == queue.target.backend and not any(map(queue.made, record.seen)):
            queue.unreplayed.append(Replay(record, TRIES, count=True))

    def _show(self) -> None:
        stats, campaign, now = self.stats, self.campaign, time.monotonic()
        stats.seconds = self._deadline.elapsed
        backlogs = [queue.backlog for queue in self._queues.values()]
        stats.pending = sum(backlog.waiting + len(backlog.stuck) for backlog in backlogs)
        done = (stats.compiled.total() + stats.unsupported) / max(len(self._queues), 1)
        share = (
            stats.seconds / campaign.seconds
            if campaign.seconds
            else done / (campaign.programs or 1)
        )
        stats.progress = min(share, 1)
        self.observer.update(stats)
        if now - self._published > _PUBLISH_SECONDS:
            self._publish()

    def _publish(self, final: bool = False) -> None:
        if self._unproved:  # A command that may yet be refused must not replace the last run.
            return
        self._published = time.monotonic()
        try:
            self.state.journal.write(self._run, final)
        except OSError:
            # On a full disk there must still be a summary.
            if not (final or self.stats.failure):
                raise
