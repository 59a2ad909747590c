"""Runs a campaign: hands out tasks, keeps what comes back, and stops on time."""

from __future__ import annotations

import signal
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Protocol

from fuzz.campaign import devices
from fuzz.campaign.devices import Device
from fuzz.campaign.lane import Lane
from fuzz.campaign.pool import Pool, Worker
from fuzz.campaign.state import Pending, State
from fuzz.campaign.tasks import Blame, Investigate, Plan, Report, Setup, Task
from fuzz.errors import CannotTest, UsageError
from fuzz.stats import Discovery, Stats
from fuzz.store import history
from fuzz.store.folder import Change, CrashFolder
from fuzz.store.history import Machine
from fuzz.store.record import Cause, Record
from fuzz.verdict import BUG, Target

# Toward the end of a timed run, what has been found is filed rather than more being sought.
_CLOSING_SHARE = 0.1
_MIN_CLOSING_SECONDS = 45.0
# A triage under way, or the very first verdict, may run this long past the deadline.
_GRACE_SECONDS = 20.0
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
    devices: Sequence[Device]
    jobs: int
    seconds: float | None = None
    programs: int | None = None
    seeds: Sequence[Record] = ()
    also_known: Mapping[str, Record] = field(default_factory=dict)
    environment: Mapping[str, str] = field(default_factory=dict)
    bisects: bool = True


class Supervisor:
    def __init__(
        self, campaign: Campaign, folder: CrashFolder, state: State, observer: Observer
    ) -> None:
        self.campaign, self.folder, self.state, self.observer = campaign, folder, state, observer
        self.stats = Stats(campaign.plan.seed)
        self._started = self._published = time.monotonic()
        self._lanes: dict[tuple[Target, str], Lane] = {}
        # Other symptoms and triggers by which this run has reached a known cause.
        self._routes: dict[str, list[Cause]] = defaultdict(list)
        self._lost_once: set[str] = set()

    def run(self) -> Stats:
        try:
            with _stop_on_signals(self._interrupt), Pool(self.state.logs) as pool:
                self._start_workers(pool)
                while self._step(pool):
                    self._show(final=False)
        except (CannotTest, UsageError) as error:
            # Once there are results, they matter more than why there will be no more.
            if not self.stats.compiled.total():
                raise
            self.stats.failure = str(error)
        finally:
            self._show(final=True)
        return self.stats

    def _interrupt(self) -> None:
        self.stats.interrupted = True

    def _start_workers(self, pool: Pool) -> None:
        campaign = self.campaign
        leftovers, problems = self.state.load() if campaign.plan.adaptive else ([], [])
        for problem in problems:
            self.observer.warn(problem)
        for number, backend in enumerate(campaign.backends):
            jobs = len(range(number, campaign.jobs, len(campaign.backends)))
            for device in devices.share_out(campaign.devices, jobs):
                target = Target(backend, device.kind)
                if (target, device.model) not in self._lanes:
                    name = f"{backend} on {'cpu' if device.kind == 'cpu' else device.model}"
                    lane = Lane(target, name, campaign.seeds, campaign.programs)
                    lane.pending = [item for item in leftovers if item.target == target]
                    leftovers = [item for item in leftovers if item.target != target]
                    self._lanes[target, device.model] = lane
                pool.add(
                    Setup(target, self.state.scratch, campaign.plan), device, campaign.environment
                )

    def _lane(self, worker: Worker) -> Lane:
        return self._lanes[worker.setup.target, worker.device.model]

    def _step(self, pool: Pool) -> bool:
        """Give out tasks and take in what has finished. False once the campaign is over."""
        limit = self.campaign.seconds or float("inf")
        left = limit - (time.monotonic() - self._started)
        closing = left < max(_CLOSING_SHARE * (self.campaign.seconds or 0), _MIN_CLOSING_SECONDS)
        for worker in pool.workers:
            lane = self._lane(worker)
            if worker.machine and worker.idle:
                known = self._known(lane.target, worker.machine)
                if task := lane.next_task(known, self.stats.repeats, closing):
                    worker.give(task)
        if self.stats.interrupted or all(worker.idle for worker in pool.workers):
            return False
        if left < 0:
            triaging = any(isinstance(worker.task, Investigate) for worker in pool.workers)
            if (self.stats.compiled.total() and not triaging) or left < -_GRACE_SECONDS:
                return False
        for worker in pool.workers:
            worker.kill_if_stuck()
        for worker in pool.ready(0.25):
            machine, started = worker.machine, worker.task_started
            if (ended := worker.receive()) and machine:
                self._finish(self._lane(worker), machine, *ended, time.monotonic() - started)
                worker.recycle_if_worn()
        return True

    def _known(self, target: Target, machine: Machine) -> list[Cause]:
        """The causes whose repeats on this machine would change no file."""
        filed = {signature: record for signature, (_, record) in self.folder.entries.items()}
        return [
            cause
            for signature, record in (dict(self.campaign.also_known) | filed).items()
            if record.target.backend == target.backend and history.is_expected(record.seen, machine)
            for cause in dict.fromkeys([record.cause, *self._routes[signature]])
        ]

    def _finish(
        self, lane: Lane, machine: Machine, task: Task, report: Report | None, seconds: float
    ) -> None:
        stats, name = self.stats, type(task).__name__.lower()
        lane.spent[type(task)] += seconds  # type: ignore[assignment]
        stats.work[name] = stats.work.get(name, 0) + seconds
        if report is None:
            stats.tally.dismissed["a worker died"] += 1
        elif report.fault:
            log = self.state.log_fault(report.fault)
            self.observer.warn(f"stridefuzz itself failed on a program; see {log}")
        failed = report is None or (report.fault and not (report.finding or report.repeats))
        if failed and (retry := self._second_chance(task, died=report is None)):
            lane.retries.append(retry)
            return
        report = report or Report()
        stats.compiled[lane.name] += report.compiled
        stats.screened += report.screened
        stats.unsupported += report.unsupported
        stats.tally.add(report.tally)
        stats.repeats += report.repeats
        lane.pending += [self.state.save(hit, lane.target) for hit in report.hits]
        for route in report.routes:
            self._routes[route.signature].append(route)
        if report.finding:
            self._file(lane, report.finding, machine)
        if isinstance(task, Investigate):
            self._close(lane.in_triage.pop(id(task.hit)), report)
        if isinstance(task, Blame) and (blame := report.blame):
            self.folder.amend(task.record.signature, lambda record: replace(record, blame=blame))

    def _second_chance(self, task: Task, died: bool) -> Task | None:
        """A worker may have been killed from outside, and a hit may defeat only the reducer."""
        if died and (key := repr(task)) not in self._lost_once:
            self._lost_once.add(key)
            return task
        return (
            replace(task, reduces=False) if isinstance(task, Investigate) and task.reduces else None
        )

    def _close(self, pending: Pending, report: Report) -> None:
        if report.finding or report.repeats:
            self.state.resolve(pending)
        else:
            self.stats.tally.dismissed["did not show again"] += 1
            self.state.set_aside(pending)

    def _file(self, lane: Lane, record: Record, machine: Machine) -> None:
        self._routes[record.signature].append(record.cause)
        elsewhere = self.campaign.also_known.get(record.signature)
        if elsewhere and not history.is_regression(elsewhere.seen, machine):
            self.stats.repeats[record.signature] += 1
            return
        path, change = self.folder.add(record, machine)
        if change is Change.KNOWN:
            self.stats.repeats[record.signature] += 1
            return
        found, seconds = record.hit.divergence, round(time.monotonic() - self._started, 1)
        severity = BUG if found.severity == BUG else "minor"
        discovery = Discovery(
            str(path), record.title, severity, seconds, change is Change.REGRESSION
        )
        self.stats.discoveries.append(discovery)
        self.observer.found(discovery)
        if self.campaign.bisects and record.can_be_bisected:
            lane.unblamed.append(record)

    def _show(self, final: bool) -> None:
        stats, campaign, now = self.stats, self.campaign, time.monotonic()
        stats.seconds = now - self._started
        stats.pending = sum(lane.waiting for lane in self._lanes.values())
        done = (stats.compiled.total() + stats.unsupported) / max(len(self._lanes), 1)
        stats.progress = min(
            stats.seconds / campaign.seconds
            if campaign.seconds
            else done / (campaign.programs or 1),
            1,
        )
        self.observer.update(stats)
        if final or now - self._published > _PUBLISH_SECONDS:
            self._published = now
            self.state.publish(stats.as_json())


@contextmanager
def _stop_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    numbers = (signal.SIGINT, signal.SIGTERM)
    previous = [signal.signal(number, lambda *_: stop()) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, previous, strict=True):
            signal.signal(number, handler)
