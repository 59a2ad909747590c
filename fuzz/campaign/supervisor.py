"""Runs a campaign: hands out tasks, keeps what comes back, and stops on time."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from fuzz import backends
from fuzz.campaign import devices
from fuzz.campaign.filing import Filing
from fuzz.campaign.journal import Run
from fuzz.campaign.launcher import Launcher, Node, WorkerSpec
from fuzz.campaign.pool import Done, Lost, Pool, SetAside, Worker
from fuzz.campaign.signals import stop_on_signals
from fuzz.campaign.sources import Work
from fuzz.campaign.state import Pending, State
from fuzz.campaign.tasks import Investigate, Plan, Replay, Report, Seed, Task
from fuzz.campaign.work_queue import WorkQueue
from fuzz.errors import DISK_FULL, CannotTest, UsageError, is_disk_full
from fuzz.stats import Account, Discovery, Stats
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import Machine
from fuzz.store.priority import priority
from fuzz.store.record import Record
from fuzz.verdict import BUG

# Toward the end of a timed run, what has been found is filed rather than more being sought.
_CLOSING_SHARE = 0.1
_CLOSING_SECONDS = (45.0, 180.0)
# A triage under way, or the very first verdict, may run this long past the deadline.
_GRACE_SECONDS = 15.0
_PUBLISH_SECONDS = 5.0


class Observer(Protocol):
    def update(self, stats: Stats) -> None: ...
    def found(self, discovery: Discovery) -> None: ...
    def warn(self, message: str) -> None: ...


@dataclass(frozen=True)
class Campaign:
    """One of `seconds` and `programs` is set. `also_known` are causes that are never saved."""

    plan: Plan
    backends: Sequence[str]
    seconds: float | None = None
    programs: int | None = None
    seeds: Sequence[Record] = ()
    also_known: Mapping[str, Record] = field(default_factory=dict)
    environment: Mapping[str, str] = field(default_factory=dict)


class Supervisor:
    """`run` is new, or holds what an interrupted run had done."""

    def __init__(
        self, campaign: Campaign, run: Run, folder: CrashFolder, state: State, observer: Observer
    ) -> None:
        self.campaign, self.state, self.observer = campaign, state, observer
        self._run, self.stats = run, run.stats
        self._filing = Filing(folder, campaign.also_known)
        self._published = time.monotonic()
        self._started = self._published - run.stats.seconds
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
            seeds = self.campaign.seeds[self._run.seeds_run.get(name, 0) :]
            plan, programs = self.campaign.plan, self.campaign.programs
            # A count of programs, or a choice of ops, is for the chains.
            explores = plan.adaptive and programs is None and plan.focus is None
            queue = WorkQueue(
                spec.target,
                name,
                seeds,
                programs,
                self._run.leg,
                model,
                explores,
                bool(plan.models),
            )
            queue.pending = [item for item in self._leftovers if queue.owns(item)]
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
        length = self.campaign.seconds or float("inf")
        left = length - (time.monotonic() - self._started)
        closing = left < min(max(_CLOSING_SHARE * length, _CLOSING_SECONDS[0]), _CLOSING_SECONDS[1])
        if self.stats.interrupted or (left < 0 and self._may_stop(pool, -left)):
            return False

        if self._unproved:
            self._unproved -= {worker.spec.backend for worker in pool.workers if worker.machine}
            self._publish()  # Saved before any task, so that a resumed run draws new programs.

        def next_task(worker: Worker) -> Task | None:
            is_over = left <= 0 and self.stats.compiled.total()
            if worker.machine is None or self._unproved or is_over:
                return None
            return self._task_for(worker.spec, worker.machine, closing)

        events = pool.dispatch(next_task)
        for event in events or []:
            if isinstance(event, Done):
                self._finish(event)
            elif isinstance(event, Lost):
                self._lose(event)
            else:
                self._set_aside(event, pool)
        return events is not None

    def _task_for(self, spec: WorkerSpec, machine: Machine, closing: bool) -> Task | None:
        known = self._filing.known(spec.backend, machine)
        task = self._queue(spec).next_task(known, self.stats.repeats, closing)
        if isinstance(task, Investigate) and (relative := backends.entry(spec.backend).relative):
            return replace(task, known_of_relative=self._filing.known(relative, machine))
        return task

    def _may_stop(self, pool: Pool, overtime: float) -> bool:
        triaging = any(isinstance(worker.task, Investigate) for worker in pool.workers)
        return bool(self.stats.compiled.total() and not triaging) or overtime > _GRACE_SECONDS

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
            queue.learn(lost.task, Report(), 0)
            self._close(queue, lost.task, Report())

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
            if not (report.finding or report.repeats) and queue.retry_unreduced(task):
                return
        origin = queue.origin_of(task)
        for hit in report.hits:
            saved = self.state.save(hit, queue.target, queue.name)
            queue.pending.append(replace(saved, origin=origin, sifted=getattr(task, "known", ())))
        queue.unreplayed += self._filing.untried(report.repeats, done.spec.backend, done.machine)
        self._count(done, queue.name, origin)
        self._filing.learn(report.routes)
        if report.finding and self._file(report.finding, done.machine, origin):
            queue.reward(origin)
            queue.note_cause(report.finding)
        if isinstance(task, Replay):
            self._filing.note_replay(task.record, done.machine, report.verdicts)
        if isinstance(task, Seed):
            self._run.seeds_run[queue.name] = len(self.campaign.seeds) - len(queue.seeds)
        self._close(queue, task, report)

    def _count(self, done: Done, queue: str, origin: Work | None) -> None:
        stats, report = self.stats, done.report
        stats.compiled[queue] += report.compiled
        stats.screened += report.screened
        stats.explored += report.explored
        stats.unsupported += report.unsupported
        stats.tally.add(report.tally)
        stats.repeats += report.repeats
        stats.tried.update(report.tried)
        reached = report.reached.union(*(lead.features for lead in report.leads))
        stats.reach.add(report.tables, reached)
        if origin:
            account = stats.sources.setdefault(origin.name, Account())
            account.seconds[type(done.task).__name__.lower()] += done.seconds
            account.compiled += report.compiled
            account.explored += report.explored
            account.causes |= {
                *report.repeats,
                *([report.finding.signature] if report.finding else []),
            }

    def _close(self, queue: WorkQueue, task: Task, report: Report) -> None:
        if not isinstance(task, Investigate):
            return
        pending = queue.in_triage.pop(id(task.hit))
        if report.postponed:
            queue.pending.append(replace(pending, postponed=True))
        elif report.finding or report.repeats:
            self.state.resolve(pending)
        elif not report.is_outside_limits:
            self.stats.tally.dismissed["did not show again"] += 1
            self.state.set_aside(pending)

    def _file(self, record: Record, machine: Machine, origin: Work | None) -> bool:
        """Save a finding, and say whether its cause was new."""
        path, change = self._filing.file(record, machine)
        if change is Change.KNOWN:
            self.stats.repeats[record.signature] += 1
            return False
        found, seconds = record.hit.divergence, round(time.monotonic() - self._started, 1)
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
        for queue in self._queues.values():
            self._follow_up(queue, record)
        return True

    def _follow_up(self, queue: WorkQueue, record: Record) -> None:
        """Have a new finding replayed on every device model that has not seen it."""
        if record.target.backend == queue.target.backend and not any(map(queue.made, record.seen)):
            queue.unreplayed.append(record)

    def _show(self) -> None:
        stats, campaign, now = self.stats, self.campaign, time.monotonic()
        stats.seconds = now - self._started
        stats.pending = sum(queue.waiting for queue in self._queues.values())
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
