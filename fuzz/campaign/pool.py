"""Worker processes as the supervisor sees them: started, given tasks, replaced and killed."""

from __future__ import annotations

import os
import signal
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path

import psutil

from fuzz import backends, process
from fuzz.campaign import devices
from fuzz.campaign.devices import Device
from fuzz.campaign.tasks import Report, Setup, Task
from fuzz.errors import CannotTest
from fuzz.store.history import Machine

_ENVIRONMENT = {
    "TORCHINDUCTOR_COMPILE_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # Programs with several threads share their cores with other workers.
    "OMP_WAIT_POLICY": "passive",
    "PYTHONHASHSEED": "0",
    "PYTHONWARNINGS": "ignore",
}

# Starting costs about ten seconds, and this many tasks take over an hour.
_TASKS_PER_WORKER = 400
_MAX_GROWTH_BYTES = 1 << 30
_MAX_FAILED_STARTS = 3
_MAX_TASK_SECONDS = 1800


class Worker:
    """`machine` is set once the process has passed its self-test."""

    def __init__(
        self, setup: Setup, device: Device, log: Path, environment: Mapping[str, str]
    ) -> None:
        self.setup, self.device, self._log = setup, device, log
        caches = {
            "TORCHINDUCTOR_CACHE_DIR": str(setup.scratch / f"{log.stem}-inductor"),
            "HYPOTHESIS_STORAGE_DIRECTORY": str(setup.scratch / "hypothesis"),
        }
        self._environment = {
            **_ENVIRONMENT,
            **caches,
            **backends.entry(setup.target.backend).environment,
            **devices.pin(device, os.environ),
            **environment,
        }
        self._failed_starts = 0
        self.start()

    def start(self) -> None:
        self.machine: Machine | None = None
        self.task: Task | None = None
        self.task_started, self._tasks_done, self._warm_bytes = 0.0, 0, 0
        self._log.write_bytes(b"")
        # A session of its own keeps Ctrl-C away, and lets one signal reach all its children.
        self._process, self.connection = process.start_module(
            "fuzz.campaign.worker", self._log, self._environment, new_session=True
        )
        self.connection.send(self.setup)

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def idle(self) -> bool:
        return self.machine is not None and self.task is None

    def give(self, task: Task) -> None:
        self.task, self.task_started = task, time.monotonic()
        with suppress(ConnectionError):  # `receive` notices a death.
            self.connection.send(task)

    def receive(self) -> tuple[Task, Report | None] | None:
        """The task that just ended, with no report if the worker died. Raises what it raised."""
        task, self.task = self.task, None
        try:
            message = self.connection.recv()
        except (EOFError, ConnectionError):
            self._replace_dead()
            return (task, None) if task else None
        if isinstance(message, Exception):
            raise message
        if isinstance(message, Machine):
            self.machine, self._failed_starts, self._warm_bytes = message, 0, self._memory()
            return None
        assert task is not None
        self._tasks_done += 1
        return task, message

    def recycle_if_worn(self) -> None:
        grown = self._memory() - self._warm_bytes > _MAX_GROWTH_BYTES
        if self.idle and (grown or self._tasks_done >= _TASKS_PER_WORKER):
            self.stop()
            self.start()

    def kill_if_stuck(self) -> None:
        """Compiled code has limits of its own, but the reducer runs eager code in the worker."""
        if self.task and time.monotonic() - self.task_started > _MAX_TASK_SECONDS:
            self._process.kill()

    def _memory(self) -> int:
        with suppress(psutil.Error):
            return psutil.Process(self.pid).memory_info().rss
        return 0

    def _replace_dead(self) -> None:
        cause = process.describe_exit(self.stop())
        self._failed_starts += self.machine is None
        if self._failed_starts >= _MAX_FAILED_STARTS:
            last = (process.tail(self._log).strip().splitlines() or [cause])[-1]
            raise CannotTest(f"a worker for {self.device.name} cannot start: {last}")
        self.start()

    def stop(self) -> int:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self.connection.close()
        return self._process.wait()


class Pool:
    def __init__(self, logs: Path) -> None:
        self._logs = logs
        self.workers: list[Worker] = []

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self.workers:
            worker.stop()

    def add(self, setup: Setup, device: Device, environment: Mapping[str, str]) -> Worker:
        log = self._logs / f"worker-{len(self.workers)}.log"
        self.workers.append(Worker(setup, device, log, environment))
        return self.workers[-1]

    def remove(self, worker: Worker) -> None:
        worker.stop()
        self.workers.remove(worker)

    def ready(self, seconds: float) -> list[Worker]:
        """The workers that have something to say, waiting this long for the first."""
        by_connection: dict[Connection, Worker] = {w.connection: w for w in self.workers}
        heard = wait(list(by_connection), seconds)
        return [worker for connection, worker in by_connection.items() if connection in heard]

    def run(
        self, next_task: Callable[[Worker], Task | None]
    ) -> Iterator[tuple[Worker, Task, Report | None]]:
        """Hand out tasks until there are none left, and yield each as it ends."""
        while self.workers:
            for worker in [worker for worker in self.workers if worker.idle]:
                if task := next_task(worker):
                    worker.give(task)
                else:
                    self.remove(worker)
            for worker in self.ready(1) if self.workers else ():
                if ended := worker.receive():
                    yield worker, *ended
