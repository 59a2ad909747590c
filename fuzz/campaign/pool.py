"""Workers as the supervisor sees them: given tasks, replaced when they end, or set aside."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from fuzz.campaign.launcher import NODE_LOST, WORN, Ended, Launcher, Message, WorkerSpec
from fuzz.campaign.tasks import Report, Task
from fuzz.store.history import Machine
from fuzz.system.errors import CannotTest, DeviceFault
from fuzz.system.process import OUTSIDE_SIGNALS

# A device is given up after this many failed starts and device faults with no task done in between.
_MAX_STRIKES = 3
# A kill says little about the device, unless it keeps coming, as it does from a memory limit.
_STRIKE_FOR_A_KILL = 0.25
_POLL_SECONDS = 0.25


@dataclass
class WorkerHandle:
    """`machine` is set once the process has passed its self-test."""

    key: int
    spec: WorkerSpec
    machine: Machine | None = None
    task: Task | None = None
    task_started: float = 0
    strikes: float = 0

    @property
    def idle(self) -> bool:
        return self.machine is not None and self.task is None


@dataclass(frozen=True)
class Done:
    spec: WorkerSpec
    machine: Machine
    task: Task
    report: Report
    seconds: float


@dataclass(frozen=True)
class Lost:
    """A task whose worker ended first."""

    spec: WorkerSpec
    task: Task
    cause: str


@dataclass(frozen=True)
class SetAside:
    """No worker runs this backend on this device any more."""

    spec: WorkerSpec
    error: Exception


Event = Done | Lost | SetAside


class Pool:
    def __init__(self, launcher: Launcher) -> None:
        self.launcher = launcher
        self._workers: dict[int, WorkerHandle] = {}
        self._keys = count()

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *_: object) -> None:
        self.launcher.close()

    @property
    def workers(self) -> list[WorkerHandle]:
        return list(self._workers.values())

    def add(self, spec: WorkerSpec) -> None:
        key = next(self._keys)
        self._workers[key] = WorkerHandle(key, spec)
        self.launcher.start(key, spec)

    def remove(self, worker: WorkerHandle) -> None:
        del self._workers[worker.key]
        self.launcher.stop(worker.key)

    def dispatch(self, next_task: Callable[[WorkerHandle], Task | None]) -> list[Event] | None:
        """Give each idle worker a task, and wait a moment for results. None if all stay idle."""
        for worker in self.workers:
            if worker.idle and (task := next_task(worker)):
                worker.task, worker.task_started = task, time.monotonic()
                self.launcher.send(worker.key, task)
        if self.workers and all(worker.idle for worker in self.workers):
            return None
        return self.poll(_POLL_SECONDS)

    def poll(self, seconds: float) -> list[Event]:
        return [
            event
            for key, message in self.launcher.poll(seconds)
            if key in self._workers
            for event in self._hear(self._workers[key], message)
        ]

    def _hear(self, worker: WorkerHandle, message: Message) -> Iterator[Event]:
        if isinstance(message, Machine):
            worker.machine = message
        elif isinstance(message, Report):
            assert worker.task is not None and worker.machine is not None
            seconds = time.monotonic() - worker.task_started
            done = Done(worker.spec, worker.machine, worker.task, message, seconds)
            worker.task, worker.strikes = None, 0
            yield done
        elif isinstance(message, DeviceFault):
            yield from self._replace(worker, "a device error", 1, message)
        elif isinstance(message, Exception):
            yield from self._set_aside(worker.spec, message, "a failure of its machine")
        elif message.cause == NODE_LOST:
            yield from self._set_aside(worker.spec, CannotTest("its node is gone"), NODE_LOST)
        else:
            words = message.last_words or message.cause
            error = CannotTest(f"a worker for {worker.spec.device.name} cannot start: {words}")
            yield from self._replace(worker, message.cause, _strikes(worker, message), error)

    def _replace(
        self, worker: WorkerHandle, cause: str, strikes: float, error: Exception
    ) -> Iterator[Event]:
        worker.strikes += strikes
        if worker.strikes >= _MAX_STRIKES:
            yield from self._set_aside(worker.spec, error, cause)
            return
        if worker.task:
            yield Lost(worker.spec, worker.task, cause)
        worker.machine = worker.task = None
        self.launcher.stop(worker.key)
        self.launcher.start(worker.key, worker.spec)

    def _set_aside(self, spec: WorkerSpec, error: Exception, cause: str) -> Iterator[Event]:
        for worker in self.workers:
            if worker.spec.name == spec.name:
                self.remove(worker)
                if worker.task:
                    yield Lost(worker.spec, worker.task, cause)
        yield SetAside(spec, error)


def _strikes(worker: WorkerHandle, ended: Ended) -> float:
    if worker.machine or ended.cause == WORN:
        return 0
    return _STRIKE_FOR_A_KILL if ended.cause in OUTSIDE_SIGNALS else 1
