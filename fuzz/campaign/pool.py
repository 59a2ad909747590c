"""Workers as the supervisor sees them: given tasks, replaced when they end, or set aside."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from fuzz.campaign.site import NODE_LOST, WORN, Ended, Message, Post, Site
from fuzz.campaign.tasks import Report, Task
from fuzz.errors import CannotTest, DeviceFault
from fuzz.process import OUTSIDE_SIGNALS
from fuzz.store.history import Machine

# A post is given up after this many failed starts and device faults with no task done in between.
_MAX_STRIKES = 3
# A kill says little about the post, unless it keeps coming, as it does from a memory limit.
_STRIKE_FOR_A_KILL = 0.25


@dataclass
class Worker:
    """`machine` is set once the process has passed its self-test."""

    key: int
    post: Post
    machine: Machine | None = None
    task: Task | None = None
    task_started: float = 0
    strikes: float = 0

    @property
    def idle(self) -> bool:
        return self.machine is not None and self.task is None


@dataclass(frozen=True)
class Done:
    post: Post
    machine: Machine
    task: Task
    report: Report
    seconds: float


@dataclass(frozen=True)
class Lost:
    """A task whose worker ended first."""

    post: Post
    task: Task
    cause: str


@dataclass(frozen=True)
class SetAside:
    """No worker holds this post any more, nor the same backend on the same device."""

    post: Post
    error: Exception


Event = Done | Lost | SetAside


class Pool:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._workers: dict[int, Worker] = {}
        self._keys = count()

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *_: object) -> None:
        self.site.close()

    @property
    def workers(self) -> list[Worker]:
        return list(self._workers.values())

    def add(self, post: Post) -> None:
        key = next(self._keys)
        self._workers[key] = Worker(key, post)
        self.site.start(key, post)

    def remove(self, worker: Worker) -> None:
        del self._workers[worker.key]
        self.site.stop(worker.key)

    def give(self, worker: Worker, task: Task) -> None:
        worker.task, worker.task_started = task, time.monotonic()
        self.site.send(worker.key, task)

    def poll(self, seconds: float) -> list[Event]:
        return [
            event
            for key, message in self.site.poll(seconds)
            if key in self._workers
            for event in self._hear(self._workers[key], message)
        ]

    def _hear(self, worker: Worker, message: Message) -> Iterator[Event]:
        if isinstance(message, Machine):
            worker.machine = message
        elif isinstance(message, Report):
            assert worker.task is not None and worker.machine is not None
            seconds = time.monotonic() - worker.task_started
            done = Done(worker.post, worker.machine, worker.task, message, seconds)
            worker.task, worker.strikes = None, 0
            yield done
        elif isinstance(message, DeviceFault):
            yield from self._replace(worker, "a device error", 1, message)
        elif isinstance(message, Exception):
            yield from self._set_aside(worker.post, message, "a failure of its machine")
        elif message.cause == NODE_LOST:
            yield from self._set_aside(worker.post, CannotTest("its node is gone"), NODE_LOST)
        else:
            words = message.last_words or message.cause
            error = CannotTest(f"a worker for {worker.post.device.name} cannot start: {words}")
            yield from self._replace(worker, message.cause, _strikes(worker, message), error)

    def _replace(
        self, worker: Worker, cause: str, strikes: float, error: Exception
    ) -> Iterator[Event]:
        worker.strikes += strikes
        if worker.strikes >= _MAX_STRIKES:
            yield from self._set_aside(worker.post, error, cause)
            return
        if worker.task:
            yield Lost(worker.post, worker.task, cause)
        worker.machine = worker.task = None
        self.site.stop(worker.key)
        self.site.start(worker.key, worker.post)

    def _set_aside(self, post: Post, error: Exception, cause: str) -> Iterator[Event]:
        for worker in self.workers:
            if worker.post.name == post.name:
                self.remove(worker)
                if worker.task:
                    yield Lost(worker.post, worker.task, cause)
        yield SetAside(post, error)


def _strikes(worker: Worker, ended: Ended) -> float:
    if worker.machine or ended.cause == WORN:
        return 0
    return _STRIKE_FOR_A_KILL if ended.cause in OUTSIDE_SIGNALS else 1
